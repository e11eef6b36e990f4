"""The pieces on the table follow the voice, so it must tell of all that changes them."""

import pytest

from board.sensing.gestures import NEVER
from board.show.show import Show
from tests.rig import Bench
from tests.sensing.real_bench import RealBench


def said(bench, *kinds):
    moments = bench.wait(0).moments
    show = Show(moments[0].scene)
    cues = [cue for moment in moments for cue in show.cue(moment)] + show.speech.advance(NEVER)
    ended = (cue.ended for cue in cues if cue.ended and cue.ended.whole)
    return [line.text for line in ended if line.kind in kinds]


@pytest.mark.parametrize("ms_after_the_stop", [150, 390, 700])
def test_an_eager_childs_chicken_is_named(ms_after_the_stop):
    (award,) = said(Bench().turn(260).wait(ms_after_the_stop).lift(3, 6000), "award")
    assert "yellow" in award


def test_two_eager_picks_pass_the_farmer_card_on():
    bench = Bench().turn(260).wait(120).lift(9, 250).lift(10, 9000)
    patient = Bench().spin().lift(9, 250).lift(10, 9000)
    assert len(said(bench, "award")) == 2
    assert "Cow" in said(bench, "award")[1]
    assert "Cow" in said(patient, "award")[1]


def test_an_undo_in_hens_and_chickens_says_what_each_purse_must_hold():
    bench = Bench(game="hens", seed=1).spin().wait(9000).press(1600, then=9000)
    assert said(bench, "hand-back")[-2:] == ["Cow has 30.", "Pig has 30."]


def test_when_a_second_broken_spot_stops_the_game_both_are_named():
    bench = RealBench(game="older").set(stuck={0: 1}).round(2, 3)
    bench.set(stuck={0: 1, 4: 1}).spin().wait(9000)
    assert [(fault.part, fault.play_waits) for fault in bench.of("fault")] == [
        ("reed1", False),
        ("reed5", True),
    ]
    assert [text[-7:] for text in said(bench, "prompt") if "spot" in text] == ["spot 1.", "spot 5."]
