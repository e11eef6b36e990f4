"""The fox, his trunk and his latch, seen from the middle of the board as he stands latched.

He slides in a core between two cheeks, on a spring. A steel pin through his stem runs in the
cheeks' slots, which keep him captive. A hook on the near cheek holds down a ball bearing on that
pin. The hook's pivot is straight below it, so the solenoid has only to roll the bearing off the
tooth. The hook's weighted tail brings it back.
"""

import math

from wiring.build import dimensions as d
from wiring.drawing import ENGRAVE, Circle, Outline, Shape, arc, box, line, place, symmetric

TRAVEL, OVERTRAVEL = 26.0, 3.0
BODY_WIDTH, STEM_WIDTH, PLAY = 36.0, 8.0, 0.3
BODY_BOTTOM, STEM_BOTTOM, SPRING_SEAT, TRUNK_BOTTOM = 4.0, -42.0, -63.0, -75.0
SPRING_FREE_LENGTH, SPRING_DIAMETER = 50.0, 5.0
PIN_DIAMETER, BEARING_DIAMETER = 2.0, 5.0
PIN_AT, PIVOT_AT, STOP_AT, WEIGHT_AT = -38j, -68j, 20 - 31j, 36 - 68j
# The tooth reaches past the top of the bearing, and slopes down to its tip, so the load holds it.
TOOTH_AT = PIN_AT + 0.5j * BEARING_DIAMETER
TOOTH_OVERLAP, TOOTH_UNDERCUT_DEGREES = 1.0, 3.0
# Where the solenoid's rod meets the hook.
PUSH_AT = complex(STOP_AT.real - PIN_DIAMETER / 2, -19)
SOLENOID_STROKE = 3.0

_HOLES = (Circle(PIVOT_AT, d.M3), Circle(STOP_AT, PIN_DIAMETER))


def fox() -> list[Shape]:
    body, stem, brow = BODY_WIDTH / 2, STEM_WIDTH / 2, d.TRUNK_HEIGHT + OVERTRAVEL + 1
    ear = (complex(body - 4, brow + 8) + point for point in arc(4, -45, 90, 15))
    neck = (complex(body, BODY_BOTTOM), complex(stem, BODY_BOTTOM), complex(stem, STEM_BOTTOM))
    muzzle = line(-16 - 11j, -7 - 16j, -26j, 7 - 16j, 16 - 11j, pen=ENGRAVE)
    eyes_and_nose = (Circle(at, 3.5, ENGRAVE) for at in (-7 - 9j, 7 - 9j, -26j))
    return [
        symmetric(complex(3, brow), *ear, *neck),
        Circle(PIN_AT, PIN_DIAMETER),
        *place([muzzle, *eyes_and_nose], 1j * brow),
    ]


def core() -> list[Shape]:
    side, body, stem = d.TRUNK_WIDTH / 2, BODY_WIDTH / 2 + PLAY, STEM_WIDTH / 2 + PLAY
    top, shelf = d.TRUNK_HEIGHT, BODY_BOTTOM - OVERTRAVEL - 1
    inside = ((stem, SPRING_SEAT), (stem, shelf), (body, shelf), (body, top))
    corners = (*inside, (side, top), (side, TRUNK_BOTTOM))
    return [symmetric(*(complex(*corner) for corner in corners)), *_HOLES]


def cheek() -> list[Shape]:
    """Its wing carries the solenoid, and is glued up against the base."""
    side, top, wing = d.TRUNK_WIDTH / 2, d.TRUNK_HEIGHT, 52
    corners = (
        *((-side, TRUNK_BOTTOM), (-side, top), (side, top), (side, -d.THICK)),
        *((wing, -d.THICK), (wing, -34), (side, -34), (side, TRUNK_BOTTOM)),
    )
    middle = PIN_AT + 1j * (TRAVEL - OVERTRAVEL) / 2
    slot = box(middle, PIN_DIAMETER + 1, TRAVEL + OVERTRAVEL + PIN_DIAMETER)
    ties = (Circle(complex(x, PUSH_AT.imag + y), 3) for x in (32, 41) for y in (-8, 8))
    return [Outline(tuple(complex(*corner) for corner in corners)), slot, *ties, *_HOLES]


def hook() -> list[Shape]:
    """Pushing the fox down rolls his bearing along the ramp, which swings the hook to the left."""
    slope = complex(1, -math.tan(math.radians(TOOTH_UNDERCUT_DEGREES)))
    tip, root = TOOTH_AT + TOOTH_OVERLAP * slope, TOOTH_AT - 4 * slope
    back, top, low = PUSH_AT.real, PUSH_AT.imag + 5, PIVOT_AT.imag + 12
    tooth = (tip - 13 + 13j, tip - 9 + 13j, tip + 0.8j, tip, root, complex(root.real, low))
    lever = (complex(7, low), complex(back - 7, top), complex(back, top), complex(back, low - 6))
    tail = (WEIGHT_AT + point for point in arc(6, 0, 180, 15))
    hub = (PIVOT_AT + point for point in arc(6, 180, 240, 15))
    outline = Outline((*tooth, *lever, *tail, *hub, complex(-12, low)))
    return [outline, Circle(PIVOT_AT, d.M3), Circle(WEIGHT_AT, d.M4)]


def swung(shapes: list[Shape], degrees: float) -> list[Shape]:
    """Parts of the hook, as it lets go."""
    return place(place(shapes, -PIVOT_AT), PIVOT_AT, -degrees)
