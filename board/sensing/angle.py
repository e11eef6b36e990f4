"""Where the field is, where its stops and home are, and how sure that is.

The encoder is exact but can lose edges, and the magnets are rough but lose nothing. Quadrature can
lose only whole slots of four counts, so magnets that arrive early show exactly how many were lost.
A count that keeps needing this shows a failed encoder. Whenever the count could have been put right
in two ways, home is given up: another spin costs seconds, and a wrong number costs the game.

`Angle` alone changes its `Count`, `Stops`, `Home` and `Magnets`. A knob's angle is the same, but no
magnet or index ever corrects it.
"""

from collections import deque
from collections.abc import Callable, Iterable
from math import remainder

from board.sensing.count import COUNTS_A_SLOT, Count, Encoder
from board.sensing.gestures import Explain, Symptom
from board.sensing.home import Home
from board.sensing.magnets import (
    GONE,
    OVER_THE_REEDS,
    Magnets,
    Passed,
    Uncounted,
)
from board.sensing.stops import Stops
from hal.board import Levels
from wiring.parts import ENC_A, ENC_B, INDEX, SPOTS
from wiring.profile import Profile

FEWEST_COOPS = 4  # with fewer reeds closed, a stop cannot be told from between two
MISCOUNTS_TO_FAIL, GOOD_PASSES_TO_MEND = 4, 5
PASSES_REMEMBERED = 3 * SPOTS
# Reeds may be closed this much of a pass's width before a stop, and this much after it.
BEFORE_A_STOP, AFTER_A_STOP = 0.5, 0.65
# In degrees: the error of a stop's place, and more if the magnets have just arrived on time.
STOP_ERROR, BENEFIT_OF_DOUBT = 0.45, 0.75

ReedsInReach = Callable[[bool, int, float, float], int]  # `ReedModel.in_reach`


class Angle:
    def __init__(
        self, profile: Profile, start: Levels, home_mark: int | None, explain: Explain
    ) -> None:
        """`home_mark` is where the mark stood until now, if that is known."""
        now, levels = start
        active = [a == b for a, b in zip(levels, profile.polarity.active, strict=True)]
        self.is_knob = profile.encoder.knob
        self.reeds_closed = sum(active[line] for line in profile.fitted_reeds)
        self.encoder = Encoder(levels[ENC_A], levels[ENC_B])
        count = self.count = Count(profile.encoder.counts_per_turn, self.is_knob)
        stops = self.stops = Stops(count, self.sees_a_stop)
        self.home = Home(now, active[INDEX], count, stops, profile.encoder.home_offset, explain)
        if home_mark and self.sees_a_stop:
            self.home.stop, self.home.seconded = (1 - home_mark) % SPOTS, True
        self.magnets = Magnets(now, self.reeds_closed, self.encoder, count, stops)
        self.miscounts = 0  # passes that the count did not agree with, lately
        self.proved_at = now  # when a spin last ended just where the count said
        self._clockwise, self._explain = -1 if profile.encoder.reversed else 1, explain
        self._passes: deque[tuple[int, int]] = deque(maxlen=PASSES_REMEMBERED)  # time and stop
        self._suspected_slip = self._good_passes = 0
        self._agreed_heading = 0  # of the last pass that agreed with the count, or 0 after a rest
        self._corrected_unproved = False

    @property
    def sees_a_stop(self) -> bool:
        return self.is_knob or self.reeds_closed >= FEWEST_COOPS

    @property
    def nearest_stop(self) -> int:
        return self.stops.nearest(self.count.position)

    @property
    def offset(self) -> float:
        return self.stops.offset(self.count.position)

    @property
    def is_near_a_stop(self) -> bool:
        return abs(self.offset) < self.stops.near

    @property
    def home_mark(self) -> int | None:
        home = self.home.stop
        return None if home is None else (self.nearest_stop - home) % SPOTS + 1

    @property
    def miscounting(self) -> bool:
        return self.miscounts >= MISCOUNTS_TO_FAIL

    def stops_passed(self, since: int) -> int:
        """How many different stops the magnets and the count have both gone by."""
        return len({stop for time, stop in self._passes if time > since})

    def encoder_edge(self, now: int, line: int, level: int) -> None:
        self.count.step(now, self._clockwise * self.encoder.edge(now, line - ENC_A, level))

    def index_edge(self, now: int, in_slot: bool, lasted: int, believed: bool) -> None:
        self.home.edge(now, in_slot, lasted)
        if not believed:
            self.home.forget_readings()

    def reed_edge(self, now: int, closing: bool, resting: bool) -> bool:
        """Returns whether this edge has ended a pass."""
        magnets = self.magnets
        closed = self.reeds_closed = self.reeds_closed + (1 if closing else -1)
        if not magnets.in_a_pass:
            if closed >= OVER_THE_REEDS:
                magnets.begin_pass(now, closed, resting)
        elif closed > magnets.most_closed:
            magnets.fill(now, closed)
        elif closed <= GONE:
            self._check_count(magnets.end_pass(now))
            return True
        return False

    def recount_reeds(self, closed: int) -> None:
        """Only the reeds that are believed count, and one has failed or mended."""
        self.reeds_closed = closed

    def stood_until(self, time: int) -> None:
        """The field was at a stop until then, so its fidgets are no evidence against the count."""
        self._check_count(self.magnets.rest(time))
        self._agree(0)

    def set_off(self) -> None:
        self.magnets.set_off()

    def covered(self, furthest: float) -> None:
        """A movement has ended, having gone as far as this."""
        self.home.covered(round(furthest), self.count.position)

    def learn_stop(self, now: int) -> None:
        """The field has come to rest lined up, with every reed closed that should be."""
        self.stops.rested(self.count.position)
        if not self.miscounts:
            self.proved_at = now

    def rest_at_stop(self, now: int, until: int) -> int | None:
        """If the index now shows that home was wrong, returns since when it has been in doubt."""
        self.stood_until(until)
        home, read_at = self.home.stop, self.home.read_at
        self.home.count_votes(now)
        return None if home in (None, self.home.stop) else read_at

    def reconcile(
        self, heading: int, furthest: float, coops_on: int, in_reach: ReedsInReach
    ) -> None:
        """The field has paused off a stop. If the reeds say otherwise, move the count or the stops.

        `heading` is the way that it has come, `furthest` how far it got, and `coops_on` how many
        were on when last seen.
        """
        stops, position = self.stops, self.count.position
        all_closed = self.reeds_closed >= coops_on
        if (all_closed or not stops.rested_yet) and stops.magnets_agree(position):
            stops.include(position)
        elif stops.by_magnets is None or self.magnets.shows_side_lobes:
            return
        elif all_closed and (slip := self._slip_on_arrival(stops.by_magnets)):
            self._correct_at_a_pause(*slip)
        elif self._closed_beyond_reach(heading, furthest, in_reach):
            self._correct_at_a_pause(self.offset, heading)

    def lose_track(self, reason: str) -> None:
        """Edges were missed, so the stops and home must be found again."""
        self.home.lose(reason)
        # The index or a reed may have changed unseen, so earlier passes do not show it to be dead.
        self._passes.clear()
        if self.sees_a_stop:
            self.stops.guess(self.count.position)

    def encoder_failed(self) -> None:
        self.home.lose("the encoder has failed")

    def index_failed(self, symptom: Symptom, since: int) -> int | None:
        """Gives up a home that the fault itself may have shown, and returns when that was read."""
        home = self.home
        home.forget_readings()
        may_be_false = symptom == "rattles" or (symptom == "stuck" and home.read_at >= since)
        if home.seconded or not may_be_false:
            return None
        home.lose("the index showed home only once, and has failed")
        return home.read_at

    def _check_count(self, passes: Iterable[Passed | Uncounted]) -> None:
        for found in passes:
            if isinstance(found, Passed):
                self._compare(found)
                continue
            coarse = self.count.coarse  # the field may only have rocked, within a count
            if not coarse:
                self.home.lose("the magnets moved, and the encoder did not follow")
            if not found.maybe_hands:
                self._miscount(1 if coarse else 2)

    def _compare(self, passed: Passed) -> None:
        """The one gate: a pass either refines the stops, or is evidence of a slip."""
        stops, heading = self.stops, self.count.heading
        expected = passed.centre if stops.by_magnets is None else stops.by_magnets
        error = remainder(passed.centre - expected, self.count.pitch)
        if abs(error) <= stops.lost and not stops.is_a_slot_out(passed.centre):
            stops.passed(passed.centre)
            self._good_passes += 1
            if self._good_passes >= GOOD_PASSES_TO_MEND:
                self.miscounts = 0
            self._agree(heading)
            self._passes.append((passed.time, self.nearest_stop))
            return
        # One pass may be a side lobe, or have had the loss in its middle: wait for a second.
        suspected, slip = self._suspected_slip, self._slip(error, heading)
        self._suspected_slip = slip
        if not suspected:
            return
        self._miscount(1)
        if abs(slip - suspected) <= stops.lost:
            self._correct(error, heading)
            self._agree(heading)

    def _slip_on_arrival(self, stop: float) -> tuple[float, int] | None:
        """If the magnets arrived early at the place of this pause, returns the error and heading.

        Strong magnets hold every reed closed a whole slot from a stop, so nothing else shows it.
        """
        expected, heading = self.magnets.expected_stop
        error = remainder(expected - stop, self.count.pitch)
        stopped_there = abs(self.count.position - expected) < self.stops.near
        return (error, heading) if stopped_there and -error * heading > self.stops.near else None

    def _closed_beyond_reach(self, heading: int, furthest: float, in_reach: ReedsInReach) -> bool:
        """Whether more reeds are closed than the magnets could reach from where the count is."""
        count, stops, offset = self.count, self.stops, self.offset
        if abs(offset) <= stops.lost:
            return False
        error = STOP_ERROR + BENEFIT_OF_DOUBT * stops.magnets_agree(self.magnets.expected_stop[0])
        # A field that has swung back through its stop holds reeds closed from further away.
        swung_back = (furthest - stops.position(self.nearest_stop)) * heading > stops.lost
        arriving = count.heading == heading and not swung_back
        usual = self.magnets.usual_width * (BEFORE_A_STOP if arriving else AFTER_A_STOP)
        distance = abs(offset) - 0.5 - count.span(error)
        return self.reeds_closed > in_reach(arriving, 1 if offset > 0 else -1, distance, usual)

    def _correct_at_a_pause(self, error: float, heading: int) -> None:
        """One of these may be wrong by a slot or two. Several can add up to a whole stop."""
        if self._corrected_unproved:
            self.home.lose("the count has been corrected twice, with no pass between")
        self._corrected_unproved = True
        self._correct(error, heading)

    def _correct(self, error: float, heading: int) -> None:
        """The field is at a stop, though the count puts it `error` from one."""
        count, slip = self.count, self._slip(error, heading)
        self._explain(f"the magnets show that the count has slipped by {slip}")
        turned_round = self._agreed_heading == -heading and abs(slip) > count.pitch / 4
        if turned_round or slip * heading > self.stops.lost:  # edges are lost, and never gained
            self.home.lose("the count may have slipped either way")
        count.correct(slip)
        self.home.correct(slip)
        self.magnets.correct(slip)

    def _slip(self, error: float, heading: int) -> int:
        """Lost edges make the count lag, so look further behind than ahead."""
        lag = 0.2 * self.count.pitch * heading
        slots = round((remainder(error + lag, self.count.pitch) - lag) / COUNTS_A_SLOT)
        return slots * COUNTS_A_SLOT

    def _miscount(self, weight: int) -> None:
        self.miscounts, self._good_passes = self.miscounts + weight, 0

    def _agree(self, heading: int) -> None:
        self._suspected_slip, self._agreed_heading = 0, heading
        self._corrected_unproved = False
