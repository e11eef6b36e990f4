"""Which stop is home: what the index says, as far as the count and the magnets bear it out.

Stray light or a loose wire looks like the index's slot, so each reading is only a vote. The votes
are counted when the field rests, by when any lost counts have been put right.
"""

from collections import defaultdict, deque
from math import remainder
from typing import NamedTuple

from board.sensing.count import Count
from board.sensing.gestures import Explain
from board.sensing.stops import Stops
from hal.board import MS
from wiring.parts import SPOTS

# In degrees. A bought encoder's slot is narrow, and so cannot be told from a blink by its width.
NARROW_SLOT, USUAL_SLOT, WIDEST_SLOT = (0.2, 1.5), (2.4, 6.3), 15.0
AT_THE_STOP = 1.65
LONGEST_SPIKE = 1 * MS
MOVING = 150 * MS  # since the last count
READINGS_KEPT = 32

# A reading that is just like the usual slot is worth 1. One that could be a blink is worth less.
EXACT, ROUGH = 1.0, 0.5
TO_OVERRULE = 2.0
BLINKS_A_READING = 2  # the most that may come with one that is believed


class Reading(NamedTuple):
    position: float  # of the home mark at spot 1
    usual_width: bool


class Home:
    def __init__(
        self, now: int, in_slot: bool, count: Count, stops: Stops, offset: int, explain: Explain
    ) -> None:
        self.stop: int | None = None  # at which the home mark stands at spot 1
        self.read_at = now  # when the index last showed it there
        self.seconded = False  # it rests on more than one reading
        self.index_changed = self._changed_before = now  # not counting spikes
        self._count, self._stops, self._offset, self._explain = count, stops, offset, explain
        self._entered: float | None = None  # where the moving field entered the slot
        self._reversals = 0  # of the count, at that time
        self._in_slot = self._began_in_slot = in_slot
        self._readings: deque[Reading] = deque(maxlen=READINGS_KEPT)
        # Since the last reading that agreed. The stops do not wrap, so each pass has one vote.
        self._votes: dict[int, float] = {}
        self._blinks = 0
        self._needed = EXACT
        self._unread = (0, 0)  # the stretch that the field has covered since home was last read

    @property
    def is_away(self) -> bool:
        """Whether the slot is known to be well clear of its sensor."""
        if self.stop is None:
            return False
        count, slot = self._count, self._stops.position(self.stop) + self._offset
        return abs(remainder(count.position - slot, SPOTS * count.pitch)) > count.pitch / 2

    def edge(self, now: int, in_slot: bool, lasted: int) -> None:
        """`lasted` is the length of the state that has just ended."""
        count, self._in_slot = self._count, in_slot
        moving, position = now - count.stepped < MOVING, count.estimate(now)
        middle = (position + (self._entered or 0)) / 2 - self._offset
        swept = lasted * count.speed(now) / count.per_degree
        may_be_narrow = not in_slot and swept > NARROW_SLOT[0] and self._is_at_a_stop(middle)
        if lasted < LONGEST_SPIKE and not may_be_narrow:
            self.index_changed = self._changed_before
            return
        self._changed_before, self.index_changed = self.index_changed, now
        if in_slot:
            self._entered, self._reversals = position if moving else None, count.reversals
            return
        width, cell = abs(position - (self._entered or 0)) / count.per_degree, 1 / count.per_degree
        wide_enough = may_be_narrow or width > NARROW_SLOT[1] - cell / 2
        if self._began_in_slot and moving and width < USUAL_SLOT[1]:
            self._readings.append(Reading(-self._offset, True))
        elif self._entered is not None and wide_enough and width < WIDEST_SLOT:
            usual = USUAL_SLOT[0] - cell / 4 < width < USUAL_SLOT[1] + cell / 4
            self._readings.append(Reading(middle, usual))
        elif count.reversals == self._reversals and (self.stop is None or self.is_away):
            self._blinks += 1  # a slot that the field entered and backed out of is no blink
        self._began_in_slot = False

    def covered(self, *positions: int) -> None:
        self._unread = min(self._unread[0], *positions), max(self._unread[1], *positions)

    def correct(self, slip: int) -> None:
        """Readings that were taken since the count slipped are off their stop by just as much."""
        for n, reading in enumerate(self._readings):
            mended = reading.position - slip
            if abs(self._stops.offset(mended)) < abs(self._stops.offset(reading.position)):
                self._readings[n] = reading._replace(position=mended)

    def lose(self, reason: str) -> None:
        self._explain(f"{reason}: the angle is unknown until the index is seen")
        self.stop = None
        self._unread = self._count.position, self._count.position
        self.forget_readings()

    def forget_readings(self) -> None:
        self._readings.clear()
        self._votes.clear()
        self._blinks, self._needed, self._entered = 0, EXACT, None

    def count_votes(self, now: int) -> None:
        count, entered, self._entered = self._count, self._entered, None
        stopped_in_slot = self._in_slot and entered is not None
        if stopped_in_slot and abs(count.position - (entered or 0)) < count.span(USUAL_SLOT[1], 1):
            self._readings.append(Reading(count.position - self._offset, True))
        blinks = self._blinks  # noise can make a reading at home too, so that must not clear these
        while self._readings:
            position, usual_width = self._readings.popleft()
            if (stop := self._stops.nearest(position)) % SPOTS == self.stop:
                self._confirm(now, stop % SPOTS, seconded=self.seconded or now > self.read_at)
            else:
                worth = EXACT if usual_width and self._is_at_a_stop(position) else ROUGH
                self._votes[stop] = max(worth, self._votes.get(stop, 0))
        if self._votes:
            self._decide(now, blinks)

    def _decide(self, now: int, blinks: int) -> None:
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
                self._confirm(now, stop, seconded=votes >= TO_OVERRULE)
        elif votes >= TO_OVERRULE and len(totals) == 1 and not blinks:
            self._explain("the index has twice shown another home: the count had lost whole stops")
            self._confirm(now, stop, seconded=True)
        elif whole_turn and votes >= EXACT:
            self._explain("the index missed home and showed another: the angle is unknown")
            self.stop, self._needed = None, TO_OVERRULE
        else:
            self._explain("one reading of the index does not overrule the count and the magnets")

    def _confirm(self, now: int, stop: int, seconded: bool) -> None:
        self.stop, self.read_at, self.seconded = stop, now, seconded
        self._blinks, self._needed = 0, EXACT
        self._votes.clear()
        self._unread = self._count.position, self._count.position

    def _is_at_a_stop(self, position: float) -> bool:
        return abs(self._stops.offset(position)) <= self._count.span(AT_THE_STOP, 0.75)
