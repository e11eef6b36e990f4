"""The surface-mount parts, each with its footprint and its pins in the order of its pads."""

from wiring.build import dimensions as d
from wiring.build.electrics import driver
from wiring.build.electrics.power import ohms, resistor_code
from wiring.build.shopping.product import Product
from wiring.circuit_boards.design import Component

ENDS = ("1", "2")
_DIODE = ("cathode", "anode")
_SOIC = "Package_SO:SOIC-14_3.9x8.7mm_P1.27mm"
MOST_AMPS = 4  # for the widest track, on 35 µm copper


def _numbered(count: int) -> tuple[str, ...]:
    return tuple(str(n + 1) for n in range(count))


def resistor(value: int) -> Component:
    confirmed = value in (100, 220, 330, 470, 4700, 10_000, 120_000)
    number = f"RC0805FR-07{resistor_code(value)}L"
    product = Product("Resistor", f"{ohms(value)}, 1%, 0805", 0.02, "Yageo", number, confirmed)
    return Component(product, "Resistor_SMD:R_0805_2012Metric", ENDS)


def main_fuse(amps: int) -> Component:
    product = Product("Fuse", f"{amps} A, quick-blow", 1.5, "Littelfuse", f"0451{amps:03}.MRL")
    return Component(product, "Fuse:Fuse_Littelfuse-NANO2-451_453", ENDS)


def socket(ways: int, *, side_entry: bool = False) -> Component:
    """A JST PH socket, whose plug goes in one way up."""
    number = f"{'S' if side_entry else 'B'}{ways}B-PH-SM4-TB"
    entry, style = ("side", "Horizontal") if side_entry else ("top", "Vertical")
    rating = f"JST PH, {ways} ways, {entry} entry"
    product = Product("Socket", rating, round(0.3 + 0.06 * ways, 2), "JST", number)
    footprint = f"Connector_JST:JST_PH_{number}_1x{ways:02}-1MP_P2.00mm_{style}"
    return Component(product, footprint, _numbered(ways))


DECOUPLING = Component(
    Product("Capacitor", "100 nF, 50 V, X7R, 0805", 0.02, "Samsung", "CL21B104KBCNNNC"),
    "Capacitor_SMD:C_0805_2012Metric",
    ENDS,
)
# Rated far above 3.3 V, because a ceramic loses capacitance as it nears its rating.
TIMING_CAPACITOR = Component(
    Product("Capacitor", "1 µF, 10%, 50 V, X7R, 1206", 0.1, "Samsung", "CL31B105KBHNNNE"),
    "Capacitor_SMD:C_1206_3216Metric",
    ENDS,
)
COIL_RESERVOIR = Component(
    Product("Capacitor", "470 µF, 10 V", 0.6, "Panasonic", "EEE-FK1A471P"),
    "Capacitor_SMD:CP_Elec_8x10.5",
    ("+", "-"),
)
LIGHTS_RESERVOIR = Component(
    Product("Capacitor", "1000 µF, 10 V", 0.9, "Panasonic", "EEE-FK1A102P"),
    "Capacitor_SMD:CP_Elec_10x10.5",
    ("+", "-"),
)
SMALL_SCHOTTKY = Component(
    Product("Diode", "small-signal Schottky, 30 V, leaking under 2 µA", 0.15, "onsemi", "BAT54T1G"),
    "Diode_SMD:D_SOD-123",
    _DIODE,
)
POWER_SCHOTTKY = Component(
    Product("Diode", "Schottky, 1 A, 30 V", 0.3, "Diodes Incorporated", "B130-13-F"),
    "Diode_SMD:D_SMA",
    _DIODE,
)
MOSFET = Component(
    Product(
        "MOSFET",
        "N-channel, 30 V, under 0.1 Ω at 2.5 V drive, "
        f"threshold {driver.THRESHOLD_VOLTS[0]} to {driver.THRESHOLD_VOLTS[-1]} V",
        0.3,
        "Alpha and Omega",
        "AO3400A",
    ),
    "Package_TO_SOT_SMD:SOT-23",
    ("gate", "source", "drain"),
)
RESETTABLE_FUSE = Component(
    Product(
        "Resettable fuse",
        f"holds {driver.FUSE_HOLD_AMPS} A; 6 V or more; at most {driver.FUSE_OHMS[-1]} Ω cold",
        0.5,
        "Littelfuse",
        "1206L035/16YR",
    ),
    "Fuse:Fuse_1206_3216Metric",
    ENDS,
)
BUFFERS = Component(
    Product("Buffer", "74AHCT125", 0.55, "Texas Instruments", "SN74AHCT125DR"),
    _SOIC,
    ("1OE", "1A", "1Y", "2OE", "2A", "2Y", "GND", "3Y", "3A", "3OE", "4Y", "4A", "4OE", "VCC"),
)
INVERTERS = Component(
    Product("Schmitt inverters", "74HC14, not 74HCT14", 0.45, "Texas Instruments", "SN74HC14DR"),
    _SOIC,
    ("1A", "1Y", "2A", "2Y", "3A", "3Y", "GND", "4Y", "4A", "5Y", "5A", "6Y", "6A", "VCC"),
)
POWER_JACK = Component(
    Product("Power jack", "for a 5.5 by 2.1 mm plug", 1.4, "Same Sky", "PJ-036AH-SMT-TR"),
    "Connector_BarrelJack:BarrelJack_CUI_PJ-036AH-SMT_Horizontal",
    ("centre", "sleeve", "switch"),
)
RIBBON_HEADER = Component(
    Product("Box header", "2 by 20 ways, 2.54 mm", 2.0, "Amphenol", "T821M140A1S100CEU-B", False),
    "Connector_IDC:IDC-Header_2x20_P2.54mm_Vertical_SMD",
    _numbered(40),
)
PICO_SOCKET = Component(
    Product("Socket strip", "20 ways, 2.54 mm", 2.5, "Harwin", "M20-7862042"),
    "Connector_PinSocket_2.54mm:PinSocket_1x20_P2.54mm_Vertical_SMD_Pin1Left",
    _numbered(20),
)
REED = Component(
    Product(
        "Reed switch",
        f"normally open, {d.REED_LENGTH:g} mm glass, 12 to 18 ampere-turns, and no less sensitive",
        1.0,
        "Littelfuse",
        "MDSM-4R-12-18",
    ),
    "Reed_MDSM-4R",
    ENDS,
)
LEDS = {
    "apa102": Component(
        Product("LED", "APA102, 5 mm square", 0.4, "APA Electronic", "APA102-5050"),
        "LED_SMD:LED_RGB_5050-6",
        ("DI", "CI", "GND", "VCC", "CO", "DO"),
    ),
    "ws2812": Component(
        Product("LED", "WS2812, 5 mm square", 0.15, "Worldsemi", "WS2812B"),
        "LED_SMD:LED_WS2812B_PLCC4_5.0x5.0mm_P3.2mm",
        ("VCC", "DO", "GND", "DI"),
    ),
}
