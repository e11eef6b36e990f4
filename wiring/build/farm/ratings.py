"""What nobody has measured on the farm, each as its least and its most.

The checks sweep the first group. They work out the second from it, and a test holds the figures
here to theirs, so that the simulator can use them without the model.
"""

THICK_PLYWOOD, THIN_PLYWOOD = (5.5, 6.9), (2.7, 3.3)  # mm, sold as 6 and 3
PLYWOOD_DENSITY = (550.0, 720.0)  # kg/m³
PLYWOOD_MODULUS = (6000.0, 12000.0)  # N/mm²
LEANING_CHILD = 250.0  # N
# How far the field stands from its height over the coops' circle, by warp and by play in the axle.
FIELD_WOBBLE = (-1.0, 1.0)  # mm
FERRITE_TESLA = (0.36, 0.40)  # grade C8 or Y30
DETENT_GAP = (3.5, 4.5)  # mm

# Standex gives 1.7 mT as typical of class B, and the class spans 20% either way. Its tables of
# distances imply a release at 40-65% of that, and some reeds let go sooner.
REED_MILLITESLA, REED_RELEASE = (1.4, 2.1), (0.4, 0.8)
REED_CONTACT_DEPTH = (8.0, 13.0)  # mm, from the tip of its case

# Seals and the encoder, in N m. The guide's timed spin brings a build within this range.
DRY_DRAG = (0.005, 0.015)
GREASE_DRAG = (0.0, 0.001)  # N m for each radian a second
INDEX_DEGREES = (1.8, 5.4)  # from half a pulse to one and a half

# A seller's figure for the solenoid is 0.78 N at 1.11 A, with 3 mm to go.
SOLENOID_NEWTONS, SOLENOID_AMPS = 0.78, 5 / 4.5
COIL_AMPS = (0.7, 1.2)  # over the supply's range, with a warm coil and a cold one
PLUNGER_SPRING = (0.03, 0.12)  # N
FRICTION = (0.15, 0.6)  # from waxed plywood on steel to a raw, burnt edge
PLUNGER_FRICTION = (0.1, 0.3)
PIVOT_PLAY = (0.1, 0.5)  # mm
FOX_LOAD = (0.10, 0.15)  # N at his tooth, which the builder sets with a kitchen scale
FOX_SPRING_RATE, FOX_SWITCH_NEWTONS = (0.04, 0.06), 0.08  # N/mm, and N

# What follows from those.
FIELD_INERTIA = (0.0075, 0.0125)  # kg m², with its coops, and a little for paint and bolts
DETENT_PEAK = (0.061, 0.114)  # N m
REED_CLOSES = (7.0, 13.5)  # mm from the reed, along the coops' circle
REED_HYSTERESIS, REED_FURTHEST_HOLD = (1.1, 2.1), 18.2
