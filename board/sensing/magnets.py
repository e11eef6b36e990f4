"""The magnets, which pass over all the reeds together at each stop.

A pass begins when five reeds have closed, and ends when three or fewer still are. Each one tells
`slips.py` where the count put that stop, or that the encoder did not show it coming.
"""

from collections import deque
from typing import NamedTuple

from board.sensing.count import Count
from board.sensing.encoder import Encoder
from board.sensing.gestures import NEVER
from board.sensing.reeds import Reeds
from board.sensing.slips import RAGGED_REVERSALS, Slips
from board.sensing.stops import Stops
from hal.board import MS

# How many closed reeds begin a pass, and end it. The gap between the two rides out bounce.
OVER_THE_REEDS, GONE = 5, 3
BETWEEN_PASSES = range(OVER_THE_REEDS)
# Fewer than this may be a hand that trembles at the edge of a stop. A field closes them soon after
# the pass begins, and hands that are putting coops back take longer.
SURELY_A_PASS, SOONER_THAN_HANDS = 7, 200 * MS
BRIEFEST_PASS = 1 * MS  # anything shorter is bounce or a spike, on several reeds at once
# Reeds let go later than they close, so a stop comes about this far through its pass. Reeds may
# be closed this much of a pass's width before a stop, and this much after it.
STOP_IN_PASS, BEFORE_A_STOP, AFTER_A_STOP = 0.42, 0.5, 0.65
SIDE_LOBE_WIDTH = 0.7  # a pass this much narrower than its neighbours is not at a stop
AT_A_STOP_DEGREES = 2.3  # within which most reeds stay closed
# When the table is bumped, the coops hop and the field jerks at about the same moment.
LONGEST_HOP, BETWEEN_HOPS, JERK = 100 * MS, 500 * MS, 30 * MS


class Arrival(NamedTuple):
    """The start of a pass."""

    time: int
    position: float
    heading: int  # 0 if the field has rested since
    reversals: int = 0  # of the count, so far
    uncounted: bool = False  # the encoder did not show the field coming


class Magnets:
    def __init__(
        self, now: int, encoder: Encoder, count: Count, stops: Stops, reeds: Reeds, slips: Slips
    ) -> None:
        self.slips = slips
        in_a_pass = reeds.closed >= OVER_THE_REEDS
        # The numbers of closed reeds that change nothing, for which a caller can skip the call.
        self.no_news = range(GONE + 1, reeds.closed + 1) if in_a_pass else BETWEEN_PASSES
        self.most_closed = reeds.closed  # during the latest pass
        self.first_passes: list[int] = []  # the same, for the first few since the field set off
        self._encoder, self._count, self._stops, self._reeds = encoder, count, stops, reeds
        # A field that starts between stops may be only a count from its first pass.
        self._steady_since = now if in_a_pass else -NEVER
        self._arrival = Arrival(self._steady_since - BRIEFEST_PASS, 0.0, 0)
        self._pass_before = self._arrival, self.most_closed  # in case this one is a spike
        self._went = self._filled = now
        self._went_at_a_stop = False
        self._widths: deque[float] = deque(maxlen=2)
        self._narrow: deque[bool] = deque(maxlen=6)

    def count_reeds(self, now: int, resting: bool) -> bool:
        """The number of closed reeds has left `no_news`. Returns whether that ended a pass."""
        closed = self._reeds.closed
        if closed <= GONE:
            self._end_pass(now)
            self.no_news = BETWEEN_PASSES
            return True
        if self.no_news is BETWEEN_PASSES:
            self._begin_pass(now, resting)
        if closed == SURELY_A_PASS:
            self._filled = now
        self.most_closed, self.no_news = closed, range(GONE + 1, closed + 1)
        return False

    def _begin_pass(self, now: int, resting: bool) -> None:
        count, last, away_for = self._count, self._arrival, now - self._went
        # Both channels must have changed since the reeds were last known to be closed.
        since = max(last.time, self._steady_since)
        if self._went_at_a_stop:
            since = self._went - JERK * resting
        blind = min(self._encoder.changed) < since and away_for >= BRIEFEST_PASS
        hopped = resting and away_for <= LONGEST_HOP and now - last.time > BETWEEN_HOPS
        ragged = count.reversals - last.reversals >= RAGGED_REVERSALS
        stalled = ragged and not resting and self.slips.at_agreed_stop
        self._pass_before = last, self.most_closed
        uncounted = (blind and not hopped) or stalled
        self._arrival = Arrival(now, count.estimate(now), count.heading, count.reversals, uncounted)

    def _end_pass(self, now: int) -> None:
        count, arrival = self._count, self._arrival
        if now - arrival.time < BRIEFEST_PASS:
            self._arrival, self.most_closed = self._pass_before
            return
        self._judge_arrival()
        furthest = abs(self._stops.offset(count.position)) + 0.5
        stops_known = self._stops.by_magnets is not None
        self._went = now
        self._went_at_a_stop = stops_known and furthest < count.span(AT_A_STOP_DEGREES)
        width = (count.estimate(now) - arrival.position) * arrival.heading
        # A hand that swings the field in and out again can leave the heading as it was.
        swung = 0 < count.reversals - arrival.reversals < RAGGED_REVERSALS
        if swung or count.heading != arrival.heading or width <= 0:
            return
        widths = self._widths
        at_a_stop = len(widths) == 2 and width >= SIDE_LOBE_WIDTH * max(widths)
        widths.append(width)
        self._narrow.append(len(widths) == 2 and width < SIDE_LOBE_WIDTH * max(widths))
        if len(self.first_passes) < 3:
            self.first_passes.append(self.most_closed)
        if at_a_stop:
            self.slips.passed(arrival.time, arrival.position + count.heading * width * STOP_IN_PASS)

    def set_off(self) -> None:
        self.first_passes = []

    def at_a_stop(self, now: int, stop: int) -> None:
        """The field is resting at a stop, or was until then."""
        self._judge_arrival()
        self._steady_since = now
        self._arrival = self._arrival._replace(heading=0, reversals=self._count.reversals)
        self.slips.rested_at(stop)

    def reconcile(self, heading: int, coops_on: int) -> None:
        """The field has paused off a stop. If the reeds say otherwise, move the count or the stops.

        `heading` is the way that it has come, and `coops_on` how many were on when last seen.
        """
        count, stops, closed = self._count, self._stops, self._reeds.closed
        offset = stops.offset(count.position)
        no_better_idea = closed >= coops_on or not stops.rested_yet
        if no_better_idea and stops.magnets_agree(count.position):
            stops.include(count.position)
        elif (
            stops.by_magnets is not None
            and abs(offset) > stops.lost
            and sum(self._narrow) < 2  # or else it may be on a side lobe
            and (closed > self._could_be_closed(offset, heading) or self.slips.suspects(offset))
        ):
            self.slips.correct(offset, heading)

    def _judge_arrival(self) -> None:
        arrival = self._arrival
        if arrival.uncounted and self.most_closed >= SURELY_A_PASS:
            self._arrival = arrival._replace(uncounted=False)
            self.slips.passed_uncounted(self._filled - arrival.time > SOONER_THAN_HANDS)

    def _could_be_closed(self, offset: float, heading: int) -> int:
        """How many reeds a magnet could be closing from this far off its stop."""
        count, side = self._count, 1 if offset > 0 else -1
        arriving = side == -heading and count.heading == heading
        distance = abs(offset) - 0.5 - count.span(0.45)
        if self._arrived_as_expected():  # then a slip is unlikely, so it takes more to show one
            distance -= count.span(0.75)
        usual = max(self._widths, default=0) * (BEFORE_A_STOP if arriving else AFTER_A_STOP)
        reaches = (reed.reach for reed in self._reeds)
        return sum(r.lobed or r.furthest(side, arriving, usual) > distance for r in reaches)

    def _arrived_as_expected(self) -> bool:
        arrival, width = self._arrival, max(self._widths, default=0)
        return self._stops.magnets_agree(arrival.position + arrival.heading * width * STOP_IN_PASS)
