"""A strip and a backend, added to Pickin' Chickens from another package."""

import time
from queue import Empty, SimpleQueue

from hal.board import DARK, MS, SECOND, Edge, Levels
from hal.strips import Strip
from hal.waiting import take

# A WS2801 takes three plain bytes for each LED, and shows them once the clock has rested.
WS2801 = Strip(hertz=1_000_000, encode=b"".join)


class MemoryBoard:
    """Its pins are attributes. A real backend would use its own hardware in their place."""

    def __init__(self, profile):
        self.levels = list(profile.polarity.idle)
        self.lights = DARK
        self.pulses = []
        self._pulse = profile.coil.pulse_ms * MS
        self._started = time.monotonic()
        self._edges = SimpleQueue()

    def on_edge(self, line, level):
        """What the hardware's interrupt would call."""
        self.levels[line] = level
        self._edges.put(Edge(self.now(), line, level))

    def now(self):
        return int((time.monotonic() - self._started) * SECOND)

    def read(self, until):
        seconds = None if until is None else max(0, until - self.now()) / SECOND
        try:
            edge = take(self._edges, seconds)
        except Empty:
            return []
        return [edge] if edge else []

    def wake(self):
        self._edges.put(None)

    def poll(self):
        return Levels(self.now(), tuple(self.levels))

    def show(self, frame):
        self.lights = frame

    def fire(self):
        self.pulses.append(self._pulse)
        return True

    def close(self):
        self.lights = DARK
