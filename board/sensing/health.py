"""Which inputs are believed, and since when each is in doubt.

A child can do much that looks like a fault, so each rule waits for more than a hand could do. A
part that fails is not believed until it mends.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from board.sensing.angle import Angle
from board.sensing.gestures import NEVER, Explain, Symptom
from board.sensing.switch import QUIET, SPIKE, Switch
from hal.board import MS, SECOND
from wiring.parts import BUTTON, ENC_A, ENC_B, INDEX, LINES, SPOTS

# The self-test's name for the part behind each line.
PARTS = (*LINES[:SPOTS], "encoder", "encoder", "index", "fox", "button")
CHANNELS = (ENC_A, ENC_B)

QUIET_TO_MEND, STEADY_TO_MEND = 3 * SECOND, 250 * MS
LONGEST_PRESS, LONGEST_BLINK = 25 * SECOND, 20 * SECOND
STOPS_TO_BE_STUCK = 3  # passed with no change, besides those that had no coop
# Flips of one channel with none of the other: more than a rocking hand makes, and than two spins.
LONE_FLIPS, LONE_CLICKS, SHORTEST_CLICK = 3, 60, 6 * MS
# Each is a number of changes, and the rate a second that they must keep up.
FASTER_THAN_A_HAND, FASTER_THAN_BOUNCE = (32, 14), (400, 200)
LONGER_THAN_A_HAND, ENDLESS_FLIPS = 11 * SECOND, 28
RESTLESS_FOR = 5 * SECOND  # of that time, so that two wobbles with a spin between are not one
WOBBLE_FLIPS, WOBBLE_EDGES = 16, 60  # more than a wobbling coop makes
# Too long for a wobble, and too short for a lift. A hop or a hesitation makes only one.
DROPOUT, DROPOUTS_TO_SUSPECT = range(50 * MS, 200 * MS), 2
SWEEPING = 50 * MS  # a field that is too fast to tell from spikes passes a stop within this


class Failure(NamedTuple):
    symptom: Symptom
    found: int
    since: int  # when it was last seen to be sound


class Unrest:
    """The changes of one input that nothing explains, since it was last quiet for a second."""

    def __init__(self, now: int = -NEVER) -> None:
        self.began = self._now = now
        self._flips = self._edges = self._dropouts = self._restless = 0
        self._last_state: bool | None = None

    def edge(self, now: int, closed: bool, lasted: int) -> None:
        if now - self._now < QUIET:
            self._restless += now - self._now
        self._now = now
        self._edges += 1
        if lasted >= SPIKE and closed != self._last_state:
            self._last_state = closed
            self._flips += 1
            self._dropouts += closed and lasted in DROPOUT

    @property
    def more_than_a_wobble(self) -> bool:
        shaken = self._flips >= WOBBLE_FLIPS or self._edges >= WOBBLE_EDGES
        return shaken or self._dropouts >= DROPOUTS_TO_SUSPECT

    @property
    def endless(self) -> bool:
        too_long = self._now - self.began >= LONGER_THAN_A_HAND
        return too_long and self._restless >= RESTLESS_FOR and self._flips >= ENDLESS_FLIPS

    @property
    def too_fast(self) -> bool:
        seconds = (self._now - self.began) / SECOND
        limits = (self._flips, *FASTER_THAN_A_HAND), (self._edges, *FASTER_THAN_BOUNCE)
        return any(changes >= max(least, rate * seconds) for changes, least, rate in limits)


class Health:
    """`on_change` is told the time and the line whenever one fails or mends."""

    def __init__(
        self,
        now: int,
        switches: Sequence[Switch],
        angle: Angle,
        absent: Collection[int],
        known: Mapping[int, Symptom],
        on_change: Callable[[int, int], None],
        explain: Explain,
    ) -> None:
        """`absent` are the lines that nothing drives, and `known` those that had failed before."""
        self.failed = {line: Failure(symptom, now, now) for line, symptom in known.items()}
        self.rattling = {line for line, symptom in known.items() if symptom == "rattles"}
        self._switches, self._angle, self._absent = switches, angle, absent
        self._on_change, self._explain = on_change, explain
        self._unrest = [Unrest() for _ in LINES]
        self._unproven: set[int] = set()  # reeds that must be steady for a second to be believed
        self._lone_channel, self._lone_flips, self._lone_clicks = ENC_A, 0, 0
        self._clicked_to: bool | None = None

    @property
    def encoder_failed(self) -> bool:
        return ENC_A in self.failed or ENC_B in self.failed

    def suspects(self, line: int) -> bool:
        """Whether a reed has been so unsteady that a short opening proves nothing."""
        return line in self._unproven or self._unrest[line].more_than_a_wobble

    def weigh_sweep(self, noisy: Iterable[int], clean: Iterable[int] = ()) -> None:
        """A reed that passes its magnets cleanly was only shaken by a hand before the spin."""
        self._unproven.update(noisy)
        for line in clean:
            self._unrest[line] = Unrest()

    def was_steady(self, line: int) -> None:
        self._unproven.discard(line)

    def unexplained_edge(self, now: int, line: int, lasted: int) -> None:
        """A switch changed, and the turning field did not cause it."""
        switch = self._switches[line]
        if switch.restless_since > self._unrest[line].began:
            self._unrest[line] = Unrest(now)
        unrest = self._unrest[line]
        unrest.edge(now, switch.closed, lasted)
        # A channel may flicker on a slot's edge as fast as it likes, but not for ever.
        rattles = unrest.endless or (unrest.too_fast and line not in CHANNELS)
        if rattles and line not in self.rattling and not (line < SPOTS and self._is_swept(now)):
            self._fail(now, line, "rattles", switch.restless_since)

    def channel_edge(self, now: int, line: int, lasted: int) -> None:
        """A channel changed while the field was not turning."""
        if line != self._lone_channel:
            self._lone_channel, self._lone_flips, self._lone_clicks = line, 0, 0
        self._lone_flips += 1
        if lasted >= SHORTEST_CLICK and self._switches[line].closed != self._clicked_to:
            self._lone_clicks, self._clicked_to = self._lone_clicks + 1, self._switches[line].closed
        if self._lone_flips >= LONE_FLIPS:
            self.unexplained_edge(now, line, lasted)
        # A knob has no magnets to check it, so a silent contact shows only beside the other.
        if self._angle.is_knob and self._lone_clicks >= LONE_CLICKS and not self.encoder_failed:
            self._fail(now, ENC_A + ENC_B - line, "dead", self._switches[line].restless_since)

    def encoder_sufficed(self) -> None:
        """The field has set off or a coop has moved, so a lone channel's flips were a flicker."""
        self._lone_flips = self._lone_clicks = 0
        if self._angle.is_knob:  # its contacts bounce at the start of every grip
            self._unrest[ENC_A], self._unrest[ENC_B] = Unrest(), Unrest()

    def check_encoder(self, now: int) -> None:
        failure = self.failed.get(ENC_A)
        if self._angle.miscounting and not self.encoder_failed:
            self._fail(now, ENC_A, "miscounts", self._angle.proved_at + 1)
        elif not self._angle.miscounting and failure and failure.symptom == "miscounts":
            self._mend(now, ENC_A)

    def check_sweep(self, now: int) -> None:
        """The field has turned, which shows up the sensors that did not notice."""
        self.check_encoder(now)
        angle, gaps = self._angle, SPOTS - self._angle.magnets.most_closed
        for line, reed in enumerate(self._switches[:SPOTS]):
            missed_coops = angle.stops_passed(reed.last_edge) >= STOPS_TO_BE_STUCK + gaps
            if missed_coops and line not in self.failed:
                self._fail(now, line, "stuck" if reed.closed else "dead", reed.since)
        stuck, changed = self._switches[INDEX].closed, angle.home.index_changed
        missed_home = angle.stops_passed(changed) >= (STOPS_TO_BE_STUCK if stuck else SPOTS + 1)
        if missed_home and INDEX not in (*self.failed, *self._absent):
            self._fail(now, INDEX, "stuck" if stuck else "dead", changed)

    @property
    def deadline(self) -> int:
        stuck = min(self._sticks_at(BUTTON), self._sticks_at(INDEX))
        return min(stuck, *map(self._mends_at, self.failed)) if self.failed else stuck

    def wake(self, now: int) -> None:
        for line in [line for line in self.failed if self._mends_at(line) <= now]:
            self._mend(now, line)
        for line in (BUTTON, INDEX):
            if self._sticks_at(line) <= now:
                self._fail(now, line, "stuck", self._switches[line].since)

    def _is_swept(self, now: int) -> bool:
        """Beside a dead channel, a fast field's other channel looks like spikes on a still one."""
        changing = [now - switch.last_edge < SWEEPING for switch in self._switches]
        return sum(changing[:SPOTS]) > SPOTS / 2 and any(changing[line] for line in CHANNELS)

    def _sticks_at(self, line: int) -> int:
        switch = self._switches[line]
        if not switch.closed or line in self.failed:
            return NEVER
        if line == BUTTON:
            return switch.since + LONGEST_PRESS
        return switch.since + LONGEST_BLINK if self._angle.home.is_away else NEVER

    def _mends_at(self, line: int) -> int:
        switch, failure = self._switches[line], self.failed[line]
        if failure.symptom == "rattles":
            return switch.last_edge + QUIET_TO_MEND
        if failure.symptom == "miscounts" or switch.since <= failure.found:
            return NEVER
        return switch.since + STEADY_TO_MEND

    def _fail(self, now: int, line: int, symptom: Symptom, since: int) -> None:
        self._explain(f"{LINES[line]} is no longer believed: {symptom}")
        self.failed[line] = Failure(symptom, now, since)
        if symptom == "rattles":
            self.rattling.add(line)
        self._on_change(now, line)

    def _mend(self, now: int, line: int) -> None:
        self._explain(f"{LINES[line]} is believed again")
        del self.failed[line]
        self.rattling.discard(line)
        self._unrest[line] = Unrest()
        self._on_change(now, line)
