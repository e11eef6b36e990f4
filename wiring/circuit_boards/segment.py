"""The board under one spot: its reed, its LED and the rim's LED. All twelve are alike.

x is the distance from the field's axle, and clockwise is toward negative y. The top lies against
the base, so it holds only what has a hole there.
"""

from wiring.build import dimensions as d
from wiring.circuit_boards import components
from wiring.circuit_boards.design import GROUND, Design, Label, Placed
from wiring.circuit_boards.sockets import SUPPLY, chain, ring_lead, socket
from wiring.profile import Profile

SOCKET_OFFSET = d.SEGMENT_WIDTH / 2 - 5.4


def _edge_socket(reference: str, radius: float, side: int, nets: tuple[str, ...]) -> Placed:
    at = complex(radius, side * SOCKET_OFFSET)
    placed = socket(reference, at, nets, side_entry=True)
    return placed._replace(underneath=True, turn=180 if side > 0 else 0)


def _lights(profile: Profile) -> list[Placed]:
    led = components.LEDS[profile.lights.strip]
    power = {"VCC": SUPPLY, "GND": GROUND}
    parts = []
    for n, (name, radius) in enumerate((("spot", d.SPOT_LED_RADIUS), ("rim", d.RIM_LED_RADIUS)), 1):
        signals = (*chain(profile, f"{name}_in"), *chain(profile, f"{name}_out"))
        nets = {pin: net for pin, net in zip(("DI", "CI", "DO", "CO"), signals, strict=True) if net}
        parts += [
            Placed(f"D{n}", led, radius, nets | power, turn=-90),
            Placed(
                f"C{n}", components.DECOUPLING, radius, {"1": SUPPLY, "2": GROUND}, underneath=True
            ),
        ]
    for reference, side, end in (("J2", 1, "in"), ("J3", -1, "out")):
        lead = ring_lead(chain(profile, f"spot_{end}"), chain(profile, f"rim_{end}"))
        parts.append(_edge_socket(reference, d.SEGMENT_RADII[1] - 11, side, lead))
    return parts


def segment(profile: Profile) -> Design:
    inner, outer = d.SEGMENT_RADII
    # The reed has a lead of its own, so that it shares no wire with the LEDs' clock or current.
    parts = [
        Placed("SW1", components.REED, d.REED_RADIUS, {"1": "reed", "2": "reed_return"}),
        _edge_socket("J1", d.SPOT_LED_RADIUS + 4, 1, ("reed", "reed_return")),
    ]
    labels = [
        Label(inner + 15 - 12j, "< AXLE   THIS SIDE UP"),
        Label(inner + 15 - 12j, "PICKIN' CHICKENS", underneath=True),
        Label(d.SPOT_LED_RADIUS - 5 + 13j, "REED", underneath=True),
    ]
    if "lights" in profile.parts:
        parts += _lights(profile)
        labels += [
            Label(outer - 26 + 13j, "IN", underneath=True),
            Label(outer - 26 - 13j, "OUT", underneath=True),
        ]
    corner = 0.5j * d.SEGMENT_WIDTH
    power = frozenset((SUPPLY, GROUND))
    return Design(
        "segment", inner - corner, outer + corner, d.SEGMENT_SCREW_RADII, parts, labels, power
    )
