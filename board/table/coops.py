"""Which coops must go back before play can go on."""

from board.games.events import Prompt
from board.games.moves import Due
from board.sensing.gestures import Snapshot, Spots, Stopped, shifted
from board.table.missing import Missing


def takes_spin(due: Due) -> bool:
    """A spin answers a question too, so that nobody waits on a child who will not choose."""
    return due.action == "spin" or bool(due.answers)


class Coops:
    def __init__(self, board: Snapshot, missing: Missing) -> None:
        self.together: Spots = frozenset()  # these must all go back before any lift counts
        self._board, self._missing = board, missing
        self._all_on_since_move = False

    @property
    def retired(self) -> Spots:
        return self._board.failed_spots.union(self._missing.retired)

    @property
    def gaps(self) -> Spots:
        return self._board.gaps - self.retired

    def see(self, board: Snapshot) -> None:
        self._board = board

    def must_all_go_back(self, due: Due) -> bool:
        if due.action == "pick":
            return due.coops_on and not self._all_on_since_move
        return due.coops_on or takes_spin(due)

    def prompt(self, due: Due) -> Prompt | None:
        """Asks for the coops that this move is waiting for, if there are any."""
        gaps = self.gaps
        if gaps and self.must_all_go_back(due):
            return Prompt("coops", spots=tuple(sorted(gaps)))
        if due.action != "pick":
            return None
        if blocking := tuple(sorted(self.together & gaps)):
            if self.together <= self._board.sitting_high:
                return Prompt("coops", spots=blocking)
            return Prompt("together", due.seat, blocking)
        return Prompt("coops", spots=due.spots) if gaps.issuperset(due.spots) else None

    def refuse(self, spots: tuple[int, ...]) -> None:
        """These were lifted, and none of them is a pick."""
        self.together = self.together.union(spots)

    def follow_field(self, stop: Stopped, pick_is_due: bool) -> None:
        self.together = shifted(self.together, stop.stops)
        if pick_is_due:
            self.together |= stop.unclaimed

    def note_those_back(self) -> None:
        if self._board.lined_up and not self.together & self.gaps:
            self.together = frozenset()
        self._note_if_all_on()

    def begin_move(self) -> None:
        self._all_on_since_move = False
        self._note_if_all_on()

    def _note_if_all_on(self) -> None:
        self._all_on_since_move |= self._board.lined_up and not self.gaps
