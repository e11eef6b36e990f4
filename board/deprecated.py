"""What the first release showed of its three games, outside their own folders.

Its journals, remembered choices and --json gave every game the fields of all three.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import msgspec

from board.games.events import Event, Recap, Undone
from wiring.files.schema import Section, read_toml

if TYPE_CHECKING:
    from board.games.hens.kit import Kit

FIRST_GAMES = ("young", "older", "hens")
# A journal has a field for each of these, whatever its game.
FIRST_OPTIONS: Mapping[str, Any] = {
    "fox_every": (3, 4),
    "fox_sleeps_after": 20,
    "fox_takes": "newest",
    "memory": 30,
    "kit": None,
    "cards": 0,
    "deals": 1,
    "fox_pays": "ned",
}
_VIEW = {"dial": (), "arrows": (), "number": None, "ned": None}
_SEAT = {"rules": "", "chickens": (), "farmer": False, "purse": None, "card": None, "cards_left": 0}


def as_json(event: Event) -> dict[str, Any]:
    """An event's fields in --json. A view has all those of the first release."""
    fields: dict[str, Any] = msgspec.to_builtins(event)
    if isinstance(event, Undone | Recap):
        seats = [_SEAT | seat for seat in fields["view"]["seats"]]
        fields["view"] = _VIEW | fields["view"] | {"seats": seats}
    return fields


def store_first_options(options: Mapping[str, Any]) -> dict[str, Any]:
    """In a journal, no kit means the first release's; in play it means the one that we ship."""
    from board.games.hens.kit import default_kit
    from board.games.hens.options import KIT

    stored = {name: options.get(name, usual) for name, usual in FIRST_OPTIONS.items()}
    kit = KIT.check(stored["kit"]) or default_kit()
    return stored | {"kit": None if kit == _first_kit() else kit}


def load_first_options(stored: Mapping[str, Any]) -> dict[str, Any]:
    from board.games.hens.kit import default_kit
    from board.games.hens.options import KIT

    kit = KIT.check(stored["kit"]) or _first_kit()
    options = {name: stored[name] for name in FIRST_OPTIONS}
    return options | {"kit": None if kit == default_kit() else kit}


class _FirstPreferences(Section, frozen=True):
    volume: int = 70
    fox: Literal["jumps", "sound-only"] = "jumps"


class _FirstLastGame(Section, frozen=True):
    game: str
    players: int
    computer_seats: tuple[int, ...]
    seat_rules: tuple[str, ...]
    fox_takes: Literal["newest", "chosen"]
    memory: int
    cards: int


class _FirstChoices(Section, frozen=True):
    version: int
    profile_volume: int
    comfort: _FirstPreferences
    last: _FirstLastGame


def read_first_choices(path: Path) -> dict[str, Any]:
    """Version 1 of the remembered choices, as the tables of version 2."""
    tables: dict[str, Any] = msgspec.to_builtins(read_toml(path, _FirstChoices))
    last = tables["last"]
    last["options"] = {name: last.pop(name) for name in FIRST_OPTIONS if name in last}
    profile = {"volume": tables.pop("profile_volume")}
    return tables | {"version": 2, "profile": profile}


@cache
def _first_kit() -> "Kit":
    from board.games.hens.kit import load_kit

    return load_kit(Path(__file__).with_name("journal") / "first-kit.toml")
