"""All that sensing tells those above it: what people did, and how the board stands."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from msgspec import Struct

from hal.board import MS
from wiring.parts import SPOTS

NEVER = 1 << 62  # the deadline of something that is not waiting
MASH_GAP = 700 * MS

Symptom = Literal["rattles", "stuck", "dead", "side-lobes", "miscounts", "no-magnet"]
Spots = frozenset[int]  # counting from 1


def shifted(spots: Spots, stops: int) -> Spots:
    """Returns where the coops of these spots are, once the field has turned by so many stops."""
    return frozenset((spot - 1 + stops) % SPOTS + 1 for spot in spots)


class Moved(Struct, frozen=True):
    """The field has left the place where it rested."""


class Stopped(Struct, frozen=True):
    """The field has turned and is at rest. `Spun` or `Reassessed` follows at once."""

    stops: int  # how far the coops have moved since it last rested at a stop
    more_gaps: bool = False  # than when it set off
    unclaimed: Spots = frozenset()  # gaps left by lifts that were never confirmed


class Spun(Struct, frozen=True):
    """The field has gone far enough for a spin, in one push or several."""

    degrees: float  # clockwise is positive
    coops_off: int  # how many were off when it set off
    began: int


class FellShort(Struct, frozen=True):
    """Somebody tried to spin, did not go far enough, and has stopped pushing."""

    began: int


class Lifted(Struct, frozen=True):
    spots: tuple[int, ...]  # more than one if they rose together
    sure: bool = True  # false if a coop sits so high that a lean could have opened its reed


class Covered(Struct, frozen=True):
    spot: int


class Pressed(Struct, frozen=True):
    """A press is a "tap", or else "holding" and then a "hold" or a "long-hold"."""

    kind: Literal["tap", "holding", "hold", "long-hold"]
    since_press: int = NEVER  # from the start of the press before to the start of this one
    since_release: int = NEVER  # from its end

    @property
    def mashed(self) -> bool:
        return self.since_release < MASH_GAP


class Doubted(Struct, frozen=True):
    """What a part has said since this time may have been wrong."""

    part: str
    since: int


class Reassessed(Struct, frozen=True):
    """Nobody did anything new, but the snapshot has changed."""


Gesture = Moved | Stopped | Spun | FellShort | Lifted | Covered | Pressed | Doubted | Reassessed


class Snapshot(NamedTuple):
    """How the board stands, as far as its sensors can tell."""

    turning: bool
    lined_up: bool  # at rest at a stop, which is always so if the coops do not move
    needs_a_nudge: bool
    bare: bool  # so few coops are on that a stop cannot be told from between two
    pushing_since: int | None  # the start of pushes that have yet to make a spin
    more_may_follow: bool  # a spin has been made, and further pushes would be part of it
    gaps: Spots
    unsure: bool  # a coop may be missing that is not yet among the gaps
    sitting_high: Spots
    home_mark: int | None  # the spot where it stands, if that is known
    stops_turned: float  # from home, or else from where the field began
    coops_off: Spots  # coop N stands over spot N when `stops_turned` is 0
    clockwise: bool
    faults: Mapping[str, Symptom]  # by the name that the self-test gives the part
    failed_spots: Spots
    fox_down: bool
    fox_moved_at: int
    button_down: bool
    illegal_steps: int
    slipped_counts: int


Report = Callable[[Gesture, Snapshot], None]
# Gives a builder the reason for a decision.
Explain = Callable[[str], None]
