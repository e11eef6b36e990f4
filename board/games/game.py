"""What a game is to the rest of the program."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any, NamedTuple, Protocol

from board.games.events import Event, Outcome
from board.games.lights import PICTURE_LIGHT, Lights, Now, Rgb
from board.games.lines import Line
from board.games.moves import Due, Move
from board.games.settings import Option, Settings
from board.games.view import View
from wiring.parts import Part


class Position(Protocol):
    """It never changes: a move gives a new one, which is all that undo and resuming need."""

    @property
    def due(self) -> Due | None:
        """None once the game is over."""

    @property
    def view(self) -> View: ...

    def play(self, move: Move) -> tuple["Position", list[Outcome]]:
        """Make a move that `due` allows."""


Start = Callable[[Settings], tuple[Position, list[Outcome]]]
# Chooses one of the spots that are due, knowing every view so far and nothing else.
Player = Callable[[Sequence[View], Due, Random], int]


class Game(NamedTuple):
    """The object that an entry point names."""

    title: str
    goal: str
    start: Start  # raises BadInputError for settings that cannot work
    players: range = range(1, 5)
    options: tuple[Option[Any], ...] = ()
    needs: Collection[Part] = ()
    folder: Path | None = None  # of its Fluent files and recordings
    lines: Callable[[Event, View], Iterable[Line]] = lambda event, view: ()
    lights: Callable[[Now], Lights] = lambda now: Lights()
    pictures: Mapping[str, Rgb] = PICTURE_LIGHT  # how each is lit while its coop is off
    cover: str = "egg"  # the drawing on its card in the page
    player: Player | None = None  # the simulated one; with none, spots are picked at random
    balance_at_random: bool = False  # `chickens balance` does not use `player`
    computer: bool = False  # the rules can play a seat, by leaving it only one spot to pick
    # "MODULE:FUNCTION", so that play need not import it. It gives `Sheet`s by name, for `Settings`.
    printables: str = ""
    seat_rules: tuple[str, ...] = ()  # the games whose seats can share a table
    # The same position on a board that lacks these spots, or None if the game could not end there.
    without: Callable[[Any, frozenset[int]], Position | None] | None = None
