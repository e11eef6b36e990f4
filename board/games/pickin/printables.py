"""What to print for Pickin' Chickens."""

from board.games import Settings
from wiring.build.paper import art
from wiring.build.paper.pages import disc, page
from wiring.drawing import (
    HIDDEN,
    INK,
    Circle,
    Shape,
    Sheet,
    Text,
    box,
    grid,
    line,
    place,
    solid,
)
from wiring.parts import ANIMALS, COLOURS, LAMP_SEATS

CHICKENS_OF_A_COLOUR = 4
CHICKEN_DIAMETER = 34
FACE_WIDTH, FACE_HEIGHT = 184, 52


def printables(settings: Settings) -> dict[str, Sheet]:
    return {**_seat_cards(), "chickens": _chickens()}


def _folded(front: list[Shape], back: list[Shape], width: float, height: float) -> list[Shape]:
    """A two-sided card that needs no duplex printer."""
    return [
        *place(front, -0.5j * height),
        *place(back, 0.5j * height, turn=180),
        box(0, width, 2 * height, INK),
        line(-width / 2, width / 2, pen=HIDDEN),
    ]


def _seat_card(seat: int) -> list[Shape]:
    name = ANIMALS[seat - 1]

    def face(game: str, places: list[list[Shape]]) -> list[Shape]:
        rings = ([Circle(0, CHICKEN_DIAMETER + 1, INK), *inside] for inside in places)
        return [
            *place(art.animal(name), -73 + 3j, scale=0.9),
            Text(-73 - 20j, f"{seat}: {name}", 4.5),
            *grid(rings, -36 + 3j, CHICKEN_DIAMETER + 2, len(places)),
            Text(18 - 20j, game, 4.5),
        ]

    wanted = [place(art.badge(c, solid(art.FILLS[c])), scale=11) for c in COLOURS]
    young = face("Young Chicks: any four", [art.nest()] * len(COLOURS))
    older = face("Older Chicks: one of each", wanted)
    return _folded(young, older, FACE_WIDTH, FACE_HEIGHT)


def _seat_cards() -> dict[str, Sheet]:
    return {
        f"seats-{seat}-{seat + 1}": page(
            f"Cards for seats {seat} and {seat + 1}",
            grid(map(_seat_card, (seat, seat + 1)), -72j, 112j, 1),
            "Cut out, fold on the dashes, and glue back to back.",
        )
        for seat in range(1, LAMP_SEATS, 2)
    }


def _chickens() -> Sheet:
    flock = [disc(colour, CHICKEN_DIAMETER) for colour in COLOURS] * CHICKENS_OF_A_COLOUR
    face = [*place(art.farmer(), 5j, scale=1.3), Text(-26j, "Farmer", 7)]
    card = place(_folded(place(face, turn=-90), place(face, turn=90), 70, 56), -203j, turn=90)
    return page(
        "The chickens and the Farmer card",
        grid(flock, -58.5 - 34j, 39 + 37j, len(COLOURS)) + card,
        "Glue the chickens to card and cut them out. Fold the Farmer card on the dashes.",
    )
