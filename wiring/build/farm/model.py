"""The whole farm, stage by stage, for plywood of a measured thickness.

Only wood, magnets and the shaft turn, so no wire twists. The field hangs on a shaft in two
bearings, which are bolted back to back through the deck. Under them, a ring of magnets on the
shaft pushes against a fixed ring to make the twelve stops, and the encoder hangs on a shelf.
"""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from shapely import affinity
from shapely.geometry.base import BaseGeometry

from wiring.build.electrics import controller
from wiring.build.farm import sizes as s
from wiring.build.farm import tree
from wiring.build.farm.sizes import Stock
from wiring.build.farm.solids import (
    NUTS,
    Axis,
    Bolt,
    Solid,
    disc,
    drilled,
    hexagon,
    moved,
    polygon,
    rectangle,
    ring,
    rounded,
    union,
)
from wiring.build.paper import stickers
from wiring.drawing import ENGRAVE, Text, around, polar
from wiring.parts import LEDS, SPOTS
from wiring.profile import Lights

Parts = Iterator[Solid | Bolt]

# In the order of the guide, but for the coops, which are made first and go on last.
STAGES = ("tree", "box", "axle", "detent", "field", "shelf", "covers", "coops")

SLOT_CLEARANCE, GLIDE = 0.2, 2.0
NUT_POCKET = 7.2  # across the flats of an M4 nut, which must not turn in it
TABS, WALL_BOLTS, NUT_DEPTH = (-115, 115), (-70, 70), 8.0  # along each wall, and into its edge
SPEAKER_AT = 150 - 88j  # on the far wall

SHAFT, SHAFT_TOP, SHAFT_LENGTH = 8.0, 34.0, 90.0
BEARING_BOLTS, BEARING_EAR, BEARING_HEIGHT = (-18.5, 18.5), 4.5, 13.0
BEARING = union([disc(27), *(disc(11, at) for at in BEARING_BOLTS)]).convex_hull
HUB_BOLTS, HUB_FLANGE, HUB_HEIGHT = [polar(12, b) for b in around(4, 45)], 2.0, 12.0
COUPLER_TOP, COUPLER_LENGTH, ENCODER_FACE = -45.0, 25.0, -76.5
POSTS = [polar(64, bearing) for bearing in around(4, 45)]
KNOB, KNOB_BOLTS = 84.0, [polar(35, bearing) for bearing in around(4)]
# One pin through field, deck and both rings holds them all at a stop while the hubs are tightened.
PIN_HOLE = disc(3.1, 50j)
CONTROLLER_EDGE, CONTROLLER_SPACER = 146.0, 6.0


class Model(NamedTuple):
    solids: list[Solid]  # with the bolts' own
    bolts: list[Bolt]

    def named(self, name: str) -> list[Solid]:
        return [solid for solid in self.solids if solid.name == name]


def _box(stock: Stock, lights: Lights) -> Parts:
    t, inner, floor = stock.thick, s.BOX_SIDE / 2 - stock.thick, -s.FLOOR_DEPTH
    holes = [_wall_slots(stock), tree.slot(stock), disc(16), PIN_HOLE]
    holes += [disc(s.BUTTON_HOLE, s.BUTTON_AT), *(disc(6, at) for at in s.SPOTS_AT)]
    lamps = {at: n for at, n in zip(s.LAMPS_AT, lights.order, strict=True) if n}
    holes += [disc(s.LAMP_HOLE, at) for at in lamps]
    marks = [Text(at * (1 + 11 / abs(at) * 1j), str(n), 5, pen=ENGRAVE) for at, n in lamps.items()]
    marks += [Text(0.86 * at, f"SPOT {n}", 5, pen=ENGRAVE) for n, at in enumerate(s.SPOTS_AT, 1)]
    deck = _square() - union(holes)
    yield Solid("deck", "thick", deck, 0, -t, marks=marks)

    # Each wall butts against the next, and has a tab or a captive nut at four places on each edge.
    wall = rectangle(s.BOX_SIDE - t, -floor - t, complex(-t, floor - t) / 2)
    for z, inward, tab in ((-t, -1, t), (floor, 1, stock.thin)):
        wall |= union(rectangle(40, 2 * tab, complex(x, z)) for x in TABS)
        for x in WALL_BOLTS:
            wall -= rectangle(4.3, 2 * (NUT_DEPTH + 10), complex(x, z))
            wall -= rectangle(NUT_POCKET, 3.4, complex(x, z + inward * (NUT_DEPTH + 1.6)))
    grille = union(rectangle(3, 36, SPEAKER_AT + x) for x in range(-42, 43, 7))
    far = wall - grille - rectangle(6, 12, complex(20, floor))  # the notch is for the cable
    yield Solid("far wall", "thick", far, inner, inner + t, "y")
    back = affinity.scale(wall, -1, 1, origin=(0, 0))
    sides: tuple[tuple[BaseGeometry, int, Axis], ...] = (
        (back, 1, "x"),
        (back, -1, "y"),
        (wall, -1, "x"),
    )
    for outline, side, axis in sides:
        yield Solid("wall", "thick", outline, side * inner, side * (inner + t), axis)
    yield from _wall_bolts(stock, "wall's bolt", 0, -t - NUT_DEPTH)
    yield from tree.wall_bolts(stock)

    for at in lamps:
        yield Solid("light", "light", disc(s.LAMP_HOLE - 0.1, at), -0.5, -t)
        yield Solid("light", "light", disc(14, at), -t, -42)
    for at in s.SPOTS_AT:
        yield Solid("reed", "black", disc(5.8, at), -0.1, -25.6)
    yield Solid("button", "red", disc(s.BUTTON_HOLE - 0.2, s.BUTTON_AT), 9, -40)
    yield Solid("button", "red", ring(36, s.BUTTON_HOLE - 0.2, s.BUTTON_AT), 0, 4)
    yield Solid("speaker", "black", rectangle(84, 43, SPEAKER_AT), inner, inner - 32, "y")


def _axle(stock: Stock) -> Parts:
    t = stock.thick
    yield Solid("shaft", "steel", disc(SHAFT), SHAFT_TOP, SHAFT_TOP - SHAFT_LENGTH, turns=True)
    ears = BEARING - union(disc(5, at) for at in BEARING_BOLTS) - disc(12)
    for z, way in ((0, 1), (-t, -1)):
        yield Solid("bearing", "zinc", ears, z, z + way * BEARING_EAR)
        yield Solid("bearing", "zinc", ring(27, 12), z + way * BEARING_EAR, z + way * 9)
        yield Solid("collar", "steel", ring(12, SHAFT), z, z + way * BEARING_HEIGHT, turns=True)
    for at in BEARING_BOLTS:
        yield Bolt("bearing's bolt", 4, at, BEARING_EAR, (-t - BEARING_EAR,))


def _detent(stock: Stock) -> Parts:
    """At a stop, each turning magnet is midway between two fixed ones."""
    t = stock.thick
    plate = rounded(rectangle(112, 112), 8) - BEARING.buffer(0.7) - PIN_HOLE
    fixed, turning = ([polar(s.DETENT_RADIUS, b) for b in around(SPOTS, f)] for f in (15, 0))
    yield Solid("spacer", "thick", plate, -t, -2 * t)
    yield Solid("fixed ring", "thick", plate - _pockets(fixed), -2 * t, -3 * t)
    top = -3 * t - s.DETENT_GAP
    rotor = ring(112, SHAFT + 0.3) - _pockets(turning) - PIN_HOLE
    yield Solid("turning ring", "thick", rotor, top, top - t, turns=True)
    for places, face, way in ((fixed, -3 * t, 1), (turning, top, -1)):
        for at in places:
            end = face + way * s.MAGNET_HEIGHT
            yield Solid("magnet", "magnet", disc(s.MAGNET, at), face, end, turns=way < 0)
    yield from _hub(top, -1, t)
    for at in POSTS:
        nuts = (-3 * t, ENCODER_FACE + t + NUTS[4][1], ENCODER_FACE)
        yield Bolt("post", 4, at, 0, nuts, countersunk=True)


def _field(stock: Stock) -> Parts:
    """It runs one thin sheet above the deck. Shims carry its weight down to the bearing."""
    t, z = stock.thick, stock.thin
    lamps = union(disc(s.LAMP_HOLE, at) for at in s.LAMPS_AT[SPOTS : len(LEDS) // 2])
    fence = ring(2 * s.FENCE_RADII[1], 2 * s.FENCE_RADII[0]) - lamps
    yield Solid("fence", "thick", fence, 0, t)
    for bearing in around(4, 45):
        yield Bolt("fence's bolt", 4, polar(s.RIM_LAMP_RADIUS, bearing), t, (-t,))
    for bearing in around(SPOTS, 15):
        yield Solid("glide", "light", disc(8, polar(s.FIELD_RADIUS - 2, bearing)), 0, GLIDE)
    windows = union(disc(s.WINDOW, at) for at in s.SPOTS_AT)
    field = ring(2 * s.FIELD_RADIUS, 54) - windows - PIN_HOLE
    yield Solid("field", "thick", field, z, z + t, turns=True)
    riser = ring(KNOB, 54) - union(hexagon(NUT_POCKET, at) for at in KNOB_BOLTS)
    yield Solid("riser", "thick", riser, z + t, z + 2 * t, turns=True)
    yield Solid("hub plate", "thick", ring(KNOB, SHAFT + 0.3), z + 2 * t, z + 3 * t, turns=True)
    yield Solid("shims", "zinc", ring(14, SHAFT), BEARING_HEIGHT, z + 2 * t, turns=True)
    yield from _hub(z + 2 * t, 1, t)


def _shelf(stock: Stock) -> Parts:
    t, z = stock.thick, ENCODER_FACE
    right = CONTROLLER_EDGE + 2
    shelf = rounded(rectangle(right + 56, 112, (right - 56) / 2), 8) - disc(22)
    loose = union(disc(5.5, at) for at in POSTS)  # so that the coupler can centre the encoder
    yield Solid("shelf", "thick", shelf - loose, z, z + t)
    yield Solid(
        "coupler", "zinc", ring(19, SHAFT), COUPLER_TOP, COUPLER_TOP - COUPLER_LENGTH, turns=True
    )
    tapped = [polar(15, bearing) for bearing in around(3)]
    yield Solid("encoder", "black", disc(40) - union(disc(3.1, at) for at in tapped), z, z - 7)
    yield Solid("encoder", "black", disc(40), z - 7, z - 39)
    yield Solid("encoder", "black", disc(20), z, z + 5)
    yield Solid("encoder's shaft", "steel", disc(6), z + 5, z + 15, turns=True)
    for at in tapped:
        yield Bolt("encoder's screw", 3, at, z + t, (z,), nut="tapped", on_bench=True)

    def on_shelf(at: complex) -> complex:
        return complex(CONTROLLER_EDGE - at.imag, at.real - controller.WIDTH / 2)

    holes = [*map(on_shelf, controller.HOLES)]
    middle = on_shelf(complex(controller.WIDTH, controller.DEPTH) / 2)
    board = rectangle(controller.DEPTH, controller.WIDTH, middle)
    back = z - CONTROLLER_SPACER
    yield Solid(
        "controller",
        "circuit",
        board - union(disc(controller.HOLE, at) for at in holes),
        back,
        back - 1.6,
    )
    parts = board.buffer(-3) - union(disc(12, at) for at in holes)
    yield Solid("controller", "circuit", parts, back - 1.6, back - controller.HEIGHT)
    for at in holes:
        yield Solid("6 mm spacer", "light", ring(6, 3.2, at), z, back)
        yield Bolt("controller's bolt", 3, at, back - 1.6, (z + t,), on_bench=True)


def _covers(stock: Stock) -> Parts:
    t, z, floor = stock.thick, stock.thin + 3 * stock.thick, -s.FLOOR_DEPTH
    for n in range(3):
        yield Solid("knob", "thick", ring(KNOB, 40), z + n * t, z + (n + 1) * t, turns=True)
    top = z + 3 * t + stock.thin
    yield Solid("lid", "thin", disc(KNOB), z + 3 * t, top, turns=True)
    for at in KNOB_BOLTS:
        yield Bolt("knob's bolt", 4, at, top, (z - t,), nut="captive", turns=True)
    yield Solid("floor", "thin", _square() - _wall_slots(stock), floor, floor - stock.thin)
    yield from _wall_bolts(stock, "floor's bolt", floor - stock.thin, floor + NUT_DEPTH)


def coop(stock: Stock, at: complex = 0) -> Iterator[Solid]:
    """Its flange rests on the field. Two screws go up through all three discs into the house."""
    t, z = stock.thick, stock.thin + stock.thick
    screws = [at + side * complex(14, t / 2) for side in (-1, 1)]
    holes, pocket = union(disc(3, screw) for screw in screws), _pockets([at])
    foot, sole = disc(s.COOP_FOOT, at) - holes, z - stock.thin
    yield Solid("sole", "thin", foot, sole - stock.thin, sole, turns=True)
    yield Solid("pocket", "thin", foot - pocket, sole, z, turns=True)
    yield Solid(
        "coop's magnet", "magnet", disc(s.MAGNET, at), sole, sole + s.MAGNET_HEIGHT, turns=True
    )
    yield Solid("flange", "thick", disc(s.COOP_FLANGE, at) - holes - pocket, z, z + t, turns=True)
    foot_of_wall = complex(at.real, z + t)
    house = moved(rounded(polygon(*stickers.HOUSE), 1.5), foot_of_wall)
    for n in range(-2, 2):
        yield Solid("house", "thick", house, at.imag + n * t, at.imag + (n + 1) * t, "y", True)


def _hub(face: float, way: int, t: float) -> Parts:
    """A flange hub on a plate. `face` is the plate's other side."""
    z = face + way * t
    flange = ring(32, SHAFT) - union(disc(3.3, at) for at in HUB_BOLTS)
    yield Solid("hub's flange", "zinc", flange, z, z + way * HUB_FLANGE, turns=True)
    yield Solid(
        "hub", "zinc", ring(16, SHAFT), z + way * HUB_FLANGE, z + way * HUB_HEIGHT, turns=True
    )
    for at in HUB_BOLTS:
        yield Bolt("hub's bolt", 3, at, face, (z + way * HUB_FLANGE,), on_bench=True, turns=True)


def _square() -> BaseGeometry:
    return rounded(rectangle(s.DECK_SIDE, s.DECK_SIDE), 10)


def _pockets(places: list[complex]) -> BaseGeometry:
    return union(disc(s.MAGNET + 0.4, at) for at in places)


def _wall_slots(stock: Stock) -> BaseGeometry:
    middle = 0.5j * (s.BOX_SIDE - stock.thick)
    slots = union(
        rectangle(40 + SLOT_CLEARANCE, stock.thick + SLOT_CLEARANCE, middle + x) for x in TABS
    )
    return union(moved(slots, turn=bearing) for bearing in around(4))


def _wall_bolts(stock: Stock, name: str, head: float, nut: float) -> Iterator[Bolt]:
    for side, x in product(range(4), WALL_BOLTS):
        at = complex(x, (s.BOX_SIDE - stock.thick) / 2) * 1j**side
        yield Bolt(name, 4, at, head, (nut,), nut="captive", nut_turn=90 * side)


def build(stock: Stock, lights: Lights, fox_up: bool = True) -> Model:
    stages = {
        "tree": tree.parts(stock, tree.SWING if fox_up else 0),
        "box": _box(stock, lights),
        "axle": _axle(stock),
        "detent": _detent(stock),
        "field": _field(stock),
        "shelf": _shelf(stock),
        "covers": _covers(stock),
        "coops": (solid for at in s.SPOTS_AT for solid in coop(stock, at)),
    }
    parts = [part._replace(stage=stage) for stage in STAGES for part in stages[stage]]
    bolts = [part for part in parts if isinstance(part, Bolt)]
    solids = [drilled(part, bolts) for part in parts if isinstance(part, Solid)]
    return Model([*solids, *(solid for bolt in bolts for solid in bolt.solids())], bolts)
