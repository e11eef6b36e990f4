"""Where journals are kept: pruning, and places that cannot be used."""

import errno
import os
from pathlib import Path

import pytest
from msgspec.structs import replace

from board.games.settings import Settings
from board.journal import store
from board.journal.resume import game_to_offer
from board.journal.store import JournalFile, JournalFolder
from board.journal.writer import Journal, claim_journal
from tests.rig import PROFILE, Room
from wiring.files.errors import BadInputError
from wiring.profile import Pictures

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def journals(tmp_path_factory):
    """The bytes of a won game, an unfinished one, and an idle one in which nobody moved."""
    idle = tmp_path_factory.mktemp("idle") / "j"
    Room(Settings(), JournalFile(idle)).act(iter(()))
    return {
        "won": (ROOT / "seeds/young-tidy.journal").read_bytes(),
        "unfinished": (ROOT / "tests/samples/journal-1-give.journal").read_bytes(),
        "idle": idle.read_bytes(),
        "empty": b"",
        "newer": b"CHICKENS\x03\x00" + bytes(99),
    }


def fill(folder, journals, kinds):
    for number, kind in enumerate(kinds, 1):
        (folder / f"{number:06}.journal").write_bytes(journals[kind])


def start_game(folder):
    """Returns the numbers of the journals that are there afterwards."""
    journal = Journal()
    JournalFolder(folder).start_game(journal)
    journal.close()
    return sorted(int(path.stem) for path in folder.glob("0*.journal"))


@pytest.mark.parametrize(
    ("kinds", "kept"),
    [
        ("won won won", [2, 3, 4]),
        ("won idle won", [1, 3, 4]),
        ("newer won empty", [1, 2, 4]),
        ("unfinished idle idle", [1, 3, 4]),
        ("unfinished won won", [1, 3, 4]),
        ("unfinished unfinished won won idle", [2, 4, 6]),
    ],
)
def test_pruning_by_count(tmp_path, monkeypatch, journals, kinds, kept):
    monkeypatch.setattr(store, "MAX_JOURNALS", 3)
    fill(tmp_path, journals, kinds.split())
    (tmp_path / "keep-me.journal").touch()
    assert start_game(tmp_path) == kept
    assert (tmp_path / "keep-me.journal").exists()


def test_pruning_by_bytes_counts_and_removes_every_part(tmp_path, monkeypatch, journals):
    monkeypatch.setattr(store, "MAX_FOLDER_BYTES", 2 * len(journals["won"]))
    fill(tmp_path, journals, ["unfinished", "won", "idle", "won"])
    (tmp_path / "000002.journal.part2").write_bytes(journals["won"])
    assert start_game(tmp_path) == [1, 4, 5]
    assert not (tmp_path / "000002.journal.part2").exists()


def test_pruning_does_not_take_a_game_with_an_empty_first_file_for_unplayed(
    tmp_path, monkeypatch, journals
):
    monkeypatch.setattr(store, "MAX_JOURNALS", 2)
    fill(tmp_path, journals, ["won", "empty"])
    (tmp_path / "000002.journal.part2").write_bytes(journals["won"])
    assert start_game(tmp_path) == [2, 3]


def test_pruning_spares_an_unfinished_game_that_is_over_the_limit(tmp_path, monkeypatch, journals):
    monkeypatch.setattr(store, "MAX_FOLDER_BYTES", 100)
    fill(tmp_path, journals, ["unfinished", "won"])
    assert start_game(tmp_path) == [1, 3]


@pytest.mark.skipif(os.name != "posix", reason="needs file locks")
def test_pruning_spares_a_game_that_another_program_has_just_started(
    tmp_path, monkeypatch, journals
):
    monkeypatch.setattr(store, "MAX_JOURNALS", 2)
    fill(tmp_path, journals, ["won", "idle"])
    with claim_journal(tmp_path / "000002.journal"):
        assert start_game(tmp_path) == [2, 3]


def test_a_folder_that_cannot_be_read_warns_once_and_is_left_alone(
    tmp_path, monkeypatch, journals, caplog
):
    def refuse(path):
        raise PermissionError(errno.EACCES, "Permission denied")

    fill(tmp_path, journals, ["unfinished"])
    folder = JournalFolder(tmp_path)
    monkeypatch.setattr(Path, "iterdir", refuse)
    room = Room(Settings(), folder)
    assert list(folder.unfinished_games()) == []
    room.act(room.hands.turn_to(0, 13))
    assert room.audience.outcomes
    assert caplog.messages == [
        f"cannot read {tmp_path}: Permission denied. Play goes on, unrecorded."
    ]
    assert (tmp_path / "000001.journal").read_bytes() == journals["unfinished"]


@pytest.mark.skipif(os.name != "posix", reason="needs FIFOs")
def test_strange_files_in_the_folder_hide_no_game(tmp_path, monkeypatch, journals):
    monkeypatch.setattr(store, "MAX_JOURNALS", 2)
    fill(tmp_path, journals, ["unfinished", "empty", "newer"])
    os.mkfifo(tmp_path / "000004.journal")
    (tmp_path / "000005.journal").mkdir()
    (tmp_path / "000006.journal").symlink_to("nowhere")
    assert [game.path.stem for game in JournalFolder(tmp_path).unfinished_games()] == ["000001"]
    assert start_game(tmp_path) == [1, 4, 5, 6, 7]


@pytest.mark.skipif(os.name != "posix", reason="needs FIFOs")
@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("fifo", "an ordinary file"),
        (".", "an ordinary file"),
        (os.devnull, "an ordinary file"),
        ("fifo/j", "Not a directory"),
        ("x" * 300, "too long"),
    ],
    ids=["fifo", "folder", "device", "under a file", "long name"],
)
def test_a_named_journal_must_be_an_ordinary_file(tmp_path, name, cause):
    os.mkfifo(tmp_path / "fifo")
    with pytest.raises(BadInputError, match=cause):
        JournalFile(tmp_path / name)


def test_a_game_is_offered_only_on_the_pictures_that_it_was_played_on(journals, tmp_path, caplog):
    fill(tmp_path, journals, ["unfinished"])
    folder = JournalFolder(tmp_path)
    layout = game_to_offer(folder, PROFILE).match.settings.layout
    assert game_to_offer(folder, replace(PROFILE, pictures=Pictures(layout)))
    assert not game_to_offer(folder, replace(PROFILE, pictures=Pictures(layout[1:] + layout[:1])))
    assert "other pictures" in caplog.text
