"""Real mpremote, against the prompt of MicroPython's unix port."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from click.testing import CliRunner

from board.cli import main
from firmware_bridge import install
from firmware_bridge.usb import Usb


@contextmanager
def prompt(micropython, flash):
    """A serial port with MicroPython's prompt behind it."""
    near, far = os.openpty()
    pytest.importorskip("tty", reason="Windows has no pty").setraw(far)
    with subprocess.Popen([micropython, "-i"], stdin=near, stdout=near, cwd=flash) as process:
        try:
            yield os.ttyname(far)
        finally:
            process.kill()
            os.close(near)
            os.close(far)


@pytest.mark.slow
def test_one_command_installs_firmware_that_runs_and_keeps_the_owners_program(
    pico, micropython, plug_in, tmp_path, monkeypatch
):
    shutil.rmtree(pico.flash)
    pico.flash.mkdir()
    (pico.flash / "main.py").write_text("blink()")
    port, await_firmware = tmp_path / "ttyACM0", install.await_firmware

    def restart(profile):
        pico.power_on("reset")
        port.unlink()
        port.symlink_to(plug_in(pico).device)
        await_firmware(profile)

    monkeypatch.setattr("board.cli.firmware.await_firmware", restart)
    with prompt(micropython, pico.flash) as device:
        port.symlink_to(device)
        result = CliRunner().invoke(main, ["firmware", "--port", str(port)])
    assert result.exit_code == 0, result.output
    assert "kept on it as main.1.py" in result.output
    assert (pico.flash / "main.1.py").read_text() == "blink()"


def test_an_update_replaces_the_old_firmware(pico, profile, micropython):
    coil = pico.flash / "firmware_bridge/firmware/coil.py"
    source = coil.read_text()
    coil.write_text("old")
    before = sorted(pico.flash.rglob("*"))
    with prompt(micropython, pico.flash) as device:
        assert install.install(profile, device) == []
    assert (coil.read_text(), sorted(pico.flash.rglob("*"))) == (source, before)


@pytest.mark.parametrize(
    ("picos", "options", "status", "message"),
    [
        ([], [], 1, "no Pico with MicroPython is plugged in"),
        (["one", "two"], [], 1, "Picos on one and two; choose one with --port"),
        (["gone"], [], 1, "could not copy to gone"),
        ([], ["--board", "pi"], 2, "it has no Pico"),
    ],
)
def test_refusals_give_the_cure(monkeypatch, picos, options, status, message):
    monkeypatch.setattr(Usb, "picos", lambda self: dict.fromkeys(picos))
    result = CliRunner().invoke(main, ["firmware", *options])
    assert result.exit_code == status
    assert message in result.output
