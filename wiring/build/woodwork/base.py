"""What does not turn: the base, its skin and floor, the kerb, fence and detent's arm."""

import math

from wiring.build import dimensions as d
from wiring.drawing import (
    ENGRAVE,
    Circle,
    Outline,
    Shape,
    Text,
    arc,
    around,
    box,
    place,
    polar,
    repeat,
)
from wiring.parts import LAMP_SEATS, LEDS, SEAT_LAMPS, SPOTS

STOPS = around(SPOTS)
DIAGONALS = around(4, 45)

# Half way between the bottom of a notch and the rim, so the arm swings equally each way.
ROLLER_RADIUS = d.FIELD_RADIUS + (d.ROLLER_DIAMETER - d.DETENT_NOTCH_DEPTH) / 2
ROLLER_AT = polar(ROLLER_RADIUS, d.DETENT_BEARING)
ARM_PIVOT_AT = ROLLER_AT + polar(d.DETENT_ARM_LENGTH, d.DETENT_BEARING + 90)
SPRING_ANCHORS = [polar(radius, d.DETENT_BEARING) for radius in (112, 118, 124)]

TIMING_HOLE = Circle(polar(d.TIMING_PIN_RADIUS, 0), d.TIMING_PIN_DIAMETER)
SHAFT_CLEARANCE = Circle(0, d.SHAFT_DIAMETER + 4)


def led_places() -> dict[str, complex]:
    """Where each of `LEDS` is. A seat's lamps run left to right for the child who sits there."""
    spots = [polar(d.SPOT_LED_RADIUS, stop) for stop in STOPS]
    rim = [polar(d.RIM_LED_RADIUS, stop) for stop in STOPS]
    offsets = [(n - (len(SEAT_LAMPS) - 1) / 2) * d.SEAT_LAMP_PITCH for n in range(len(SEAT_LAMPS))]
    seats = [
        polar(d.SEAT_LAMP_DISTANCE, side) + polar(offset, side - 90)
        for side in around(LAMP_SEATS)
        for offset in offsets
    ]
    return dict(zip(LEDS, spots + rim + seats, strict=True))


def axle_holes() -> list[Shape]:
    """The same in the base and the cradle, so that the two bearings line up."""
    return [
        SHAFT_CLEARANCE,
        TIMING_HOLE,
        *(Circle(polar(d.BEARING_BOLT_RADIUS, side), d.M4) for side in (90, 270)),
        *(Circle(polar(d.CRADLE_POST_RADIUS, corner), d.M4) for corner in DIAGONALS),
    ]


def _square() -> list[Shape]:
    wall = (d.BASE_SIDE - d.WALL_THICKNESS) / 2
    screws: list[Shape] = [Circle(complex(x, wall), d.M3) for x in (-130, 130)]
    return [box(0, d.BASE_SIDE, d.BASE_SIDE), *repeat(screws, around(4))]


def _kerb_screws(diameter: float) -> list[Shape]:
    return [Circle(polar(d.KERB_SCREW_RADIUS, bearing), diameter) for bearing in around(6, 45)]


def _grille(centre: complex) -> list[Shape]:
    rings = ((0, 1), (8, 6), (16, 12), (24, 18))
    return [Circle(centre + polar(r, bearing), 3) for r, n in rings for bearing in around(n)]


def _through_base_and_skin(fox: bool) -> list[Shape]:
    trunk = box(d.TRUNK_AT, d.TRUNK_WIDTH + 0.4, d.THICK + 2 * d.THIN + 0.4)
    return [
        *_square(),
        *([trunk] if fox else []),
        Circle(d.BUTTON_AT, d.BUTTON_HOLE),
        Circle(ROLLER_AT, d.ROLLER_DIAMETER + 2),
        *_grille(d.SPEAKER_AT),
    ]


def _segment_holes() -> list[Shape]:
    half, (inner, outer) = d.WELL_WIDTH / 2, d.WELL_RADII
    ends = ((outer - half, -90), (inner + half, 90))
    well = (1j * at + point for at, start in ends for point in arc(half, start, start + 180, 15))
    return [
        Outline(tuple(well)),
        Circle(1j * d.RIM_LED_RADIUS, d.RIM_LED_HOLE),
        *(Circle(1j * radius, d.PILOT) for radius in d.SEGMENT_SCREW_RADII),
    ]


def base(fox: bool = True) -> list[Shape]:
    return [
        *_through_base_and_skin(fox),
        *axle_holes(),
        *_kerb_screws(d.PILOT),
        *repeat(_segment_holes(), STOPS),
        *(Circle(at, d.LAMP_HOLE) for name, at in led_places().items() if name.startswith("seat")),
        *(Circle(at, d.M3) for at in (ARM_PIVOT_AT, *SPRING_ANCHORS)),
        *(Text(polar(88, stop), str(n), 8, pen=ENGRAVE) for n, stop in enumerate(STOPS, 1)),
        Text(-45j, "BASE: THIS SIDE UP", 7, pen=ENGRAVE),
    ]


def skin(fox: bool = True) -> list[Shape]:
    """It shuts the glass reeds and the LEDs away, and spreads the light."""
    return [*_through_base_and_skin(fox), SHAFT_CLEARANCE, TIMING_HOLE, *_kerb_screws(d.M3)]


def floor() -> list[Shape]:
    """The vents are under the coil, and in the far corner."""
    return [*_square(), *_grille(d.TRUNK_AT + 30), *_grille(-d.TRUNK_AT - 30)]


def _through_kerb_and_fence() -> list[Shape]:
    posts = (Circle(polar(d.RIM_LED_RADIUS, stop), d.LAMP_HOLE + 0.2) for stop in STOPS)
    return [*posts, *_kerb_screws(d.M3)]


def fence() -> list[Shape]:
    """A ring that stands level with the field's edge, so that no finger gets under it."""
    return [*(Circle(0, 2 * r) for r in reversed(d.FENCE_RADII)), *_through_kerb_and_fence()]


def kerb() -> list[Shape]:
    """A ring that fills the gap under the field's overhang, with a bay for the roller."""
    inner, outer = d.KERB_RADII
    half = math.degrees((d.ROLLER_DIAMETER / 2 + d.RUNNING_GAP) / inner)
    back = d.FIELD_RADIUS + d.ROLLER_DIAMETER + 1
    bay = Outline(arc(back, -half, half) + arc(inner, half, 360 - half))
    return [Circle(0, 2 * outer), *place([bay], turn=d.DETENT_BEARING), *_through_kerb_and_fence()]


def detent_arm() -> list[Shape]:
    """The roller is at the origin, and the pivot to its right."""
    length = d.DETENT_ARM_LENGTH
    return [box(length / 2, length + 12, 10), Circle(0, d.M3), Circle(length, d.M3)]
