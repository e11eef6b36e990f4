"""Exporting signals as a VCD that PulseView opens, and that replays to the same game."""

import logging
import shutil
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryFile

from board.journal.captures.notes import encode_notes
from board.journal.captures.reader import Recording
from board.journal.captures.vcd import write_vcd
from board.journal.records import Batch, Begin, Record
from wiring.files.errors import BadInputError, naming_file

log = logging.getLogger(__name__)

COMMANDS = {
    "undo": "undos from the page",
    "give": "choices from the page",
    "refused": "refused pulses",
    "introduced": "ends of a welcome",
}


def export_vcd(recording: Recording, notes: Sequence[Record], path: Path) -> None:
    """`notes` may grow while the recording is read, so the signals wait in a temporary file."""
    if path.suffix.lower() != ".vcd":
        raise BadInputError(f"--vcd {path}: give a name that ends in .vcd")
    with naming_file(path):
        file = path.open("x", encoding="ascii")
    try:
        with file, TemporaryFile("w+", encoding="ascii", dir=path.parent) as signals:
            write_vcd(recording, signals)
            if notes:
                file.write(f"$comment {encode_notes(notes)} $end\n")
            signals.seek(0)
            shutil.copyfileobj(signals, file)
    except BaseException as error:
        path.unlink()
        if isinstance(error, OSError):
            raise BadInputError(f"{path}: {error.strerror}") from None
        raise
    _warn_of_notes(notes, path)


def _warn_of_notes(notes: Sequence[Record], path: Path) -> None:
    """Every export notes its first game's settings, so those need no warning."""
    if counts := Counter(map(_kind_of, notes[1:])):
        log.warning(
            "a VCD's signals cannot hold %s. They are in a comment of %s that only `chickens "
            "replay` reads: other tools do not show them, and drop them on saving",
            ", ".join(f"{kind} ({count})" for kind, count in counts.items()),
            path,
        )


def _kind_of(note: Record) -> str:
    if isinstance(note, Begin):
        return "resumptions" if note.setup.resumed is not None else "later games"
    assert isinstance(note, Batch)
    if note.command or note.rules:
        return COMMANDS.get(note.command.name if note.command else "", "changes of settings")
    return "notices of missed edges" if note.notice else "polled corrections"
