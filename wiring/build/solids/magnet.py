"""How hard a coop's magnet drives its reed, in the ampere-turns that reeds are sold by.

The reed is a rod of soft iron with a gap in the middle, cut into cells that magnetise each other.
What closes it is the flux in that gap. The magnet's drive is the current in the maker's test coil
that would give the same flux. Lengths are millimetres.
"""

from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

import magpylib
import numpy as np

from wiring.build import dimensions as d
from wiring.build.solids import ratings as r
from wiring.build.solids.assembly import MAGNET_HEIGHT, REED_HEIGHT
from wiring.build.solids.extrude import Floats
from wiring.build.solids.record import Check
from wiring.parts import SPOTS

CELLS = 81
FURTHEST_REACH = 9.0  # degrees; sensing takes a reed that holds beyond this for a faulty one
ANGLES = np.linspace(0, 180 / SPOTS, 301)


class Fit(NamedTuple):
    """One way that the magnet and the reed may have turned out."""

    tesla: float
    gap_error: float
    radial_error: float


@cache
def _flux_per_field(length: float) -> tuple[Floats, Floats]:
    """The middle of each cell, and what a field there adds to the flux in the contact's gap."""
    ends = np.linspace(-length / 2, length / 2, CELLS + 1)
    middles = (ends[1:] + ends[:-1]) / 2
    apart = middles[:, None] - ends
    from_end_faces = (np.sign(apart) - apart / np.hypot(apart, r.REED_WIRE / 2)) / 2
    reluctance = np.full(CELLS, 1 / r.REED_PERMEABILITY)
    reluctance[CELLS // 2] += r.REED_CONTACT_GAP * CELLS / length
    return middles, np.linalg.inv(np.diag(reluctance) - np.diff(from_end_faces))[CELLS // 2]


def _flux_per_ampere_turn() -> float:
    middles, weights = _flux_per_field(r.REED_UNCUT_LENGTH)
    near, far = (middles + side * r.TEST_COIL_LENGTH / 2 for side in (1, -1))
    cosines = near / np.hypot(near, r.TEST_COIL_RADIUS) - far / np.hypot(far, r.TEST_COIL_RADIUS)
    return float(weights @ cosines) / (2 * r.TEST_COIL_LENGTH / 1000)


def drive(fit: Fit, angles: Floats, lift: float = 0, neighbours: int = 0) -> Floats:
    """Ampere-turns at each angle of the field. Neighbours are the same way up (1) or not (-1)."""
    middles, weights = _flux_per_field(d.REED_OVER_LEADS)
    size = (d.MAGNET_DIAMETER / 1000, d.MAGNET_THICKNESS / 1000)
    magnet = magpylib.magnet.Cylinder(polarization=(0, 0, fit.tesla), dimension=size)
    depth = MAGNET_HEIGHT + d.MAGNET_THICKNESS / 2 + fit.gap_error - REED_HEIGHT
    flux = np.zeros(len(angles))
    for stops, sign, height in ((0, 1, lift), (-1, neighbours, 0), (1, neighbours, 0)):
        bearings = np.radians(angles + stops * 360 / SPOTS)
        at = (d.COOP_CIRCLE_RADIUS + fit.radial_error) * np.exp(1j * bearings)
        cells = d.REED_RADIUS + middles - at[:, None]
        points = np.stack([cells.real, cells.imag, np.full(cells.shape, -depth - height)], axis=-1)
        flux += sign * magnet.getH(points / 1000, squeeze=False)[0, 0, 0, ..., 0] @ weights
    return np.abs(flux) / _flux_per_ampere_turn()


def _reach(curve: Floats, ampere_turns: float) -> float:
    """How far along the coops' circle the drive is at least this."""
    return float(np.radians(ANGLES[curve >= ampere_turns].max(initial=0)) * d.COOP_CIRCLE_RADIUS)


def checks() -> Iterator[Check]:
    fits = [
        Fit(*fit)
        for fit in product(r.MAGNET_TESLA, r.GAP_ERRORS, (-r.RADIAL_ERROR, r.RADIAL_ERROR))
    ]
    curves = [drive(fit, ANGLES, neighbours=way) for fit in fits for way in (-1, 0, 1)]
    keenest, dullest = r.REED_PULL_IN
    lets_go = keenest * r.REED_DROP_OUT[0]

    off_stop = d.degrees_along_coops(r.SIDEWAYS_ERROR)
    least = min(float(np.interp(off_stop, ANGLES, curve)) for curve in curves)
    yield Check("Reed: drive at the worst gap, ampere-turns", round(least, 1), at_least=2 * dullest)

    # Past its first dip, any further drive is a side lobe.
    lobe = max(float((curve - np.minimum.accumulate(curve)).max()) for curve in curves)
    yield Check("Reed: height of any side lobe, ampere-turns", round(lobe, 1), at_most=1)

    furthest = max(_reach(curve, lets_go) for curve in curves)
    holds = d.degrees_along_coops(furthest)
    yield Check("Reed: furthest hold, degrees", round(holds, 1), at_most=FURTHEST_REACH)

    home = np.zeros(1)
    packed = min(drive(fit._replace(gap_error=fit.gap_error + 3), home)[0] for fit in fits)
    yield Check(
        "Reed: drive in the guide's test on scrap", round(float(packed), 1), at_least=dullest
    )
    lift = next(n for n in range(100) if all(drive(f, home, n)[0] < lets_go for f in fits))
    yield Check("Reed: lift that is sure to open it, mm", lift, at_most=20)

    closes = [_reach(curve, pull_in) for curve in curves for pull_in in r.REED_PULL_IN]
    hysteresis = [
        _reach(curve, pull_in * part) / max(_reach(curve, pull_in), 0.1)
        for curve, pull_in, part in product(curves, r.REED_PULL_IN, r.REED_DROP_OUT)
    ]
    for name, found, stated, slack in (
        ("REED_CLOSES", closes, d.REED_CLOSES, 0.2),
        ("REED_HYSTERESIS", hysteresis, d.REED_HYSTERESIS, 0.05),
        ("REED_FURTHEST_HOLD", [furthest], (d.REED_FURTHEST_HOLD,) * 2, 0.2),
    ):
        error = max(abs(min(found) - stated[0]), abs(max(found) - stated[1]))
        where = f"the model gives {min(found):.2f} to {max(found):.2f}"
        yield Check(f"Reed: error in {name}", round(error, 2), at_most=slack, where=where)
