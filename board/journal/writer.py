"""Writing a journal. The loop writes each record; another thread syncs it to the SD card."""

import logging
import os
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, ExitStack
from pathlib import Path

from board.games.moves import Move
from board.journal import records
from board.journal.convert import store_input, store_moment, store_move, store_setup
from board.journal.parts import MAX_PART_BYTES, MAX_PARTS, part_path, parts_of
from board.journal.reader import length_without_tear
from board.journal.records import HEADER, LINE_BITS, Batch, Begin, Checkpoint, Record, framed
from board.journal.syncer import Syncer
from board.journal.upgrade import OLDER_HEADERS
from board.sensing.gestures import NEVER
from board.table.events import Moment
from board.table.inputs import Input, Setup
from hal.board import MS
from wiring.files.errors import BadInputError
from wiring.files.locks import claim

log = logging.getLogger(__name__)

BATCH_EDGES = 4096
BATCH_AGE = 500 * MS
# After a checkpoint, this many times its size is written before the next, to keep their share low.
CHECKPOINT_SPACING = 16


def claim_journal(path: Path) -> AbstractContextManager[None]:
    return claim(path, BadInputError(f"{path}: another chickens is playing this game"))


class Journal:
    """With no file open it discards its records, so play never depends on the disk."""

    def __init__(self, on_synced: Callable[[], None] | None = None) -> None:
        """With no `on_synced`, as on a virtual clock, the file is synced only when it closes."""
        self.path: Path | None = None
        self._on_synced = on_synced
        self._syncer: Syncer | None = None
        self._descriptor: int | None = None
        self._claim = ExitStack()
        self._part, self._size = 1, 0
        self.failed = False  # some of a game could not be recorded
        self._edges: list[int] = []
        self._time = self._first_edge = 0
        self._settings: records.Settings | None = None
        self._moves: Sequence[Move] = ()
        self._bytes_to_checkpoint = 0

    def open(self, path: Path) -> None:
        """Append to this journal from now on. Only a tail that a power cut tore is removed."""
        self.close()
        self.path = path
        self._claim.enter_context(claim_journal(path))
        self._open_part(path, max(parts_of(path)))

    @property
    def recording(self) -> bool:
        return self._descriptor is not None

    @property
    def synced(self) -> bool:
        return self._syncer is None or self._syncer.idle

    def begin(self, setup: Setup, moves: Sequence[Move]) -> None:
        """`moves` is the match's own list of those that stand, from which checkpoints are made."""
        self._time, self._edges = setup.start.time, []
        if self._descriptor is not None:
            stored = store_setup(setup)
            self._settings, self._moves = stored.settings, moves
            self._bytes_to_checkpoint = 0
            self._write(Begin(stored))

    def edge(self, time: int, line: int, level: int) -> None:
        if not self._edges:
            self._first_edge = time
        self._edges.append((time - self._time) << LINE_BITS | line << 1 | level)
        self._time = time

    @property
    def full(self) -> bool:
        return len(self._edges) >= BATCH_EDGES

    @property
    def deadline(self) -> int:
        """When the waiting edges must be written, even if they have led to no event."""
        if self.full:
            return self._time
        return self._first_edge + BATCH_AGE if self._edges else NEVER

    def flush(self, now: int, moments: Sequence[Moment] = (), last: Input | None = None) -> None:
        """One record holds causes and effects together, so a cut cannot part them."""
        decided = [store_moment(moment) for moment in moments if moment.events or moment.moves]
        if not (self._edges or decided or last):
            return
        batch = Batch(now, self._edges, decided=decided)
        self._time, self._edges = now, []
        if self._descriptor is None:
            return
        store_input(batch, last)
        if self._bytes_to_checkpoint <= 0 and any(each.moves for each in decided):
            batch.checkpoint = self._checkpoint()
        self._write(batch)
        if self.path and self._descriptor is not None and self._size >= MAX_PART_BYTES:
            self._roll_over(self.path)

    def end(self, now: int) -> None:
        """The game is being left, finished or not."""
        self.flush(now)
        if self._moves:
            self._write(Batch(self._time, checkpoint=self._checkpoint()))

    def close(self) -> None:
        self._close_part()
        self._claim.close()

    def _checkpoint(self) -> Checkpoint:
        assert self._settings
        checkpoint = Checkpoint(self._settings, tuple(map(store_move, self._moves)))
        self._bytes_to_checkpoint = CHECKPOINT_SPACING * len(records.encode(checkpoint))
        return checkpoint

    def _roll_over(self, path: Path) -> None:
        """Each part starts with a checkpoint, so dropping an old one loses signals but no move."""
        self._close_part()
        self._open_part(path, self._part + 1)
        self._write(Batch(self._time, checkpoint=self._checkpoint()))
        try:
            for old in list(parts_of(path).values())[1 : 1 - MAX_PARTS]:
                old.unlink()
        except OSError as error:
            log.warning("cannot remove %s: %s", error.filename, error.strerror)

    def _open_part(self, path: Path, number: int) -> None:
        part = part_path(path, number)
        try:
            flags = os.O_WRONLY | os.O_CREAT | os.O_APPEND | getattr(os, "O_BINARY", 0)
            self._descriptor = os.open(part, flags, 0o644)
            self._part, self._size = number, os.fstat(self._descriptor).st_size
            if self._size:
                self._size = length_without_tear(part)
                os.ftruncate(self._descriptor, self._size)
                _raise_version(part)
        except OSError as error:
            self._give_up(error.strerror)
        except BadInputError as error:
            self._give_up(str(error))
        else:
            descriptor = os.dup(self._descriptor)
            self._syncer = Syncer(descriptor, path.parent, self._on_synced, self._warn)

    def _close_part(self) -> None:
        if self._syncer:
            self._syncer.finish()
        if self._descriptor is not None:
            os.close(self._descriptor)
        self._syncer = self._descriptor = None

    def _write(self, record: Record) -> None:
        if self._descriptor is None or self._syncer is None:
            return
        data = framed(record) if self._size else HEADER + framed(record)
        self._size += len(data)
        self._bytes_to_checkpoint -= len(data)
        try:
            while data:
                data = data[os.write(self._descriptor, data) :]
        except OSError as error:
            self._give_up(error.strerror)
            return
        self._syncer.ask()

    def _give_up(self, reason: str | None) -> None:
        """Writing on after half a record would turn a torn tail into damage."""
        self._warn(reason)
        self.close()

    def _warn(self, reason: str | None) -> None:
        if not self.failed:  # each game has a file of its own, and one warning serves them all
            log.warning("cannot write %s: %s. Play goes on, unrecorded.", self.path, reason)
        self.failed = True


def _raise_version(part: Path) -> None:
    """An older release must refuse a file to which we add records, and not take them for damage."""
    with part.open("r+b") as file:
        if file.read(len(HEADER)) in OLDER_HEADERS:
            file.seek(0)
            file.write(HEADER)
