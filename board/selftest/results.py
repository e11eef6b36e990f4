"""The parts that are tested, and what is said of each."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from board.selftest.margins import Margins
from wiring.files.errors import BadInputError
from wiring.parts import LINES, SPOTS
from wiring.profile import Profile

REEDS = LINES[:SPOTS]
ALL_REEDS = "reeds"  # listed only when most reeds have side lobes
COOPS = tuple(f"coop{spot + 1}" for spot in range(SPOTS))
HOST = (
    *("storage", "model", "pin-library", "gpio-chip", "permissions"),
    *("spi", "strict-gpiod", "audio", "power"),
)
FIELD = (*REEDS, *COOPS, "spot-order", "crosstalk", "encoder", "index")
SWITCHES = (*REEDS, "spot-order", "crosstalk")
BOARD = ("button", "speaker", "leds", *FIELD, "fox")
GROUPS = {"host": HOST, "reeds": SWITCHES, "coops": COOPS}

CALIBRATE = "run `chickens calibrate`"


# What to do about a fault, in as few words as can be spoken. Each is a variant of `build-cure`.
Cure = Literal[
    "dead", "loose", "stuck", "worn", "touching", "calibrate", "closer", "lobes", "magnet", "slips",
    "jammed", "slow", "dark", "silent", "power", "overlay", "install", "unpressed",
]  # fmt: skip


class Result(NamedTuple):
    part: str
    verdict: Literal["pass", "fail", "untested"]
    measured: str = ""
    remedy: str = ""  # in English, with the pins
    cure: Cure | None = None
    warning: str = ""  # about a part that passes, with its cure
    margins: Margins | None = None


def lacking(profile: Profile) -> set[str]:
    """The parts of `HOST` and `BOARD` that this board has not got, or does not need."""
    has = profile.parts
    needs = {
        ("leds", "spi"): "lights" in has,
        ("index",): "index" in has,
        COOPS: "field" in has,  # a coop that stays on one switch cannot be told from it
        ("fox",): "solenoid" in has or "fox-switch" in has,
        ("strict-gpiod",): "solenoid" in has,
    }
    unfitted = {REEDS[spot - 1] for spot in profile.unfitted_spots}
    return unfitted | {part for parts, met in needs.items() if not met for part in parts}


def choose_parts(names: Iterable[str], profile: Profile) -> set[str]:
    """Each name is a part or a group, or several with commas between."""
    absent = lacking(profile)
    parts: set[str] = set()
    for name in (piece.strip().lower() for text in names for piece in text.split(",")):
        if name not in (*GROUPS, *HOST, *BOARD):
            singles = (part for part in BOARD + HOST if part not in REEDS + COOPS)
            raise BadInputError(
                f"--only {name}: use {', '.join(GROUPS)}, reed1..reed12, coop1..coop12, "
                + ", ".join(singles)
            )
        if not (present := set(GROUPS.get(name, (name,))) - absent):
            raise BadInputError(f"--only {name}: this board's profile has no such part to test")
        parts |= present
    return parts


def untested(parts: Iterable[str], remedy: str) -> list[Result]:
    return [Result(part, "untested", "", remedy) for part in parts]
