"""What a seated child can see. Whatever a lamp at the eye would leave in shadow is hidden."""

from collections.abc import Iterator
from itertools import product

import numpy as np
from PIL import Image, ImageDraw

from wiring.build import dimensions as d
from wiring.build.solids import ratings as r
from wiring.build.solids.assembly import Piece, Pose, assembly
from wiring.build.solids.extrude import Floats, mesh
from wiring.build.solids.record import Check
from wiring.build.woodwork import fox
from wiring.build.woodwork.base import STOPS
from wiring.drawing import around, polar
from wiring.parts import SPOTS
from wiring.profile import Encoder

PIXELS = 4  # to a millimetre
SEATS = around(2 * SPOTS)  # facing each spot, and between each two
FIELD_ANGLES = STOPS[:3]  # the bushes repeat after three stops
GLOW_DIAMETER = 10.0  # of an LED, on the skin


def seen(
    triangles: Floats, eyes: list[Floats], centre: complex, height: float, diameter: float
) -> Iterator[float]:
    """The part of a level disc that the triangles leave in view of each eye."""
    size, rise = round(diameter * PIXELS), np.maximum(triangles[..., 2] - height, 0)
    points = triangles[..., 0] + 1j * triangles[..., 1] - centre
    # Only what is tall and near can cast its shadow so far.
    slope = min((eye[2] - height) / abs(complex(*eye[:2]) - centre) for eye in eyes)
    nearest = np.abs(points).min(axis=1) - np.abs(points - np.roll(points, 1, axis=1)).max(axis=1)
    matters = (rise.max(axis=1) > 1e-6) & (nearest < rise.max(axis=1) / slope + diameter)
    points, rise = points[matters], rise[matters]
    for eye in eyes:
        below_eye, above = complex(*eye[:2]) - centre, eye[2] - height
        shadows = below_eye + (points - below_eye) * above / (above - rise)
        corners = np.stack([shadows.real, shadows.imag], axis=-1) * PIXELS + size / 2
        near = ((corners.max(axis=1) > 0) & (corners.min(axis=1) < size)).all(axis=1)
        image = Image.new("1", (size, size))
        pen = ImageDraw.Draw(image)
        pen.ellipse((0, 0, size - 1, size - 1), fill=1)
        whole = np.count_nonzero(image)
        for triangle in corners[near].reshape(-1, 6).tolist():
            pen.polygon(triangle, fill=0)
        yield float(np.count_nonzero(image) / whole)


def _blockers(pieces: list[Piece], lifted: complex | None = None) -> Floats:
    """All that stands above the skin, but for the coop that is lifted."""
    meshes = [
        mesh(piece)
        for piece in pieces
        if piece.group != "coops"
        or lifted is None
        or abs(complex(*mesh(piece).mean(axis=(0, 1))[:2]) - lifted) > d.COOP_DIAMETER / 2
    ]
    triangles = np.concatenate(meshes)
    standing: Floats = triangles[triangles[..., 2].max(axis=1) > d.SKIN]
    return standing


def checks(settings: Encoder) -> Iterator[Check]:
    found: dict[str, list[tuple[float, str]]] = {"rim light": [], "picture": [], "lit spot": []}
    eyes = {
        f"bearing {seat:g} and {height:g} mm up": np.array([at.real, at.imag, height])
        for seat, height in product(SEATS, r.EYE_HEIGHTS)
        for at in [polar(r.EYE_DISTANCE, seat)]
    }
    for angle, (spot, stop) in product(FIELD_ANGLES, enumerate(STOPS, 1)):
        pieces = assembly(settings, Pose(angle, rise=fox.TRAVEL))
        window = polar(d.COOP_CIRCLE_RADIUS, stop)
        covered, open_ = _blockers(pieces), _blockers(pieces, window)
        post_top = d.SKIN + d.LIGHT_POST_HEIGHT
        targets = (
            ("rim light", covered, polar(d.RIM_LED_RADIUS, stop), post_top, d.LAMP_HOLE),
            ("picture", open_, window, d.SKIN, d.PICTURE_DIAMETER),
            ("lit spot", open_, polar(d.SPOT_LED_RADIUS, stop), d.SKIN, GLOW_DIAMETER),
        )
        for kind, blockers, centre, height, diameter in targets:
            parts = seen(blockers, list(eyes.values()), centre, height, diameter)
            found[kind] += zip(parts, (f"spot {spot}, from {eye}" for eye in eyes), strict=True)
    for kind, views in found.items():
        part, where = min(views)
        yield Check(f"Sight: least seen of any {kind}", round(part, 2), at_least=0.5, where=where)
