"""The fox in his trunk: when to ask for a pulse, and what to do if he stays put."""

from board.sensing.gestures import NEVER, Explain, Snapshot
from board.table.events import Announce, Fire, FoxMissed
from hal.board import MS, SECOND
from wiring.profile import Profile

# The first pulse may have waited for the journal, and the guard counts from its end.
RETRY_MARGIN = 300 * MS
REMINDERS = 2
BETWEEN_REMINDERS = 3 * SECOND


class FoxLauncher:
    def __init__(self, profile: Profile, announce: Announce, explain: Explain) -> None:
        self.deadline = NEVER
        self._announce, self._explain, self._parts = announce, explain, profile.parts
        self._rise = profile.timings.fox_rise_ms * MS
        self._rest = (profile.coil.pulse_ms + profile.coil.rest_ms) * MS + RETRY_MARGIN
        self._fired_at = self._tries = self._attended_until = 0
        self._up_since = self._remind_at = -NEVER
        self._reminded = 0

    def may_fire(self, board: Snapshot) -> bool:
        """Whether a `Fire` of a moment ago still stands."""
        return self._tries > 0 and board.fox_down and not self._obstacle(board)

    def jump(self, now: int, board: Snapshot, attended_until: int) -> None:
        """From `attended_until`, the board will have been left alone for too long to fire."""
        self.stand_down()
        self._attended_until = attended_until
        if obstacle := self._obstacle(board):
            self._stand_in(obstacle)
        elif not board.fox_down:
            self._explain("the fox is already up: no pulse")
        else:
            self._fire(now)

    def stand_down(self) -> None:
        """Play has moved on. He must not leap out at a hand that no longer expects him."""
        self._tries, self.deadline = 0, NEVER

    def wake(self, now: int, board: Snapshot) -> None:
        if not self.may_fire(board) or board.fox_moved_at > self._fired_at:
            self.stand_down()
        elif "fox-switch" not in self._parts:
            self._explain("nothing tells whether the fox rose, so there is no second try")
            self.stand_down()
        elif self._tries > 1:
            self._stand_in("the fox did not rise at the second pulse")
        elif now < self._fired_at + self._rest:
            self._explain("the fox did not rise: one more try once the coil has rested")
            self.deadline = self._fired_at + self._rest
        else:
            self._fire(now)

    def needs_reminder(self, now: int, board: Snapshot) -> bool:
        """Asked with each prompt, so that a reminder never talks over the game."""
        if board.fox_down or "fox" in board.faults:
            return False
        if board.fox_moved_at != self._up_since:
            self._up_since, self._reminded = board.fox_moved_at, 0
        if self._reminded == REMINDERS or now < self._remind_at:
            return False
        self._reminded, self._remind_at = self._reminded + 1, now + BETWEEN_REMINDERS
        return True

    def _obstacle(self, board: Snapshot) -> str:
        if "solenoid" not in self._parts:
            return "this board has no solenoid"
        if "fox" in board.faults:
            return "the fox's switch has failed, so he may be up"
        return "the field is moving" if board.turning or not board.lined_up else ""

    def _stand_in(self, reason: str) -> None:
        self._explain(f"{reason}: light and sound stand in")
        self.stand_down()
        self._announce(FoxMissed())

    def _fire(self, now: int) -> None:
        if now >= self._attended_until:
            self._stand_in("nobody is at the board")
            return
        self._tries, self._fired_at, self.deadline = self._tries + 1, now, now + self._rise
        self._announce(Fire())
