"""What each picture in the guide shows, and from where."""

from typing import NamedTuple

from wiring.build import dimensions as d
from wiring.build.solids.assembly import AT_REST, Pose
from wiring.build.woodwork import fox


class View(NamedTuple):
    title: str
    # The groups and pieces that it shows, each with how far it is pulled out of its place.
    shows: dict[str, float]
    bearing: float
    elevation: float
    labels: tuple[str, ...]
    notes: tuple[str, ...] = ()
    hides: tuple[str, ...] = ()
    # What is left after cutting away the rest: left, near, right and far, seen from above.
    within: tuple[float, float, float, float] | None = None
    pose: Pose = AT_REST


def _in_place(*names: str) -> dict[str, float]:
    return dict.fromkeys(names, 0)


_ALL = _in_place("box", "boards", "top", "cradle", "axle", "detent", "field", "coops", "trunk")
_LATCH = ("fox", "core", "ball bearing", "hook", "hook's pivot")
_COOP = ("coop's roof", "coop's wall", "coop's flange", "coop's pocket", "coop's sole")
_SPOT = d.COOP_CIRCLE_RADIUS

VIEWS = {
    "whole": View(
        "The finished board",
        _ALL,
        165,
        38,
        ("fox", "light post", "fence", "field top", "bush", "cap's lid", "button", "skin", "wall"),
        ("Green parts and the coops turn. The dial's tiles stick on the fence.",),
        pose=Pose(rise=fox.TRAVEL),
    ),
    "exploded": View(
        "The board, layer by layer",
        _ALL
        | {"coops": 520, "field": 400, "fence": 290, "light post": 290, "kerb": 210, "skin": 110}
        | {"boards": -130, "detent": -130, "axle": -250, "cradle": -290, "wall": -390}
        | {"floor": -470, "controller": -470, "button": 110},
        165,
        17,
        (
            *("coop's roof", "field", "fence", "kerb", "skin", "base", "segment", "arm"),
            *("ring", "cradle", "wall", "floor"),
        ),
        hides=("trunk",),
    ),
    "axle": View(
        "From the shaft to the wall, cut through spot 1",
        _ALL,
        90,
        0,
        (
            *("field's hub", "cap", "field", "upper bearing", "ring's hub", "ring", "cradle"),
            *("lower bearing", "shaft", "magnet", "light post", "fence", "kerb", "segment"),
            *("lamp plate", "spacer", "mask", "infrared LED", "phototransistor"),
        ),
        (
            "Green parts and the coops turn. The works hang from the base, not from the floor.",
            f"The field runs {d.RUNNING_GAP:g} mm above the skin, and the ring midway in its gap.",
        ),
        within=(-1, -32, 0, 220),
    ),
    "coop": View(
        "A coop over its reed, cut through the middle",
        _ALL,
        90,
        0,
        (
            *_COOP,
            "magnet",
            "reed",
            "spot LED",
            "field top",
            "kerb",
            "fence",
            "light post",
            "skin",
            "base",
        ),
        ("The magnet passes over the reed's outer end, not its middle. The shaft is to the left.",),
        hides=("cradle", "axle", "floor"),
        within=(-1, 88, 0, 193),
    ),
    "latch": View(
        "The fox, latched",
        _in_place("trunk"),
        180,
        0,
        (*_LATCH, "far cheek", "solenoid", "hook's stop", "hook's weight"),
        ("The near cheek is left out. It lies between the core and the hook.",),
        hides=("near cheek",),
    ),
    "latch-open": View(
        "The fox, freed",
        _in_place("trunk"),
        180,
        0,
        (*_LATCH, "solenoid"),
        ("The rod starts the hook, the fox pushes it the rest of the way, and it falls back.",),
        hides=("near cheek",),
        pose=Pose(rise=12, swing=7),
    ),
    "step-base": View(
        "The base and its lights, from below",
        {"base": 0, "wall": 0, "boards": -40},
        160,
        -62,
        ("base", "wall", "segment", "seat's strip"),
        ("Each segment's reed and LEDs face up, into the base.",),
    ),
    "step-axle": View(
        "The axle and the encoder",
        {"upper bearing": 60, "post": 45, "axle": 25, "shaft": 25, "cradle": -25}
        | {"lamp plate": 25, "infrared LED": 40, "spacer": 10, "mask": -8}
        | {"phototransistor": -25, "lower bearing": -115},
        70,
        20,
        (
            *("shaft", "upper bearing", "post", "ring's hub", "ring", "cradle", "lower bearing"),
            *("infrared LED", "lamp plate", "spacer", "mask"),
        ),
        ("The upper bearing and the posts bolt under the base.",),
    ),
    "step-detent": View(
        "The detent, from below",
        _in_place("detent", "field", "field top"),
        120,
        -35,
        (
            *("field", "field top", "roller", "roller's spacer", "arm", "arm's pivot"),
            *("detent's spring", "spring's anchor"),
        ),
        ("The base, skin and kerb are left out. The pivot and the anchor hang from the base.",),
        within=(30, -180, 170, -55),
    ),
    "step-field": View(
        "The skin, kerb, fence and field",
        {"base": 0, "skin": 45, "kerb": 100, "fence": 150, "light post": 175, "field": 250}
        | {"field top": 290, "field's hub": 275, "bush": 290, "cap": 340, "cap's lid": 360},
        165,
        24,
        (
            *("base", "skin", "kerb", "fence", "light post", "field", "field top", "bush"),
            *("field's hub", "cap"),
        ),
    ),
    "step-coop": View(
        "A coop",
        dict(zip(_COOP, (76, 60, 42, 18, 0), strict=True)) | {"magnet": 31, "brass screw": -27},
        170,
        18,
        (*_COOP, "magnet", "brass screw"),
        ("Set the magnet in epoxy, down on the sole. It must be shut in on all sides.",),
        within=(-30, _SPOT - 30, 30, _SPOT + 30),
    ),
    "step-fox": View(
        "The trunk",
        {"trunk": 150, "switch": -120, "far cheek": -75, "core": 0, "fox": 0, "fox's spring": 0}
        | {"fox's pin": 0, "near cheek": 75, "ball bearing": 100, "hook's pivot": 190},
        118,
        14,
        (
            *_LATCH,
            "near cheek",
            "far cheek",
            "fox's pin",
            "solenoid",
            "hook's weight",
            "switch",
            "fox's spring",
        ),
    ),
}
