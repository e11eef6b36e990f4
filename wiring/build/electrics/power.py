"""The power budget. On a board of its maker's own, the LEDs and the coil have their own supply."""

import math

from wiring.build.electrics import driver
from wiring.build.electrics.cables import KNOB, SENSORS, controller, has_amplifier, is_starter
from wiring.profile import Profile

HEADROOM = 1.25
BEAM_OHMS, COLLECTOR_OHMS, INFRARED_VOLTS = 220, 4700, 1.2
SHIFTER_OHMS = 100
# Spares a pin that boots as an output, yet still pulls down GPIO2 or 3 against their 1.8 kΩ.
OUTPUT_OHMS = 470

# The farm's and the starter's one supply, and what draws on it in play and at most.
SUPPLY_VOLTS, SUPPLY_AMPS, MICRO_USB_AMPS = 5.1, 3, 2.5
PI_MILLIAMPS, SPEAKER_MILLIAMPS = (350, 600), (150, 500)
ENCODER_MILLIAMPS = 80

Load = tuple[str, int, str]  # what, milliamps, and why


def beams(profile: Profile) -> dict[str, str]:
    """The signal of each infrared beam, by the beam's letter. A knob and the farm have none."""
    if "knob" in profile.parts or profile.design == "farm":
        return {}
    signals = {"A": "enc_a", "B": "enc_b", "I": "index"}
    return {beam: signal for beam, signal in signals.items() if signal in profile.gpios}


def inverters(profile: Profile, signal: str) -> int:
    """How many follow a phototransistor, which is low while it is lit."""
    return 1 if signal == "index" and profile.polarity.index == "high" else 2


def _board_loads(profile: Profile) -> list[Load]:
    pulse = f"for {profile.coil.pulse_ms} ms: highest supply, lowest coil and fuse resistance"
    cap = profile.lights.max_milliamps
    loads = (
        ("lights", (f"{profile.lights.count} LEDs", cap, "capped by lights.max_milliamps")),
        ("solenoid", ("Solenoid", round(1000 * driver.PEAK_AMPS), pulse)),
        ("lights", ("Level shifter", 10, "an allowance")),
    )
    return [load for part, load in loads if part in profile.parts]


def supply_amps(profile: Profile) -> int:
    """The second supply that a board needs for its lights and its solenoid, or 0."""
    if profile.design == "farm" or is_starter(profile):
        return 0
    return math.ceil(HEADROOM * sum(load[1] for load in _board_loads(profile)) / 1000)


def _encoder_load(profile: Profile) -> Load:
    if "knob" in profile.parts:
        return KNOB, 1, "its pull-up resistors"
    count, amps = len(beams(profile)), (3.3 - INFRARED_VOLTS) / BEAM_OHMS + 3.3 / COLLECTOR_OHMS
    why = f"{count} infrared LEDs and their phototransistors"
    return SENSORS, math.ceil(1000 * count * amps), why


def _one_supply(profile: Profile) -> list[tuple[str | int, ...]]:
    farm = profile.design == "farm"
    loads = [
        ("Pi Zero 2 W", PI_MILLIAMPS[-1], "an allowance, for four busy cores"),
        ("Speaker", SPEAKER_MILLIAMPS[-1], "a USB 2 port's limit"),
        ("Encoder", ENCODER_MILLIAMPS, "its rating") if farm else _encoder_load(profile),
        *_board_loads(profile),
    ]
    amps = SUPPLY_AMPS if farm else MICRO_USB_AMPS
    total = ("Total", sum(load[1] for load in loads), f"the supply gives {1000 * amps:g}")
    name = f"{SUPPLY_VOLTS} V supply"
    return [("supply", "load", "milliamps", "basis"), *((name, *load) for load in (*loads, total))]


def budget(profile: Profile) -> list[tuple[str | int, ...]]:
    if profile.design == "farm" or is_starter(profile):
        return _one_supply(profile)
    if loads := _board_loads(profile):
        spare = f"{HEADROOM - 1:.0%} to spare, rounded up: a {supply_amps(profile)} A supply"
        loads.append(("Total", sum(load[1] for load in loads), spare))
    sound = (700, "3 W into 4 Ω") if has_amplifier(profile) else (500, "a USB 2 port's limit")
    return [
        ("supply", "load", "milliamps", "basis"),
        *(("5 V supply", *load) for load in loads),
        (f"{controller(profile)}'s 3.3 V pin", *_encoder_load(profile)),
        ("Computer's own supply", "Speaker", *sound),
    ]


def ohms(value: int) -> str:
    return f"{value / 1000:g} kΩ" if value >= 1000 else f"{value} Ω"
