"""Moves every cut into the waste by half the cutter's width, so that parts come out true."""

from itertools import pairwise

from wiring.drawing import CUT, Circle, Outline, Shape, Sheet, Text, cuts, edge_points, inside
from wiring.files.errors import BadInputError

WIDEST_KERF = 0.5  # a wider cutter cannot make the mask's slits


def allow_for_kerf(sheet: Sheet, kerf: float) -> Sheet:
    if not 0 <= kerf <= WIDEST_KERF:
        raise BadInputError(
            f"--kerf is {kerf:g}; give the width of your cutter's line in millimetres, "
            f"from 0 to {WIDEST_KERF:g}"
        )
    if not kerf:
        return sheet
    every_cut = cuts(sheet.shapes)

    def moved(shape: Shape) -> Shape:
        if shape.pen != CUT or isinstance(shape, Text):
            return shape
        # Cuts never cross, so one that lies inside an odd number of others is a hole.
        point = edge_points(shape)[0]
        is_hole = sum(inside(point, other) for other in every_cut if other is not shape) % 2
        return _grown(shape, -kerf / 2 if is_hole else kerf / 2)

    title = f"{sheet.title}; a kerf of {kerf:g} mm is allowed for"
    return sheet._replace(title=title, shapes=[moved(shape) for shape in sheet.shapes])


def _grown(shape: Outline | Circle, distance: float) -> Shape:
    if isinstance(shape, Circle):
        return shape._replace(diameter=shape.diameter + 2 * distance)
    sides = list(pairwise((shape.points[-1], *shape.points, shape.points[0])))
    anticlockwise = sum((a.conjugate() * b).imag for a, b in sides[1:]) > 0
    outward = [(b - a) / abs(b - a) * (-1j if anticlockwise else 1j) for a, b in sides]
    # A corner goes to where its two moved sides meet.
    mitres = (2 / (before + after).conjugate() for before, after in pairwise(outward))
    corners = zip(shape.points, mitres, strict=True)
    return shape._replace(points=tuple(point + distance * mitre for point, mitre in corners))
