"""Which circuit boards a profile needs, and what is left to solder by hand."""

from wiring.build.electrics import cables, power
from wiring.circuit_boards import components
from wiring.circuit_boards.controller import controller
from wiring.circuit_boards.design import Design
from wiring.circuit_boards.segment import segment
from wiring.files.errors import BadInputError
from wiring.parts import FIRST_SEAT_LED, LAMP_SEATS, SPOTS
from wiring.profile import Lights, Profile


def obstacle(profile: Profile) -> str | None:
    """Why the circuit boards cannot serve this profile, if they cannot."""
    if "knob" in profile.parts:
        return "they are for a turning field, and this board has a knob"
    if "high" in profile.polarity.reeds:
        return 'their reeds are normally open, so all of `polarity.reeds` must be "low"'
    if power.supply_amps(profile) > components.MOST_AMPS:
        return f"their tracks carry {components.MOST_AMPS} A; lower `lights.max_milliamps`"
    if "lights" not in profile.parts:
        return None
    if profile.lights.strip not in components.LEDS:
        return f"`lights.strip` must be one of {', '.join(components.LEDS)} or none"
    if profile.lights.order[:FIRST_SEAT_LED] != Lights().order[:FIRST_SEAT_LED]:
        return f"`lights.order` must begin with 1 to {FIRST_SEAT_LED}, as their chain does"
    return None


def designs(profile: Profile) -> list[tuple[int, Design]]:
    """How many of each board are needed, and its design."""
    if reason := obstacle(profile):
        raise BadInputError(f"the circuit boards do not fit this profile: {reason}")
    return [(1, controller(profile)), (SPOTS, segment(profile))]


def hand_joints(profile: Profile) -> dict[str, int]:
    """The boards come assembled, so these are the far ends of the leads, by what they go to."""
    strip_ends = 2 * LAMP_SEATS - 1  # the last strip leads nowhere
    joints = {
        "Button": 2,
        "Infrared LEDs and phototransistors": 4 * len(power.beams(profile)),
        "Seats' strips": strip_ends
        * (2 + len(profile.lights.signals))
        * ("lights" in profile.parts),
        "Fox's switch": 2 * ("fox-switch" in profile.parts),
        "Solenoid": 2 * ("solenoid" in profile.parts),
        "Amplifier and speaker": (len(cables.I2S) + 4) * cables.has_amplifier(profile),
    }
    return {part: count for part, count in joints.items() if count}
