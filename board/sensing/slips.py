"""Keeping the count true, by the magnets that pass over the reeds at each stop (`magnets.py`).

Quadrature can lose only whole slots of four counts, so magnets that arrive early show exactly
how many counts were lost. A count that keeps needing this shows a failed encoder.
"""

from collections import deque
from math import remainder

from board.sensing.count import Count
from board.sensing.encoder import COUNTS_A_SLOT, Encoder
from board.sensing.gestures import NEVER, Explain
from board.sensing.home import Home
from board.sensing.stops import Stops
from wiring.parts import SPOTS

PASSES_TO_AVERAGE, LEAST_SLIP_DEGREES = 6, 0.8
RAGGED_REVERSALS = 5  # between two stops: one channel is not following the field
MISCOUNTS_TO_LOSE_THE_ANGLE = 3
MISCOUNTS_TO_FAIL, GOOD_PASSES_TO_MEND = 4, 5
PASSES_REMEMBERED = 3 * SPOTS


class Slips:
    def __init__(
        self, encoder: Encoder, count: Count, stops: Stops, home: Home, explain: Explain
    ) -> None:
        self.miscounts = 0  # passes that the count did not agree with, lately
        self._encoder, self._count, self._stops = encoder, count, stops
        self._home, self._explain = home, explain
        self._rested_between = -NEVER
        self._passes: deque[tuple[int, int]] = deque(maxlen=PASSES_REMEMBERED)  # time, stop
        self._usual: dict[int, list[float]] = {-1: [], 1: []}  # the first passes, by heading
        self._suspected = self._good_passes = 0
        # At the last stop on which count and magnets agreed. The heading is 0 if it rested there.
        self._agreed_stop = self._agreed_heading = self._agreed_reversals = 0

    @property
    def encoder_failed(self) -> bool:
        return self.miscounts >= MISCOUNTS_TO_FAIL

    @property
    def at_agreed_stop(self) -> bool:
        """The count is nearest to the last stop on which it agreed with the magnets."""
        return self._stop() == self._agreed_stop

    def stops_passed(self, since: int) -> int:
        """How many different stops the magnets and the count have both gone by."""
        return len({stop for time, stop in self._passes if time > since})

    def suspects(self, offset: float) -> bool:
        """Whether the last pass was off its stop by just this much."""
        error = remainder(offset - self._suspected, self._count.pitch)
        return bool(self._suspected) and abs(error) < self._stops.near

    def rested_at(self, stop: int) -> None:
        self._agree(0)
        self._agreed_stop = stop

    def rested_between_stops(self, now: int) -> None:
        self._rested_between = now

    def passed(self, time: int, centre: float) -> None:
        """The magnets were over the reeds at this position."""
        stops, heading = self._stops, self._count.heading
        if stops.by_magnets is None:
            self._usual = {-1: [], 1: []}
        # Hysteresis shifts a pass, so only passes in the same direction compare exactly.
        usual, expected, limit = self._usual[heading], stops.by_magnets, stops.lost
        if len(usual) == PASSES_TO_AVERAGE:
            expected, limit = sum(usual) / len(usual), self._count.span(LEAST_SLIP_DEGREES, 2)
        error = 0.0 if expected is None else remainder(centre - expected, self._count.pitch)
        if abs(error) <= limit:
            stops.passed(centre)
            if len(usual) < PASSES_TO_AVERAGE:
                usual.append(stops.place(centre))
            self._good_passes += 1
            if self._good_passes >= GOOD_PASSES_TO_MEND:
                self.miscounts = 0
            self._agree(heading)
            self._passes.append((time, self._agreed_stop))
            return
        # One pass may be a side lobe, or have had the loss in its middle: wait for a second.
        slip, suspected = self._slip(error, heading), self._suspected
        self._suspected = slip
        if suspected and abs(slip) > stops.lost:
            self._miscount()
        if suspected and abs(slip - suspected) <= limit:
            self.correct(error, heading)
            self._agree(heading)

    def passed_uncounted(self, maybe_hands: bool) -> None:
        """The magnets came to a stop, and the encoder did not show them coming."""
        coarse = self._count.coarse  # the field may only have rocked, within a count
        if not coarse:
            self._home.lose("the magnets moved, and the encoder did not follow")
        if not maybe_hands:
            self._miscount(1 if coarse else 2)

    def correct(self, error: float, heading: int) -> None:
        """The field is at a stop, though the count puts it `error` from one."""
        slip = self._slip(error, heading)
        self._explain(f"the magnets show that the count has slipped by {slip}")
        reversed_since = self._agreed_heading == -heading and abs(slip) > self._count.pitch / 4
        unseen = min(self._encoder.changed) < self._rested_between
        if reversed_since or unseen or slip * heading > self._stops.lost or self._ragged():
            self._home.lose("the count may have slipped either way")
        self._count.correct(slip)
        self._home.correct(slip)

    def _slip(self, error: float, heading: int) -> int:
        """Lost edges make the count lag, so look further behind than ahead."""
        lag = 0.2 * self._count.pitch * heading
        slots = round((remainder(error + lag, self._count.pitch) - lag) / COUNTS_A_SLOT)
        return slots * COUNTS_A_SLOT

    def _miscount(self, weight: int = 1) -> None:
        self.miscounts, self._good_passes = self.miscounts + weight, 0
        if self.miscounts >= MISCOUNTS_TO_LOSE_THE_ANGLE:
            self._home.lose("the count has needed correcting again and again")

    def _agree(self, heading: int) -> None:
        self._suspected = 0
        self._agreed_stop, self._agreed_heading = self._stop(), heading
        self._agreed_reversals = self._count.reversals

    def _stop(self) -> int:
        return self._stops.nearest(self._count.position)

    def _ragged(self) -> bool:
        return self._count.reversals - self._agreed_reversals >= RAGGED_REVERSALS
