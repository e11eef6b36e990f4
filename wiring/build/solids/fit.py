"""Whether any two pieces overlap, however the board moves, and how wide its finger gaps are."""

import math
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations, product

import build123d as cad
import numpy as np

from wiring.build import dimensions as d
from wiring.build.detent import CREST
from wiring.build.solids.assembly import FIELD_FACE, TURNING, Piece, Pose, assembly
from wiring.build.solids.extrude import Floats, mesh, solid
from wiring.build.solids.record import Check
from wiring.build.woodwork import fox
from wiring.build.woodwork.clashes import FINGER_GAP
from wiring.drawing import Circle, around, edge_points, polar
from wiring.profile import Encoder

TOUCHING = 0.05  # mm³ of overlap between pieces that only rest on each other
NOTCH_ANGLES = (0, 1, 3, 7, 12, CREST - 0.3, CREST, -9)
# The hook's swing when the bearing has just cleared its tooth.
CLEAR_SWING = math.degrees(
    (fox.TOOTH_OVERLAP + fox.BEARING_DIAMETER / 2 + fox.PLAY) / abs(fox.TOOTH_AT - fox.PIVOT_AT)
)

Pair = tuple[Piece, Piece]


@cache
def _box(piece: Piece) -> tuple[Floats, Floats]:
    return mesh(piece).min(axis=(0, 1)), mesh(piece).max(axis=(0, 1))


@cache
def _overlap(a: Piece, b: Piece) -> float:
    (a_low, a_high), (b_low, b_high) = _box(a), _box(b)
    if (np.minimum(a_high, b_high) - np.maximum(a_low, b_low) < 1e-6).any():
        return 0.0
    return float(sum(part.volume for part in solid(a).intersect(solid(b)) or ()))


def _swept(piece: Piece) -> Piece:
    """The ring that a piece fills in a whole turn of the field."""
    outline = piece.shapes[0]
    outer = max(map(abs, edge_points(outline)))
    if isinstance(outline, Circle):
        outer = abs(outline.centre) + outline.diameter / 2
    inner = solid(piece).distance_to((0, 0, piece.bottom + piece.thickness / 2))
    radii = (round(radius, 4) for radius in (outer, inner))
    return piece._replace(shapes=tuple(Circle(0, 2 * radius) for radius in radii if radius))


def _pairs(settings: Encoder) -> Iterator[Pair]:
    pieces = assembly(settings)
    yield from combinations(pieces, 2)
    swept = {_swept(piece) for piece in pieces if piece.group in TURNING}
    still = [piece for piece in pieces if piece.group not in (*TURNING, "detent")]
    yield from product(swept, still)

    for angle in NOTCH_ANGLES:
        posed = assembly(settings, Pose(angle))
        detent = [piece for piece in posed if piece.group == "detent"]
        yield from product(detent, still)
        # The roller goes into the notches, so it is tried against the field as that really stands.
        yield from product(detent, (piece for piece in posed if piece.name == "field"))
        yield from product(detent, (piece for piece in swept if piece.name != "field"))

    rises = np.linspace(0, fox.TRAVEL, 14)
    poses = [Pose(rise=-fox.OVERTRAVEL), Pose(rise=fox.TRAVEL)]
    for pose in (*poses, *(Pose(rise=float(rise), swing=CLEAR_SWING) for rise in rises)):
        trunk = [piece for piece in assembly(settings, pose) if piece.group == "trunk"]
        yield from combinations(trunk, 2)
        yield from product(trunk, (piece for piece in still if piece.group != "trunk"))


def _named(pieces: Iterable[Piece], name: str) -> cad.Solid:
    return solid(next(piece for piece in pieces if piece.name == name))


def _seams(settings: Encoder) -> Iterator[tuple[str, cad.Solid, list[tuple[float, float, float]]]]:
    """Each edge that a finger can reach beside a moving part, and what closes the gap there."""

    def circle(centre: complex, radius: float, height: float) -> list[tuple[float, float, float]]:
        points = (centre + polar(radius, bearing) for bearing in around(24))
        return [(point.real, point.imag, height) for point in points]

    pieces = assembly(settings)
    fence, skin = _named(pieces, "fence"), _named(pieces, "skin")
    yield "the field's edge", fence, circle(0, d.FIELD_TOP_RADIUS, FIELD_FACE + d.THIN)
    for bearing in around(24):
        window = circle(polar(d.COOP_CIRCLE_RADIUS, bearing), d.WINDOW_DIAMETER / 2, d.FIELD_HEIGHT)
        yield "under an open window", skin, window[::3]
    window = circle(polar(d.COOP_CIRCLE_RADIUS, 0), d.WINDOW_DIAMETER / 2, FIELD_FACE)
    yield "round a coop", _named(pieces, "coop's pocket"), window
    half = fox.BODY_WIDTH / 2 + fox.PLAY
    mouth = [
        (d.TRUNK_AT.real + x, d.TRUNK_AT.imag + y, d.TRUNK_HEIGHT)
        for x, y in product(np.linspace(-half, half, 9), (-d.THICK / 2, d.THICK / 2))
    ]
    for rise in (-fox.OVERTRAVEL, 0, fox.TRAVEL):
        yield "the trunk's mouth", _named(assembly(settings, Pose(rise=rise)), "fox"), mouth


def checks(settings: Encoder) -> Iterator[Check]:
    clashes = {f"{a.name} and {b.name}" for a, b in _pairs(settings) if _overlap(a, b) > TOUCHING}
    yield Check(
        "Fit: pairs that overlap", len(clashes), at_most=0, where="; ".join(sorted(clashes))
    )

    posed = (assembly(settings, Pose(angle)) for angle in NOTCH_ANGLES)
    apart = max(_named(pieces, "roller").distance_to(_named(pieces, "field")) for pieces in posed)
    yield Check("Fit: the simulated roller off the field, mm", round(apart, 2), at_most=0.05)

    gap, where = max(
        (shape.distance_to(point), name)
        for name, shape, points in _seams(settings)
        for point in points
    )
    yield Check("Fit: widest finger gap, mm", round(gap, 2), at_most=FINGER_GAP, where=where)
