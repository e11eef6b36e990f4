"""The pictures. Each fits a circle of radius 20 about the origin."""

import math

from wiring.drawing import (
    INK,
    Circle,
    Outline,
    Pen,
    Shape,
    around,
    box,
    line,
    oval,
    place,
    polar,
    solid,
    symmetric,
)
from wiring.parts import SHAPES, Colour, Picture

FILLS: dict[Colour, str] = {
    "red": "#e23b32",
    "blue": "#3479dd",
    "yellow": "#ffd21f",
    "green": "#35a852",
}
WHITE, BLACK, ORANGE, PINK = solid("#ffffff"), solid(INK.line), solid("#f59a23"), solid("#f7b6c2")
STRAW, COMB = solid("#e8c56a"), solid("#f0877a")


def both(*shapes: Outline | Circle) -> list[Shape]:
    """Shapes on the right, and their mirror images."""
    mirrored = (
        Circle(-shape.centre.conjugate(), shape.diameter, shape.pen)
        if isinstance(shape, Circle)
        else shape._replace(points=tuple(-point.conjugate() for point in shape.points))
        for shape in shapes
    )
    return [*shapes, *mirrored]


def _heart(turn: float) -> complex:
    height = 13 * math.cos(turn) - 5 * math.cos(2 * turn) - 2 * math.cos(3 * turn)
    return complex(16 * math.sin(turn) ** 3, height - math.cos(4 * turn) + 2) / 16


def badge(picture: Picture, pen: Pen = WHITE) -> list[Shape]:
    """The shape that tells a picture without its colour, of radius 1."""
    points = {
        "heart": [_heart(math.radians(bearing)) for bearing in around(40)],
        "circle": [polar(0.9, bearing) for bearing in around(40)],
        "star": [polar(0.5 if n % 2 else 1.15, b) for n, b in enumerate(around(10))],
        "triangle": [polar(1.15, bearing) - 0.15j for bearing in around(3)],
        "hat": symmetric(0.38 + 0.62j, 0.52 + 0.16j, 1 + 0.1j, 0.92 - 0.08j).points,
    }
    return [Outline(tuple(points[SHAPES[picture]]), pen)]


def chicken(colour: Colour) -> list[Shape]:
    feathers, leg = solid(FILLS[colour]), Pen(INK.line, width=0.8)
    return [
        *(line(x - 11j, x - 16j, x + 2.5 - 16j, pen=leg) for x in (-4, 1)),
        Outline((-9 - 6j, -17 + 3j, -13 + 3j, -14 + 9j, -10 + 6j, -9 + 10j, -4 + 2j), feathers),
        *(Circle(at, 4, COMB) for at in (4.5 + 13j, 7.5 + 14.3j, 10.3 + 13j)),
        Outline((12 + 9.5j, 17 + 7.3j, 12 + 5.3j), ORANGE),
        oval(-1 - 3.5j, 25, 18, feathers),
        Circle(7.5 + 7.5j, 11.5, feathers),
        Circle(9.3 + 8.6j, 1.5, BLACK),
        *place(badge(colour), -2 - 3.7j, scale=6),
    ]


def farmer() -> list[Shape]:
    skin = solid("#e9b48a")
    return [
        *both(Circle(10.5 - 3j, 5, skin)),
        Circle(-4j, 22, skin),
        *both(Circle(4 - 1j, 1.8, BLACK)),
        oval(-4.5j, 3.5, 3, skin),
        line(
            *(polar(6, bearing) - 5j for bearing in range(125, 236, 10)),
            pen=INK._replace(width=0.6),
        ),
        *place(badge("farmer", STRAW), 4.5j, scale=17),
    ]


def picture(name: Picture) -> list[Shape]:
    return farmer() if name == "farmer" else chicken(name)


def nest() -> list[Shape]:
    straws = (line(complex(x, -8.5), complex(x + 3, -4)) for x in range(-9, 7, 3))
    bowl = symmetric(14 - 2j, 12 - 8j, 7 - 11j, pen=STRAW)
    return [bowl, *straws]


def animal(name: str) -> list[Shape]:
    """The face of a seat that has lamps."""
    eyes = both(Circle(4.5 + 4j, 2, BLACK))
    yellow, grey = solid("#fbeea8"), solid("#b9b4ae")
    faces = {
        "cow": [
            *both(Outline((4 + 11j, 10 + 17j, 9 + 8j), STRAW), oval(13 + 6j, 10, 5.5, BLACK)),
            oval(0, 22, 26, WHITE),
            oval(5 + 5j, 8, 9, grey),
            oval(-8j, 22, 13, PINK),
            *both(oval(4.5 - 8j, 2.5, 3.5, BLACK)),
        ],
        "pig": [
            *both(Outline((3 + 12j, 13 + 15j, 13 + 3j), PINK)),
            Circle(-1j, 28, PINK),
            oval(-4j, 13, 9, COMB),
            *both(oval(2.5 - 4j, 2, 3.5, BLACK)),
        ],
        "sheep": [
            *(Circle(polar(12, bearing), 10, WHITE) for bearing in around(10)),
            Circle(0, 26, Pen(fill=WHITE.fill)),
            *both(oval(11 + 4j, 10, 4.5, grey)),
            oval(-1j, 17, 23, grey),
            *(Circle(at, 6, WHITE) for at in (-4 + 10j, 4 + 10j, 11j)),
            symmetric(2 - 5j, -7j, pen=BLACK),
            line(-7j, -9.5j),
        ],
        "duck": [
            Outline((-3 + 12j, -3 + 17j, 15j, 3 + 18j, 3 + 12j), yellow),
            Circle(0, 27, yellow),
            oval(-6.5j, 15, 7, ORANGE),
            oval(-4j, 20, 7, ORANGE),
            *both(box(2 - 3j, 0.6, 0.8, BLACK)),
        ],
    }
    return faces[name] + eyes
