"""Which move a failed part may have made wrongly, and for how long a hold takes it back."""

from typing import NamedTuple

from board.games.moves import Move, Spin, TimeUp
from board.sensing.gestures import NEVER
from board.table.events import Doubt
from hal.board import SECOND

# A move that comes this soon after a doubt was on its way before anybody could have heard.
TOO_SOON_TO_HEAR = 2 * SECOND


class Made(NamedTuple):
    move: Move
    seat: int
    time: int = -NEVER  # which is not known for the moves of a resumed game
    lifted: int | None = None  # the spot whose lift made it
    read_angle: bool = False

    def relied_on(self, part: str, has_knob: bool) -> bool:
        """Every lift relies on every reed, since a silent one hides a coop that rose first."""
        if part.startswith("reed"):
            return self.lifted is not None
        if part == "encoder":
            return isinstance(self.move, Spin) or (self.lifted is not None and not has_knob)
        return part == "index" and self.read_angle


class Doubts:
    def __init__(self, resumed_moves: int, has_knob: bool) -> None:
        self.first: int | None = None  # the number of moves that stand before the one in doubt
        self.raised_at = -NEVER
        self._made = [Made(TimeUp(), 0)] * resumed_moves
        self._has_knob = has_knob
        self._failed_reed, self._failed_at = "", -NEVER

    def reed_failed(self, part: str, now: int) -> None:
        self._failed_reed, self._failed_at = part, now

    def played(self, made: Made) -> Doubt | None:
        """A pick or a turn shows that the players have let a doubted move stand.

        One that comes just after a reed has failed is itself in doubt: that reed's coop may have
        been lifted unseen, by somebody who had not yet heard of the fault.
        """
        self._made.append(made)
        is_pick_or_turn = made.lifted is not None or made.read_angle
        if is_pick_or_turn and made.time > self.raised_at + TOO_SOON_TO_HEAR:
            self.first = None
        if made.time <= self._failed_at + TOO_SOON_TO_HEAR:
            return self.raise_for(self._failed_reed, made.time, made.time)
        return None

    def undone(self) -> None:
        self._made.pop()
        self.first = None

    def raise_for(self, part: str, since: int, now: int) -> Doubt | None:
        """Doubts the first move since then that relied on this part, if none before is in doubt."""
        for number, made in enumerate(self._made[: self.first]):
            if made.time >= since and made.relied_on(part, self._has_knob):
                self.first, self.raised_at = number, now
                return Doubt(part, made.seat, made.move, len(self._made) - number)
        return None
