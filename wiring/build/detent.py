"""The notches in the field's edge, and the pull that the sprung roller gets from them.

Neighbouring notches meet in a point, so there is almost nowhere between two stops for the field to
rest. Angles are degrees from a stop.
"""

import bisect
import cmath
import math
from functools import cache
from itertools import pairwise

from wiring.build import dimensions as d
from wiring.parts import SPOTS

CREST = 180 / SPOTS
STEPS = 300  # from the bottom of a notch to its crest


def notch_radius(angle: float) -> float:
    """How far the field's edge is from the shaft."""

    def rise(off: float) -> float:
        return math.hypot(off, d.DETENT_NOTCH_ROUNDING) - d.DETENT_NOTCH_ROUNDING

    height = rise(math.remainder(angle, 2 * CREST)) / rise(CREST)
    return d.FIELD_RADIUS - d.DETENT_NOTCH_DEPTH * (1 - height)


@cache
def _roller_path() -> tuple[list[float], list[float], list[float]]:
    """The angle, radius and slope of the roller's middle, up one flank and over the crest."""
    roller = d.ROLLER_DIAMETER / 2
    angles = (CREST * n / STEPS for n in range(STEPS + 1))
    edge = [cmath.rect(notch_radius(angle), math.radians(angle)) for angle in angles]
    # Each point of contact, and the direction in which the edge pushes the roller there.
    contacts = [(edge[0], 1 + 0j)]
    contacts += [((a + b) / 2, (b - a) / abs(b - a) * -1j) for a, b in pairwise(edge)]
    contacts += [(edge[-1], contacts[-1][1]), (edge[-1], edge[-1] / abs(edge[-1]))]
    middles = [(point + roller * push, push) for point, push in contacts]
    return (
        [math.degrees(cmath.phase(middle)) for middle, _ in middles],
        [abs(middle) for middle, _ in middles],
        [abs(middle) * math.tan(cmath.phase(middle / push)) for middle, push in middles],
    )


def _along_path(values: list[float], angle: float) -> float:
    angles, off = _roller_path()[0], abs(math.remainder(angle, 2 * CREST))
    n = bisect.bisect(angles, off, 1, len(angles) - 1)
    part = (off - angles[n - 1]) / (angles[n] - angles[n - 1])
    return values[n - 1] + part * (values[n] - values[n - 1])


def roller_radius(angle: float) -> float:
    """How far the roller's middle is from the shaft."""
    return _along_path(_roller_path()[1], angle)


def torque(angle: float) -> float:
    """In newton metres, clockwise: the spring's force, times the roller's travel per radian."""
    size = d.DETENT_SPRING * _along_path(_roller_path()[2], angle) / 1000
    return -math.copysign(size, math.remainder(angle, 2 * CREST))
