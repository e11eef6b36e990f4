"""Which stop is home: what the index says, as far as the count and the magnets bear it out.

The index's readings are kept until the field rests, by when any lost counts have been put right.
"""

from collections import defaultdict, deque
from math import remainder
from typing import NamedTuple

from board.sensing.count import Count
from board.sensing.gestures import Explain
from board.sensing.stops import Stops
from board.sensing.switch import SPIKE, Switch
from hal.board import MS
from wiring.parts import SPOTS

# In degrees: the widths of the slot as designed, and of any slot at all.
USUAL_SLOT, ANY_SLOT = (2.4, 6.3), (1.5, 15.0)
AT_THE_STOP = 1.65
MOVING = 150 * MS  # since the last count
READINGS_KEPT = 32

# A reading that is just like the slot is worth 1. One that could be a blink is worth less.
EXACT, ROUGH = 1.0, 0.5
TO_OVERRULE = 2.0
BLINKS_A_READING = 2  # the most that may come with one that is believed


class Reading(NamedTuple):
    position: float  # of the home mark at spot 1
    usual_width: bool


class Home:
    def __init__(
        self, now: int, active: bool, count: Count, stops: Stops, offset: int, explain: Explain
    ) -> None:
        self.index = Switch(now, active)
        self.stop: int | None = None  # at which the home mark stands at spot 1
        self.changed = self._changed_before = now  # spikes apart
        self._count, self._stops, self._offset, self._explain = count, stops, offset, explain
        self._entered: float | None = None  # the slot, on the move
        self._reversals = 0  # of the count, when the index last became active
        self._began_in_slot = active
        self._readings: deque[Reading] = deque(maxlen=READINGS_KEPT)
        # Since the last reading that agreed. The stops do not wrap, so each pass has one vote.
        self._votes: dict[int, float] = {}
        self._blinks = 0
        self._needed = EXACT
        self._unread = (0, 0)  # the stretch that the field has covered since home was last read

    @property
    def mark(self) -> int | None:
        """The spot at which the home mark stands, if that is known."""
        if self.stop is None:
            return None
        return (self._stops.nearest(self._count.position) - self.stop) % SPOTS + 1

    @property
    def is_away(self) -> bool:
        """Whether the slot is known to be well clear of its sensor."""
        if self.stop is None:
            return False
        count, stops = self._count, self._stops
        slot = stops.origin + self.stop * count.pitch + self._offset
        return abs(remainder(count.position - slot, SPOTS * count.pitch)) > count.pitch / 2

    def edge(self, now: int) -> int:
        """Returns how long the state that has just ended had lasted."""
        count, lasted = self._count, self.index.flip(now)
        if lasted < SPIKE / 2:
            self.changed = self._changed_before
            return lasted
        self._changed_before, self.changed = self.changed, now
        moving, position = now - count.stepped < MOVING, count.estimate(now)
        if self.index.closed:
            self._entered, self._reversals = position if moving else None, count.reversals
            return lasted
        width = abs(position - (self._entered or 0)) / count.per_degree
        cell = 1 / count.per_degree
        if self._began_in_slot and moving and width < USUAL_SLOT[1]:
            self._readings.append(Reading(-self._offset, True))
        elif self._entered is not None and ANY_SLOT[0] - cell / 2 < width < ANY_SLOT[1]:
            usual = USUAL_SLOT[0] - cell / 4 < width < USUAL_SLOT[1] + cell / 4
            self._readings.append(Reading((position + self._entered) / 2 - self._offset, usual))
        elif count.reversals == self._reversals and (self.stop is None or self.is_away):
            self._blinks += 1  # a slot that the field entered and backed out of is none
        self._began_in_slot = False
        return lasted

    def covered(self, position: int) -> None:
        """The field has been here."""
        self._unread = min(self._unread[0], position), max(self._unread[1], position)

    def correct(self, slip: int) -> None:
        """Readings since the count slipped are off their stop by just as much."""
        for n, reading in enumerate(self._readings):
            mended = reading.position - slip
            if abs(self._stops.offset(mended)) < abs(self._stops.offset(reading.position)):
                self._readings[n] = reading._replace(position=mended)

    def lose(self, reason: str) -> None:
        if self.stop is not None:
            self._explain(f"{reason}: the angle is unknown until the index is seen")
        self.stop = None
        self._unread = self._count.position, self._count.position
        self.forget_readings()

    def forget_readings(self) -> None:
        self._readings.clear()
        self._votes.clear()
        self._blinks, self._needed, self._entered = 0, EXACT, None

    def at_rest(self) -> None:
        count = self._count
        in_slot = self.index.closed and self._entered is not None
        if in_slot and abs(count.position - (self._entered or 0)) < count.span(USUAL_SLOT[1], 1):
            self._readings.append(Reading(count.position - self._offset, True))
        self._entered = None
        blinks = self._blinks
        while self._readings:
            self._weigh(self._readings.popleft())
        if self._votes:
            self._decide(blinks)

    def _weigh(self, reading: Reading) -> None:
        stop = self._stops.nearest(reading.position)
        if stop % SPOTS == self.stop:
            self._confirm(self.stop)
            return
        centred = abs(self._stops.offset(reading.position)) <= self._count.span(AT_THE_STOP, 0.75)
        worth = EXACT if centred and reading.usual_width else ROUGH
        self._votes[stop] = max(worth, self._votes.get(stop, 0))

    def _decide(self, blinks: int) -> None:
        """`blinks` include any before a reading at home, since noise can make that too."""
        totals: dict[int, float] = defaultdict(float)
        for passed, worth in self._votes.items():
            totals[passed % SPOTS] += worth
        stop = max(totals, key=totals.__getitem__)
        votes = totals[stop]
        clear = 2 * votes > sum(totals.values()) and blinks <= BLINKS_A_READING * votes
        # A whole turn must have passed the real slot.
        whole_turn = self._unread[1] - self._unread[0] > (SPOTS + 0.5) * self._count.pitch
        if self.stop is None:
            if clear and votes >= self._needed - ROUGH * whole_turn:
                self._confirm(stop)
        elif votes >= TO_OVERRULE and len(totals) == 1 and not blinks:
            self._explain("the index has twice shown another home: the count had lost whole stops")
            self._confirm(stop)
        elif whole_turn and votes >= EXACT:
            self._explain("the index missed home and showed another: the angle is unknown")
            self.stop, self._needed = None, TO_OVERRULE
        else:
            self._explain("one reading of the index does not overrule the count and the magnets")

    def _confirm(self, stop: int) -> None:
        self.stop, self._blinks, self._needed = stop, 0, EXACT
        self._votes.clear()
        self._unread = self._count.position, self._count.position
