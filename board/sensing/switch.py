"""A contact, seen through its bounce."""

from hal.board import MS, SECOND

SPIKE = 2 * MS
QUIET = 1 * SECOND


class Switch:
    """`since` is when its present state began. A flip that is undone within `SPIKE` leaves it."""

    __slots__ = ("_since_before", "bounced", "closed", "last_edge", "restless_since", "since")

    def __init__(self, now: int, closed: bool) -> None:
        self.closed = closed
        self.since = self.last_edge = self._since_before = now - SPIKE
        self.bounced = False  # its last edge came straight after another
        self.restless_since = now  # its first edge after it was last quiet

    def flip(self, now: int) -> int:
        """Returns how long the state that has just ended had lasted."""
        lasted, gap = now - self.since, now - self.last_edge
        if gap >= QUIET:
            self.restless_since = now
        self.closed, self.last_edge, self.bounced = not self.closed, now, gap < SPIKE
        if lasted < SPIKE:
            self.since = self._since_before
        else:
            self._since_before, self.since = self.since, now
        return lasted
