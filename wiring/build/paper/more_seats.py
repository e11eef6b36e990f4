"""Cards for the seats that have no lamps."""

from wiring.build.paper.art import BLACK, ORANGE, PINK, STRAW, WHITE, both
from wiring.drawing import (
    HIDDEN,
    INK,
    Circle,
    Outline,
    Shape,
    Text,
    box,
    line,
    oval,
    place,
    solid,
    symmetric,
)
from wiring.parts import ANIMALS

WIDTH, HEIGHT = 88, 52
BROWN, TAN, DARK = solid("#a9713f"), solid("#e3c39a"), solid("#5b4030")
GREY, GREEN = solid("#b9b4ae"), solid("#7cc46a")


def _eyes(at: complex = 4.5 + 4j) -> list[Shape]:
    return both(Circle(at, 2, BLACK))


def _whiskers(at: complex) -> list[Shape]:
    return both(*(line(at, at + 11 + rise) for rise in (2j, 0, -2j)))


def _face(name: str) -> list[Shape]:
    nostrils = both(oval(2.7 - 12j, 1.8, 2.8, BLACK))
    faces: dict[str, list[Shape]] = {
        "horse": [
            *both(Outline((3 + 12j, 8 + 19j, 8.5 + 8j), BROWN)),
            oval(-1j, 17, 30, BROWN),
            oval(1j, 3, 14, WHITE),
            oval(-11.5j, 14, 10, TAN),
            Outline((-4 + 13j, 16j, 4 + 13j, 1 + 7j), DARK),
            *nostrils,
            *_eyes(),
        ],
        "dog": [
            Circle(0, 26, TAN),
            *both(oval(13.5 + 1j, 8, 20, DARK)),
            oval(-10.5j, 5, 8, PINK),
            oval(-5j, 14, 10, WHITE),
            oval(-2.5j, 5.5, 4, BLACK),
            *_eyes(),
        ],
        "cat": [
            *both(Outline((3 + 10j, 12 + 17j, 13.5 + 2j), ORANGE)),
            oval(-1j, 29, 24, ORANGE),
            symmetric(2 - 2j, -4.5j, pen=PINK),
            *_whiskers(6 - 5j),
            *both(line(-4.5j, 1.5 - 7j, 4 - 6.5j)),
            *_eyes(5 + 2j),
        ],
        "goat": [
            *both(Outline((2 + 10j, 5 + 17j, 11 + 18j, 7 + 14j, 6 + 8j), STRAW)),
            *both(oval(12 + 4j, 11, 4.5, WHITE)),
            symmetric(3.5 - 10j, -19j, pen=GREY),
            oval(0, 17, 24, WHITE),
            symmetric(2 - 5j, -7.5j, pen=PINK),
            *_eyes(),
        ],
        "mouse": [
            *both(Circle(10 + 9j, 15, GREY), Circle(10 + 9j, 9, PINK)),
            oval(-3j, 21, 22, GREY),
            Circle(-8j, 4, PINK),
            *_whiskers(4 - 8j),
            *_eyes(4 - 1j),
        ],
        "owl": [
            *both(Outline((4 + 12j, 13 + 17j, 13 + 4j), BROWN)),
            Circle(-1j, 29, BROWN),
            *both(Circle(6 + 2j, 12, WHITE), Circle(6 + 2j, 5, BLACK)),
            symmetric(2.5 - 3j, -9j, pen=ORANGE),
        ],
        "frog": [
            *both(Circle(8 + 8j, 12, GREEN)),
            oval(-3j, 34, 22, GREEN),
            *both(Circle(8 + 9j, 7, WHITE), Circle(8 + 9j, 3, BLACK)),
            line(*(complex(x, x * x / 30 - 8) for x in range(-11, 12))),
        ],
        "donkey": [
            *both(oval(6 + 12j, 5.5, 16, GREY), oval(6 + 13j, 2.2, 10, PINK)),
            oval(-4j, 18, 25, GREY),
            oval(-12j, 15, 10, WHITE),
            *nostrils,
            *_eyes(4 + 0j),
        ],
    }
    return faces[name]


def seat_card(seat: int) -> list[Shape]:
    name = ANIMALS[seat - 1]
    return [
        box(0, WIDTH, HEIGHT, INK),
        *place(_face(name), -21 + 4j, scale=0.95),
        Text(-21 - 20j, f"{seat}: {name}", 5),
        Circle(21 + 3j, 38, HIDDEN),
        Text(21 - 20j, "purse", 4),
    ]
