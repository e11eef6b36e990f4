"""The dial's tiles and the two arrows, to stick on the board."""

from collections.abc import Sequence

from wiring.build import dimensions as d
from wiring.build.paper import art
from wiring.build.paper.pages import page
from wiring.drawing import (
    Circle,
    Shape,
    Sheet,
    Text,
    grid,
    place,
    polar,
    sector,
    solid,
    symmetric,
)
from wiring.parts import SPOTS


def dial(numbers: Sequence[int], second_arrow: int) -> Sheet:
    inner, outer = d.DIAL_RADII
    degrees = 360 / SPOTS - 4

    def tile(spot: int, number: int) -> list[Shape]:
        shapes: list[Shape] = [
            sector(inner, outer, 180, degrees, solid("#fff3d0")),
            Circle(polar(d.RIM_LED_RADIUS, 180), d.LAMP_HOLE, art.WHITE),
            Text(polar(outer - 8.5, 180), f"{number}." if number in (6, 9) else str(number), 16),
            Text(polar(outer - 5, 189), f"spot {spot}", 3, turn=9),
        ]
        return place(shapes, 1j * inner)

    arrow: list[Shape] = [symmetric(6j, 7 - 6j, pen=art.ORANGE)]
    arrows = [
        [*arrow, Text(10, words, 3.2, "start")]
        for words in (
            "First arrow: on the home mark",
            f"Second arrow: {second_arrow} coops clockwise",
        )
    ]
    tiles = (tile(spot, number) for spot, number in enumerate(numbers, 1))
    return page(
        "The dial for Hens and Chickens",
        grid(tiles, -46 - 28j, 92 + 32j, 2) + grid(arrows, -80 - 229j, 92, 2),
        "Stick each tile on the fence, with its hole cut out round the light post of its spot.",
        "Stick the arrows on the field's rim, pointing outward.",
    )
