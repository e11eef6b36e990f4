"""What a game asks the board to say. The words are in the Fluent files of the game's folder."""

from collections.abc import Mapping

from msgspec import Struct

from board.games.events import Event, Outcome
from board.games.view import View


class Line(Struct, frozen=True):
    """One sentence, named by its meaning."""

    key: str  # of a message in en.ftl, es.ftl and so on; "" for a sound with no words
    args: Mapping[str, int | str | tuple[int, ...]] = {}  # the message's variables
    seats: tuple[int, ...] = ()  # whom it is about: the message's $seats, and $count of them
    kind: str = "remark"  # "award", "hand-back", "win", "turn", "praise" or any other word
    owed: bool = False  # it changes the table, so it is said to its end, and in order
    sound: str = ""  # an effect that goes with it, such as "cluck" or "tune"
    teaches: bool = False  # said once in a game, and only while the family is learning
    later: bool = False  # said after the prompt, so that the next player is not kept waiting
    within: float = 3  # seconds from its event to its end; lines are shortened to keep to this
    also: str = ""  # a second kind, if the line does two jobs
    words: str = ""  # said as they are, in any language, if there is no message for the key


class Moved(Event, frozen=True, tag="moved"):
    """Follows a move's outcomes, for lines that depend on how the game has gone so far."""

    outcomes: tuple[Outcome, ...]
    before: tuple[View, ...]  # each view since the game began or was resumed, the latest last
