"""A capture in any format, as the board's starting levels and then its edges."""

import logging
import struct
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from tempfile import SpooledTemporaryFile
from typing import IO

from board.journal.captures.channels import match_channels
from board.journal.captures.reader import UNKNOWN, FormatReader, Value
from hal.board import Edge, Levels
from wiring.files.errors import BadInputError
from wiring.parts import LINES

log = logging.getLogger(__name__)

VALUE = struct.Struct("qBB")
MAX_HELD_IN_MEMORY = 1 << 20


class Capture:
    """Iterate once, for the `Levels` at the start and then each `Edge`."""

    def __init__(self, reader: FormatReader, channels: Mapping[str, str]) -> None:
        self._reader = reader
        self.path, self.comments = reader.path, reader.comments
        try:
            self._wanted = match_channels(reader.channels, channels)
        except BadInputError as error:
            raise BadInputError(f"{self.path}: {error}") from None
        self.lines = {line for lines in self._wanted.values() for line in lines}
        # The levels to assume for lines that the file says nothing of.
        self.resting: Sequence[int] = (1,) * len(LINES)

    @property
    def end(self) -> int:
        """The capture's last instant, once it has all been read."""
        return self._reader.end

    def require(self, lines: Iterable[int]) -> None:
        if missing := [LINES[line] for line in lines if line not in self.lines]:
            raise BadInputError(
                f"{self.path}: the capture has no channel for {', '.join(missing)}; "
                f"if it has another name, give it as --channel {missing[0]}=NAME"
            )

    def __iter__(self) -> Iterator[Levels | Edge]:
        values = self._reader.values(self._wanted)
        with SpooledTemporaryFile(MAX_HELD_IN_MEMORY) as held:
            try:
                levels = self._find_start(values, held)
                held.seek(0)
            except OSError as error:
                raise BadInputError(f"{self.path}: no room to read ahead: {error}") from None
            yield Levels(self._reader.start, tuple(levels))
            blocks = iter(lambda: held.read(VALUE.size * 1024), b"")
            ahead = chain.from_iterable(map(VALUE.iter_unpack, blocks))
            for time, line, level in chain(ahead, values):
                if level != levels[line] and level != UNKNOWN:
                    levels[line] = level
                    yield Edge(time, line, level)

    def _find_start(self, values: Iterator[Value], held: IO[bytes]) -> list[int]:
        """Read ahead until every line's first level is known, holding what comes after the start.

        A line with no starting value began at the opposite of its first edge. One that starts
        unknown takes its first known value, with no edge. A pipe cannot be read twice.
        """
        first: dict[int, int] = {}
        unknown = set()
        for time, line, level in values:
            if level == UNKNOWN:
                unknown.add(line)
            elif time == self._reader.start:
                first[line] = level
            else:
                first.setdefault(line, level if line in unknown else 1 - level)
                held.write(VALUE.pack(time, line, level))
                if len(first) == len(self.lines):
                    break
        if self._reader.omits_low:
            first = dict.fromkeys(self.lines, 0) | first
        if silent := [LINES[line] for line in sorted(self.lines - first.keys())]:
            log.warning("%s gives no level for %s; taken as idle", self.path, ", ".join(silent))
        return [first.get(line, level) for line, level in enumerate(self.resting)]
