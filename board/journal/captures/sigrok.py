"""Reading the .sr that PulseView and sigrok-cli save: a zip of settings and of raw samples."""

import configparser
import re
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from fractions import Fraction
from pathlib import Path
from typing import BinaryIO

from board.journal.captures.reader import MAX_TIME, TOO_LONG, Channel, FormatReader, Value, Wanted
from hal.board import SECOND
from wiring.files.errors import BadInputError, excerpt

MAX_SAMPLES_GB = 8
MAX_METADATA = 1 << 16
MAX_SAMPLE_BYTES = 64
READ = 1 << 20
BLOCK_SAMPLES = 2048

HERTZ = {"": 1, "k": 10**3, "m": 10**6, "g": 10**9}
ONE_UNLESS_ZERO = bytes([0] + [1] * 255)
# All that zipfile raises for a damaged, an encrypted or a strange archive.
ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)


class SigrokReader(FormatReader):
    """A sample is `unitsize` bytes, little-endian, with probe 1 as its lowest bit."""

    def __init__(self, path: Path, file: BinaryIO) -> None:
        super().__init__(path)
        try:
            self._zip = zipfile.ZipFile(file)
        except ZIP_ERRORS as error:
            raise self._bad(f"damaged or cut off: {error}") from None
        device = self._read_metadata()
        self._parts = self._find_parts(device.get("capturefile", "logic-1"))
        self._rate = self._read_rate(device.get("samplerate", ""))
        width = device.get("unitsize", "")
        if width not in map(str, range(1, MAX_SAMPLE_BYTES + 1)):
            raise self._bad(f"`unitsize` is '{excerpt(width)}', not 1 to {MAX_SAMPLE_BYTES}")
        self._width = int(width)
        probes = ((bit, device.get(f"probe{bit + 1}")) for bit in range(8 * self._width))
        self.channels = [Channel(bit, name) for bit, name in probes if name]

        # zipfile never unpacks more of a part than its declared size.
        size = sum(part.file_size for part in self._parts)
        if size > MAX_SAMPLES_GB * 10**9:
            raise self._bad(
                f"unpacks to more than the limit of {MAX_SAMPLES_GB} GB; "
                "capture at a lower rate (100 kHz is ample), or export it as VCD"
            )
        if size < self._width:
            raise self._bad("the capture is cut off before its first values")
        self.end = size // self._width * SECOND // self._rate
        if self.end > MAX_TIME:
            raise self._bad(TOO_LONG)

    def values(self, wanted: Wanted) -> Iterator[Value]:
        before = None
        for number, sample in self._changed_samples(sum(1 << bit for bit in wanted)):
            time = number * SECOND // self._rate
            changed, before = -1 if before is None else sample ^ before, sample
            for bit, lines in wanted.items():
                if changed >> bit & 1:
                    for line in lines:
                        yield time, line, sample >> bit & 1

    def _changed_samples(self, mask: int) -> Iterator[tuple[int, int]]:
        """The first sample, and each that differs in `mask` from the one before, with its number.

        There are millions a second, so a whole block is compared at once, as one integer.
        """
        width, number, last = self._width, 0, b""
        masks = int.from_bytes(mask.to_bytes(width, "little") * BLOCK_SAMPLES, "little")
        for block in self._blocks():
            if not last:
                last = block[:width]
                yield 0, int.from_bytes(last, "little")
            if block != (shifted := last + block[:-width]):
                changes = int.from_bytes(block, "little") ^ int.from_bytes(shifted, "little")
                marks = (changes & masks).to_bytes(len(block), "little").translate(ONE_UNLESS_ZERO)
                end = 0
                while (found := marks.find(1, end)) >= 0:
                    place = found // width
                    end = (place + 1) * width
                    yield number + place, int.from_bytes(block[end - width : end], "little")
            number, last = number + len(block) // width, block[-width:]

    def _blocks(self) -> Iterator[bytes]:
        """Whole samples, though one may be split between two parts."""
        size, rest = BLOCK_SAMPLES * self._width, b""
        for part in self._parts:
            for data in self._unpack(part):
                data = rest + data
                whole = len(data) - len(data) % self._width
                for start in range(0, whole, size):
                    yield data[start : min(start + size, whole)]
                rest = data[whole:]

    def _unpack(self, part: zipfile.ZipInfo) -> Iterator[bytes]:
        # zipfile would unpack the other methods whole, whatever their size.
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise self._bad("not compressed as sigrok does it; save it again from PulseView")
        try:
            with self._zip.open(part) as file:
                while data := file.read(READ):
                    yield data
                if file.tell() != part.file_size:
                    raise EOFError(f"{part.filename} ends early")
        except ZIP_ERRORS as error:
            raise self._bad(f"damaged or cut off: {error}") from None

    def _read_metadata(self) -> Mapping[str, str]:
        if "metadata" not in self._zip.namelist():
            raise self._bad(
                "a zip, but not a PulseView .sr; unzip it first, or from Saleae's Logic export CSV"
            )
        part = self._zip.getinfo("metadata")
        if part.file_size > MAX_METADATA:
            raise self._bad(f"its metadata is past the limit of {MAX_METADATA // 1024} kB")
        parser = configparser.ConfigParser(interpolation=None, strict=False)
        try:
            parser.read_string(b"".join(self._unpack(part)).decode(errors="replace"))
            return parser["device 1"]
        except (configparser.Error, KeyError):
            raise self._bad("its metadata does not describe a [device 1]") from None

    def _find_parts(self, name: str) -> list[zipfile.ZipInfo]:
        """logic-1-1, logic-1-2 and so on; in the oldest files, logic-1 alone."""
        parts = {part.filename: part for part in self._zip.infolist()}
        if name in parts:
            return [parts[name]]
        if not (count := sum(each.startswith(f"{name}-") for each in parts)):
            raise self._bad("the capture has no samples of logic channels")
        try:
            return [parts[f"{name}-{number + 1}"] for number in range(count)]
        except KeyError as error:
            raise self._bad(f"damaged: the part {error} is missing") from None

    def _read_rate(self, text: str) -> int:
        found = re.fullmatch(r"(\d{1,12}(?:\.\d{1,9})?) *([kmg]?)(?:hz)?", text.lower())
        if not found or not (rate := int(Fraction(found[1]) * HERTZ[found[2]])):
            raise self._bad(f"`samplerate` is '{excerpt(text)}', not a rate such as 1 MHz")
        return rate

    def _bad(self, problem: str) -> BadInputError:
        return BadInputError(f"{self.path}: {problem}")
