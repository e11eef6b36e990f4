"""What the table announces, besides the outcomes of the rules."""

from collections.abc import Callable
from typing import Annotated, Literal

from msgspec import Meta, Struct

from board.games.events import Event, Prompt
from board.games.moves import Move, Undo
from board.games.settings import Settings
from board.games.view import View
from board.sensing.health import Symptom
from hal.board import Levels
from wiring.files.schema import Section
from wiring.profile import Percent, Profile
from wiring.profile.limits import Minutes, read_quiet_hours

# Passes a move or an event up to the table, to be journalled and announced.
Announce = Callable[[Event | Move | Undo], None]


class Start(Event, frozen=True, tag="start"):
    game: str
    players: int
    resumed: bool = False


class Hint(Event, frozen=True, tag="hint"):
    kind: Literal[
        "feeble",
        "backwards",
        "early-spin",
        "mid-round",
        "no-angle",
        "not-now",
        "taken",
        "not-mine",
        "unseen-lift",
        "table-full",
        "fox-up",
        "holding",
        "nothing-to-undo",
        "spin-cancelled",
        "hello",
        "call-a-grown-up",
        "keep-holding",
        "wait-then-hold",
        "options-closed",
        "late-hold",
        "quietest",
        "seats-moved",
        "last-game",
        "quiet-hours",
        "time-unknown",
    ]


class Joined(Event, frozen=True, tag="join"):
    seat: int
    rules: str = ""  # if they have been changed


class Seated(Event, frozen=True, tag="seated"):
    """The coop of a player who has already joined has been lifted again."""

    seat: int


class Left(Event, frozen=True, tag="unjoin"):
    seat: int


class Changed(Event, frozen=True, tag="option"):
    option: str
    value: int | str


class Confirmed(Event, frozen=True, tag="confirm"):
    """The button was held while something outside the game was waiting for that."""


class Fire(Event, frozen=True, tag="fire"):
    """Asks for a pulse of the solenoid. The guard may refuse it."""


class FoxMissed(Event, frozen=True, tag="stand-in"):
    """The fox did not rise, so light and sound play his part."""


class LostEdges(Event, frozen=True, tag="lost-edges"):
    """The encoder's totals so far, whenever they have grown."""

    illegal: int
    slipped: int


class Fault(Event, frozen=True, tag="fault"):
    """A part, named as the self-test names it, is no longer believed."""

    part: str
    symptom: Symptom
    remedy: str
    play_waits: bool


class Doze(Event, frozen=True, tag="doze"):
    pass


class Leave(Event, frozen=True, tag="leave"):
    """The menu or the game is over, and the session goes on to `to`."""

    to: Literal["game", "rematch", "resume", "menu", "shut-down"]


class Preferences(Section, frozen=True):
    """The household's choices, which outlast a game."""

    volume: Percent = 70
    fox: Literal["jumps", "sound-only"] = "jumps"
    language: Annotated[str, Meta(min_length=1, max_length=35)] = "en"
    max_volume: Percent = 100  # the lower of this and the profile's applies
    play_minutes: Minutes = 0  # 0 is no limit
    quiet_hours: str = "off"

    def __post_init__(self) -> None:
        read_quiet_hours(self.quiet_hours)


class InForce(Struct, frozen=True):
    """Which of the parents' limits apply just now. The table has no calendar of its own."""

    quiet: bool = False
    time_up: bool = False  # no new game may start
    time_unknown: bool = False


class Setup(Struct, frozen=True):
    """All that a table starts from."""

    profile: Profile
    settings: Settings
    preferences: Preferences
    start: Levels
    home_mark: int | None = None  # if the table before this one knew it
    resumed: tuple[Move, ...] | None = None
    in_force: InForce = InForce()
    languages: tuple[str, ...] = ("en",)  # that the options offer
    # For replaying the first release's journals: every press acts, the options are fewer, and an
    # undo during a spin takes back the move before it.
    first_controls: bool = False


class Scene(Struct, frozen=True):
    """How things stand, with nothing secret in it."""

    view: View
    prompt: Prompt
    showing: tuple[tuple[int, str], ...] = ()  # pictures whose coops are still off
    home_mark: int | None = None
    dozing: bool = False
    preferences: Preferences = Preferences()  # as the limits leave them
    at_menu: bool = False  # the view is then the menu's, and not the game's
    asks_for_move: bool = False  # the prompt is for what the game has due
    open_spots: tuple[int, ...] = ()  # that may be picked
    timer_began: int | None = None
