"""The fox and his tree: two cheeks, with the fox, his spring and his latch between them.

He lies on his side in the leaves, and the solenoid's own plunger holds a tooth on his ear. That is
as far from his pivot as can be, so the latch is lightly loaded. A bolt stops him at each end of
his swing. Places are (x, z) from the pivot, and an angle is how far he has swung up.
"""

from collections.abc import Iterator
from functools import cache

from shapely import LineString
from shapely.geometry.base import BaseGeometry

from wiring.build.farm.sizes import BOX_SIDE, Stock
from wiring.build.farm.solids import Bolt, Solid, disc, moved, polygon, rectangle, rounded, union
from wiring.build.paper import art
from wiring.drawing import Outline, Pen, Shape, polar

PIVOT = -120 + 104j  # on the board
TRUNK_X, TRUNK_WIDTH, ROOT = -50.0, 60.0, -136.0
SWING, OVERTRAVEL = 92.0, 0.8  # degrees; pushed past his latch, he stops before he harms the switch
LEVER, ANCHOR = polar(18, 85), -26 - 54j  # the spring's two ends, while he is down

# The latch is drawn pointing up from the pivot, with the plunger on that line.
LATCH_TURN, REACH, TOOTH, CLEARANCE = -100.0, 126.0, 1.5, 0.76  # the last is a bank card
SOLENOID, PLUNGER, PLUNGER_LENGTH = (11.0, 21.0), 4.0, 9.0
SWITCH_RADIUS, BELLY = 44.0, 16.0
BUFFER = 8.0  # across the silicone tube on the upper stop
LEAVES = (
    (-148 - 24j, 30),
    (-132 + 4j, 30),
    (-96 - 8j, 30),
    (-58 + 4j, 30),
    (-22 - 2j, 30),
    (8 - 4j, 31),
)
LEAVES_BELOW = (14 - 26j, 27), (-14 - 40j, 28), (-50 - 36j, 30), (-90 - 40j, 28), (-122 - 38j, 26)
CLAMPS = -146 + 8j, -122 - 52j, -71 - 88j, -29 - 88j, 28 - 30j
APPLES = -156 - 24j, -120 + 8j, -118 - 26j, -82 - 6j, -72 - 46j, -50 + 12j, -22 - 22j, 2 - 44j


def fox_picture() -> list[Shape]:
    """Upright, with his pivot at the origin."""
    return [*art.drawn("fox-body", 62, 93j), *art.drawn("fox", 62, 93j)]


@cache
def fox() -> BaseGeometry:
    """His outline while he is down."""
    fur = (
        polygon(*s.points).buffer(1)
        for s in fox_picture()
        if isinstance(s, Outline) and s.pen.fill != "none"
    )
    body = moved(union(fur), turn=-90) | (disc(18) | disc(11, LEVER)).convex_hull
    pad = rectangle(24, BELLY, -SWITCH_RADIUS - 0.5j * BELLY)  # it presses the switch
    body = rounded((body | pad).buffer(4, 4).buffer(-4, 4), 2).simplify(0.05)
    top, face = 1j * REACH, -PLUNGER / 2
    # The plunger rests on the flat behind the tooth, so play in the pivot cannot change its bite.
    flat = top - 1j * TOOTH
    ear = polygon(
        top - 13 - 24j, top - 13 - 8j, top - 3.5, top + face, flat + face, flat + 6, top + 10 - 24j
    )
    above = polygon(top + face, flat + face, flat + 6, top + 6)
    return (body | moved(ear, turn=LATCH_TURN)) - moved(above, turn=LATCH_TURN) - disc(3, LEVER)


def _stop(angle: float, radius: float, diameter: float, way: int) -> complex:
    """Where a round stop just touches him at an angle, on the side that he is moving towards."""
    outline = moved(fox(), turn=angle)
    places = (polar(radius, angle - 90 + way * step / 20) for step in range(1800))
    return next(at for at in places if not outline.intersects(disc(diameter, at)))


@cache
def stops() -> tuple[complex, complex]:
    return _stop(-OVERTRAVEL, 92, 4, -1), _stop(SWING, 21, BUFFER, 1)


def solenoid(retracted: bool = False) -> tuple[BaseGeometry, BaseGeometry]:
    """Its frame and its plunger."""
    mouth = REACH - TOOTH + PLUNGER_LENGTH
    length = PLUNGER_LENGTH - retracted * (TOOTH + CLEARANCE)
    frame = rectangle(*SOLENOID, 1j * (mouth + SOLENOID[1] / 2))
    plunger = rectangle(PLUNGER, length, 1j * (mouth - length / 2))
    return moved(frame, turn=LATCH_TURN), moved(plunger, turn=LATCH_TURN)


def spring(angle: float) -> tuple[complex, complex]:
    return LEVER * polar(1, 90 + angle), ANCHOR


@cache
def crown() -> BaseGeometry:
    leaves = union(disc(2 * radius, at) for at, radius in (*LEAVES, *LEAVES_BELOW))
    return polygon(*(complex(*p) for p in leaves.buffer(3).buffer(-3).exterior.coords)).simplify(
        0.05
    )


def _trunk() -> BaseGeometry:
    return rectangle(TRUNK_WIDTH, -ROOT - 40, complex(TRUNK_X, (ROOT - 40) / 2))


def picture() -> list[Shape]:
    """What is stuck on the front cheek."""
    ground = -1j * PIVOT.imag
    trunk = [
        complex(TRUNK_X + x * TRUNK_WIDTH / 2, z)
        for x, z in ((-1, -40), (1, -40), (1, ground.imag), (-1, ground.imag))
    ]
    leaves = tuple(complex(*point) for point in crown().exterior.coords)
    return [
        Outline(tuple(trunk), Pen(art.INK, art.WOOD, 0.8)),
        *art.drawn("hollow", 50, TRUNK_X + ground + 20j),
        Outline(leaves, Pen(art.INK, art.LEAF, 0.8)),
        *(shape for at in APPLES for shape in art.drawn("apple", 60, at)),
    ]


def slot(stock: Stock) -> BaseGeometry:
    """Where the trunk goes through the deck, against the far wall."""
    middle = complex(PIVOT.real + TRUNK_X, BOX_SIDE / 2 - 3 * stock.thick - 0.3)
    return rectangle(TRUNK_WIDTH + 0.4, 4 * stock.thick + 1, middle)


def wall_bolts(stock: Stock) -> Iterator[Bolt]:
    for side in (-1, 1):
        at = PIVOT + complex(TRUNK_X + 15 * side, ROOT + 12)
        yield Bolt("trunk's bolt", 4, at, BOX_SIDE / 2, (BOX_SIDE / 2 - 5 * stock.thick,), "y")


def parts(stock: Stock, angle: float) -> Iterator[Solid | Bolt]:
    t = stock.thick
    front, back = BOX_SIDE / 2 - 5 * t, BOX_SIDE / 2 - t

    def layer(name: str, material: str, outline: BaseGeometry, first: float, last: float) -> Solid:
        """`first` and `last` count sheets from the front."""
        return Solid(
            name, material, moved(outline, PIVOT), front + first * t, front + last * t, "y"
        )

    whole, (frame, plunger) = crown() | _trunk(), solenoid()
    switch_at = complex(-SWITCH_RADIUS, -BELLY - 10.2)  # midway between its two holes
    switch_bolts = switch_at - 4.75, switch_at + 4.75
    slots = union(rectangle(2.2, 6, at) for at in switch_bolts)
    yield layer("front cheek", "thick", whole - slots, 0, 1)

    swept = union(moved(fox(), turn=a) for a in range(-2, int(SWING) + 4, 2)).buffer(3, 4)
    works = polygon(
        10 + 0j, -120 + 0j, -124 - 40j, -64 - 54j, -62 - 76j, -36 - 76j, -18 - 62j, 22 - 8j
    )
    # The solenoid bears on the top of its seat, and its leads leave along the bottom.
    seat = moved(rectangle(SOLENOID[0] + 5, 48, -2.4 + 1j * (REACH + 15)), turn=LATCH_TURN)
    wires = rectangle(4, -ROOT, complex(TRUNK_X, ROOT / 2 - 1))
    stop_holes = [disc(BUFFER + 1, stops()[1])]
    cores = rounded(whole - union([swept, works, seat, wires, *stop_holes]), 1.5).simplify(0.05)
    for core in cores.geoms:
        if core.area > 500:  # the rest are crumbs
            yield from (layer("core", "thick", core, n, n + 1) for n in (1, 2))

    yield layer("fox", "thick", moved(fox(), turn=angle), 1.5, 2.5)
    yield layer("solenoid", "zinc", frame, 2 - 5.5 / t, 2 + 5.5 / t)
    yield layer("plunger", "steel", plunger, 2 - 2 / t, 2 + 2 / t)
    switch = rectangle(19.8, 10.2, switch_at + 2.2j) - union(disc(2.35, at) for at in switch_bolts)
    switch |= rectangle(18, 24, switch_at - 14.8j)  # its tabs, with their leads pushed on
    yield layer("switch", "black", switch, 1 + 1.5 / t, 1 + 7.9 / t)
    hook, anchor = spring(angle)
    ends = (hook + (anchor - hook) * part for part in (0.3, 0.95))  # past its tie, and its loop
    coil = LineString([(end.real, end.imag) for end in ends]).buffer(2.5, cap_style="flat")
    yield layer("spring", "zinc", coil, 2 - 2.5 / t, 2 + 2.5 / t)
    yield layer("buffer", "red", disc(BUFFER, stops()[1]) - disc(4, stops()[1]), 1, 3)
    yield layer("back cheek", "thick", whole, 3, 4)

    lower, upper = stops()
    through = [("pivot", 0j), ("anchor", ANCHOR), ("lower stop", lower), ("upper stop", upper)]
    for name, at in (*through, *(("tree's bolt", at) for at in CLAMPS)):
        yield Bolt(name, 4, PIVOT + at, front, (back,), "y", nut="lock", on_bench=True)
    for at in switch_bolts:
        yield Bolt("switch's bolt", 2, PIVOT + at, front, (front + t + 7.9,), "y", on_bench=True)
