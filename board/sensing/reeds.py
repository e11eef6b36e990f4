"""Whether this reed, under this coop, would be closed here. It is learnt from every spin.

A reed closes as a magnet comes near, and holds until the magnet is further off than that. Both
distances differ from reed to reed and from side to side, and a little from magnet to magnet. The
model keeps to what it has seen, so a reed that it knows little of makes a lift slow, not wrong.
The self-test judges its own, finer readings with `magnet_strengths` and `side_lobe` too.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from statistics import median, median_high
from typing import NamedTuple

from board.sensing.angle import Angle
from board.sensing.gestures import NEVER, Spots, shifted
from board.sensing.switch import Switch
from hal.board import MS
from wiring.parts import SPOTS

PASSES_REMEMBERED, EDGES_REMEMBERED = 12, 32
BOUNCE = 1 * MS

# In degrees.
FURTHEST_REACH = 11.0  # the strongest magnet, a misplaced reed and the errors of the count
MARGIN, MARGIN_AFTER_ONE_PASS = 0.15, 0.45  # for a magnet weaker than any seen yet
LOPSIDED = 2.4  # the most by which a misplaced reed's two sides differ
LOBE_SCATTER = 1.25
# A reed lets go 1.2 to 2 times as far out as it closes. These are shares of its whole window.
LEAST_HYSTERESIS, MOST_HYSTERESIS = 1 / 12, 1 / 3
ENOUGH_PASSES = 4  # to show a side lobe, or that a reed has none and does not rattle
STRAYS_TO_SUSPECT = 2
SITS_HIGH = 0.6  # a coop whose magnet reaches less than this share of the usual distance

Located = tuple[float, int] | None  # a position and a heading
# A distance for each reed, and then for each coop that has passed it.
Readings = Mapping[int, Mapping[int, float]]


def magnet_strengths(distances: Readings, fewest_reeds: int = 1) -> dict[int, float]:
    """Each coop's distance as a share of the usual one, judged by all the reeds that it passed."""
    shares: dict[int, list[float]] = defaultdict(list)
    for by_coop in distances.values():
        usual = median(by_coop.values())
        for coop, distance in by_coop.items():
            shares[coop].append(distance / usual if usual > 0 else 1)
    return {coop: median(seen) for coop, seen in shares.items() if len(seen) >= fewest_reeds}


def side_lobe(strays: Sequence[float], passes: int, scatter: float = LOBE_SCATTER) -> float | None:
    """A misplaced reed closes again beside a stop. Unlike a rattle, it is the same at each one.

    `strays` are the distances at which a reed closed away from a stop. Returns the lobe's, if any.
    """
    usual = median(strays) if strays else 0.0
    alike = sum(abs(distance - usual) <= scatter for distance in strays)
    return usual if alike >= max(ENOUGH_PASSES, passes - 2, 0.85 * len(strays)) else None


class Window(NamedTuple):
    """A stretch of places around stop 0."""

    low: float
    high: float

    def covers(self, place: float, half_width: float = 0.5) -> bool:
        return self.low <= place - half_width and place + half_width <= self.high


class Reach(NamedTuple):
    """What one reed does under any coop that sits properly."""

    closes: Window  # for certain
    holds: Window  # for certain
    may_close: Window  # if its two sides are alike
    lets_go: Window  # it has never let go within this
    learnt: bool = False


class Spell(NamedTuple):
    """A magnet held a reed closed, from one place to another."""

    reed: int
    coop: int
    closing: Located
    opening: Located


class ReedModel:
    """Reeds count from 0. Coop N stands over spot N at stop 0."""

    def __init__(self, angle: Angle, calibrated_degrees: Sequence[float]) -> None:
        self.lobed: set[int] = set()
        self._count, self._stops = angle.count, angle.stops
        self._edges = [deque[int](maxlen=EDGES_REMEMBERED) for _ in range(SPOTS)]  # their times
        # By reed and side, where 1 is clockwise of the stop. Each is a place, times its side.
        self._closings, self._openings = (
            [
                {side: deque[float](maxlen=PASSES_REMEMBERED) for side in (-1, 1)}
                for _ in self._edges
            ]
            for _ in range(2)
        )
        self._high: Spots = frozenset()
        # Calibration measures from the true stop, which may be anywhere in the stop's own count.
        self._calibrated = [
            self._count.span(degrees - MARGIN_AFTER_ONE_PASS) - 0.5
            for degrees in calibrated_degrees or [0] * SPOTS
        ]
        self.reaches = [*map(self._reach, range(SPOTS))]

    def sitting_high(self, stop: int) -> Spots:
        """The spots whose coops' magnets reach too little for `reaches` to hold."""
        return shifted(self._high, stop)

    def in_reach(self, arriving: bool, side: int, distance: float, if_unknown: float) -> int:
        """How many reeds a magnet could be closing from this far to one side of its stop.

        The other side alone is no bound: a field that rests off its stop skews the two apart.
        """
        origin, total = self._stops.origin, 0
        for reed in range(SPOTS):
            seen = (self._closings if arriving else self._openings)[reed]
            furthest = max((at - s * origin for s in seen for at in seen[s]), default=0)
            total += max(furthest, 0 if seen[side] else if_unknown) > distance
        return total

    def edge(self, now: int, reed: int) -> None:
        self._edges[reed].append(now)

    def forget_edges(self) -> None:
        """Hands made the edges at a stop, so they teach nothing of a reed's reach."""
        for edges in self._edges:
            edges.clear()

    def forget_places(self) -> None:
        """The count has lost its place, so what was measured on it no longer fits the stops."""
        self.forget_edges()
        for by_side in (*self._closings, *self._openings):
            for seen in by_side.values():
                seen.clear()
        self.reaches = [*map(self._reach, range(SPOTS))]

    def reseated(self, spot: int, stop: int) -> None:
        """A coop has been put back, so how it sat before no longer matters."""
        self._high -= shifted(frozenset([spot]), -stop)

    def learn(self, switches: Sequence[Switch]) -> tuple[set[int], set[int]]:
        """Goes through the edges of a movement that has just ended.

        Returns the reeds that closed between the stops when others did not, and the clean ones.
        """
        spells, strays, clean = [], [], set()
        for reed, (passes, distances) in enumerate(self._sweep(switches, self._count.corrected_at)):
            lobe = side_lobe(distances, len(passes), self._count.span(LOBE_SCATTER, 0.5))
            if max(len(passes), len(distances)) >= ENOUGH_PASSES:
                (self.lobed.discard if lobe is None else self.lobed.add)(reed)
            strays.append(0 if reed in self.lobed else len(distances))
            spells += passes
            if len(passes) >= ENOUGH_PASSES and not strays[-1]:
                clean.add(reed)
        self.forget_edges()
        for reed, coop, closing, opening in spells:
            if closing and coop not in self._high:
                self._closings[reed][-closing[1]].append(
                    -closing[1] * self._stops.place(closing[0])
                )
            if opening and coop not in self._high:
                self._openings[reed][opening[1]].append(opening[1] * self._stops.place(opening[0]))
        self.reaches = [*map(self._reach, range(SPOTS))]
        too_many = median_high(strays) + STRAYS_TO_SUSPECT
        return {reed for reed in range(SPOTS) if strays[reed] >= too_many}, clean

    def find_high_coops(self, switches: Sequence[Switch]) -> None:
        """Only the latest movement's passes count, since a coop may have been pressed down.

        A count that has slipped cannot place a reed's edges, but it still shows their width.
        """
        widths: dict[int, dict[int, float]] = defaultdict(dict)
        for passes, _ in self._sweep(switches):
            for reed, coop, closing, opening in passes:
                if closing and opening and closing[1] == opening[1]:
                    width = abs(opening[0] - closing[0])
                    widths[reed][coop] = max(width, widths[reed].get(coop, 0))  # a spike splits one
        strengths = magnet_strengths(widths, fewest_reeds=2)
        high = {coop for coop, strength in strengths.items() if strength < SITS_HIGH}
        self._high = self._high.difference(strengths).union(high)

    def _sweep(
        self, switches: Sequence[Switch], since: int = -NEVER
    ) -> Iterator[tuple[list[Spell], list[float]]]:
        """For each reed, the spells that a magnet explains, and how far off the others were."""
        locate = self._count.history(since)
        for reed, edges in enumerate(self._edges):
            passes, strays = [], []
            for closing, opening in _closed_spells(edges, switches[reed], locate):
                ends = [end[0] for end in (closing, opening) if end]
                middle = sum(ends) / len(ends)
                stop = self._stops.nearest(middle)
                if self._is_a_pass(closing, opening, self._stops.position(stop)):
                    passes.append(Spell(reed, (reed - stop) % SPOTS + 1, closing, opening))
                else:
                    strays.append(abs(self._stops.offset(middle)))
            yield passes, strays

    def _is_a_pass(self, closing: Located, opening: Located, stop: float) -> bool:
        """A magnet closes a reed on its way to a stop, and lets go on its way out."""
        furthest, near = self._count.span(FURTHEST_REACH, 1.5), self._stops.near
        ends = (closing, -1), (opening, 1)
        return all(-near <= (at[0] - stop) * at[1] * way <= furthest for at, way in ends if at)

    def _reach(self, reed: int) -> Reach:
        limits = zip(self._limits(reed, -1), self._limits(reed, 1), strict=True)
        closes, holds, may_close, lets_go = (Window(-low, high) for low, high in limits)
        return Reach(closes, holds, may_close, lets_go, any(self._openings[reed].values()))

    def _limits(self, reed: int, side: int) -> tuple[float, float, float, float]:
        """One side of each window. A field that turns only one way shows only half of them."""
        count, stop = self._count, side * self._stops.origin
        closing, other_closing = (self._least(self._closings[reed][s]) for s in (side, -side))
        opening, other_opening = (self._least(self._openings[reed][s]) for s in (side, -side))
        closes = may_close = stop + self._calibrated[reed] if closing is None else closing
        if closing is None and other_closing is not None:
            if opening is not None:
                closes = max(closes, opening - MOST_HYSTERESIS * (opening + other_closing))
            may_close = max(closes, other_closing + 2 * stop)
        if opening is not None:
            holds = opening
        elif other_opening is None:
            holds = closes
        else:
            holds = max(closes, other_opening + 2 * stop - count.span(LOPSIDED))
            if closing is not None:
                holds = max(holds, closing + LEAST_HYSTERESIS * (closing + other_opening))
        # The very nearest may have been a coop that flew off.
        lets_go = min(sorted(self._openings[reed][side])[1:], default=2 * count.pitch)
        return closes, holds, may_close, lets_go

    def _least(self, seen: deque[float]) -> float | None:
        if not seen:
            return None
        return min(seen) - self._count.span(MARGIN + (MARGIN_AFTER_ONE_PASS - MARGIN) / len(seen))


def _closed_spells(
    edges: Iterable[int], switch: Switch, locate: Callable[[int], Located]
) -> Iterator[tuple[Located, Located]]:
    """Where each spell began and ended, leaving out those of which neither end is known."""
    times: list[int] = []
    for time in edges:
        if times and time - times[-1] < BOUNCE:
            times.pop()
        else:
            times.append(time)
    ends = [*map(locate, times), *[None] * switch.closed]
    ends = [None] * (len(ends) % 2) + ends
    return filter(any, zip(ends[::2], ends[1::2], strict=True))
