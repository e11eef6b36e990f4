"""What is done to a frame for every kind of strip: its order, its brightness and the power cap."""

from functools import lru_cache
from operator import itemgetter

from hal.board import Frame, Rgb
from wiring.parts import LEDS
from wiring.profile import Lights

IDLE_MILLIAMPS = 1  # for each LED, dark
FULL_MILLIAMPS = 20  # for each of its three colours, at 255


class Dimmer:
    def __init__(self, lights: Lights) -> None:
        self._in_chain_order = itemgetter(*sorted(range(len(LEDS)), key=lights.order.__getitem__))
        self._colour_order = lights.colour_order
        self._brightness = lights.brightness / 100
        spare = lights.max_milliamps - IDLE_MILLIAMPS * len(LEDS)
        self._budget = spare / FULL_MILLIAMPS * 255

    def dim(self, frame: Frame) -> list[bytes]:
        """Three bytes for each LED, from the controller outwards."""
        demand = sum(map(sum, frame))
        scale = min(self._brightness, self._budget / demand) if demand else 0.0
        # A frame has 48 LEDs, but only a few colours.
        dimmed = {colour: _led(colour, scale, self._colour_order) for colour in set(frame)}
        return list(map(dimmed.__getitem__, self._in_chain_order(frame)))


@lru_cache(maxsize=1024)
def _led(colour: Rgb, scale: float, order: str) -> bytes:
    return bytes(int(colour["rgb".index(channel)] * scale) for channel in order)
