"""Opening a capture, in whichever format its first bytes show."""

import gzip
import io
import math
import re
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from board.journal.captures.capture import Capture
from board.journal.captures.reader import FormatReader
from board.journal.captures.saleae import SaleaeReader
from board.journal.captures.sigrok import SigrokReader
from board.journal.captures.vcd import VcdReader
from board.journal.records import MAGIC
from wiring.files.errors import BadInputError, naming_file

MAX_GUNZIPPED_MB = 256
GZIP, ZIP = b"\x1f\x8b", b"PK"


@contextmanager
def open_capture(path: Path, channels: Mapping[str, str]) -> Iterator[Capture]:
    """Only a .sr is read out of order, so the other formats may come from a pipe."""
    with naming_file(path):
        file = path.open("rb")
    with file:
        yield Capture(_choose_reader(path, file), channels)


def _choose_reader(path: Path, file: io.BufferedReader) -> FormatReader:
    stream = io.BufferedReader(_Source(path, file))
    if stream.peek().startswith(ZIP):
        if not file.seekable():
            raise BadInputError(f"{path}: a .sr cannot be read from a pipe")
        return SigrokReader(path, file)
    if stream.peek().startswith(GZIP):
        if file.seekable() and _declared_size(file) > MAX_GUNZIPPED_MB * 10**6:
            raise BadInputError(
                f"{path}: cut off, or unpacks to more than the limit of {MAX_GUNZIPPED_MB} MB; "
                "unzip it first"
            )
        unzipped = gzip.GzipFile(fileobj=stream)
        stream = io.BufferedReader(_Source(path, unzipped, MAX_GUNZIPPED_MB * 10**6))
    head = stream.peek()
    if head.startswith(MAGIC):
        raise BadInputError(f"{path}: a journal cannot be read from a pipe, or while zipped")
    text = io.TextIOWrapper(stream, encoding="utf-8-sig", errors="replace")
    if re.match(rb"(?i)[^\w$]*time", head) or ".csv" in map(str.lower, path.suffixes[-1:]):
        return SaleaeReader(path, text)
    return VcdReader(path, text)


def _declared_size(file: io.BufferedReader) -> int:
    """A gzip file's last four bytes. They may be too low, so the stream is counted as well."""
    place = file.tell()
    file.seek(max(0, file.seek(0, io.SEEK_END) - 4))
    size = int.from_bytes(file.read(), "little")
    file.seek(place)
    return size


class _Source(io.RawIOBase):
    """Fills each read even from a slow pipe, stops at a limit, and names the file in errors."""

    def __init__(self, path: Path, file: io.BufferedIOBase, limit: float = math.inf) -> None:
        self._path, self._file, self._left = path, file, limit

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        try:
            count = self._file.readinto(buffer)
        except (OSError, EOFError, zlib.error) as error:
            raise BadInputError(f"{self._path}: damaged or cut off: {error}") from None
        self._left -= count
        if self._left < 0:
            raise BadInputError(
                f"{self._path}: unpacks to more than the limit of {MAX_GUNZIPPED_MB} MB; "
                "unzip it first"
            )
        return count
