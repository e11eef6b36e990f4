"""The encoder ring, and the cradle that holds its three beams in quadrature.

Each beam shines down from the lamp plate, through the ring and a slit in the mask, on to a
phototransistor in the cradle. Light makes its line low.
"""

from statistics import mean

from wiring.build import dimensions as d
from wiring.build.woodwork.base import axle_holes
from wiring.build.woodwork.field import hub_holes
from wiring.drawing import ENGRAVE, Circle, Shape, Text, around, box, place, polar, sector
from wiring.files.errors import BadInputError
from wiring.parts import QUADRATURE
from wiring.profile import Encoder

# Past this, the slit is wider than 0.6 of a count and blurs one edge into the next.
MAX_COUNTS = 360
BEAM_SPREAD_DEGREES = 15.0  # about this far each side of the index's beam
HEAD_DEGREES = 50.0
HEAD_RADII = (d.INDEX_TRACK_RADIUS - 8, d.CRADLE_RADIUS - 4)
HEAD_BOLTS = [Circle(polar(d.RING_RADIUS + 13, bearing), d.M3) for bearing in (-12, 12)]


def beams(encoder: Encoder, index: bool = True) -> dict[str, tuple[float, float]]:
    """The radius and bearing of A, B and the index."""
    count = 360 / encoder.counts_per_turn
    pitch = len(QUADRATURE) * count
    bearings = []
    for channel, side in enumerate((-1, 1)):
        # A slot is centred on the beam half way through the counts in which its line is low.
        lit = count * mean(n for n, levels in enumerate(QUADRATURE) if not levels[channel])
        bearings.append(lit + pitch * round((side * BEAM_SPREAD_DEGREES - lit) / pitch))
    a, b = reversed(bearings) if encoder.reversed else bearings
    track = d.SLOT_TRACK_RADIUS
    return {"A": (track, a), "B": (track, b)} | ({"I": (d.INDEX_TRACK_RADIUS, 0)} if index else {})


def ring(encoder: Encoder, index: bool = True) -> list[Shape]:
    """As it stands when the field is at home."""
    if encoder.counts_per_turn > MAX_COUNTS:
        raise BadInputError(
            f"`encoder.counts_per_turn` is {encoder.counts_per_turn}, and a plywood ring gives "
            f"at most {MAX_COUNTS}; lower it, or use --electrics-only with a bought encoder"
        )

    def slot(track: float, bearing: float, degrees: float) -> Shape:
        return sector(track - d.SLOT_LENGTH / 2, track + d.SLOT_LENGTH / 2, bearing, degrees)

    slots = encoder.counts_per_turn // len(QUADRATURE)
    home = -encoder.home_offset * 360 / encoder.counts_per_turn
    return [
        Circle(0, 2 * d.RING_RADIUS),
        *hub_holes(),
        *(slot(d.SLOT_TRACK_RADIUS, bearing, 180 / slots) for bearing in around(slots)),
        *([slot(d.INDEX_TRACK_RADIUS, home, d.INDEX_SLOT_DEGREES)] if index else []),
        Text(-35j, "RING: THIS SIDE UP", 6, pen=ENGRAVE),
    ]


def _sensor_holes(encoder: Encoder, index: bool) -> list[Shape]:
    shapes: list[Shape] = [*HEAD_BOLTS]
    for name, (radius, bearing) in beams(encoder, index).items():
        shapes.append(Circle(polar(radius, bearing), d.SENSOR_DIAMETER + 0.1))
        shapes.append(Text(polar(radius, bearing) + 5.5, name, 6, pen=ENGRAVE))
    return shapes


def cradle(encoder: Encoder, index: bool = True) -> list[Shape]:
    return [
        Circle(0, 2 * d.CRADLE_RADIUS),
        *axle_holes(),
        *_sensor_holes(encoder, index),
        Text(-45j, "CRADLE: THIS SIDE UP", 6, pen=ENGRAVE),
    ]


def mask(encoder: Encoder, index: bool = True) -> list[Shape]:
    slits = (
        slit
        for radius, bearing in beams(encoder, index).values()
        for slit in place([box(polar(radius, 0), d.SLIT_WIDTH, d.SENSOR_DIAMETER)], turn=bearing)
    )
    return [sector(*HEAD_RADII, 0, HEAD_DEGREES), *HEAD_BOLTS, *slits]


def spacer() -> list[Shape]:
    return [sector(d.RING_RADIUS + 4, HEAD_RADII[1], 0, HEAD_DEGREES), *HEAD_BOLTS]


def lamp_plate(encoder: Encoder, index: bool = True) -> list[Shape]:
    return [sector(*HEAD_RADII, 0, HEAD_DEGREES), *_sensor_holes(encoder, index)]
