import sys
import tomllib
from pathlib import Path

import pytest

from board.games import blame, catalogue

ECHO = Path(__file__).parents[2] / "docs" / "examples" / "echo"


def forget_plug_ins():
    for cached in (catalogue._installed, catalogue._load):
        cached.cache_clear()
    blame.mistakes.clear()


@pytest.fixture
def install(tmp_path, monkeypatch):
    """`install(name="module:object")` leaves exactly those plug-ins installed, as pip would."""
    metadata = tmp_path / "site" / "plug_ins-1.dist-info"
    metadata.mkdir(parents=True)
    (metadata / "METADATA").write_text("Metadata-Version: 2.1\nName: plug-ins\nVersion: 1\n")
    monkeypatch.syspath_prepend(metadata.parent)

    def install(**entries):
        lines = [f"[{catalogue.GROUP}]", *(f"{name} = {entry}" for name, entry in entries.items())]
        (metadata / "entry_points.txt").write_text("\n".join(lines))
        forget_plug_ins()

    yield install
    forget_plug_ins()


@pytest.fixture
def plug_in(install, tmp_path):
    """`plug_in(code)` installs the code's `GAME` as the game "rotten", and gives its file."""

    def plug_in(code):
        path = tmp_path / "site" / "rotten.py"
        path.write_text(code)
        install(rotten="rotten:GAME")
        return path

    yield plug_in
    sys.modules.pop("rotten", None)


@pytest.fixture
def echo(install, monkeypatch):
    monkeypatch.syspath_prepend(ECHO)
    project = tomllib.loads((ECHO / "pyproject.toml").read_text())["project"]
    install(**project["entry-points"][catalogue.GROUP])
