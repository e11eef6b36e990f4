"""What to buy when the circuits are printed boards, assembled by their factory."""

from collections import Counter

from wiring.build.electrics import power
from wiring.build.electrics.cables import I2S, has_amplifier
from wiring.build.shopping import electrics
from wiring.build.shopping.product import Item, Product
from wiring.circuit_boards.designs import designs
from wiring.parts import FIRST_SEAT_LED, LEDS, SPOTS
from wiring.profile import Profile

# One's share of a small order, bare and then assembled: the controller, then a segment.
PRICES = ((10, 45), (1.5, 6))


def _lead(count: int, name: str, ways: int, length: int, *, plugs: int) -> Item:
    ends = "a plug at each end, pin 1 to pin 1" if plugs == 2 else "a plug at one end"
    rating = f"JST PH, {ways} ways, {length} mm, {ends}"
    return count, Product(f"Lead for {name}", rating, round(0.4 + 0.1 * ways, 2))


def _leads(profile: Profile) -> list[Item]:
    lights, solenoid = int("lights" in profile.parts), int("solenoid" in profile.parts)
    ribbon = Product("Ribbon cable", "40 ways, for a Pi's header", 3, "Adafruit", "1988")
    inlet = Product("Power lead", "5.5 by 2.1 mm, from a panel socket to a plug, for 4 A", 3)
    return [
        (int(profile.board != "bridge"), ribbon),
        (int(power.supply_amps(profile) > 0), inlet),
        _lead(SPOTS, "a reed", 2, 600, plugs=2),
        _lead(lights * (SPOTS - 1), "the next segment", 8, 150, plugs=2),
        _lead(lights * 2, "the first or last segment", 8, 400, plugs=2),
        _lead(lights, "the seats", 4, 400, plugs=1),
        _lead(1 + ("fox-switch" in profile.parts), "a switch", 2, 600, plugs=1),
        _lead(1, "the beams", 7, 500, plugs=1),
        _lead(solenoid, "the coil", 3, 500, plugs=1),
        _lead(int(has_amplifier(profile)), "the amplifier", len(I2S) + 2, 150, plugs=1),
        (lights, Product("Wire", "4 cores of 0.3 mm², 1.5 m, from seat to seat; sleeving", 4)),
        (8, Product("Standoff", "nylon, 6 mm, with screws, for the controller and the Pi", 0.25)),
    ]


def groups(profile: Profile) -> dict[str, list[Item]]:
    found: dict[str, list[Item]] = {"Circuit boards": []}
    for (count, design), (bare, assembly) in zip(designs(profile), PRICES, strict=True):
        size = design.upper_right - design.lower_left
        board = f"{size.real:g} by {size.imag:g} mm, 1.6 mm thick, two layers of 35 µm"
        sides = "both sides" if any(part.underneath for part in design.parts) else "the top"
        found["Circuit boards"] += [
            (count, Product(f"Bare board: {design.name}", board, bare)),
            (count, Product(f"Assembly: {design.name}", f"surface mount, on {sides}", assembly)),
        ]
        fitted = Counter(part.component.product for part in design.parts)
        found[f"Fitted on {design.name}"] = [(count * n, product) for product, n in fitted.items()]
    seats = electrics.strip(profile, len(LEDS) - FIRST_SEAT_LED)
    return found | {"Seats' lights": seats, "Leads": _leads(profile)}
