"""The magnets, which pass over all the reeds together at each stop.

A pass begins when five reeds have closed, and ends when three or fewer still are. The magnets
cannot lose count, so each pass is a check on the encoder. This file only finds the passes.
"""

from collections import deque
from typing import NamedTuple

from board.sensing.count import Count, Encoder
from board.sensing.gestures import NEVER
from board.sensing.stops import Stops
from hal.board import MS

# How many closed reeds begin a pass, and end it. The gap between the two rides out bounce.
OVER_THE_REEDS, GONE = 5, 3
# Fewer than this may be a hand that trembles at the edge of a stop. A field closes them soon after
# the pass begins, and hands that are putting coops back take longer.
SURELY_A_PASS, SOONER_THAN_HANDS = 7, 200 * MS
BRIEFEST_PASS = 1 * MS  # anything shorter is bounce or a spike, on several reeds at once
STOP_IN_PASS = 0.42  # reeds let go later than they close, so a stop is not in the middle
SIDE_LOBE_WIDTH = 0.7  # a pass this much narrower than its neighbours is not at a stop
AT_A_STOP_DEGREES = 2.3  # within which most reeds stay closed
RAGGED_REVERSALS = 5  # between two stops: one channel is not following the field
# When the table is bumped, the coops hop and the field jerks at about the same moment.
LONGEST_HOP, BETWEEN_HOPS, JERK = 100 * MS, 500 * MS, 30 * MS


class Passed(NamedTuple):
    """The magnets went right over the reeds, and the count put their stop at `centre`."""

    time: int
    centre: float


class Uncounted(NamedTuple):
    """The magnets came to a stop, and the encoder did not show them coming."""

    maybe_hands: bool  # the reeds closed so slowly that the coops may have been put back


class Arrival(NamedTuple):
    time: int
    position: float
    heading: int  # 0 if the field has rested since
    reversals: int = 0  # of the count, so far
    uncounted: bool = False

    def centre(self, width: float) -> float:
        return self.position + self.heading * width * STOP_IN_PASS


class Magnets:
    def __init__(self, now: int, closed: int, encoder: Encoder, count: Count, stops: Stops) -> None:
        self.in_a_pass = closed >= OVER_THE_REEDS
        self.most_closed = closed  # during the latest pass
        self.first_passes: list[int] = []  # the same, for the first few since the field set off
        self._encoder, self._count, self._stops = encoder, count, stops
        self._steady_since = -NEVER
        self._arrival = Arrival(-NEVER, 0.0, 0)
        self._pass_before = self._arrival, closed  # in case the present one is a spike
        self._went = self._filled = now
        self._went_at_a_stop = False
        self._widths: deque[float] = deque(maxlen=2)
        self._narrow: deque[bool] = deque(maxlen=6)

    @property
    def usual_width(self) -> float:
        return max(self._widths, default=0)

    @property
    def shows_side_lobes(self) -> bool:
        return sum(self._narrow) >= 2

    @property
    def expected_stop(self) -> tuple[float, int]:
        """Where the latest arrival puts its stop, and its heading, or 0 if it has rested since."""
        return self._arrival.centre(self.usual_width), self._arrival.heading

    def correct(self, slip: int) -> None:
        self._arrival = self._arrival._replace(position=self._arrival.position - slip)

    def begin_pass(self, now: int, closed: int, resting: bool) -> None:
        count, last = self._count, self._arrival
        if resting:
            hopped = now - self._went <= LONGEST_HOP and now - last.time > BETWEEN_HOPS
            uncounted = self._a_channel_was_silent(now, JERK) and not hopped
        else:
            ragged = count.reversals - last.reversals >= RAGGED_REVERSALS
            stood_still = self._stops.nearest(count.position) == self._stops.nearest(last.position)
            uncounted = self._a_channel_was_silent(now, 0) or (ragged and stood_still)
        self._pass_before = last, self.most_closed
        self._arrival = Arrival(now, count.estimate(now), count.heading, count.reversals, uncounted)
        self.in_a_pass, self.most_closed = True, closed

    def fill(self, now: int, closed: int) -> None:
        """More reeds are closed than at any time before in this pass."""
        self.most_closed = closed
        if closed == SURELY_A_PASS:
            self._filled = now

    def end_pass(self, now: int) -> list[Passed | Uncounted]:
        count, arrival, self.in_a_pass = self._count, self._arrival, False
        if now - arrival.time < BRIEFEST_PASS:
            self._arrival, self.most_closed = self._pass_before
            return []
        found: list[Passed | Uncounted] = [*self._judge_arrival()]
        off_stop = abs(self._stops.offset(count.position)) + 0.5
        self._went, self._went_at_a_stop = now, off_stop < count.span(AT_A_STOP_DEGREES)
        width = (count.estimate(now) - arrival.position) * arrival.heading
        # A hand that swings the field in and out again can leave the heading as it was.
        swung = 0 < count.reversals - arrival.reversals < RAGGED_REVERSALS
        if swung or width <= 0:
            return found
        if len(self._widths) == 2 and width >= SIDE_LOBE_WIDTH * self.usual_width:
            found.append(Passed(arrival.time, arrival.centre(width)))
        self._widths.append(width)
        self._narrow.append(width < SIDE_LOBE_WIDTH * self.usual_width)
        if len(self.first_passes) < 3:
            self.first_passes.append(self.most_closed)
        return found

    def set_off(self) -> None:
        self.first_passes = []

    def rest(self, until: int) -> list[Uncounted]:
        """The field is resting at a stop, or was until that time."""
        found = self._judge_arrival()
        self._steady_since = until
        self._arrival = self._arrival._replace(heading=0, reversals=self._count.reversals)
        return found

    def _a_channel_was_silent(self, now: int, leeway: int) -> bool:
        """Both channels must have changed since the reeds were last known to be closed.

        Weak magnets let go so near their stop that a rocking hand moves only one channel, and only
        out and back. Beside a dead channel, the other flips at every second count to the next stop.
        """
        since = max(self._arrival.time, self._steady_since)
        if self._went_at_a_stop:
            since = self._went - leeway
        first, last = sorted(self._encoder.changed)
        flips = self._count.reversals - self._arrival.reversals
        rocked = last >= since and flips < self._count.pitch / 4
        return first < since and not rocked and now - self._went >= BRIEFEST_PASS

    def _judge_arrival(self) -> list[Uncounted]:
        if not self._arrival.uncounted or self.most_closed < SURELY_A_PASS:
            return []
        self._arrival = self._arrival._replace(uncounted=False)
        return [Uncounted(self._filled - self._arrival.time > SOONER_THAN_HANDS)]
