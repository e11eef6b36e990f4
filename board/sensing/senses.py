"""From raw edges to gestures. Each edge, and each change of the field, goes to those who need it.

Nothing here asks for the time or waits: a caller gives the time of each edge, and calls `wake`
when `deadline` has come.
"""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from board.sensing.angle import Angle
from board.sensing.button import Button
from board.sensing.field import ASKEW, BETWEEN, LINED_UP, SETTLING, SWAYING, TURNING, Field, State
from board.sensing.gestures import (
    NEVER,
    Covered,
    Doubted,
    Explain,
    Gesture,
    Moved,
    Reassessed,
    Report,
    Snapshot,
    Spots,
    Stopped,
    Symptom,
    shifted,
)
from board.sensing.health import CHANNELS, PARTS, Health
from board.sensing.lifts import Lifts
from board.sensing.reeds import ReedModel
from board.sensing.spins import Push, Spins
from board.sensing.switch import QUIET, Switch
from hal.board import MS, Levels
from wiring.parts import BUTTON, ENC_B, FOX_DOWN, INDEX, LINES, SPOTS
from wiring.profile import Profile

# A reed or the index that changes this soon after a count may have been moved by the field.
WITH_THE_FIELD = 300 * MS
LOBED_REEDS_TO_BLAME_ALL = 6


class Known(NamedTuple):
    """What was known of the board before sensing began."""

    home_mark: int | None = None
    failed_reeds: Mapping[int, Symptom] = {}  # by spot
    pick_may_be_due: bool = False  # so no spin will come first, to show up a reed that rattles


class Departure(NamedTuple):
    """How things stood when the field last set off from a stop."""

    stop: int = 0
    gaps: Spots = frozenset()
    unclaimed: Spots = frozenset()  # their reeds had opened, but were not yet proved lifts


class Senses:
    def __init__(
        self,
        profile: Profile,
        start: Levels,
        report: Report,
        explain: Explain,
        absent: Collection[int] = (),
        known: Known = Known(),  # noqa: B008 (it is frozen)
    ) -> None:
        """`absent` are the lines that nothing drives, whose silence is no fault."""
        now, timings, absent = start.time, profile.timings, {*absent, *profile.absent_lines}
        self.levels = list(start.levels)
        self._report, self._explain = report, explain
        self._knob, self._settle = profile.encoder.knob, timings.settle_ms * MS
        levels = zip(start.levels, profile.polarity.active, strict=True)
        switches = self._switches = [Switch(now, level == active) for level, active in levels]
        self._unfitted = {spot - 1 for spot in profile.unfitted_spots}
        angle = self._angle = Angle(profile, start, known.home_mark, explain)
        model = self._model = ReedModel(angle, profile.reeds.closes_degrees)
        failed = {spot - 1: symptom for spot, symptom in known.failed_reeds.items()}
        # A spot that is not fitted has no edges, so it never mends. It is no fault to be named.
        failed |= dict.fromkeys(self._unfitted, "dead")
        health = Health(now, switches, angle, absent, failed, self._health_changed, explain)
        health.weigh_sweep(noisy=range(SPOTS if known.pick_may_be_due else 0))
        self._health = health
        self._count_reeds()
        self._field = Field(now, timings, angle, self._field_changed)
        self._lifts = Lifts(now, timings, switches, angle, model, health, explain)
        self._spins = Spins(timings.min_spin_degrees, angle, explain)
        self._button = Button(timings, switches[BUTTON])
        self._left = Departure()
        self._set_off_at = now
        self._gaps_then: Spots | None = None  # as it set off, unless that was between two stops
        self._stopping = False  # a movement has ended, and its spin has yet to be reported

    @property
    def rattling(self) -> Collection[int]:
        """Lines that are not believed. Two pulses a second are enough to keep one here."""
        return self._health.rattling

    @property
    def nearest_stop(self) -> int:
        return self._angle.nearest_stop

    @property
    def turning(self) -> bool:
        return self._field.turning

    def snapshot(self) -> Snapshot:
        angle, field, lifts, failed = self._angle, self._field, self._lifts, self._health.failed
        lobed = [PARTS[reed] for reed in sorted(self._model.lobed)]
        parts = ["reeds"] if len(lobed) >= LOBED_REEDS_TO_BLAME_ALL else lobed
        faults: dict[str, Symptom] = dict.fromkeys(parts, "side-lobes")
        faults |= {PARTS[n]: each.symptom for n, each in failed.items() if n not in self._unfitted}
        home, latch = angle.home.stop or 0, self._switches[FOX_DOWN]
        return Snapshot(
            turning=field.turning,
            lined_up=self._knob or field.state is LINED_UP,
            needs_a_nudge=field.state in (ASKEW, BETWEEN) or lifts.need_a_nudge,
            bare=field.state is BETWEEN and angle.is_near_a_stop,
            pushing_since=self._spins.pushing_since,
            more_may_follow=self._spins.more_may_follow,
            gaps=lifts.gaps,
            unsure=lifts.unsure,
            sitting_high=self._model.sitting_high(lifts.stop),
            home_mark=angle.home_mark,
            stops_turned=angle.nearest_stop - home + angle.offset / angle.count.pitch,
            coops_off=lifts.gaps if self._knob else shifted(lifts.gaps, home - lifts.stop),
            clockwise=angle.count.heading > 0,
            faults=faults,
            failed_spots=frozenset(line + 1 for line in failed if line < SPOTS),
            fox_down=latch.closed,
            fox_moved_at=latch.since,
            button_down=self._button.down and BUTTON not in failed,
            illegal_steps=angle.encoder.illegal,
            slipped_counts=angle.count.slipped,
        )

    def edge(self, now: int, line: int, level: int) -> int:
        """Returns the earliest time at which this edge can need `wake`."""
        if self.levels[line] == level:  # a contact bounced back before its pin could be read
            return NEVER
        self.levels[line] = level
        lasted = self._switches[line].flip(now)
        if line < SPOTS:
            self._reed_edge(now, line, lasted)
        elif line <= ENC_B:
            self._channel_edge(now, line, level, lasted)
        else:
            self._other_edge(now, line, lasted)
            return now
        turning = self._field.state is TURNING and not self._knob
        return now + self._settle if turning else now

    def correct(self, now: int, levels: Iterable[int]) -> None:
        """Takes up levels that were polled."""
        for line, level in enumerate(levels):
            if level != self.levels[line]:
                self._explain(f"{LINES[line]} was polled at {level}: an edge was missed")
                self.edge(now, line, level)

    def lose_track(self, now: int) -> None:
        """Edges may have been missed, so nothing that the lines show now is a gesture."""
        if self._knob:
            for spot in range(1, SPOTS + 1):
                self._lifts.read_again(now, spot, at_a_stop=True)
        else:
            moved_unseen = self._angle.count.stepped == now or not self._angle.is_near_a_stop
            stops_will_move = self._angle.sees_a_stop and moved_unseen
            self._angle.lose_track("edges may have been missed")
            if stops_will_move:
                self._model.forget_places()
            self._field.lose_track(now)

    @property
    def deadline(self) -> int:
        field = min(self._field.deadline, self._field.check_due, self._health.deadline)
        return min(field, self._lifts_deadline, self._spins.deadline, self._button_deadline)

    def wake(self, now: int) -> None:
        """Each deadline is asked for afresh, since waking one part may change a later one's."""
        if self._health.deadline <= now:
            self._health.wake(now)
        if self._field.check_due <= now:
            self._look_for_missed_stop(now)
        if self._field.deadline <= now:
            self._field.wake(now)
        if self._lifts_deadline <= now:
            self._wake_lifts(now)
        if self._spins.deadline <= now:
            self._tell(self._spins.wake(now))
        if self._button_deadline <= now:
            self._tell(self._button.wake(now) or Reassessed())

    @property
    def _watching_coops(self) -> bool:
        return self._knob or self._field.at_a_stop

    @property
    def _lifts_count(self) -> bool:
        """Beside a knob they always do, except that one just after a spin must follow it."""
        return self._field.state is LINED_UP or (self._knob and self._field.state is TURNING)

    @property
    def _lifts_deadline(self) -> int:
        return self._lifts.deadline(self._lifts_count) if self._watching_coops else NEVER

    @property
    def _button_deadline(self) -> int:
        return NEVER if BUTTON in self._health.failed else self._button.deadline

    @property
    def _coops_on(self) -> int:
        return SPOTS - sum(line < SPOTS for line in self._health.failed) - len(self._lifts.gaps)

    def _tell(self, gesture: Gesture) -> None:
        self._report(gesture, self.snapshot())

    def _reed_edge(self, now: int, line: int, lasted: int) -> None:
        """This runs for most edges of a spin, so it does little until the field slows."""
        field, health, closed = self._field, self._health, self._switches[line].closed
        if not self._knob and line not in health.failed:
            self._model.edge(now, line)
            field.reeds_changed(now)
            if self._angle.reed_edge(now, closed, field.resting_at_a_stop):
                health.check_encoder(now)
        if not self._knob and field.state is TURNING:
            return
        if self._knob or self._field_is_still(now):
            health.unexplained_edge(now, line, lasted)
        if self._watching_coops and line not in health.failed:
            if lasted >= QUIET and not closed:
                health.was_steady(line)
            self._lifts.edge(now, line + 1, lasted, field.resting_at_a_stop)

    def _channel_edge(self, now: int, line: int, level: int, lasted: int) -> None:
        field = self._field
        self._angle.encoder_edge(now, line, level)
        field.step(now)
        if field.at_a_stop and not self._knob:
            self._lifts.follow_field(now)
            field.check_sway(now)
        if field.state is not TURNING:
            self._health.channel_edge(now, line, lasted)

    def _other_edge(self, now: int, line: int, lasted: int) -> None:
        if line != INDEX or (self._field.state is not TURNING and self._field_is_still(now)):
            self._health.unexplained_edge(now, line, lasted)
        if line == INDEX:
            believed = INDEX not in self._health.rattling
            self._angle.index_edge(now, self._switches[INDEX].closed, lasted, believed)

    def _field_is_still(self, now: int) -> bool:
        return now - self._angle.count.stepped > WITH_THE_FIELD and not self._angle.miscounting

    def _look_for_missed_stop(self, now: int) -> None:
        angle, field = self._angle, self._field
        if angle.sees_a_stop and not angle.is_near_a_stop:
            heading = 1 if field.distance > 0 else -1
            angle.reconcile(heading, field.furthest, self._coops_on, self._model.in_reach)
        field.checked(now)

    def _wake_lifts(self, now: int) -> None:
        for gesture in self._lifts.wake(now, self._lifts_count):
            if not isinstance(gesture, Reassessed):
                self._spins.coop_moved()
                self._health.encoder_sufficed()
            if isinstance(gesture, Covered) and self._lifts.left_by_hand(gesture.spot):
                self._model.reseated(gesture.spot, self._lifts.stop)
            self._tell(gesture)

    def _field_changed(self, now: int, before: State) -> None:
        state = self._field.state
        if state is TURNING:
            self._set_off(now, before)
        elif state is SETTLING:
            self._arrive(now, before)
        elif before is TURNING or before is SETTLING:
            self._come_to_rest(now)
        elif state is SWAYING:
            self._explain("the field is off its stop: no lift counts until it is back")
            self._tell(Moved())
        else:
            self._tell(Reassessed())
        if self._lifts_count:
            self._wake_lifts(now)

    def _set_off(self, now: int, before: State) -> None:
        field, lifts = self._field, self._lifts
        self._health.encoder_sufficed()
        gaps, unclaimed = None, Spots()
        if self._knob:
            gaps = frozenset(spot for spot in lifts.gaps if not self._switches[spot - 1].closed)
        elif before is not BETWEEN:
            gaps, unclaimed = lifts.leave(field.off_since)
            self._model.forget_edges()
        if before is SETTLING:  # it never rested, so this is still the same movement
            return
        if gaps is not None:
            self._angle.stood_until(field.off_since)
            self._left = Departure(lifts.stop, gaps, unclaimed)
        self._set_off_at, self._gaps_then = now, gaps
        self._angle.set_off()
        self._spins.set_off()
        self._explain("the knob is turning" if self._knob else "the field is moving")
        self._tell(Moved())

    def _arrive(self, now: int, before: State) -> None:
        if self._knob:
            return
        if before is BETWEEN:
            self._set_off_at = now
            self._angle.set_off()
            self._spins.set_off()
        self._model.find_high_coops(self._switches)
        if not self._angle.miscounts:  # a count that is going wrong makes false side lobes
            self._health.weigh_sweep(*self._model.learn(self._switches))
        self._lifts.arrive(now, self._field.near_since, self._field.stop)

    def _come_to_rest(self, now: int) -> None:
        angle, field = self._angle, self._field
        at_a_stop = field.at_a_stop and not self._knob
        angle.covered(field.furthest)
        stopped = self._rest_at_a_stop(now) if at_a_stop else Stopped(0)
        home_doubted = angle.rest_at_stop(now, min(now, field.off_since)) if at_a_stop else None
        start, regripped, furthest = field.start, field.regripped, field.end_movement()
        where = "lined up" if field.state is LINED_UP else f"{angle.offset:+.0f} counts off a stop"
        degrees = (furthest - start) / angle.count.per_degree
        self._explain(f"at rest after {degrees:+.0f} degrees, {where}")
        self._tell(stopped)
        self._stopping = True
        self._doubt("index", home_doubted)
        self._health.check_sweep(now)
        push = Push(start, furthest, self._set_off_at, self._coops_off(now), regripped)
        self._stopping, self._gaps_then = False, None
        self._tell(self._spins.add(push) or Reassessed())

    def _rest_at_a_stop(self, now: int) -> Stopped:
        angle, field, lifts, left = self._angle, self._field, self._lifts, self._left
        spun = abs(field.distance) > angle.count.pitch / 2
        all_closed = angle.reeds_closed >= self._coops_on
        if field.state is LINED_UP and all_closed and (spun or not angle.stops.rested_yet):
            angle.learn_stop(now)
            lifts.follow_field(now)
        lifts.rest(now)
        turned = lifts.stop - left.stop
        unclaimed = shifted(left.unclaimed, turned) & lifts.gaps
        return Stopped(turned, len(lifts.gaps) > len(left.gaps), unclaimed)

    def _coops_off(self, now: int) -> int:
        """How many coops were off as the field set off, by the reeds then and the first passes."""
        failed = {line + 1: each for line, each in self._health.failed.items() if line < SPOTS}
        seen = SPOTS if self._gaps_then is None else len(self._gaps_then - failed.keys())
        if self._knob:
            return seen
        passes = sorted(self._angle.magnets.first_passes) or [self._angle.reeds_closed]
        if not failed:
            return min(seen, SPOTS - passes[-1])
        # A failed reed hides a gap at the start or at one pass, so most passes must agree.
        just_stuck = sum(each.found == now and each.symptom == "stuck" for each in failed.values())
        return max(0, SPOTS - len(failed) + just_stuck - passes[(len(passes) - 1) // 2])

    def _count_reeds(self) -> None:
        believed = (line for line in range(SPOTS) if line not in self._health.failed)
        self._angle.recount_reeds(sum(self._switches[line].closed for line in believed))

    def _health_changed(self, now: int, line: int) -> None:
        failure = self._health.failed.get(line)
        since = failure.since if failure else None
        if line < SPOTS:
            self._count_reeds()
            self._lifts.read_again(now, line + 1, self._watching_coops)
        elif line == BUTTON:
            self._button.forget_press()
        elif line == INDEX and failure:
            since = self._angle.index_failed(failure.symptom, failure.since)
        elif line in CHANNELS and failure:
            self._angle.encoder_failed()
        elif line in CHANNELS and not self._field.turning:
            self.lose_track(now)
        self._doubt(PARTS[line], since)
        if not self._stopping:  # or else a kept spin could count before this one is reported
            self._tell(Reassessed())

    def _doubt(self, part: str, since: int | None) -> None:
        if since is not None:
            self._tell(Doubted(part, since))
