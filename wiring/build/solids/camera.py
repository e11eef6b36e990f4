"""Draws triangles as a flat-shaded picture with inked edges. It needs no display."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor
from scipy.ndimage import binary_dilation

from wiring.build.solids.extrude import Floats

OVERSAMPLING = 2
MARGIN = 4  # pixels
LIGHT = np.array([-0.35, 0.55, 0.76])  # right, up, and toward the camera
CREASE = math.cos(math.radians(28))
INK = (50, 45, 40)


class Picture(NamedTuple):
    image: Image.Image
    shows: NDArray[np.int_]  # which mesh is at each pixel, or -1


def photograph(
    meshes: Sequence[Floats],
    colours: Sequence[str],
    bearing: float,
    elevation: float,
    size: tuple[int, int],
) -> Picture:
    """From far off at a bearing, and as large as fits in `size`."""
    turn, tilt = math.radians(bearing), math.radians(elevation)
    toward = np.array([math.sin(turn), math.cos(turn), math.tan(tilt)]) * math.cos(tilt)
    right = np.array([-math.cos(turn), math.sin(turn), 0])
    corners = np.concatenate(meshes) @ np.array([right, np.cross(toward, right), toward]).T
    owners = np.repeat(np.arange(len(meshes)), [len(mesh) for mesh in meshes])

    normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    facing = normals[:, 2] > 1e-9
    corners, owners, normals = corners[facing], owners[facing], normals[facing]
    normals /= np.linalg.norm(normals, axis=1, keepdims=True)

    corners[..., 1] *= -1  # an image's rows run downward
    corners -= corners.min(axis=(0, 1))
    extent = corners.max(axis=(0, 1))[:2]
    scale = ((np.array(size) - 2 * MARGIN) / extent).min()
    width, height = (round(side * scale) + 2 * MARGIN for side in extent)
    pixels = (corners * scale + MARGIN) * OVERSAMPLING
    nearest, depth = _rasterise(pixels, width * OVERSAMPLING, height * OVERSAMPLING)

    shows, facets = np.where(nearest < 0, -1, owners[nearest]), normals[nearest]
    paints = np.array([ImageColor.getrgb(colour) for colour in colours])
    shade = 0.68 + 0.36 * np.maximum(facets @ LIGHT, 0)
    rgb = np.where(shows[..., None] < 0, 255, paints[shows] * shade[..., None])
    rgb[binary_dilation(_edges(shows, facets, depth), np.ones((OVERSAMPLING,) * 2))] = INK
    image = Image.fromarray(rgb.clip(0, 255).astype(np.uint8)).reduce(OVERSAMPLING)
    return Picture(image, shows[::OVERSAMPLING, ::OVERSAMPLING])


def _rasterise(triangles: Floats, width: int, height: int) -> tuple[NDArray[np.int_], Floats]:
    """The nearest triangle at each pixel, and its depth."""
    nearest, depth = np.full((height, width), -1), np.zeros((height, width))
    lows = np.ceil(triangles.min(axis=1)).astype(int)
    highs = np.floor(triangles.max(axis=1)).astype(int) + 1
    for n, (a, b, c) in enumerate(triangles):
        window = slice(lows[n, 1], highs[n, 1]), slice(lows[n, 0], highs[n, 0])
        rows, columns = np.ogrid[window]
        x, y, (bx, by, bz), (cx, cy, cz) = columns - a[0], rows - a[1], b - a, c - a
        area = bx * cy - by * cx
        u, v = (x * cy - y * cx) / area, (y * bx - x * by) / area
        z = a[2] + u * bz + v * cz
        covers = (u >= -1e-9) & (v >= -1e-9) & (u + v <= 1 + 1e-9) & (z > depth[window])
        depth[window][covers], nearest[window][covers] = z[covers], n
    return nearest, depth


def _edges(shows: NDArray[np.int_], facets: Floats, depth: Floats) -> NDArray[np.bool_]:
    """Where one mesh meets another, a surface folds, or it steps down."""
    edges = np.zeros(shows.shape, bool)
    for axis in (0, 1):
        slope = np.abs(facets[..., 1 - axis] / facets[..., 2])
        steps = np.abs(depth - np.roll(depth, 1, axis)) > 2 + slope + np.roll(slope, 1, axis)
        folds = (facets * np.roll(facets, 1, axis)).sum(axis=-1) < CREASE
        edges |= (shows != np.roll(shows, 1, axis)) | ((shows >= 0) & (folds | steps))
    return edges
