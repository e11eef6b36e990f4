"""The board's dimensions, in millimetres and degrees.

The cut files, the solid model and the simulator share them. After a change, run `make solids`.
A bearing is clockwise of spot 1, seen from above. A height is above the top of the base.
"""

import math

# Sheet stock: two plywoods, and the opal plastic that covers the base.
THICK, THIN, SKIN = 6.0, 3.0, 1.0
# Between anything that turns and anything that does not: too narrow for a finger.
RUNNING_GAP = 2.0
# Holes that clear a screw, and the pilot for a 3 mm wood screw.
M3, M4, PILOT = 3.2, 4.2, 2.4

BASE_SIDE = 440.0
WALL_HEIGHT, WALL_THICKNESS = 70.0, 12.0

# Coops, reeds and pictures stand on this circle.
COOP_CIRCLE_RADIUS = 120.0
# A coop is low, and narrow above its flange, so that it neither tips out nor hides a picture.
COOP_DIAMETER, COOP_FOOT, COOP_WAIST, COOP_ROOF = 56.0, 49.0, 32.0, 34.0
WINDOW_DIAMETER = COOP_FOOT + 1
SOCKET_DIAMETER = COOP_DIAMETER + 2
PICTURE_DIAMETER = 40.0
MAGNET_DIAMETER, MAGNET_THICKNESS = 8.0, 3.0

# A reed is blind to a pole above its middle, so the magnets pass over one end of its glass.
REED_LENGTH, REED_DIAMETER = 15.24, 2.28
REED_RADIUS = COOP_CIRCLE_RADIUS - 8
REED_OVER_LEADS, REED_ABOVE_BOARD = 19.3, 1.7  # to its axis
# How far a magnet may be from a reed's middle and still close it: weakest and strongest pairs.
REED_CLOSES = (9.1, 13.2)
# A closed reed lets go this many times as far out, but never further than this.
REED_HYSTERESIS, REED_FURTHEST_HOLD = (1.1, 1.5), 17.2

# A segment is the circuit board under one spot. Its reed and LED stand in a well in the base.
SEGMENT_RADII, SEGMENT_WIDTH, SEGMENT_DEPTH = (97.0, 182.0), 36.0, 9.0
SEGMENT_PLUG_REACH = 3.0  # past each side
BOARD_THICKNESS = 1.6
SEGMENT_SCREW_RADII = (143.0, 160.0)
WELL_RADII, WELL_WIDTH = (99.0, 135.0), 16.0
SPOT_LED_RADIUS, LED_SIDE = 127.0, 5.0
RIM_LED_RADIUS, RIM_LED_HOLE, LAMP_HOLE = 171.0, 10.0, 8.0
# A frosted post carries each rim LED's light up to where the far seat can see it.
LIGHT_POST_HEIGHT = 20.0
SEAT_LAMP_DISTANCE = 199.0
SEAT_LAMP_PITCH = 1000 / 30  # a seat's six are one piece of strip
DIAL_RADII = (166.0, 192.0)

# The field is a notched disc. A smooth ring on top of it overhangs the notches and the roller.
FIELD_HEIGHT = SKIN + RUNNING_GAP
FIELD_RADIUS, FIELD_TOP_RADIUS = 150.0, 162.0
FIELD_TOP_INNER_RADIUS = 128.0
# The kerb lies under the overhang. The fence lies on the kerb, and carries the dial.
KERB_RADII = (FIELD_RADIUS + RUNNING_GAP, DIAL_RADII[1])
FENCE_RADII = (FIELD_TOP_RADIUS + RUNNING_GAP, DIAL_RADII[1])
KERB_SCREW_RADIUS = 183.0
BUSH_CIRCLE_RADIUS, BUSH_DIAMETER = 52.0, 40.0
CAP_RADII = (18.0, 28.0)
FIELD_INERTIA = 0.0066  # kg m², of all that turns

# A notch is a shallow V, rounded over this many degrees each side of its stop.
DETENT_NOTCH_DEPTH, DETENT_NOTCH_ROUNDING = 4.0, 2.5
DETENT_SPRING = 1.5  # newtons, on the roller
DETENT_BEARING = 135.0
# The arm hangs below the segments, and is long enough for its pivot to fall between two.
DETENT_ARM_LENGTH, DETENT_ARM_DROP = 82.0, 10.0
ROLLER_DIAMETER = 10.0

SHAFT_DIAMETER, SHAFT_LENGTH = 8.0, 90.0
HUB_BOLT_RADIUS, BEARING_BOLT_RADIUS = 12.0, 18.5
# A pin through field, base, ring and cradle holds them at home while the hubs are tightened.
TIMING_PIN_RADIUS, TIMING_PIN_DIAMETER = 45.0, 3.0
CRADLE_RADIUS, CRADLE_POST_RADIUS, CRADLE_DROP = 110.0, 100.0, 35.0

RING_RADIUS, SLOT_TRACK_RADIUS, INDEX_TRACK_RADIUS = 84.0, 76.0, 62.0
SLOT_LENGTH = 8.0
SLIT_WIDTH = 0.8
SENSOR_DIAMETER = 3.0
# The angle over which the index sensor sees the home slot.
INDEX_SLOT_DEGREES = 4.5

# In three corners of the base, as x + y j.
TRUNK_AT, BUTTON_AT, SPEAKER_AT = -165 + 165j, 165 + 165j, -165 - 165j
TRUNK_WIDTH, TRUNK_HEIGHT = 56.0, 40.0
BUTTON_HOLE = 30.0
# The room on the floor for the controller and the Pi: its middle, width, depth and height.
CONTROLLER_AT, CONTROLLER_SIZE = 155 + 125j, (100.0, 150.0, 45.0)


def degrees_along_coops(length: float) -> float:
    return math.degrees(length / COOP_CIRCLE_RADIUS)
