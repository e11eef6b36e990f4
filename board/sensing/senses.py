"""From raw edges to gestures: each edge goes to the parts that need it."""

from collections.abc import Collection

from board.sensing.beliefs import Beliefs
from board.sensing.button import Button
from board.sensing.coops import Coops
from board.sensing.count import Count
from board.sensing.encoder import Encoder
from board.sensing.field import TURNING, Field
from board.sensing.gestures import Covered, Explain, Gesture, Lifted, Reassessed, Report, Stopped
from board.sensing.health import Health
from board.sensing.home import Home
from board.sensing.knob import Knob
from board.sensing.magnets import Magnets
from board.sensing.pushes import Pushes
from board.sensing.reeds import FEWEST_COOPS, Reed, Reeds
from board.sensing.slips import Slips
from board.sensing.stops import Stops
from board.sensing.switch import Switch
from hal.board import MS, Levels
from wiring.parts import BUTTON, ENC_A, ENC_B, FOX_DOWN, INDEX, SPOTS
from wiring.profile import Profile

# A reed or the index that changes this soon after a count may have been moved by the field.
WITH_THE_FIELD = 300 * MS


class Senses:
    """Told the time with every call; `deadline` says when it next wants `wake`."""

    def __init__(
        self,
        profile: Profile,
        start: Levels,
        report: Report,
        explain: Explain,
        absent: Collection[int] = (),
    ) -> None:
        """`absent` are the lines that nothing drives, whose silence is no fault."""
        now, levels = start
        active = [a == b for a, b in zip(levels, profile.polarity.active, strict=True)]
        timings, sensed = profile.timings, self._sensed
        self.levels = list(levels)
        self.encoder = Encoder(levels[ENC_A], levels[ENC_B])
        self.latch = Switch(now, active[FOX_DOWN])
        self.button = Button(timings, now, active[BUTTON], sensed)
        count = self.count = Count(profile.encoder.counts_per_turn)
        stops = self.stops = Stops(count, at_a_stop=sum(active[:SPOTS]) >= FEWEST_COOPS)
        home = Home(now, active[INDEX], count, stops, profile.encoder.home_offset, explain)
        self.home = home
        self.pushes = Pushes(timings.min_spin_degrees, count, sensed, explain)
        self._coops_turn = "field" in profile.parts
        # Coops that do not turn stand at a stop, on a count that never changes.
        coop_count = count if self._coops_turn else Count(profile.encoder.counts_per_turn)
        coop_stops = stops if self._coops_turn else Stops(coop_count, at_a_stop=True)
        reeds = self.reeds = Reeds(
            now, active[:SPOTS], coop_count, coop_stops, profile.reeds.closes_degrees
        )
        self.coops = Coops(timings, reeds, coop_count, coop_stops, sensed, explain)
        self._slips = Slips(self.encoder, count, stops, home, explain)
        self._magnets = Magnets(now, self.encoder, count, stops, reeds, self._slips)
        beliefs = Beliefs(count, stops, reeds, home, self.coops, self.pushes)
        self.field: Field | Knob = (
            Field(now, timings, beliefs, self._magnets, sensed, explain)
            if self._coops_turn
            else Knob(now, timings, beliefs, sensed, explain)
        )
        self._channels = {line: Switch(now, active[line]) for line in (ENC_A, ENC_B)}
        others = {INDEX: home.index, FOX_DOWN: self.latch, BUTTON: self.button.switch}
        switches = self._channels | others
        watched = reeds, self._magnets, home, switches, {*absent, *profile.absent_lines}
        self.health = Health(*watched, self._health_changed, explain)
        self._timed = self.health, self.field, self.coops, self.pushes, self.button
        self._deadlines = [part.deadline for part in self._timed]
        self._clockwise = -1 if profile.encoder.reversed else 1
        self._settle = timings.settle_ms * MS
        self._report, self._now = report, now
        self._stopping = False  # `Stopped` is about to be reported

    def assume_home_mark(self, spot: int) -> None:
        """At the start, take over an angle that was known until then."""
        if self.field.lined_up:
            self.home.stop = (1 - spot) % SPOTS

    def assume_nothing_of_the_reeds(self) -> None:
        """For a start with a pick due, and so with no spin to show up a reed that rattles."""
        self.coops.unproven.update(reed.spot for reed in self.reeds)

    @property
    def rattling(self) -> set[int]:
        """Lines that are not believed. Two pulses a second are enough to keep one here."""
        return self.health.rattling

    @property
    def nearest_stop(self) -> int:
        return self.stops.nearest(self.count.position)

    def edge(self, now: int, line: int, level: int) -> int:
        """Returns the earliest time at which this edge can need `wake`."""
        self._now = now
        changed = self.levels[line] != level
        self.levels[line] = level
        field = self.field
        if line < SPOTS:
            if changed:
                self._reed(now, self.reeds[line])
        elif line <= ENC_B:
            if step := self.encoder.edge(now, line - ENC_A, level):
                self.count.step(now, step * self._clockwise)
                field.step(now)
                if field.state is TURNING:
                    self._channels[line].last_edge = now
                else:
                    self.health.encoder_edge(now, line, self._channels[line].flip(now))
        elif changed:
            if line == INDEX:
                self._index(now)
            else:
                switch = self.latch if line == FOX_DOWN else self.button.switch
                self.health.unexplained_edge(now, line, switch.flip(now))
            return now
        return now + self._settle if field.state is TURNING else now

    def doubt(self, now: int) -> None:
        self._now = now
        self.field.doubt(now, "edges may have been missed")

    @property
    def deadline(self) -> int:
        self._deadlines = [part.deadline for part in self._timed]
        return min(self._deadlines)

    def wake(self, now: int) -> None:
        """Call this once `deadline` has been asked for, and has come."""
        self._now, woken = now, False
        for part, deadline in zip(self._timed, self._deadlines, strict=True):
            # Waking one part may change when the later ones are due.
            if (part.deadline if woken else deadline) <= now:
                part.wake(now)
                woken = True

    def _reed(self, now: int, reed: Reed) -> None:
        """This runs for most edges of a spin, so it does little until the field slows."""
        reeds, magnets, lasted = self.reeds, self._magnets, reed.flip(now)
        closed = reeds.closed = reeds.closed + (1 if reed.closed else -1)
        if self._coops_turn:
            reed.reach.edges.append(now)
            if reed.believed:
                reeds.changed = now
            if closed not in magnets.no_news and magnets.count_reeds(now, self.coops.rested):
                self.health.check_encoder(now)
            if self.field.state is TURNING:
                return
        if not self._coops_turn or self._field_is_still(now):
            self.health.unexplained_edge(now, reed.spot - 1, lasted)
        if self.coops.watching and reed.believed:
            self.coops.edge(now, reed, lasted)

    def _field_is_still(self, now: int) -> bool:
        return now - self.count.stepped > WITH_THE_FIELD and not self._slips.encoder_failed

    def _index(self, now: int) -> None:
        lasted = self.home.edge(now)
        if self.field.state is not TURNING and self._field_is_still(now):
            self.health.unexplained_edge(now, INDEX, lasted)
        if INDEX in self.rattling:
            self.home.forget_readings()

    def _health_changed(self, now: int, line: int) -> None:
        believed = line not in self.health.failed
        if line < SPOTS:
            self.reeds[line].believed = believed
            self.coops.read_again(now, self.reeds[line])
        elif line == BUTTON:
            self.button.believe(believed)
        elif line == INDEX and not believed:
            self.home.forget_readings()
        elif line in (ENC_A, ENC_B) and not believed:
            self.home.lose("the encoder has failed")
        elif line in (ENC_A, ENC_B) and not self.field.turning:
            self.doubt(now)
        if not self._stopping:  # or else a kept spin could count before this one is reported
            self._report(Reassessed())

    def _sensed(self, gesture: Gesture) -> None:
        health, coops = self.health, self.coops
        match gesture:
            case Stopped(stops) if self._coops_turn:
                self._stopping = True
                health.check_sweep(self._now)
                self._stopping = False
                if coops.watching:
                    health.follow_gaps(coops.gaps, stops)
            case Lifted() | Covered():
                health.follow_gaps(coops.gaps)
                self.pushes.use()
                if health.encoder_failed and self._coops_turn:
                    return
        self._report(gesture)
