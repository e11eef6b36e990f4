import math
from itertools import pairwise
from random import Random

import pytest

from hal.sim.field import NOTCH_ERROR, FieldMechanics, off_stop
from wiring.build import detent
from wiring.build import dimensions as d
from wiring.build.woodwork import field
from wiring.drawing import polar
from wiring.parts import SPOTS

ONE_COUNT = 1.5
EDGE = field.field()[0].points


def clearance(angle):
    """Between the cut outline, with the field at an angle, and where the roller is said to be."""
    roller = polar(detent.roller_radius(angle), d.DETENT_BEARING - angle)

    def distance(a, b):
        return abs(a + (b - a) * min(max(((roller - a) / (b - a)).real, 0), 1) - roller)

    return min(distance(a, b) for a, b in pairwise(EDGE)) - d.ROLLER_DIAMETER / 2


@pytest.mark.parametrize("angle", [0, 0.7, 3, -8, 14.7, 15, 15.1, 41, -200])
def test_the_simulated_roller_rolls_on_the_cut_outline(angle):
    assert clearance(angle) == pytest.approx(0, abs=0.01)


@pytest.mark.parametrize("angle", [-14.8, -9, 2, 14.8])
def test_the_torque_does_the_springs_work(angle):
    steps = 2000
    torques = (detent.torque(angle * (n + 0.5) / steps) for n in range(steps))
    joules = -sum(torques) * math.radians(angle / steps)
    lifted = detent.roller_radius(angle) - detent.roller_radius(0)
    assert joules == pytest.approx(d.DETENT_SPRING * lifted / 1000, rel=0.01)


def test_at_most_two_spins_in_a_hundred_need_a_nudge():
    random, stranded = Random(1), 0
    for _ in range(200):
        errors = [random.uniform(-NOTCH_ERROR, NOTCH_ERROR) for _ in range(SPOTS)]
        spun = FieldMechanics(0, errors)
        spun.speed = 360 * random.uniform(0.3, 1.5)
        while not spun.still:
            spun.step(0.004)
        stranded += abs(off_stop(spun.angle)) > ONE_COUNT
    assert stranded <= 4
