"""The wood, metal and fixings."""

from wiring.build import dimensions as d
from wiring.build.electrics import driver
from wiring.build.shopping.product import Item, Product
from wiring.build.woodwork import fox
from wiring.build.woodwork.cuts import cut_sheets
from wiring.parts import SPOTS
from wiring.profile import Encoder, Profile

FIXED_COOPS = [
    (SPOTS, Product("Coop", "a flat-bottomed pot, 50 to 55 mm across, of 40 g or more", 0.5)),
    (1, Product("Box", "stiff card, with a lid 320 mm square; card for the collar; tape", 4)),
]

_MAGNET = (
    f"{d.MAGNET_DIAMETER:g} by {d.MAGNET_THICKNESS:g} mm disc, N45, poles on its faces; "
    "can kill if swallowed"
)
_SHAFT = f"{d.SHAFT_DIAMETER:g} mm"
_BEARING = f"{_SHAFT} bore, set screws, holes {2 * d.BEARING_BOLT_RADIUS:g} mm apart"
_HUB = f"{_SHAFT} bore, 13 mm tall, 4 holes on a {2 * d.HUB_BOLT_RADIUS:g} mm circle"
_ROLLER = f"ball bearing, 3 by {d.ROLLER_DIAMETER:g} by 4 mm"
FIELD = [
    (SPOTS, Product("Magnet", _MAGNET, 0.5, "supermagnete", "S-08-03-N")),
    (1, Product("Steel shaft", f"{_SHAFT} by {d.SHAFT_LENGTH:g} mm", 3)),
    (2, Product("Flange bearing", _BEARING, 3, "", "KFL08", False)),
    (2, Product("Flange hub", _HUB, 3)),
    (4, Product("Post", f"M4 threaded spacer, {d.CRADLE_DROP:g} mm", 0.6)),
    (1, Product("Roller", _ROLLER, 1, "", "623ZZ", False)),
    (1, Product("Spacer under the roller", "3.2 mm bore, 5 mm across, 18 mm long", 0.4)),
    (2, Product("Spacer for the arm and its spring", "3.2 mm bore, 5 mm across, 10 mm long", 0.3)),
    (
        1,
        Product("Extension spring", f"about 25 mm long, pulling {d.DETENT_SPRING:g} N at 35 mm", 2),
    ),
    (1, Product("Timing pin", f"{d.TIMING_PIN_DIAMETER:g} by 80 mm rod", 1)),
]
LIGHT_POSTS = (
    SPOTS,
    Product(
        "Light post", f"frosted acrylic rod, {d.LAMP_HOLE:g} by {d.LIGHT_POST_HEIGHT:g} mm", 0.4
    ),
)

_SPRING = (
    f"{fox.SPRING_DIAMETER:g} by {fox.SPRING_FREE_LENGTH:g} mm, 0.3 mm wire, at most 0.04 N/mm"
)
_PINS = f"{fox.PIN_DIAMETER:g} mm: one 28 mm long for the fox, one 20 mm for the hook's stop"
SOLENOID = Product(
    "Solenoid",
    f"5 V, {driver.COIL_OHMS:g} Ω, with a push rod and a return spring; 0.8 N at 3 mm; "
    "frame about 20 by 12 by 11 mm",
    5,
    "Zonhen",
    "ZHO-0420S-05A4.5",
)
FOX = [
    (1, SOLENOID),
    (1, Product("Compression spring", _SPRING, 2)),
    (2, Product("Steel pin", _PINS, 0.5)),
    (1, Product("Bearing for the fox's pin", "ball bearing, 2 by 5 by 2.5 mm", 1, "", "MR52ZZ")),
    (1, Product("Bolt for the hook", "M3 by 30 mm, with washers and a lock nut", 0.3)),
    (1, Product("Weight for the hook", "an M4 by 16 mm bolt, with a lock nut", 0.3)),
    (2, Product("Cable tie", "2.5 mm, for the solenoid", 0.05)),
]

_BRASS = "brass, not steel, which is magnetic"
_FINISH = "wood glue, epoxy, thread lock, matt black paint, toy-safe varnish"
FIXINGS = [
    (2 * SPOTS, Product("Screw for the coops", f"3 by 16 mm, countersunk, {_BRASS}", 0.15)),
    (2 * SPOTS, Product("Screw for the segments", f"3 by 6 mm, pan head, {_BRASS}", 0.1)),
    (14, Product("Screw for the bushes and kerb", "3 by 16 mm, countersunk", 0.05)),
    (2, Product("Screw for the cap", "3 by 25 mm, countersunk", 0.05)),
    (16, Product("Screw for the base and floor", "3 by 20 mm, countersunk", 0.05)),
    (12, Product("Bolt for the bearings and posts", "M4 by 16 mm, countersunk; 4 lock nuts", 0.2)),
    (4, Product("Bolt for the field's hub", "M3 by 16 mm, countersunk, with a lock nut", 0.2)),
    (4, Product("Bolt for the ring's hub", "M3 by 12 mm, pan head, with a lock nut", 0.2)),
    (2, Product("Bolt for the arm and its spring", "M3 by 30 mm, countersunk; lock nuts", 0.3)),
    (1, Product("Bolt for the roller", "M3 by 35 mm, button head, with a lock nut", 0.3)),
    (2, Product("Bolt for the lamp plate", "M3 by 30 mm, low head, with a lock nut", 0.3)),
    (4, Product("Foot", "rubber, screwed on, to keep the vents open", 0.5)),
    (1, Product("Glue and finish", _FINISH, 25)),
]


def _stock() -> list[Item]:
    names = cut_sheets(Encoder())
    materials = (
        (d.THICK, "Birch plywood", 9),
        (d.THIN, "Birch plywood", 6),
        (d.SKIN, "Opal polypropylene", 6),
    )
    side, wall = f"{d.BASE_SIDE + 10:g} mm square", d.BASE_SIDE - d.WALL_THICKNESS
    return [
        *(
            (
                sum(name.endswith(f"-{mm:g}mm") for name in names),
                Product(material, f"{mm:g} mm, flat, {side}", price),
            )
            for mm, material, price in materials
        ),
        (4, Product("Timber wall", f"{wall:g} by {d.WALL_HEIGHT:g} by {d.WALL_THICKNESS:g} mm", 2)),
    ]


def groups(profile: Profile) -> dict[str, list[Item]]:
    if "knob" in profile.parts:
        found = {"Coops and box": FIXED_COOPS}
    else:
        field = [*FIELD, LIGHT_POSTS] if "lights" in profile.parts else FIELD
        found = {"Field, axle and detent": field, "Wood and sheet": _stock(), "Fixings": FIXINGS}
    return found | {"Fox": FOX if "solenoid" in profile.parts else []}
