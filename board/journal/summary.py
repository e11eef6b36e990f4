"""What a journal's two ends say of its game. No rule is run, so a whole folder is quick to read."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from board.journal import records
from board.journal.parts import size_of, written_parts
from board.journal.reader import UnreadableError, read_backwards, read_part
from board.journal.records import FRAME, HEADER, Batch, Begin

Result = Literal["won", "lost", "unfinished"]


class Summary(NamedTuple):
    settings: records.Settings
    result: Result
    winners: tuple[int, ...]


def summarise(parts: Sequence[Path]) -> Summary | None:
    """For the files of a journal that holds one game. None if no game can be read from them."""
    parts = [part for part in parts if part.is_file()]
    settings = next(_settings(parts), None)
    return Summary(settings, *result_of(parts)) if settings else None


def result_of(parts: Sequence[Path]) -> tuple[Result, tuple[int, ...]]:
    """How the last recorded move left the game, and who won."""
    for event in _events_of_last_move(parts):
        match event:
            case {"event": "win", "seats": list(seats)}:
                return "won", tuple(seats)
            case {"event": "lose"}:
                return "lost", ()
    return "unfinished", ()


def first_checksum(journal: Path) -> int | None:
    """Tells one journal from another that has taken its name."""
    with suppress(OSError):
        first = (
            journal if size_of(journal) else next(iter(written_parts(journal).values()), journal)
        )
        if first.is_file():
            with first.open("rb") as file:
                frame = file.read(len(HEADER) + FRAME.size)[len(HEADER) :]
            return FRAME.unpack(frame)[2] if len(frame) == FRAME.size else None
    return None


def computer_seats(journal: Path) -> dict[int, tuple[int, ...]]:
    """Those of each game in the journal, by its seed. This reads all of it."""
    games = _settings(list(written_parts(journal).values()))
    return {settings.seed: settings.computer_seats for settings in games}


def _settings(parts: Sequence[Path]) -> Iterator[records.Settings]:
    for part in parts:
        with suppress(UnreadableError, OSError):
            for record in read_part(part):
                if isinstance(record, Begin):
                    yield record.setup.settings
                elif isinstance(record, Batch) and record.checkpoint:
                    yield record.checkpoint.settings


def _events_of_last_move(parts: Sequence[Path]) -> list[records.Plain]:
    for part in reversed(parts):
        with suppress(UnreadableError, OSError):
            for record, _ in read_backwards(part):
                for decided in reversed(record.decided) if isinstance(record, Batch) else ():
                    if decided.moves:
                        return decided.plain_events()
    return []
