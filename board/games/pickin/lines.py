"""What is said in Pickin' Chickens. The words are in en.ftl and es.ftl."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from board.games import Line, Moved, Prompt, Recap, Undone, View, Win
from board.games.events import Event
from board.games.pickin.rules import FARMER, TO_WIN, Given, Picked, PickinView, Raid

AWARD_SECONDS = 2.4  # which leaves time to say whose turn it is
FOX_SECONDS, HAND_BACK_SECONDS = 4, 11
FAR_BEHIND = 2  # chickens


def lines(event: Event, view: View) -> Iterator[Line]:
    assert isinstance(view, PickinView)
    match event:
        case Win(seats):  # one line gives the last chicken too, which brings the name sooner
            colour = view.seats[seats[0] - 1].chickens[-1]
            yield Line("pickin-win", {"colour": colour}, seats, "win", True, within=4, also="award")
            yield Line("hooray", sound="tune")
        case Moved((*_, Picked() as pick), before):  # a stored moment may hold the spin too
            yield from _pick(pick, before, view)
        case Raid():
            yield from _raid(event)
        case Given(seat=seat, colour=colour):
            yield replace(_give_back(seat, colour), sound=f"call-{colour}")
        case Undone():
            yield from (_give_back(seat, piece) for seat, piece in event.hand_back)
            for seat, piece in event.get_back:
                yield replace(_give_back(seat, piece), key="pickin-get-back", kind="award")
        case Prompt("give", seat, answers=(offer, *_)):
            yield Line("pickin-offer", {"colour": offer}, (seat,), "turn")
            yield Line("pickin-how-to-give", kind="prompt", sound=f"call-{offer}")
        case Prompt("pick"):
            yield from (_lesson("hidden"), _lesson("remember"))
        case Prompt("spin") if view.picked:
            yield _lesson("fox")
        case Recap():
            yield from _standing(view)


def _pick(pick: Picked, before: Sequence[View], view: View) -> Iterator[Line]:
    """One line tells the whole of a pick, so that it is over before the next child is called."""
    seats, colour, call = (pick.seat,), {"colour": pick.picture}, f"call-{pick.picture}"
    award = Line("pickin-chicken", colour, seats, "award", True, call, within=AWARD_SECONDS)
    if pick.picture == FARMER:
        holder = tuple(n for n, seat in enumerate(before[-1].seats, 1) if FARMER in seat.holds)
        way = "keep-" if holder == seats else "pass-" if holder else ""
        yield replace(award, key=f"pickin-{way}farmer", args={"other": holder}, sound="farmer")
        yield _lesson("farmer")
    elif pick.gained:
        first = not any(any(_chickens(each)) for each in before)
        yield replace(award, key="pickin-first-chicken", within=3) if first else award
        if not view.seats[pick.seat - 1].computer and (praise := _praise(pick, before, view)):
            yield Line(praise, seats=seats, kind="praise")
    else:
        key = "pickin-had-one" if pick.had_one else "pickin-none-left"
        yield Line(key, colour, seats, "miss", sound=call)
        if pick.had_one:
            yield _lesson("colours")


def _praise(pick: Picked, before: Sequence[View], view: View) -> str:
    """It is judged from views alone, so it cannot give away a picture that nobody has seen."""
    behind = [max(held) - held[pick.seat - 1] for held in map(_chickens, (*before, view))]
    if behind[-2:] == [1, 0] and max(behind) >= FAR_BEHIND:
        return "pickin-comeback"
    if _chickens(view)[pick.seat - 1] == TO_WIN - 1:
        return "pickin-one-more"
    seen = any(spot == pick.spot for each in before for spot, _ in each.picked)
    return "well-remembered" if seen else ""


def _chickens(view: View) -> list[int]:
    return [sum(piece != FARMER for piece in seat.holds) for seat in view.seats]


def _raid(raid: Raid) -> Iterator[Line]:
    yield Line("pickin-fox", kind="fox", owed=True, sound="fox", within=FOX_SECONDS)
    yield from (_give_back(seat, colour) for seat, colour in raid.taken)
    if raid.spared:
        yield replace(_give_back(raid.spared, FARMER), key="pickin-safe")
    if raid.taken:
        yield Line("pickin-fed")
    elif not any(raid.hands):
        yield Line("pickin-hungry")


def _give_back(seat: int, piece: str) -> Line:
    colour = {"colour": piece}
    return Line("pickin-give-back", colour, (seat,), "hand-back", True, within=HAND_BACK_SECONDS)


def _standing(view: PickinView) -> Iterator[Line]:
    for number, seat in enumerate(view.seats, 1):
        yield Line("pickin-holds", {"chickens": len(seat.chickens)}, (number,))
        yield from (Line("pickin-colour", {"colour": c}, (number,)) for c in seat.chickens)
        if seat.farmer:
            yield Line("pickin-holds-farmer", seats=(number,))


def _lesson(name: str) -> Line:
    """A lesson comes after the next call, so it is for everybody and names nobody."""
    return Line(f"pickin-teach-{name}", kind="lesson", teaches=True)
