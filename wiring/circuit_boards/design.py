"""A circuit board before it is routed. Millimetres, seen from above, with y upward.

KiCad's Python reads this module too, so it imports nothing from outside the standard library.
"""

from collections.abc import Mapping
from typing import NamedTuple

from wiring.build.shopping.product import Product

GROUND = "GND"


class Component(NamedTuple):
    product: Product
    footprint: str  # "library:name" in KiCad's libraries, or the name of a file in footprints/
    pins: tuple[str, ...]  # the name of pad 1, pad 2 and so on


class Placed(NamedTuple):
    reference: str
    component: Component
    at: complex
    nets: Mapping[str, str]  # by pin name; a pin that is left out is not connected
    turn: float = 0  # degrees anticlockwise, after any flip from left to right
    underneath: bool = False
    # Whether a supply's whole current may pass through its pads on the board's `power_nets`.
    carries_power: bool = False

    @property
    def pad_nets(self) -> dict[str, str]:
        """By pad number."""
        return {str(self.component.pins.index(pin) + 1): net for pin, net in self.nets.items()}


class Label(NamedTuple):
    at: complex
    words: str
    turn: float = 0
    underneath: bool = False


class Design(NamedTuple):
    name: str
    lower_left: complex
    upper_right: complex
    screw_holes: tuple[complex, ...]
    parts: list[Placed]
    labels: list[Label]
    power_nets: frozenset[str]
