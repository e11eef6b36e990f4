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

    MOVED     It went more than a count from where it was.
    LEFT      It went so far from its stop that no leaning hand explains it.
    PAUSED    It has been within a count of a stop for 100 ms.
    RESTED    It has been there for 500 ms.
    STALLED   It has been still for 500 ms, somewhere else.

A field that sways back to its stop needs only to pause there, because its coops were watched
throughout. Where the stops are is in `stops.py`, and `slips.py` corrects the count.
"""

from enum import Enum
from math import remainder
from typing import NamedTuple

from board.sensing.beliefs import Beliefs
from board.sensing.coops import shifted
from board.sensing.gestures import NEVER, Explain, Moved, Reassessed, Report, Stopped
from board.sensing.magnets import Magnets
from board.sensing.movement import Movement
from board.sensing.reeds import FEWEST_COOPS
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
    BETWEEN: {PAUSED: SETTLING, MOVED: TURNING},
}

SWAY_DEGREES = 6.75
PAUSE = 180 * MS  # in mid-movement; a free field is this slow only in its last stop


class LeftBehind(NamedTuple):
    """The last stop at which the field rested, as it was when the field set off."""

    stop: int
    gaps: int
    unclaimed: frozenset[int]  # spots whose reeds had opened, but were not yet proved lifts


class Field:
    def __init__(
        self,
        now: int,
        timings: Timings,
        beliefs: Beliefs,
        magnets: Magnets,
        report: Report,
        explain: Explain,
    ) -> None:
        self._count, self._stops, self._reeds, self._home, self._coops, self._pushes = beliefs
        self._magnets, count = magnets, self._count
        self._report, self._explain = report, explain
        self._rest, self._settle = timings.rest_ms * MS, timings.settle_ms * MS
        self._one_count = round(count.span(1.5, 1))
        self._sway = min(count.span(SWAY_DEGREES, 2), count.pitch / 2)

        self.state = LINED_UP if self._reeds.closed >= FEWEST_COOPS else BETWEEN
        self.last_stop = 0  # where the coops were last read
        self._movement = Movement.starting_at(0)
        self._left = LeftBehind(0, 0, frozenset())
        self._place, self._place_since = 0, now  # it has stayed within a count of here
        # Since when it has been within a count of a stop, or since when it has not.
        self._near_since = self._off_since = NEVER
        self._checked = now  # when the reeds were last asked for a stop that the count missed
        if self.state is LINED_UP:
            self._near_since = now
            self._coops.start(now)

    @property
    def lined_up(self) -> bool:
        return self.state is LINED_UP

    @property
    def turning(self) -> bool:
        return self.state is TURNING or self.state is SETTLING

    @property
    def needs_a_nudge(self) -> bool:
        return self.state is ASKEW or self.state is BETWEEN or self._coops.need_a_nudge

    @property
    def bare(self) -> bool:
        """So few magnets are left that a stop cannot be told from between two."""
        at_a_stop = abs(self._stops.offset(self._count.position)) < self._stops.near
        return self.state is BETWEEN and at_a_stop

    def step(self, now: int) -> None:
        """The count has changed."""
        position, stops = self._count.position, self._stops
        if now - self._place_since > PAUSE and self.turning:
            self._movement.pause(position)
        if abs(remainder(position - stops.origin, self._count.pitch)) < stops.near:
            if self._near_since == NEVER:
                self._near_since, self._off_since = now, NEVER
        elif self._off_since == NEVER:
            if now - self._near_since >= self._settle:  # or else it is flickering at the limit
                self._place_since = now
            self._near_since, self._off_since = NEVER, now
        if abs(position - self._place) > self._one_count:
            self._movement.reach(position)
            self._place, self._place_since = position, now
            if self.state is BETWEEN:
                self._happened(now, MOVED)
        if self._coops.watching:
            self._coops.step(now)
            if abs(position - self._stop_position()) >= self._sway:
                self._happened(now, LEFT)

    def doubt(self, now: int, reason: str) -> None:
        """Edges were missed: trust nothing until the field has been seen at rest again."""
        self._home.lose(reason)
        self._place, self._place_since = self._count.position, now
        self._near_since, self._off_since, self._checked = NEVER, now, -NEVER
        if self._reeds.closed >= FEWEST_COOPS:
            self._stops.guess(self._count.position)
        if self.state is not TURNING:
            self._enter(now, TURNING)

    @property
    def deadline(self) -> int:
        return min(self._next_change()[0], self._check_due())

    def wake(self, now: int) -> None:
        if self._check_due() <= now:
            self._checked = now
            self._check_reeds(now)
        time, change = self._next_change()
        if time > now:
            return
        if change is PAUSED and not self._coops.watching and self._reeds.closed < FEWEST_COOPS:
            self._near_since, self._off_since = NEVER, now
        else:
            self._happened(now, change)

    def _next_change(self) -> tuple[int, Change]:
        """The one that time alone will bring, and when."""
        state, near = self.state, self._near_since != NEVER
        if state is LINED_UP:
            return (NEVER if near else self._off_since + SPIKE), MOVED
        if not near:
            stalls = STALLED in TRANSITIONS[state]
            return (self._place_since + self._rest if stalls else NEVER), STALLED
        if state is SETTLING:
            return self._near_since + self._rest, RESTED
        return self._near_since + self._settle, PAUSED

    def _check_due(self) -> int:
        """Once the field and the reeds have both paused. A hand that sways it loses no edges."""
        changed = max(self._place_since, self._reeds.changed)
        if changed <= self._checked or not (self.turning or self.state is BETWEEN):
            return NEVER
        return changed + self._settle

    def _check_reeds(self, now: int) -> None:
        """The field has paused where we see no stop. If the reeds see one, believe them."""
        if self._near_since != NEVER or self._reeds.closed < FEWEST_COOPS:
            return
        count, stops = self._count, self._stops
        if abs(stops.offset(count.position)) >= stops.near:
            heading = 1 if self._movement.distance > 0 else -1
            self._magnets.reconcile(heading, self._coops_on())
        if abs(stops.offset(count.position)) < stops.near:
            self._place = count.position
            self._near_since, self._off_since = now - self._settle, NEVER
            self._coops.step(now)

    def _happened(self, now: int, change: Change) -> None:
        self._enter(now, TRANSITIONS[self.state][change])

    def _enter(self, now: int, state: State) -> None:
        before, self.state = self.state, state
        coops = self._coops
        coops.lined_up = False
        if before in (SETTLING, TURNING) and state not in (SETTLING, TURNING):
            self._come_to_rest(now)
        elif state is SETTLING:
            self._arrive(now, before)
        elif state is TURNING:
            self._set_off(now, before)
        elif state is SWAYING:
            self._explain("the field is off its stop: no lift counts until it is back")
            self._report(Moved())
        else:
            self._report(Reassessed())
        if state is LINED_UP:
            coops.lined_up = True
            coops.wake(now)

    def _set_off(self, now: int, before: State) -> None:
        self._place, self._place_since = self._count.position, now
        if before is not BETWEEN:
            gaps, unclaimed = self._coops.leave(self._off_since)
            self._reeds.forget_edges()
            if before is SETTLING:  # it never rested, so this is still the same movement
                return
            self._left = LeftBehind(self.last_stop, len(gaps), unclaimed)
            self._movement = Movement.starting_at(self._stop_position(), gaps)
            self._movement.reach(self._count.position)
            self._magnets.at_a_stop(self._off_since, self.last_stop)
        self._magnets.set_off()
        self._pushes.hold()
        self._explain("the field is moving: no reed change is a lift")
        self._report(Moved())

    def _arrive(self, now: int, before: State) -> None:
        if before is BETWEEN:
            self._magnets.set_off()
            self._pushes.hold()
        stop = self._stops.nearest(self._count.position)
        if not self._magnets.slips.miscounts:  # or else the edges cannot be placed
            self._coops.unproven |= self._reeds.learn()
        self._coops.arrive(now, self._near_since, stop - self.last_stop)
        self.last_stop = stop

    def _come_to_rest(self, now: int) -> None:
        count, movement = self._count, self._movement
        self._home.covered(round(movement.furthest))
        self._home.covered(count.position)
        if self.state is BETWEEN:
            stopped, end = Stopped(0), float(count.position)
            self._magnets.slips.rested_between_stops(now)
        else:
            stopped, end = self._rest_at_a_stop(now), self._stop_position()
        movement.reach(end)
        offset = self._stops.offset(count.position)
        where = "lined up" if self.lined_up else f"{offset:+.0f} counts off a stop"
        self._explain(f"at rest after {movement.distance / count.per_degree:+.0f} degrees, {where}")
        self._report(stopped)
        spin = self._pushes.add(movement.as_push(self._began_full(), count.pitch))
        self._movement = Movement.starting_at(end)
        self._report(spin or Reassessed())

    def _rest_at_a_stop(self, now: int) -> Stopped:
        count, stops, coops, left = self._count, self._stops, self._coops, self._left
        spun = abs(self._movement.distance) > count.pitch / 2
        all_closed = self._reeds.closed >= self._coops_on()
        if self.lined_up and all_closed and (spun or not stops.rested_yet):
            stops.rested(count.position)
            coops.step(now)
        coops.rest(now)
        self._magnets.at_a_stop(min(now, self._off_since), self.last_stop)  # it may be askew
        self._home.at_rest()
        turned = self.last_stop - left.stop
        unclaimed = shifted(left.unclaimed, turned) & coops.gaps
        return Stopped(turned, len(coops.gaps) > left.gaps, unclaimed)

    def _began_full(self) -> bool:
        """If the reeds could not tell at the start, the magnets' first passes count the coops."""
        believed = {reed.spot for reed in self._reeds.believed}
        gaps = self._movement.gaps
        if gaps is not None and not gaps & believed:
            return True
        return max(self._magnets.first_passes, default=self._reeds.closed) >= len(believed)

    def _coops_on(self) -> int:
        return len(self._reeds.believed) - len(self._coops.gaps)

    def _stop_position(self) -> float:
        return self._stops.origin + self.last_stop * self._count.pitch
