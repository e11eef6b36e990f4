"""Everything that a factory needs to make and assemble one design, and pictures of it."""

import os
import pickle
import re
import shutil
import subprocess
import tempfile
import zipfile
from pathlib import Path

import wiring
from wiring.build.spreadsheet import to_csv
from wiring.circuit_boards.design import Component, Design
from wiring.files.errors import BadInputError

KICAD_PYTHON = os.environ.get("KICAD_PYTHON", "/usr/bin/python3")
INSTALL = "on Debian 12, run: sudo apt install kicad kicad-footprints gerbv"
CLEAN_REPORT = ("0 DRC violations", "0 unconnected pads", "0 Footprint errors")


def placement(design: Design) -> str:
    """From the origin of the Gerber files. Angles are KiCad's, in which a flip is a half turn."""
    rows = (
        (
            part.reference,
            f"{part.at.real:g}",
            f"{part.at.imag:g}",
            "Bottom" if part.underneath else "Top",
            f"{(part.turn + 180 * part.underneath) % 360:g}",
        )
        for part in design.parts
    )
    return to_csv([("Designator", "Mid X", "Mid Y", "Layer", "Rotation"), *rows])


def references(design: Design) -> dict[Component, list[str]]:
    found: dict[Component, list[str]] = {}
    for part in design.parts:
        found.setdefault(part.component, []).append(part.reference)
    return found


def bill_of_materials(design: Design) -> str:
    rows = (
        (
            ",".join(names),
            len(names),
            f"{product.name}: {product.rating}",
            footprint.rpartition(":")[2],
            product.maker,
            product.number,
        )
        for (product, footprint, _), names in references(design).items()
    )
    return to_csv(
        [("Designator", "Quantity", "Comment", "Footprint", "Manufacturer", "MPN"), *rows]
    )


def order_files(design: Design) -> dict[str, bytes]:
    """By name. A design that breaks a design rule gives an error, and nothing to order."""
    _check_tools()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        _run_kicad(design, folder)
        report = re.sub(r"\*\* Created on .*\n", "", (folder / "design-rules.txt").read_text())
        if not all(f"Found {clean}" in report for clean in CLEAN_REPORT):
            raise BadInputError(f"{design.name} breaks KiCad's design rules:\n{report}")
        with zipfile.ZipFile(folder / "gerber.zip", "w", zipfile.ZIP_DEFLATED) as archive:
            for path in sorted((folder / "gerber").iterdir()):
                archive.write(path, path.name)
        names = [f"{design.name}.kicad_pcb", f"{design.name}.kicad_pro", "gerber.zip"]
        names += [_picture(design, folder, side) for side in ("top", "bottom")]
        return {name: (folder / name).read_bytes() for name in names} | {
            "design-rules.txt": report.encode(),
            "placement.csv": placement(design).encode(),
            "bom.csv": bill_of_materials(design).encode(),
        }


def _check_tools() -> None:
    if not shutil.which("gerbv"):
        raise BadInputError(f"the pictures need gerbv; {INSTALL}")
    probe = [KICAD_PYTHON, "-c", "import pcbnew; assert pcbnew.Version().startswith('6.')"]
    if not shutil.which(KICAD_PYTHON) or subprocess.run(probe, capture_output=True).returncode:
        raise BadInputError(f"{KICAD_PYTHON} cannot import KiCad 6's pcbnew; {INSTALL}")


def _run_kicad(design: Design, folder: Path) -> None:
    run = subprocess.run(
        [KICAD_PYTHON, "-B", "-m", "wiring.circuit_boards.kicad"],
        input=pickle.dumps(design),
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(Path(wiring.__file__).parents[1])},
        capture_output=True,
    )
    if run.returncode:
        raise BadInputError(f"KiCad could not make {design.name}: {run.stderr.decode().strip()}")


def _picture(design: Design, folder: Path, side: str) -> str:
    """Drawn from the Gerber files themselves, so that it shows what would be made."""
    face = "F" if side == "top" else "B"
    layers = {
        "NPTH.drl": "#000000",
        "PTH.drl": "#000000",
        "Edge_Cuts.gbr": "#e8e8a0",
        f"{face}_SilkS.gbr": "#ffffff",
        f"{face}_Mask.gbr": "#d8b048",
        f"{face}_Cu.gbr": "#2f8f50",
    }
    command = ["gerbv", "--export=png", f"--output={side}.png", "--dpi=300", "--border=3"]
    command += ["--background=#14502a", *(f"--foreground={colour}ff" for colour in layers.values())]
    command += ["--mirror=Y"] * (side == "bottom")
    command += [f"gerber/{design.name}-{layer}" for layer in layers]
    subprocess.run(command, cwd=folder, capture_output=True, check=True)
    return f"{side}.png"
