"""A reed that has been unsteady must show more, until a spin or a steady second clears it."""

import pytest

from board.games.moves import Spin
from tests.sensing.real_bench import STRONG, RealBench, every_reed, picking
from wiring.parts import BUTTON, ENC_A, ENC_B

REED_4 = 3


def shaken(bench):
    return bench.wait(1000).chatter(REED_4, 20, 20, seconds=0.4)


def peek(bench):
    """An eager child lifts coop 4 for a moment, just after the field stops."""
    return bench.wait(310).lift(4, 300).cover(4, 1000).story


def test_a_clean_spin_clears_a_reed_whose_coop_was_only_shaken():
    assert peek(shaken(RealBench()).turn(140)) == ["spin", 4]


def test_a_push_of_one_stop_does_not_clear_a_reed_that_has_been_shaking():
    assert peek(shaken(picking()).turn(20)) == ["spin"]


def test_a_spin_in_which_it_closes_between_stops_does_not_clear_a_shaking_reed():
    bench = shaken(RealBench()).turn(70).set(stuck={REED_4: 0}).turn(1).set(stuck={})
    assert peek(bench.turn(69)) == ["spin"]


def test_a_side_lobe_is_not_taken_for_a_loose_wire():
    assert peek(RealBench(lobed=(4,)).turn(140)) == ["spin", 4]


def test_a_reed_that_drops_out_again_and_again_in_a_resumed_game_gives_no_pick():
    bench = RealBench(resumed=(Spin(),)).wait(300).lift(4, 300).cover(4, 300).lift(4, 300)
    assert bench.cover(4).story == []


def test_a_second_spent_open_does_not_vouch_for_a_reed_in_a_resumed_game():
    bench = RealBench(resumed=(Spin(),)).lift(4, 1500).cover(4, 300)
    assert "taken" not in bench.lift(4, 300).cover(4).hints


def test_a_reed_that_is_not_believed_is_not_scolded_for_opening():
    bench = picking().chatter(REED_4, 10, 10, 1).wait(1500).lift(4, 1500)
    assert (bench.retired, bench.hints) == ((4,), [])


def test_a_stuck_reed_that_comes_free_between_stops_asks_for_no_nudge_under_a_gap():
    bench = RealBench(players=4).set(stuck={0: 0}).spin(140).wait(1000).lift(12)
    bench.turn(10).wait(1000).set(stuck={}).wait(1000).spin(11).wait(1000)
    assert (bench.retired, bench.prompt.want) == ((), "pick")


def test_bursts_of_taps_with_pauses_between_never_add_up_to_a_fault():
    bench = RealBench()
    for _ in range(6):
        bench.chatter(BUTTON, 100, 200, seconds=1.5).wait(1500)
    assert bench.faults == []


def test_only_a_button_that_is_held_and_believed_shows_as_down():
    bench = RealBench()
    assert not bench.table.board.button_down
    assert bench.set(pressed=True).wait(100).table.board.button_down
    assert not bench.wait(26_000).table.board.button_down


def loose_ground(bench, lines):
    for _ in range(700):
        bench.set(stuck=dict.fromkeys(lines, 1)).wait(10).set(stuck={}).wait(10)
    return bench


def test_a_loose_ground_that_seven_reeds_share_is_blamed_on_each_of_them():
    bench = loose_ground(picking(), range(7))
    assert (bench.story, bench.retired) == (["spin"], (1, 2, 3, 4, 5, 6, 7))


def test_a_loose_ground_that_the_encoder_shares_too_is_named_and_awards_nothing():
    bench = loose_ground(picking().turn(1), range(14))  # only a channel that is low can float
    assert (bench.story, bench.prompt.want) == (["spin"], "encoder")


@pytest.mark.parametrize("dead", [ENC_A, ENC_B])
def test_reeds_that_flash_past_in_a_wild_spin_are_not_blamed_for_a_dead_channel(dead):
    bench = picking(reach=every_reed(3.9, 4.5)).set(stuck={dead: 1}).turn(1200, 0.8)
    assert [part for part, _ in bench.spin(100).faults] == ["encoder"]


def test_a_channel_that_floats_is_named_though_coops_are_lifted_meanwhile():
    bench = RealBench()
    for _ in range(4):
        bench.chatter(ENC_B, 30, 30, 3).lift(STRONG, 450).cover(STRONG, 300)
    assert bench.faults == [("encoder", "rattles")]


def test_every_edge_of_a_reed_that_was_only_dead_is_still_read():
    bench = RealBench().set(stuck={REED_4: 1}).spin()
    assert (bench.retired, set(bench.table.rattling)) == ((4,), set())
