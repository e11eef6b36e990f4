"""Decoding a journal as a stream: every whole record, and a `Gap` wherever some are missing."""

import io
import logging
import mmap
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, Literal, NamedTuple
from zlib import crc32

import msgspec
from msgspec.structs import replace

from board.journal import records
from board.journal.parts import parts_of, written_parts
from board.journal.records import FRAME, HEADER, MAGIC, MARK, Batch, Begin, Record
from board.journal.upgrade import from_version_1
from hal.board import Edge, Levels, Notice, Signal
from wiring.files.errors import BadInputError

log = logging.getLogger(__name__)


class UnreadableError(BadInputError):
    """No record can be had from a file. The message names it."""


class Gap(NamedTuple):
    """Records are missing: a torn tail, damage within a game, or a part that was dropped."""

    kind: Literal["torn", "damaged", "dropped"]
    message: str


def open_file(path: Path) -> BinaryIO:
    try:
        return path.open("rb")
    except OSError as error:
        raise UnreadableError(f"{path}: {error.strerror}") from None


def is_journal(path: Path) -> bool:
    """A journal with a damaged header is recognised by its records."""
    if len(parts_of(path)) > 1:  # its first file may be empty or missing
        return True
    with suppress(OSError):  # `open_file` names the cause
        if path.is_fifo():  # looking would eat its first bytes
            return False
    with open_file(path) as file:
        start = file.read(len(MAGIC))
        if start == MAGIC or not path.is_file():
            return start == MAGIC
        start += file.read(records.MAX_RECORD_BYTES)
    return _find_record(io.BytesIO(start), start, 0) is not None


def read_journal(path: Path) -> Iterator[Record | Gap]:
    """Reads on through every part. Raises only if the file is no journal that we can read."""
    parts, before = written_parts(path), 0
    if not parts.keys() - {1}:
        parts = {1: path}  # reading it will say why it is missing or empty
    for number, part in parts.items():
        if number > before + 1:
            yield Gap("dropped", f"{path}: part {number - 1} is missing, and its signals with it")
        try:
            yield from read_part(part)
        except UnreadableError as error:
            if list(parts) == [1]:
                raise
            yield Gap("damaged", str(error))
        except OSError as error:
            yield Gap("damaged", f"{part}: {error.strerror}")
        before = number


def read_part(path: Path) -> Iterator[Record | Gap]:
    with open_file(path) as file:
        good_to = _check_header(path, file.read(len(HEADER)))
        while True:
            place = file.tell()
            if (record := _read_record(file)) is None:
                with _mapped(file) as data:
                    found = _find_record(file, data, place + 1)
                if found is None:
                    break
                place, record = found
            if place > good_to:
                yield Gap(
                    "torn" if isinstance(record, Begin) else "damaged",
                    f"{path}: damaged at byte {good_to}: whole records begin again at byte {place}",
                )
            good_to = file.tell()
            yield record
        if not good_to:
            raise UnreadableError(f"{path}: not a journal")
        if left := file.seek(0, io.SEEK_END) - good_to:
            yield Gap(
                "torn",
                f"{path}: the last {left} bytes are torn, as after a power cut; "
                f"read up to byte {good_to}",
            )


def _check_header(path: Path, header: bytes) -> int:
    """Returns its length, or 0 if it is damaged."""
    if not header:
        raise UnreadableError(f"{path}: the file is empty")
    if len(header) < len(HEADER) and MAGIC.startswith(header[: len(MAGIC)]):
        raise UnreadableError(f"{path}: the journal is cut off inside its header")
    version = int.from_bytes(header[len(MAGIC) :], "little")
    if header.startswith(MAGIC) and version > records.VERSION:
        raise UnreadableError(
            f"{path}: a journal of version {version}, and this release reads {records.VERSION}; "
            "upgrade pickin-chickens"
        )
    return len(HEADER) if header.startswith(MAGIC) and version and len(header) == len(HEADER) else 0


def _read_record(file: BinaryIO) -> Record | None:
    frame = file.read(FRAME.size)
    if len(frame) < FRAME.size:
        return None
    mark, length, checksum = FRAME.unpack(frame)
    if mark != MARK or not 0 < length <= records.MAX_RECORD_BYTES:
        return None
    body = file.read(length)
    if len(body) < length or crc32(body) != checksum:
        return None
    # A game of version 1 may be resumed, so one file can hold records of both versions.
    with suppress(msgspec.DecodeError):
        record: Record = records.decode(body)
        return record
    with suppress(msgspec.DecodeError):
        return from_version_1(msgspec.msgpack.decode(body))
    return None


def _mapped(file: BinaryIO) -> mmap.mmap:
    return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)


def _find_record(file: BinaryIO, data: bytes | mmap.mmap, start: int) -> tuple[int, Record] | None:
    """The first whole record from `start` on, and its place. Leaves the file at its end."""
    place = start - 1
    while (place := data.find(MARK, place + 1)) >= 0:
        file.seek(place)
        if record := _read_record(file):
            return place, record
    return None


def read_backwards(part: Path) -> Iterator[tuple[Record, int]]:
    """One file's whole records, last first, each with the place where it ends."""
    with open_file(part) as file:
        if not (place := file.seek(0, io.SEEK_END)):
            return
        with _mapped(file) as data:
            while (place := data.rfind(MARK, 0, place)) >= 0:
                file.seek(place)
                if record := _read_record(file):
                    yield record, file.tell()


def length_without_tear(part: Path) -> int:
    """Leaves out the half record or the zeros that a power cut leaves, but no other damage."""
    end = next((end for _, end in read_backwards(part)), 0)
    with open_file(part) as file:
        file.seek(end)
        tail = file.read().rstrip(b"\0")
        size = file.tell()
    if not end:
        return 0 if len(tail) <= len(HEADER) and MAGIC.startswith(tail[: len(MAGIC)]) else size
    mark, length, _ = FRAME.unpack(tail[: FRAME.size].ljust(FRAME.size, b"\0"))
    unfinished = mark == MARK and len(tail) < FRAME.size + length
    return end if unfinished or MARK.startswith(tail) else size


class Signals:
    """Every raw signal that can be read, on one rising clock. Each gap is warned of.

    Reading them sets `end`, and fills `notes` with each start and each input that is not an edge.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self.end = 0
        self.notes: list[Record] = []

    def __iter__(self) -> Iterator[Signal]:
        time = shift = 0
        begun = in_step = False
        for record in read_journal(self._path):
            if isinstance(record, Gap):
                log.warning("%s", record.message)
                in_step = False
                continue
            if isinstance(record, Begin):
                self.end += begun  # a microsecond keeps it apart from the last game's last edge
                time, levels = record.setup.start
                shift, start = self.end - time, records.Levels(self.end, levels)
                self.notes.append(Begin(replace(record.setup, start=start)))
                yield Levels(*start)
                begun = in_step = True
                continue
            if not in_step:
                # Edges count from the record before, which is lost; so count back from the end.
                first = record.until - sum(code >> records.LINE_BITS for code in record.edges)
                shift, time = (shift + max(0, time - first) if begun else -first), first
                if not begun:
                    yield Levels(0, _levels_before_first_edges(self._path))
                begun = in_step = True
            for at, line, level in record.unpack_edges(time):
                yield Edge(at + shift, line, level)
            time, self.end = record.until, record.until + shift
            yield from self._other_input(record, shift)

    def _other_input(self, batch: Batch, shift: int) -> Iterator[Signal]:
        note = Batch(self.end)
        if batch.levels:
            note.levels = batch.levels._replace(time=batch.levels.time + shift)
            yield Levels(*note.levels)
        elif batch.notice:
            note.notice = batch.notice._replace(time=batch.notice.time + shift)
            yield Notice(*note.notice)
        elif batch.command:
            note.command = batch.command._replace(time=batch.command.time + shift)
        elif batch.rules:
            note.rules = batch.rules._replace(time=batch.rules.time + shift)
        if self.notes and note != Batch(self.end):
            self.notes.append(note)


def _levels_before_first_edges(path: Path) -> tuple[int, ...]:
    """A line that never moves is taken as high, as its pull-up would leave it."""
    levels: dict[int, int] = {}
    for record in read_journal(path):
        for _, line, level in record.unpack_edges(0) if isinstance(record, Batch) else ():
            levels.setdefault(line, 1 - level)
    return tuple(levels.get(line, 1) for line in range(records.LINE_COUNT))
