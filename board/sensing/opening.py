"""One reed's opening, and whether the field can explain it.

The question is always the same: if the coop were still on, would this reed be closed now? The
opening's clock runs only while the answer is yes.
"""

from typing import NamedTuple

from board.sensing.angle import Angle
from board.sensing.gestures import NEVER
from board.sensing.reeds import ReedModel
from board.sensing.switch import Switch
from hal.board import MS

STILL = 150 * MS  # since the last count
SLOT_EDGE = 40 * MS  # a count that is undone within this time is a flicker, not a movement
# In the stop's own count every reed closes somewhere, but a weak one may take this long to get
# there when the field comes back, or may open this long before the count shows that it is leaving.
SLOW_RETURN, SLOW_START = 400 * MS, 200 * MS


class Clock(NamedTuple):
    started: int
    stopped: int = NEVER  # when the field went where the reed may be open under its coop
    pulled_in: bool = False  # the field has been where a coop would surely have closed the reed
    least_wait: int = 0


class Opening:
    def __init__(
        self, now: int, spot: int, reed: Switch, angle: Angle, model: ReedModel, was_on: bool
    ) -> None:
        """`was_on` is false if the coop was never seen at this stop, so that it is no lift."""
        self.spot, self.reed, self.was_on = spot, reed, was_on
        self.began = self.opened = now  # a wobble opens a reed several times: the first and last
        self.proved = False
        self.companions: set[int] = set()  # spots that may have been lifted with it, and are back
        self.long_spell: int | None = None  # when it last stayed open as long as a lift
        self._angle, self._count, self._reach = angle, angle.count, model.reaches[spot - 1]
        self.clock = self._clock_before = Clock(now)
        self._wait = 0

    def start(self, now: int, wait: int) -> None:
        """The reed has opened, or opened again, and must now stay open for this long."""
        self.opened, self._wait = now, wait
        self.clock = self._clock_before = self._first_clock(now)

    def follow_field(self, now: int) -> None:
        after = self._clock_before if self._count.spiked else self._next_clock(now)
        self.clock, self._clock_before = after, self.clock

    def table_was_bumped(self, now: int) -> None:
        """The field may have been jerked too, by less than a count."""
        clock = self.clock
        if not clock.pulled_in:
            stopped = clock.stopped if self._where()[1] else min(clock.stopped, now)
            self.clock = clock._replace(stopped=stopped, least_wait=SLOW_RETURN)

    @property
    def proved_at(self) -> int:
        """When it will be proved, if nothing changes."""
        clock = self.clock
        if clock.stopped != NEVER:
            return NEVER
        return max(self.reed.since, clock.started) + max(self._wait, clock.least_wait)

    @property
    def field_moved_it(self) -> bool:
        """Whether the count has shown the field in a place that explains it."""
        was_explained = self.clock.stopped != NEVER or self.clock.started > self.opened
        return was_explained and self._count.stepped > self.began - STILL

    def why_not(self, lasted: int, usual_wait: int) -> str:
        """The reason why it was no lift, now that the reed has closed again."""
        if self.field_moved_it:
            return "the field moved, which explains it"
        if self.clock.stopped != NEVER:
            return "it may let go by itself where the field is resting"
        if lasted < usual_wait:
            return "too short for a lift"
        if self.clock.least_wait > self._wait:
            return "too short for a reed that barely reaches its magnet"
        return "too short for a reed that had not been steady"

    def _first_clock(self, now: int) -> Clock:
        """The cases run from the surest to the least sure."""
        reach, coarse, (place, own) = self._reach, self._count.coarse, self._where()
        if self._angle.is_knob or reach.closes.covers(place):
            return Clock(now, pulled_in=True)
        # It cannot let go by itself here, and closes near enough to recover from a knock.
        still = self.was_on and now - self._count.stepped >= STILL
        closes_nearby = reach.may_close.covers(place, 0)
        if still and reach.holds.covers(place) and closes_nearby and not coarse:
            barely_reaches = own and not reach.may_close.covers(place)
            return Clock(now, least_wait=SLOW_START * barely_reaches)
        # The field may be the cause, so wait until it has moved to a better place.
        lets_go_here = self.was_on and not reach.lets_go.covers(place) and not coarse
        if lets_go_here or not own:
            return Clock(now, stopped=now)
        # There is no better place than the stop's own count, so give the field time to show itself.
        return Clock(now, least_wait=SLOW_START * reach.learnt if still else SLOW_RETURN)

    def _next_clock(self, now: int) -> Clock:
        clock, reach, (place, own) = self.clock, self._reach, self._where()
        pulled_in = reach.closes.covers(place)
        if not (pulled_in or own):
            return Clock(clock.started, stopped=min(clock.stopped, now))
        started = now if now - clock.stopped > SLOT_EDGE else clock.started
        return Clock(started, NEVER, pulled_in, 0 if pulled_in else SLOW_RETURN)

    def _where(self) -> tuple[float, bool]:
        """The field's place, and whether that is the stop's own count, where it usually rests."""
        stops, position = self._angle.stops, self._count.position
        return stops.place(position), stops.is_own_count(position)
