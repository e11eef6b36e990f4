"""From reed changes to lifted and covered spots, while the field is at a stop.

A reed that opens is only a claim that its coop has gone. The claim is proved once the reed has
stayed open, for long enough, with the field where a coop would be closing it (`opening.py`).
Proved lifts are reported in order, once the field is lined up.
"""

from board.sensing.count import Count
from board.sensing.gestures import NEVER, Covered, Explain, Lifted, Reassessed, Report
from board.sensing.opening import Opening
from board.sensing.reeds import Reed, Reeds
from board.sensing.stops import Stops
from board.sensing.switch import QUIET, SPIKE
from hal.board import MS
from wiring.parts import SPOTS
from wiring.profile import Timings

WOBBLE = 50 * MS  # a reed that closes for less than this has not finished opening
TOGETHER = 100 * MS
HESITANT = 200 * MS  # a coop that is being put back may come off again for nearly this long


def shifted(spots: frozenset[int], stops: int) -> frozenset[int]:
    """Where gaps are after the field has turned."""
    return frozenset((spot - 1 + stops) % SPOTS + 1 for spot in spots)


class Coops:
    def __init__(
        self,
        timings: Timings,
        reeds: Reeds,
        count: Count,
        stops: Stops,
        report: Report,
        explain: Explain,
    ) -> None:
        self.gaps: frozenset[int] = frozenset()
        self.watching = False  # the field is at a stop, or swaying about one
        self.lined_up = False
        self.need_a_nudge = False  # an opening cannot be judged where the field is
        self.unproven: set[int] = set()  # reeds that must be steady for a second to be believed
        self._reeds, self._count, self._stops = reeds, count, stops
        self._lift, self._back = timings.lift_ms * MS, timings.back_ms * MS
        self._settle, self._rest = timings.settle_ms * MS, timings.rest_ms * MS
        self._report, self._explain = report, explain
        self._openings: dict[int, Opening] = {}  # by spot, oldest first
        self._arrived = 0
        self._stood: set[int] = set()  # spots that have had a coop since then, even if it wobbled
        self._closed_by_the_field = -NEVER  # when it last swayed back, and closed a reed
        self.rested = False

    @property
    def all_on(self) -> bool:
        """A coop whose lift has yet to be reported is still on."""
        return not self.gaps and all(opening.was_on for opening in self._openings.values())

    def start(self, now: int) -> None:
        """The field was at a stop when the board was switched on."""
        self.gaps = frozenset(reed.spot for reed in self._reeds if not reed.closed)
        self.watching = self.lined_up = self.rested = True
        self._arrived = now

    def arrive(self, now: int, since: int, stops_turned: int) -> None:
        """The field has been at a stop since then. Read the coops afresh."""
        expected, self.gaps = shifted(self.gaps, stops_turned), frozenset()
        self.watching, self._arrived, self._stood = True, since, set()
        for reed in self._reeds.believed:
            if not reed.closed and reed.spot in expected:
                self.gaps |= {reed.spot}
            elif not reed.closed:
                self._open(now, reed, self._lift, was_on=False)

    def rest(self, now: int) -> None:
        """Settle what can be settled, but report nothing: the spin comes first."""
        self.rested = True
        self._judge(now)
        self.need_a_nudge = self._nudge_due() <= now

    def leave(self, set_off: int) -> tuple[frozenset[int], frozenset[int]]:
        """The field has left the stop, having begun to move at `set_off`.

        Returns the spots that showed no coop then, and those where one may just have been lifted.
        """
        # A closed reed is enough: nobody waits for a coop to settle before spinning.
        closed_then = {r.spot for r in self._reeds if r.closed or r.since > set_off - self._lift}
        waiting = self._openings.items()
        proved = {spot for spot, opening in waiting if opening.proved}
        maybe_lifted = {spot for spot, opening in waiting if opening.was_on} - closed_then
        never_seen = {spot for spot, opening in waiting if not opening.was_on} - closed_then
        self.gaps = (self.gaps - closed_then) | proved
        self.watching = self.lined_up = self.rested = self.need_a_nudge = False
        self._openings.clear()
        return self.gaps | never_seen, frozenset(maybe_lifted)

    def read_again(self, now: int, reed: Reed) -> None:
        """A reed has been found faulty, or has mended. Neither is a lift."""
        self._openings.pop(reed.spot, None)
        self.gaps -= {reed.spot}
        if self.watching and reed.believed and not reed.closed:
            self._open(now, reed, self._lift, was_on=False)

    def edge(self, now: int, reed: Reed, lasted: int) -> None:
        """`lasted` is the length of the state that has just ended."""
        if reed.closed:
            opening = self._openings.get(reed.spot)
            if opening and opening.was_on and not opening.proved and lasted >= SPIKE:
                self._closed_again(now, opening, lasted)
        elif opening := self._openings.get(reed.spot):
            if not opening.proved and lasted >= SPIKE:
                opening.reopen(now, self._wait(now, reed, lasted))
        elif reed.spot not in self.gaps:
            if lasted >= self._settle:
                self._stood.add(reed.spot)
            was_on = self.rested or reed.spot in self._stood
            self._open(now, reed, self._wait(now, reed, lasted), was_on)

    def step(self, now: int) -> None:
        for opening in self._openings.values():
            opening.follow_field(now)

    @property
    def deadline(self) -> int:
        if not self.watching:
            return NEVER
        times = [self._reeds[spot - 1].since + self._back for spot in self._returning()]
        for opening in self._openings.values():
            if not opening.proved:
                reed = opening.reed
                times.append(reed.since + WOBBLE if reed.closed else opening.proved_at)
        if self.lined_up and not self.need_a_nudge:
            times.append(self._nudge_due())
        return min(times, default=NEVER)

    def wake(self, now: int) -> None:
        for spot in self._returning():
            if self._reeds[spot - 1].since + self._back <= now:
                self._explain(f"reed {spot} closed for {self._back // MS} ms")
                self.gaps -= {spot}
                self._report(Covered(spot))
        before = self.all_on, self.gaps, self.need_a_nudge
        self._judge(now)
        self.need_a_nudge = self.lined_up and self._nudge_due() <= now
        if self.need_a_nudge and not before[-1]:
            self._explain_nudge()
        if before != (self.all_on, self.gaps, self.need_a_nudge):
            self._report(Reassessed())
        while self.lined_up and (spots := self._next_lift()):
            for spot in spots:
                self._openings.pop(spot, None)
            if all(self._long_closed(now, spot) for spot in spots):
                self._explain(f"reed {spots[0]} closed long before the field came back: no lift")
                continue
            self.gaps = self.gaps.union(spots)
            self._report(Lifted(spots))

    def _open(self, now: int, reed: Reed, wait: int, was_on: bool) -> None:
        self._openings[reed.spot] = Opening(now, reed, self._count, self._stops, wait, was_on)

    def _wait(self, now: int, reed: Reed, closed_for: int) -> int:
        """How long this opening must last. A reed that has not been steady must show more."""
        if closed_for >= QUIET:
            self.unproven.discard(reed.spot)
            return self._lift
        if reed.spot in self.unproven or reed.unrest.suspect:
            return QUIET
        closed_on_arrival = now - closed_for < self._arrived + self._settle
        return self._lift if closed_on_arrival else max(self._lift, HESITANT)

    def _closed_again(self, now: int, opening: Opening, lasted: int) -> None:
        if now - opening.explained >= SPIKE:  # or else this is the same closing's bounce
            spot, why = opening.reed.spot, opening.why_not(now)
            self._explain(f"reed {spot} open for {lasted // MS} ms: {why}")
        opening.explained = now
        if lasted < self._lift:
            for other in self._openings.values():
                if other is not opening and abs(other.opened - opening.opened) < WOBBLE:
                    other.table_was_bumped(now)
        elif opening.long_spell is None:
            opening.long_spell = opening.opened

    def _judge(self, now: int) -> None:
        for spot, opening in list(self._openings.items()):
            reed = opening.reed
            if opening.proved:
                continue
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
            reed = opening.reed
            if opening.proved and reed.closed and self._closed_with_the_field(reed):
                self._explain(f"reed {spot} closed with the others as the field came back: no lift")
                del self._openings[spot]

    def _closed_with_the_field(self, reed: Reed) -> bool:
        return abs(reed.since - self._closed_by_the_field) <= TOGETHER

    def _drop(self, opening: Opening) -> None:
        """It closed unproved. If its coop may have risen with another, neither counts."""
        del self._openings[opening.reed.spot]
        if opening.field_moved_it:
            self._closed_by_the_field = opening.reed.since
        elif (spell := opening.long_spell) is not None:
            for other in self._openings.values():
                apart = max(other.began - spell, opening.began - other.opened)
                if apart <= TOGETHER:
                    other.companions.add(opening.reed.spot)

    def _next_lift(self) -> tuple[int, ...]:
        """The oldest opening and any that may have come with it, if all of them are proved."""
        if not (first := next(iter(self._openings.values()), None)) or not first.proved:
            return ()
        until = max(first.opened + TOGETHER, first.field_back)
        group = [opening for opening in self._openings.values() if opening.began <= until]
        if not all(opening.proved for opening in group):
            return ()
        return tuple(sorted({spot for o in group for spot in (o.reed.spot, *o.companions)}))

    def _long_closed(self, now: int, spot: int) -> bool:
        reed = self._reeds[spot - 1]
        return reed.closed and now - reed.since > self._rest

    def _returning(self) -> list[int]:
        return [spot for spot in sorted(self.gaps) if self._reeds[spot - 1].closed]

    def _stalled(self) -> list[Opening]:
        waiting = (opening for opening in self._openings.values() if not opening.proved)
        return [opening for opening in waiting if opening.field_left != NEVER]

    def _nudge_due(self) -> int:
        waits = [o.field_left + (self._rest if o.was_on else 0) for o in self._stalled()]
        return min(waits, default=NEVER)

    def _explain_nudge(self) -> None:
        offset = self._stops.offset(self._count.position)
        for opening in self._stalled():
            self._explain(
                f"reed {opening.reed.spot} is open, but is not known to close at {offset:+.0f} "
                "counts: it waits for the field to come back"
            )
