"""The spinning field's mechanics. Angles are degrees clockwise of home, and do not wrap."""

import math
from collections.abc import Sequence

from wiring.build.detent import CREST, torque
from wiring.build.dimensions import FIELD_INERTIA
from wiring.parts import SPOTS

STOP_DEGREES = 360 / SPOTS

# Degrees and seconds, chosen so that 0.3 to 1.5 turns a second last about 2 to 8 seconds.
BEARING_FRICTION = 30.0
AIR_DRAG = 0.15
ROLLER_DRAG = 7.0
ROLLER_GRIPS_BELOW = 50.0
HAND_SPEED = 1800.0
# How far from its stop a notch may have been cut.
NOTCH_ERROR = 0.45


def off_stop(angle: float) -> float:
    """How far clockwise of the nearest stop an angle is."""
    return math.remainder(angle, STOP_DEGREES)


class FieldMechanics:
    def __init__(self, angle: float, notch_errors: Sequence[float] = (0.0,) * SPOTS) -> None:
        self.angle = angle
        self._notch_errors = notch_errors
        self.speed = 0.0
        self.held_at: float | None = None  # where a hand is taking it

    @property
    def still(self) -> bool:
        if self.held_at is not None:
            return self.held_at == self.angle
        return self.speed == 0 and abs(self._pull()) <= BEARING_FRICTION

    def step(self, seconds: float) -> None:
        if self.held_at is not None:
            way, reach = self.held_at - self.angle, HAND_SPEED * seconds
            self.angle = (
                self.held_at if abs(way) <= reach else self.angle + math.copysign(reach, way)
            )
            self.speed = 0.0
            return
        pull = self._pull()
        drag = AIR_DRAG + (ROLLER_DRAG if abs(self.speed) < ROLLER_GRIPS_BELOW else 0)
        speed = self.speed + (pull - drag * self.speed) * seconds
        self.speed = math.copysign(max(0.0, abs(speed) - BEARING_FRICTION * seconds), speed)
        self.angle += self.speed * seconds

    def _pull(self) -> float:
        """The detent's, from the notches as they are drawn. An error moves a notch's bottom."""
        error = self._notch_errors[round(self.angle / STOP_DEGREES) % SPOTS]
        off = off_stop(self.angle)
        return math.degrees(torque(off - error * (1 - abs(off) / CREST)) / FIELD_INERTIA)
