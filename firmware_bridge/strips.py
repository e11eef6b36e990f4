"""How each kind of strip is described to the Pico, and sent to it."""

from base64 import b64encode
from collections.abc import Callable

from hal.board import DARK, Frame, HardwareError
from hal.strips import find_strip
from hal.strips.dimmer import Dimmer
from wiring.profile import Lights, Profile
from wiring.profile.header import PICO_SPI

# A plug-in's dark frame is quoted in the Pico's welcome, which must fit on one line.
MOST_FRAME_BYTES = 256


def frame_encoder(lights: Lights) -> Callable[[Frame], bytes]:
    """The Pico times a WS2812's bits itself, which keeps its frames short."""
    encode = b"".join if lights.strip == "ws2812" else find_strip(lights).encode
    dimmer = Dimmer(lights)
    return lambda frame: encode(dimmer.dim(frame))


def strip_settings(profile: Profile) -> dict[str, object] | None:
    name, data, clock = profile.lights.strip, profile.pins.led_data, profile.pins.led_clock
    if name == "none":
        return None
    if name == "ws2812":
        white = {"colours": 4} if "w" in profile.lights.colour_order else {}
        return {"data": data, "count": profile.lights.count, **white}
    spi: dict[str, object] = {"spi": PICO_SPI[data, clock], "data": data, "clock": clock}
    if name == "apa102":
        return spi | {"count": profile.lights.count}
    dark = frame_encoder(profile.lights)(DARK)
    if len(dark) > MOST_FRAME_BYTES:
        raise HardwareError(
            f"a frame for the strip '{name}' is {len(dark)} bytes, and a Pico takes "
            f"{MOST_FRAME_BYTES}; shorten the chain, or wire it to a Pi"
        )
    return spi | {"hertz": find_strip(profile.lights).hertz, "dark": b64encode(dark).decode()}
