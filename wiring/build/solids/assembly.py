"""Every piece of the board, in its place. A piece is a flat outline with a thickness.

Wooden pieces are the outlines of the cut files. Bought ones are the room that they take up. Screws
are left out, unless they turn or stand near something that moves.
"""

import cmath
import math
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from wiring.build import dimensions as d
from wiring.build.detent import roller_radius
from wiring.build.woodwork import base, encoder, field, fox
from wiring.drawing import Circle, Outline, Shape, around, box, cuts, oval, place, polar
from wiring.parts import LAMP_SEATS, SEAT_LAMPS
from wiring.profile import Encoder

Group = Literal["box", "boards", "top", "cradle", "axle", "detent", "field", "coops", "trunk"]
TURNING: tuple[Group, ...] = ("axle", "field", "coops")

UNDERSIDE = -d.THICK
FIELD_FACE = d.FIELD_HEIGHT + d.THICK
FLOOR_FACE = UNDERSIDE - d.WALL_HEIGHT
CRADLE_FACE = UNDERSIDE - d.CRADLE_DROP
RING_HEIGHT = CRADLE_FACE + d.THIN + (d.THICK - d.THIN) / 2
MAGNET_HEIGHT = d.FIELD_HEIGHT + d.THIN
REED_HEIGHT = UNDERSIDE + d.REED_ABOVE_BOARD
NUT_WIDTH, NUT_HEIGHT = 6.4, 4.0  # an M3 lock nut, across its corners


class Piece(NamedTuple):
    name: str
    shapes: tuple[Outline | Circle, ...]  # its outline, then its holes
    bottom: float
    thickness: float
    material: str = "wood"
    group: Group = "box"

    @property
    def upright(self) -> bool:
        """The trunk's pieces stand on edge, and `bottom` runs toward the middle of the board."""
        return self.group == "trunk"


class Pose(NamedTuple):
    angle: float = 0  # of the field, clockwise of home
    rise: float = 0  # of the fox
    swing: float = 0  # of the hook, in degrees


AT_REST = Pose()


def assembly(settings: Encoder, pose: Pose = AT_REST) -> list[Piece]:
    groups: dict[Group, Iterable[Piece]] = {
        "box": _box(),
        "boards": _boards(),
        "top": _top(),
        "cradle": _cradle(settings),
        "axle": _axle(settings),
        "detent": _detent(pose.angle),
        "field": _field(),
        "coops": (piece for stop in base.STOPS for piece in _moved(coop(), stop)),
        "trunk": _trunk(pose),
    }
    return [
        piece._replace(group=group)
        for group, pieces in groups.items()
        for piece in (_moved(pieces, pose.angle) if group in TURNING else pieces)
    ]


def _piece(
    name: str, shapes: Iterable[Shape], bottom: float, thickness: float, material: str = "wood"
) -> Piece:
    return Piece(name, tuple(cuts(shapes)), bottom, thickness, material)


def _round(
    name: str, at: complex, diameter: float, bottom: float, length: float, bore: float = 0
) -> Piece:
    circles = [Circle(at, size) for size in (diameter, bore) if size]
    return _piece(name, circles, bottom, length, "steel")


def _moved(pieces: Iterable[Piece], turn: float, at: complex = 0) -> Iterator[Piece]:
    for piece in pieces:
        yield piece._replace(shapes=tuple(cuts(place(piece.shapes, at, turn))))


def _spring(name: str, start: complex, end: complex, width: float, bottom: float) -> Piece:
    """A zigzag, as wide and as deep as the coil."""
    along = (end - start) / abs(end - start)
    steps = (start + (end - start - along) * n / 10 for n in range(11))
    side = [point + 0.5j * width * along * (-1) ** n for n, point in enumerate(steps)]
    outline = Outline((*side, *(point + along for point in reversed(side))))
    return _piece(name, [outline], bottom, width, "steel")


def _box() -> Iterator[Piece]:
    yield _piece("base", base.base(), UNDERSIDE, d.THICK)
    yield _piece("floor", base.floor(), FLOOR_FACE - d.THICK, d.THICK)
    length = d.BASE_SIDE - d.WALL_THICKNESS
    wall = box(complex(d.WALL_THICKNESS, length) / 2, length, d.WALL_THICKNESS)
    for side in around(4):
        yield _piece("wall", place([wall], turn=side), FLOOR_FACE, d.WALL_HEIGHT)
    width, depth, height = d.CONTROLLER_SIZE
    yield _piece("controller", [box(d.CONTROLLER_AT, width, depth)], FLOOR_FACE, height, "plastic")
    yield _piece("button", [Circle(d.BUTTON_AT, d.BUTTON_HOLE - 0.4)], -28, 34, "plastic")


def _boards() -> Iterator[Piece]:
    (inner, outer), under = d.SEGMENT_RADII, UNDERSIDE - d.BOARD_THICKNESS
    middle = 0.5j * (inner + outer)
    board = box(middle, d.SEGMENT_WIDTH, outer - inner)
    screws = (Circle(1j * radius, d.M3) for radius in d.SEGMENT_SCREW_RADII)
    glass = box(1j * d.REED_RADIUS, d.REED_DIAMETER, d.REED_LENGTH)
    room = box(middle, d.SEGMENT_WIDTH + 2 * d.SEGMENT_PLUG_REACH, outer - inner)
    plugs = d.SEGMENT_DEPTH - d.BOARD_THICKNESS
    segment = [
        _piece("segment", [board, *screws], under, d.BOARD_THICKNESS, "plastic"),
        _piece("room for plugs", [room], under - plugs, plugs, "plastic"),
        _piece("reed", [glass], REED_HEIGHT - d.REED_DIAMETER / 2, d.REED_DIAMETER, "plastic"),
        *(
            _piece(name, [box(1j * radius, d.LED_SIDE, d.LED_SIDE)], UNDERSIDE, 1.6, "plastic")
            for name, radius in (("spot LED", d.SPOT_LED_RADIUS), ("rim LED", d.RIM_LED_RADIUS))
        ),
    ]
    for stop in base.STOPS:
        yield from _moved(segment, stop)
    strip = box(1j * d.SEAT_LAMP_DISTANCE, (len(SEAT_LAMPS) - 0.5) * d.SEAT_LAMP_PITCH, 10)
    for side in around(LAMP_SEATS):
        yield _piece("seat's strip", place([strip], turn=side), UNDERSIDE - 1, 1, "plastic")


def _top() -> Iterator[Piece]:
    yield _piece("skin", base.skin(), 0, d.SKIN, "plastic")
    yield _piece("kerb", base.kerb(), d.SKIN, d.THICK)
    yield _piece("fence", base.fence(), d.SKIN + d.THICK, d.THICK)
    for stop in base.STOPS:
        post = Circle(polar(d.RIM_LED_RADIUS, stop), d.LAMP_HOLE)
        yield _piece("light post", [post], d.SKIN, d.LIGHT_POST_HEIGHT, "plastic")


def _bearing(name: str, top: float) -> Iterator[Piece]:
    bore = Circle(0, d.SHAFT_DIAMETER)
    flange = oval(0, 2 * d.BEARING_BOLT_RADIUS + 11, 27, bore.pen)
    yield _piece(name, [flange, bore], top - 4, 4, "steel")
    yield _round(name, 0, 26, top - 12, 8, bore.diameter)
    for side in (-1, 1):
        yield _round(name, side * d.BEARING_BOLT_RADIUS, 8, top - 10, 6)


def _cradle(settings: Encoder) -> Iterator[Piece]:
    bottom, lamps = CRADLE_FACE - d.THICK, CRADLE_FACE + d.THIN + d.THICK
    yield _piece("cradle", encoder.cradle(settings), bottom, d.THICK)
    yield _piece("mask", encoder.mask(settings), CRADLE_FACE, d.THIN)
    yield _piece("spacer", encoder.spacer(), CRADLE_FACE + d.THIN, d.THICK)
    yield _piece("lamp plate", encoder.lamp_plate(settings), lamps, d.THICK)
    for radius, bearing in encoder.beams(settings).values():
        lens = [Circle(polar(radius, bearing), d.SENSOR_DIAMETER)]
        yield _piece("infrared LED", lens, lamps + 1, d.THICK, "plastic")
        yield _piece("phototransistor", lens, bottom - 1, d.THICK, "plastic")
    for corner in base.DIAGONALS:
        yield _round("post", polar(d.CRADLE_POST_RADIUS, corner), 8, CRADLE_FACE, d.CRADLE_DROP)
    yield from _bearing("upper bearing", UNDERSIDE)
    yield from _bearing("lower bearing", bottom)


def _hub(name: str, seat: float) -> Iterator[Piece]:
    yield _round(name, 0, 2 * d.HUB_BOLT_RADIUS + 8, seat, 3, d.SHAFT_DIAMETER)
    yield _round(name, 0, 16, seat + 3, 10, d.SHAFT_DIAMETER)
    for corner in base.DIAGONALS:
        yield _round(name, polar(d.HUB_BOLT_RADIUS, corner), NUT_WIDTH, seat + 3, NUT_HEIGHT + 2)


def _axle(settings: Encoder) -> Iterator[Piece]:
    yield _round("shaft", 0, d.SHAFT_DIAMETER, FIELD_FACE + 15 - d.SHAFT_LENGTH, d.SHAFT_LENGTH)
    yield _piece("ring", encoder.ring(settings), RING_HEIGHT, d.THIN)
    yield from _hub("ring's hub", RING_HEIGHT + d.THIN)
    for corner in base.DIAGONALS:
        yield _round("bolt head", polar(d.HUB_BOLT_RADIUS, corner), 6, RING_HEIGHT - 2.4, 2.4)


def _detent(angle: float) -> Iterator[Piece]:
    pivot, length, radius = base.ARM_PIVOT_AT, d.DETENT_ARM_LENGTH, roller_radius(angle)
    # The roller is where a circle round the shaft meets one round the pivot.
    apart = math.acos((abs(pivot) ** 2 + radius**2 - length**2) / (2 * abs(pivot) * radius))
    roller = cmath.rect(radius, cmath.phase(pivot) + apart)
    arm = place(base.detent_arm(), roller, -math.degrees(cmath.phase(pivot - roller)))
    top, seat, anchor = UNDERSIDE - d.DETENT_ARM_DROP, d.SKIN + 1, base.SPRING_ANCHORS[1]
    yield _piece("arm", arm, top - d.THICK, d.THICK)
    yield _round("roller", roller, d.ROLLER_DIAMETER, seat, 4)
    yield _round("roller's bolt", roller, 5.7, seat + 4, 1.7)
    yield _round("roller's spacer", roller, 5, top, seat - top)
    yield _round("arm's pivot", pivot, 5, top, d.DETENT_ARM_DROP)
    yield _round("spring's anchor", anchor, 5, top, d.DETENT_ARM_DROP)
    low = top - d.THICK - 7
    for name, at, high in (
        ("roller's bolt", roller, top - d.THICK),
        ("spring's anchor", anchor, top),
    ):
        yield _round(name, at, 3, low, high - low)
    clear = 1.5 * (roller - anchor) / abs(roller - anchor)
    yield _spring("detent's spring", anchor + clear, roller - clear, 5, low + 1)


def _field() -> Iterator[Piece]:
    yield _piece("field", field.field(), d.FIELD_HEIGHT, d.THICK)
    yield _piece("field top", field.field_top(), FIELD_FACE, d.THIN)
    yield from _hub("field's hub", FIELD_FACE)
    for layer in range(field.BUSH_LAYERS):
        for bush in field.bushes():
            yield _piece("bush", bush, FIELD_FACE + layer * d.THICK, d.THICK)
    for layer in range(field.CAP_LAYERS):
        yield _piece("cap", field.cap_ring(), FIELD_FACE + layer * d.THICK, d.THICK)
    yield _piece("cap's lid", field.cap_lid(), FIELD_FACE + field.CAP_LAYERS * d.THICK, d.THIN)


def coop() -> Iterator[Piece]:
    """The one over spot 1."""
    at, height = polar(d.COOP_CIRCLE_RADIUS, 0), d.FIELD_HEIGHT
    for layer in field.COOP:
        yield _piece(f"coop's {layer.name}", place(layer.part, at), height, layer.thickness)
        height += layer.thickness
    magnet = Circle(at, d.MAGNET_DIAMETER)
    yield _piece("magnet", [magnet], MAGNET_HEIGHT, d.MAGNET_THICKNESS, "magnet")
    length = sum(layer.thickness for layer in field.COOP[:-1])
    for side in (-1, 1):
        screw = Circle(at + side * field.SCREW_OFFSET, d.PILOT)
        yield _piece("brass screw", [screw], d.FIELD_HEIGHT, length, "brass")


def _trunk(pose: Pose) -> Iterator[Piece]:
    half, lift = d.THICK / 2, 1j * pose.rise
    face = half + d.THIN
    hook, pin = face + 2, fox.PIN_AT + lift
    yield _piece("core", fox.core(), -half, d.THICK)
    yield _piece("near cheek", fox.cheek(), half, d.THIN)
    yield _piece("far cheek", fox.cheek(), -face, d.THIN)
    yield _piece("fox", place(fox.fox(), lift), 0.25 - half, d.THICK - 0.5)
    yield _round("fox's pin", pin, fox.PIN_DIAMETER, -face - 10, 2 * face + 16)
    yield _round("ball bearing", pin, fox.BEARING_DIAMETER, hook + 1, 2.5, fox.PIN_DIAMETER)
    seat, foot, coil = 1j * fox.SPRING_SEAT, 1j * fox.STEM_BOTTOM + lift, fox.SPRING_DIAMETER
    yield _spring("fox's spring", seat, foot, coil, -coil / 2)
    yield _piece("hook", fox.swung(fox.hook(), pose.swing), hook, d.THICK)
    for diameter, bottom, length in ((4, hook, d.THICK), (7, hook + d.THICK, 7)):
        weight = fox.swung([Circle(fox.WEIGHT_AT, diameter)], pose.swing)
        yield _piece("hook's weight", weight, bottom, length, "steel")
    yield _round("hook's pivot", fox.PIVOT_AT, 3, -face, 30)
    yield _round("hook's stop", fox.STOP_AT, fox.PIN_DIAMETER, -face, 20)
    yield _piece("solenoid", [box(fox.PUSH_AT + 15.5, 21, 12)], face, 11, "steel")
    yield _piece("solenoid's rod", [box(fox.PUSH_AT + 2.5, 5, 2)], face + 4.5, 2, "brass")
    yield _piece("switch", [box(fox.PIN_AT - 15 - 10j, 20, 10)], -face - 6.4, 6.4, "plastic")
