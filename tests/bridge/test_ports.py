"""The real host's end on the real clock. Nothing here asserts a speed."""

import os
import select
import signal
import subprocess
import sys
from contextlib import closing
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from firmware_bridge.board import BridgeBoard
from firmware_bridge.emulator.cable import Cable
from firmware_bridge.emulator.pico import Pico
from hal.board import MS, SECOND, Edge, HardwareError, Notice
from tests.hal.rigs import rested
from wiring.parts import BUTTON


@pytest.fixture(autouse=True)
def ports(monkeypatch):
    """What pyserial finds plugged in."""
    ports = []
    monkeypatch.setattr("firmware_bridge.usb.comports", lambda: ports)
    monkeypatch.setattr("firmware_bridge.connection.RETRY", 200 * MS)  # for a loaded machine
    return ports


def listing(device, serial_number="E66", vid=0x2E8A):
    return SimpleNamespace(device=device, serial_number=serial_number, vid=vid, pid=5)


@pytest.fixture
def cable(pico, plug_in, ports):
    pico.warm_up()
    cable = plug_in(pico)
    ports.append(listing(cable.device))
    return cable


@pytest.fixture
def stranger(stack):
    """A serial port with something else behind it."""
    near, far = os.openpty()
    stack.callback(os.close, near)
    stack.callback(os.close, far)
    return SimpleNamespace(
        device=os.ttyname(far), heard=lambda: select.select([near], [], [], 0)[0]
    )


def await_signal(board, wanted):
    while board.now() < 30 * SECOND:
        if found := [signal for signal in board.read(30 * SECOND) if wanted(signal)]:
            return found[0]
    pytest.fail("it never came")


@pytest.mark.slow
def test_the_firmware_runs_on_micropythons_own_clock(profile, yard, micropython, plug_in, stack):
    pico = stack.enter_context(closing(Pico(profile, yard, micropython, own_clock=True)))
    pico.power_on()
    with closing(BridgeBoard(replace(profile, port=plug_in(pico).device))) as board:
        while board.now() < 2100 * MS:
            board.read(2100 * MS)
        assert board.fire()
        assert await_signal(board, lambda signal: isinstance(signal, Edge))
        while not yard.fox_up and board.now() < 30 * SECOND:
            board.read(board.now() + 50 * MS)
    assert [fell - rose for rose, fell in yard.pulses] == [40 * MS]


def test_the_pico_is_found_and_other_devices_are_left_alone(cable, ports, stranger, profile):
    ports.insert(0, listing(stranger.device, vid=0x0403))
    with closing(BridgeBoard(profile)) as board:
        assert board.poll().levels[BUTTON] == 1
    assert not stranger.heard()


def test_a_renamed_pico_is_known_by_its_serial_number(cable, ports, stranger, profile, tmp_path):
    (tmp_path / "by-id").symlink_to(cable.device)
    with closing(BridgeBoard(replace(profile, port=str(tmp_path / "by-id")))) as board:
        (tmp_path / "by-id").rename(tmp_path / "ttyACM1")
        ports[:] = [listing(stranger.device, "F77"), listing(str(tmp_path / "ttyACM1"))]
        board._connection._port.close()
        await_signal(board, lambda signal: isinstance(signal, Notice) and "back" in signal.kind)
    assert not stranger.heard()


def test_a_second_instance_is_refused_and_the_first_is_unharmed(cable, profile):
    with closing(BridgeBoard(profile)) as first:
        with pytest.raises(HardwareError, match="is in use; stop the other `chickens`"):
            BridgeBoard(profile)
        assert rested(first).fire()
    BridgeBoard(profile).close()


def test_what_is_not_a_pico_is_named(profile, stranger, tmp_path, monkeypatch):
    monkeypatch.setattr("firmware_bridge.board.FIRST_TRIES", 1)
    (tmp_path / "notes").write_text("mine")
    for port, message in [
        ("", "no Pico with MicroPython is plugged in"),
        (str(tmp_path / "gone"), "gone is not there"),
        (str(tmp_path / "notes"), "notes will not open as a serial port"),
        (stranger.device, "does not answer as the board's Pico"),
    ]:
        with pytest.raises(HardwareError, match=message):
            BridgeBoard(replace(profile, port=port))
    assert (tmp_path / "notes").read_text() == "mine"


def test_firmware_of_another_version_is_named(cable, profile, monkeypatch):
    monkeypatch.setattr("firmware_bridge.firmware.codec.VERSION", 2)
    with pytest.raises(HardwareError, match="speaks protocol 1, and this release speaks 2; hold"):
        BridgeBoard(profile)


def test_other_pins_need_a_new_install_but_reordered_reeds_do_not(cable, profile):
    pins = profile.pins
    with pytest.raises(HardwareError, match="with solenoid = 22, and the profile has 21; hold"):
        BridgeBoard(replace(profile, pins=replace(pins, solenoid=21)))
    BridgeBoard(replace(profile, pins=replace(pins, reeds=pins.reeds[::-1]))).close()


FIRING_HOST = """
import sys
from msgspec.structs import replace
from firmware_bridge import board, connection
from wiring.profile import reference_profile
connection.RETRY *= 10
pico = board.BridgeBoard(replace(reference_profile("bridge"), port=sys.argv[1]))
pico._guard._resting_since -= 2_000_000
pico.fire()
pico.read(None)
"""


@pytest.mark.parametrize("fate", [signal.SIGKILL, signal.SIGSTOP], ids=["killed", "stopped"])
def test_a_host_that_dies_in_mid_pulse_leaves_it_its_normal_length(pico, yard, stack, fate):
    pico.warm_up()
    cable = Cable(pico)
    cable.plug_in()
    stack.callback(cable.unplug)
    command = [sys.executable, "-c", FIRING_HOST, cable.device]
    host = stack.enter_context(subprocess.Popen(command))
    stack.callback(host.kill)
    while not pico.gate_high:  # the farmyard's clock stands still meanwhile
        assert host.poll() is None
        select.select([cable._near], [], [], 0.1)
        cable.carry()
    yard.scheduler.advance(10 * MS)
    host.send_signal(fate)
    os.waitid(os.P_PID, host.pid, os.WEXITED | os.WSTOPPED | os.WNOWAIT)
    for time in range(20 * MS, 5 * SECOND, 20 * MS):
        cable.carry()
        yard.scheduler.advance(time)
    assert yard.pulses == [(0, 40 * MS)]
