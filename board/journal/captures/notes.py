"""What an export holds besides its signals: the journal's records, without edges or decisions."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path

import msgspec

from board.journal.convert import load_input, load_setup, store_input, store_setup
from board.journal.records import Batch, Begin, Plain, Record
from board.journal.upgrade import from_version_1
from board.table.inputs import Command, NewRules, Setup
from hal.board import Edge, Levels, Notice
from wiring.files.errors import BadInputError, excerpt
from wiring.files.schema import check_version
from wiring.parts import LINES, SPOTS

VERSION = 2
MARK = "pickin-chickens-export"

# The start of a game, or an input to it that is not an edge.
Note = Setup | Command | NewRules | Notice | Levels


class _Comment(msgspec.Struct):
    version: int
    records: list[Plain] = []


def time_of(note: Note | Edge) -> int:
    return note.start.time if isinstance(note, Setup) else note.time


def store_note(note: Note) -> Record:
    if isinstance(note, Setup):
        return Begin(store_setup(note))
    store_input(batch := Batch(note.time), note)
    return batch


def encode_notes(records: Sequence[Record]) -> str:
    """JSON with a record a line, in ASCII and with no `$`, which could end a VCD's comment."""
    lines = (json.dumps(msgspec.to_builtins(record), separators=(",", ":")) for record in records)
    listed = ",\n".join(lines).replace("$", r"\u0024")
    return f'{MARK} {{"version":{VERSION},"records":[\n{listed}\n]}}'


def decode_notes(comments: Iterable[str], path: Path) -> list[Note]:
    """They begin with a `Setup`. A capture that is not our export has none."""
    text = next((each[len(MARK) :] for each in comments if each.startswith(f"{MARK} ")), None)
    if text is None:
        return []
    try:
        comment = msgspec.json.decode(text, type=_Comment)
        if comment.version == 1:
            upgraded = map(from_version_1, comment.records)
            # Some of that version's commands have no meaning now.
            records = [each for each in upgraded if isinstance(each, Begin) or load_input(each)]
        else:
            check_version(comment.version, VERSION)
            records = msgspec.convert(comment.records, list[Record])
        if not records or not isinstance(records[0], Begin):
            raise BadInputError("the first record must be a `begin`")
        return [_load_note(record) for record in records]
    except (msgspec.DecodeError, RecursionError, BadInputError) as error:
        raise BadInputError(f"{path}: its {MARK} comment: {excerpt(str(error), 200)}") from None


def _load_note(record: Record) -> Note:
    """A comment has no checksum, and anyone can edit it."""
    note = load_setup(record.setup) if isinstance(record, Begin) else load_input(record)
    if note is None:
        raise BadInputError("a `batch` needs `levels`, a `notice`, a `command` or `rules`")
    if isinstance(note, Setup) and note.home_mark not in (None, *range(1, SPOTS + 1)):
        raise BadInputError(f"`home_mark` must be from 1 to {SPOTS}")
    if isinstance(note, Setup) and not all(1 <= spot <= SPOTS for spot, _ in note.retired):
        raise BadInputError(f"each `retired` spot must be from 1 to {SPOTS}")
    read = note.start if isinstance(note, Setup) else note
    if isinstance(read, Levels) and (len(read.levels) != len(LINES) or {*read.levels} - {0, 1}):
        raise BadInputError(f"levels must be {len(LINES)} zeros and ones")
    return note
