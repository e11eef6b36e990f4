"""Lights the rim long before the game can start, so that a child sees that the board is waking.

systemd runs this module before the rest of the system is up.
"""

import sys
from contextlib import closing

from board.loop.backends import choose_board
from hal.board import OFF
from hal.pi.spi import SpiPort
from hal.strips import find_strip
from hal.strips.dimmer import Dimmer
from wiring.parts import FIRST_RIM_LED, FIRST_SEAT_LED, LEDS
from wiring.profile import Lights

DAWN = (120, 60, 0)


def light_the_rim(lights: Lights) -> None:
    rim, strip = range(FIRST_RIM_LED, FIRST_SEAT_LED), find_strip(lights)
    frame = tuple(DAWN if led in rim else OFF for led in range(len(LEDS)))
    with closing(SpiPort(strip.hertz)) as port:
        port.write(strip.encode(Dimmer(lights).dim(frame)))


if __name__ == "__main__":
    light_the_rim(choose_board(sys.argv[1]).profile.lights)
