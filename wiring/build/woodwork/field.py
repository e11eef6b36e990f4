"""The parts that turn: the field, its top, its bushes and cap, and the coops."""

import cmath
import math
from typing import NamedTuple

from wiring.build import dimensions as d
from wiring.build.detent import notch_radius
from wiring.build.woodwork.base import DIAGONALS, STOPS, TIMING_HOLE
from wiring.drawing import (
    ENGRAVE,
    Circle,
    Outline,
    Shape,
    arc,
    around,
    line,
    place,
    polar,
    repeat,
    symmetric,
)

BUSH_LAYERS, CAP_LAYERS = 2, 3
SCREW_OFFSET = 10.0  # each side of the middle of a coop or a bush
CAP_SCREW_OFFSET = sum(d.CAP_RADII) / 2


def hub_holes() -> list[Shape]:
    bolts = (Circle(polar(d.HUB_BOLT_RADIUS, bearing), d.M3) for bearing in DIAGONALS)
    return [Circle(0, d.SHAFT_DIAMETER), TIMING_HOLE, *bolts]


def _pair(offset: float, diameter: float) -> list[Shape]:
    return [Circle(-offset, diameter), Circle(offset, diameter)]


def field() -> list[Shape]:
    rim = (polar(notch_radius(bearing - d.DETENT_BEARING), bearing) for bearing in around(720))
    head = (polar(74, 6), polar(81, 15), polar(88, 6))
    arrow = Outline((*arc(78.5, -15, 6), *head, *arc(83.5, 6, -15)), ENGRAVE)
    bush_screws = place(_pair(SCREW_OFFSET, d.M3), polar(d.BUSH_CIRCLE_RADIUS, 0))
    return [
        Outline(tuple(rim)),
        *hub_holes(),
        *(Circle(polar(d.COOP_CIRCLE_RADIUS, stop), d.WINDOW_DIAMETER) for stop in STOPS),
        *repeat(bush_screws, DIAGONALS),
        *_pair(CAP_SCREW_OFFSET, d.PILOT),
        *repeat([arrow], around(4)),
        line(TIMING_HOLE.centre + 4j, 72j, pen=ENGRAVE),  # toward the home mark
    ]


def field_top() -> list[Shape]:
    """A ring with half a socket for each coop. A whole disc would hide the far pictures."""
    coop, socket, inner = d.COOP_CIRCLE_RADIUS, d.SOCKET_DIAMETER / 2, d.FIELD_TOP_INNER_RADIUS
    half = math.degrees(cmath.acos((inner**2 - coop**2 - socket**2) / (2 * coop * socket)).real)
    bay = [1j * coop + point for point in arc(socket, -half, half, 6)]
    tip = polar(d.FIELD_TOP_RADIUS - 1, 0)
    return [
        Circle(0, 2 * d.FIELD_TOP_RADIUS),
        Outline(tuple(point * polar(1, stop + 90) for stop in STOPS for point in bay)),
        symmetric(tip, tip + 6 - 10j, pen=ENGRAVE),  # the home mark
    ]


def bush() -> list[Shape]:
    lobes = (polar(d.BUSH_DIAMETER / 2 - 3 + 3 * abs(polar(1, 3 * b).real), b) for b in around(72))
    return [Outline(tuple(lobes)), *_pair(SCREW_OFFSET, d.PILOT)]


def bushes() -> list[list[Shape]]:
    """Where they stand on the field."""
    return [place(bush(), polar(d.BUSH_CIRCLE_RADIUS, corner), corner) for corner in DIAGONALS]


def cap_lid() -> list[Shape]:
    """Screwed on from above, last, because the hub's set screws are under it."""
    return [Circle(0, 2 * d.CAP_RADII[1]), *_pair(CAP_SCREW_OFFSET, d.M3)]


def cap_ring() -> list[Shape]:
    return [*cap_lid(), Circle(0, 2 * d.CAP_RADII[0])]


class Layer(NamedTuple):
    name: str
    thickness: float
    diameter: float
    holes: list[Shape]

    @property
    def part(self) -> list[Shape]:
        return [Circle(0, self.diameter), *self.holes]


_CLEAR, _PILOTS = _pair(SCREW_OFFSET, d.M3), _pair(SCREW_OFFSET, d.PILOT)
_POCKET = Circle(0, d.MAGNET_DIAMETER + 0.2)

# From the bottom up. The sole and the pocket hang in the field's window, and the flange lies on the
# field. The hole goes through two layers, because thin plywood may be thinner than the magnet.
COOP = (
    Layer("sole", d.THIN, d.COOP_FOOT, _CLEAR),
    Layer("pocket", d.THIN, d.COOP_FOOT, [*_CLEAR, _POCKET]),
    Layer("flange", d.THIN, d.COOP_DIAMETER, [*_CLEAR, _POCKET]),
    Layer("wall", d.THICK, d.COOP_WAIST, _PILOTS),
    Layer("roof", d.THICK, d.COOP_ROOF, []),
)
