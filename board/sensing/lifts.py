"""From reed changes to lifted and covered spots, while the field is at a stop.

A reed that opens is only a claim that its coop has gone. The claim is proved once the reed has
stayed open, for long enough, with the field where a coop would be closing it (`opening.py`).
Proved lifts are reported in order, once the field is lined up.
"""

from collections.abc import Iterator, Sequence

from board.sensing.angle import Angle
from board.sensing.gestures import NEVER, Covered, Explain, Lifted, Reassessed, Spots, shifted
from board.sensing.health import Health
from board.sensing.opening import Opening
from board.sensing.reeds import ReedModel
from board.sensing.switch import QUIET, SPIKE, Switch
from hal.board import MS
from wiring.parts import SPOTS
from wiring.profile import Timings

WOBBLE = 50 * MS  # a reed that closes for less than this has not finished opening
TOGETHER = 100 * MS
HESITANT = 200 * MS  # a coop that is being put back may come off again for nearly this long


class Lifts:
    def __init__(
        self,
        now: int,
        timings: Timings,
        switches: Sequence[Switch],
        angle: Angle,
        model: ReedModel,
        health: Health,
        explain: Explain,
    ) -> None:
        self._reeds = dict(enumerate(switches[:SPOTS], 1))
        self._angle, self._model, self._health, self._explain = angle, model, health, explain
        self._lift, self._back = timings.lift_ms * MS, timings.back_ms * MS
        self._settle, self._rest = timings.settle_ms * MS, timings.rest_ms * MS
        self.gaps: Spots = frozenset(self._open_spots() if angle.sees_a_stop else ())
        self.need_a_nudge = False  # an opening cannot be judged where the field is
        self.stop = 0  # at which the gaps were seen
        self._openings: dict[int, Opening] = {}  # by spot, oldest first
        self._lifted_at: dict[int, int] = {}
        self._arrived = now
        self._stood: set[int] = set()  # spots that have had a coop since then, even if it wobbled
        self._read_again_at = NEVER  # a lift may have been waiting for that reed
        self._closed_by_the_field = -NEVER  # when it last swayed back, and closed a reed

    @property
    def unsure(self) -> bool:
        """Whether a coop has not been seen at this stop, and is not yet known to be missing."""
        return not all(opening.was_on for opening in self._openings.values())

    def left_by_hand(self, spot: int) -> bool:
        """Whether the field has been still since before this coop was last lifted."""
        return self._angle.count.stepped < self._lifted_at.get(spot, -NEVER) - QUIET

    def arrive(self, now: int, since: int, stop: int) -> None:
        """The field has been at this stop since then, so read the coops afresh."""
        expected, open_spots = shifted(self.gaps, stop - self.stop), self._open_spots()
        self.gaps = expected.intersection(open_spots)
        self.stop, self._arrived, self._stood = stop, since, set()
        for spot in open_spots:
            if spot not in expected:
                self._open(now, spot, self._lift, was_on=False)

    def rest(self, now: int) -> None:
        """Settles what can be settled, but reports nothing, since the spin comes first."""
        self._judge(now)
        self.need_a_nudge = self._nudge_due() <= now

    def leave(self, set_off: int) -> tuple[Spots, Spots]:
        """The field has left the stop, having begun to move at `set_off`.

        Returns the spots that showed no coop then, and those where one may just have been lifted.
        """
        # A closed reed is enough: nobody waits for a coop to settle before spinning.
        on = {s for s, r in self._reeds.items() if r.closed or r.since > set_off - self._lift}
        waiting = self._openings.values()
        maybe_lifted = {opening.spot for opening in waiting if opening.was_on} - on
        never_seen = {opening.spot for opening in waiting if not opening.was_on} - on
        self.gaps = (self.gaps - on).union(o.spot for o in waiting if o.proved)
        self.need_a_nudge, self._openings, self._read_again_at = False, {}, NEVER
        return self.gaps | never_seen, frozenset(maybe_lifted)

    def read_again(self, now: int, spot: int, at_a_stop: bool) -> None:
        """A reed has been found faulty, has mended, or may have missed edges. None is a lift."""
        self._openings.pop(spot, None)
        self._read_again_at = now
        self.gaps -= {spot}
        if at_a_stop and spot in self._open_spots():
            self._open(now, spot, self._lift, was_on=False)

    def edge(self, now: int, spot: int, lasted: int, resting: bool) -> None:
        """`lasted` is the length of the state that has just ended."""
        opening = self._openings.get(spot)
        if opening and (opening.proved or lasted < SPIKE):
            return
        if self._reeds[spot].closed:
            if opening and opening.was_on:
                self._closed_again(now, opening, lasted)
        elif opening:
            opening.start(now, self._wait(now, spot, lasted))
        elif spot not in self.gaps:
            if lasted >= self._settle:
                self._stood.add(spot)
            self._open(now, spot, self._wait(now, spot, lasted), resting or spot in self._stood)

    def follow_field(self, now: int) -> None:
        for opening in self._unproved():
            opening.follow_field(now)

    def deadline(self, lined_up: bool) -> int:
        times = [self._reeds[spot].since + self._back for spot in self._returning()]
        for opening in self._unproved():
            times.append(opening.reed.since + WOBBLE if opening.reed.closed else opening.proved_at)
        if lined_up and not self.need_a_nudge:
            times.append(self._nudge_due())
        return min([*times, self._read_again_at])

    def wake(self, now: int, lined_up: bool) -> Iterator[Covered | Lifted | Reassessed]:
        self._read_again_at = NEVER
        for spot in self._returning():
            if self._reeds[spot].since + self._back <= now:
                self._explain(f"reed {spot} closed for {self._back // MS} ms")
                self.gaps -= {spot}
                yield Covered(spot)
        before = self.unsure, self.gaps, self.need_a_nudge
        self._judge(now)
        self.need_a_nudge = lined_up and self._nudge_due() <= now
        for opening in self._stalled() if self.need_a_nudge and not before[-1] else ():
            self._explain(
                f"reed {opening.spot} is open, but is not known to close at "
                f"{self._angle.offset:+.0f} counts: it waits for the field to come back"
            )
        if before != (self.unsure, self.gaps, self.need_a_nudge):
            yield Reassessed()
        while lined_up and (spots := self._next_lift()):
            for spot in spots:
                self._openings.pop(spot, None)
            reeds = [self._reeds[spot] for spot in spots]
            if all(reed.closed and now - reed.since > self._rest for reed in reeds):
                self._explain(f"reed {spots[0]} closed long before the field came back: no lift")
                continue
            self.gaps = self.gaps.union(spots)
            self._lifted_at |= dict.fromkeys(spots, now)
            yield Lifted(spots, sure=self._model.sitting_high(self.stop).isdisjoint(spots))

    def _open_spots(self) -> list[int]:
        failed = self._health.failed
        return [s for s, reed in self._reeds.items() if not reed.closed and s - 1 not in failed]

    def _open(self, now: int, spot: int, wait: int, was_on: bool) -> None:
        opening = Opening(now, spot, self._reeds[spot], self._angle, self._model, was_on)
        opening.start(now, wait)
        self._openings[spot] = opening

    def _wait(self, now: int, spot: int, closed_for: int) -> int:
        """How long this opening must last. A reed that has not been steady must show more."""
        if closed_for >= QUIET:
            return self._lift
        if self._health.suspects(spot - 1):
            return QUIET
        closed_on_arrival = now - closed_for < self._arrived + self._settle
        return self._lift if closed_on_arrival else max(self._lift, HESITANT)

    def _closed_again(self, now: int, opening: Opening, lasted: int) -> None:
        if not opening.reed.bounced:
            why = opening.why_not(lasted, self._lift)
            self._explain(f"reed {opening.spot} open for {lasted // MS} ms: {why}")
        if lasted < self._lift:
            for other in self._openings.values():
                if abs(other.opened - opening.opened) < WOBBLE:
                    other.table_was_bumped(now)
        else:
            opening.long_spell = opening.opened

    def _judge(self, now: int) -> None:
        for opening in self._unproved():
            spot, reed = opening.spot, opening.reed
            if reed.closed:
                if reed.since + WOBBLE <= now:
                    self._drop(opening)
            elif opening.proved_at <= now:
                self._explain(f"reed {spot} open for {(now - reed.since) // MS} ms")
                opening.proved = True
                if not opening.was_on:
                    del self._openings[spot]
                    self.gaps |= {spot}
        for spot, opening in list(self._openings.items()):
            with_the_field = abs(opening.reed.since - self._closed_by_the_field) <= TOGETHER
            if opening.reed.closed and with_the_field:
                self._explain(f"reed {spot} closed with the others as the field came back: no lift")
                del self._openings[spot]

    def _drop(self, opening: Opening) -> None:
        """It closed unproved. If its coop may have risen with another, neither counts."""
        del self._openings[opening.spot]
        if opening.field_moved_it:
            self._closed_by_the_field = opening.reed.since
        elif (spell := opening.long_spell) is not None:
            for other in self._openings.values():
                if max(other.began - spell, opening.began - other.opened) <= TOGETHER:
                    other.companions.add(opening.spot)

    def _next_lift(self) -> tuple[int, ...]:
        """The oldest opening and any that may have come with it, if all of them are proved."""
        if not (first := next(iter(self._openings.values()), None)):
            return ()
        until = max(first.opened + TOGETHER, first.clock.started)
        group = [opening for opening in self._openings.values() if opening.began <= until]
        if not all(opening.proved for opening in group):
            return ()
        return tuple(sorted({spot for each in group for spot in (each.spot, *each.companions)}))

    def _returning(self) -> list[int]:
        return [spot for spot in sorted(self.gaps) if self._reeds[spot].closed]

    def _unproved(self) -> list[Opening]:
        return [opening for opening in self._openings.values() if not opening.proved]

    def _stalled(self) -> list[Opening]:
        return [opening for opening in self._unproved() if opening.clock.stopped != NEVER]

    def _nudge_due(self) -> int:
        waits = [each.clock.stopped + self._rest * each.was_on for each in self._stalled()]
        return min(waits, default=NEVER)
