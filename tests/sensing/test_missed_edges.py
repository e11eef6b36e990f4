"""The field moves while its edges are being missed, so the stops move on the count."""

import pytest

from hal.board import Levels, Notice
from tests.sensing.real_bench import WEAK, RealBench, picking


def pushed_unseen(bench, counts):
    bench.table.feed(Notice(bench.now, "overflow"))
    bench.turn(counts).table.feed(Levels(bench.now, tuple(bench.levels)))
    return bench.wait(2000)


def test_the_spin_before_is_not_taken_to_show_side_lobes():
    assert pushed_unseen(RealBench().spin(152), 8).faults == []


@pytest.mark.parametrize("counts", [8, 12])
def test_a_lean_is_still_no_pick_and_a_lift_still_is(counts):
    bench = pushed_unseen(picking().spin(20 - counts), counts)
    assert bench.turn(-1.375, 100).wait(1000).turn(1.375, 100).wait(1000).story == ["spin"]
    assert bench.lift(WEAK, 200).story == ["spin", WEAK]


def test_reaches_are_kept_if_the_field_did_not_move():
    bench = pushed_unseen(picking(reach={4: (0.4, 0.8)}), 0)
    assert bench.lift(4, 150).cover(4).story == ["spin"]


def test_edges_that_overflow_in_mid_spin_spoil_no_lift_afterwards():
    bench = picking().turn(28)
    bench.table.feed(Notice(bench.now, "overflow"))
    bench.turn(12).table.feed(Levels(bench.now, tuple(bench.levels)))
    bench.spin(100).wait(1000).turn(-1.375, 100).wait(1000).turn(1.375, 100).wait(1000)
    assert (bench.faults, bench.lift(4, 100).story) == ([], ["spin", 4])


@pytest.mark.parametrize("lean", [-1.375, 1.375])
@pytest.mark.parametrize("stops", [1, 2, -1])
def test_whole_stops_that_are_missed_on_a_fine_ring_make_no_lean_a_pick(stops, lean):
    """A stop is no whole number of slots there, so the polled levels move the count a little."""
    bench = picking(counts=400)
    bench.table.feed(Notice(bench.now, "overflow"))
    bench.position += 20 * stops
    bench.levels = bench._levels()
    bench.table.feed(Levels(bench.now, tuple(bench.levels)))
    assert bench.wait(2000).turn(lean, 100).wait(1000).turn(-lean, 100).wait(1000).story == ["spin"]


def test_an_overflow_between_two_stops_does_not_make_a_stop_there():
    bench = pushed_unseen(picking(reach={4: (0.4, 0.8)}).spin(10), 0)
    assert (bench.prompt.want, bench.prompt.spots) == ("nudge", ())
    assert bench.spin(10).wait(1000).lift(4, 150).cover(4).story == ["spin"]


def test_a_builder_is_told_only_of_the_edges_that_were_missed():
    bench = RealBench()
    bench.table.feed(Levels(bench.now, (1, *bench.levels[1:])))
    assert bench.reasons == ["reed1 was polled at 1: an edge was missed"]


def test_an_index_that_passed_while_edges_were_being_missed_is_not_called_dead():
    bench = RealBench(game="hens").turn(200)
    bench.table.feed(Notice(bench.now, "overflow"))
    bench.turn(80).table.feed(Levels(bench.now, tuple(bench.levels)))
    assert bench.spin(180).wait(2000).faults == []
