"""A knob in place of the field, on a board whose coops do not move.

The coops are always lined up. A spin is the knob turned and then left alone:

    AT_REST   Nobody is turning it.
    TURNING   It has just moved.
    SETTLING  It has been still for a moment. A lift is held back, so that it follows the spin.
    RUNNING   A light runs on round the rim, for a game that reads where a spin ends.
"""

from enum import Enum

from board.sensing.beliefs import Beliefs
from board.sensing.gestures import NEVER, Explain, Moved, Reassessed, Report, Stopped
from board.sensing.movement import Movement
from hal.board import MS
from wiring.profile import Timings

State = Enum("State", "AT_REST TURNING SETTLING RUNNING")
AT_REST, TURNING, SETTLING, RUNNING = State

# The light slows down, and takes this long over its last stop.
LAST_STOP = 300 * MS


class Knob:
    lined_up = True
    needs_a_nudge = bare = False

    def __init__(
        self, now: int, timings: Timings, beliefs: Beliefs, report: Report, explain: Explain
    ) -> None:
        self.state = AT_REST
        self.deadline = NEVER
        self._count, self._stops, self._reeds, self._home, self._coops, self._pushes = beliefs
        self._report, self._explain = report, explain
        self._rest, self._settle = timings.rest_ms * MS, timings.settle_ms * MS
        self._one_count = round(self._count.span(1.5, 1))
        self._place = 0  # it has stayed within a count of here
        self._movement = Movement.starting_at(0)
        self._stops_to_run = 0
        self._coops.start(now)

    @property
    def turning(self) -> bool:
        return self.state is not AT_REST

    def step(self, now: int) -> None:
        """The count has changed. Contacts that bounce move it back and forth by one."""
        position = self._count.position
        if abs(position - self._place) <= self._one_count:
            return
        if self.state is RUNNING:
            self._run(now, self._stops_to_run)
        if self.state is AT_REST:
            self._set_off()
        self._place, self.state, self.deadline = position, TURNING, now + self._settle
        self._movement.reach(position)
        self._release_lifts(now)

    def run_on(self, stops: int) -> None:
        """Send the light this much further, starting at once, so that nobody can aim it."""
        self._explain(f"the light runs on for {stops} stops")
        self.state, self._stops_to_run, self.deadline = RUNNING, stops, 0

    def doubt(self, now: int, reason: str) -> None:
        """Edges were missed, so what the reeds show now is no lift."""
        for reed in self._reeds:
            self._coops.read_again(now, reed)
        self._place = self._count.position
        self._movement = Movement.starting_at(self._place)

    def wake(self, now: int) -> None:
        if self.state is TURNING:
            self.state, self.deadline = SETTLING, now + self._rest - self._settle
            self._coops.lined_up = False
        elif self.state is SETTLING:
            self._come_to_rest(now)
        else:
            self._run(now, 1)

    def _set_off(self) -> None:
        off = (spot for spot in self._coops.gaps if not self._reeds[spot - 1].closed)
        self._movement.gaps = frozenset(off)
        self._pushes.hold()
        self._explain("the knob is turning")
        self._report(Moved())

    def _come_to_rest(self, now: int) -> None:
        count, movement = self._count, self._movement
        movement.reach(count.position)
        self.state, self.deadline = AT_REST, NEVER
        self._movement = Movement.starting_at(count.position)
        self._explain(f"at rest after {movement.distance / count.per_degree:+.0f} degrees")
        self._report(Stopped(0))
        spin = self._pushes.add(movement.as_push(not movement.gaps, count.pitch))
        self._report(spin or Reassessed())
        self._release_lifts(now)

    def _release_lifts(self, now: int) -> None:
        if not self._coops.lined_up:
            self._coops.lined_up = True
            self._coops.wake(now)

    def _run(self, now: int, stops: int) -> None:
        self._stops.origin -= stops * self._count.heading * self._count.pitch
        self._stops_to_run -= stops
        if self._stops_to_run:
            self.deadline = now + LAST_STOP // self._stops_to_run
        else:
            self.state, self.deadline, self._home.stop = AT_REST, NEVER, 0
            self._report(Reassessed())
