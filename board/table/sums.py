"""Sums that tell a grown-up from a child who has watched one.

They are new each time, so copying is no use. Tapping at random passes once in 49 tries at best.
"""

from board.games.chance import draw
from board.sensing.gestures import NEVER
from board.table.events import SumAsked
from hal.board import SECOND

SUMS_TO_PASS = 2
ANSWERS, TAKEN_AWAY = range(2, 9), range(12, 40)
TIME_TO_THINK = 25 * SECOND  # saying a sum takes about eight of them
ANSWER_ENDS = 2 * SECOND  # after its last tap


class Sums:
    def __init__(self, seed: int, now: int) -> None:
        self.deadline = NEVER
        self._seed, self._left, self._taps = seed, SUMS_TO_PASS, 0
        self.asked, self.open_until = self._new_sum(now), now + TIME_TO_THINK

    @property
    def passed(self) -> bool:
        return not self._left

    def tap(self, now: int) -> None:
        self._taps, self.deadline = self._taps + 1, now + ANSWER_ENDS

    def mark(self, now: int) -> bool:
        """The taps have stopped. Returns whether they were right, and moves on if so."""
        right = self._taps == self.asked.number - self.asked.less
        self._left -= right
        self._taps, self.deadline, self.asked = 0, NEVER, self._new_sum(now)
        self.open_until = now + TIME_TO_THINK
        return right

    def _new_sum(self, now: int) -> SumAsked:
        luck, less = divmod(draw(self._seed, "sum", now), len(TAKEN_AWAY))
        return SumAsked(TAKEN_AWAY[less] + ANSWERS[luck % len(ANSWERS)], TAKEN_AWAY[less])
