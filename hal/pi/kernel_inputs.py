"""The inputs, read in batches from the kernel's GPIO character device (linux/gpio.h, version 2).

lgpio reads the same device, but leaves the kernel room for only 16 edges a line, does not say when
that overflows, and makes several Python calls for each edge.
"""

import os
import select
import struct
import time
from bisect import bisect_right
from contextlib import ExitStack, suppress
from operator import itemgetter
from pathlib import Path

from hal.board import BACKLOG, MS, SECOND, Edge, Notice, Signal

GET_LINE, GET_VALUES = 0xC250B407, 0xC010B40E  # GPIO_V2_GET_LINE_IOCTL, ..._GET_VALUES_IOCTL
# The GPIO, our name, flags, how many lines, room for events, and the descriptor that comes back.
REQUEST = struct.Struct("=I252x32sQ264xII20xi")
VALUES = struct.Struct("=QQ")  # levels, and which lines to read
EVENT = struct.Struct("=QI8xI24x")  # nanoseconds, which edge, its number on this line
INPUT, RISING_EDGES, FALLING_EDGES, PULL_UP, PULL_DOWN = 1 << 2, 1 << 4, 1 << 5, 1 << 8, 1 << 9
LEVEL_AFTER = {1: 1, 2: 0}  # a rising edge, a falling edge

KERNEL_BACKLOG = 1024  # edges on each line; the kernel allows no more
# A loop that is behind gets this many at a time, so that it returns before the kernel is full.
MOST_EDGES_A_READ = 256
# After an edge, more are gathered for this long, so that a spin does not wake the loop for each.
# No lift is later for it: edges keep their own times, and gathering ends at the loop's deadline.
GATHER = 16 * MS
# Each line has a thread in the kernel, so an edge can be readable before an earlier one on another
# line. Edges newer than this are kept for the next read.
REORDER = 500


class KernelInputs:
    """`epoch` is the monotonic time, in seconds, at which the board's clock reads 0."""

    def __init__(self, chip: Path, epoch: float) -> None:
        self._chip = chip
        self._epoch = int(epoch * SECOND)
        self._files = ExitStack()
        woken, waker = os.pipe()
        os.set_blocking(waker, False)
        self._woken = self._files.enter_context(os.fdopen(woken, "rb", 0))
        self._waker = self._files.enter_context(os.fdopen(waker, "wb", 0))
        self._lines: dict[int, int] = {}  # by descriptor
        self._counted: dict[int, int] = {}  # the number of each descriptor's latest edge
        self._newest: list[Edge] = []  # an earlier edge may yet come
        self._ordered: list[Signal] = []  # waiting for the loop
        self._ordered_to = 0

    def claim(self, line: int, gpio: int, *, pull_down: bool = False) -> None:
        import fcntl

        flags = INPUT | (PULL_DOWN if pull_down else PULL_UP) | RISING_EDGES | FALLING_EDGES
        request = REQUEST.pack(gpio, b"pickin-chickens", flags, 1, KERNEL_BACKLOG, 0)
        with self._chip.open("r+b", buffering=0) as chip:
            descriptor = REQUEST.unpack(fcntl.ioctl(chip, GET_LINE, request))[-1]
        self._files.callback(os.close, descriptor)
        self._lines[descriptor], self._counted[descriptor] = line, 0

    def levels(self) -> tuple[int, ...]:
        import fcntl

        answers = [fcntl.ioctl(each, GET_VALUES, VALUES.pack(0, 1)) for each in self._lines]
        return tuple([VALUES.unpack(answer)[0] for answer in answers])

    def read(self, seconds: float | None) -> list[Signal]:
        if not self._ordered:
            began = self._now()
            if not self._wait(seconds):
                return []
            left = GATHER if seconds is None else began + int(seconds * SECOND) - self._now()
            time.sleep((min(GATHER, max(0, left)) + REORDER) / SECOND)
        since, self._ordered_to = self._ordered_to, self._now() - REORDER
        whole = [self._collect(each) for each in select.select(self._lines, [], [], 0)[0]]
        if not all(whole) or len(self._ordered) > BACKLOG:
            # The other lines' edges would mislead: without the encoder's, a spin looks like lifts.
            sound, self._ordered, self._newest = self._ordered, [], []
            return [*sound, Notice(since, "overflow")]
        self._newest.sort(key=itemgetter(0))
        count = bisect_right(self._newest, self._ordered_to, key=itemgetter(0))
        self._ordered += self._newest[:count]
        batch = self._ordered[:MOST_EDGES_A_READ]
        del self._newest[:count], self._ordered[:MOST_EDGES_A_READ]
        return batch

    def wake(self) -> None:
        with suppress(ValueError):  # closed
            self._waker.write(b"\0")

    def close(self) -> None:
        self._files.close()

    def _wait(self, seconds: float | None) -> bool:
        """True if there are edges."""
        woken = self._woken.fileno()
        ready = select.select([woken, *self._lines], [], [], 0 if self._newest else seconds)[0]
        if woken in ready:
            ready.remove(woken)
            self._woken.read(4096)
        return bool(ready or self._newest)

    def _now(self) -> int:
        return time.monotonic_ns() // 1000 - self._epoch

    def _collect(self, descriptor: int) -> bool:
        """Keep a line's waiting edges. False if the kernel has had to drop some."""
        line, epoch = self._lines[descriptor], self._epoch
        events = list(EVENT.iter_unpack(os.read(descriptor, KERNEL_BACKLOG * EVENT.size)))
        self._newest += [
            Edge(ns // 1000 - epoch, line, LEVEL_AFTER[edge]) for ns, edge, _ in events
        ]
        before, self._counted[descriptor] = self._counted[descriptor], events[-1][2]
        return (self._counted[descriptor] - before) % 2**32 == len(events)
