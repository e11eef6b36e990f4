"""A plug-in that is wrong in one way is named by file and line, and harms nothing else."""

import json
import signal
import sys
import threading

import pytest
from click.testing import CliRunner

from board.cli import main
from board.games import Pick, Settings
from board.games.catalogue import UnavailableGameError, find_game
from board.games.checks import printed_sheets
from board.games.match import Match
from board.table.events import Leave
from hal.board import OFF
from hal.sim.board import SimBoard
from tests.rig import Bench

# Two lifts win it. The `due`, `view` and `play` that a test gives take effect at the first lift.
GAME = """
import itertools, sys, threading, typing
from board.games import *
from wiring.drawing import Sheet
NAN, SEATS = float("nan"), (Seat(), Seat())
class Odd(Outcome, frozen=True, tag="odd"):
    value: object
class FalseWin(Outcome, frozen=True, tag="win"):
    pass
class OddView(View, frozen=True):
    value: object = None
class Rules(typing.NamedTuple):
    lifts: int = 0
    @property
    def due(self):
        if self.lifts == 1: return {due}
        return None if self.lifts else Due("pick", 1, range(1, 13))
    @property
    def view(self):
        if self.lifts == 1: return {view}
        return View("rotten", SEATS, (1,) * (self.lifts == 2))
    def play(self, move):
        if self.lifts == 0: return {play}
        return {ending}
def start(settings):
    return {start}
def lines(event, view):
    return {lines}
def lights(now):
    return {lights}
def player(seen, due, random):
    return {player}
def printables(settings):
    return {printables}
def hang():
    threading.current_thread().hanging.set()
    while True: pass
def hang_and_swallow():
    while True:
        try: hang()
        except: pass
GAME = Game("A", "B", start, lines=lines, lights=lights, player=player)._replace({game})
"""
SOUND = {
    "due": 'Due("pick", 2, [5, 6], coops_on=True)',
    "view": 'View("rotten", SEATS)',
    "play": "Rules(1), []",
    "ending": "Rules(2), [Win((1,))]",
    "start": "Rules(), []",
    "lines": '[Line("", words="Hello.")]',
    "lights": "Lights(spots={1: [1, 2, 3]})",
    "player": "due.spots[0]",
    "printables": "{'a.svg': Sheet('A', 0j, 1j, [])}",
    "game": "printables='rotten:printables'",
}


@pytest.fixture
def rotten(plug_in):
    """Installs the game with some parts changed. Gives a check that a text names a function."""

    def rotten(**changes):
        path = plug_in(GAME.format(**SOUND | changes))
        source = path.read_text().splitlines()

        def names(text, function):
            line = next(n for n, each in enumerate(source, 1) if f"def {function}(" in each)
            # A wrong value is blamed on the decorator or the `def`, and an error on the next line.
            return any(f"{path}, line {line + n}, in {function}:" in text for n in (-1, 0, 1))

        return names

    return rotten


def run(command, *arguments):
    arguments = [command, "--game", "rotten", *map(str, arguments)]
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


def demo(*arguments):
    return run("demo", "--fast", "--seed", 1, "--json", *arguments)


def was_won(result):
    return "win" in [json.loads(line)["event"] for line in result.stdout.splitlines()]


def test_the_sound_game_has_no_mistakes(rotten):
    rotten()
    result = demo()
    assert (result.exit_code, result.stderr, was_won(result)) == (0, "", True)
    assert list(printed_sheets(find_game("rotten"), Settings("rotten"))) == ["a.svg"]


@pytest.mark.parametrize(
    ("function", "code", "cause"),
    [
        ("play", "1 / 0", "ZeroDivisionError"),
        ("play", "sys.exit(3)", "SystemExit: 3"),
        ("play", "__import__('json').loads('')", "JSONDecodeError"),
        ("play", "Settings(player=1)", "BadInputError"),
        ("play", "self.play(move)", "RecursionError"),
        ("play", "None", "a position and its outcomes, not None"),
        ("play", "None, []", "a position and its outcomes"),
        ("play", "Rules(1), None", "must be a list"),
        ("play", "Rules(1), [Lose]", "of type Outcome"),
        ("play", "Rules(1), itertools.repeat(Odd(1))", "must come to an end"),
        ("play", "Rules(1), [Odd(object())]", "Odd cannot be recorded"),
        ("play", "Rules(1), [Odd(2**64)]", "Odd cannot be recorded"),
        ("play", "Rules(1), [Odd({(1, 2): 3})]", "Odd cannot be recorded"),
        ("play", "Rules(1), [Odd('\\ud800')]", "Odd cannot be recorded"),
        ("play", "Rules(1), [Odd([NAN])]", "NaN"),
        ("play", "Rules(1), [FalseWin()]", "the tag 'win'"),
        ("play", "Rules(2), [Win((3,))]", "no seat 3"),
        ("play", "Rules(2), [Win(())]", "must name a seat"),
        ("play", "Rules(2), [Win(1)]", "Win.seats"),
        ("due", "{}['oops']", "KeyError"),
        ("due", "'spin'", "a Due or None"),
        ("due", "Due('spin', 0)", "no seat 0"),
        ("due", "Due('pick', 1)", "needs `spots`"),
        ("due", "Due('pick', 1, range(12))", "Due.spots[0]"),
        ("due", "Due('pick', 1, itertools.count(1))", "Due.spots"),
        ("due", "Due('watch', 1)", "never be met"),
        ("due", "Due('spinn', 1)", "never be met"),
        ("due", "Due('spin', 1, answers=('a',))", "cannot have `answers`"),
        ("due", "Due('ask', 1, answers='yes')", "Due.answers"),
        ("due", "Due('watch', 1, seconds=NAN)", "Due.seconds"),
        ("due", "Due('watch', 1, seconds=-1)", "Due.seconds"),
        ("due", "Due('watch', 1, seconds=float('inf'))", "Due.seconds"),
        ("view", "None", "must be a View"),
        ("view", "View('young', SEATS)", "View.game"),
        ("view", "View('rotten', ())", "each of 2 players"),
        ("view", "View('rotten', (Seat(), Seat(holds=([],))))", "View.seats[1].holds"),
        ("view", "View('rotten', SEATS, winners=(5,))", "no seat 5"),
        ("view", "View('rotten', SEATS, picked=((13, 'red'),))", "View.picked"),
        ("view", "View('rotten', SEATS, status=7)", "View.status"),
        ("view", "OddView('rotten', SEATS, value=print)", "OddView cannot be recorded"),
    ],
)
def test_broken_rules_are_named_and_leave_the_match_as_it_was(function, code, cause, rotten):
    names = rotten(**{function: code})
    match = Match(Settings("rotten"))
    before = match.due, list(match.views)
    with pytest.raises(UnavailableGameError) as caught:
        match.play(Pick(1))
    assert names(str(caught.value), function), caught.value
    assert cause in str(caught.value)
    assert (match.due, match.views, match.moves) == (*before, [])


@pytest.mark.parametrize(
    ("function", "code"),
    [("start", "Rules()"), ("view", "None"), ("player", "0"), ("player", "sys.exit()")],
)
def test_demo_and_balance_fail_and_name_the_function(function, code, rotten):
    names = rotten(**{function: code})
    for result in demo(), run("balance"):
        assert (result.exit_code, names(result.stderr, function)) == (2, True)


@pytest.mark.parametrize("action", ["watch", "spin"])
def test_timers_without_end_lead_back_to_the_menu(action, rotten, caplog):
    rotten(due=f"Due({action!r}, 1, seconds=0)", start="Rules(1), []", ending="self, []")
    assert Bench(game="rotten").wait(10_200).of("leave")[0] == Leave("menu")
    assert "timers in a row" in caplog.text


def test_timers_without_end_fail_demo_and_balance(rotten):
    names = rotten(due="Due('watch', 1, seconds=0)", start="Rules(1), []", ending="self, []")
    for result in demo(), run("balance"):
        assert (result.exit_code, names(result.stderr, "due")) == (2, True)


@pytest.mark.parametrize(
    ("function", "code", "cause"),
    [
        ("lights", "None", "must return Lights"),
        ("lights", "sys.exit()", "SystemExit"),
        ("lights", "{}[now.seconds]", "KeyError"),
        ("lights", "Lights(spots={1: 'red'})", "Lights.spots"),
        ("lights", "Lights(rim={1: (256, 0, 0)})", "Lights.rim"),
        ("lights", "Lights(rim={0: (1, 0, 0)})", "spots are 1 to 12"),
        ("lights", "Lights(seats={1: (255, 0, 0)})", "Lights.seats"),
        ("lights", "Lights(seats={1: itertools.repeat((1, 1, 1))})", "Lights.seats"),
        ("lights", "Lights(seats={5: []})", "no seat 5"),
        ("lines", "None", "must be a list"),
        ("lines", "['Hello']", "of type Line"),
        ("lines", "itertools.repeat(Line(''))", "must come to an end"),
        ("lines", "[Line(None)]", "Line.key"),
        ("lines", "[Line('win', args=None)]", "Line.args"),
        ("lines", "[Line('win', seats=1)]", "Line.seats"),
        ("lines", "[Line('win', seats=(99,))]", "no seat 99"),
        ("lines", "[Line('win', within=NAN)]", "Line.within"),
        ("lines", "[Line('', words='\\ud800')]", "cannot be recorded"),
        ("lines", "[Line('absent')]", "no message 'absent'"),
        ("lines", "[Line('', sound='mooo')]", "no sound 'mooo'"),
    ],
)
def test_bad_lights_or_lines_are_named_once_and_play_goes_on(function, code, cause, rotten):
    names = rotten(**{function: code})
    result = demo()
    (warning,) = [line for line in result.stderr.splitlines() if line.startswith("Warning")]
    assert (names(warning, function), cause in warning) == (True, True), warning
    assert (result.exit_code, was_won(result)) == (2, True)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"ending": "Rules(2), []"}, "ends with a Win or a Lose"),
        ({"ending": "Rules(2), [Win((2,))]"}, "ends with a Win or a Lose"),
        ({"play": "Rules(1), [Lose()]"}, "ends with a Win or a Lose"),
        ({"game": "pictures={'egg': 'white'}"}, "pictures"),
    ],
)
def test_a_wrong_ending_or_picture_fails_the_demo_but_can_be_played(change, cause, rotten):
    rotten(**change)
    result = demo()
    assert (result.exit_code, cause in result.stderr) == (2, True)
    assert Match(Settings("rotten"), [Pick(1), Pick(5)]).due is None


@pytest.mark.parametrize(
    ("field", "cause"),
    [
        ("title=None", "Game.title"),
        ("needs='lights'", "Game.needs"),
        ("folder='.'", "`folder`"),
        ("players=2", "`players`"),
        ("options=('length',)", "`options`"),
        ("options=(Option('a', 1, None, range(3)),)", "Option.title"),
        ("seat_rules=('absent',)", "no game is called 'absent'"),
        ("seat_rules=('young',)", "must include 'rotten' itself"),
        ("oops oops", r"rotten\.py, line \d+: SyntaxError"),
    ],
)
def test_a_wrongly_described_game_is_not_offered(field, cause, rotten):
    rotten(game=field)
    with pytest.raises(UnavailableGameError, match=cause):
        find_game("rotten")


@pytest.mark.parametrize(
    "code",
    ["None", "1 / 0", "{'a.svg': 1}", "{'../a': Sheet('A', 0j, 1j, [])}", "{'a': Sheet(*'abcd')}"],
)
def test_bad_printables_are_named(code, rotten):
    names = rotten(printables=code)
    with pytest.raises(UnavailableGameError) as caught:
        printed_sheets(find_game("rotten"), Settings("rotten"))
    assert names(str(caught.value), "printables")


@pytest.mark.slow
def test_drawing_checks_printables_before_it_writes_a_file(rotten, tmp_path):
    names = rotten(printables="{'../a': Sheet('A', 0j, 1j, [])}")
    out = tmp_path / "drawings"
    result = CliRunner().invoke(main, ["wiring", "--board", "starter", "--out", str(out)])
    assert (result.exit_code, names(result.stderr, "printables"), out.exists()) == (2, True, False)


def test_an_options_parser_that_fails_is_named(rotten):
    rotten(game="options=(Option('size', 1, 'A', kind=int, parse=lambda text: 1 / 0),)")
    assert "in <lambda>: ZeroDivisionError" in run("balance", "--size", 2).stderr


@pytest.fixture
def signal_when_hung(monkeypatch):
    """`signal_when_hung(number)` sends it as soon as the game's `hang` has been called."""
    hanging = threading.Event()
    monkeypatch.setattr(threading.main_thread(), "hanging", hanging, raising=False)

    def send(number):
        if hanging.wait(60):
            signal.raise_signal(number)

    return lambda number: threading.Thread(target=send, args=[number], daemon=True).start()


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.parametrize(
    "change",
    [{"lights": "hang() if now.prompt.seat == 2 else Lights()"}, {"play": "hang_and_swallow()"}],
)
def test_a_signal_ends_a_hung_game_and_closes_the_board(
    number, change, rotten, signal_when_hung, monkeypatch
):
    rotten(**change)
    close, closed, tracer = SimBoard.close, [], sys.gettrace()
    monkeypatch.setattr(SimBoard, "close", lambda board: (close(board), closed.append(board.yard)))
    signal_when_hung(number)
    result = demo()
    assert "rotten.py, line" in result.stderr
    assert (set(closed[0].lights), sys.gettrace()) == ({OFF}, tracer)


def test_a_signal_ends_balance_in_a_first_game_that_hangs(rotten, signal_when_hung):
    rotten(player="hang()")
    signal_when_hung(signal.SIGTERM)
    assert run("balance").exit_code == 1
