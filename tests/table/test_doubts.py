"""A move that was counted on the word of a part that has failed is named, and a hold undoes it."""

import pytest

from board.games.moves import Pick
from tests.rig import Bench
from tests.sensing.knob_bench import KnobBench
from tests.sensing.real_bench import RealBench
from wiring.parts import INDEX


def doubts(bench):
    return [(doubt.part, doubt.seat, doubt.move) for doubt in bench.of("doubt")]


def spin(bench, times=1):
    for _ in range(times):
        bench.spin(140).wait(3000)
    return bench


def false_pick(board, spot=3, **options):
    """A switch dies while seat 1's pick is due, seat 2 picks, and they spin until it is named."""
    bench = spin(board(**options)).set(stuck={spot - 1: 1}).wait(2000).lift(2).cover(2)
    while not bench.faults and bench.now < 60e6:
        spin(bench)
    return bench


both_boards = pytest.mark.parametrize("board", [RealBench, KnobBench])


@both_boards
@pytest.mark.parametrize("game", ["young", "older"])
def test_one_hold_takes_back_a_dead_switchs_pick_and_all_that_followed(board, game):
    bench = false_pick(board, game=game)
    assert doubts(bench) == [("reed3", 1, Pick(3))]
    (undone,) = bench.press(1600).of("undo")
    assert undone.hand_back == ((1, "yellow"), (2, "blue"))
    assert bench.lift(4).of("pick")[-1].hands == (("green",), ())


@both_boards
def test_the_players_let_a_doubted_move_stand_by_picking_on(board):
    bench = false_pick(board)
    if bench.prompt.want == "spin":
        spin(bench)
    assert bench.lift(4).press(1600).of("undo")[0].move.spot == 4


@both_boards
def test_a_win_by_a_dead_switch_is_doubted_before_any_rematch(board):
    bench = board()
    for spots in ((1, 9), (9, 2), (4, 9)):
        spin(bench).lift(spots[0]).lift(spots[1]).cover_all()
    assert spin(bench).lift(9).cover(9).set(stuck={2: 1}).wait(2000).story[-2:] == [3, "win"]
    spin(bench, 1 if board is RealBench else 2)
    assert (doubts(bench), bench.of("leave")) == ([("reed3", 1, Pick(3))], [])
    assert (bench.press(1600).prompt.want, bench.table.scene.view.winners) == ("pick", ())


@both_boards
def test_a_dead_switchs_lift_in_pairs_is_doubted(board):
    bench = board(game="pairs").wait(1500).set(stuck={2: 1}).wait(2000).lift(2).cover(2)
    assert doubts(spin(bench, 2)) == [("reed3", 1, Pick(3))]
    assert bench.press(1600).table.stage.match.moves == []


@both_boards
def test_a_switch_that_dies_between_rounds_puts_no_pick_in_doubt(board):
    bench = spin(board()).lift(3).lift(2).cover_all().wait(2000).set(stuck={2: 1}).wait(1000)
    assert (spin(bench, 2).faults, doubts(bench)) == ([("reed3", "dead")], [])


def test_a_stuck_reed_puts_in_doubt_the_pick_that_it_may_have_hidden():
    bench = RealBench().spin().set(stuck={2: 0}).lift(3).lift(2).lift(4).cover_all()
    assert doubts(spin(bench)) == [("reed3", 1, Pick(2))]


@both_boards
def test_a_pick_is_doubted_when_its_switch_begins_to_rattle(board):
    bench = spin(board()).lift(3, 300)
    for _ in range(30):
        bench.cover(3, 10).lift(3, 10)
    assert doubts(bench) == [("reed3", 1, Pick(3))]


def test_an_index_that_dies_puts_no_turn_in_doubt():
    bench = spin(Bench(game="hens").spin().set(stuck={INDEX: 1}), 3)
    assert (bench.faults, doubts(bench)) == ([("index", "dead")], [])
