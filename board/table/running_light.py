"""The light that follows a knob round the rim. It runs on after a spin, so nobody can aim it."""

from board.sensing.gestures import NEVER, Snapshot
from hal.board import MS
from wiring.parts import SPOTS

LAST_STOP = 300 * MS  # it slows down, and takes this long over its last stop


class RunningLight:
    def __init__(self) -> None:
        self.deadline = NEVER
        self.lead = 0  # how many stops it is ahead of the knob
        self.ends_at: int | None = None  # the spot where its latest run ends
        self._to_go, self._way = 0, 1

    @property
    def running(self) -> bool:
        return self._to_go > 0

    def spot(self, board: Snapshot) -> int:
        return (round(board.stops_turned) + self.lead) % SPOTS + 1

    def run_on(self, now: int, stops: int, board: Snapshot) -> None:
        self._to_go, self._way, self.deadline = stops, 1 if board.clockwise else -1, now
        self.ends_at = (self.spot(board) - 1 + self._way * stops) % SPOTS + 1

    def step(self, now: int) -> None:
        self.lead, self._to_go = self.lead + self._way, self._to_go - 1
        self.deadline = now + LAST_STOP // self._to_go if self._to_go else NEVER

    def finish(self) -> None:
        self.lead, self._to_go, self.deadline = self.lead + self._way * self._to_go, 0, NEVER
