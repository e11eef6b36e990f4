"""What `play` starts from. The session itself is tested on the virtual clock, in tests/loop."""

from contextlib import closing, nullcontext

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from board.cli import main
from board.games.settings import Settings
from board.household.household import Household
from board.household.places import saved_profile, state_folder
from board.journal.store import JournalFolder
from board.journal.writer import Journal
from board.loop.session import Session
from tests.rig import LAYOUT, PROFILE, Room
from wiring.files.locks import claim
from wiring.profile import Pictures, save_profile
from wiring.profile.limits import Limits


@pytest.fixture
def play(monkeypatch):
    """Runs `play` on mock pins up to its loop, and gives what the loop was asked to start with."""
    starts = []
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
    monkeypatch.setattr("gpiozero.Device.pin_factory", None)

    def run(*words):
        monkeypatch.setattr(Session, "run", lambda self, *start: starts.append(start))
        result = CliRunner().invoke(main, ["play", *map(str, words)], catch_exceptions=False)
        return result, starts.pop() if starts else None

    return run


def leave_unfinished(stops, **settings):
    room = Room(Settings(**settings), JournalFolder(state_folder() / "journals"))
    room.act(room.hands.turn_to(0, stops))


@pytest.mark.parametrize(("words", "first"), [(["--resume"], "resume"), ([], "menu")])
def test_a_game_that_was_only_started_hides_none_that_was_played(play, words, first):
    leave_unfinished(13, players=3)
    leave_unfinished(0, players=4)
    _, (asked, saved) = play("--board", "pi", *words)
    assert (asked, saved.match.settings.players) == (first, 3)


def test_only_a_simulated_board_says_that_it_is(play, monkeypatch):
    monkeypatch.setattr("board.cli.page.serve_game", lambda *_: nullcontext())
    assert "This board is simulated" in play()[0].stderr
    assert "simulated" not in play("--board", "pi")[0].stderr


def test_a_game_is_not_resumed_on_other_printed_pictures(play, tmp_path):
    leave_unfinished(13)
    save_profile(replace(PROFILE, pictures=Pictures(LAYOUT)), tmp_path / "printed.toml")
    result, _ = play("--board", tmp_path / "printed.toml", "--resume")
    assert (result.exit_code, "other pictures" in result.stderr) == (2, True)


def test_resuming_names_the_options_that_it_ignores(play):
    leave_unfinished(13, players=3)
    result, (asked, saved) = play("--board", "pi", "--resume", "--game", "hens", "--players", 99)
    assert (asked, saved.match.settings.players) == ("resume", 3)
    assert "ignored: --game, --players" in result.stderr


@pytest.mark.parametrize("words", [[], ["--board", "barred/mine"], ["--board", "barred/a.toml"]])
def test_a_profile_that_cannot_be_reached_is_bad_input(play, words, tmp_path, monkeypatch):
    """A loop of links stands in for permissions, which do not stop root."""
    monkeypatch.chdir(tmp_path)
    saved_profile().parent.parent.mkdir()
    for folder in saved_profile().parent, tmp_path / "barred":
        folder.symlink_to(folder)
    result, start = play(*words)
    assert (result.exit_code, start, len(result.stderr.splitlines())) == (2, None, 1)
    assert "symbolic links" in result.stderr


def test_a_second_instance_is_refused(play):
    with claim(state_folder() / "pi.lock", AssertionError()):
        result, start = play("--board", "pi")
    assert (result.exit_code, start) == (1, None)
    assert "is using this board" in result.stderr


def test_the_simulator_keeps_to_the_limits_that_a_parent_chose(play, monkeypatch):
    seen = []
    save_profile(profile := replace(PROFILE, limits=Limits(play_minutes=60)), saved_profile())
    with closing(Household(profile, state_folder())) as household:
        household.choose("play_minutes", 15)
    monkeypatch.setattr(
        "board.cli.page.serve_game", lambda session, *_: nullcontext(seen.append(session))
    )
    play("--board", "sim")
    assert seen[0].household.rules.preferences.play_minutes == 15


def test_a_rematch_does_not_go_into_the_numbered_journal_that_was_resumed(play, monkeypatch):
    leave_unfinished(13)
    folder, journal = state_folder() / "journals", Journal()
    monkeypatch.setattr("board.cli.play._play", lambda *given: given[3].start_game(journal))
    play("--board", "pi", "--resume", "--journal", folder / "000001.journal")
    journal.close()
    assert journal.path == folder / "000002.journal"
