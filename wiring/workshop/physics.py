"""What the farm's parts do, for given values of what nobody has measured.

Lengths are millimetres unless a name says otherwise. A magnet is two discs of magnetic charge.
"""

import math
from functools import cache

import numpy as np
import shapely
from numpy.typing import NDArray

from wiring.build import starter
from wiring.build.farm import model, tree
from wiring.build.farm import ratings as r
from wiring.build.farm import sizes as s
from wiring.build.farm.solids import PLYWOODS, moved
from wiring.parts import COOP_CIRCLE_RADIUS, SPOTS
from wiring.profile import Lights

GRAVITY, MU_0, FERRITE_DENSITY = 9.81, 4e-7 * math.pi, 4900.0
STEEL_MODULUS = 200e3  # N/mm²
_CELLS = np.arange(120)
# Evenly spread over a magnet's face, as a sunflower's seeds are.
FACE = s.MAGNET / 2 * np.sqrt((_CELLS + 0.5) / len(_CELLS)) * np.exp(2.399963j * _CELLS)
CELL_AREA = math.pi * s.MAGNET**2 / 4 / len(_CELLS)
ALONG_COOPS = np.arange(0, 31, 0.1)


@cache
def _field_at_reed(depth: float) -> NDArray[np.float64]:
    """In millitesla for each tesla of the magnet, at each of `ALONG_COOPS`.

    The blades gather flux along their length, and most of it near the contact.
    """
    blade = np.linspace(-8, 8, 9)
    weights = 1 - abs(blade) / 10
    across = abs(ALONG_COOPS[:, None, None] - FACE) ** 2
    near, far = (depth + blade[:, None] + face for face in (0, s.MAGNET_HEIGHT))
    field = (near / (across + near**2) ** 1.5 - far / (across + far**2) ** 1.5).sum(2)
    return np.asarray(1000 * field @ weights / weights.sum() * CELL_AREA / (4 * math.pi))


def reed_reach(
    thick: float, wobble: float, contact: float, tesla: float, pull_in: float, release: float = 1
) -> float:
    """How far from the reed a magnet closes it or, given `release`, still holds it closed.

    Whatever the thin sheet measures, the magnet is one thick sheet above the deck.
    """
    strong = tesla * _field_at_reed(thick + wobble + contact) >= pull_in * release
    return float(ALONG_COOPS[strong].max(initial=0))


def lift_to_open(
    thick: float, contact: float, tesla: float, pull_in: float, release: float
) -> float:
    depth = round(thick + contact)
    return next(n for n in range(60) if tesla * _field_at_reed(depth + n)[0] < pull_in * release)


@cache
def _detent_torque(gap: float, degrees: float) -> float:
    """In N m, for magnets of one tesla."""
    turning = (s.DETENT_RADIUS + FACE) * np.exp(1j * math.radians(degrees + 180 / SPOTS))
    fixed = np.outer(np.exp(2j * math.pi * np.arange(SPOTS) / SPOTS), s.DETENT_RADIUS + FACE)
    apart = turning[:, None] - fixed.ravel()
    moment = (turning.conj()[:, None] * apart).imag
    faces = ((gap + n * s.MAGNET_HEIGHT, sign) for n, sign in enumerate((1, -2, 1)))
    total = sum(sign * (moment / (abs(apart) ** 2 + z**2) ** 1.5).sum() for z, sign in faces)
    return float(-SPOTS * total * CELL_AREA**2 / (4 * math.pi * MU_0) * 1e-9)


def detent_peak(gap: float, tesla: float) -> float:
    return tesla**2 * _detent_torque(gap, 90 / SPOTS)


def rest_error(gap: float, tesla: float, drag: float) -> float:
    """The furthest from its stop, in degrees, that dry drag can hold the field."""
    return math.degrees(math.asin(min(1, drag / detent_peak(gap, tesla)))) / SPOTS


@cache
def _masses(thick: float) -> list[tuple[bool, float, float, float, str]]:
    """For each turning part: whether it is wood, its mm³, mean radius², height and stage."""
    farm = model.build(s.Stock(thick, min(thick / 2, r.THIN_PLYWOOD[1])), Lights())
    found = []
    for solid in (x for x in farm.solids if x.turns and x.material in (*PLYWOODS, "magnet")):
        left, bottom, right, top = solid.outline.bounds
        u, v = np.meshgrid(np.linspace(left, right, 30), np.linspace(bottom, top, 30))
        inside, middle = shapely.contains_xy(solid.outline, u, v), sum(solid.span) / 2
        y, z = (v[inside], middle) if solid.axis == "z" else (middle, v[inside])
        volume = solid.outline.area * abs(solid.end - solid.start)
        found.append(
            (
                solid.material in PLYWOODS,
                volume,
                np.mean(u[inside] ** 2 + y**2),
                float(np.mean(z)),
                solid.stage,
            )
        )
    return found


def inertia(thick: float, density: float) -> float:
    """In kg m², of all that turns."""
    return 1e-15 * sum(
        (density if wood else FERRITE_DENSITY) * mm3 * r2 for wood, mm3, r2, *_ in _masses(thick)
    )


def spin_seconds(thick: float, density: float, drag: float, grease: float) -> float:
    """From one turn a second, until it has too little speed to pass the next stop."""
    return inertia(thick, density) * math.log1p((grease + 1e-9) * math.tau / drag) / (grease + 1e-9)


def tipping_speed(thick: float, density: float) -> float:
    """The turns a second at which a coop starts to tip over the edge of its flange."""
    weights = [
        ((density if wood else FERRITE_DENSITY) * mm3, z)
        for wood, mm3, _, z, stage in _masses(thick)
        if stage == "coops"
    ]
    height = sum(w * z for w, z in weights) / sum(w for w, _ in weights) - 1.5 * thick
    return math.sqrt(1000 * GRAVITY * s.COOP_FLANGE / 2 / height / COOP_CIRCLE_RADIUS) / math.tau


def glide_clearance(thin: float, wobble: float) -> float:
    return thin - model.GLIDE + wobble


def _rim_newtons(thick: float, thin: float, wobble: float, modulus: float) -> float:
    """The share of a leaning child that the axle bears: a glide takes the rest, once it is reached.

    The hub's joint is taken to be rigid, which is the worst for the axle.
    """
    second_moment, arm = math.pi * model.SHAFT**4 / 64, s.FIELD_RADIUS
    # The shaft bends between the hub and the upper bearing, and a third as much between the two.
    bending_length = thin + 3 * thick + (thick + 12) / 3
    by_shaft = arm**2 * bending_length / (STEEL_MODULUS * second_moment)
    by_field = 4 * (arm - model.KNOB / 2) ** 3 / (modulus * arm * thick**3)
    return min(r.LEANING_CHILD, max(0, glide_clearance(thin, wobble)) / (by_shaft + by_field))


def shaft_stress(thick: float, thin: float, wobble: float, modulus: float) -> float:
    """In N/mm²."""
    moment = _rim_newtons(thick, thin, wobble, modulus) * s.FIELD_RADIUS
    return 32 * moment / (math.pi * model.SHAFT**3)


def field_stress(thick: float, thin: float, wobble: float, modulus: float) -> float:
    """In N/mm²: beside the riser, or in the two webs between the windows nearest the hand."""
    webs = 2 * (2 * COOP_CIRCLE_RADIUS * math.sin(math.pi / SPOTS) - s.WINDOW)
    arms = (s.FIELD_RADIUS - model.KNOB / 2, s.FIELD_RADIUS - COOP_CIRCLE_RADIUS)
    worst = max(arm / width for arm, width in zip(arms, (model.KNOB, webs), strict=True))
    return 6 * _rim_newtons(thick, thin, wobble, modulus) * worst / thick**2


def deck_stress(thick: float) -> float:
    """In N/mm², with the child's whole weight on the knob: a square plate, loaded in its middle."""
    spread = 1.3 * math.log(2 * s.BOX_SIDE / (math.pi * 27)) + 0.435
    return 3 * r.LEANING_CHILD * spread / (2 * math.pi * thick**2)


def latch_margin(
    amps: float, play: float, spring: float, friction: float, guide: float, load: float
) -> float:
    """The solenoid's pull, over what resists it: its own spring, the tooth, and its own bore."""
    to_go = tree.TOOTH + tree.CLEARANCE + play
    pull = r.SOLENOID_NEWTONS * (amps / r.SOLENOID_AMPS) ** 2 * 3 / to_go
    on_its_bore = 1 + 2 * tree.PLUNGER_LENGTH / 12
    return pull / (spring + load * (friction + guide * on_its_bore))


@cache
def _swing() -> tuple[NDArray[np.float64], ...]:
    """At each degree: the spring's shortening and its arm, and the arm of his weight."""
    ends = np.array([tree.spring(angle) for angle in range(int(tree.SWING) + 1)])
    pull = ends[:, 1] - ends[:, 0]
    weight = [-moved(tree.fox(), turn=angle).centroid.x for angle in range(len(ends))]
    return abs(pull[0]) - abs(pull), -(ends[:, 0].conj() * pull).imag / abs(pull), np.array(weight)


def fox_torques(
    thick: float, density: float, rate: float, load: float, friction: float
) -> NDArray[np.float64]:
    """In N mm, at each degree of his leap. The builder sets the spring by `load`, at his tooth."""
    shortening, arm, weight_arm = _swing()
    weight = tree.fox().area * thick * density * 1e-9 * GRAVITY
    at_rest = load * tree.REACH + weight * weight_arm[0] - r.FOX_SWITCH_NEWTONS * tree.SWITCH_RADIUS
    tension = np.maximum(0, at_rest / arm[0] - rate * shortening)
    return np.asarray(tension * (arm - friction * 2) - weight * weight_arm)


def fox_least_torque(
    thick: float, density: float, rate: float, load: float, friction: float
) -> float:
    return float(fox_torques(thick, density, rate, load, friction).min())


def fox_millijoules(
    thick: float, density: float, rate: float, load: float, friction: float
) -> float:
    return float(fox_torques(thick, density, rate, load, friction).sum() * math.radians(1))


def cup_newtons(grams: float, across: float) -> float:
    """On the starter's switch, when the cup has slid away from it and rests on its own far edge."""
    foot, slide = across / 2 - 2, (starter.WELL - across) / 2
    hump = math.hypot(starter.SWITCH_INSET, starter.SWITCH[0] / 3) + slide
    return grams / 1000 * GRAVITY * foot / (foot + hump)
