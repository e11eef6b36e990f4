"""Measuring raw signals: each line's changes, bounce and spikes, and the encoder's count."""

from collections.abc import Sequence
from typing import NamedTuple

from board.sensing.count import Encoder
from hal.board import MS, Edge, Levels
from wiring.parts import ENC_A, ENC_B

# Edges closer together than this are one burst: a change that bounces, or a spike.
BURST = 1 * MS
CHANNELS = (ENC_A, ENC_B)


class Change(NamedTuple):
    """A line settled at a new level. `encoder` is the count when it began to move."""

    time: int
    line: int
    level: int
    encoder: int


class LineStats:
    def __init__(self, time: int, level: int) -> None:
        self.raw = self.first = self.level = level
        self.since = self.last_edge = time
        self.edges = self.changes = self.bounces = self.spikes = self.longest_bounce = 0


class SignalMeter:
    """Its memory is constant, unless it is given a log. It then keeps every change and step."""

    def __init__(
        self, start: Levels, *, reverse: bool = False, log: list[Change] | None = None
    ) -> None:
        self.lines = [LineStats(start.time, level) for level in start.levels]
        self.net = self.illegal = self.lowest = self.highest = 0
        self.steps: list[tuple[int, int]] = []  # when the count changed, and to what
        self._log = log
        self._sense = -1 if reverse else 1
        self._encoder = Encoder(start.levels[ENC_A], start.levels[ENC_B])
        self._bursts: dict[int, tuple[int, int]] = {}  # when each began, and the count then

    @property
    def raw(self) -> tuple[int, ...]:
        return tuple(line.raw for line in self.lines)

    def feed(self, edge: Edge) -> None:
        time, number, level = edge
        line = self.lines[number]
        if level == line.raw:  # the contact bounced back before its pin could be read
            return
        if number in CHANNELS:
            self._count(time, number - ENC_A, level)
        if number in self._bursts and time - line.last_edge >= BURST:
            self._end_burst(number)
        self._bursts.setdefault(number, (time, self.net))
        line.raw, line.last_edge = level, time
        line.edges += 1

    def settle(self, now: int | None = None) -> None:
        """End the bursts that are over by now, or all of them."""
        for number in list(self._bursts):
            if now is None or now - self.lines[number].last_edge >= BURST:
                self._end_burst(number)

    def jump(self, levels: Sequence[int]) -> None:
        """Take up levels that were read after a break. What led to them is unknown."""
        self.settle()
        for line, level in zip(self.lines, levels, strict=True):
            line.raw = line.level = level
        self._encoder = Encoder(levels[ENC_A], levels[ENC_B])

    def _count(self, time: int, channel: int, level: int) -> None:
        before = self._encoder.illegal
        step = self._sense * self._encoder.edge(time, channel, level)
        self.net += step
        if step and self._log is not None:
            self.steps.append((time, self.net))
        self.illegal += self._encoder.illegal - before
        self.lowest, self.highest = min(self.lowest, self.net), max(self.highest, self.net)

    def _end_burst(self, number: int) -> None:
        line = self.lines[number]
        began, count = self._bursts.pop(number)
        if line.raw == line.level:
            line.spikes += 1
            return
        line.level, line.since = line.raw, began
        line.changes += 1
        line.bounces += line.last_edge > began
        line.longest_bounce = max(line.longest_bounce, line.last_edge - began)
        if self._log is not None:
            self._log.append(Change(began, number, line.level, count))
