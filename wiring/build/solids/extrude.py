"""Pieces as build123d solids, and solids as triangles."""

from collections.abc import Iterable
from functools import cache

import build123d as cad
import numpy as np
from numpy.typing import NDArray

from wiring.build import dimensions as d
from wiring.build.solids.assembly import Piece
from wiring.build.solids.ratings import DENSITIES
from wiring.drawing import Circle, Outline

Floats = NDArray[np.float64]

TOLERANCE, ANGULAR_TOLERANCE = 0.05, 0.2  # of a mesh: millimetres, radians


def _wire(shape: Outline | Circle) -> cad.Wire:
    if isinstance(shape, Circle):
        centre = cad.Plane.XY.shift_origin((shape.centre.real, shape.centre.imag, 0))
        return cad.Wire.make_circle(shape.diameter / 2, centre)
    return cad.Wire.make_polygon([(point.real, point.imag, 0) for point in shape.points])


def flat(piece: Piece) -> cad.Solid:
    """As it lies on a cutter's or a printer's bed."""
    outline, *holes = map(_wire, piece.shapes)
    return cad.Solid.extrude(cad.Face(outline, holes), (0, 0, piece.thickness))


@cache
def solid(piece: Piece) -> cad.Solid:
    """In its place on the board."""
    raised = cad.Pos(0, 0, piece.bottom)
    if piece.upright:
        raised = cad.Pos(d.TRUNK_AT.real, d.TRUNK_AT.imag) * cad.Plane.XZ.location * raised
    return flat(piece).moved(raised)


def triangles(shape: cad.Shape) -> Floats:
    """By triangle, corner and axis."""
    vertices, corners = shape.tessellate(TOLERANCE, ANGULAR_TOLERANCE)
    points: Floats = np.array([tuple(vertex) for vertex in vertices])
    return np.array(points[np.array(corners)])


@cache
def mesh(piece: Piece) -> Floats:
    return triangles(solid(piece))


def kilograms(piece: Piece) -> float:
    return float(solid(piece).volume * DENSITIES[piece.material] / 1e9)


def centre_of_mass(pieces: Iterable[Piece]) -> Floats:
    masses, centres = zip(*((kilograms(p), tuple(solid(p).center())) for p in pieces), strict=True)
    return np.asarray(np.average(centres, axis=0, weights=masses))
