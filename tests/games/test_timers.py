"""A game's timers stop for a doze, a hold and the welcome, and never free the fox by themselves."""

import pytest

from board.games import Settings
from board.loop.watcher import Watcher
from hal.board import SECOND
from tests.rig import Bench, Room

RESTLESS = """
from typing import NamedTuple
from board.games import Due, FoxJump, Game, Seat, View

class Leap(FoxJump, frozen=True, tag="fox"):
    pass

class Restless(NamedTuple):
    due = Due("pick", 1, (1, 2), seconds=3)
    view = View("rotten", (Seat(), Seat()))

    def play(self, move):
        return self, [Leap()]

GAME = Game("Restless", "Be quick!", lambda settings: (Restless(), []))
"""


@pytest.fixture
def bench(plug_in):
    plug_in(RESTLESS)
    return Bench(game="rotten")


def test_a_game_with_timers_dozes_and_its_timers_stop_until_it_is_woken(bench):
    leaps = len(bench.wait(46_000).story)
    assert (bench.table.scene.dozing, len(bench.wait(600_000).story)) == (True, leaps)
    assert len(bench.press(then=2800).story) == leaps
    assert len(bench.wait(300).story) == leaps + 1


def test_the_fox_is_not_fired_when_nobody_has_come_to_the_board(bench):
    assert bench.wait(60_000).of("fox")
    assert bench.of("fire") == []


def test_the_fox_is_not_fired_once_everybody_has_left(bench):
    fired = len(bench.lift(1).cover(1).wait(45_000).of("fire"))
    assert (fired > 0, len(bench.wait(600_000).of("fire"))) == (True, fired)


def test_a_timer_stops_during_a_hold_so_the_move_that_is_undone_is_the_one_meant(bench):
    bench.lift(1).cover(1, 2000).press(2000, then=100)
    assert (bench.story, bench.of("undo")[0].move.spot) == (["fox", "undo"], 1)


def test_a_timer_stops_while_the_options_are_open(bench):
    assert bench.press(4100, then=8000).story == []


def test_a_timer_waits_for_the_end_of_the_welcome(plug_in):
    plug_in(RESTLESS.replace("seconds=3", "seconds=0.5"))
    room = Room(Settings("rotten"))
    leaps = []

    class Stopwatch(Watcher):
        def on_moment(self, moment):
            leaps.extend(moment.time for _ in moment.moves)

    room.session.watchers.append(Stopwatch())
    room.act(iter([SECOND]))
    welcome = room.audience.speech[0]
    assert welcome.whole
    assert leaps[0] >= welcome.ends + SECOND // 2


def test_timers_of_no_length_do_not_hang(plug_in):
    plug_in(RESTLESS.replace('"pick", 1, (1, 2), seconds=3', '"watch", 1, seconds=0'))
    assert [leave.to for leave in Bench(game="rotten").wait(11_000).of("leave")][:1] == ["menu"]
