"""Reading the kernel's edge events, from pipes. tests/kernel reads them from a real kernel."""

import os
import struct
import time
from contextlib import closing
from itertools import islice

import pytest

from hal.board import SECOND, Edge, Notice
from hal.pi.kernel_inputs import GATHER, REORDER, REQUEST, KernelInputs

pytest.importorskip("fcntl")

RISING, FALLING = 1, 2


class Kernel:
    """Lines 0 and 1 are on GPIO 20 and 21. The clock moves only when the reader sleeps."""

    def __init__(self):
        self.now, self.pipes = SECOND, {}

    def ioctl(self, chip, request, data):
        gpio, *fields, _ = REQUEST.unpack(data)
        descriptor, self.pipes[gpio] = os.pipe()
        return REQUEST.pack(gpio, *fields, descriptor)

    def sleep(self, seconds):
        self.now += int(seconds * SECOND)

    def edge(self, gpio, at, edge, number):
        os.write(self.pipes[gpio], struct.pack("=Q10I", at * 1000, edge, gpio, 0, number, *[0] * 6))


@pytest.fixture
def kernel(monkeypatch):
    kernel = Kernel()
    monkeypatch.setattr("fcntl.ioctl", kernel.ioctl)
    monkeypatch.setattr(time, "sleep", kernel.sleep)
    monkeypatch.setattr(time, "monotonic_ns", lambda: kernel.now * 1000)
    yield kernel
    for pipe in kernel.pipes.values():
        os.close(pipe)


@pytest.fixture
def inputs(kernel, tmp_path):
    (tmp_path / "gpiochip0").touch()
    with closing(KernelInputs(tmp_path / "gpiochip0", epoch=0)) as inputs:
        inputs.claim(0, 20)
        inputs.claim(1, 21)
        yield inputs


def test_the_lines_edges_are_merged_by_time(kernel, inputs):
    kernel.edge(20, 100, FALLING, 1)
    kernel.edge(20, 300, RISING, 2)
    kernel.edge(21, 200, FALLING, 1)
    assert inputs.read(None) == [Edge(100, 0, 0), Edge(200, 1, 0), Edge(300, 0, 1)]
    assert inputs.read(0) == []


def test_a_very_new_edge_waits_for_an_earlier_one_that_is_still_in_the_kernel(kernel, inputs):
    kernel.edge(20, 100, FALLING, 1)
    late = SECOND + GATHER + REORDER
    kernel.edge(20, late - 100, RISING, 2)
    assert inputs.read(None) == [Edge(100, 0, 0)]
    kernel.edge(21, late - 200, FALLING, 1)
    assert inputs.read(None) == [Edge(late - 200, 1, 0), Edge(late - 100, 0, 1)]


def test_gathering_ends_at_the_deadline_with_every_edge_up_to_it(kernel, inputs):
    kernel.edge(20, SECOND + 3999, FALLING, 1)
    assert inputs.read(0.004) == [Edge(SECOND + 3999, 0, 0)]
    assert kernel.now == SECOND + 4000 + REORDER


def test_a_skipped_number_is_an_overflow_that_voids_every_line_and_then_mends(kernel, inputs):
    kernel.edge(20, 100, FALLING, 2)
    kernel.edge(21, 200, FALLING, 1)
    assert inputs.read(None) == [Notice(0, "overflow")]
    kernel.edge(20, 300, RISING, 3)
    kernel.edge(21, 400, RISING, 2)
    assert inputs.read(None) == [Edge(300, 0, 1), Edge(400, 1, 1)]


def test_a_bounce_that_repeats_a_level_with_no_skipped_number_is_no_overflow(kernel, inputs):
    for number, edge in enumerate((FALLING, FALLING, RISING, RISING), 1):
        kernel.edge(20, number, edge, number)
    assert inputs.read(None) == [Edge(1, 0, 0), Edge(2, 0, 0), Edge(3, 0, 1), Edge(4, 0, 1)]


def test_a_loop_that_is_behind_gets_batches_until_the_backlog_is_full(kernel, inputs, monkeypatch):
    monkeypatch.setattr("hal.pi.kernel_inputs.MOST_EDGES_A_READ", 2)
    monkeypatch.setattr("hal.pi.kernel_inputs.BACKLOG", 3)
    numbers = iter(range(1, 99))

    def times_after(count):
        for number in islice(numbers, count):
            kernel.edge(20, number, FALLING if number % 2 else RISING, number)
        return [signal.time if isinstance(signal, Edge) else "gap" for signal in inputs.read(0)]

    assert [times_after(count) for count in (5, 0, 0, 0)] == [[1, 2], [3, 4], [5], []]
    assert [times_after(count) for count in (6, 1, 0)] == [[6, 7], [8, 9, 10, 11, "gap"], []]


def test_wake_ends_one_read_and_is_safe_after_closing(kernel, inputs):
    inputs.wake()
    inputs.wake()
    assert inputs.read(None) == []
    kernel.edge(20, 100, FALLING, 1)
    assert inputs.read(None) == [Edge(100, 0, 0)]
    inputs.close()
    inputs.wake()
