"""What bought parts, materials and children are taken to be. Lengths are millimetres."""

GRAVITY = 9.81
DENSITIES = {"wood": 680, "plastic": 1100, "steel": 7850, "brass": 8500, "magnet": 7500}  # kg/m³

# Littelfuse MDSM-4R-12-18, from its data sheet.
REED_PULL_IN = (12.0, 18.0)  # ampere-turns
# Assumed. A reed is graded in a short coil before its leads are cropped, which costs sensitivity.
REED_DROP_OUT = (0.5, 0.8)  # of its pull-in
REED_UNCUT_LENGTH, REED_WIRE, REED_CONTACT_GAP, REED_PERMEABILITY = 40.0, 0.55, 0.03, 2000.0
TEST_COIL_LENGTH, TEST_COIL_RADIUS = 10.4, 3.0
MAGNET_TESLA = (1.29, 1.37)  # from the weakest N42 to the strongest N45
# Assumed, for plywood, glue and a field that runs out of true.
GAP_ERRORS, SIDEWAYS_ERROR, RADIAL_ERROR = (-0.5, 1.0), 1.4, 0.5

# A seller's figure for the ZHO-0420S type: 80 gf with 3 mm to go, at 5 V across 4.5 Ω.
SOLENOID_NEWTONS, SOLENOID_AMPS = 0.78, 5 / 4.5
LOWEST_COIL_AMPS = 0.75  # the driver's, from ngspice
SWITCH_NEWTONS = 0.08  # Omron SS-01GL-E, from its data sheet
FOX_SPRING_RATE = 0.04  # N/mm
# Assumed.
PLUNGER_SPRING_NEWTONS = 0.05
ROLLING_FRICTION, PIVOT_FRICTION = 0.02, 0.3
TOOTH_ERROR_DEGREES = 2.0

# A seated child's eyes: out from the shaft, and above the base.
EYE_DISTANCE, EYE_HEIGHTS = 350.0, (200.0, 250.0)
