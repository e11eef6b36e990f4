"""What is particular to the Pi: its queue, its gate, its lock and its cures."""

import os
import signal
import sys
import threading
import time
from contextlib import closing

import pytest
from gpiozero.pins.local import LocalPiFactory
from msgspec.structs import replace

from board.loop.backends import ChosenBoard, choose_board, open_board
from hal.board import DARK, MS, SECOND, BoardInUseError, Edge, HardwareError, Levels, Notice
from hal.pi import host
from hal.pi.board import PiBoard
from hal.pi.gate import ThreadGate
from hal.pi.spi import MockSpiPort
from tests.hal.rigs import PI, rested
from wiring.parts import BUTTON, ENC_A
from wiring.profile import Coil, Lights

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and devices")


@pytest.fixture
def board(mock_rig):
    with closing(mock_rig.open()) as board:
        yield rested(board)


@pytest.fixture
def on_signal():
    """Installs a handler, and returns a function that has it run on the main thread."""
    before = signal.getsignal(signal.SIGUSR1)

    def install(handler):
        signal.signal(signal.SIGUSR1, lambda *_: handler())
        return lambda: signal.pthread_kill(threading.main_thread().ident, signal.SIGUSR1)

    yield install
    signal.signal(signal.SIGUSR1, before)


def as_the_gate_rises(monkeypatch, gate, action):
    set_state = gate._set_state

    def set_and_act(high):
        set_state(high)
        if high:
            action()

    monkeypatch.setattr(gate, "_set_state", set_and_act)


def raising(error):
    def fail(*args, **kwargs):
        raise error

    return fail


def test_mock_pins_keep_their_levels_and_the_others_are_pulled_up(mock_rig):
    first, second = PI.pins.reeds[:2]
    mock_rig.drive(first, 0)
    mock_rig.drive(second, 1)
    with closing(mock_rig.open()) as board:
        assert board.poll().levels == (0, *[1] * 16)
        assert {mock_rig.factory.pin(gpio).pull for gpio in PI.pins.inputs} == {"up"}
        assert board.read(0) == []


def test_no_edge_from_another_thread_is_lost(mock_rig, board):
    levels, read = [n % 2 for n in range(4000)], []
    driver = threading.Thread(target=lambda: [mock_rig.drive(PI.pins.enc_a, n) for n in levels])
    driver.start()
    while len(read) < len(levels):
        read += board.read(None)
    driver.join()
    assert [edge[1:] for edge in read] == [(ENC_A, level) for level in levels]


def test_an_overflow_is_reported_with_fresh_levels_and_then_mends(mock_rig, board, monkeypatch):
    monkeypatch.setattr("hal.pi.gpiozero_inputs.BACKLOG", 10)
    for n in range(51):
        mock_rig.press(n % 2 == 0)
    signals = board.read(None)
    assert [type(signal) for signal in signals] == [Edge] * 10 + [Notice, Levels]
    assert (signals[-2].kind, signals[-1].levels[BUTTON]) == ("overflow", 0)
    mock_rig.press(False)
    assert [signal[1:] for signal in board.read(None)] == [(BUTTON, 1)]


def test_a_bounce_that_repeats_a_level_is_no_overflow(rpigpio_rig):
    with closing(rpigpio_rig.open()) as board:
        for down in (True, True, False, False):
            rpigpio_rig.press(down)
        assert [signal[1:] for signal in board.read(None)] == [(BUTTON, n) for n in (0, 0, 1, 1)]


def fail_spi_once(monkeypatch):
    write, errors = MockSpiPort.write, [TimeoutError()]

    def flaky_write(port, data):
        if errors:
            raise errors.pop()
        write(port, data)

    monkeypatch.setattr(MockSpiPort, "write", flaky_write)


def test_a_frame_that_times_out_is_sent_again_though_nothing_changes(
    mock_rig, board, monkeypatch, caplog
):
    board.show(DARK)
    fail_spi_once(monkeypatch)
    board.show(((255, 0, 0), *DARK[1:]))
    assert mock_rig.lights() == DARK
    board.read(0)
    assert (mock_rig.lights(), caplog.messages) == (((102, 0, 0), *DARK[1:]), [])


def test_the_lights_go_out_even_if_the_closing_frame_times_out(mock_rig, board, monkeypatch):
    board.show(((255, 0, 0), *DARK[1:]))
    fail_spi_once(monkeypatch)
    board.close()
    assert mock_rig.lights() == DARK


def test_a_stamp_from_the_calendar_clock_is_replaced(mock_rig, board):
    mock_rig.factory.pin(PI.pins.button).when_changed(time.time() + time.monotonic(), 0)
    assert 0 < board.read(None)[0].time <= board.now()


@posix
def test_wake_from_a_signal_handler(board, on_signal):
    sender = threading.Timer(0.05, on_signal(board.wake))
    sender.start()
    assert board.read(None) == []
    sender.join()


def test_a_gate_left_high_is_dropped_at_the_start(mock_rig):
    mock_rig.gate.output_with_state(True)
    with closing(mock_rig.open()):
        assert not mock_rig.gate_is_high()


def test_the_pulse_is_over_before_the_loop_can_sleep_block_or_be_busy(mock_rig, board):
    assert board.fire()
    assert [state for _, state in mock_rig.gate.states] == [False, True, False]


@posix
def test_a_busy_signal_handler_does_not_hold_the_gate(mock_rig, board, on_signal, monkeypatch):
    seen = []

    def busy_until_it_falls():
        give_up = board.now() + 10 * SECOND
        while mock_rig.gate_is_high() and board.now() < give_up:
            pass
        seen.append(mock_rig.gate_is_high())

    as_the_gate_rises(monkeypatch, mock_rig.gate, on_signal(busy_until_it_falls))
    board.fire()
    assert seen == [False]


@posix
def test_an_exception_in_mid_pulse_leaves_the_gate_low(mock_rig, on_signal, monkeypatch):
    as_the_gate_rises(monkeypatch, mock_rig.gate, on_signal(raising(ZeroDivisionError)))
    with pytest.raises(ZeroDivisionError), closing(mock_rig.open()) as board:
        rested(board).fire()
    assert [state for _, state in mock_rig.gate.states] == [False, True, False]
    assert mock_rig.gate.function == "output"


def test_the_longest_pulse_leaves_room_to_be_late(mock_rig, monkeypatch):
    asked = []
    monkeypatch.setattr(ThreadGate, "pulse", lambda self, length: asked.append(length) or 0)
    with closing(PiBoard(replace(PI, coil=Coil(pulse_ms=100)))) as board:
        rested(board).fire()
    assert asked == [80 * MS]


def test_a_closed_board_does_not_fire(mock_rig, board):
    board.close()
    assert (board.fire(), mock_rig.pulses()) == (False, [])


@pytest.mark.parametrize("name", ["mock_rig", "rpigpio_rig"])
def test_a_second_instance_is_refused_and_disturbs_nothing(name, request):
    rig = request.getfixturevalue(name)
    dark = ChosenBoard("pi", replace(PI, lights=Lights(strip="none")), None)
    with open_board(choose_board("pi")) as first:
        first.show(((99, 0, 0), *DARK[1:]))
        for second in choose_board("starter"), dark:
            with pytest.raises(BoardInUseError, match="another `chickens`"), open_board(second):
                pass
        rig.press(True)
        assert first.read(None)[0].line == BUTTON
        assert rig.lights() != DARK
    with open_board(dark):
        pass


def test_every_user_of_a_pi_meets_the_same_lock(rpigpio_rig, tmp_path, monkeypatch):
    monkeypatch.setattr(host, "DEVICES", tmp_path)
    for module in "hal.pi.host", "board.loop.backends":
        monkeypatch.setattr(f"{module}.find_chip", lambda: host.Chip(0, "pinctrl-bcm2835"))
    with open_board(choose_board("pi")):
        monkeypatch.setattr("platformdirs.user_state_path", lambda app: tmp_path / "another user")
        with pytest.raises(BoardInUseError), open_board(choose_board("pi")):
            pass


def test_a_board_with_no_lights_needs_no_spi(rpigpio_rig):
    rpigpio_rig.spi.unlink()
    with closing(PiBoard(replace(PI, lights=Lights(strip="none")))) as board:
        board.show(DARK)
        rpigpio_rig.press(True)
        assert board.read(None)[0].line == BUTTON


def test_spi_switched_off(rpigpio_rig):
    rpigpio_rig.spi.unlink()
    with pytest.raises(HardwareError, match="raspi-config nonint do_spi 0"):
        rpigpio_rig.open()


def test_spi_without_permission(rpigpio_rig, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(os, "open", raising(PermissionError))
        with pytest.raises(HardwareError, match="usermod -aG spi"):
            rpigpio_rig.open()


@pytest.mark.parametrize(
    ("call", "complaint", "cure"),
    [
        ("setup", "No access to /dev/mem.  Try running as root!", "usermod -aG gpio"),
        ("setup", "Cannot determine SOC peripheral base address", "Pi 5.*python3-lgpio"),
        ("add_event_detect", "Failed to add edge detection", "kernel 6.6.*python3-lgpio"),
        ("setup", "GPIO busy", r"GPIO26 \(header pin 37\) for solenoid: GPIO busy.*gpioinfo"),
    ],
)
def test_a_refused_pin_has_a_cure_and_frees_the_board(
    rpigpio_rig, monkeypatch, call, complaint, cure
):
    with monkeypatch.context() as patch:
        patch.setattr(rpigpio_rig.gpio, call, raising(RuntimeError(complaint)))
        with pytest.raises(HardwareError, match=cure):
            rpigpio_rig.open()
    LocalPiFactory.pins.clear()
    rpigpio_rig.open().close()


@pytest.fixture
def chips(tmp_path, monkeypatch):
    """Each chip is a file that holds its label."""

    def label(path):
        if path.read_text() == "forbidden":
            raise PermissionError
        return path.read_text()

    def make(labels):
        for number, text in labels.items():
            (tmp_path / f"gpiochip{number}").write_text(text)

    monkeypatch.setattr(host, "DEVICES", tmp_path)
    monkeypatch.setattr(host, "_label", label)
    monkeypatch.delenv("GPIOZERO_PIN_FACTORY", raising=False)
    return make


@posix
def test_the_chip_is_found_by_its_label_and_not_by_an_alias(chips, tmp_path):
    chips({0: "gpio-brcmstb@107d508500", 10: "forbidden", 15: "pinctrl-rp1"})
    (tmp_path / "gpiochip1").symlink_to("gpiochip15")
    assert host.find_chip() == (15, "pinctrl-rp1")


@pytest.mark.parametrize(
    ("labels", "cure"),
    [
        ({}, "--board sim"),
        ({0: "INT34C5:00"}, "--board sim"),
        ({0: "forbidden"}, "usermod -aG gpio"),
        ({0: "pinctrl-bcm2835"}, "apt install python3-lgpio"),
    ],
)
def test_a_host_without_a_pin_library(chips, monkeypatch, labels, cure):
    chips(labels)
    monkeypatch.setitem(sys.modules, "lgpio", None)
    monkeypatch.setitem(sys.modules, "RPi", None)
    with pytest.raises(HardwareError, match=cure):
        PiBoard(PI)


def test_rpi_gpio_is_chosen_when_it_is_all_there_is(rpigpio_rig, monkeypatch):
    monkeypatch.delenv("GPIOZERO_PIN_FACTORY")
    monkeypatch.setitem(sys.modules, "lgpio", None)
    assert host.find_library(PI) == "rpigpio"


def test_any_other_factory_is_refused(monkeypatch):
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "pigpio")
    with pytest.raises(HardwareError, match="use lgpio, rpigpio or mock"):
        PiBoard(PI)


def test_only_the_pins_that_the_profile_lists_are_pulled_down(mock_rig):
    mock_rig.profile = replace(PI, pins=replace(PI.pins, pull_down=PI.pins.reeds[:2]))
    with closing(mock_rig.open()) as board:
        assert board.poll().levels == (0, 0, *[1] * 15)
