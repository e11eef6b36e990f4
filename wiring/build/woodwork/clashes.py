"""Refuses dimensions that cannot be built, and names the clash.

These checks are quick, and need no solids. `make solids` finds the overlaps that they miss.
"""

import math
from collections.abc import Iterator
from itertools import combinations

from wiring.build import dimensions as d
from wiring.drawing import Circle, Outline, Sheet, bounds, cuts, edge_points, inside
from wiring.files.errors import BadInputError
from wiring.parts import SPOTS

FINGER_GAP = 3.0
SMALL_PARTS_CYLINDER, SMALL_BALL_GAUGE = 31.7, 44.5
THINNEST_WOOD = 2.0


def check_dimensions() -> None:
    _refuse([f"{clash}, by {-spare:.1f} mm" for spare, clash in _spare_room() if spare < -1e-9])


def check_sheets(sheets: dict[str, Sheet]) -> None:
    clashes = ((name, next(_bad_cuts(sheet), None)) for name, sheet in sheets.items())
    _refuse([f"in cut/{name}, {clash}" for name, clash in clashes if clash])


def _refuse(clashes: list[str]) -> None:
    if clashes:
        raise BadInputError("wiring/build/dimensions.py cannot be built: " + "; ".join(clashes))


def _spare_room() -> Iterator[tuple[float, str]]:
    """The millimetres to spare at each place, and what is wrong if there are none."""
    pitch = 2 * d.COOP_CIRCLE_RADIUS * math.sin(math.pi / SPOTS)
    window, post = d.WINDOW_DIAMETER / 2, d.RIM_LED_RADIUS - d.LAMP_HOLE / 2
    yield (
        pitch - d.SOCKET_DIAMETER - THINNEST_WOOD,
        "neighbouring coops (COOP_DIAMETER) crowd each other on COOP_CIRCLE_RADIUS",
    )
    yield (
        d.FIELD_RADIUS - d.COOP_CIRCLE_RADIUS - window - THINNEST_WOOD,
        "the windows on COOP_CIRCLE_RADIUS break through the field's edge (FIELD_RADIUS)",
    )
    yield (
        d.COOP_DIAMETER / 2 - window - THINNEST_WOOD,
        "the coop's flange (COOP_DIAMETER) is too small to lie on its window (COOP_FOOT)",
    )
    yield d.WINDOW_DIAMETER - d.PICTURE_DIAMETER, "PICTURE_DIAMETER is wider than its window"
    yield (
        window - abs(d.SPOT_LED_RADIUS - d.COOP_CIRCLE_RADIUS) - d.LED_SIDE,
        "the LED at SPOT_LED_RADIUS is outside its window on COOP_CIRCLE_RADIUS",
    )
    yield (
        d.SPOT_LED_RADIUS - d.LED_SIDE / 2 - d.REED_RADIUS - d.REED_OVER_LEADS / 2,
        "the reed (REED_RADIUS) runs into the LED (SPOT_LED_RADIUS)",
    )
    yield (
        min(
            d.REED_RADIUS - d.REED_OVER_LEADS / 2 - d.WELL_RADII[0],
            d.WELL_RADII[1] - d.SPOT_LED_RADIUS - d.LED_SIDE,
        ),
        "the reed (REED_RADIUS) or the LED (SPOT_LED_RADIUS) is outside its well (WELL_RADII)",
    )
    yield 2 * d.THIN - d.MAGNET_THICKNESS, "MAGNET_THICKNESS is more than the coop can seal in"
    yield (
        min(d.COOP_FOOT, d.COOP_WAIST, d.COOP_ROOF) - SMALL_PARTS_CYLINDER,
        "a layer of the coop (COOP_FOOT, COOP_WAIST or COOP_ROOF) is small enough to swallow",
    )
    yield d.COOP_DIAMETER - SMALL_BALL_GAUGE, "COOP_DIAMETER is small enough to choke on"
    yield FINGER_GAP - d.RUNNING_GAP, "RUNNING_GAP is wide enough for a finger"
    yield (
        d.FIELD_TOP_RADIUS - d.FIELD_RADIUS - d.ROLLER_DIAMETER - 1,
        "the roller (ROLLER_DIAMETER) sticks out from under the field's top (FIELD_TOP_RADIUS)",
    )
    yield (
        post - d.FENCE_RADII[0] - THINNEST_WOOD,
        "the light posts (RIM_LED_RADIUS) break through the fence round FIELD_TOP_RADIUS",
    )
    yield (
        d.DETENT_ARM_DROP - d.SEGMENT_DEPTH,
        "the detent's arm (DETENT_ARM_DROP) hits the segments (SEGMENT_DEPTH)",
    )
    yield (
        d.CRADLE_POST_RADIUS - d.M4 - d.RING_RADIUS - d.RUNNING_GAP,
        "the ring (RING_RADIUS) hits the cradle's posts (CRADLE_POST_RADIUS)",
    )


def _bad_cuts(sheet: Sheet) -> Iterator[str]:
    boxes = [(shape, bounds(shape)) for shape in cuts(sheet.shapes)]
    for shape, box in boxes:
        if max(map(abs, box)) >= sheet.upper_right.real:
            yield f"{_describe(shape)} leaves the sheet (BASE_SIDE)"
    for (a, p), (b, q) in combinations(boxes, 2):
        if p[0] < q[2] and q[0] < p[2] and p[1] < q[3] and q[1] < p[3]:
            small, large = (a, b) if p[2] - p[0] < q[2] - q[0] else (b, a)
            points = edge_points(small)
            if len({inside(point, large) for point in points[:: 1 + len(points) // 24]}) > 1:
                yield f"{_describe(small)} crosses {_describe(large)}"


def _describe(shape: Outline | Circle) -> str:
    left, bottom, right, top = bounds(shape)
    size = f"{right - left:.0f} by {top - bottom:.0f} mm outline"
    if isinstance(shape, Circle):
        size = f"{shape.diameter:g} mm circle"
    return f"the {size} at ({round((left + right) / 2)}, {round((bottom + top) / 2)})"
