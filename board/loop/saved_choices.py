"""The last choices made at the table, kept for the next time that it is switched on."""

import logging
import stat
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import asdict, replace

from board import deprecated
from board.games.catalogue import all_games, find_game
from board.games.settings import Settings
from board.loop.limit_keeper import Tally
from board.show.voice import check_names
from board.table.events import Preferences
from board.table.playable import check_for_board
from wiring.files.errors import BadInputError
from wiring.files.saving import save_atomically
from wiring.files.schema import Section, check_version, read_toml
from wiring.files.toml import read_tables

log = logging.getLogger(__name__)

VERSION = 2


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


class StoredChoices(Section, frozen=True):
    version: int
    profile: Preferences  # as it was at saving: a value that has changed since then wins
    comfort: Preferences  # the name of their table in the file
    last: LastGame
    family: FamilyRecord = FamilyRecord()

    def __post_init__(self) -> None:
        check_version(self.version, VERSION)


class SavedChoices:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._choices: StoredChoices | None = None
        self._usual = Preferences()
        self.family = FamilyRecord()
        self._saver = ThreadPoolExecutor(1, "choices")  # a slow card must not hold up the loop

    def recall(self, settings: Settings, usual: Preferences) -> tuple[Settings, Preferences]:
        """Falls back on the given values if the file is spoilt or its game is missing."""
        self._usual = usual
        try:
            self._choices = self._read()
        except BadInputError as error:
            log.warning("%s; starting from the usual choices", error)
        if self._choices is None:
            return settings, usual
        self.family, before = self._choices.family, asdict(self._choices.profile)
        edited = {name: value for name, value in asdict(usual).items() if value != before[name]}
        kept = replace(self._choices.comfort, **edited)
        last = self._choices.last.applied_to(settings)
        try:
            check_for_board(last)
        except BadInputError as error:
            log.warning("%s: %s; starting from the usual game", self._path, error)
            return settings, kept
        return last, kept

    def remember(
        self, settings: Settings, preferences: Preferences, family: FamilyRecord | None = None
    ) -> None:
        """Options that the button cannot change are for one run only."""
        options = dict(self._choices.last.options) if self._choices else {}
        others = settings.options.keys() - {each.name for each in find_game(settings.game).options}
        for game in all_games().values() if others else [find_game(settings.game)]:
            for option in game.options:
                if option.menu and option.name in settings.options:
                    options[option.name] = settings.options[option.name]
        last = LastGame(
            settings.game, settings.players, settings.computer_seats, settings.seat_rules, options
        )
        self.family = family or self.family
        choices = StoredChoices(VERSION, self._usual, preferences, last, self.family)
        if choices != self._choices:
            self._choices = choices
            self._saver.submit(self._save, choices)

    def close(self) -> None:
        self._saver.shutdown()

    def _read(self) -> StoredChoices | None:
        try:
            if not stat.S_ISREG(self._path.stat().st_mode):  # reading a FIFO would wait for ever
                raise BadInputError(f"{self._path}: not an ordinary file")
        except FileNotFoundError:
            return None
        except OSError as error:
            raise BadInputError(f"{self._path}: {error.strerror}") from None
        tables = {key.lower(): value for key, value in read_tables(self._path).items()}
        if tables.get("version") not in (1, "1"):
            return read_toml(self._path, StoredChoices)
        try:
            return msgspec.convert(deprecated.read_first_choices(self._path), StoredChoices)
        except msgspec.ValidationError as error:
            raise BadInputError(f"{self._path}: {error}") from None

    def _save(self, choices: StoredChoices) -> None:
        try:
            save_atomically(self._path, msgspec.toml.encode(choices))
        except OSError as error:
            # A full disk is not reported here: the journal is on the same disk, and warns of it.
            log.info("cannot save %s: %s", self._path, error.strerror)
