"""Spots that the board keeps waiting for, though no signal shows that a part has failed.

A lost cup looks just like one that is not back yet, and a stuck switch like a cup that nobody has
lifted. People who cannot do as they are asked spin instead, so it is their spins that tell.
"""

from collections.abc import Iterable

from board.sensing.gestures import (
    Covered,
    Gesture,
    Lifted,
    Snapshot,
    Spots,
    Stopped,
    Symptom,
    shifted,
)

# Each is how many spins it takes to give a spot up, and the most spots that are given up at once.
# With more, it is likelier that nobody has tidied up. A turning field finds its own dead switches.
BESIDE_A_KNOB, ON_A_FIELD = (2, 4), (3, 1)


class Missing:
    def __init__(self, has_knob: bool, retired: Iterable[int] = ()) -> None:
        self.retired: dict[int, Symptom] = dict.fromkeys(retired, "no-magnet")
        self.lost: Spots = frozenset()  # a coop holds a magnet, so play waits for a grown-up
        self.changed_at: dict[int, int] = {}  # when each spot was last lifted or covered
        self._has_knob = has_knob
        self._spins: dict[int, int] = {}  # made while the board waited for each spot

    def follow(self, now: int, gesture: Gesture, board: Snapshot) -> None:
        """A coop's gap goes round with the field, and a spot comes back when it is seen to work."""
        working: set[int] = set()
        if isinstance(gesture, Stopped):
            moved = {s: min(shifted(frozenset([s]), gesture.stops)) for s in self._all_spots}
            self.retired = {moved[spot]: why for spot, why in self.retired.items()}
            self._spins = {moved[spot]: spins for spot, spins in self._spins.items()}
            self.lost = shifted(self.lost, gesture.stops)
            if board.lined_up and not board.unsure and not self._has_knob:
                working = self._all_spots - board.gaps - board.failed_spots
        elif isinstance(gesture, Covered):
            working = {gesture.spot}
            self.changed_at[gesture.spot] = now
        elif isinstance(gesture, Lifted):
            working = {spot for spot in gesture.spots if self._has_knob}
            self.changed_at |= dict.fromkeys(gesture.spots, now)
        self.lost -= working
        for spot in working:
            self.retired.pop(spot, None)
            self._spins.pop(spot, None)

    def spun_instead(self, awaited: Spots, gaps: Spots) -> Spots:
        """Somebody has spun while the board waited for these spots. Returns any newly retired."""
        enough, most = BESIDE_A_KNOB if self._has_knob else ON_A_FIELD
        self._spins = {s: self._spins.get(s, 0) + 1 for s in awaited if len(awaited) <= most}
        given_up = frozenset(spot for spot, spins in self._spins.items() if spins >= enough)
        if not self._has_knob:
            self.lost |= given_up & gaps
            return frozenset()
        self.retired |= {spot: "dead" if spot in gaps else "stuck" for spot in given_up}
        return given_up

    def play_without_lost(self) -> None:
        self.retired |= dict.fromkeys(self.lost, "no-magnet")
        self.lost = frozenset()

    @property
    def _all_spots(self) -> set[int]:
        return {*self.retired, *self.lost, *self._spins}
