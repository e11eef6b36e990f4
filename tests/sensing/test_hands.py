"""Hands on the field, over reeds that let go further out than they close."""

import pytest
from msgspec.structs import replace

from board.games.moves import Spin
from board.sensing.button import LoneButton
from hal.board import MS
from tests.rig import PROFILE
from tests.sensing.real_bench import STRONG, WEAK, RealBench
from wiring.parts import ENC_A, ENC_B
from wiring.profile import Reeds

NO_PICKS = {"fox_every": (1, 1), "fox_sleeps_after": 9}  # so that a spin is always due


@pytest.fixture
def picking():
    return RealBench(players=3).spin().wait(1000)


@pytest.mark.parametrize("spot", [WEAK, 4, STRONG])
def test_an_ordinary_lift_counts_after_100_ms(picking, spot):
    assert picking.lift(spot, 99).story == ["spin"]
    assert picking.wait(1).story == ["spin", spot]


@pytest.mark.parametrize("counts", [1.375, -1.375, 2.5, -3.25])
def test_leaning_on_the_field_is_no_lift_and_asks_for_a_nudge(picking, counts):
    assert picking.turn(counts, 300).wait(2000).prompt.want == "nudge"
    assert picking.turn(-counts, 300).wait(1000).prompt.want == "pick"
    assert picking.lift(4).story == ["spin", 4]


def test_the_reason_for_a_doubt_is_given(picking):
    picking.turn(1.375, 300).wait(2000).turn(1).turn(-2.375)
    assert any("reed 1 is open, but is not known to close at +1" in r for r in picking.reasons)
    assert picking.reasons[-1].endswith("the field moved, which explains it")


@pytest.mark.parametrize("way", [1, -1])
def test_nor_is_one_stop_in_eight_seconds(picking, way):
    assert picking.turn(20 * way, 400).wait(2000).lift(4).story == ["spin", 4]


def test_a_reed_that_hysteresis_keeps_open_is_no_lift(picking):
    """Back within a count of the stop, but not yet near enough to close the weak reed."""
    picking.turn(3, 50).turn(-1.75, 50).wait(3000)
    assert (picking.levels[WEAK - 1], picking.story) == (1, ["spin"])


def test_nor_does_a_spike_on_the_encoder_vouch_for_it(picking):
    picking.turn(3, 50).turn(-1.75, 50).spike(ENC_A).wait(500).spike(ENC_B).wait(3000)
    assert picking.story == ["spin"]


def test_a_count_off_the_stop_a_strong_reed_still_gives_a_pick():
    bench = RealBench().spin(261).wait(1000)
    assert bench.lift(STRONG, 100).story == ["spin", STRONG]


def test_and_a_weak_one_waits_for_the_field_to_come_back():
    bench = RealBench().spin(261).wait(1000).lift(WEAK, 2000)
    assert (bench.story, bench.prompt.want) == (["spin"], "nudge")
    assert bench.turn(-1).wait(500).story == ["spin", WEAK]


def test_two_together_are_no_pick_though_only_one_can_be_judged():
    bench = RealBench().spin(261).wait(1000).lift(STRONG, 20).lift(WEAK, 900)
    assert bench.cover_all().wait(1000).story == ["spin"]


def test_a_lift_that_was_never_confirmed_must_go_back_before_the_next():
    bench = RealBench().spin(261).wait(1000).lift(WEAK, 900).spin(19).lift(STRONG)
    assert (bench.story, bench.prompt.spots) == (["spin"], (2,))


@pytest.mark.parametrize("spot", [WEAK, STRONG])
@pytest.mark.parametrize("way", [1, -1])
@pytest.mark.parametrize("since_stop", [300, 2000])
def test_a_lift_that_drags_the_field_is_that_pick(spot, way, since_stop):
    bench = RealBench().turn(260).wait(since_stop).turn(way * 0.625, 40).lift(spot, 0)
    bench.turn(way * 2, 40).wait(600).turn(way * -2.625, 40).wait(600)
    assert (bench.story, bench.hints) == (["spin", spot], [])


@pytest.mark.parametrize("jerk", [0, 1.375, -2])
def test_a_bump_is_nothing(picking, jerk):
    picking.set(off=set(range(10))).turn(jerk, 8).wait(64).set(off=set()).wait(150)
    picking.turn(-jerk, 50).wait(1000)
    assert (picking.story, picking.hints, picking.faults) == (["spin"], [], [])
    assert picking.table.scene.home_mark == 2


def test_nor_when_it_leaves_a_reed_open_that_had_only_been_holding():
    bench = RealBench().spin(261).wait(1000)
    bench.set(off={bench._coop(4), bench._coop(5)}).wait(60)
    assert bench.set(off=set(), stuck={3: 1}).wait(300).set(stuck={}).wait(500).story == ["spin"]


def test_a_hesitant_putting_back_is_no_pick(picking):
    picking.lift(2, 10).lift(3).cover(2).cover(3, 300).lift(3, 199).cover(3, 300)
    assert picking.story == ["spin"]
    assert picking.lift(3, 200).story == ["spin", 3]


def test_small_pushes_add_up_and_are_not_scolded():
    bench, stories = RealBench(**NO_PICKS), []
    for _ in range(5):
        stories.append(bench.turn(60, 13).wait(1150).story)
    assert stories == [[], *[["spin", "fox"]] * 4]
    assert bench.wait(2000).hints == []


def test_but_not_after_a_longer_pause_or_the_other_way():
    assert RealBench().turn(80).wait(1400).turn(80).wait(1400).hints == ["feeble"] * 2
    assert RealBench().turn(80).wait(700).turn(-80).wait(700).turn(80).wait(1400).story == []


def test_a_further_half_turn_is_a_new_spin():
    assert RealBench(**NO_PICKS).spin().spin(140).story == ["spin", "fox"] * 2


@pytest.mark.parametrize("pauses", [(700, 700), (300, 700), (700, 300)])
def test_hens_reads_its_number_after_the_last_push(pauses):
    bench = RealBench(game="hens").turn(80).wait(pauses[0]).turn(80).wait(pauses[1]).turn(60)
    assert bench.wait(1150).marks == []
    assert bench.wait(150).marks == [12]


def test_a_new_grip_is_seen_at_a_stop_too():
    bench = RealBench(game="hens").turn(81).wait(250).turn(79).wait(700).turn(60)
    assert bench.wait(1300).marks == [12]


def test_what_calibration_measured_serves_before_the_first_spin():
    def story(reeds):
        bench = RealBench(profile=replace(PROFILE, reeds=reeds), resumed=(Spin(),))
        return bench.wait(1500).turn(1).wait(500).lift(STRONG, 1000).story

    assert story(Reeds()) == []
    assert story(Reeds((1.6, *[2.5] * 5, 3.6, *[2.5] * 5))) == [STRONG]


def test_the_same_retry_is_asked_for_three_times_at_most():
    bench = RealBench()
    for _ in range(5):
        bench.turn(40).wait(1500)
    assert bench.hints == ["feeble"] * 3 + ["call-a-grown-up"] * 2
    for _ in range(5):
        bench.turn(30 if bench.position % 20 == 0 else 20).wait(1500)
    assert [prompt.want for prompt in bench.of("prompt")].count("nudge") == 3
    assert bench.press().of("prompt")[-1].want == "nudge"


@pytest.mark.parametrize("ms_apart", [150, 600])
def test_taking_every_coop_off_and_putting_it_back_is_no_fault_of_the_encoder(ms_apart):
    bench = RealBench()
    for _ in range(3):
        for move in (bench.lift, bench.cover):
            for spot in range(1, 13):
                move(spot, ms_apart)
    assert (bench.spin().story, bench.faults) == (["spin"], [])


@pytest.mark.parametrize("counts", [6, -9, 14])
def test_wiggling_the_field_off_its_stop_and_back_is_no_fault_of_the_encoder(counts):
    bench = RealBench().spin().wait(1000)
    for _ in range(8):
        bench.turn(counts, 15).turn(-counts, 15)
    assert (bench.wait(2000).lift(4).story, bench.faults) == (["spin", 4], [])


def test_an_eager_lift_that_wobbles_first_is_still_a_pick():
    bench = RealBench().turn(260).wait(280).lift(4, 30).cover(4, 70).lift(4, 1000)
    assert bench.story == ["spin", 4]


def test_a_lift_that_was_put_back_while_the_field_was_askew_is_forgotten(picking):
    picking.turn(2, 50).wait(700).lift(STRONG, 1000).turn(-1, 20).turn(1, 20).wait(300)
    assert picking.cover(STRONG, 3000).turn(-2, 50).wait(1000).story == ["spin"]


def test_strong_magnets_that_close_a_little_early_are_no_slip_of_the_count(monkeypatch):
    monkeypatch.setattr("tests.sensing.real_bench.USUAL", (3.25, 4.5))
    bench = RealBench().spin().wait(1000)
    monkeypatch.setattr("tests.sensing.real_bench.USUAL", (3.75, 4.5))
    bench.turn(16.375, 50).wait(400).turn(3.625, 300).wait(1000)
    assert (bench.of("lost-edges"), bench.lift(4).story) == ([], ["spin", 4])


def test_leaning_the_home_mark_off_the_index_and_back_does_not_cost_the_first_spin():
    bench = RealBench(game="hens")
    for _ in range(7):
        bench.turn(3, 60).turn(-3, 60)
    assert bench.wait(1000).spin(300).marks == [4]


def test_wiggling_to_the_edge_of_strong_magnets_reach_shows_no_slip(monkeypatch):
    monkeypatch.setattr("tests.sensing.real_bench.USUAL", (3.75, 4.25))
    bench = RealBench().spin().wait(1000)
    for _ in range(6):
        bench.turn(-4.375, 60).wait(250).turn(4.375, 60)
    assert bench.wait(1000).table.board.slipped_counts == 0


def test_nor_is_it_a_fault_before_the_first_spin_has_shown_the_stops(monkeypatch):
    monkeypatch.setattr("tests.sensing.real_bench.USUAL", (3.75, 4.25))
    monkeypatch.setattr("tests.sensing.real_bench.REACH", {})
    bench = RealBench(position=-8).turn(8, 50).wait(1000)
    for _ in range(6):
        bench.turn(-3.625, 60).wait(150).turn(-1, 60).wait(150).turn(4.625, 60).wait(150)
    assert bench.wait(1000).faults == []


def test_nor_when_the_hand_rests_near_the_edge_of_that_reach(monkeypatch):
    monkeypatch.setattr("tests.sensing.real_bench.USUAL", (3.9, 4.1))
    bench = RealBench().spin().wait(1000)
    for _ in range(3):
        bench.turn(-4.75, 60).turn(4.75, 60).wait(150)
        bench.turn(-4.25, 60).wait(700).turn(4.25, 60).wait(150)
    assert bench.wait(1000).faults == []


def test_a_nudge_is_not_a_feeble_spin():
    assert RealBench().turn(10).wait(1500).turn(10).wait(1500).hints == []


def test_a_field_that_slips_back_between_pushes_still_adds_them_up():
    assert RealBench().turn(90).wait(700).turn(-10).wait(700).spin(60).story == ["spin"]


def test_a_child_who_changes_direction_starts_adding_up_afresh():
    assert RealBench().turn(80).wait(700).turn(-80).wait(700).spin(-80).story == ["spin"]


def test_a_push_back_after_a_spin_is_not_scolded():
    assert RealBench(**NO_PICKS).spin().spin(-40).wait(2000).hints == []


def test_a_push_that_begins_slowly_at_the_last_moment_still_adds_up():
    assert RealBench().turn(80).wait(1150).turn(3, 90).spin(77).story == ["spin"]


def test_a_trembling_hand_on_the_field_does_not_put_off_the_encouragement():
    bench = RealBench().turn(80).wait(600)
    for _ in range(15):
        bench.turn(1, 60).turn(-1, 60)
    assert bench.hints == ["feeble"]


def test_two_eager_lifts_one_after_the_other_are_two_picks():
    assert RealBench().turn(260).wait(120).lift(4, 250).lift(5, 1000).story == ["spin", 4, 5]


def test_an_eager_peek_is_a_pick_though_it_is_back_before_the_spin_is_reported():
    assert RealBench().turn(260).wait(150).lift(4, 220).cover(4, 1000).story == ["spin", 4]


def test_a_rest_between_stops_is_not_taken_for_missing_coops():
    assert (RealBench().spin(250).prompt.want, RealBench().spin(250).prompt.spots) == ("nudge", ())


def test_a_lone_button_tells_a_tap_from_a_hold():
    button = LoneButton(PROFILE.timings, 0, down=False)
    moves = ((100, True), (200, False), (2000, True), (3700, False), (4000, False))
    presses = [press.kind for ms, down in moves for press in button.follow(ms * MS, down)]
    assert (presses, button.untouched_for(4000 * MS)) == (["tap", "holding", "hold"], 300 * MS)
    button.follow(4100 * MS, True)
    assert button.untouched_for(5000 * MS) == 0
