"""Whether the field is turning, and where it rests.

The reeds do not turn with the field. Every magnet sweeps every reed during a spin, and between
two stops all twelve are open. So a reed says something about its coop only while the field is at
a stop, and this file decides when that is. The field is always in one of six states:

    TURNING   It is on the move. No reed change is a lift.
    SETTLING  It has been at a stop for a moment. The coops are watched, so that an eager
              child's lift is not missed, but nothing is reported yet.
    LINED_UP  It has rested within one count of a stop. Lifts are reported.
    SWAYING   A hand has moved it a few degrees off that stop. The coops are still watched, so
              a coop that is missing when it comes back was lifted.
    ASKEW     It has stayed a few degrees off. The players are asked for a nudge.
    BETWEEN   It has come to rest between two stops. They are asked for a nudge too.

Five things can happen to it, and `TRANSITIONS` says what each leads to:

    MOVED     It went more than a count from its stop.
    LEFT      It went so far that no leaning hand explains it, or nobody knows how far it went.
    PAUSED    It has been within a count of a stop for 100 ms.
    RESTED    It has been there for 500 ms.
    STALLED   It has been still for 500 ms, somewhere else.

A knob has a stop wherever it is left, so it uses only the first three states.
"""

from collections.abc import Callable
from enum import Enum
from math import remainder

from board.sensing.angle import Angle
from board.sensing.gestures import NEVER
from board.sensing.switch import SPIKE
from hal.board import MS
from wiring.profile import Timings

State = Enum("State", "TURNING SETTLING LINED_UP SWAYING ASKEW BETWEEN")
TURNING, SETTLING, LINED_UP, SWAYING, ASKEW, BETWEEN = State
Change = Enum("Change", "MOVED LEFT PAUSED RESTED STALLED")
MOVED, LEFT, PAUSED, RESTED, STALLED = Change

TRANSITIONS = {
    TURNING: {PAUSED: SETTLING, STALLED: BETWEEN},
    SETTLING: {RESTED: LINED_UP, LEFT: TURNING, STALLED: ASKEW},
    LINED_UP: {MOVED: SWAYING, LEFT: TURNING},
    SWAYING: {PAUSED: LINED_UP, LEFT: TURNING, STALLED: ASKEW},
    ASKEW: {PAUSED: LINED_UP, LEFT: TURNING},
    BETWEEN: {PAUSED: SETTLING, LEFT: TURNING},
}

SWAY_DEGREES = 6.75
NEW_GRIP_PAUSE = 180 * MS  # a free field is this slow only in its last stop


class Field:
    """`on_change` is told the time, and the state that has just been left."""

    def __init__(
        self, now: int, timings: Timings, angle: Angle, on_change: Callable[[int, State], None]
    ) -> None:
        self.state = LINED_UP if angle.sees_a_stop else BETWEEN
        self.at_a_stop = self.resting_at_a_stop = angle.sees_a_stop
        self.stop = 0  # where it last was at one
        # Since when it has been within a count of a stop, or since when it has not.
        self.near_since, self.off_since = now, NEVER
        self.start = self.furthest = 0.0  # of the movement since it last rested
        self._first_pause: int | None = None
        self._angle, self._count, self._on_change = angle, angle.count, on_change
        self._rest, self._settle = timings.rest_ms * MS, timings.settle_ms * MS
        self._one_count = round(angle.count.span(1.5, 1))
        self._sway = min(angle.count.span(SWAY_DEGREES, 2), angle.count.pitch / 2)
        self._place, self._place_since = 0, now  # it has stayed within a count of here
        self._reeds_changed = self._checked = now

    @property
    def turning(self) -> bool:
        return self.state is TURNING or self.state is SETTLING

    @property
    def distance(self) -> float:
        return self.furthest - self.start

    @property
    def regripped(self) -> bool:
        """Whether this movement paused, and then went on for a stop or more."""
        pause = self._first_pause
        return pause is not None and abs(self.furthest - pause) > self._count.pitch

    @property
    def resting_place(self) -> float:
        if self._angle.is_knob or not self.at_a_stop:
            return self._count.position
        return self._angle.stops.position(self.stop)

    def step(self, now: int) -> None:
        """The count has changed. A channel that bounces or flickers moves it by one at most."""
        position, stops, knob = self._count.position, self._angle.stops, self._angle.is_knob
        if now - self._place_since > NEW_GRIP_PAUSE and self.turning and self._first_pause is None:
            self._first_pause = position
        if knob or abs(remainder(position - stops.origin, self._count.pitch)) < stops.near:
            if self.near_since == NEVER:
                self.near_since, self.off_since = now, NEVER
        elif self.off_since == NEVER:
            if now - self.near_since >= self._settle:  # or else it is flickering at the limit
                self._place_since = now
            self.near_since, self.off_since = NEVER, now
        if abs(position - self._place) > self._one_count:
            self._reach(position)
            self._place, self._place_since = position, now
            if knob:
                self.near_since = now
            if self.state is BETWEEN or (knob and self.at_a_stop):
                self._happened(now, LEFT)

    def check_sway(self, now: int) -> None:
        if abs(self._count.position - self.resting_place) >= self._sway:
            self._happened(now, LEFT)

    def reeds_changed(self, now: int) -> None:
        self._reeds_changed = now

    def lose_track(self, now: int) -> None:
        """Edges were missed: trust nothing until the field has been seen at rest again."""
        self._place, self._place_since = self._count.position, now
        self.near_since, self.off_since, self._checked = NEVER, now, -NEVER
        if self.state is not TURNING:
            self._happened(now, LEFT)

    def end_movement(self) -> float:
        """The field has come to rest. Returns how far it got."""
        self._reach(self.resting_place)
        furthest, self._first_pause = self.furthest, None
        self.start = self.furthest = self.resting_place
        return furthest

    @property
    def check_due(self) -> int:
        """When to ask the reeds for a stop that the count missed: once they and it have paused."""
        changed = max(self._place_since, self._reeds_changed)
        if changed <= self._checked or not (self.turning or self.state is BETWEEN):
            return NEVER
        return changed + self._settle

    def checked(self, now: int) -> None:
        self._checked, angle = now, self._angle
        if self.near_since == NEVER and angle.sees_a_stop and angle.is_near_a_stop:
            self._place = self._count.position
            self.near_since, self.off_since = now - self._settle, NEVER

    @property
    def deadline(self) -> int:
        return self._next_change()[0]

    def wake(self, now: int) -> None:
        change = self._next_change()[1]
        if change is PAUSED and not self.at_a_stop and not self._angle.sees_a_stop:
            self.near_since, self.off_since = NEVER, now
        else:
            self._happened(now, change)

    def _next_change(self) -> tuple[int, Change]:
        """Returns the time of the next change of state that needs no new edge, and that change."""
        state, near = self.state, self.near_since != NEVER
        if state is LINED_UP:
            return self.off_since + SPIKE, MOVED
        if not near:
            stalls = STALLED in TRANSITIONS[state]
            return (self._place_since + self._rest if stalls else NEVER), STALLED
        if state is SETTLING:
            return self.near_since + self._rest, RESTED
        return self.near_since + self._settle, PAUSED

    def _happened(self, now: int, change: Change) -> None:
        before, position = self.state, self._count.position
        state = self.state = TRANSITIONS[before][change]
        if state is SETTLING:
            self.stop = self._angle.nearest_stop
        elif state is TURNING:
            self._place, self._place_since = position, now
        self.at_a_stop = state is not TURNING and state is not BETWEEN
        self.resting_at_a_stop = self.at_a_stop and state is not SETTLING
        self._on_change(now, before)

    def _reach(self, position: float) -> None:
        if abs(position - self.start) > abs(self.distance):
            self.furthest = position
