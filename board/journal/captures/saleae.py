"""Reading the digital CSV that Saleae's Logic 1 and Logic 2 export."""

import csv
import re
from collections.abc import Iterator
from datetime import datetime
from itertools import chain
from pathlib import Path
from typing import TextIO

from board.journal.captures.reader import (
    MAX_LINE,
    MAX_TIME,
    TOO_LONG,
    UNKNOWN,
    Channel,
    FormatReader,
    Value,
    Wanted,
)
from wiring.files.errors import BadInputError, excerpt

LEVELS = {"0": 0, "1": 1, "0.0": 0, "1.0": 1, "X": UNKNOWN, "x": UNKNOWN}
TIME_HEADING = re.compile(r'(?i)\s*"?time\s*[\[(]s[\])]"?\s*?([,;\t])')
# Logic 1 can put all the channels in one number, with channel 0 as its lowest bit.
BASES = {"data[hex]": 16, "data[dec]": 10, "data[bin]": 2}
PACKED_CHANNELS = 16


class SaleaeReader(FormatReader):
    """Times count from the first row: Logic's own are negative before a trigger."""

    def __init__(self, path: Path, file: TextIO) -> None:
        super().__init__(path)
        self._line_number = 0
        lines = self._read_lines(file)
        if not (header := next(lines, "")):
            raise BadInputError(f"{path}: the file is empty")
        if not (heading := TIME_HEADING.match(header)):
            raise self._bad(
                f"the first line is '{excerpt(header.strip())}', not `Time [s]` and the channels' "
                "names; export the raw digital data, with times and column headers"
            )
        self._rows = self._read_rows(chain([header], lines), heading[1])
        names = [name.strip() for name in next(self._rows)[1:]]
        while names and not names[-1]:
            names.pop()
        if any(TIME_HEADING.match(f"{name},") for name in names):
            raise self._bad("there are several time columns; export the digital channels alone")
        self._columns = len(names)
        self._base = BASES.get(",".join(names).lower())
        if self._base:
            names = [f"Channel {bit}" for bit in range(PACKED_CHANNELS)]
        self.channels = [Channel(number, name) for number, name in enumerate(names)]

    def values(self, wanted: Wanted) -> Iterator[Value]:
        origin = None
        before: list[str | None] = [None] * len(self.channels)
        for when, *cells in self._rows:
            if len(cells) < self._columns or "".join(cells[self._columns :]).strip():
                raise self._bad(f"the row has {len(cells)} values, for {self._columns} channels")
            nanoseconds = self._nanoseconds(when.strip())
            origin = nanoseconds if origin is None else origin
            if (time := (nanoseconds - origin) // 1000) < self.end:
                raise self._bad(f"the time {excerpt(when)} is before that of the row above")
            if time > MAX_TIME:
                raise self._bad(TOO_LONG)
            self.end = time
            if self._base:
                cells = self._bits(cells[0], self._base)
            for number, lines in wanted.items():
                if cells[number] != before[number]:
                    before[number] = cells[number]
                    level = self._level(cells[number], number)
                    for line in lines:
                        yield time, line, level
        if origin is None:
            raise BadInputError(f"{self.path}: the capture is cut off before its first values")

    def _read_lines(self, file: TextIO) -> Iterator[str]:
        while line := file.readline(MAX_LINE):
            self._line_number += 1
            if len(line) == MAX_LINE:
                raise self._bad("not a CSV file: the line is over 1 MB")
            if line.strip(' ,;"\t\n'):
                yield line

    def _read_rows(self, lines: Iterator[str], delimiter: str) -> Iterator[list[str]]:
        try:
            yield from csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
        except csv.Error as error:
            raise self._bad(f"not valid CSV: {error}") from None

    def _nanoseconds(self, text: str) -> int:
        """From seconds, with a point or a decimal comma, or from Logic 2's ISO 8601 times."""
        try:
            if ":" in text:
                return round(datetime.fromisoformat(text).timestamp() * 1e6) * 1000
            return round(float(text.replace(",", ".")) * 1e9)
        except (ValueError, OverflowError, OSError):
            raise self._bad(f"'{excerpt(text)}' is not a time in seconds") from None

    def _bits(self, cell: str, base: int) -> list[str]:
        try:
            packed = int(cell.replace(" ", ""), base)
        except ValueError:
            raise self._bad(f"'{excerpt(cell)}' is not a number in base {base}") from None
        return [str(packed >> bit & 1) for bit in range(PACKED_CHANNELS)]

    def _level(self, cell: str, number: int) -> int:
        if (level := LEVELS.get(cell.strip())) is None:
            raise self._bad(
                f"{excerpt(self.channels[number].name)} is '{excerpt(cell)}', not 0, 1 or X; "
                "export digital channels, not analogue ones"
            )
        return level

    def _bad(self, problem: str) -> BadInputError:
        return BadInputError(f"{self.path}, line {self._line_number}: {problem}")
