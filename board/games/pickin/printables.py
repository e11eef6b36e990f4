"""What to print for Pickin' Chickens."""

from board.games import Settings
from board.games.pickin.rules import CHICKENS_A_COLOUR
from wiring.build.paper.art import CREAM, FILLS, drawn, pen
from wiring.build.paper.pages import page
from wiring.drawing import HIDDEN, Circle, Shape, Sheet, Text, box, grid, line, place
from wiring.parts import ANIMALS, COLOURS, LAMP_SEATS, SHAPES

CHICKEN_DIAMETER = 34  # too wide for a small-parts gauge
FACE_WIDTH, FACE_HEIGHT = 184, 52
CARD = pen("#f7e3b0")


def printables(settings: Settings) -> dict[str, Sheet]:
    return {"chickens": _chickens(), **_seat_cards()}


def _folded(front: list[Shape], back: list[Shape], width: float, height: float) -> list[Shape]:
    """A two-sided card that needs no duplex printer."""
    return [
        box(0, width, 2 * height, CARD),
        *place(front, -0.5j * height),
        *place(back, 0.5j * height, turn=180),
        line(-width / 2, width / 2, pen=HIDDEN),
    ]


def _seat_card(seat: int) -> list[Shape]:
    name = ANIMALS[seat - 1]

    def face(game: str, places: list[list[Shape]]) -> list[Shape]:
        rings = ([Circle(0, CHICKEN_DIAMETER + 1, pen(CREAM)), *inside] for inside in places)
        return [
            *drawn(name, 35, -73 + 3j),
            Text(-73 - 20j, f"{seat}: {name}", 4.5),
            *grid(rings, -36 + 3j, CHICKEN_DIAMETER + 2, len(places)),
            Text(18 - 20j, game, 4.5),
        ]

    young = face("Young Chicks: any four", [drawn("nest", 33, 9j)] * len(COLOURS))
    older = face(
        "Older Chicks: one of each", [drawn(SHAPES[c], 70, fill=FILLS[c]) for c in COLOURS]
    )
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
    hens = [[Circle(0, CHICKEN_DIAMETER, pen(CREAM)), *drawn(c, 27, -0.5j)] for c in COLOURS]
    face = [*drawn("farmer", 46, 5j), Text(-26j, "Farmer", 7)]
    card = place(_folded(place(face, turn=-90), place(face, turn=90), 70, 56), -203j, turn=90)
    return page(
        "The chickens and the Farmer card",
        grid(hens * CHICKENS_A_COLOUR, -58.5 - 34j, 39 + 37j, len(COLOURS)) + card,
        "Glue the chickens to card, and cut them out for the pile. Fold the Farmer card in two.",
    )
