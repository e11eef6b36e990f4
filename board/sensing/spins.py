"""From movements of the field to spins. A small child's pushes add up."""

from typing import NamedTuple

from board.sensing.angle import Angle
from board.sensing.gestures import NEVER, Explain, FellShort, Reassessed, Spun
from hal.board import MS

# A new grip takes up to 1.2 s, and the first count comes a little after the push begins.
NEW_GRIP, STARTING = 1250 * MS, 150 * MS
ATTEMPT_DEGREES = 25  # less than this is a nudge or a knock, and needs no encouragement


class Push(NamedTuple):
    """From one rest to the next. Positions are in counts."""

    start: float
    furthest: float
    began: int
    coops_off: int
    regripped: bool  # it paused on the way, too briefly for a rest


class Spins:
    def __init__(self, min_degrees: int, angle: Angle, explain: Explain) -> None:
        self.deadline = NEVER
        self.more_may_follow = False
        self._min_degrees, self._angle, self._explain = min_degrees, angle, explain
        self._total: Push | None = None  # since the last pause that was longer than a new grip
        self._used = self._waited = False

    @property
    def pushing_since(self) -> int | None:
        return self._total.began if self._total and not self._used else None

    def add(self, push: Push) -> Spun | None:
        """The field is at rest. Returns the spin, if this push has made one."""
        total, degrees, knob = self._total, self._degrees(push), self._angle.is_knob
        self.deadline, self._waited = self._angle.count.stepped + NEW_GRIP, False
        turned_back = total and degrees * self._degrees(total) < 0
        # A knob does not coast, so however far one grip takes it, another may follow.
        new_grip = push.regripped or knob
        one_of_several = new_grip or self.pushing_since is not None
        spin_by_itself = abs(degrees) >= self._min_degrees and not (total and new_grip)
        new_try = turned_back and abs(degrees) >= ATTEMPT_DEGREES and not self._used
        if spin_by_itself or new_try or not total:
            total, self._used = push, False
        else:
            total = total._replace(furthest=push.furthest)
        self._total = total
        if self._used or abs(self._degrees(total)) < self._min_degrees:
            return None
        self._used, self.more_may_follow = True, one_of_several
        if not spin_by_itself:
            self._explain(f"the pushes add up to {self._degrees(total):+.0f} degrees")
        return Spun(self._degrees(total), total.coops_off, total.began)

    def coop_moved(self) -> None:
        """Play has moved on, so the latest pushes are no part of a new spin."""
        self._used = self._total is not None

    def set_off(self) -> None:
        self.deadline = NEVER

    def wake(self, now: int) -> FellShort | Reassessed:
        if now - self._angle.count.stepped < STARTING and not self._waited:
            self.deadline, self._waited = now + 2 * STARTING, True
            return Reassessed()
        total = None if self._used else self._total
        self.deadline, self._total, self._used, self.more_may_follow = NEVER, None, False, False
        if total and abs(self._degrees(total)) >= ATTEMPT_DEGREES:
            return FellShort(total.began)
        return Reassessed()

    def _degrees(self, push: Push) -> float:
        return round((push.furthest - push.start) / self._angle.count.per_degree, 3)
