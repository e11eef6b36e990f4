"""Every check on the farm, swept over all that nobody has measured, as a page of Markdown."""

from collections.abc import Callable, Iterator
from itertools import product
from typing import NamedTuple

import numpy as np

from wiring.build.farm import model
from wiring.build.farm import ratings as r
from wiring.build.farm import sizes as s
from wiring.profile import Lights
from wiring.workshop import fit, physics

STEPS = 5
# Each is named as the functions in `physics` name it. Dry drag goes well past its working range.
UNKNOWNS = {
    "thick": ("thick plywood", " mm", r.THICK_PLYWOOD),
    "thin": ("thin plywood", " mm", r.THIN_PLYWOOD),
    "density": ("plywood's density", " kg/m³", r.PLYWOOD_DENSITY),
    "modulus": ("plywood's stiffness", " N/mm²", r.PLYWOOD_MODULUS),
    "wobble": ("the field's warp and play", " mm", r.FIELD_WOBBLE),
    "tesla": ("the magnets' strength", " T", r.FERRITE_TESLA),
    "gap": ("the gap between the rings", " mm", r.DETENT_GAP),
    "contact": ("the depth of a reed's contact", " mm", r.REED_CONTACT_DEPTH),
    "pull_in": ("a reed's pull-in", " mT", r.REED_MILLITESLA),
    "release": ("a reed's release as a share of that", "", r.REED_RELEASE),
    "drag": ("dry drag", " N m", (0.001, 0.031)),
    "grease": ("grease's drag", " N m s", r.GREASE_DRAG),
    "amps": ("the coil's current", " A", r.COIL_AMPS),
    "play": ("play in the latch", " mm", r.PIVOT_PLAY),
    "spring": ("the plunger's spring", " N", r.PLUNGER_SPRING),
    "friction": ("plywood's friction", "", r.FRICTION),
    "guide": ("the plunger's friction", "", r.PLUNGER_FRICTION),
    "load": ("the fox's push at his tooth", " N", r.FOX_LOAD),
    "rate": ("the fox's spring", " N/mm", r.FOX_SPRING_RATE),
    "grams": ("a cup's weight", " g", (30.0, 70.0)),
    "across": ("a cup's width", " mm", (50.0, 53.0)),
}
FINE = {"drag": 16, "wobble": 11}  # steps


class Check(NamedTuple):
    title: str
    function: Callable[..., float]
    unknowns: str
    least: float = -np.inf
    most: float = np.inf

    def grid(self) -> dict[str, np.ndarray]:
        return {n: np.linspace(*UNKNOWNS[n][2], FINE.get(n, STEPS)) for n in self.unknowns.split()}

    def results(self) -> np.ndarray:
        """For every combination, with an axis for each unknown."""
        grid = self.grid()
        values = [self.function(**dict(zip(grid, c, strict=True))) for c in product(*grid.values())]
        return np.reshape(values, [*map(len, grid.values())])


REED, FOX = "thick wobble contact tesla pull_in", "thick density rate load friction"
CHECKS = {
    # Sensing needs a reed closed 2.25° from a stop, and open by 11° less the count's own errors.
    "closes": Check("A reed closes from this far off, mm", physics.reed_reach, REED, least=5.5),
    "holds": Check(
        "A reed holds until this far off, mm", physics.reed_reach, f"{REED} release", most=20
    ),
    "lift": Check(
        "Lifting a coop this far opens it, mm",
        physics.lift_to_open,
        "thick contact tesla pull_in release",
        most=30,
    ),
    "peak": Check("The detent's pull, N m", physics.detent_peak, "gap tesla", most=0.15),
    # Two rests on opposite sides of a stop must be within those 2.25° of each other.
    "rest": Check(
        "The field rests this far off a stop, degrees",
        physics.rest_error,
        "gap tesla drag",
        most=2.25 / 2,
    ),
    "inertia": Check("The field's inertia, kg m²", physics.inertia, "thick density"),
    "spin": Check(
        "A spin of a turn a second lasts, s",
        physics.spin_seconds,
        "thick density drag grease",
        2,
        12,
    ),
    "tipping": Check(
        "A coop tips at, turns a second", physics.tipping_speed, "thick density", least=1.5
    ),
    "glides": Check(
        "The field clears its glides by, mm", physics.glide_clearance, "thin wobble", least=0
    ),
    "shaft": Check(
        "A child on the rim stresses the shaft, N/mm²",
        physics.shaft_stress,
        "thick thin wobble modulus",
        most=300,
    ),
    "field": Check(
        "A child on the rim stresses the field, N/mm²",
        physics.field_stress,
        "thick thin wobble modulus",
        most=30,
    ),
    "deck": Check(
        "A child on the knob stresses the deck, N/mm²", physics.deck_stress, "thick", most=30
    ),
    "latch": Check(
        "The solenoid's pull, over what it needs",
        physics.latch_margin,
        "amps play spring friction guide load",
        least=1,
    ),
    "rises": Check(
        "The least torque in the fox's leap, N mm", physics.fox_least_torque, FOX, least=0
    ),
    "energy": Check("The fox's energy at his stop, mJ", physics.fox_millijoules, FOX, most=80),
    "cup": Check(
        "A starter's cup presses its switch with, N",
        physics.cup_newtons,
        "grams across",
        least=0.16,
    ),
}


def working_range(check: Check, results: np.ndarray) -> str:
    """Each unknown that can, if it is kept within narrower limits, make up for all the others."""
    works = (check.least <= results) & (results <= check.most)
    if works.all():
        return "Always"
    cures = []
    for axis, (name, values) in enumerate(check.grid().items()):
        safe = values[np.moveaxis(works, axis, 0).reshape(len(values), -1).all(1)]
        if len(safe) > 1:
            words, unit, _ = UNKNOWNS[name]
            cures.append(f"{words} is {safe.min():.3g} to {safe.max():.3g}{unit}")
    always = f" Always, if {'; or if '.join(cures)}." if cures else ""
    return f"**In {int(100 * works.mean())}% of cases.**{always}"


def misfits() -> Iterator[str]:
    for stock in (s.Stock(*sheets) for sheets in product(r.THICK_PLYWOOD, r.THIN_PLYWOOD)):
        farm, latched = (model.build(stock, Lights(), fox_up) for fox_up in (True, False))
        latched = latched._replace(solids=[x for x in latched.solids if x.stage == "tree"])
        checks = fit.clashes, fit.rubs, fit.out_of_reach, fit.ways_out, fit.unsafe, fit.fox_jams
        found = {*(line for check in checks for line in check(farm)), *fit.clashes(latched)}
        yield from (
            f"With sheets of {stock.thick} and {stock.thin} mm, {line}." for line in sorted(found)
        )


def page() -> str:
    rows = []
    for check in CHECKS.values():
        results = check.results()
        limits = zip(("at least", "at most"), (check.least, check.most), strict=True)
        limit = ", ".join(f"{words} {value:g}" for words, value in limits if np.isfinite(value))
        found = f"{results.min():.3g} to {results.max():.3g}"
        works = working_range(check, results) if limit else ""
        rows.append(f"| {check.title} | {found} | {limit} | {works} |")
    sight = fit.fox_in_sight(model.build(s.Stock(r.THICK_PLYWOOD[1]), Lights()))
    lines = [
        "# The farm's checks",
        "",
        "`make drawings` writes this page. It is all calculated: nothing was measured on parts.",
        "",
        "| Check | Found | Limit | It works |",
        "|---|---|---|---|",
        *rows,
        "",
        f"Every seat sees at least {sight:.0f} mm of the fox.",
        f"The longest hop between two lights is {fit.longest_hop():.0f} mm.",
        "",
        "Each check tries every combination of these that it depends on:",
        "",
        "| Unknown | From | To |",
        "|---|---|---|",
        *(
            f"| {words[0].upper()}{words[1:]} | {low:g} | {high:g}{unit} |"
            for words, unit, (low, high) in UNKNOWNS.values()
        ),
    ]
    return "\n".join(lines) + "\n"
