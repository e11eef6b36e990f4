"""A plug-in's LED writes fail, on a virtual clock. A Pi and a Pico share its `FrameSender`."""

import pytest

from hal.board import DARK, SECOND
from hal.contract.backends import wait
from hal.plugin_board import PluginBoard
from hal.sim.board import SimBoard
from hal.sim.farmyard import Farmyard
from tests.hal.rigs import PI

RED, BLUE = (((255, 0, 0), *DARK[1:]), ((0, 0, 255), *DARK[1:]))


class FlakyBoard(SimBoard):
    failures_left = 0

    def show(self, frame):
        if self.failures_left:
            self.failures_left -= 1
            raise TimeoutError(f"{self.failures_left} to go")
        super().show(frame)


@pytest.fixture
def flaky():
    return FlakyBoard(PI, Farmyard(PI, seed=1))


@pytest.fixture
def board(flaky):
    return PluginBoard(lambda profile: flaky, PI)


@pytest.mark.parametrize("failures", [1, 2, 3])
def test_the_lights_come_right_with_no_new_frame_and_no_warning(board, flaky, caplog, failures):
    flaky.failures_left = failures
    board.show(RED)
    assert flaky.yard.lights == DARK
    wait(board, SECOND)
    assert (flaky.yard.lights, caplog.messages) == (RED, [])


def test_the_frame_after_one_that_failed_is_shown_at_once(board, flaky):
    flaky.failures_left = 1
    board.show(RED)
    board.show(BLUE)
    assert flaky.yard.lights == BLUE


def test_a_lasting_failure_is_named_once_is_seldom_tried_and_mends(board, flaky, caplog):
    for last_frame in RED, BLUE:
        flaky.failures_left = 1000
        for _ in range(600):
            board.show(last_frame)
            wait(board, SECOND // 10)
        assert flaky.failures_left > 1000 - 25
        flaky.failures_left = 0
        wait(board, 5 * SECOND)
        assert flaky.yard.lights == last_frame
    (warning,) = caplog.messages
    assert "the lights cannot be written (TimeoutError" in warning
