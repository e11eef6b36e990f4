"""Journals and exports, as each release wrote them. Never record these samples again."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from board.cli import main
from board.games.hens import kit, options
from board.games.settings import Settings
from board.journal.captures.formats import open_capture
from board.journal.captures.notes import decode_notes
from board.journal.convert import load_setup
from board.journal.reader import read_journal
from board.journal.records import HEADER, Batch
from board.journal.saved import last_game, saved_games
from board.journal.store import JournalFile
from tests.rig import Room

SAMPLES = Path(__file__).parents[1] / "samples"
SHOWN = {"start", "spin", "pick", "give", "fox", "turn", "undo", "option"}
SHOWN |= {"lift", "miss", "echo", "win", "lose"}

# For each sample: the events of its replay, and the moves that stand at its end.
GAMES = {
    "undo-resume-volume": (
        "start spin pick pick undo option start pick undo pick",
        "spin 2, pick 1, pick 4",
    ),
    "give": (
        "start spin pick pick spin pick pick spin fox give give",
        "spin 2, pick 1, pick 2, spin 3, pick 3, pick 4, spin 4, give red, give yellow",
    ),
    "correction-lost-link": ("start spin pick pick spin", "spin 2, pick 2, pick 3, spin 3"),
    "hens-undo-resume": ("start turn turn undo turn start turn", "spin 3, spin 10, spin 6"),
    # A hold of 3.6 s, two holds just after the options closed, a waking hold and a waking tap.
    "waking-and-late-presses": (
        "start spin" + " pick undo" * 4 + " pick pick pick spin pick pick pick spin fox give",
        "spin 2, pick 1, pick 2, pick 3, spin 3, pick 2, pick 1, pick 4, spin 4, give yellow",
    ),
    "hens-own-kit": ("start turn", "spin 6"),
    "pairs": ("start lift lift miss lift lift miss fox lose", "pick 9, pick 11, pick 4, pick 10"),
    "echo": ("start echo echo echo win", "time-up, pick 6, time-up, pick 6, pick 2"),
    "limits": ("start option option option spin pick", "spin 7, pick 4"),
    "pairing-by-button": ("start spin pick pick undo", "spin 2, pick 1"),
    "retired-rules-undo": (
        "start spin pick option pick undo pick start spin pick",
        "spin None, pick 4 (5,)",
    ),
    "farm-on-screen": ("start lift lift miss", "pick 3, pick 8"),
}
# In these, the button did something that the same press would not do today.
OTHER_BUTTON = {"waking-and-late-presses", "pairing-by-button"}

pytestmark = pytest.mark.usefixtures("echo")


def sample(name):
    (path,) = SAMPLES.glob(f"journal-?-{name}.journal")
    return path


def replay(path, *more, differs=False):
    words = ["replay", str(path), "--json", *map(str, more)]
    result = CliRunner().invoke(main, words, catch_exceptions=False)
    assert (result.exit_code, "the replay differs" in result.stderr) == (differs, differs)
    return [json.loads(line) for line in result.stdout.splitlines()]


def shown(events):
    return [event for event in events if event["event"] in SHOWN]


def in_words(moves):
    return ", ".join(" ".join(map(str, msgspec.to_builtins(move).values())) for move in moves)


def test_every_sample_is_listed():
    assert {*map(sample, GAMES)} == {*SAMPLES.glob("*.journal")}


@pytest.mark.parametrize("name", GAMES)
def test_a_sample_replays_to_its_recorded_events(name):
    events = replay(sample(name), differs=name in OTHER_BUTTON)
    assert " ".join(event["event"] for event in shown(events)) == GAMES[name][0]

    batches = [record for record in read_journal(sample(name)) if isinstance(record, Batch)]
    recorded = [e for batch in batches for each in batch.decided for e in each.plain_events()]
    recorded = [event for event in recorded if event["event"] != "confirm"]  # a pairing
    for event, stored in zip(events, recorded, strict=True):
        assert (event | stored | {"view": 0}) == (event | {"view": 0})


@pytest.mark.parametrize("name", GAMES)
def test_a_sample_resumes_as_the_same_game_and_still_replays(name, tmp_path):
    path, differs = shutil.copy(sample(name), tmp_path / "game.journal"), name in OTHER_BUTTON
    room = Room(Settings(), JournalFile(path))
    room.act(iter(()), "resume", last_game(path))
    assert in_words(room.session.table.stage.match.moves) == GAMES[name][1]
    assert in_words(last_game(path).match.moves) == GAMES[name][1]
    assert len([*saved_games(path)]) == len([*saved_games(sample(name))])
    assert path.read_bytes().startswith(HEADER)
    before, after = replay(sample(name), differs=differs), replay(path, differs=differs)
    assert after[: len(before)] == before
    assert after[len(before)]["resumed"]


@pytest.mark.parametrize("name", GAMES)
def test_a_samples_export_replays_as_todays_sensing_judges_it(name, tmp_path):
    differs = name in OTHER_BUTTON
    recorded = replay(sample(name), "--vcd", tmp_path / "game.vcd", differs=differs)
    exported = replay(tmp_path / "game.vcd")
    assert shown(exported)[:2] == shown(recorded)[:2]
    assert (shown(exported) != shown(recorded)) == differs


def test_version_2_of_the_export_keeps_a_retired_spot_and_the_new_rules():
    def story(events):
        """A journal keeps a remedy in the words of its day, and an export's is worked out anew."""
        return [event | {"remedy": ""} for event in events if event["event"] in SHOWN | {"fault"}]

    export = SAMPLES / "export-2.vcd.gz"
    assert story(replay(export)) == story(replay(sample("retired-rules-undo")))
    with open_capture(export, {}) as capture:
        _, _, change, _, rematch = decode_notes(capture.comments, export)
    assert (change.rules.preferences.volume, rematch.retired) == (40, ((5, "dead"),))


def test_where_a_game_was_played_and_whether_it_was_explained_are_kept():
    setup = load_setup(next(read_journal(sample("farm-on-screen"))).setup)
    assert (setup.on_screen, setup.teaches, setup.rules.offers_checkups) == (True, False, True)
    assert setup.profile.design == "farm"


def test_the_volume_that_was_set_is_replayed():
    (change,) = (e for e in replay(sample("undo-resume-volume")) if e["event"] == "option")
    assert (change["option"], change["value"]) == ("volume", 45)


def test_the_lost_link_is_replayed():
    assert "link" in [event.get("want") for event in replay(sample("correction-lost-link"))]


@pytest.mark.parametrize(
    ("name", "purses", "ned"),
    [("hens-undo-resume", [28, 35, 28], 29), ("hens-own-kit", [18, 20], 12)],
)
def test_hens_is_replayed_with_the_kit_that_it_was_played_with(name, purses, ned):
    *_, last = (event for event in replay(sample(name)) if event["event"] == "turn")
    assert (last["purses"], last["ned"]) == (purses, ned)


def test_a_journal_with_no_kit_keeps_the_first_releases_when_ours_changes(monkeypatch, tmp_path):
    first = kit.load_kit(SAMPLES / "kit-1.toml")
    later = replace(first, purse=99, dial=first.dial[::-1])
    monkeypatch.setitem(vars(options.KIT), "default", later)
    *_, last = (event for event in replay(sample("hens-undo-resume")) if event["event"] == "turn")
    assert last["purses"] == [28, 35, 28]
    assert last_game(sample("hens-undo-resume")).match.settings[options.KIT] == first

    Room(Settings(game="hens"), JournalFile(tmp_path / "later")).act(iter(()))
    monkeypatch.undo()
    assert last_game(tmp_path / "later").match.settings[options.KIT] == later
