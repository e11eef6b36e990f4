"""The journal's writer on its own: what reaches the file, and when it reaches the disk."""

import errno
import gc
import os
import stat
import threading
from pathlib import Path
from queue import SimpleQueue

import pytest

from board.games.moves import Pick, Spin
from board.games.settings import Settings
from board.journal import records, writer
from board.journal.reader import read_journal, read_part
from board.journal.records import HEADER, Batch, Begin, framed
from board.journal.writer import BATCH_AGE, BATCH_EDGES, Journal
from board.sensing.gestures import NEVER
from board.table.events import Doze, Moment
from board.table.house_rules import HouseRules
from board.table.inputs import Command, Setup
from hal.board import Levels
from tests.rig import PROFILE
from wiring.files.errors import BadInputError

START, PATIENCE = 1000, 30  # only a failing test waits that many seconds
SETUP = Setup(PROFILE, Settings(seed=7), HouseRules(), Levels(START, PROFILE.polarity.idle))
UNRECORDED = "cannot write {}: No space left on device. Play goes on, unrecorded."

posix = pytest.mark.skipif(os.name != "posix", reason="Windows cannot sync a folder")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "j"


@pytest.fixture
def start(path):
    """`start()` opens a journal and begins a game in it."""
    journals = []

    def start(moves=(), on_synced=None):
        journals.append(journal := Journal(on_synced))
        journal.open(path)
        journal.begin(SETUP, moves)
        return journal

    yield start
    finish(*journals)


@pytest.fixture
def syncs(monkeypatch):
    """For each sync, the size of its file, or else the inode of its folder in a list."""

    def fsync(descriptor):
        status = os.fstat(descriptor)
        seen.append([status.st_ino] if stat.S_ISDIR(status.st_mode) else status.st_size)

    finish()
    seen = []
    monkeypatch.setattr(os, "fsync", fsync)
    return seen


def finish(*journals):
    for journal in journals:
        journal.close()
    for thread in threading.enumerate():
        if thread.name == "journal":
            thread.join(PATIENCE)
            assert not thread.is_alive()


def play(journal, moves, move, time=START):
    moves.append(move)
    journal.flush(time, [Moment(time, [move], [], None)])


def batches(path):
    return [record for record in read_journal(path) if not isinstance(record, Begin)]


def disk_full(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


@posix
def test_each_record_is_synced_before_the_loop_is_told_and_the_folder_once(start, path, syncs):
    told = SimpleQueue()
    journal = start(on_synced=lambda: told.put(list(syncs)))
    first = [path.stat().st_size, [path.parent.stat().st_ino]]
    assert (told.get(timeout=PATIENCE), journal.synced) == (first, True)
    play(journal, [], Spin())
    assert (told.get(timeout=PATIENCE), journal.synced) == ([*first, path.stat().st_size], True)
    finish(journal)
    assert told.empty()  # the board that it would wake may be closed by now


@posix
def test_on_a_virtual_clock_the_journal_is_synced_only_as_it_closes(start, path, syncs):
    journal = start()
    play(journal, [], Spin())
    assert (journal.synced, syncs) == (True, [])
    finish(journal)
    assert syncs == [path.stat().st_size, [path.parent.stat().st_ino]]


def test_records_written_during_a_slow_sync_wait_for_one_more(start, monkeypatch):
    began, may_end, told = SimpleQueue(), SimpleQueue(), SimpleQueue()

    def slow(descriptor):
        if stat.S_ISREG(os.fstat(descriptor).st_mode):
            began.put(None)
            may_end.get(timeout=PATIENCE)

    finish()
    monkeypatch.setattr(os, "fsync", slow)
    journal = start(on_synced=lambda: told.put(None))
    began.get(timeout=PATIENCE)
    assert not journal.synced
    for spot in 1, 2, 3:
        play(journal, [], Pick(spot))
    for synced in False, True:
        may_end.put(None)
        told.get(timeout=PATIENCE)
        assert journal.synced is synced
    may_end.put(None)
    finish(journal)


def test_a_journal_has_one_writer_and_one_thread(start, path):
    finish()
    start()
    with pytest.raises(BadInputError, match="j: another chickens is playing this game"):
        start()
    assert [thread.name for thread in threading.enumerate()].count("journal") == 1


def test_a_failed_sync_is_warned_of_once(start, path, monkeypatch, caplog):
    finish()
    monkeypatch.setattr(os, "fsync", disk_full)
    journal = start()
    assert journal.failed is False
    journal.open(path)
    finish(journal)
    assert (journal.failed, caplog.messages) == (True, [UNRECORDED.format(path)])


@pytest.mark.parametrize("call", ["open", "write"])
def test_a_failed_write_gives_the_file_up(start, path, monkeypatch, caplog, call):
    with monkeypatch.context() as patch:
        patch.setattr(os, call, disk_full)
        journal = start()
    play(journal, [], Spin())
    assert (journal.recording, journal.failed, path.read_bytes()) == (False, True, b"")
    assert caplog.messages == [UNRECORDED.format(path)]
    assert start().recording  # its claim has gone too


def test_a_file_that_cannot_be_read_is_not_added_to(start, path, monkeypatch, caplog):
    def unreadable(part):
        raise BadInputError("it is spoilt")

    path.write_bytes(HEADER)
    monkeypatch.setattr(writer, "length_without_tear", unreadable)
    assert (start().recording, path.read_bytes()) == (False, HEADER)
    assert "it is spoilt" in caplog.text


def test_a_write_that_the_disk_takes_in_pieces_is_whole(start, path, monkeypatch):
    write = os.write
    monkeypatch.setattr(os, "write", lambda descriptor, data: write(descriptor, data[:100]))
    start()
    (begin,) = read_journal(path)
    assert path.read_bytes() == HEADER + framed(begin)


def test_a_journal_with_no_file_keeps_nothing_and_delays_nothing():
    journal = Journal()
    assert (journal.path, journal.recording, journal.deadline) == (None, False, NEVER)
    journal.begin(SETUP, ())
    journal.edge(START, 1, 1)
    journal.end(START)
    assert (journal.synced, journal.deadline) == (True, NEVER)


def test_edges_are_written_by_their_age_or_their_number(start, path):
    journal = start()
    journal.flush(START + 1, [Moment(START, [], [], None)])
    assert (journal.deadline, batches(path)) == (NEVER, [])
    edges = [(START + 5 + 3 * n, n % 17, n % 2) for n in range(BATCH_EDGES)]
    for edge in edges[:-1]:
        journal.edge(*edge)
    assert (journal.full, journal.deadline) == (False, START + 5 + BATCH_AGE)
    journal.edge(*edges[-1])
    assert (journal.full, journal.deadline) == (True, edges[-1][0])
    journal.flush(50_000)
    journal.edge(50_007, 3, 0)
    journal.end(60_000)
    first, second = batches(path)
    assert (first.until, list(first.unpack_edges(START))) == (50_000, edges)
    assert (second.until, list(second.unpack_edges(50_000))) == (60_000, [(50_007, 3, 0)])


def test_an_event_or_an_input_alone_is_written(start, path):
    journal = start()
    journal.flush(2000, [Moment(2000, [], [Doze()], None)])
    journal.flush(3000, last=Command(3000, "refused"))
    event, command = batches(path)
    assert (event.decided[0].plain_events(), event.checkpoint) == ([{"event": "doze"}], None)
    assert command == Batch(3000, command=records.Command(3000, "refused"))


def test_checkpoints_come_with_a_games_first_move_then_seldom_and_at_its_end(start, path):
    journal = start(moves := [])
    for _ in range(300):
        play(journal, moves, Spin())
    due = 0
    for number, batch in enumerate(batches(path), 1):
        assert bool(batch.checkpoint) == (due <= 0)
        if batch.checkpoint:
            assert batch.checkpoint.moves == (records.Spin(),) * number
            due = writer.CHECKPOINT_SPACING * len(records.encode(batch.checkpoint))
        due -= len(framed(batch))
    journal.end(START)
    last = batches(path)[-1]
    assert (last.until, len(last.checkpoint.moves), last.checkpoint.settings.seed) == (
        START,
        300,
        7,
    )

    journal.begin(SETUP, moves := [])
    play(journal, moves, Pick(3))
    assert batches(path)[-1].checkpoint.moves == (records.Pick(3),)


def test_a_full_file_rolls_over_and_the_first_and_newest_are_kept(start, path, monkeypatch):
    journal = start(moves := [])
    monkeypatch.setattr(writer, "MAX_PART_BYTES", 1)
    for spot in range(1, 6):
        play(journal, moves, Pick(spot), START + spot)
    names = sorted(each.name for each in path.parent.glob("j*") if each.suffix != ".lock")
    assert names == ["j", "j.part4", "j.part5", "j.part6"]
    (first,) = read_part(path.with_suffix(".part6"))
    assert (first.until, len(first.checkpoint.moves)) == (START + 5, 5)

    journal.close()
    start()
    assert isinstance([*read_part(path.with_suffix(".part6"))][-1], Begin)


def test_a_file_rolls_over_as_it_reaches_the_limit(start, path, monkeypatch):
    journal, step = start(), len(framed(Batch(START, command=records.Command(START, "undo"))))
    monkeypatch.setattr(writer, "MAX_PART_BYTES", path.stat().st_size + 2 * step)
    for rolled in False, True:
        journal.flush(START, last=Command(START, "undo"))
        assert path.with_suffix(".part2").exists() is rolled


def test_an_old_part_that_cannot_be_removed_stops_nothing(start, path, monkeypatch, caplog):
    def refuse(part):
        raise PermissionError(errno.EACCES, "Permission denied", str(part))

    journal = start(moves := [])
    monkeypatch.setattr(writer, "MAX_PART_BYTES", 1)
    monkeypatch.setattr(Path, "unlink", refuse)
    for spot in range(1, 5):
        play(journal, moves, Pick(spot))
    assert journal.recording
    assert caplog.messages == [f"cannot remove {path}.part2: Permission denied"]


@pytest.mark.parametrize(("version", "becomes"), [(0, 0), (1, 2), (2, 2)])
def test_adding_to_a_file_cuts_its_torn_tail_and_raises_an_older_version(
    start, path, version, becomes
):
    start().close()
    record = path.read_bytes().removeprefix(HEADER)
    path.write_bytes(records.MAGIC + bytes([version, 0]) + record + record[:20])
    start()
    assert path.read_bytes() == records.MAGIC + bytes([becomes, 0]) + record * 2


@posix
def test_closing_leaves_no_descriptor_open(start):
    finish(start())
    gc.collect()  # an earlier test's garbage must not be closed between the two counts
    before = len(list(Path("/dev/fd").iterdir()))
    finish(start())
    assert len(list(Path("/dev/fd").iterdir())) == before


@posix
def test_a_new_part_is_an_ordinary_file_that_only_its_owner_may_write(start, path, monkeypatch):
    monkeypatch.setattr(writer, "MAX_PART_BYTES", 1)
    play(start(), [], Spin())
    assert path.with_suffix(".part2").stat().st_mode & 0o733 == 0o600
