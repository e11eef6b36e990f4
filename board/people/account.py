"""What simulated people really did, beside what the board says that they did.

Small children go along with the board. So where the two differ they play on from the board's game,
and only this account remembers which of its moves nobody made.
"""

from board.games.events import Outcome
from board.games.match import Match
from board.games.moves import Move, Pick, Spin
from board.people.attention import Attention


class Account:
    def __init__(self, match: Match, attention: Attention) -> None:
        self.match = match
        self.made_again: list[Move] = []  # the board did not answer these
        self.ever_wrong: list[Move] = []  # nobody made these, though the board announced them
        self._attention, self._heard_before = attention, len(attention.moves)
        self._made_before = len(match.moves)
        self._opening = [] if match.moves else match.opening
        self._outcomes: list[list[Outcome] | None] = []  # of each move, or None for a wrong one
        self._settled = 0  # how many of them have been compared with the board's

    @property
    def outcomes(self) -> list[Outcome]:
        """Those of the moves that were really made."""
        return [*self._opening, *(each for move in self._outcomes for each in move or ())]

    @property
    def unanswered(self) -> int:
        return len(self._outcomes) - len(self._heard)

    def wrong_moves(self, since: int = 0) -> int:
        """How many stand, leaving out the first so many that the board announced."""
        return self._outcomes[max(0, since - self._heard_before) :].count(None)

    def did(self, move: Move) -> None:
        self._outcomes.append(self.match.play(move))

    def follow_board(self) -> None:
        """Forgets any move that it did not answer, and takes up any that nobody made."""
        heard, kept = self._heard, min(self._settled, len(self._heard))
        made = self.match.moves[self._made_before :]
        own = made[self._settled :]
        for _ in made[kept:]:
            self.match.undo()
        del self._outcomes[kept:]
        for move in heard[kept:]:
            due = self.match.due
            right = bool(own and due and _same(own[0], move, due.needs_angle))
            outcomes = self.match.play(move)
            self._outcomes.append(outcomes if right else None)
            self.ever_wrong += [] if right else [move]
            own = own[1:] if right else []
        self.made_again += own
        self._settled = len(heard)

    @property
    def _heard(self) -> list[Move]:
        return self._attention.moves[self._heard_before :]


def _same(made: Move, heard: Move, needs_angle: bool) -> bool:
    if isinstance(made, Spin) and not needs_angle:
        return isinstance(heard, Spin)
    if isinstance(made, Pick):
        return isinstance(heard, Pick) and made.spot == heard.spot
    return made == heard
