"""Where journals are kept: a folder with a file for each game, or one file that the user named."""

import logging
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, filterfalse
from pathlib import Path
from typing import Protocol

from board.journal.parts import part_path, parts_of, size_of, written_parts
from board.journal.reader import is_journal, open_file
from board.journal.records import HEADER, MAGIC
from board.journal.saved import SavedGame, has_moves, last_game, saved_games
from board.journal.summary import result_of
from board.journal.writer import Journal, claim_journal
from wiring.files.errors import BadInputError, check_ordinary, warn_once
from wiring.files.saving import name_aside

log = logging.getLogger(__name__)

MAX_JOURNALS = 200
MAX_FOLDER_BYTES = 100 << 20

NUMBERED = re.compile(r"([0-9]+\.journal)(?:\.part([0-9]+))?")


def is_numbered(journal: Path, folder: Path) -> bool:
    return journal.parent == folder and bool(NUMBERED.fullmatch(journal.name))


def list_journals(folder: Path) -> dict[Path, list[Path]]:
    """Each numbered journal and its files, newest journal first."""
    try:
        names = [NUMBERED.fullmatch(path.name) for path in folder.iterdir()]
    except FileNotFoundError:
        return {}
    journals: dict[Path, list[Path]] = {}
    for name in sorted(filter(None, names), key=lambda name: int(name[2] or 1)):
        journals.setdefault(folder / name[1], []).append(folder / name[0])
    return dict(sorted(journals.items(), key=lambda item: int(item[0].stem), reverse=True))


class JournalStore(Protocol):
    def start_game(self, journal: Journal) -> None:
        """Point the journal at the place for a new game."""

    def unfinished_games(self) -> Iterator[SavedGame]:
        """Newest first."""


class JournalFolder:
    """Files are numbered, not dated: a Pi with no network does not know the time."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._played: set[Path] = set()

    def start_game(self, journal: Journal) -> None:
        journal.close()
        if (journals := self._list()) is not None:
            number = max((int(path.stem) for path in journals), default=0) + 1
            self._prune(journals)
            journal.open(self._folder / f"{number:06}.journal")

    def unfinished_games(self) -> Iterator[SavedGame]:
        for path, parts in (self._list() or {}).items():
            try:
                if not all(part.is_file() for part in parts) or not any(map(size_of, parts)):
                    continue
                unfinished = result_of(parts)[0] == "unfinished"
                if unfinished and (game := last_game(path)) and game.match.due:
                    yield game
            except OSError as error:
                warn_once(f"{path}: {error.strerror}")
            except BadInputError as error:
                warn_once(str(error))

    def _list(self) -> dict[Path, list[Path]] | None:
        """None if the folder cannot be read."""
        try:
            return list_journals(self._folder)
        except OSError as error:
            warn_once(f"cannot read {self._folder}: {error.strerror}. Play goes on, unrecorded.")
            return None

    def _prune(self, journals: dict[Path, list[Path]]) -> None:
        """Make room for one more: games without moves go first, and then the oldest."""
        sizes = {path: sum(map(size_of, parts)) for path, parts in journals.items()}

        def has_room() -> bool:
            return len(sizes) < MAX_JOURNALS and sum(sizes.values()) <= MAX_FOLDER_BYTES

        if has_room():
            return
        spared = next((game.path for game in self.unfinished_games() if game.was_played), None)
        oldest_first = [path for path in reversed(journals) if path != spared]
        for path in chain(filterfalse(self._was_played, oldest_first), oldest_first):
            if path in sizes and _remove(path, journals[path]):
                del sizes[path]
                self._played.discard(path)
                if has_room():
                    return

    def _was_played(self, path: Path) -> bool:
        """A file that we cannot read may be a later release's game."""
        if path not in self._played and sum(map(size_of, parts_of(path).values())) > len(HEADER):
            with suppress(BadInputError):
                if not has_moves(path):
                    return False
            self._played.add(path)
        return path in self._played


class JournalFile:
    """Holds every game of one run. An earlier run's journal is moved aside, never overwritten."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._ours = False  # whether this run has written to it
        self._aside: Path | None = None
        try:
            check_ordinary(path)
        except FileNotFoundError:
            return
        except OSError as error:
            raise BadInputError(f"{path}: {error.strerror}") from None
        with open_file(path) as file:
            # A power cut may have left only part of the header, or zeros.
            cut_short = MAGIC.startswith(file.read(len(MAGIC)).rstrip(b"\0"))
        if not (cut_short or is_journal(path)):
            raise BadInputError(f"{path}: this is not a journal, so it is left alone")

    def start_game(self, journal: Journal) -> None:
        if journal.path != self._path:
            if not self._ours and not self._move_aside():
                return
            journal.open(self._path)
        self._ours = True

    def unfinished_games(self) -> Iterator[SavedGame]:
        for path in (self._path, self._aside):
            if path and written_parts(path):
                yield from (game for game in saved_games(path) if game.match.due)

    def _move_aside(self) -> bool:
        if not written_parts(self._path):
            return True
        try:
            aside = name_aside(self._path)
            # Claiming makes the first file if it is missing, and that keeps the new name taken.
            with claim_journal(self._path):
                for number, part in parts_of(self._path).items():
                    part.rename(part_path(aside, number))
        except OSError as error:
            log.warning("cannot move %s aside: %s", self._path, error.strerror)
            return False
        log.warning("the earlier journal is now %s", aside)
        self._aside = aside
        return True


def _remove(journal: Path, parts: list[Path]) -> bool:
    """Leaves alone a game that another program is playing, and anything but ordinary files."""
    try:
        if not all(part.is_file() for part in parts):
            return False
        with claim_journal(journal):
            for part in {journal, *parts}:
                part.unlink(missing_ok=True)
    except (OSError, BadInputError):
        return False
    return True
