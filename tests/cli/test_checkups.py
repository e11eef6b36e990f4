"""The first boot and later checkups under the service, with a builder who has no keyboard."""

import shutil
import sys
from contextlib import closing
from pathlib import Path
from queue import SimpleQueue
from types import SimpleNamespace

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from board.cli import main
from board.household.household import Household
from board.household.places import saved_profile, state_folder
from board.loop.session import Session
from board.selftest import first_boot
from board.selftest import phrases as say
from board.selftest.builder import SimulatedBuilder
from board.selftest.verdict import last_verdict
from hal.board import MS, Silence
from hal.sim.board import SimBoard
from hal.sim.faults import parse_fault
from hal.sim.knob import farmyard_for
from hal.sim.shuffle import shuffled
from tests.rig import Bench
from wiring.profile import load_profile, reference_profile, save_profile

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="systemd is Linux's")

STARTER = reference_profile("starter")


class Kitchen(Silence):
    """A newly installed starter board. This is its speaker, and its builder answers by button."""

    def __init__(self):
        self.keys = SimpleQueue()
        self.built, self.faults, self.present = STARTER, [], True
        self.wants_volume, self.endings, self.answers_only = 25, [], ()
        self.heard, self.volumes, self.tables = [], [], []

    def open_board(self, choice, *_):
        self.yard = farmyard_for(self.built, 1, [*map(parse_fault, self.faults)])
        board = SimBoard(choice.profile, self.yard, real_time=False)
        self.builder = builder = SimulatedBuilder(board, 1)

        def press_instead(key):
            self.yard.scheduler.run(builder._tap(1200 * MS * (key == "no")))

        builder.keys = SimpleNamespace(put=press_instead)
        builder._tasks += [
            (
                say.LOUD_ENOUGH,
                lambda: builder._answer(lambda: self.volumes[-1] >= self.wants_volume),
            ),
            (say.HEAR_AGAIN, lambda: builder._answer(lambda: self.times_heard(say.FAILED) == 2)),
        ]
        return board

    def write(self, lines, spoken):
        self.heard += zip(lines, (each.text for each in spoken), strict=True)
        if self.present and (not self.answers_only or lines[0] in self.answers_only):
            self.builder.write(lines, spoken)

    def say(self, clips):
        self.builder.say(clips)

    def set_volume(self, percent):
        self.volumes.append(percent)

    def times_heard(self, line):
        return sum(each == line for each, _ in self.heard)

    def switch_on(self, *options):
        self.heard = []
        assert CliRunner().invoke(main, ["play", *options], catch_exceptions=False).exit_code == 0
        return " ".join(text for _, text in self.heard)


@pytest.fixture
def kitchen(monkeypatch):
    kitchen = Kitchen()

    def play(session, where, saved):
        kitchen.tables.append((where, session.profile, session.household.rules))
        return kitchen.endings.pop(0) if kitchen.endings else "stopped"

    monkeypatch.setattr(Session, "run", play)
    monkeypatch.setattr("board.loop.backends.MixerSpeaker", lambda *_: kitchen)
    monkeypatch.setattr("board.cli.checkup.Console", lambda typing: kitchen)
    monkeypatch.setattr("board.loop.backends._make_board", kitchen.open_board)
    monkeypatch.setenv("NOTIFY_SOCKET", "nowhere")
    monkeypatch.setattr(first_boot, "PAGE_HOST", "off")
    first_boot.prepare("starter", new=True)
    return kitchen


def test_the_first_boot_learns_the_wiring_tests_it_and_plays_and_the_second_only_plays(kitchen):
    kitchen.built, kitchen.wants_volume = shuffled(STARTER, 4), 70
    said = kitchen.switch_on()
    assert said.index("learnt your board") < said.index("Everything works.")
    assert kitchen.volumes[1:4] == [25, 45, 70]
    assert kitchen.switch_on() == ""
    for where, profile, rules in kitchen.tables:
        assert (where, rules.preferences.volume) == ("menu", 70)
        assert profile.pins.reeds == kitchen.built.pins.reeds != STARTER.pins.reeds


def test_with_nobody_there_it_plays_quietly_and_asks_again_at_the_next_boot(kitchen):
    kitchen.present = False
    assert "It is the button. Nobody pressed it." in kitchen.switch_on()
    assert kitchen.tables[0][2].preferences.volume == 25
    assert first_boot.is_due()


def test_a_volume_that_was_chosen_meanwhile_outlasts_the_next_first_boot(kitchen):
    kitchen.present = False
    kitchen.switch_on()
    with closing(Household(STARTER, state_folder())) as household:
        household.choose("volume", 70)
    kitchen.switch_on()
    assert kitchen.tables[1][2].preferences.volume == 70


def test_a_child_who_only_presses_the_button_does_not_end_the_first_boot(kitchen):
    kitchen.answers_only = (say.PRESS, say.PRESS_AGAIN)
    kitchen.switch_on()
    assert first_boot.is_due()


def test_a_missing_speaker_is_named_when_nobody_can_have_heard_what_to_do(kitchen, monkeypatch):
    monkeypatch.setattr("board.selftest.host.has_header", lambda: True)
    monkeypatch.setattr("board.selftest.host.find_card", lambda *_, **__: None)
    kitchen.present = False
    kitchen.switch_on()
    assert "silent" in [fault.cure.args["cure"] for fault in last_verdict().faults]


def test_learning_the_wiring_replaces_the_verdict_that_asked_for_it(kitchen):
    first_boot.finish()
    kitchen.built = replace(STARTER, pins=replace(STARTER.pins, reeds=STARTER.pins.reeds[::-1]))
    kitchen.endings = ["selftest"]
    kitchen.switch_on()
    remedies = " ".join(last_verdict().faults[0].remedies)
    assert ("Learn the wiring" in remedies, "chickens" in remedies) == (True, False)
    kitchen.endings = ["calibrate"]
    kitchen.switch_on()
    assert last_verdict().summary == say.PASSED


def test_a_dead_switch_is_named_in_the_boards_language_and_the_board_still_plays(kitchen):
    household = Household(STARTER, state_folder())
    household.choose("language", "es")
    household.close()
    kitchen.faults = ["reed-open:4"]
    before = saved_profile().read_bytes()
    kitchen.switch_on()
    fault = last_verdict().faults[0]
    assert (fault.part.args, fault.cure.args) == ({"part": "reed", "spot": 4}, {"cure": "dead"})
    named = [text for line, text in kitchen.heard if line == fault.part]
    assert [text.split()[0] for text in named] == ["Es", "Es"]  # the builder asked for it again
    assert (saved_profile().read_bytes(), first_boot.is_due()) == (before, False)
    assert len(kitchen.tables) == 1


def test_after_a_checkup_play_comes_back_at_the_menu(kitchen):
    first_boot.finish()
    kitchen.endings = ["selftest"]
    assert kitchen.switch_on("--game", "young").endswith("Everything works.")
    assert [where for where, *_ in kitchen.tables] == ["game", "menu"]


def test_at_a_terminal_there_is_no_first_boot(kitchen, monkeypatch):
    monkeypatch.delenv("NOTIFY_SOCKET")
    assert (kitchen.switch_on(), first_boot.is_due()) == ("", True)


def test_a_child_who_holds_the_button_on_a_checkup_is_asked_a_sum():
    bench = Bench()
    bench.household.offer_checkups()
    bench.wait(1000).press(5000)
    while bench.prompt.subject != "selftest":
        assert bench.press().prompt.want == "option"
    assert (bench.press(2000).prompt.want, bench.of("leave")) == ("sum", [])


def test_installing_again_changes_nothing_that_was_saved():
    save_profile(replace(STARTER, sound=replace(STARTER.sound, volume=9)), saved_profile())
    before = saved_profile().read_bytes()
    first_boot.prepare("starter", new=True)
    assert (saved_profile().read_bytes(), first_boot.is_due()) == (before, False)


def test_another_board_keeps_the_familys_settings_and_is_learnt_afresh():
    save_profile(replace(STARTER, sound=replace(STARTER.sound, max_volume=9)), saved_profile())
    first_boot.prepare("farm", new=True)
    saved = load_profile(saved_profile())
    assert (saved.design, saved.sound.max_volume, saved.page.host) == ("farm", 9, "off")
    assert first_boot.is_due()


def test_a_board_that_was_already_playing_gets_no_first_boot_and_no_page():
    first_boot.prepare("starter", new=False)
    assert (load_profile(saved_profile()), first_boot.is_due()) == (STARTER, False)


def test_the_first_format_of_the_verdict_is_read():
    state_folder().mkdir(parents=True)
    shutil.copy(
        Path(__file__).parents[1] / "samples/verdict-1.json", state_folder() / "verdict.json"
    )
    [fault] = last_verdict().faults
    assert (fault.part.args["part"], fault.remedies) == ("knob", ["Check the wire."])
