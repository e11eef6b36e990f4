"""A journal that outgrows its file rolls over into `NAME.part2`, `NAME.part3` and so on."""

import os
import re
from contextlib import suppress
from pathlib import Path

MAX_PART_BYTES = 16 << 20  # about five hours of hard play
MAX_PARTS = 4  # the first, and the newest three

PART_NUMBER = re.compile(r"[2-9]|[1-9][0-9]+")


def part_path(journal: Path, number: int) -> Path:
    return journal if number == 1 else journal.with_name(f"{journal.name}.part{number}")


def parts_of(journal: Path) -> dict[int, Path]:
    """The journal's files by number, in order. The first is listed even if it is missing."""
    numbers, prefix = [1], f"{journal.name}.part"
    # A file can be read in a folder that cannot be listed.
    with suppress(OSError), os.scandir(journal.parent) as entries:
        for entry in entries:
            if entry.name.startswith(prefix) and entry.is_file():
                number = entry.name.removeprefix(prefix)
                numbers += [int(number)] if PART_NUMBER.fullmatch(number) else []
    return {number: part_path(journal, number) for number in sorted(numbers)}


def size_of(part: Path) -> int:
    try:
        return part.stat().st_size
    except OSError:
        return 0


def written_parts(journal: Path) -> dict[int, Path]:
    """Leaves out the files that are missing or empty."""
    return {number: part for number, part in parts_of(journal).items() if size_of(part)}
