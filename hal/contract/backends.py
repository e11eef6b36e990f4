"""What the program may expect of every backend."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import closing
from itertools import groupby

import pytest

from hal.board import DARK, MS, OFF, SECOND, Board, Edge, Frame, Signal
from wiring.parts import BUTTON, LEDS, LINES
from wiring.profile import Profile

NEVER = 60 * SECOND  # a deadline that a passing test does not reach


def wait(board: Board, duration: int) -> list[Signal]:
    until, signals = board.now() + duration, []
    while board.now() < until:
        signals += board.read(until)
    return signals


class Rig(ABC):
    """A backend's far side: a finger on the button, and an eye on the LEDs and on the gate."""

    profile: Profile

    @abstractmethod
    def open(self) -> Board: ...

    @abstractmethod
    def press(self, down: bool) -> None:
        """Pull the button's line low, or let it go. The board may not be open yet."""

    @abstractmethod
    def lights(self) -> Frame: ...

    @abstractmethod
    def pulses(self) -> list[int]:
        """The length of each finished pulse, in microseconds."""

    @abstractmethod
    def gate_is_high(self) -> bool: ...

    def rest(self, board: Board) -> None:
        """Let the coil's first rest pass."""
        wait(board, self.profile.coil.rest_ms * MS)


class BackendContract:
    """Subclass it as `TestSomething`, with a fixture named `rig` that gives a new `Rig`."""

    @pytest.fixture
    def board(self, rig: Rig) -> Iterator[Board]:
        with closing(rig.open()) as board:
            wait(board, MS)
            yield board

    def test_a_quiet_read_lasts_until_its_deadline(self, board: Board) -> None:
        until = board.now() + 20 * MS
        assert board.read(until) == []
        assert board.now() >= until

    def test_a_deadline_in_the_past_is_no_error(self, board: Board) -> None:
        assert board.read(0) == []

    def test_edges_come_raw_in_order_and_on_the_boards_clock(self, rig: Rig, board: Board) -> None:
        start, signals = board.now(), []
        for down in (True, False, True):
            rig.press(down)
            signals += wait(board, 3 * MS)
        signals += wait(board, 30 * MS)
        edges = [edge for edge in signals if isinstance(edge, Edge) and edge.line == BUTTON]
        assert edges == signals
        # A contact may bounce, and a bounce may give the same level twice in a row.
        levels = [level for level, _ in groupby(edge.level for edge in edges)]
        assert (levels[-3:], set(levels)) == ([0, 1, 0], {0, 1})
        times = [start, *(edge.time for edge in edges), board.now()]
        assert times == sorted(times)
        assert {type(value) for edge in edges for value in edge} == {int}

    def test_an_edge_ends_a_read_that_has_no_deadline(self, rig: Rig, board: Board) -> None:
        rig.press(True)
        assert board.read(None)[0][1:] == (BUTTON, 0)

    def test_an_edge_keeps_its_time_when_it_is_read_late(self, rig: Rig, board: Board) -> None:
        rig.press(True)
        pressed = board.now()
        assert wait(board, 50 * MS)[0].time <= pressed + MS

    def test_poll_reads_every_line(self, rig: Rig, board: Board) -> None:
        before = board.poll()
        rig.press(True)
        wait(board, 30 * MS)
        after = board.poll()
        changed = [line for line in range(len(LINES)) if before.levels[line] != after.levels[line]]
        assert (changed, after.levels[BUTTON], len(after.levels)) == ([BUTTON], 0, len(LINES))
        assert before.time < after.time <= board.now()

    def test_a_level_from_before_the_start_is_seen(self, rig: Rig) -> None:
        rig.press(True)
        with closing(rig.open()) as board:
            wait(board, 30 * MS)
            assert board.poll().levels[BUTTON] == 0

    def test_wake_ends_the_next_read_only(self, board: Board) -> None:
        board.wake()
        assert board.read(NEVER) == []
        until = board.now() + 10 * MS
        assert until < NEVER
        board.read(until)
        assert board.now() >= until

    def test_wake_from_another_thread_ends_the_present_read(self, board: Board) -> None:
        waker = threading.Timer(0.02, board.wake)
        waker.start()
        assert board.read(None) == []
        waker.join()

    def test_each_colour_reaches_its_own_led(self, rig: Rig, board: Board) -> None:
        frame: Frame = ((200, 0, 0), (0, 200, 0), (0, 0, 200), OFF) * (len(LEDS) // 4)
        board.show(frame)
        if "lights" not in rig.profile.parts:
            frame = DARK
        assert [[bool(part) for part in led] for led in rig.lights()] == [
            [bool(part) for part in led] for led in frame
        ]

    def test_the_gate_stays_low_until_it_is_fired(self, rig: Rig, board: Board) -> None:
        wait(board, 20 * MS)
        assert (rig.gate_is_high(), rig.pulses()) == (False, [])

    def test_a_rest_then_one_pulse_then_a_rest(self, rig: Rig, board: Board) -> None:
        if "solenoid" not in rig.profile.parts:
            pytest.skip("this board has no solenoid")
        assert not board.fire()
        rig.rest(board)
        assert board.fire()
        assert not board.fire()
        wait(board, 200 * MS)
        (length,) = rig.pulses()
        assert length >= (rig.profile.coil.pulse_ms - 1) * MS
        assert not rig.gate_is_high()

    def test_close_drops_the_gate_and_the_lights_and_may_be_repeated(
        self, rig: Rig, board: Board
    ) -> None:
        board.show(((90, 90, 90),) * len(LEDS))
        rig.rest(board)
        fired = board.fire()
        board.close()
        board.close()
        assert (rig.gate_is_high(), len(rig.pulses()), rig.lights()) == (False, fired, DARK)

    def test_a_part_that_the_board_lacks_is_idle(self, rig: Rig, board: Board) -> None:
        levels, profile = board.poll().levels, rig.profile
        assert all(levels[line] == profile.polarity.idle[line] for line in profile.absent_lines)
        rig.rest(board)
        assert board.fire() == ("solenoid" in profile.parts)
