"""The manual's strip and backend, found by their entry points."""

import tomllib
from contextlib import closing
from pathlib import Path

import pytest

from board.loop.backends import choose_board, open_board
from firmware_bridge.sim import SimBridge
from hal.board import DARK, SECOND, BoardInUseError
from hal.contract.backends import wait
from hal.sim.farmyard import Farmyard
from wiring.files.errors import BadInputError
from wiring.profile import REFERENCE_FOLDER
from wiring.profile.plugins import STRIPS

EXAMPLE = Path(__file__).parents[2] / "docs/examples/parts"
RED_FIRST = ((255, 0, 0), *DARK[1:])


@pytest.fixture
def choose(tmp_path, monkeypatch):
    groups = tomllib.loads((EXAMPLE / "pyproject.toml").read_text())["project"]["entry-points"]
    groups[STRIPS] |= {"gone": "no_such_module:STRIP", "odd": "chickens_parts:MemoryBoard"}
    lines = []
    for group, points in groups.items():
        lines += [f"[{group}]", *(f"{name} = {target}" for name, target in points.items())]
    (tmp_path / "chickens_parts-1.0.dist-info").mkdir()
    (tmp_path / "chickens_parts-1.0.dist-info/entry_points.txt").write_text("\n".join(lines))
    monkeypatch.syspath_prepend(EXAMPLE)
    monkeypatch.syspath_prepend(tmp_path)

    def board_with(strip="apa102", backend="pi"):
        text = (REFERENCE_FOLDER / "bridge.toml").read_text().replace('"bridge"', f'"{backend}"')
        if backend == "pi":
            text = (REFERENCE_FOLDER / "pi.toml").read_text().partition("[encoder]")[0]
        (tmp_path / "board.toml").write_text(f'{text}\n[lights]\nstrip = "{strip}"')
        return choose_board(str(tmp_path / "board.toml"))

    return board_with


def test_a_strip_is_dimmed_for_it_on_a_pi(choose, mock_rig):
    with open_board(choose("WS2801")) as board:
        board.show(RED_FIRST)
    assert list(mock_rig.factory.strip.frames) == [bytes((0, 0, 102)) + bytes(141), bytes(144)]


def test_a_pico_drives_it_and_puts_it_out_when_the_host_is_silent(choose):
    pytest.importorskip("termios", reason="the simulated bridge needs a pty")
    profile = choose("ws2801", "bridge").profile
    with closing(SimBridge(profile, Farmyard(profile, seed=1))) as board:
        board.show(RED_FIRST)
        assert board.pico.led_bytes == bytes((0, 0, 102)) + bytes(141)
        board.yard.scheduler.advance(board.now() + SECOND)
        assert board.pico.led_bytes == bytes(144)
        wait(board, SECOND)
        assert board.pico.led_bytes[2] == 102


@pytest.mark.parametrize(("name", "cause"), [("gone", "no_such_module"), ("odd", "not a Strip")])
def test_a_broken_strip_is_named(choose, mock_rig, name, cause):
    with pytest.raises(BadInputError, match=f"'{name}' .* is broken: .*{cause}"):
        open_board(choose(name)).__enter__()


def test_a_backend_is_guarded_and_locked(choose):
    choice = choose(backend="memory")
    with open_board(choice) as board:
        assert not board.fire()
        with pytest.raises(BoardInUseError), open_board(choice):
            pass
