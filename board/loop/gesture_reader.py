"""Sensing on a live board with no game: signals in, gestures out."""

from collections.abc import Callable

from board.loop.crosscheck import Crosscheck
from board.sensing.gestures import Gesture
from board.sensing.senses import Senses
from hal.board import Board, Edge, HardwareError, Levels, Notice, Signal
from wiring.profile import Profile


class GestureReader:
    def __init__(self, profile: Profile, board: Board, report: Callable[[Gesture], None]) -> None:
        board.read(board.now())
        start = board.poll()
        self.now = start.time
        self.senses = Senses(
            profile, start, lambda gesture, _: report(gesture), lambda reason: None
        )
        self._board, self._crosscheck = board, Crosscheck(board)

    def read(self, until: int) -> None:
        """Wait for signals, or until that time at the latest, and report what they mean."""
        until = min(until, self.senses.deadline, self._crosscheck.deadline)
        signals = self._board.read(until)
        for signal in signals:
            self._feed(signal)
        if signals:
            self._crosscheck.edges_came()
        else:
            self._advance(min(until, self._board.now()))
        if polled := self._crosscheck.correction(self.now, self.senses.levels, dozing=False):
            self.senses.correct(self.now, polled.levels)

    def _feed(self, signal: Signal) -> None:
        if isinstance(signal, Edge):
            self._advance(signal.time)
            self.senses.edge(self.now, signal.line, signal.level)
        elif isinstance(signal, Notice) and signal.kind == "link-lost":
            raise HardwareError("the link to the Pico broke; check its USB cable")
        elif isinstance(signal, Levels):  # these follow an overflow
            self.now = max(self.now, signal.time)
            self.senses.correct(self.now, signal.levels)
            self.senses.lose_track(self.now)

    def _advance(self, until: int) -> None:
        while (deadline := self.senses.deadline) <= until:
            self.now = max(self.now, deadline)
            self.senses.wake(self.now)
        self.now = max(self.now, until)
