"""Edges that are lost as the field stops, so that no later pass of the magnets can show it."""

import pytest

from tests.sensing.real_bench import RealBench, every_reed, hens


def outcome(bench):
    """What is asked for once all is still, and how far the count has been corrected."""
    return bench.wait(2000).prompt.want, bench.table.board.slipped_counts


def test_two_slots_that_are_lost_inside_the_last_pass_are_both_put_right():
    assert outcome(RealBench().to(160).turn(4.25, 300).turn(8).lose(8)) == ("pick", 8)


def test_hens_reads_the_right_stop_after_a_slow_start_and_a_late_loss():
    bench = hens().to(-140).turn(-4.25, 300).turn(-3, 100).turn(-8).lose(-8).to(-160, 20)
    assert bench.wait(250).to(-20).wait(1500).marks == [12]


def test_a_slot_that_is_lost_on_the_way_back_to_a_stop_is_put_right():
    bench = RealBench(position=10).to(160).wait(300).turn(-10, 300).turn(2.5, 20).turn(3).lose(4)
    assert outcome(bench) == ("pick", 4)


def test_a_slot_that_is_lost_in_the_last_nudge_is_put_right_on_a_fine_ring():
    bench = RealBench(counts=400).to(-139).wait(2000).to(-104).turn(3).lose(4).to(-100, 20)
    assert outcome(bench) == ("pick", 4)


def test_a_slow_return_to_a_stop_whose_other_side_is_unknown_shows_no_slip():
    bench = RealBench(counts=400, position=-6).to(159).wait(2000).turn(-10, 20).wait(120)
    assert outcome(bench.turn(-6, 100).turn(-4.25, 300).to(140, 20)) == ("pick", 0)


def test_a_loss_is_put_right_by_the_passes_though_the_field_has_never_rested_at_a_stop():
    bench = RealBench(position=10).to(160).wait(120).lose(8).to(210, 20).to(200, 20)
    assert outcome(bench) == ("pick", 8)


def test_a_pass_that_seems_to_have_no_width_does_not_hide_a_loss():
    bench = RealBench(reach=every_reed(0.6, 1.2)).to(196).to(199, 20).turn(12).lose(12)
    assert outcome(bench.to(220, 20)) == ("pick", 8)


def test_a_field_that_overshoots_its_stop_under_weak_magnets_is_corrected_by_what_was_lost():
    bench = RealBench(counts=400).to(160).wait(2000).to(19).turn(12).lose(4).lift(4, 120)
    assert bench.turn(12).lose(4).to(60, 20).wait(2000).lift(4, 1000).story == ["spin"]


def test_the_stops_are_the_average_of_many_passes_so_that_one_cannot_cost_home():
    bench = RealBench(reach=every_reed(2.2, 4.7)).to(42, 20).turn(0.625).turn(48).lose(8)
    bench.wait(120).turn(8).to(100, 20)
    assert (outcome(bench)[0], bench.table.board.home_mark) == ("spin", 6)


def test_a_side_lobe_is_still_found_by_the_passes_after_a_correction():
    bench = RealBench(lobed=(4,)).to(160).wait(300).to(204).lose(-8).to(179).turn(0.625)
    assert bench.wait(2000).faults == [("reed4", "side-lobes")]


def test_a_reed_that_changes_as_the_field_turns_back_does_not_spoil_the_next_pick():
    bench = RealBench().to(-138).to(-120).wait(90).to(-134).turn(-12).lose(-12).turn(-1)
    assert bench.wait(2000).lift(7, 100).story == ["spin", 7]


@pytest.mark.parametrize("way", [1, -1])
def test_a_lost_slot_is_found_on_a_fine_ring_whose_reeds_all_sit_to_one_side(way):
    reeds = {"reach": every_reed(2.4, 3.4), "misplaced": dict.fromkeys(range(1, 13), way * 1.25)}
    bench = RealBench(counts=400, **reeds).to(way * 160).wait(1000).turn(way * 28).lose(way * 2.5)
    assert outcome(bench.to(way * 300)) == ("pick", 4)
