"""The electrical parts that a board needs, however its circuits are made."""

from wiring.build import dimensions as d
from wiring.build.electrics import power
from wiring.build.electrics.cables import has_amplifier
from wiring.build.shopping.product import Item, Product
from wiring.profile import Profile

SPEAKERS = {
    "usb": Product(
        "Speaker",
        "USB powered, with a USB sound device built in; under 60 mm tall",
        12.5,
        "Adafruit",
        "3369",
    ),
    "jack": Product("Speaker", "amplified, USB powered, with a 3.5 mm plug; under 60 mm tall", 10),
    "i2s": Product("Speaker", "4 Ω, 3 W, about 50 mm", 3),
}
# Each price is for one LED's length.
STRIPS = {
    "apa102": Product(
        "LED", "APA102, 5 V, on strip at 30 a metre", 0.85, "Adafruit", "2238", False
    ),
    "ws2812": Product("LED", "WS2812, 5 V, on strip at 30 a metre", 0.7, "Adafruit", "1376"),
}
FOX_SWITCH = Product(
    "Microswitch",
    "changeover, with a lever that works at 0.08 N; screws",
    2.5,
    "Omron",
    "SS-01GL-E",
)


def computer(profile: Profile) -> list[Item]:
    if profile.board == "bridge":
        items = [
            Product("Raspberry Pi Pico", "Pico H, with headers", 5, "Raspberry Pi", "SC0917"),
            Product("USB cable", "for data, with a micro-B plug", 3),
            Product("Computer", "any Raspberry Pi or laptop that you have, with its supply", 0),
        ]
    else:
        pi = "4 with 2 GB, or any with a header from the Zero 2 W on"
        items = [
            Product("Raspberry Pi", pi, 55, "Raspberry Pi", "SC0193"),
            Product("Supply for the Pi", "the official one for its model", 8),
            Product("SD card", "micro, 16 GB or more", 8),
        ]
    if has_amplifier(profile):
        items.append(Product("I2S amplifier", "MAX98357A module", 6, "Adafruit", "3006"))
    items.append(SPEAKERS[profile.sound.output])
    if amps := power.supply_amps(profile):
        rating = f"5 V, {amps} A or more, regulated, sealed, safety approved, with its mains lead"
        supply = Product("5 V supply", rating, 20)
        items.append(
            supply._replace(maker="Mean Well", number="GST25A05-P1J") if amps <= 4 else supply
        )
    return [(1, product) for product in items]


def sensors(profile: Profile) -> list[Item]:
    """All but the coops' switches."""
    button = f"momentary, for a {d.BUTTON_HOLE:g} mm hole in a 7 mm panel, held by a nut"
    beams, sensor = len(power.beams(profile)), f"{d.SENSOR_DIAMETER:g} mm, 940 nm"
    knob = Product("Knob", "rotary encoder module of 20 clicks, with a wide knob", 3, "", "KY-040")
    return [
        (1, Product("Button", button, 3)),
        (int("knob" in profile.parts), knob),
        (beams, Product("Infrared LED", sensor, 0.3, "Everlight", "IR204")),
        (beams, Product("Phototransistor", f"{sensor}, NPN", 0.3, "Everlight", "PT204-6B")),
        (int("fox-switch" in profile.parts), FOX_SWITCH),
    ]


def strip(profile: Profile, leds: int) -> list[Item]:
    if "lights" not in profile.parts:
        return []
    plug_in = Product("LED", "of the kind that lights.strip names, 5 V, at 30 a metre", 1)
    return [(leds, STRIPS.get(profile.lights.strip, plug_in))]
