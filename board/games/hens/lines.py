"""What is said in Hens and Chickens. The words are in en.ftl and es.ftl."""

from collections.abc import Iterator

from msgspec.structs import replace

from board.games import Line, Prompt, Recap, Undone, View, Win
from board.games.events import Event
from board.games.hens.rules import TOP_NUMBER, Dealt, FoxCard, HensView, Turn

TURN_SECONDS = 7  # for the number, the payment and the next player's card
LAST_CARDS = 6


def lines(event: Event, view: View) -> Iterator[Line]:
    """The last few payments are said briefly, so that the winner's name does not wait for them."""
    assert isinstance(view, HensView)
    ending = sum(seat.cards_left for seat in view.seats) <= LAST_CARDS
    for line in _lines(event, view):
        yield replace(line, within=0) if ending and line.owed else line


def _lines(event: Event, view: HensView) -> Iterator[Line]:
    match event:
        case Dealt():
            yield Line("hens-dealt")
        case Turn():
            yield from _turn(event)
        case FoxCard(seat=seat):
            others = tuple(other for other in range(1, len(view.seats) + 1) if other != seat)
            yield Line("hens-fox", {}, (seat,), "award", owed=True, sound="fox", within=8)
            yield Line("hens-others-pay", {}, others, "hand-back", True, within=10)
        case Prompt("spin", seat) if card := view.seats[seat - 1].card:
            *most, last = card.numbers
            numbers: dict[str, int | tuple[int, ...]] = {
                "numbers": tuple(most),
                "last": last,
                "size": len(card.numbers),
            }
            yield Line("hens-spin", numbers, (seat,), "turn", within=TURN_SECONDS)
            yield _lesson("card")
        case Recap():
            yield Line("hens-running-number", {"number": view.number})
            yield from _purses(view)
        case Undone():  # a Fox card may have gone back too, and with it everybody's counters
            yield Line("hens-running-number", {"number": view.number})
            for purse in _purses(view):
                yield replace(purse, kind="hand-back", owed=purse.seats == (event.seat,), within=10)
        case Win():
            yield from _purses(view)


def _turn(turn: Turn) -> Iterator[Line]:
    seats = (turn.seat,)
    if turn.number == TOP_NUMBER:
        yield Line("hens-fifteen", {}, seats, "award", owed=True, sound="coins")
    else:
        yield Line("hens-number", {"number": turn.number}, seats, "number")
        if turn.won > 0:
            yield Line("hens-take", {}, seats, "award", owed=True, sound="coins")
        else:
            yield Line("hens-pay", {"counters": -turn.won}, seats, "hand-back", owed=True)
    yield _lesson("sum")
    if turn.before + sum(turn.arrows) > TOP_NUMBER:
        yield _lesson("wrap")
    yield _lesson("bank")


def _purses(view: HensView) -> Iterator[Line]:
    for number, seat in enumerate(view.seats, 1):
        yield Line("hens-purse", {"counters": seat.purse}, (number,))


def _lesson(name: str) -> Line:
    return Line(f"hens-teach-{name}", kind="lesson", teaches=True)
