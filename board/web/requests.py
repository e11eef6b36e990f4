"""All that a browser can ask for. Anything else closes its connection."""

from typing import Annotated, ClassVar, Literal

import msgspec
from msgspec import Meta, Struct

from wiring.parts import ANIMALS, SPOTS
from wiring.profile import Percent

SeatNumber = Annotated[int, Meta(ge=1, le=len(ANIMALS))]


class Request(
    Struct, frozen=True, kw_only=True, tag_field="do", tag=str.lower, forbid_unknown_fields=True
):
    cost: ClassVar[int] = 1  # against the connection's allowance

    id: int | None = None  # comes back as `answers`, with the answer or the refusal


class GetChart(Request, frozen=True, tag="chart"):
    """Asks for a chart of the raw signals."""

    cost = 5


class Volume(Request, frozen=True):
    percent: Percent


# Whether the fox jumps is not here: only somebody at the board may switch the coil on.
Setting = Literal["language", "volume", "max_volume", "play_minutes", "quiet_hours", "more_time"]


class Set(Request, frozen=True):
    """A grown-up's settings. Those that are left out stay as they are."""

    cost = 50

    options: dict[Setting, int | Annotated[str, Meta(max_length=100)]] = {}
    names: dict[SeatNumber, str] = {}


class Clock(Request, frozen=True):
    """The time on a paired phone, for a board that has no other."""

    unix: Annotated[int, Meta(ge=0, le=2**33)]
    minutes_east: Annotated[int, Meta(ge=-900, le=900)]  # of Greenwich


class GameRequest(Request, frozen=True, kw_only=True):
    """What a grown-up may do at any board, real or simulated."""

    cost = 10

    step: int | None = None  # of the state that it was meant for; in any other it does nothing


class Undo(GameRequest, frozen=True):
    pass


class Give(GameRequest, frozen=True):
    colour: Annotated[str, Meta(max_length=100)]  # one of the prompt's answers
    seat: int | None = None  # whose answer it is


class Resume(GameRequest, frozen=True):
    pass


class Offer(GameRequest, frozen=True):
    """A tap on a game's picture at the menu. An empty name is the unfinished game."""

    game: Annotated[str, Meta(max_length=100)]


class Seat(GameRequest, frozen=True):
    """A tap on an animal at the menu."""

    seat: SeatNumber


class Go(GameRequest, frozen=True):
    """Starts the new game that the menu has on offer, as a spin would."""

    cost = 100


class Leave(GameRequest, frozen=True):
    cost = 100

    to: Literal["menu", "shut-down"]


class Rematch(GameRequest, frozen=True):
    cost = 100


class Start(GameRequest, frozen=True):
    """The settings that are no secret. The page is told the last ones in the same form."""

    cost = 100

    game: str
    players: int
    computer_seats: tuple[int, ...] = ()
    seat_rules: tuple[str, ...] = ()
    options: dict[str, int | str] = {}


class HandRequest(Request, frozen=True):
    """Moves the simulator, and nothing else."""


class Hand(HandRequest, frozen=True):
    move: Literal["spin", "nudge", "all-back", "fox-down", "press", "release"]


class Coop(HandRequest, frozen=True):
    spot: Annotated[int, Meta(ge=1, le=SPOTS)]
    off: bool


class Drag(HandRequest, frozen=True):
    degrees: Annotated[float, Meta(ge=-7200, le=7200)]  # since the field was taken hold of


class Flick(HandRequest, frozen=True):
    turns_a_second: Annotated[float, Meta(ge=-5, le=5)]


class Play(Request, frozen=True):
    playing: bool
    speed: Annotated[float, Meta(ge=0.1, le=32)]


class Seek(Request, frozen=True):
    seconds: Annotated[float, Meta(ge=0, le=1e9)]


class Step(Request, frozen=True):
    way: Literal[-1, 1]


AnyRequest = (
    (GetChart | Volume | Set | Clock | Undo | Give | Resume | Rematch | Start)
    | (Offer | Seat | Go | Leave)
    | (Hand | Coop | Drag | Flick)
    | (Play | Seek | Step)
)
decode = msgspec.json.Decoder(AnyRequest).decode
