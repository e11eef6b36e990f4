"""Runs inside the guest that `run` boots: real lgpio, spidev and GPIO character device.

The guest's clock counts instructions, so these checks can assert times.
"""

import os
import re
import signal
import subprocess
import sys
import time
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import pytest

from board.journal.reader import Signals
from hal.board import DARK, MS, Edge, Notice
from hal.pi.board import PiBoard
from hal.pi.host import find_chip
from hal.pi.kernel_inputs import KERNEL_BACKLOG
from hal.pi.spi import SPI_DEVICE
from hal.sound_device import import_mixer
from hal.strips import apa102
from tests.hal.live import GAME, Hands, Play, eventually, fox_on_spin, play_a_round
from tests.hal.rigs import PI, colours, pulses, rested
from wiring.parts import BUTTON, ENC_A, ENC_B, LEDS

CHICKENS = Path(sys.executable).with_name("chickens")
WORK_TARGET_MICROSECONDS = 40
UNWRITABLE = "/usr"  # the host's files are mounted read-only
(LINES,) = Path("/sys/devices/platform/gpio-sim.1").glob("gpiochip*")
SPI = Path("/sys/kernel/debug/spi_sink")
TRACING = Path("/sys/kernel/tracing")
PULLS = {gpio: os.open(LINES / f"sim_gpio{gpio}/pull", os.O_WRONLY) for gpio in PI.pins.inputs}


def drive(gpio, level):
    os.pwrite(PULLS[gpio], b"pull-up" if level else b"pull-down", 0)


def lights():
    return colours((SPI / "last").read_bytes())


def gate_is_high():
    return int((LINES / f"sim_gpio{PI.pins.solenoid}/value").read_text())


def gate_pulses():
    """From the kernel's own trace of every write to an output; the gate is the only one."""
    writes = re.findall(r"([\d.]+): gpio_value: \d+ set (\d)", (TRACING / "trace").read_text())
    return pulses((float(seconds), int(level)) for seconds, level in writes)


def wait_for_the_gate():
    give_up = time.monotonic() + 5
    while not gate_is_high():
        assert time.monotonic() < give_up
        time.sleep(0.001)


@pytest.fixture(autouse=True)
def fresh_trace():
    (TRACING / "events/gpio/gpio_value/filter").write_text("get == 0")
    (TRACING / "events/gpio/gpio_value/enable").write_text("1")
    (TRACING / "trace").write_text("")


@pytest.fixture(scope="module", autouse=True)
def warm_files():
    """The guest's clock races while it waits for the host's disk, so files are read first."""
    with subprocess.Popen([CHICKENS, *GAME], stdout=subprocess.PIPE) as play:
        play.stdout.readline()
        play.terminate()
    import_mixer()
    for clip in Path("board/show/sounds").iterdir():
        clip.read_bytes()


@pytest.fixture
def start():
    with ExitStack() as stack:

        def start(*options):
            play = stack.enter_context(closing(Play([CHICKENS], *options, cwd=UNWRITABLE)))
            hands = Hands(drive)
            hands.set_up(play)
            time.sleep(PI.coil.rest_ms / 1000)
            return play, hands

        yield start


@contextmanager
def ahead_of_the_game():
    """A real field does not wait for the controller."""
    os.sched_setscheduler(0, os.SCHED_FIFO, os.sched_param(10))
    yield
    os.sched_setscheduler(0, os.SCHED_OTHER, os.sched_param(0))


def processor_seconds(play):
    """Used so far by the game's loop."""
    return int(Path(f"/proc/{play.process.pid}/schedstat").read_text().split()[0]) / 1e9


def refusal(*launcher, cwd=UNWRITABLE):
    command = *launcher, CHICKENS, *GAME
    run = subprocess.run(command, capture_output=True, text=True, cwd=cwd)
    assert (run.returncode, run.stdout, run.stderr.count("\n")) == (1, "", 1), run.stderr
    return run.stderr


def test_the_chip_is_found_though_it_is_not_the_first():
    assert find_chip() == (1, "pinctrl-bcm2711")


def test_from_the_first_spin_to_the_fox(start):
    def see(pick):
        spot = LEDS.index(f"spot{pick['spot']}")
        shown = {"red": (102, 0, 0), "blue": (0, 24, 102)}[pick["picture"]]
        eventually(lambda: lights()[spot] == shown)

    play, hands = start(*fox_on_spin(2))
    play_a_round(play, hands, see)
    assert gate_pulses() == []
    other_user = "env", "XDG_STATE_HOME=/proc/nowhere"  # so that the two share no folder
    assert "another `chickens` is using this board" in refusal(*other_user)

    hands.spin()
    wait_for_the_gate()
    hands.set_fox(up=True)
    assert play.expect("fox")["hands"] == [[], []]
    time.sleep(3)  # past the time of a second try
    assert play.stop(signal.SIGTERM) == 0
    (length,) = gate_pulses()
    print(f"\n    the gate was high for {length / MS:.1f} ms")
    assert abs(length - PI.coil.pulse_ms * MS) < 5 * MS
    assert (lights(), int((SPI / "hertz").read_text())) == (DARK, apa102.STRIP.hertz)


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_in_mid_pulse(start, name):
    play, hands = start(*fox_on_spin(1))
    hands.spin()
    wait_for_the_gate()
    assert play.stop(signal.Signals[name]) == 0
    (length,) = gate_pulses()
    assert length < (PI.coil.pulse_ms + 5) * MS
    assert not gate_is_high()


def test_holding_the_interpreter_delays_neither_the_gate_nor_an_edges_stamp():
    with closing(PiBoard(PI)) as board:
        assert board.poll().levels == (1,) * len(PULLS)  # the pull-ups reached the kernel
        assert rested(board).fire()
        before = board.now()
        drive(PI.pins.button, 0)
        sum(range(5_000_000))
        assert board.now() - before > 200 * MS
        (edge,) = board.read(None)
    assert (edge.line, edge.level) == (BUTTON, 0)
    assert 0 <= edge.time - before < 10 * MS
    (length,) = gate_pulses()
    assert abs(length - PI.coil.pulse_ms * MS) < 5 * MS


@pytest.mark.parametrize("extra", [0, 1])
def test_a_stalled_loop_gets_every_edge_that_the_kernel_has_room_for_or_an_overflow(extra):
    drive(PI.pins.enc_a, 1)
    levels = [n % 2 for n in range(KERNEL_BACKLOG + extra)]
    with closing(PiBoard(PI)) as board:
        for level in levels:
            drive(PI.pins.enc_a, level)
        signals = []
        while batch := board.read(0):
            signals += batch
        if extra:
            assert (signals[0].kind, signals[1].levels[ENC_A], len(signals)) == ("overflow", 0, 2)
        else:
            assert [edge[1:] for edge in signals] == [(ENC_A, level) for level in levels]
        drive(PI.pins.enc_a, 1 - levels[-1])
        assert [edge[1:] for edge in board.read(None)] == [(ENC_A, 1 - levels[-1])]


@pytest.mark.parametrize("delay_ms", [0, 10, 25])
def test_closing_before_or_during_a_pulse_leaves_the_gate_low(delay_ms):
    with closing(PiBoard(PI)) as board:
        assert rested(board).fire()
        time.sleep(delay_ms / 1000)
    time.sleep(0.1)
    (length,) = gate_pulses()
    assert length < (PI.coil.pulse_ms + 5) * MS
    assert not gate_is_high()


def test_a_killed_process_leaves_the_board_free(start):
    play, _ = start()
    play.stop(signal.SIGKILL)
    PiBoard(PI).close()


def test_a_pin_in_use():
    PiBoard(PI).close()  # imports lgpio from a folder that it can write to
    import lgpio

    chip = lgpio.gpiochip_open(find_chip().number)
    lgpio.gpio_claim_input(chip, PI.pins.reeds[0])
    message = refusal()
    lgpio.gpiochip_close(chip)
    assert "cannot use GPIO4 (header pin 7) for reed1: GPIO busy" in message


@pytest.mark.parametrize(("device", "group"), [("/dev/gpiochip1", "gpio"), (SPI_DEVICE, "spi")])
def test_no_permission(device, group, tmp_path):
    os.chown(device, 1, 1)
    os.chown(tmp_path, 1, 1)  # and started from someone else's private folder
    message = refusal("setpriv", "--bounding-set=-all", cwd=tmp_path)  # an ordinary user's rights
    os.chown(device, 0, 0)
    assert f"sudo usermod -aG {group}" in message


def test_spi_switched_off():
    driver = Path("/sys/bus/spi/drivers/spidev")
    (driver / "unbind").write_text("spi0.0")
    message = refusal()
    (driver / "bind").write_text("spi0.0")
    assert "SPI is switched off" in message


def twenty_turns(play, hands, turns_a_second):
    """The edges, the seconds that they took, and the loop's microseconds of work for each."""
    before = processor_seconds(play)
    with ahead_of_the_game():
        made, seconds = hands.spin(20 * 360, seconds=4, haste=turns_a_second / 5)
    time.sleep(5)
    return made, seconds, (processor_seconds(play) - before) / len(made) * 1e6


def test_the_work_for_an_edge_at_five_turns_a_second_meets_its_target(start):
    *_, work = twenty_turns(*start(), 5)
    print(f"\n    {work:.1f} µs of work for an edge; the target is {WORK_TARGET_MICROSECONDS}")
    assert work <= WORK_TARGET_MICROSECONDS


@pytest.mark.parametrize("turns_a_second", [5, 20, 40, 80])
def test_the_encoder_is_exact_or_says_that_it_is_not(start, tmp_path, turns_a_second):
    journal = tmp_path / "journal"
    play, hands = start("--journal", journal)
    made, seconds, work = twenty_turns(play, hands, turns_a_second)
    play.stop(signal.SIGTERM)

    channels = {PI.pins.enc_a: ENC_A, PI.pins.enc_b: ENC_B}
    sent = [(channels[gpio], level) for _, gpio, level in made if gpio in channels]
    journalled = list(Signals(journal))
    seen = [s[1:] for s in journalled if isinstance(s, Edge) and s.line in (ENC_A, ENC_B)]
    reports = [e for e in play.events if e["event"] == "lost-edges"]
    reports += [s for s in journalled if isinstance(s, Notice)]
    print(
        f"\n    {20 / seconds:.1f} turns a second, {len(made) / seconds:.0f} edges a second on all"
        f" pins, {work:.1f} µs an edge:"
        f" {len(seen)} of {len(sent)} encoder edges; reported: {reports[:2]}"
    )
    assert bool(reports) == (seen != sent)
    if turns_a_second <= 40:
        assert seen == sent
        assert seconds < 1.02 * 20 / turns_a_second
    if turns_a_second == 5:
        assert any(event["event"] == "spin" for event in play.events)
