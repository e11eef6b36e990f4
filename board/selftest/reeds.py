"""Verdicts on reeds and coops. A bad reed misses at one spot; a bad coop's gap travels."""

from collections import Counter
from collections.abc import Collection, Mapping
from statistics import median
from typing import NamedTuple

from board.selftest.results import CALIBRATE, COOPS, REEDS, Cure, Result, untested
from board.selftest.sweep import Sweep
from hal.board import MS
from wiring.parts import BUTTON, FOX_DOWN, LINES, SPOTS
from wiring.profile import Profile

LONGEST_REED_BOUNCE = 5 * MS
# A sense is 1 if the encoder counts up as the field turns clockwise, and -1 if it counts down.
SENSES = (1, -1)


def judge_reeds(
    sweep: Sweep, chatter: Mapping[int, int], lobed: Collection[int], profile: Profile
) -> list[Result]:
    """The reeds, then the twelve coops. `chatter` counts changes made at rest."""
    faults = {
        n: None if n in lobed else _wiring_fault(n, sweep, chatter, profile)
        for n in profile.fitted_reeds
    }
    sound = {reed for reed, fault in faults.items() if fault is None}
    culprits = min((_find_culprits(sweep, sound, sense) for sense in SENSES), key=len)
    reeds = [
        fault or _judge_reed(reed, culprits.get(REEDS[reed], 0), sweep, profile)
        for reed, fault in faults.items()
    ]
    if not sound:
        return reeds + untested(COOPS, "A coop is tested by the reeds. Mend those first.")
    return reeds + [_judge_coop(coop, culprits.get(coop, 0), len(sound)) for coop in COOPS]


def _wiring_fault(
    reed: int, sweep: Sweep, chatter: Mapping[int, int], profile: Profile
) -> Result | None:
    line, pin = sweep.meter.lines[reed], profile.locate(REEDS[reed])
    loose = f"Resolder its joints, to {pin} and to ground; if it still rattles, replace it."
    cure: Cure = "loose"
    if reed in chatter:
        measured, remedy = f"changed {chatter[reed]} times at rest", loose
    elif not line.changes and line.level == profile.polarity.active[reed]:
        measured, cure = "always closed", "stuck"
        remedy = f"Look for solder joining {pin} to ground; if there is none, replace the reed."
    elif not line.changes:
        measured, cure = "never closed", "dead"
        remedy = f"Check its wires, to {pin} and to ground; if its glass is cracked, replace it."
        if not sweep.moving:
            remedy = f"No reed closes: check their shared ground and the magnets, then {pin}."
    elif 2 * sum(reed in closed for closed in sweep.between) > len(sweep.between):
        measured, cure = "closed between stops", "calibrate"
        remedy = f"{pin} reads the other way up, or is not this reed: {CALIBRATE}."
    elif line.changes > 2 * median(sweep.meter.lines[n].changes for n in sweep.moving):
        measured, remedy = f"changed {line.changes} times in {len(sweep.visits)} stops", loose
    elif line.longest_bounce > LONGEST_REED_BOUNCE:
        measured, cure = f"bounces for {line.longest_bounce / MS:.1f} ms", "worn"
        remedy = f"Replace the reed on {pin}: a sound one settles in about 1 ms."
    else:
        return None
    return Result(REEDS[reed], "fail", measured, remedy, cure)


def _find_culprits(sweep: Sweep, sound: set[int], sense: int) -> dict[str, int]:
    """The fewest parts that account for every miss, and how many each accounts for."""
    misses = [
        (stop, (REEDS[reed], COOPS[(reed - sense * stop) % SPOTS]))
        for stop, closed in sweep.closed_at().items()
        for reed in sorted(sound - closed)
    ]
    culprits, passed = {}, sweep.passed_stops
    while sure := [pair for stop, pair in misses if stop in passed]:
        [(part, _)] = Counter(part for pair in sure for part in pair).most_common(1)
        culprits[part] = sum(part in pair for _, pair in misses)
        misses = [(stop, pair) for stop, pair in misses if part not in pair]
    return culprits


def _judge_reed(reed: int, misses: int, sweep: Sweep, profile: Profile) -> Result:
    part = REEDS[reed]
    if misses:
        remedy = f"Set the reed on {profile.locate(part)} closer to the magnets, or replace it."
        return Result(part, "fail", f"missed {misses} of the coops", remedy, "closer")
    return Result(part, "pass", f"bounce {sweep.meter.lines[reed].longest_bounce / MS:.1f} ms")


def _judge_coop(coop: str, misses: int, reeds: int) -> Result:
    measured = f"closed {reeds - misses} of {reeds} reeds"
    if not misses:
        return Result(coop, "pass", measured)
    which = f"the coop over spot {COOPS.index(coop) + 1} when the mark is home"
    if 2 * misses < reeds:
        remedy = f"Fit a stronger or lower magnet in {which}."
    else:
        remedy = f"Seal a magnet in {which}. If it fell out, find it: a swallowed magnet can kill."
    return Result(coop, "fail", measured, remedy, "magnet")


class GapPath(NamedTuple):
    """What following a gap round the field showed."""

    spots: dict[int, int | None]  # where each reed is; None if it saw the gap never, or too often
    sense: int | None  # one of `SENSES`, unless the reeds are too muddled to say


def locate_reeds(
    sweep: Sweep, reeds: Collection[int], gaps: Collection[int], sense: int
) -> dict[int, int | None]:
    """`gaps` are the spots with no magnet at the start. Spots count from 0."""
    closed_at, passed = sweep.closed_at(), sweep.passed_stops

    def locate(reed: int) -> int | None:
        opened = {stop for stop, closed in closed_at.items() if reed not in closed}
        for spot in ((reed + step) % SPOTS for step in range(SPOTS)):
            if opened & passed <= {sense * (spot - gap) % SPOTS for gap in gaps} <= opened:
                return spot
        return None

    return {reed: locate(reed) for reed in reeds}


def follow_gaps(sweep: Sweep, reeds: Collection[int], gaps: Collection[int]) -> GapPath:
    """The reeds show which way the field went. If they cannot, assume it went with the arrows."""
    found = {sense: locate_reeds(sweep, reeds, gaps, sense) for sense in SENSES}
    for sense, spots in found.items():
        if sum(reed == spot for reed, spot in spots.items()) > max(2, len(reeds) / 2):
            return GapPath(spots, sense)
    return GapPath(found[sweep.heading], None)


def judge_order(path: GapPath, profile: Profile) -> Result:
    astray = {reed: spot for reed, spot in path.spots.items() if spot not in (reed, None)}
    if not astray:
        followed = sum(spot is not None for spot in path.spots.values())
        return Result("spot-order", "pass", f"the gap passed {followed} reeds in order")
    measured = ", ".join(f"{REEDS[n]} is at spot {(spot or 0) + 1}" for n, spot in astray.items())
    remedy = f"If you lifted the coop that was asked for, {CALIBRATE}"
    if len(astray) == 2:
        remedy += ", or swap " + " and ".join(profile.locate(REEDS[n]) for n in astray)
    return Result("spot-order", "fail", measured, remedy + ".", "calibrate")


def judge_crosstalk(
    path: GapPath, sweep: Sweep, noisy: Collection[int], profile: Profile
) -> Result:
    joined = [reed for reed, spot in path.spots.items() if spot is None]
    joined += [
        n for n in (FOX_DOWN, BUTTON) if sweep.meter.lines[n].changes >= SPOTS and n not in noisy
    ]
    if not joined:
        spikes = sum(line.spikes for line in sweep.meter.lines[:SPOTS])
        return Result("crosstalk", "pass", f"each reed moves alone; {spikes} spikes")
    return Result(
        "crosstalk",
        "fail",
        f"{' and '.join(LINES[n] for n in joined)} moved with another line",
        "Look for solder or bare wire touching "
        + " and ".join(profile.locate(LINES[n]) for n in joined)
        + ".",
        "touching",
    )
