"""VCD: read as logic analysers, pigpio and simulators write it, and written for PulseView."""

import re
from collections.abc import Iterator
from fractions import Fraction
from itertools import chain
from operator import length_hint
from pathlib import Path
from typing import TextIO

from vcd import VCDWriter

from board.journal.captures.reader import (
    MAX_LINE,
    MAX_TIME,
    TOO_LONG,
    UNKNOWN,
    Channel,
    FormatReader,
    Recording,
    Value,
    Wanted,
)
from hal.board import MS, Edge, Levels
from wiring.files.errors import BadInputError
from wiring.parts import LINES

BLOCK = 1 << 14
MAX_HEADER = 16 * 10**6  # characters; the same for one comment after it
MAX_SCOPE = 1000  # characters in a scope's name, with those around it

# L and H are VHDL's weak levels.
LEVELS = dict.fromkeys("0lL", 0) | dict.fromkeys("1hH", 1) | dict.fromkeys("xXzZuUwW-", UNKNOWN)
FEMTOSECONDS = {"s": 10**15, "ms": 10**12, "us": 10**9, "ns": 10**6, "ps": 10**3, "fs": 1}
DECIMAL = r"\d{1,30}(?:\.\d{0,30})?(?:[eE][-+]?\d{1,2})?"


class VcdReader(FormatReader):
    """We split the words ourselves, as pyvcd's tokenizer takes five times as long."""

    def __init__(self, path: Path, file: TextIO) -> None:
        super().__init__(path)
        self._block, self._lines_before, self._size = "", 0, 0
        self._unread: Iterator[str] = iter([])  # the rest of the block's words
        self._words = chain.from_iterable(self._split(file))
        self._numbers: dict[str, int] = {}  # of each channel, by its code in the file
        self._scopes = [""]
        self._tick = FEMTOSECONDS["us"]
        self._read_header()

    def values(self, wanted: Wanted) -> Iterator[Value]:
        codes = {code: wanted.get(number, ()) for code, number in self._numbers.items()}
        words, tick, microsecond = self._words, self._tick, FEMTOSECONDS["us"]
        stamp: int | Fraction = 0
        time, stamped, valued = 0, False, False
        for word in words:
            first = word[0]
            if first == "#":
                digits = word[1:]
                latest = int(digits) if digits.isdecimal() and len(word) < 32 else _decimal(digits)
                if latest is None or latest < stamp:
                    raise self._bad(f"{word[:40]!r} is not a time after #{float(stamp):.15g}")
                stamp = latest
                time = self.end = stamp * tick // microsecond
                if time > MAX_TIME:
                    raise self._bad(TOO_LONG)
                if not stamped:
                    stamped, self.start = True, 0 if valued else time
                continue
            if (level := LEVELS.get(first)) is not None:
                code = word[1:] or next(words, "")
            elif first in "bB":
                level, code = LEVELS.get(word[-1], UNKNOWN), next(words, "")
            elif first in "rRsS":
                level, code = LEVELS.get(word[1:].removesuffix(".0"), UNKNOWN), next(words, "")
            elif first == "$":
                if word.lower() == "$comment":
                    self._until_end()
                elif word.lower() == "$dumpvars" and not valued:
                    self.start = time
                continue
            else:
                raise self._bad(f"{word[:40]!r} is not a value change")
            if code not in codes:
                raise self._bad(f"{word[:40]!r} changes no declared channel")
            valued = True
            for line in codes[code]:
                yield time, line, level
        if not valued:
            raise BadInputError(f"{self.path}: the capture is cut off before its first values")

    def _split(self, file: TextIO) -> Iterator[Iterator[str]]:
        """The words of each block of whole lines. Going line by line takes twice as long."""
        while block := file.read(BLOCK) + file.readline(MAX_LINE):
            if len(block) == BLOCK + MAX_LINE:
                raise BadInputError(f"{self.path}: not a VCD file: it has a line of over 1 MB")
            self._lines_before += self._block.count("\n")
            self._size += len(block)
            self._block, self._unread = block, iter(block.split())
            yield self._unread

    @property
    def _line_number(self) -> int:
        """That of the latest word."""
        read = "".join(self._block.rsplit(maxsplit=length_hint(self._unread))[:1])
        return self._lines_before + read.count("\n") + 1

    def _read_header(self) -> None:
        declared = False
        for word in self._words:
            keyword = word.lower()
            if keyword == "meta" and not declared:  # sigrok-cli can put its sample rate first
                next(self._words, None), next(self._words, None)
                continue
            if not keyword.startswith("$"):
                raise BadInputError(
                    f"{self.path}, line {self._line_number}: "
                    "not a VCD file, a PulseView .sr, a Saleae CSV or a journal"
                )
            if self._size > MAX_HEADER:
                raise self._bad(f"the header is past the limit of {MAX_HEADER // 10**6} MB")
            declared, body = True, self._until_end()
            if keyword == "$enddefinitions":
                return
            self._declare(keyword, body)
        problem = "the capture is cut off inside its header" if declared else "the file is empty"
        raise BadInputError(f"{self.path}: {problem}")

    def _declare(self, keyword: str, body: list[str]) -> None:
        match keyword, body:
            case "$timescale", _:
                self._read_timescale("".join(body).lower())
            case "$version", ["pig2vcd", *_]:
                self.omits_low = True
            case "$comment", _:
                self.comments.append(" ".join(body))
            case "$scope", _:
                self._scopes.append(f"{self._scopes[-1]}.{' '.join(body[1:])}".lstrip("."))
                if len(self._scopes[-1]) > MAX_SCOPE:
                    raise self._bad(f"a scope's full name is over {MAX_SCOPE} characters")
            case "$upscope", _ if len(self._scopes) > 1:
                self._scopes.pop()
            case "$var", [_, width, code, *name] if name:
                number = self._numbers.setdefault(code, len(self._numbers))
                if width == "1":
                    self.channels.append(Channel(number, " ".join(name), self._scopes[-1]))
            case "$var", _:
                raise self._bad("a $var needs a type, a width, a code and a name")

    def _read_timescale(self, text: str) -> None:
        scale = re.fullmatch(rf"({DECIMAL})([munpf]?s)", text)
        self._tick = int(Fraction(scale[1]) * FEMTOSECONDS[scale[2]]) if scale else 0
        if not self._tick:
            raise self._bad(f"{text[:40]!r} is not a timescale such as 1 us")

    def _until_end(self) -> list[str]:
        body: list[str] = []
        limit = self._size + MAX_HEADER
        for word in self._words:
            if word.lower() == "$end":
                return body
            body.append(word)
            if self._size > limit or len(body) > MAX_LINE:
                raise self._bad("a declaration has no $end")
        raise BadInputError(f"{self.path}: the capture is cut off inside a declaration")

    def _bad(self, problem: str) -> BadInputError:
        unfinished = self._line_number > self._lines_before + self._block.count("\n")
        cause = "the capture is cut off: " if unfinished else ""
        return BadInputError(f"{self.path}, line {self._line_number}: {cause}{problem}")


def _decimal(text: str) -> Fraction | None:
    return Fraction(text) if re.fullmatch(DECIMAL, text) else None


def write_vcd(recording: Recording, file: TextIO) -> None:
    writer = VCDWriter(file, timescale="1 us", date="")
    wires = [writer.register_var("board", name, "wire", size=1) for name in LINES]
    last = 0
    for signal in recording:
        last = max(last, signal.time)
        if isinstance(signal, Edge):
            writer.change(wires[signal.line], last, signal.level)
        elif isinstance(signal, Levels):
            for wire, level in zip(wires, signal.levels, strict=True):
                writer.change(wire, last, level)
    # sigrok drops an edge that has no time after it.
    writer.close(recording.end if recording.end > last else last + MS)
