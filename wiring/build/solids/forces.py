"""Whether the solenoid frees the fox, the coops stay in, and the field weighs what we simulate.

Forces are newtons, and lengths are millimetres.
"""

import math
from collections.abc import Iterator

from wiring.build import dimensions as d
from wiring.build.solids import ratings as r
from wiring.build.solids.assembly import FIELD_FACE, TURNING, Piece, coop
from wiring.build.solids.extrude import centre_of_mass, kilograms, solid
from wiring.build.solids.record import Check
from wiring.build.woodwork import fox


def latch(pieces: list[Piece]) -> Iterator[Check]:
    rising = [piece for piece in pieces if piece.name in ("fox", "fox's pin", "ball bearing")]
    hook = [piece for piece in pieces if piece.name in ("hook", "hook's weight")]
    fox_weight, hook_weight = (r.GRAVITY * sum(map(kilograms, parts)) for parts in (rising, hook))
    squeeze = fox.SPRING_FREE_LENGTH - (fox.STEM_BOTTOM - fox.SPRING_SEAT)
    load = r.FOX_SPRING_RATE * squeeze + r.SWITCH_NEWTONS - fox_weight
    tooth, rod = (fox.TOOTH_AT - fox.PIVOT_AT).imag, (fox.PUSH_AT - fox.PIVOT_AT).imag

    slope = math.tan(math.radians(fox.TOOTH_UNDERCUT_DEGREES + r.TOOTH_ERROR_DEGREES))
    tail = hook_weight * (centre_of_mass(hook)[0] - d.TRUNK_AT.real - fox.PIVOT_AT.real)
    rubbing = r.PIVOT_FRICTION * d.M3 / 2
    moment = load * (tooth * (slope + r.ROLLING_FRICTION) + rubbing) + tail
    needs = moment / rod + r.PLUNGER_SPRING_NEWTONS
    gives = r.SOLENOID_NEWTONS * (r.LOWEST_COIL_AMPS / r.SOLENOID_AMPS) ** 2
    where = f"it needs {needs:.2f} N, and gets {gives:.2f} N"
    yield Check("Latch: margin of force", round(gives / needs, 2), at_least=2, where=where)

    # Once the tooth's tip is past the top of the bearing, the fox pushes the hook aside himself.
    spare = fox.SOLENOID_STROKE * tooth / rod - fox.TOOTH_OVERLAP - fox.PLAY
    yield Check("Latch: travel to spare at the tooth, mm", round(spare, 2), at_least=0.5)
    undercut = fox.TOOTH_UNDERCUT_DEGREES - r.TOOTH_ERROR_DEGREES
    yield Check("Latch: least undercut, degrees", undercut, at_least=0.5)
    returns = float(tail / (hook_weight * rubbing))
    yield Check("Latch: the hook's return over its friction", round(returns, 1), at_least=2)
    lifts = r.FOX_SPRING_RATE * (squeeze - fox.TRAVEL) / fox_weight
    yield Check("Latch: the spring at the top over the fox's weight", round(lifts, 2), at_least=1)


def coops() -> Iterator[Check]:
    """A coop tips over the top of its window's outer edge, when spin outweighs gravity there."""
    height = max(float(centre_of_mass(coop())[2]) - FIELD_FACE, 0.1)
    pull = 1000 * r.GRAVITY * d.COOP_FOOT / 2 / height
    turns = math.sqrt(pull / d.COOP_CIRCLE_RADIUS) / math.tau
    yield Check("Coops: turns a second that tip one out", round(turns, 1), at_least=3)


def inertia(pieces: list[Piece]) -> Iterator[Check]:
    total = 0.0
    for piece in (piece for piece in pieces if piece.group in TURNING):
        shape = solid(piece)
        own, centre = shape.matrix_of_inertia[2][2] / shape.volume, shape.center()
        total += kilograms(piece) * (own + centre.X**2 + centre.Y**2) / 1e6
    error, where = abs(d.FIELD_INERTIA / total - 1), f"the model gives {total:.4f}"
    yield Check("Detent: error in FIELD_INERTIA", round(error, 2), at_most=0.05, where=where)
