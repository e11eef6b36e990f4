"""Pages to print at true scale. Each fits within the margins of both A4 and US Letter."""

import math
from collections.abc import Sequence

from wiring.build import dimensions as d
from wiring.build.paper import art
from wiring.drawing import (
    HIDDEN,
    INK,
    Circle,
    Shape,
    Sheet,
    Text,
    arc,
    around,
    box,
    grid,
    line,
    paragraph,
    place,
    polar,
    repeat,
)
from wiring.parts import PICTURES, SPOTS, Picture

WIDTH, HEIGHT = 186, 250
RULER = 100


def page(title: str, shapes: list[Shape], *notes: str) -> Sheet:
    """The origin is at the top, in the middle."""
    left = -WIDTH / 2 + 1
    foot = complex(left, 4 - HEIGHT)
    ticks = (line(foot + x, foot + x + 2j) for x in range(0, RULER + 1, 10))
    frame = [
        Text(left - 4j, title, 5, "start"),
        *paragraph(left - 10j, notes, 3.2),
        line(foot, foot + RULER),
        *ticks,
        Text(foot + RULER + 3 + 1j, f"Print at 100%: this line is {RULER} mm.", 3.2, "start"),
    ]
    return Sheet(title, complex(-WIDTH / 2, -HEIGHT), complex(WIDTH / 2, 0), shapes + frame)


def disc(picture: Picture, diameter: float) -> list[Shape]:
    return [Circle(0, diameter, INK), *place(art.picture(picture), scale=diameter / 42)]


def pictures(printed: Sequence[Picture]) -> Sheet:
    """The profile's pictures, or the usual twelve for a board whose pictures are lit."""
    usual: list[Picture] = [name for _ in range(2) for name in PICTURES]
    usual.insert(3, "farmer")
    usual.insert(9, "farmer")
    discs = [
        [*disc(name, d.PICTURE_DIAMETER), Text(-26j, f"spot {n}: {name}", 3.2)]
        for n, name in enumerate(printed or usual, 1)
    ]
    notes = ["Stick each flat on the skin, centred in the field's window over its spot."]
    if not printed:
        notes = [
            "Your profile's pictures are lit. To use these, list them in pictures.printed.",
            *notes,
        ]
    return page("The pictures under the coops", grid(discs, -60 - 44j, 60 + 55j, 3), *notes)


def starter_template() -> Sheet:
    """A quarter of the ring, because twelve coops too big to swallow do not fit on one page."""
    middle, radius = -72 - 215j, d.COOP_CIRCLE_RADIUS
    collar = SPOTS * d.SEAT_LAMP_PITCH / math.tau
    spot: list[Shape] = [
        Circle(1j * radius, 55, HIDDEN),
        box(1j * radius, 20, 6.5, INK),
        Text(1j * (radius + 9), "switch's slot", 3.2),
        Text(1j * (radius - 20), "coop", 3.2),
        line(1j * collar, 1j * (collar + 5)),
        Text(1j * (collar + 9), "LED", 3.2),
    ]
    button = polar(180, 45)
    shapes: list[Shape] = [
        line(160j, 0, 160),
        Circle(0, 7, INK),
        Text(-8j, "knob", 3.2),
        line(*arc(collar, 0, 90), pen=HIDDEN),
        Text(polar(collar - 6, 45), f"collar, {2 * collar:.0f} mm across", 3.2, turn=45),
        *repeat(spot, around(SPOTS, 180 / SPOTS)[: SPOTS // 4]),
        Circle(button, d.BUTTON_HOLE, INK),
        Text(button + 2.5j, "button: in one", 3.2),
        Text(button - 2.5j, "corner only", 3.2),
    ]
    return page(
        "The starter board's lid: one quarter",
        place(shapes, middle),
        "Pin the knob's circle to the middle of a lid 320 mm square, lines square to its sides.",
        "Prick the shapes through, turn the sheet a quarter, and repeat. Cut the solid shapes out.",
        "Number the slots 1 to 12, clockwise. Stand a ring of card 30 mm tall on the collar.",
        "Wind the strip twice round it, clockwise and facing out, with LED 1 facing spot 1.",
        "The strip's other 24 LEDs run along the box's sides, six for each seat.",
    )
