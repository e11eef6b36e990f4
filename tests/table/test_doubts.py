"""A move that was counted on the word of a part that has failed is named, and a hold undoes it."""

import pytest

from board.games.moves import Pick
from tests.rig import Bench
from tests.sensing.knob_bench import KnobBench
from tests.sensing.real_bench import RealBench
from wiring.parts import ENC_B, INDEX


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


def rattle_until_named(bench, spot):
    while not bench.faults:
        bench.lift(spot, 10).cover(spot, 10)
    return bench


@both_boards
@pytest.mark.parametrize(("pause", "doubted"), [(400, [("reed3", 1, Pick(2, (3,)))]), (2500, [])])
def test_a_pick_is_doubted_if_nobody_could_yet_have_heard_of_a_failed_switch(board, pause, doubted):
    bench = rattle_until_named(spin(board()), 3).wait(pause).lift(2)
    assert (bench.story[-1], doubts(bench)) == (2, doubted)


@both_boards
def test_a_lift_that_was_waiting_for_a_rattling_switch_counts_once_that_is_named(board):
    assert rattle_until_named(spin(board()).lift(2, 0), 3).wait(500).story == ["spin", 2]


@both_boards
def test_the_spin_that_checks_a_failed_encoder_answers_no_question(board):
    bench = spin(board(game="older", fox_every=(3, 3), fox_takes="chosen"))
    bench.lift(1).lift(3).cover_all()
    bench = spin(spin(bench).lift(4).lift(2).cover_all())
    assert bench.prompt.want == "give"
    for level in (0, 1) * 200:
        bench.set(stuck={ENC_B: level}).wait(30)
    assert bench.prompt.want == "encoder"
    bench.set(stuck={}).turn(400, 10).wait(5000)
    assert (bench.prompt.want, bench.of("give")) == ("give", [])


def test_an_index_that_dies_puts_no_turn_in_doubt():
    bench = spin(Bench(game="hens").spin().set(stuck={INDEX: 1}), 3)
    assert (bench.faults, doubts(bench)) == ([("index", "dead")], [])
