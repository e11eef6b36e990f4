"""What the players can do at the board, and which of those things a game is waiting for."""

from typing import NamedTuple

from msgspec import Struct, field


class Spin(Struct, frozen=True, tag="spin"):
    home_mark: int | None = None  # the spot where it stopped, if that is known


class Pick(Struct, frozen=True, tag="pick", omit_defaults=True):
    spot: int
    retired: tuple[int, ...] = ()  # the spots that play was going on without


class Choose(Struct, frozen=True, tag="give"):
    """The answer to a game's question. --json calls it a `give` with a `colour`."""

    answer: str = field(name="colour")


class TimeUp(Struct, frozen=True, tag="time-up"):
    """The board makes this move when `Due.seconds` have passed."""


Move = Spin | Pick | Choose | TimeUp


class Undo(Struct, frozen=True, tag="undo"):
    """Marks the place in the recorded moves where one was taken back."""


class IllegalMoveError(ValueError):
    pass


class Due(NamedTuple):
    """The move that a game is waiting for.

    `action` is "spin", "pick", "watch" (only time passes), or the name of the game's own question.
    """

    action: str
    seat: int
    spots: tuple[int, ...] = ()  # that may be picked
    answers: tuple[str, ...] = ()  # to a question: a tap offers the next, and a lift accepts it
    needs_angle: bool = False  # the spin must say where the home mark stopped
    coops_on: bool = False  # every coop goes back first, as it always does before a spin
    seconds: float | None = None  # until `TimeUp`; they start again after any interruption

    def allows(self, move: Move) -> bool:
        match move:
            case Spin(home_mark):
                return self.action == "spin" and not (self.needs_angle and home_mark is None)
            case Pick(spot):
                return spot in self.spots
            case Choose(answer):
                return answer in self.answers
            case TimeUp():
                return self.seconds is not None
