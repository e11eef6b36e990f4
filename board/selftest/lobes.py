"""Finding side lobes: places beside a stop where a misplaced reed closes a second time."""

from statistics import fmean

from board.selftest.sweep import Closure, Sweep
from board.sensing.reeds import side_lobe
from wiring.parts import SPOTS

BESIDE_DEGREES = 2.0  # nearer than this, it is only the main closure, broken by a bounce


def main_closures(closures: list[Closure]) -> dict[int, Closure]:
    """For each stop, the closure that is nearest to it."""
    furthest_first = sorted(closures, key=lambda closure: -abs(closure.offset))
    return {closure.stop: closure for closure in furthest_first}


def find_side_lobe(sweep: Sweep, reed: int) -> float | None:
    """Its distance from the stop, in degrees."""
    closures = sweep.closures(reed)
    main = main_closures(closures)
    offsets = [closure.offset - main[closure.stop].offset for closure in closures]
    sides = ([side * at for at in offsets if side * at > BESIDE_DEGREES] for side in (1, -1))
    # On one side a lobe may merge with the main closure, at the strongest magnets.
    found = [lobe for strays in sides if (lobe := side_lobe(strays, passes=SPOTS * 2 // 3))]
    return fmean(found) if found else None
