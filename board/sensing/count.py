"""From the encoder's two channels to a count, and where the count was a moment ago."""

from bisect import bisect
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from board.sensing.gestures import NEVER
from board.sensing.switch import SPIKE
from hal.board import MS
from wiring.parts import QUADRATURE, SPOTS

COUNTS_A_SLOT = len(QUADRATURE)

# Clockwise, the levels of A and B run 11, 01, 00, 10:
#
#     A  ---+       +-------+
#           +-------+       +---
#     B  -------+       +-------
#               +-------+
STEPS = {
    (0b11, 0b01): 1, (0b01, 0b00): 1, (0b00, 0b10): 1, (0b10, 0b11): 1,
    (0b01, 0b11): -1, (0b00, 0b01): -1, (0b10, 0b00): -1, (0b11, 0b10): -1,
}  # fmt: skip

# A count that lasts longer than this has a pause in it, so time says nothing of the angle.
SLOWEST_COUNT = 250 * MS
# With counts wider than this, reeds let go before the count shows any movement.
COARSE_DEGREES = 2.0
# A spike on one channel, across an edge of the other, reads as three counts the wrong way. No field
# turns back that suddenly. But edges that were stamped late can, and then a fourth soon follows.
SUDDEN, MORE_FOLLOW = 1 * MS, 30 * MS
MOST_HELD_BACK = 2 * COUNTS_A_SLOT  # the coil spikes the channels at each end of its pulse


class Encoder:
    """Lost edges leave the count wrong by whole slots only, since the levels fix the rest."""

    def __init__(self, a: int, b: int) -> None:
        self.illegal = 0  # how often both channels have changed at once
        self.changed = [-1, -1]  # the time of each channel's last edge
        self._levels = a << 1 | b

    def edge(self, time: int, channel: int, level: int) -> int:
        """Returns 1 for clockwise, or -1. Bounce can report one level twice, which gives 0."""
        before = self._levels
        after = before & 0b10 | level if channel else before & 0b01 | level << 1
        if after == before:
            return 0
        self.illegal += self.changed[1 - channel] == time
        self.changed[channel], self._levels = time, after
        return STEPS[before, after]


class Burst(NamedTuple):
    """The steps since the field last stood still."""

    began: int
    position: int
    motion: tuple[int, int, int]  # the count's `stepped`, `heading` and `reversals` before it


NO_BURST = Burst(-NEVER, 0, (0, 0, 0))


class Count:
    """Positions are in counts, clockwise. Count N covers the angles from N - 0.5 to N + 0.5."""

    def __init__(self, counts_per_turn: int, is_knob: bool = False) -> None:
        self._is_knob = is_knob  # it may snap through a whole slot, as no field can
        self.per_degree = counts_per_turn / 360
        self.pitch = counts_per_turn / SPOTS  # from one stop to the next
        self.coarse = self.span(COARSE_DEGREES) < 1
        self.position = 0
        self.heading = 1
        self.reversals = 0  # this and `stepped` leave out spikes
        self.stepped = -NEVER
        self._before_step = self.stepped, self.heading, self.reversals
        self._turned_back = -NEVER, 0  # the time and position of the last reversal
        self._straddled = -NEVER  # when the last step ended a spike across an edge
        self.spiked = False  # the last step only undid one of a moment before
        self.slipped = 0  # the total of all corrections
        self.corrected_at = -NEVER  # the steps until then may be out by whole slots
        self._steps: deque[tuple[int, int]] = deque(maxlen=counts_per_turn)
        self._burst = NO_BURST
        self._held_back = 0  # whole slots that came too suddenly to be believed yet

    def span(self, degrees: float, at_least: float = 0) -> float:
        """An angle in counts. A coarse ring cannot see less than `at_least` counts."""
        return max(at_least, degrees * self.per_degree)

    def step(self, now: int, direction: int) -> None:
        if not self._is_knob and now - self.stepped > MORE_FOLLOW:
            self._burst = Burst(now, self.position, (self.stepped, self.heading, self.reversals))
            if now - self.corrected_at > MORE_FOLLOW:
                self._held_back = 0
        self.position += direction
        self._steps.append((now, self.position))
        if direction == self.heading:
            self.spiked = False
            self._before_step, self.stepped = (self.stepped, direction, self.reversals), now
            if now - self._turned_back[0] < SUDDEN:
                self._undo_straddle(now)
        else:
            self._turn_back(now, direction)
        if now - self._burst.began < SPIKE and abs(self._held_back) <= MOST_HELD_BACK:
            self._undo_spikes_on_both(now)
        elif self._held_back:
            self.position += self._held_back
            self._held_back, self.corrected_at, self._burst = 0, now, NO_BURST

    def _undo_spikes_on_both(self, now: int) -> None:
        """The coil can spike both channels at once, which reads as a whole slot.

        No field starts that suddenly, so the slot counts only if more steps follow.
        """
        gone, steps = self.position - self._burst.position, self._steps
        if gone % COUNTS_A_SLOT == 0 and len(steps) > 2 and steps[-3][0] >= self._burst.began:
            self.position, self._held_back = self._burst.position, self._held_back + gone
            self.stepped, self.heading, self.reversals = self._before_step = self._burst.motion
            self.spiked, self._turned_back, self.corrected_at = False, (-NEVER, 0), now

    def _turn_back(self, now: int, direction: int) -> None:
        """A step against the heading undoes a correction, ends a spike, or is a real reversal."""
        straddled, self._straddled = self._straddled, -NEVER
        if straddled == self.stepped and now - straddled < MORE_FOLLOW:
            self.position += COUNTS_A_SLOT * direction
            self.corrected_at = now
        elif now - self.stepped < SPIKE:
            self.spiked, self._turned_back = True, (-NEVER, 0)
            self.stepped, self.heading, self.reversals = self._before_step
            return
        else:
            self._turned_back = now, self.position
        self._before_step = self.stepped, self.heading, self.reversals
        self.spiked, self.stepped, self.heading = False, now, direction
        self.reversals += 1

    def _undo_straddle(self, now: int) -> None:
        """Three sudden counts back were one count forward."""
        if abs(self.position - self._turned_back[1]) == 2:
            self.position -= COUNTS_A_SLOT * self.heading
            self.heading, self.reversals = -self.heading, self.reversals - 1
            self._turned_back, self._straddled, self.corrected_at = (-NEVER, 0), now, now

    def correct(self, slip: int) -> None:
        self.position -= slip
        self.slipped += abs(slip)
        self.corrected_at = self._steps[-1][0]

    def speed(self, now: int) -> float:
        """In counts a microsecond, or 0 if the field is not moving steadily."""
        steps = self._steps
        if len(steps) < 3 or now - self.stepped > SLOWEST_COUNT:
            return 0
        # Counts are alternately wide and narrow, so compare with the last but one.
        dwell = steps[-2][0] - steps[-3][0]
        return 1 / dwell if 0 < dwell < SLOWEST_COUNT else 0

    def estimate(self, now: int) -> float:
        """The position to a fraction of a count."""
        if not (speed := self.speed(now)):
            return self.position
        return self.position + self.heading * (min(1.0, (now - self.stepped) * speed) - 0.5)

    def history(self, since: int = -NEVER) -> Callable[[int], tuple[float, int] | None]:
        """Returns a function from a time in the last turn to the position and heading then."""
        steps = [step for step in self._steps if step[0] > since]

        def locate(time: int) -> tuple[float, int] | None:
            n = bisect(steps, (time, NEVER))
            if not 1 < n < len(steps):
                return None
            (_, before), (entered, position), (left, after) = steps[n - 2 : n + 1]
            heading = after - position
            if position - before != heading or left - entered > SLOWEST_COUNT:
                return None
            return position + heading * ((time - entered) / (left - entered) - 0.5), heading

        return locate
