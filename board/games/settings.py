"""How one game is set up: what every game has, and the options that games declare."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Any, Generic, TypeVar

import msgspec

from board.games.blame import UnavailableGameError
from board.games.built_in import built_in
from wiring.files.errors import BadInputError, excerpt

T = TypeVar("T")


@dataclass(frozen=True)
class Option(Generic[T]):
    """One of a game's own settings. It gives a command-line option, and is kept in journals.

    With a `menu`, it is also offered by the button and the page, and remembered.
    """

    name: str
    default: T
    title: str
    values: range | tuple[str, ...] = ()  # the numbers or the words that it may be
    menu: Mapping[T, str] = field(default_factory=dict)  # the values to offer, each described
    help: str = ""  # for --help, if the title is not enough
    # For any other type of value: how to read it from the command line, and its msgspec type.
    parse: Callable[[str], T] | None = None
    kind: Any = None
    metavar: str = ""

    def check(self, value: Any) -> T:
        """Takes the value itself, or its form in a file."""
        if self.kind:
            try:
                value = msgspec.convert(value, self.kind)
            except msgspec.ValidationError as error:
                raise BadInputError(f"`{self.name}`: {error}".replace("`$.", "`")) from None
        elif isinstance(self.values, range):
            if type(value) is not int or value not in self.values:
                low, high = self.values[0], self.values[-1]
                raise BadInputError(f"`{self.name}` must be from {low} to {high}")
        elif value not in self.values:
            words = ", ".join(self.values)
            raise BadInputError(f"`{self.name}` cannot be '{excerpt(str(value))}'; use {words}")
        checked: T = value
        return checked


@dataclass(frozen=True, init=False)
class Settings:
    """A game's own options are given by name: `Settings("echo", players=1, length=3)`.

    Those of other games are carried along, for when the menu turns to them. A name that no
    installed game has is refused.
    """

    game: str
    players: int
    seed: int
    first_seat: int
    computer_seats: tuple[int, ...]
    seat_rules: tuple[str, ...]  # empty: every seat plays `game`
    layout: tuple[str, ...]  # the pictures, from spot 1; empty: the game shuffles its own
    options: Mapping[str, Any]

    def __init__(
        self,
        game: str | None = None,
        players: int = 2,
        seed: int = 0,
        first_seat: int = 1,
        computer_seats: tuple[int, ...] = (),
        seat_rules: tuple[str, ...] = (),
        layout: tuple[str, ...] = (),
        **options: Any,
    ) -> None:
        vars(self).update(
            game=next(iter(built_in())) if game is None else game,
            players=players,
            seed=seed,
            first_seat=first_seat,
            computer_seats=computer_seats,
            seat_rules=seat_rules,
            layout=layout,
            options=options,
        )
        for name in _unknown_options(self.game, options):
            raise BadInputError(self._no_such_option(name))

    def __getitem__(self, option: Option[T]) -> T:
        if option.name not in self.options:
            return option.default
        return option.check(self.options[option.name])

    def replace(self, **changes: Any) -> "Settings":
        """The changes may be stored choices, so the options of a game that is gone are left out."""
        common = {name: changes.pop(name, value) for name, value in self.common.items()}
        options = {**self.options, **changes}
        for name in _unknown_options(common["game"], options):
            del options[name]
        return Settings(**common, **options)

    @property
    def common(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "options"}

    def seat_after(self, seat: int, places: int = 1) -> int:
        return (seat - 1 + places) % self.players + 1

    def _no_such_option(self, name: str) -> str:
        from board.games.catalogue import find_game  # it imports this module

        known = [*self.common, *(option.name for option in find_game(self.game).options)]
        likely = get_close_matches(name, known, n=1)
        advice = f"did you mean `{likely[0]}`?" if likely else f"use {', '.join(known)}"
        return f"the game {self.game!r} has no option `{excerpt(name)}`; {advice}"


def _unknown_options(game: str, names: Collection[str]) -> list[str]:
    """A game that is missing or broken has none, since its journals must still be read."""
    if not names:
        return []
    from board.games.catalogue import option_names  # it imports this module

    try:
        return [name for name in names if name not in option_names(game)]
    except UnavailableGameError:
        return []
