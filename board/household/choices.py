"""The file of a household's choices, which docs/dev/formats.md describes."""

import logging
import stat
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import asdict

from board.games.settings import Settings
from board.household.limits import Tally
from board.show.voice import check_names
from board.table.house_rules import Preferences
from wiring.files.errors import BadInputError
from wiring.files.saving import keep_aside, save_atomically
from wiring.files.schema import Section, check_version, read_toml
from wiring.files.toml import read_tables

log = logging.getLogger(__name__)

VERSION = 3


class LastGame(Section, frozen=True):
    """The settings that the button and the page can change."""

    game: str
    players: int
    computer_seats: tuple[int, ...]
    seat_rules: tuple[str, ...]
    options: dict[str, Any] = {}  # noqa: RUF012 (msgspec copies it); those of every game

    def applied_to(self, settings: Settings) -> Settings:
        common = asdict(self)
        return settings.replace(**common.pop("options") | common)


class FamilyRecord(Section, frozen=True):
    """What is kept of those who play here. None of it goes into a journal."""

    names: tuple[str, ...] = ()
    learnt: tuple[str, ...] = ()  # the games that have been finished, and so are not taught
    tally: Tally = Tally()

    def __post_init__(self) -> None:
        check_names(self.names)


class Choices(Section, frozen=True):
    version: int
    profile: Preferences  # as it was at saving: a value that has changed since then wins
    preferences: Preferences
    last: LastGame
    family: FamilyRecord = FamilyRecord()

    def __post_init__(self) -> None:
        check_version(self.version, VERSION)


class _Version2(Section, frozen=True):
    version: int
    profile: Preferences
    comfort: Preferences
    last: LastGame
    family: FamilyRecord = FamilyRecord()

    def upgraded(self) -> Choices:
        return Choices(VERSION, self.profile, self.comfort, self.last, self.family)


class _LastGame1(LastGame, frozen=True):
    fox_takes: str = "newest"
    memory: int = 30
    cards: int = 0


class _Version1(Section, frozen=True):
    version: int
    profile_volume: int
    comfort: Preferences
    last: _LastGame1

    def upgraded(self) -> Choices:
        last = self.last
        options = {"fox_takes": last.fox_takes, "memory": last.memory, "cards": last.cards}
        game = LastGame(last.game, last.players, last.computer_seats, last.seat_rules, options)
        return Choices(VERSION, Preferences(volume=self.profile_volume), self.comfort, game)


class ChoicesFile:
    """A file that cannot be read is never overwritten: it may be a newer release's."""

    def __init__(self, path: Path) -> None:
        self.stored: Choices | None = None
        self._path, self._unread, self._newer = path, False, False
        try:
            self.stored = self._read()
        except FileNotFoundError:
            pass
        except (OSError, BadInputError) as error:
            self._unread = True
            cause = f"{path}: {error.strerror}" if isinstance(error, OSError) else error
            log.warning("%s; starting from the usual choices", cause)

    def save(self, choices: Choices) -> None:
        if self._newer:
            raise OSError(0, "it is a newer release's, so it is left alone", str(self._path))
        if self._unread:
            self._path.rename(keep_aside(self._path))
            self._unread = False
        save_atomically(self._path, msgspec.toml.encode(choices))

    def _read(self) -> Choices:
        if not stat.S_ISREG(self._path.stat().st_mode):  # reading a FIFO would wait for ever
            raise OSError(0, "not an ordinary file")
        try:
            tables = {key.lower(): value for key, value in read_tables(self._path).items()}
        except BadInputError as error:
            raise BadInputError(f"{self._path}: {error}") from None
        version = str(tables.get("version")).strip()
        if version.isdecimal() and int(version) > VERSION:
            self._newer = True
            raise BadInputError(f"{self._path}: a newer release wrote it; upgrade pickin-chickens")
        if version == "1":
            return read_toml(self._path, _Version1).upgraded()
        if version == "2":
            return read_toml(self._path, _Version2).upgraded()
        return read_toml(self._path, Choices)
