"""What to print for Hens and Chickens, from the kit."""

import math
from collections.abc import Iterator, Sequence

from board.games import Settings
from board.games.hens.kit import Kit
from board.games.hens.options import KIT
from board.games.hens.printed_dial import dial
from board.games.hens.rules import FORFEIT, FOX, PRIZE, TOP_NUMBER, Card, deck
from wiring.build.paper import art, more_seats, pages
from wiring.drawing import (
    INK,
    Circle,
    Outline,
    Shape,
    Sheet,
    Text,
    box,
    grid,
    line,
    oval,
    place,
    solid,
    symmetric,
)
from wiring.parts import ANIMALS, LAMP_SEATS

CARD_WIDTH, CARD_HEIGHT, CARDS_A_PAGE = 45, 55, 16
COUNTER_DIAMETER, COUNTERS_A_PAGE = 34, 30  # too wide for a small-parts gauge
COUNTER_FILLS = {1: "#ffffff", 2: "#fbeea8", 3: "#c9e8c0", 5: "#c5dcf7", 10: "#f7b6c2"}
PURSES_A_SET = 2


def printables(settings: Settings) -> dict[str, Sheet]:
    kit = settings[KIT]
    return {
        "dial": dial(kit.dial, kit.second_arrow),
        **dict(_card_pages(kit)),
        **dict(_counter_pages(kit)),
        "hens-track": _track(),
        f"seats-{LAMP_SEATS + 1}-{len(ANIMALS)}": _more_seats(),
    }


def purse(total: int) -> list[int]:
    """Counters that add up to a purse, with the small ones first so that change can be given."""
    counters: list[int] = []
    for value in (1, 1, 2, 2, 2, 2, 2, 3, 5):
        if sum(counters) + value <= total:
            counters.append(value)
    for value in sorted(COUNTER_FILLS, reverse=True):
        counters += [value] * ((total - sum(counters)) // value)
    return sorted(counters)


def _fox() -> list[Shape]:
    return [
        symmetric(6 + 8j, 14 + 17j, 15 + 3j, 18 - 2j, -15j, pen=art.ORANGE),
        *art.both(Outline((18 - 2j, 7 - 3j, -15j), art.WHITE), Circle(5.5 + 1j, 2.2, art.BLACK)),
        Circle(-14j, 4, art.BLACK),
    ]


def _bird(feathers: str, comb: bool) -> list[Shape]:
    pen = solid(feathers)
    grown: list[Shape] = [
        Outline((-9 - 6j, -18 + 4j, -13 + 4j, -13 + 11j, -4 + 2j), pen),
        *(Circle(at, 4, art.COMB) for at in (4.5 + 13j, 7.5 + 14.3j, 10.3 + 13j)),
    ]
    return [
        *(line(x - 11j, x - 16j, x + 2.5 - 16j) for x in (-4, 1)),
        *(grown if comb else []),
        Outline((12 + 9.5j, 17 + 7.3j, 12 + 5.3j), art.ORANGE),
        oval(-1 - 3.5j, 25 if comb else 20, 18, pen),
        Circle(7.5 + 7.5j, 11.5, pen),
        Circle(9.3 + 8.6j, 1.5, art.BLACK),
    ]


def _frame(name: str, picture: list[Shape], foot: list[Shape]) -> list[Shape]:
    outline = box(0, CARD_WIDTH, CARD_HEIGHT, INK)
    return [outline, Text(22.5j, name, 4.5), *place(picture, 5j, scale=0.75), *foot]


def _card(card: Card) -> list[Shape]:
    if card == FOX:
        rule = Text(-15j, f"Take {PRIZE}.", 4.5), Text(-21j, f"The others pay {FORFEIT}.", 4.5)
        return _frame("The Fox", _fox(), list(rule))
    pictures: dict[str, list[Shape]] = {
        "egg": [oval(1j, 17, 23, solid("#fff3d0")), *place(art.nest(), -4j, scale=1.1)],
        "chick": place(_bird("#ffd21f", comb=False), scale=0.8),
        "hen": _bird("#c98a4b", comb=True),
    }
    pitch = min(14, (CARD_WIDTH - 3) / len(card.numbers))
    first = complex(-pitch * (len(card.numbers) - 1) / 2, -18)
    numbers: list[Shape] = [
        Text(first + n * pitch, str(number), pitch * 0.58) for n, number in enumerate(card.numbers)
    ]
    return _frame(card.kind.capitalize(), pictures[card.kind], numbers)


def _pages(items: Sequence[list[Shape]], most: int) -> Iterator[tuple[int, Sequence[list[Shape]]]]:
    for first in range(0, len(items), most):
        yield first // most + 1, items[first : first + most]


def _card_pages(kit: Kit) -> Iterator[tuple[str, Sheet]]:
    """Uncle Ned is never dealt, so he is on the track's page."""
    cards = [*map(_card, [FOX, *deck(kit)])]
    count, pitch = math.ceil(len(cards) / CARDS_A_PAGE), complex(CARD_WIDTH, CARD_HEIGHT)
    for number, some in _pages(cards, CARDS_A_PAGE):
        title = f"Hens and Chickens: cards, page {number} of {count}"
        note = "Glue to card and cut out. The board deals, and says each player's card."
        yield f"hens-cards-{number}", pages.page(title, grid(some, -67.5 - 44j, pitch, 4), note)


def _counter_pages(kit: Kit) -> Iterator[tuple[str, Sheet]]:
    each = purse(kit.purse)
    purses = PURSES_A_SET if len(each) * PURSES_A_SET <= COUNTERS_A_PAGE else 1
    counters: list[list[Shape]] = [
        [Circle(0, COUNTER_DIAMETER, solid(COUNTER_FILLS[value])), Text(0, str(value), 16)]
        for value in each * purses
    ]
    players = "every two players" if purses == PURSES_A_SET else "each player"
    note = f"Print these counters once for {players}, and once more for Uncle Ned."
    for number, some in _pages(counters, COUNTERS_A_PAGE):
        title = f"Hens and Chickens: counters for purses of {kit.purse}"
        shapes = grid(some, -72 - 36j, 36 + 36j, 5)
        yield f"hens-counters-{number}", pages.page(title, shapes, note)


def _track() -> Sheet:
    steps: list[list[Shape]] = [
        [Circle(0, 35, art.STRAW if n == TOP_NUMBER else art.WHITE), Text(0, str(n), 16)]
        for n in range(1, TOP_NUMBER + 1)
    ]
    marker = [Circle(0, COUNTER_DIAMETER, INK), *place(_bird("#c98a4b", comb=True), scale=0.75)]
    ned = _frame("Uncle Ned", art.farmer(), [Text(-18j, "The bank", 5)])
    return pages.page(
        "Hens and Chickens: the running number, and Uncle Ned",
        [
            box(-83j, 184, 122, INK),
            *grid(steps, -72.8 - 44j, 36.4 + 39j, 5),
            *place(marker, -40 - 190j),
            *place(ned, 40 - 190j),
        ],
        "Cut out the hen, and move her on by the two arrows' numbers at each spin.",
        f"After {TOP_NUMBER} comes 1 again. Landing on {TOP_NUMBER} wins {PRIZE}.",
    )


def _more_seats() -> Sheet:
    seats = range(LAMP_SEATS + 1, len(ANIMALS) + 1)
    return pages.page(
        f"Cards for seats {seats[0]} to {seats[-1]}",
        grid(map(more_seats.seat_card, seats), -46 - 44j, 92 + 55j, 2),
        "These seats have no lamps. The board calls each by its animal.",
    )
