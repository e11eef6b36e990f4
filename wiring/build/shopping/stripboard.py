"""What to buy when the circuits are made by hand: on stripboard, or for a knob on a breadboard."""

from wiring.build import dimensions as d
from wiring.build.electrics import driver, power
from wiring.build.shopping import electrics
from wiring.build.shopping.product import Item, Product
from wiring.circuit_boards import components
from wiring.parts import LEDS, SPOTS
from wiring.profile import Profile

DECOUPLING = Product("Capacitor", "100 nF, ceramic", 0.2, "Vishay", "K104K15X7RF53H5")


def _resistor(count: int, name: str, value: int) -> Item:
    rating = f"{power.ohms(value)}, {driver.RESISTOR_TOLERANCE:.0%}, 0.25 W"
    number = f"CFR-25JB-52-{power.resistor_code(value)}"
    return count, Product(f"Resistor {name}", rating, 0.1, "Yageo", number, value == 120_000)


def _wiring(profile: Profile) -> list[Item]:
    if "knob" in profile.parts:
        items = [
            (1, Product("Breadboard", "half size, with power rails", 5)),
            (2, Product("Jumper wires", "a pack of 40, 300 mm: pin to socket, and pin to pin", 4)),
            (
                2 * (SPOTS + 1),
                Product("Push-on lead", "from a switch's tab to a jumper's pin", 0.25),
            ),
        ]
    else:
        wire = "stranded: 20 m of 0.2 mm² for signals, 6 m of 0.5 mm² for 5 V and its ground"
        items = [
            (2, Product("Stripboard", "about 100 by 80 mm: for the circuits, and the reeds", 3)),
            (1, Product("Wire", wire, 12)),
        ]
    if amps := power.supply_amps(profile):
        items += [
            (
                1,
                Product(
                    "Power socket", "5.5 by 2.1 mm, with screw terminals", 2, "Adafruit", "368"
                ),
            ),
            (1, Product("Fuse", f"{amps} A, quick-blow, in a holder with leads", 3)),
        ]
    return items


def _sensing(profile: Profile) -> list[Item]:
    if "knob" in profile.parts:
        lever = "changeover, about 20 by 6.5 mm, with tabs, and a lever that works at under 0.2 N"
        return [(SPOTS, Product("Microswitch", lever, 1))]
    changeover = (
        f"changeover, wired normally closed, {d.REED_LENGTH:g} mm glass, 12 to 18 ampere-turns"
    )
    beams = len(power.beams(profile))
    return [
        (profile.polarity.reeds.count("high"), Product("Reed switch", changeover, 4)),
        (profile.polarity.reeds.count("low"), components.REED.product),
        _resistor(beams, "for an infrared LED", power.BEAM_OHMS),
        _resistor(beams, "for a collector", power.COLLECTOR_OHMS),
        _resistor(beams, "for an output", power.OUTPUT_OHMS),
        (1, components.INVERTERS.product._replace(number="SN74HC14N")),
        (1, DECOUPLING),
    ]


def _lights(profile: Profile) -> list[Item]:
    signals = len(profile.lights.signals)
    return [
        *electrics.strip(profile, len(LEDS)),
        (1, components.BUFFERS.product._replace(number="SN74AHCT125N")),
        _resistor(signals, "to pull down", driver.PULL_DOWN_OHMS),
        _resistor(signals, "in series", power.SHIFTER_OHMS),
        (1, DECOUPLING),
        (1, components.LIGHTS_RESERVOIR.product._replace(number="EEU-FR1A102")),
    ]


def _driver() -> list[Item]:
    film = f"{driver.TIMING_MICROFARADS} µF, {driver.CAPACITOR_TOLERANCE:.0%}, film"
    reservoir = f"{driver.RESERVOIR_MICROFARADS} µF, 10 V"
    small = components.SMALL_SCHOTTKY.product.rating
    return [
        _resistor(1, "R1", driver.PULL_DOWN_OHMS),
        _resistor(1, "R2", driver.SERIES_OHMS),
        _resistor(1, "R3", driver.BLEED_OHMS),
        _resistor(1, "R4", driver.GATE_OHMS),
        (1, Product("Capacitor C1", film, 0.8, "WIMA", "MKS2C041001F00KSSD")),
        (1, Product("Capacitor C2", reservoir, 0.5, "Panasonic", "EEU-FR1A471")),
        (1, Product("Diode D1", small, 0.3, "Vishay", "BAT85S-TR")),
        (1, Product("Diode D2", "Schottky, 1 A, 20 V or more", 0.4, "Vishay", "1N5817-E3/54")),
        (1, components.MOSFET.product._replace(name="MOSFET Q1")),
        (1, Product("Adapter for Q1", "from SOT-23 to pins 2.54 mm apart", 0.5)),
        (1, components.RESETTABLE_FUSE.product._replace(name="Resettable fuse F1")),
    ]


def groups(profile: Profile) -> dict[str, list[Item]]:
    return {
        "Wiring": _wiring(profile),
        "Sensing": _sensing(profile),
        "Lights": _lights(profile) if "lights" in profile.parts else [],
        "Solenoid driver": _driver() if "solenoid" in profile.parts else [],
    }
