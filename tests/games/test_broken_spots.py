"""Every game is played to its end without a spot whose switch has failed, or whose coop is lost."""

import pytest

from board.games import Pick
from board.table.events import Leave
from tests.rig import Bench
from tests.sensing.knob_bench import KnobBench

pytestmark = pytest.mark.usefixtures("echo")

GAMES = {
    "young": {},
    "older": {"computer_seats": (2,)},
    "hens": {"cards": 4, "deals": 1},
    "pairs": {"fox_steps": 6},
    "echo": {"length": 2, "seed": 1},  # its lights begin 1, 7
}
every_game = pytest.mark.parametrize("game", GAMES)
both_boards = pytest.mark.parametrize("board", [Bench, KnobBench])
OPEN, CLOSED = 1, 0


def start(board, game, **options):
    return board(game=game, **GAMES[game], **options)


def spin(bench):
    return bench.spin(140).wait(3000)


def play_to_the_end(bench):
    """People do as they are asked. When they cannot, or it has no effect, they spin."""
    order = ()
    for turn in range(200):
        scene, before = bench.table.scene, len(bench.events)
        order = getattr(scene.view, "showing", ()) or order
        if scene.prompt.want == "rematch":
            break
        if scene.prompt.want == "watch":
            bench.wait(1000)
        elif scene.prompt.want == "pick":
            spots = scene.open_spots
            spot = order[scene.view.echoed] if order else spots[turn * 5 % len(spots)]
            if len(bench.lift(spot).cover(spot).wait(1000).events) == before and len(spots) == 1:
                spin(bench.wait(4000))
        else:
            spin(bench)
    assert bench.prompt.want == "rematch"
    return bench


def picks(bench):
    return {move.spot for move in bench.table.stage.match.moves if isinstance(move, Pick)}


@every_game
@both_boards
@pytest.mark.parametrize("spot", [1, 7])
def test_a_game_ends_without_a_dead_switch(board, game, spot):
    bench = play_to_the_end(start(board, game).set(stuck={spot - 1: OPEN}).wait(1500))
    assert (bench.faults, bench.retired) == ([(f"reed{spot}", "dead")], (spot,))
    assert not bench.of("fault")[0].play_waits


@every_game
@both_boards
def test_a_game_ends_without_a_switch_that_rattles(board, game):
    bench = start(board, game)
    for level in (OPEN, CLOSED) * 40:
        bench.set(stuck={6: level}).wait(10)
    assert (bench.faults, bench.retired) == ([("reed7", "rattles")], (7,))
    assert picks(bench) == set()
    assert play_to_the_end(bench.set(stuck={}).wait(3500)).retired == ()


@every_game
def test_a_game_ends_without_a_stuck_reed_that_a_spin_has_shown(game):
    bench = play_to_the_end(spin(start(Bench, game).set(stuck={6: CLOSED})))
    assert (bench.faults, 7 in picks(bench)) == ([("reed7", "stuck")], False)


def test_the_computer_chooses_again_when_nobody_can_lift_its_cup():
    bench = spin(KnobBench(game="older", computer_seats=(1,)))
    (spot,) = bench.prompt.spots
    bench.set(stuck={spot - 1: CLOSED}).lift(spot).cover(spot).wait(5000)
    assert spin(spin(bench)).faults == [(f"reed{spot}", "stuck")]
    assert spot not in picks(play_to_the_end(bench))


def test_a_cup_that_is_still_off_after_two_refused_spins_is_named_and_the_next_spin_counts():
    bench = spin(KnobBench().lift(7))
    assert (bench.faults, spin(bench).faults, bench.story) == ([], [("reed7", "dead")], [])
    assert (spin(bench).story, 7 in bench.table.scene.open_spots) == (["spin"], False)


def test_a_cup_that_is_found_can_be_picked_again():
    bench = spin(spin(spin(KnobBench().lift(7)))).cover(7, 1500)
    assert (bench.retired, bench.lift(7).story) == ((), ["spin", 7])


def test_a_table_that_nobody_has_tidied_retires_nothing():
    bench = KnobBench().set(off=set(range(1, 7))).wait(1000)
    assert spin(spin(spin(bench))).faults == []


@every_game
def test_a_lost_coop_waits_for_a_grown_up_and_a_hold_plays_on_without_it(game):
    bench = start(Bench, game).set(off={4}).next_table().wait(1000)
    for _ in range(4):
        spin(bench)
    (fault,) = bench.of("fault")
    assert (fault.symptom, fault.play_waits, bench.prompt.want) == ("no-magnet", True, "no-magnet")
    assert (bench.press(1600).hints[-1], bench.of("undo")) == ("playing-on", [])
    (gap,) = play_to_the_end(bench).retired
    assert (bench._coop(gap), len(bench.faults)) == (4, 1)
    assert bench.cover_all().retired == ()


@both_boards
@pytest.mark.parametrize("menu", [None, "new"], ids=["rematch", "menu"])
def test_the_next_table_knows_of_a_retired_spot(board, menu):
    bench = play_to_the_end(board().set(stuck={6: OPEN}).wait(1500))
    assert spin(bench).of("leave") == [Leave("rematch")]
    assert bench.next_table(menu).wait(1000).retired == (7,)
    if menu:
        assert spin(bench.lift(2).cover(2)).of("leave") == [Leave("game")]
        assert len(bench.of("join")) == 1
        bench.next_table()
    assert (spin(bench).story, 7 in bench.table.scene.open_spots) == (["spin"], False)
    assert bench.set(stuck={}).wait(1000).retired == ()


@both_boards
def test_a_switch_that_is_dead_from_the_start_seats_nobody_at_the_menu(board):
    bench = board(menu="new").set(stuck={6: OPEN}).next_table("new").wait(1000)
    assert (spin(bench).of("leave"), bench.of("join")) == ([Leave("game")], [])
    assert 7 not in picks(play_to_the_end(bench.next_table()))


def test_older_chicks_wait_while_a_colour_has_no_spot_left():
    bench = spin(Bench(game="older").set(stuck={0: CLOSED, 4: CLOSED}))
    assert (bench.prompt.want, bench.prompt.spots) == ("dead-spot", (1, 5))
    assert spin(bench.set(stuck={0: CLOSED})).prompt.want == "pick"
