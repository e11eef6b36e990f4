"""`play` under systemd, on the simulated board's virtual clock, with a speaker that takes notes."""

import select
import shutil
import signal
import socket
import sys
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from board.cli import faults, main
from board.games.lines import Line
from board.household.places import saved_profile, state_folder
from board.loop.session import Session
from board.show.voice import Voice
from hal.board import SECOND, HardwareError, Silence
from hal.sim.board import SimBoard
from hal.sim.farmyard import Farmyard
from hal.speaker import MixerSpeaker
from wiring.files.locks import claim
from wiring.profile import Sound, reference_profile, save_profile

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="systemd is Linux's")

KEYS = "bad-profile bad-options no-pico bad-pico in-use bad-pins crash still-on"
WORDS = {Voice().forms(Line(f"service-{key}"))[""].clips[-1]: key for key in KEYS.split()}


class Toy:
    def __init__(self):
        self.said, self.switched_off = [], []
        self.has_speaker = True
        self.volumes = []
        self.yard = Farmyard(reference_profile(), seed=1)
        self.board = SimBoard(reference_profile(), self.yard, real_time=False)

    def start(self, *words):
        """The exit status, and the faults that were said."""
        self.said = []
        return CliRunner().invoke(main, ["play", *map(str, words)]).exit_code, self.said


@pytest.fixture
def toy(tmp_path, monkeypatch):
    toy = Toy()

    class Speaker(Silence, MixerSpeaker):
        def __init__(self, volume, outputs):
            toy.volumes.append(volume)

        def set_volume(self, percent):
            toy.volumes.append(percent)

        def say(self, clips, on_said=None):
            if on_said and toy.has_speaker:
                toy.said.append(WORDS[clips[-1]])
                on_said()

    def run_briefly(session, *start):
        for watcher in session.watchers:
            watcher.on_tick(0)
        return toy.ending()

    toy.ending = lambda: "stopped"
    monkeypatch.setattr(Session, "run", run_briefly)
    for module in "board.loop.backends", "board.cli.faults":
        monkeypatch.setattr(f"{module}.MixerSpeaker", Speaker)
    monkeypatch.setattr("board.loop.backends._make_board", lambda *_: toy.board)
    monkeypatch.setattr("board.cli.service.SEARCH_SECONDS", 0)
    monkeypatch.setattr("subprocess.run", lambda words, check: toy.switched_off.append(words))
    monkeypatch.setattr(faults, "BOOT_ID", tmp_path / "boot")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    monkeypatch.setenv("NOTIFY_SOCKET", "notify")
    Path("bad.toml").write_text("version = [")
    save_profile(replace(reference_profile("bridge"), port="tty"), Path("bridge.toml"))
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as toy.systemd:
        toy.systemd.bind("notify")
        yield toy


def test_each_different_fault_is_said_once(toy):
    assert toy.start("--board", "bad.toml") == (2, ["bad-profile"])
    assert toy.start("--board", "bad.toml") == (2, [])
    Path("bad.toml").write_text("colour = 1")
    assert toy.start("--board", "bad.toml") == (2, ["bad-profile"])
    assert toy.start("--board", "pi", "--players", 99) == (2, ["bad-options"])
    assert toy.start("--bored") == (2, ["bad-options"])
    with claim(state_folder() / "pi.lock", AssertionError()):
        assert toy.start("--board", "pi") == (1, ["in-use"])
    assert toy.start("--board", "bad.toml") == (2, [])


@pytest.mark.parametrize("words", ["--board starter", "--board pi", "--bored", "--board bad.toml"])
def test_neither_a_game_nor_a_fault_is_louder_than_the_saved_ceiling(toy, words):
    """Units that `setup` has written name their board, and are not rewritten by an upgrade."""
    save_profile(replace(reference_profile("starter"), sound=Sound(max_volume=9)), saved_profile())
    toy.start(*words.split())
    assert set(toy.volumes) == {9}


def test_nothing_is_said_at_a_terminal(toy, monkeypatch):
    monkeypatch.delenv("NOTIFY_SOCKET")
    assert toy.start("--board", "bad.toml") == (2, [])


@pytest.mark.parametrize("since", ["a game", "a reboot", "a new speaker"])
def test_a_fault_is_said_again_after(toy, since, tmp_path, monkeypatch):
    monkeypatch.setattr("hal.sound_cards.ASOUND", tmp_path)
    toy.start("--board", "bad.toml")
    if since == "a game":
        assert toy.start("--board", "pi") == (0, [])
    elif since == "a reboot":
        Path("boot").write_text("another")
    else:
        Path("cards").write_text(" 1 [Device         ]: USB-Audio - USB2.0 Device\n")
    assert toy.start("--board", "bad.toml") == (2, ["bad-profile"])


def test_a_fault_that_no_speaker_played_is_still_to_be_said(toy, monkeypatch):
    toy.has_speaker = False
    with monkeypatch.context() as hurried:
        hurried.setattr(faults, "SPARE_SECONDS", -60)
        toy.start("--board", "bad.toml")
    toy.has_speaker = True
    assert toy.start("--board", "bad.toml") == (2, ["bad-profile"])


def test_a_fault_is_not_repeated_for_want_of_a_state_folder(toy):
    state_folder().parent.write_text("in the way")
    assert [toy.start("--board", "bad.toml")[1] for _ in range(2)] == [["bad-profile"], []]


@pytest.mark.parametrize(("kind", "words"), [(HardwareError, "bad-pins"), (KeyError, "crash")])
def test_a_fault_that_ends_every_game_at_once_is_said_once(toy, kind, words):
    def fail():
        raise kind("broken")

    toy.ending = fail
    assert [toy.start("--board", "pi") for _ in range(2)] == [(1, [words]), (1, [])]


def test_the_first_format_of_said_faults_is_read(toy):
    Path("boot").write_text("sample\n")
    state_folder().mkdir(parents=True)
    shutil.copy(Path(__file__).parents[1] / "samples/faults-1.json", state_folder() / "faults.json")
    assert faults.SaidFaults().faults == [
        faults.ServiceFault("Another program is using the board.", "'in use'", "Chickens")
    ]


@pytest.fixture
def pico(toy, monkeypatch):
    """Each search meets the next of `happenings`: a failure's message, or something to do first."""
    happenings = []

    def open_board(choice):
        while happenings and callable(happenings[0]):
            happenings.pop(0)()
        if happenings:
            raise HardwareError(happenings.pop(0))
        return closing(toy.board)

    monkeypatch.setattr("board.cli.service.open_board", open_board)
    return happenings


def test_the_pico_is_waited_for_and_then_played_on(toy, pico):
    def play():
        toy.said.append("played")

    toy.ending = play
    pico += [*["absent"] * 4, Path("tty").touch, "barred in passing", *["no firmware"] * 3]
    assert toy.start("--board", "bridge.toml") == (0, ["no-pico", "bad-pico", "played"])
    beats = 0
    while select.select([toy.systemd], [], [], 0)[0]:
        beats += toy.systemd.recv(99) == b"READY=1\nWATCHDOG=1"
    assert beats > 8


@pytest.mark.parametrize(
    "end", [lambda: signal.raise_signal(signal.SIGTERM), lambda: Path("bridge.toml").unlink()]
)
def test_a_signal_or_a_changed_profile_ends_the_wait(toy, pico, end):
    pico += ["absent", end, "absent", "never tried"]
    assert toy.start("--board", "bridge.toml")[0] == 0
    assert pico == ["never tried"]


def shut_down_holding(toy, seconds):
    def finger():
        toy.yard.press(True)
        yield int(seconds * SECOND)
        toy.yard.press(False)

    def hold():
        toy.yard.scheduler.run(finger())
        toy.board.read(toy.board.now() + SECOND // 10)
        return "shut-down"

    toy.ending = hold


def test_switching_off_waits_for_the_button_to_be_let_go(toy):
    shut_down_holding(toy, 30)
    assert toy.start("--board", "pi") == (0, [])
    assert toy.switched_off == [["systemctl", "poweroff"]]
    assert 30 * SECOND < toy.board.now() < 31 * SECOND


def test_a_refusal_to_switch_off_is_said(toy, monkeypatch):
    def refuse(words, check):
        raise FileNotFoundError

    monkeypatch.setattr("subprocess.run", refuse)
    shut_down_holding(toy, 0.2)
    assert toy.start("--board", "pi") == (0, ["still-on"])
