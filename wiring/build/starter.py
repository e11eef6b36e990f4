"""The starter's lid. Its spots and lamps are where the farm's are, so the same artwork fits.

A cup stands in a ring of card, with one side on the hump of a switch's lever.
"""

from collections.abc import Iterator
from itertools import product

import shapely

from wiring.build.farm import sizes as s
from wiring.build.farm.solids import disc, moved, rectangle
from wiring.build.paper import art
from wiring.build.paper.pages import page
from wiring.drawing import HIDDEN, INK, Outline, Pen, Shape, Sheet, Text, box, grid, place, polar
from wiring.parts import COOP_CIRCLE_RADIUS
from wiring.profile import Profile

WELL, WELL_HEIGHT, OVERLAP = 56.0, 15.0, 8.0
SWITCH, SWITCH_INSET = (20.0, 6.5), 19.0  # its slot, and how far that is from the well's middle
KNOB_HOLE = 7.0
COLUMNS, ROWS = 3, 2


def holes(profile: Profile) -> Iterator[tuple[shapely.Geometry, str]]:
    """Each with the words that go beside it."""
    yield disc(KNOB_HOLE), "knob"
    yield disc(s.BUTTON_HOLE, s.BUTTON_AT), "button"
    order = profile.lights.order
    for reed in profile.fitted_reeds:
        bearing = s.SPOT_BEARINGS[reed]
        at = polar(COOP_CIRCLE_RADIUS - SWITCH_INSET, bearing)
        yield moved(rectangle(*SWITCH), at, bearing), f"spot {reed + 1}"
    yield from (
        (disc(s.LAMP_HOLE, at), str(n)) for at, n in zip(s.LAMPS_AT, order, strict=True) if n
    )


def _within(at: complex, across: float, up: float) -> complex:
    return complex(max(-across, min(across, at.real)), max(-up, min(up, at.imag)))


def _plan(profile: Profile, column: int, row: int) -> Sheet:
    width, height = s.DECK_SIDE / COLUMNS, s.DECK_SIDE / ROWS
    middle = complex(width * (column - 1), height * (0.5 - row))
    tile = rectangle(width, height, middle)
    shapes: list[Shape] = [box(middle, width, height, Pen("#999999"))]
    wells = ((disc(WELL, s.SPOTS_AT[reed]), "") for reed in profile.fitted_reeds)
    for hole, words in (*holes(profile), *wells):
        for part in shapely.get_parts(hole.exterior & tile):
            points = tuple(complex(*point) for point in part.coords)
            shapes += [Outline(points, INK if words else HIDDEN, closed=False)] * (len(points) > 1)
        at = complex(*hole.centroid.coords[0])
        at = {"knob": -9j, "button": at}.get(words, at * (0.82 if "spot" in words else 1))
        if words and tile.buffer(0.1).contains(shapely.Point(at.real, at.imag)):
            if "spot" in words:  # it is too long to be cut through by the trim line
                at = middle + _within(at - middle, width / 2 - 10, height / 2 - 6)
            shapes.append(Text(at, words, 4.5))
    where = f"{('far', 'near')[row]} {('left', 'middle', 'right')[column]}"
    return page(
        f"The lid's plan: {where}",
        place(shapes, -middle - 130j),
        f"Trim to the grey line. The six pages tape together into a square of {s.DECK_SIDE:g} mm.",
        "Cut the solid shapes through the lid, and prick round the dashed wells.",
    )


def pages(profile: Profile) -> dict[str, Sheet]:
    length = 3.14 * WELL
    strip: list[Shape] = [box(OVERLAP / 2, length + OVERLAP, WELL_HEIGHT, art.pen(art.GRASS))]
    strip += [box((length + OVERLAP) / 2, OVERLAP, WELL_HEIGHT, art.pen("#ffffff"))]
    for n in range(12):
        strip += art.drawn("fence", length / 12, length * (n - 5.5) / 12)
    note = "Print on card. Roll each strip into a ring, and glue its other end over the white tab."
    tiles = product(range(ROWS), range(COLUMNS))
    return {
        **{f"plan-{n}": _plan(profile, column, row) for n, (row, column) in enumerate(tiles, 1)},
        "wells": page("The twelve wells", grid([strip] * 12, -OVERLAP / 2 - 28j, 18j, 1), note),
    }
