"""The small parts as STL for a 3D printer, and the whole board as STEP."""

import io
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

import build123d as cad
import trimesh

from wiring.build import dimensions as d
from wiring.build.solids.assembly import assembly, coop
from wiring.build.solids.extrude import flat, solid, triangles
from wiring.build.solids.record import Check
from wiring.profile import Encoder

SMALL_PARTS = {
    **{"fox": "fox", "trunk-core": "core", "trunk-cheek": "near cheek", "hook": "hook"},
    **{"roller-arm": "arm", "cradle": "cradle", "mask": "mask", "spacer": "spacer"},
    "lamp-plate": "lamp plate",
}


def _printed_coop() -> cad.Solid:
    """In one piece, with no screws. The printer is paused to drop the magnet in."""
    layers = (piece for piece in coop() if piece.material == "wood")
    first, *rest = (
        solid(layer._replace(shapes=tuple(s for s in layer.shapes if not _is_screw_hole(s))))
        for layer in layers
    )
    return first.fuse(*rest).solid()


def _is_screw_hole(shape: object) -> bool:
    return getattr(shape, "diameter", None) in (d.M3, d.PILOT)


def printed_parts(settings: Encoder) -> dict[str, bytes]:
    """Each lies flat on the bed, at its corner."""
    pieces = {piece.name: piece for piece in assembly(settings)}
    shapes = {file: flat(pieces[name]) for file, name in SMALL_PARTS.items()}
    files = {}
    for name, shape in (shapes | {"coop": _printed_coop()}).items():
        corners = triangles(shape)
        soup = trimesh.triangles.to_kwargs(corners - corners.min(axis=(0, 1)))
        files[f"{name}.stl"] = trimesh.Trimesh(**soup).export(file_type="stl")
    return files


def checks(printed: dict[str, bytes]) -> Iterator[Check]:
    """Reads each file back, as a slicer would."""
    meshes = {name: trimesh.load_mesh(io.BytesIO(stl), "stl") for name, stl in printed.items()}
    leaky = [name for name, mesh in meshes.items() if not mesh.is_volume]
    yield Check("Print: meshes that are not closed", len(leaky), at_most=0, where=", ".join(leaky))
    # A hollow with no way in is a second closed surface.
    hollows = meshes["coop.stl"].body_count - 1
    yield Check("Print: sealed hollows in the coop", int(hollows), at_least=1, at_most=1)


def zipped_step(settings: Encoder) -> bytes:
    children = []
    for piece in assembly(settings):
        if piece.name != "room for plugs":
            children.append(cad.Solid(solid(piece).wrapped, label=piece.name))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "board.step")
        board = cad.Compound(label="pickin-chickens", children=children)
        cad.export_step(board, path, write_pcurves=False, timestamp="2000-01-01T00:00:00")
        stream = io.BytesIO()
        with zipfile.ZipFile(stream, "w") as archive:
            archive.writestr(zipfile.ZipInfo(path.name), path.read_bytes(), zipfile.ZIP_DEFLATED, 9)
    return stream.getvalue()
