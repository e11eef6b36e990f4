"""The history file, which holds the dates and names that journals leave out.

Lines are only appended, so a power cut or a second program can spoil no line but its own.
"""

import json
import logging
import os
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from board.games.settings import Settings
from board.household.places import JOURNALS
from board.journal.store import is_numbered, list_journals
from board.journal.summary import Result, first_checksum
from board.show.voice import check_names
from wiring.files.errors import BadInputError, check_ordinary
from wiring.parts import ANIMALS

log = logging.getLogger(__name__)

VERSION = 1
NAME = "history.jsonl"

Seat = Annotated[int, Meta(ge=1, le=len(ANIMALS))]
Text = Annotated[str, Meta(max_length=100)]


class Entry(Struct, frozen=True, kw_only=True):
    """How a game stood at one time. A field may be added with a default, and never removed."""

    version: int
    when: datetime | None  # None if the clock could not be believed
    game: Text
    players: Seat
    names: tuple[Text, ...] = ()
    computer_seats: tuple[Seat, ...] | None = None  # older entries do not give them
    result: Result
    winners: tuple[Seat, ...] = ()
    seed: int
    journal: str | None  # a name in the journals' folder, or else a whole path
    checksum: int | None = None  # of the first record, for a journal outside that folder
    newest_journal: int = 0  # the highest number in that folder: it orders games without a date


def new_entry(settings: Settings, journal: Path | None) -> Entry:
    return Entry(
        version=VERSION,
        when=None,
        game=settings.game,
        players=settings.players,
        computer_seats=settings.computer_seats,
        result="unfinished",
        seed=settings.seed,
        journal=str(journal) if journal else None,
    )


def append_entry(folder: Path, entry: Entry) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    entry = replace(entry, when=entry.when and entry.when.replace(microsecond=0))
    line = json.dumps(msgspec.to_builtins(_placed(entry, folder / JOURNALS))).encode() + b"\n"
    size = _size(path := folder / NAME)
    # Only its owner may read it, since it holds children's names.
    with open(path, "a+b", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.seek(max(0, size - 1))
        torn = file.read(1) not in (b"", b"\n")
        file.write(b"\n" * torn + line)
        file.flush()
        os.fsync(file.fileno())


def read_entries(path: Path) -> list[Entry]:
    """Oldest first. Whatever cannot be read is left out, with one warning."""
    try:
        text = path.read_text("utf-8-sig", "replace") if _size(path) else ""
    except OSError as error:
        log.warning("cannot read %s: %s. Names and dates are left out.", path, error.strerror)
        return []
    entries, problems = [], []
    for number, line in enumerate(text.splitlines(), 1):
        try:
            entries += [_decode(line)] if line.strip() else []
        except (ValueError, RecursionError, msgspec.ValidationError, BadInputError) as error:
            cause = error.msg if isinstance(error, json.JSONDecodeError) else error
            problems.append(f"line {number} is left out ({cause})")
    if problems:
        more = f", and so are {len(problems) - 1} more" if problems[1:] else ""
        log.warning("%s: %s%s", path, problems[0], more)
    return entries


def _decode(line: str) -> Entry:
    fields = json.loads(line)  # unlike msgspec's, it keeps a path that is not valid UTF-8
    if isinstance(fields, dict) and fields.get("version", VERSION) not in (VERSION, str(VERSION)):
        raise ValueError(f"this release reads only version {VERSION}")
    entry = msgspec.convert(fields, Entry, strict=False)
    check_names(entry.names)
    return entry


def _size(path: Path) -> int:
    try:
        check_ordinary(path)
        return path.stat().st_size
    except FileNotFoundError:
        return 0


def _placed(entry: Entry, journals: Path) -> Entry:
    """Adds what a reader needs to find the journal, and to put the game in order."""
    with suppress(OSError):
        numbers = [int(path.stem) for path in list_journals(journals)]
        entry = replace(entry, newest_journal=max(numbers, default=0))
    if not entry.journal:
        return entry
    journal = Path(entry.journal).absolute()
    if is_numbered(journal, journals.absolute()):
        return replace(entry, journal=journal.name)
    return replace(entry, journal=str(journal), checksum=first_checksum(journal))
