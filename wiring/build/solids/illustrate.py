"""A view of the solids as an SVG file: a shaded picture, with its labels as text."""

import io
from collections.abc import Iterator

import build123d as cad
import numpy as np
from scipy.ndimage import distance_transform_edt

from wiring.build.render import Backdrop, to_svg
from wiring.build.solids.assembly import Piece, assembly
from wiring.build.solids.camera import Picture, photograph
from wiring.build.solids.extrude import Floats, mesh, solid, triangles
from wiring.build.solids.views import View
from wiring.build.woodwork.style import ELECTRIC, STEEL, STILL, TURNING
from wiring.drawing import Shape, Sheet, Text, callout, paragraph
from wiring.profile import Encoder

PIXELS, MM = (1100, 1000), 0.2  # the picture's largest size, and a pixel's
LETTERS, LABELS_WIDTH = 5.0, 46.0
COLOURS = {
    **{"wood": STILL, "steel": STEEL, "plastic": ELECTRIC, "brass": "#e2c044"},
    **{"magnet": "#555555", "skin": "#fafafa", "light post": "#fff6a0", "fox": "#f39a4b"},
    **{
        "hook": "#d6b8f0",
        "far cheek": "#fff6e0",
        "button": "#e8554d",
        "segment": "#4fa58b",
        "field top": "#9ccb7e",
    },
}
WOOD_COLOURS = {"field": TURNING, "axle": TURNING, "coops": "#f4b9a7"}


def _colour(piece: Piece) -> str:
    usual = COLOURS[piece.material]
    if piece.material == "wood":
        usual = WOOD_COLOURS.get(piece.group, usual)
    return COLOURS.get(piece.name, usual)


def _meshes(view: View, settings: Encoder) -> Iterator[tuple[Piece, Floats]]:
    for piece in assembly(settings, view.pose):
        pulled = view.shows.get(piece.name, view.shows.get(piece.group))
        if pulled is None or {piece.name, piece.group} & {*view.hides, "room for plugs"}:
            continue
        parts = _cut_down(piece, *view.within) if view.within else [mesh(piece)]
        shift = (0, -pulled, 0) if piece.upright else (0, 0, pulled)
        yield from ((piece, part + shift) for part in parts)


def _cut_down(piece: Piece, left: float, near: float, right: float, far: float) -> list[Floats]:
    points = mesh(piece)[..., :2].reshape(-1, 2)
    if (points.max(axis=0) <= (left, near)).any() or (points.min(axis=0) >= (right, far)).any():
        return []
    kept = cad.Solid.make_box(right - left, far - near, 1000, cad.Plane((left, near, -500)))
    return [triangles(part) for part in solid(piece).intersect(kept) or () if part.volume]


def _targets(view: View, pieces: list[Piece], picture: Picture) -> list[tuple[complex, str]]:
    """A point well inside what can be seen of each piece, toward the side if it is large."""
    targets = []
    width = picture.shows.shape[1]
    outward = np.abs(np.arange(width) / width - 0.5)
    for name in view.labels:
        visible = np.isin(picture.shows, [n for n, p in enumerate(pieces) if p.name == name])
        if not visible.any():
            raise ValueError(f"{view.title}: the {name} has a label, but cannot be seen")
        depth = distance_transform_edt(visible)
        score = np.minimum(depth, 12) + outward * visible + depth / 1000
        row, column = np.unravel_index(score.argmax(), score.shape)
        targets.append((complex(column, -row) * MM, name))
    return targets


def _labels(targets: list[tuple[complex, str]], width: float, height: float) -> Iterator[Shape]:
    """A column on each side, with every label as nearly level with its piece as there is room."""
    pitch = 1.6 * LETTERS
    targets = sorted(targets, key=lambda target: target[0].real)
    on_left = min(sum(at.real < width / 2 for at, _ in targets), len(targets) // 2 + 1)
    for x, column in ((-3, targets[:on_left]), (width + 3, targets[on_left:])):
        column.sort(key=lambda target: -target[0].imag)
        y = pitch
        for n, (at, name) in enumerate(column):
            y = min(y - pitch, max(at.imag, pitch * (len(column) - n - 1) - height))
            yield from callout(at, complex(x, y), name, LETTERS)


def illustrate(view: View, settings: Encoder) -> str:
    pieces, meshes = map(list, zip(*_meshes(view, settings), strict=True))
    picture = photograph(meshes, [*map(_colour, pieces)], view.bearing, view.elevation, PIXELS)
    width, height = (side * MM for side in picture.image.size)
    png = io.BytesIO()
    picture.image.quantize(64).save(png, "png", optimize=True)

    side = LABELS_WIDTH + (PIXELS[0] * MM - width) / 2
    foot = complex(4 - side, -height - 14)
    shapes = [
        *_labels(_targets(view, pieces, picture), width, height),
        Text(complex(foot.real, 13), view.title, 8, "start"),
        *paragraph(foot, view.notes, LETTERS),
    ]
    lower_left = complex(-side, foot.imag - 1.45 * LETTERS * len(view.notes))
    sheet = Sheet(view.title, lower_left, complex(width + side, 22), shapes)
    return to_svg(sheet, backdrop=Backdrop(png.getvalue(), width, height))
