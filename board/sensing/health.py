"""The watch on every input. A part that fails is not believed until it mends."""

from collections.abc import Callable, Collection
from typing import Literal

from board.sensing.coops import shifted
from board.sensing.gestures import NEVER, Explain
from board.sensing.home import Home
from board.sensing.magnets import Magnets
from board.sensing.reeds import Reed, Reeds
from board.sensing.switch import Switch
from board.sensing.unrest import Unrest
from hal.board import MS, SECOND
from wiring.parts import BUTTON, ENC_A, ENC_B, INDEX, LINES, SPOTS

Symptom = Literal["rattles", "stuck", "dead", "side-lobes", "miscounts", "no-magnet"]

QUIET_TO_MEND = 3 * SECOND
STEADY_TO_MEND = 250 * MS
LONGEST_PRESS = 25 * SECOND
LONGEST_BLINK = 20 * SECOND  # of the index, away from home
STOPS_TO_BE_STUCK = 3  # passed with no change, besides those that had no coop
FLICKER = 3  # flips of one channel, with none of the other: more than a rocking hand makes
LOBED_REEDS_TO_BLAME_ALL = 6
SPINS_WITHOUT_A_COOP, STOPS_IN_A_SPIN = 3, 3

# The self-test's name for the part behind each line.
PARTS = (*LINES[:SPOTS], "encoder", "encoder", "index", "fox", "button")


class Health:
    """`on_change` is told the time and the line whenever one fails or mends."""

    def __init__(
        self,
        reeds: Reeds,
        magnets: Magnets,
        home: Home,
        switches: dict[int, Switch],
        absent: Collection[int],
        on_change: Callable[[int, int], None],
        explain: Explain,
    ) -> None:
        self.failed: dict[int, Symptom] = {}  # by line
        self.rattling: set[int] = set()
        self._reeds, self._magnets, self._home = reeds, magnets, home
        self._switches: dict[int, Switch] = dict(enumerate(reeds)) | switches
        self._unrest = [reed.unrest for reed in reeds] + [Unrest() for _ in LINES[SPOTS:]]
        self._absent, self._on_change, self._explain = absent, on_change, explain
        self._flicker = ENC_A, 0
        self._failed_at: dict[int, int] = {}
        self._lone_gap: frozenset[int] = frozenset()
        self._spins_with_it = 0

    @property
    def faults(self) -> dict[str, Symptom]:
        """By the part's name. Side lobes are among them, though play can go on."""
        lobed = [PARTS[reed.spot - 1] for reed in self._reeds if reed.reach.lobed]
        parts = ["reeds"] if len(lobed) >= LOBED_REEDS_TO_BLAME_ALL else lobed
        faults: dict[str, Symptom] = dict.fromkeys(parts, "side-lobes")
        return faults | {PARTS[line]: symptom for line, symptom in self.failed.items()}

    @property
    def encoder_failed(self) -> bool:
        return ENC_A in self.failed or ENC_B in self.failed

    @property
    def failed_reed(self) -> Reed | None:
        return next((reed for reed in self._reeds if not reed.believed), None)

    @property
    def magnet_lost(self) -> bool:
        """One coop has read absent wherever it went."""
        return self._spins_with_it >= SPINS_WITHOUT_A_COOP

    def unexplained_edge(self, now: int, line: int, lasted: int) -> None:
        """A switch changed, and the turning field did not cause it."""
        unrest = self._unrest[line]
        unrest.edge(now, self._switches[line], lasted)
        # A channel may flicker on a slot's edge as fast as it likes, but not for ever.
        rattles = unrest.endless if line in (ENC_A, ENC_B) else unrest.rattles
        if rattles and line not in self.rattling:
            self._fail(now, line, "rattles")

    def encoder_edge(self, now: int, line: int, lasted: int) -> None:
        self._flicker = line, self._flicker[1] + 1 if line == self._flicker[0] else 1
        if self._flicker[1] >= FLICKER:
            self.unexplained_edge(now, line, lasted)

    def check_encoder(self, now: int) -> None:
        if self._magnets.slips.encoder_failed and not self.encoder_failed:
            self._fail(now, ENC_A, "miscounts")
        elif not self._magnets.slips.encoder_failed and self.failed.get(ENC_A) == "miscounts":
            self._mend(now, ENC_A)

    def check_sweep(self, now: int) -> None:
        """The field has turned, which shows up the sensors that did not notice."""
        self.check_encoder(now)
        passed, index = self._magnets.slips.stops_passed, self._home.index
        gaps = SPOTS - self._magnets.most_closed
        for reed in self._reeds.believed:
            limit = STOPS_TO_BE_STUCK - 1 if reed.closed else STOPS_TO_BE_STUCK + gaps
            if passed(reed.last_edge) >= limit:
                self._fail(now, reed.spot - 1, "stuck" if reed.closed else "dead")
        limit = STOPS_TO_BE_STUCK if index.closed else SPOTS + 1
        if passed(self._home.changed) >= limit and INDEX not in (*self.failed, *self._absent):
            self._fail(now, INDEX, "stuck" if index.closed else "dead")

    def follow_gaps(self, gaps: frozenset[int], stops_turned: int = 0) -> None:
        followed = len(gaps) == 1 and gaps == shifted(self._lone_gap, stops_turned)
        spun = len(gaps) == 1 and abs(stops_turned) >= STOPS_IN_A_SPIN
        self._lone_gap, self._spins_with_it = gaps, self._spins_with_it * followed + spun

    @property
    def deadline(self) -> int:
        return min([*map(self._mends_at, self.failed), *map(self._sticks_at, (BUTTON, INDEX))])

    def wake(self, now: int) -> None:
        for line in [line for line in self.failed if self._mends_at(line) <= now]:
            self._mend(now, line)
        for line in (BUTTON, INDEX):
            if self._sticks_at(line) <= now:
                self._fail(now, line, "stuck")

    def _sticks_at(self, line: int) -> int:
        switch = self._switches[line]
        if not switch.closed or line in self.failed:
            return NEVER
        if line == BUTTON:
            return switch.since + LONGEST_PRESS
        return switch.since + LONGEST_BLINK if self._home.is_away else NEVER

    def _mends_at(self, line: int) -> int:
        switch, symptom = self._switches[line], self.failed[line]
        if symptom == "rattles":
            return switch.last_edge + QUIET_TO_MEND
        if symptom == "miscounts" or switch.since <= self._failed_at[line]:
            return NEVER
        return switch.since + STEADY_TO_MEND

    def _fail(self, now: int, line: int, symptom: Symptom) -> None:
        self._explain(f"{LINES[line]} is no longer believed: {symptom}")
        self.failed[line], self._failed_at[line] = symptom, now
        if symptom == "rattles":
            self.rattling.add(line)
        self._on_change(now, line)

    def _mend(self, now: int, line: int) -> None:
        self._explain(f"{LINES[line]} is believed again")
        del self.failed[line]
        self.rattling.discard(line)
        self._unrest[line].clear()
        self._on_change(now, line)
