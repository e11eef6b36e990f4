"""A paired phone starts a checkup while the service plays, and afterwards reads the verdict."""

import json
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from board.cli.checkup import run_checkup
from board.household.places import saved_profile
from board.loop.session import Session
from board.selftest import first_boot
from hal.sim.shuffle import shuffled
from tests.cli.test_checkups import STARTER, Kitchen
from tests.web.phone_rig import NetworkedFarm, SpeechLog
from tests.web.rig import HastyBoard, until
from tests.web.test_pairing import Phone
from wiring.profile import load_profile

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="systemd is Linux's")


class Toy(Kitchen):
    """The real `play`, session and server. A checkup gets a builder, and a game a hasty board."""

    def __init__(self):
        super().__init__()
        self.sessions, self.in_checkup = [], False
        self.builder = SimpleNamespace(say=lambda clips: None)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.farm = NetworkedFarm(address=f"http://127.0.0.1:{self.port}/", speech=SpeechLog())

    def open_board(self, choice, *_):
        if self.in_checkup:
            return super().open_board(choice)
        self.farm.board = HastyBoard(choice.profile)
        return self.farm.board

    def await_page(self, phone, sessions):
        def answers():
            if len(self.sessions) < sessions:
                return False
            self.farm.board.call_soon(lambda: None)  # its clock runs only when it is prodded
            try:
                return phone.fetch("")
            except OSError:
                return False

        until(answers)

    def check_from_a_phone(self, checkup):
        """Returns the verdict that the phone reads."""

        def parent():
            phone = Phone(self.farm)
            try:
                self.await_page(phone, 1)
                phone.pair("Mum")
                assert phone.fetch(f"checkup/{checkup}", {})[0] == 200
                self.await_page(phone, 2)
                return json.loads(phone.fetch("checkup")[1])["verdict"]
            finally:
                self.sessions[-1].stop()

        with ThreadPoolExecutor() as pool:
            verdict = pool.submit(parent)
            self.switch_on("--game", "young", "--host", "127.0.0.1", "--port", str(self.port))
        return verdict.result()


@pytest.fixture
def toy(monkeypatch):
    toy, run = Toy(), Session.run

    def play(session, where, saved):
        session.watchers.append(toy.farm.speech)
        toy.sessions.append(session)
        toy.tables.append(where)
        try:
            return run(session, where, saved)
        finally:
            toy.in_checkup = True

    def check(*arguments):
        following = run_checkup(*arguments)
        toy.in_checkup = bool(following)
        return following

    monkeypatch.setattr(Session, "run", play)
    monkeypatch.setattr("board.loop.backends.MixerSpeaker", lambda *_: toy)
    monkeypatch.setattr("board.cli.checkup.Console", lambda typing: toy)
    monkeypatch.setattr("board.cli.checkup.run_checkup", check)
    monkeypatch.setattr("board.loop.backends._make_board", toy.open_board)
    monkeypatch.setenv("NOTIFY_SOCKET", "nowhere")
    first_boot.prepare("starter", new=False)
    return toy


def test_a_phone_starts_the_self_test_and_then_reads_its_verdict(toy):
    toy.faults = ["reed-open:4"]
    verdict = toy.check_from_a_phone("selftest")
    [fault] = verdict["faults"]
    assert verdict["summary"] == "Something needs mending."
    assert fault["words"].startswith("It is the switch at spot 4.")
    assert STARTER.locate("reed4") in fault["details"][0]
    assert toy.tables == ["game", "menu"]


def test_a_phone_starts_calibration_and_play_goes_on_with_what_was_learnt(toy):
    toy.built = shuffled(STARTER, 4)
    toy.check_from_a_phone("calibrate")
    assert load_profile(saved_profile()).pins.reeds == toy.built.pins.reeds != STARTER.pins.reeds
    assert toy.sessions[-1].profile.pins.reeds == toy.built.pins.reeds
