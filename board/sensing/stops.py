"""Where the field's twelve stops are on the encoder's count.

The passing magnets give them to about a count, since a reed lets go later than it closes.
The places where the field comes to rest give the exact count.
"""

from collections import deque
from math import ceil, remainder
from statistics import median

from board.sensing.count import COUNTS_A_SLOT, Count

RESTS_REMEMBERED = 9
WEIGHT_OF_A_PASS = 0.25


class Stops:
    def __init__(self, count: Count, at_a_stop: bool) -> None:
        self.origin = 0.0  # the position of stop 0
        self.by_magnets: float | None = None  # the same, as the magnets alone would have it
        self.near = count.span(2.25, 1.5)  # a rest closer than this to a stop is lined up
        self.lost = count.span(3, 2)  # magnets further than this from a stop show lost edges
        self._pitch = count.pitch
        self._own, self._agree = count.span(0.9, 0.6), count.span(1.95, 1)
        self._rests: deque[float] = deque([0.0] * at_a_stop, maxlen=RESTS_REMEMBERED)

    @property
    def rested_yet(self) -> bool:
        return bool(self._rests)

    def nearest(self, position: float) -> int:
        """The number of the nearest stop. It does not wrap."""
        return round((position - self.origin) / self._pitch)

    def position(self, stop: int) -> float:
        return self.origin + stop * self._pitch

    def offset(self, position: float) -> float:
        return remainder(position - self.origin, self._pitch)

    def place(self, position: float) -> float:
        """The same position at stop 0. Unlike an offset, it stays true if `origin` is refined."""
        return self.origin + self.offset(position)

    def is_own_count(self, position: int) -> bool:
        """Whether this is where the field usually rests."""
        return abs(self.offset(position)) <= self._own

    def magnets_agree(self, position: float) -> bool:
        return self.by_magnets is None or abs(self.place(position) - self.by_magnets) <= self._agree

    def is_a_slot_out(self, centre: float) -> bool:
        """On a fine ring, a pass that is a whole slot from the stops may still be within `lost`."""
        far_from_rests = abs(self.offset(centre)) > max(self.near, COUNTS_A_SLOT / 2)
        return far_from_rests and not self.magnets_agree(centre)

    def passed(self, centre: float) -> None:
        """The magnets were over the reeds at this position."""
        if self.by_magnets is None:
            self.by_magnets, limit = self.place(centre), self._agree
        else:
            self.by_magnets += remainder(centre - self.by_magnets, self._pitch) * WEIGHT_OF_A_PASS
            limit = self.lost
        if not self._rests or abs(self.origin - self.by_magnets) > limit:
            self._rests.clear()
            self.origin = round(self.by_magnets)

    def rested(self, position: int) -> None:
        """The field came to rest here, with every reed closed that should be."""
        self._rests.append(self.place(position))
        tie_breaker = self._rests[-1] if self.by_magnets is None else self.by_magnets
        middle = median([*self._rests, tie_breaker])
        self.origin = min(self._rests, key=lambda rest: abs(rest - middle))
        self._keep_near(position)

    def include(self, position: int) -> None:
        """The reeds show that the field is at a stop here."""
        if self.by_magnets is None:
            self.guess(position)
        else:
            self._keep_near(position)

    def guess(self, position: int) -> None:
        """Forget everything, and take this for a stop until the magnets show better."""
        self._rests.clear()
        self.origin, self.by_magnets = self.place(position), None

    def _keep_near(self, position: int) -> None:
        offset, furthest = self.offset(position), ceil(self.near) - 1
        self.origin += offset - max(-furthest, min(furthest, offset))
