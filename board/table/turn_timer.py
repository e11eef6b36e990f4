"""A game's timer. It runs only while the board is asking for the move that it belongs to."""

from board.games.moves import Due
from board.sensing.gestures import NEVER
from hal.board import MS, SECOND

SHORTEST = 10 * MS  # so that time still passes in a game of nothing but timers


class TurnTimer:
    def __init__(self) -> None:
        self.began: int | None = None  # later by as long as it has been paused
        self.deadline = NEVER
        self._paused_at: int | None = None

    def follow(self, now: int, asked: Due | None, paused: bool) -> None:
        """`asked` is None while the board is waiting for anything else."""
        if not asked or asked.seconds is None:
            self.reset()
            return
        if self.began is None:
            self.began = now
        elif self._paused_at is not None:
            self.began += now - self._paused_at
        self._paused_at = now if paused else None
        self.deadline = (
            NEVER if paused else self.began + max(SHORTEST, round(asked.seconds * SECOND))
        )

    def reset(self) -> None:
        self.began, self.deadline, self._paused_at = None, NEVER, None
