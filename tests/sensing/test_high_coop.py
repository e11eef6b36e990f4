"""A coop that sits high in its hole, so that its magnet reaches a third as far."""

import pytest

from hal.board import MS
from tests.sensing.yard_bench import YardBench


def spun_with_a_high_coop(board, coop=3, **options):
    """Returns the bench, and the spot where that coop has stopped."""
    bench = YardBench(board, **options).wait(1000)
    bench.yard.seat({coop})
    bench.turn_by(-390 if board % 2 else 390)
    return bench, next(spot for spot in range(1, 13) if bench.yard.coop_at(spot) == coop)


@pytest.mark.parametrize("board", [2, 3, 6, 7])
def test_no_lean_gives_a_pick_and_the_board_asks_for_it_to_be_pressed_down(board):
    bench, _ = spun_with_a_high_coop(board)
    for degrees in (0.7, -0.7, 1.4, -1.4, 2.2, -2.2, 5):
        bench.lean(degrees)
    assert (bench.story, bench.faults, bench.hints[0]) == (["spin"], [], "press-down")


def test_the_other_coops_can_be_picked_meanwhile():
    bench, high = spun_with_a_high_coop(2)
    assert bench.lift(high % 12 + 1).story == ["spin", high % 12 + 1]


def test_it_can_be_picked_once_it_has_been_put_back_properly():
    bench, high = spun_with_a_high_coop(2)
    assert bench.lift(high).cover(high, 1500).story == ["spin"]
    assert bench.lift(high).story == ["spin", high]


def test_the_next_spin_shows_that_it_has_been_pressed_down():
    bench, high = spun_with_a_high_coop(2)
    bench.yard.seat(set())
    assert bench.turn_by(360).lift(high).story == ["spin", high]


@pytest.mark.parametrize("lost_after_ms", [900, 1100, 1200])
def test_it_is_found_even_by_a_spin_whose_count_slipped(lost_after_ms):
    bench = YardBench(2).wait(1000)
    bench.yard.seat({3})
    bench.yard.scheduler.after(lost_after_ms * MS, lambda: bench.yard.lose_edges(6))
    bench.turn_by(390)
    assert any("slipped" in reason for reason in bench.reasons)
    for degrees in (1.4, -1.4, 2.2, -2.2):
        bench.lean(degrees)
    assert (bench.story, bench.hints[:1]) == (["spin"], ["press-down"])
