"""What the model is made of: flat outlines with a thickness, and bolts.

Every solid lies square to one axis. Its outline is in (x, y) if that axis is z, in (x, z) if it
is y, and in (y, z) if it is x. That is all that a laser can cut, and it keeps the checks exact.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

import shapely
from shapely import Polygon, affinity
from shapely.geometry.base import BaseGeometry

from wiring.drawing import Shape, around, polar

Axis = Literal["x", "y", "z"]
# Which of x, y and z are a solid's two flat coordinates and its thickness.
AXES = {"z": [0, 1, 2], "y": [0, 2, 1], "x": [1, 2, 0]}
PLYWOODS = ("thick", "thin")

BOLT_LENGTHS = (10, 12, 16, 20, 25, 30, 35, 40, 45, 50, 60, 70, 80, 90)
HOLE_CLEARANCE = 0.3
# By the size of the thread: across the flats, and the height of a plain nut and of a lock nut.
NUTS = {2: (4.0, 1.6, 2.8), 3: (5.5, 2.4, 4.0), 4: (7.0, 3.2, 5.0)}


class Solid(NamedTuple):
    name: str
    material: str  # one of `PLYWOODS`, or what a bought part is mostly made of
    outline: BaseGeometry
    start: float
    end: float
    axis: Axis = "z"
    turns: bool = False  # with the field
    art: Sequence[Shape] = ()  # what a picture shows stuck on it
    marks: Sequence[Shape] = ()  # what is engraved on it
    stage: str = ""

    @property
    def span(self) -> tuple[float, float]:
        return min(self.start, self.end), max(self.start, self.end)


class Bolt(NamedTuple):
    """It goes in at `head`, and each nut starts at one of `nuts`, further along."""

    name: str
    size: int
    at: complex
    head: float
    nuts: tuple[float, ...]
    axis: Axis = "z"
    countersunk: bool = False
    nut: Literal["plain", "lock", "captive", "tapped"] = "plain"
    on_bench: bool = False  # it is tightened before its stage joins the rest
    turns: bool = False
    stage: str = ""
    nut_turn: float = 0  # in degrees, to fit its pocket

    @property
    def way(self) -> int:
        return 1 if self.nuts[0] > self.head else -1

    @property
    def nut_height(self) -> float:
        return NUTS[self.size][2 if self.nut == "lock" else 1]

    @property
    def length(self) -> int:
        """The shortest that is sold and goes right through the last nut."""
        needed = abs(self.nuts[-1] - self.head) + self.nut_height
        return next(length for length in BOLT_LENGTHS if length >= needed)

    def solids(self) -> Iterator[Solid]:
        def piece(outline: BaseGeometry, start: float, length: float) -> Solid:
            end = start + self.way * length
            return Solid(
                self.name, "steel", outline, start, end, self.axis, self.turns, stage=self.stage
            )

        shank = disc(self.size, self.at)
        yield piece(shank, self.head, self.length)
        if not self.countersunk:
            yield piece(disc(1.9 * self.size, self.at), self.head, -0.7 * self.size)
        for start in self.nuts * (self.nut != "tapped"):
            nut = moved(hexagon(NUTS[self.size][0], 0), self.at, self.nut_turn)
            yield piece(nut - shank, start, self.nut_height)


def disc(diameter: float, at: complex = 0) -> Polygon:
    return shapely.Point(at.real, at.imag).buffer(diameter / 2, 8 if diameter < 20 else 32)


def ring(outer: float, inner: float, at: complex = 0) -> BaseGeometry:
    return disc(outer, at) - disc(inner, at)


def rectangle(width: float, height: float, at: complex = 0) -> Polygon:
    return moved(shapely.box(-width / 2, -height / 2, width / 2, height / 2), at)


def polygon(*points: complex) -> Polygon:
    return Polygon([(point.real, point.imag) for point in points])


def hexagon(across_flats: float, at: complex) -> Polygon:
    return polygon(*(at + polar(across_flats / 3**0.5, bearing) for bearing in around(6)))


def union(outlines: Iterable[BaseGeometry]) -> BaseGeometry:
    return shapely.union_all(list(outlines))


def rounded(outline: BaseGeometry, radius: float) -> BaseGeometry:
    return outline.buffer(-radius, 4).buffer(radius, 4)


def moved(outline: BaseGeometry, at: complex = 0, turn: float = 0) -> BaseGeometry:
    """Turned clockwise about the origin, and then moved, as `drawing.place` does."""
    return affinity.translate(affinity.rotate(outline, -turn, origin=(0, 0)), at.real, at.imag)


def loops(outline: BaseGeometry) -> Iterator[tuple[complex, ...]]:
    """The points of each hole, and then of the edge round it: the order in which to cut them."""
    for piece in shapely.get_parts(outline):
        for loop in (*piece.interiors, piece.exterior):
            yield tuple(complex(x, y) for x, y in loop.coords[:-1])


def drilled(solid: Solid, bolts: Iterable[Bolt]) -> Solid:
    """Plywood gets a hole wherever a bolt goes through its face, so the two always line up."""
    if solid.material not in PLYWOODS:
        return solid
    low, high = solid.span
    holes = []
    for bolt in bolts:
        first, last = next(bolt.solids()).span
        between = min(high, last) > max(low, first) + 0.01
        if bolt.axis == solid.axis and between and bolt.turns == solid.turns:
            holes.append(disc(bolt.size + HOLE_CLEARANCE, bolt.at))
    return solid._replace(outline=solid.outline - union(holes))
