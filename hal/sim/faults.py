"""The ways in which a simulated board can be built wrong or break."""

from collections.abc import Iterable
from typing import NamedTuple

from hal.board import OFF, Frame
from wiring.files.errors import BadInputError
from wiring.parts import BUTTON, ENC_A, ENC_B, FOX_DOWN, INDEX, LEDS, LINES, SPOTS, Part
from wiring.profile import Profile

_SPOTS = tuple(str(spot + 1) for spot in range(SPOTS))
PLACES: dict[str, tuple[str, ...]] = {
    "reed-open": _SPOTS,
    "reed-closed": _SPOTS,
    "reed-noisy": _SPOTS,
    "reed-bouncy": _SPOTS,
    "reed-weak": _SPOTS,
    "reed-lobes": (*_SPOTS, "all"),
    "reeds-swapped": _SPOTS,  # with the next one clockwise
    "crosstalk": _SPOTS,  # solder joins this reed's wire to the next one's
    "no-magnet": _SPOTS,
    "encoder-dead": ("a", "b"),
    "encoder-swapped": ("",),
    "no-index": ("",),
    "fox-jammed": ("",),
    "coil-dead": ("",),
    "fox-switch": ("open", "closed"),
    "button-stuck": ("",),
    "button-dead": ("",),
    "led-dead": tuple(str(led + 1) for led in range(len(LEDS))),
    "leds-swapped": tuple(str(led) for led in range(1, len(LEDS))),  # with the next one
    "leds-colours": ("",),
    "speaker-dead": ("",),
    "floating": LINES,  # the wire is off, and the pin follows noise
    "rattling": LINES,
    "stuck": LINES,  # at the active level
    "dead": LINES,
}


# The optional part that a kind of fault, or a fault's place, belongs to.
PART_OF: dict[str, Part] = {
    "index": "index",
    "no-index": "index",
    "fox_down": "fox-switch",
    "fox-switch": "fox-switch",
    "fox-jammed": "solenoid",
    "coil-dead": "solenoid",
    "reed-weak": "field",
    "reed-lobes": "field",
    "led-dead": "lights",
    "leds-swapped": "lights",
    "leds-colours": "lights",
}


class Fault(NamedTuple):
    kind: str
    place: str = ""

    def __str__(self) -> str:
        return f"{self.kind}:{self.place}" if self.place else self.kind


def parse_fault(name: str) -> Fault:
    kind, _, place = name.strip().lower().partition(":")
    if place not in PLACES.get(kind, ()):
        known = (
            f"{kind}:{places[0]}..{places[-1]}" if places[0] else kind
            for kind, places in PLACES.items()
        )
        raise BadInputError(f"no fault is called {name!r}; use {', '.join(known)}")
    return Fault(kind, place)


def check_faults(faults: Iterable[Fault], profile: Profile) -> None:
    unfitted = [f"reed{spot}" for spot in profile.unfitted_spots]
    for fault in faults:
        if (f"reed{fault.place}" if fault.kind.startswith("reed") else fault.place) in unfitted:
            raise BadInputError(f"the fault {fault} is at a spot that this board lacks")
        part = PART_OF.get(fault.kind, PART_OF.get(fault.place))
        if part and part not in profile.parts:
            raise BadInputError(f"the fault {fault} needs the {part}, which this board lacks")


class Damage:
    """What a set of faults does to a board. Lines and LEDs count from 0, and coops from 1."""

    def __init__(self, faults: Iterable[Fault] = ()) -> None:
        self.faults = sorted(set(faults))
        kinds = {fault.kind for fault in self.faults}
        self.channels_swapped = "encoder-swapped" in kinds
        self.fox_held = bool(kinds & {"fox-jammed", "coil-dead"})
        self.mute = "speaker-dead" in kinds
        self.no_magnet = set(self._numbers("no-magnet"))
        self.bouncy = {spot - 1 for spot in self._numbers("reed-bouncy")}
        self.weak = {spot - 1 for spot in self._numbers("reed-weak")}
        self.lobed: set[int] = set()
        self.floating: set[int] = set()
        self.rattling: set[int] = set()
        self.stuck: dict[int, bool] = {}
        self.crossed: dict[int, tuple[int, ...]] = {}  # the reeds that a line's wire reaches
        for kind, place in self.faults:
            match kind:
                case "reed-open" | "reed-closed":
                    self.stuck[int(place) - 1] = kind == "reed-closed"
                case "reed-noisy":
                    self.rattling.add(int(place) - 1)
                case "reed-lobes":
                    self.lobed |= set(range(SPOTS)) if place == "all" else {int(place) - 1}
                case "floating":
                    self.floating.add(LINES.index(place))
                case "rattling":
                    self.rattling.add(LINES.index(place))
                case "stuck" | "dead":
                    self.stuck[LINES.index(place)] = kind == "stuck"
                case "reeds-swapped":
                    one, other = int(place) - 1, int(place) % SPOTS
                    self.crossed |= {one: (other,), other: (one,)}
                case "crosstalk":
                    pair = int(place) - 1, int(place) % SPOTS
                    self.crossed |= dict.fromkeys(pair, pair)
                case "encoder-dead":
                    self.stuck[ENC_A if place == "a" else ENC_B] = True
                case "no-index":
                    self.stuck[INDEX] = False
                case "fox-switch":
                    self.stuck[FOX_DOWN] = place == "closed"
                case "button-stuck" | "button-dead":
                    self.stuck[BUTTON] = kind == "button-stuck"

    def spoil(self, frame: Frame) -> Frame:
        """What an eye sees of a frame."""
        if not self.faults:
            return frame
        seen = list(frame)
        for led in self._numbers("leds-swapped"):
            seen[led - 1], seen[led] = seen[led], seen[led - 1]
        for led in self._numbers("led-dead"):
            seen[led - 1] = OFF
        if Fault("leds-colours") in self.faults:
            seen = [(red, blue, green) for red, green, blue in seen]
        return tuple(seen)

    def _numbers(self, kind: str) -> list[int]:
        return [int(fault.place) for fault in self.faults if fault.kind == kind]
