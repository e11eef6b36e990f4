"""A script's board, beyond the manual's recipes."""

import shutil
import signal
import subprocess
import sys
import threading
from itertools import pairwise
from pathlib import Path

import pytest
from gpiozero import Device
from gpiozero.pins.mock import MockFactory

from board import BadInputError, HardwareError, open_board, read_events, simulate_game
from board.api.sounds import Sounds
from hal.board import MS
from tests.rig import PROFILE
from tests.show.rig import encode, record

ROOT = Path(__file__).parents[2]


@pytest.fixture
def board():
    with open_board("sim", fast=True) as board:
        yield board


@pytest.fixture
def pins(monkeypatch):
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
    monkeypatch.setattr(Device, "pin_factory", MockFactory())
    return Device.pin_factory


def test_importing_board_loads_nothing_else():
    code = "import sys, board; print(*(m for m in sys.modules if m.startswith(('board', 'hal'))))"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT).split() == [b"board"]


@pytest.mark.parametrize("name", ["sim", "sim-bridge"])
def test_a_wait_passes_over_earlier_gestures_of_other_kinds(name):
    with open_board(name, fast=True) as board:
        board.hands.lift(2)
        board.hands.press(2)
        board.hands.lift(7)
        assert (board.wait_for_press(), board.wait_for_lift()) == ("hold", 7)


def test_a_lift_during_speech_is_kept_until_it_is_passed_over(board):
    board.hands.lift(3)
    board.hands.lift(4)
    board.say(*["fanfare"] * 5)
    assert board.wait_for_lift(timeout=0) == 3
    board.wait(0)
    assert board.wait_for_lift(timeout=10) is None


def test_a_script_that_fires_without_end_cannot_cook_the_coil(outputs):
    coil = PROFILE.coil
    with open_board("sim", fast=True) as board:
        fired = []
        for _ in range(coil.pulses_a_minute + 2):
            fired.append(board.fire_fox())
            board.hands.latch_fox()
    assert fired == [True] * coil.pulses_a_minute + [False] * 2
    assert [fell - rose for rose, fell in outputs.pulses] == [coil.pulse_ms * MS] * sum(fired)
    assert all(b[0] - a[1] >= coil.rest_ms * MS for a, b in pairwise(outputs.pulses))


def test_the_fox_is_not_fired_while_he_is_up(outputs):
    with open_board("sim", fast=True) as board:
        assert [board.fire_fox(), board.fire_fox()] == [True, False]
        board.hands.latch_fox()
        board.wait()
        assert board.fire_fox()
    assert len(outputs.pulses) == 2


def test_the_fox_is_not_fired_while_the_field_turns(outputs):
    with open_board("sim", fast=True) as board:
        board.wait(5)
        board.hands.spin()
        board.wait(2)
        assert not board.fire_fox()
        board.wait()
        assert board.fire_fox()
    assert len(outputs.pulses) == 1


def test_a_fox_who_rose_while_the_script_was_busy_is_not_fired(pins):
    with open_board("pi") as board:
        pins.pin(PROFILE.pins.fox_down).drive_low()
        board.wait(PROFILE.coil.rest_ms / 1000 + 0.1)
        pins.pin(PROFILE.pins.fox_down).drive_high()
        assert not board.fire_fox()


@pytest.mark.parametrize("name", ["sim", "pi"])
@pytest.mark.parametrize("wait", ["wait", "wait_for_lift"])
def test_closing_from_another_thread_ends_a_wait(name, wait, pins):
    with open_board(name) as board:
        closer = threading.Timer(0.1, board.close)
        closer.start()
        assert getattr(board, wait)(3600) is None
        closer.join()
    assert signal.getsignal(signal.SIGTERM) == signal.SIG_DFL


def test_a_signal_handler_may_close_the_board_during_a_wait():
    with open_board("sim-bridge") as board:
        signal.signal(signal.SIGTERM, lambda *_: board.close())
        board.light("red")
        threading.Timer(0.1, signal.raise_signal, [signal.SIGTERM]).start()
        board.wait(3600)
        assert set(board._backend.yard.lights) == {(0, 0, 0)}


@pytest.mark.parametrize("ending", ["pass", "1 / 0", "signal.raise_signal(signal.SIGTERM)"])
def test_a_script_that_forgets_to_close_puts_the_lights_out(ending):
    code = (
        "import atexit, signal, board\n"
        "atexit.register(lambda: print(set(opened._backend.yard.lights)))\n"
        f"opened = board.open_board('sim', fast=True); opened.light('red'); {ending}"
    )
    result = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert result.stdout == "{(0, 0, 0)}\n", result.stderr


def test_lights_are_named_in_any_case(outputs):
    with open_board("sim", fast=True) as board:
        board.light("RED")
        board.light("Off", "Spots", "rim", "seat1", "seat2", "seat3", "seat4")
        board.light([1, 2, 3], 1, "rim1")
    assert outputs.lit == {"spot1": (1, 2, 3), "rim1": (1, 2, 3)}


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("light('mauve')", "'mauve' is not a colour"),
        ("light((0, 0, 256))", "not a colour"),
        ("light('red', 0)", "0 is not a light"),
        ("say('la ' * 400)", "over 1,000 characters"),
        ("say('absent.wav')", "absent.wav: No such file"),
        ("wait(float('nan'))", "cannot wait for nan"),
        ("hands.lift(13)", "no spot 13"),
        ("hands.press(-1)", "cannot press for -1"),
        ("close() or board.fire_fox()", "has been closed"),
    ],
)
def test_a_mistake_is_named(board, call, message):
    with pytest.raises(BadInputError, match=message):
        eval(f"board.{call}")


def test_a_misspelt_callback_is_an_error(board):
    with pytest.raises(AttributeError):
        board.when_lift = print


def test_mock_pins_give_a_press_and_belong_to_one_script(pins):
    with open_board("pi") as board:
        with pytest.raises(HardwareError, match="is using this board"):
            open_board("pi")
        pins.pin(PROFILE.pins.button).drive_low()
        board.wait(0.03)
        pins.pin(PROFILE.pins.button).drive_high()
        assert board.wait_for_press(timeout=30) in ("tap", "hold", "long-hold")


def test_sigterm_leaves_the_with_block_while_a_board_is_open():
    with open_board("sim", fast=True):
        assert signal.getsignal(signal.SIGTERM) != signal.SIG_DFL
        with pytest.raises(SystemExit, match="143"):
            signal.raise_signal(signal.SIGTERM)
    assert signal.getsignal(signal.SIGTERM) == signal.SIG_DFL


def test_a_seed_that_a_journal_cannot_hold_is_refused():
    with pytest.raises(BadInputError, match="64 bits"):
        simulate_game("young", seed=2**63)


@pytest.mark.parametrize("number", ["2", 2.0])
def test_a_count_or_a_spot_that_is_no_whole_number_is_refused_at_once(board, number):
    with pytest.raises(BadInputError, match="whole number"):
        simulate_game("young", players=number)
    with pytest.raises(BadInputError, match="no spot"):
        board.hands.lift(number)


def test_a_journal_holds_the_events_of_its_game(tmp_path):
    events = simulate_game("Young", seed=1, journal=tmp_path / "game.journal")
    assert "win" in [event["event"] for event in events]
    assert list(read_events(tmp_path / "game.journal")) == events


def test_any_text_is_said(board, outputs, need):
    need(shutil.which("espeak-ng"), "needs espeak-ng")
    board.say("Good morning, Ada! Put the coop back.", 250)
    assert [clip.suffix for clip in outputs.clips] == [".wav", ".ogg", ".wav"]


def test_a_wav_that_was_written_to_a_pipe_takes_only_as_long_as_it_lasts(tmp_path):
    record(path := tmp_path / "piped.wav", rate=8000)
    data = path.read_bytes()
    path.write_bytes(data[:4] + b"\xff" * 4 + data[8:40] + b"\xff" * 4 + data[44:])
    assert Sounds("en", waits=True).find((path,)) == ([path], 2_500_000)


def test_a_phones_recording_is_played(board, outputs, tmp_path):
    encode(tmp_path / "hello.m4a", "aac")
    board.say(tmp_path / "hello.m4a")
    assert [clip.suffix for clip in outputs.clips] == [".wav"]


def test_a_script_knows_which_coops_are_on_and_when_one_is_put_back(board):
    put_back = []
    board.when_put_back = put_back.append
    board.hands.lift(4)
    assert (board.wait_for_lift(), board.coops_on) == (4, [1, 2, 3, *range(5, 13)])
    assert (board.wait_for_put_back(), put_back, len(board.coops_on)) == (4, [4], 12)


def test_a_simulated_game_takes_its_options():
    events = simulate_game("hens", cards=1)
    assert [event["cards"] for event in events if event["event"] == "deal"] == [1]
    for wrong in ({"card": 1}, {"cards": -1}, {"fox_steps": 3}):
        with pytest.raises(BadInputError):
            simulate_game("hens", **wrong)
