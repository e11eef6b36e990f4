"""The file of a household's choices, which docs/dev/formats.md describes."""

import logging
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec.structs import asdict, replace

from board.games.settings import Settings
from board.household.limits import Tally
from board.show.voice import check_names
from board.table.house_rules import Preferences
from wiring.files.errors import BadInputError, check_ordinary
from wiring.files.saving import name_aside, save_atomically
from wiring.files.schema import Section, check_version, convert_tables
from wiring.files.toml import read_tables

log = logging.getLogger(__name__)

S = TypeVar("S", bound=Section)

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
    """What is kept of those who play here. No name goes into a journal."""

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
    """A newer release's file is left alone, and a spoilt one is kept aside at the first save.

    Whatever can be read of either still holds, so one bad value lifts none of a parent's limits.
    """

    def __init__(self, path: Path, usual: Preferences) -> None:
        """`usual` stands in for the preferences that cannot be read."""
        self.stored: Choices | None = None
        self._path, self._unread, self._newer = path, False, False
        tables: dict[str, Any] = {}
        try:
            check_ordinary(path)
            tables = read_tables(path)
            self.stored = self._upgraded(tables)
        except FileNotFoundError:
            pass
        except (OSError, BadInputError) as error:
            self._unread = True
            self.stored = _salvaged(_folded(tables), usual)
            cause = error.strerror if isinstance(error, OSError) else error
            log.warning("%s: %s; the usual choices stand in for what cannot be read", path, cause)

    def save(self, choices: Choices) -> None:
        if self._newer:
            raise OSError(0, f"a newer release wrote {self._path.name}, so it is left alone")
        if self._unread:
            with suppress(FileNotFoundError):
                self._path.rename(name_aside(self._path))
            self._unread = False
        save_atomically(self._path, msgspec.toml.encode(self._with_others_changes(choices)))
        self.stored = choices

    def _with_others_changes(self, ours: Choices) -> Choices:
        """A second program, such as the simulator, may have saved since this one last did."""
        try:
            theirs = convert_tables(read_tables(self._path), Choices)
        except (OSError, BadInputError):
            return ours
        before = self.stored or _salvaged({}, ours.profile)
        merged = msgspec.convert(_merged(*msgspec.to_builtins([before, ours, theirs])), Choices)
        # A game and its seats make sense only together.
        unchanged = replace(ours.last, options=before.last.options) == before.last
        last = theirs.last if unchanged else ours.last
        return replace(merged, last=replace(last, options=merged.last.options))

    def _upgraded(self, tables: dict[str, Any]) -> Choices:
        version = str(_folded(tables).get("version")).strip()
        if version.isdecimal() and float(version) > VERSION:
            self._newer = True
            raise BadInputError("a newer release wrote it; upgrade pickin-chickens")
        if version == "1":
            return convert_tables(tables, _Version1).upgraded()
        if version == "2":
            return convert_tables(tables, _Version2).upgraded()
        return convert_tables(tables, Choices)


def _merged(before: Any, ours: Any, theirs: Any) -> Any:
    """Their value stands wherever we have changed nothing."""
    if not isinstance(ours, dict):
        return theirs if ours == before and theirs is not None else ours
    return theirs | {key: _merged(before.get(key), ours[key], theirs.get(key)) for key in ours}


def _salvaged(tables: dict[str, Any], usual: Preferences) -> Choices:
    family, game = _folded(tables.get("family")), Settings()
    tally = _with_readable(Tally(), family.get("tally"))
    return Choices(
        VERSION,
        _with_readable(usual, tables.get("profile")),
        _with_readable(usual, tables.get("preferences", tables.get("comfort"))),
        _with_readable(LastGame(game.game, game.players, (), ()), tables.get("last")),
        _with_readable(FamilyRecord(), family | {"tally": asdict(tally)}),
    )


def _with_readable(section: S, table: object) -> S:
    """Takes each of the table's values that the section accepts, and passes over the others."""
    for key, value in _folded(table).items():
        with suppress(BadInputError, msgspec.ValidationError):
            section = msgspec.convert(asdict(section) | {key: value}, type(section), strict=False)
    return section


def _folded(table: object) -> dict[str, Any]:
    return {key.lower(): value for key, value in table.items()} if isinstance(table, dict) else {}
