"""The parts lists of a profile, as rows. A price is for one, in US dollars, and is an estimate."""

from wiring.build.shopping import circuit_boards, electrics, mechanism, stripboard
from wiring.build.shopping.product import Item, Product
from wiring.circuit_boards.designs import obstacle
from wiring.profile import Profile

HEADINGS = ("group", "quantity", "part", "rating", "maker", "number", "price", "note")
Rows = list[tuple[str | int, ...]]


def parts_lists(profile: Profile) -> dict[str, Rows]:
    """Each is complete. "parts" is for the circuit boards, if they fit the profile."""
    by_hand = _rows(profile, stripboard.groups(profile))
    if obstacle(profile):
        return {"parts": by_hand}
    return {"parts": _rows(profile, circuit_boards.groups(profile)), "parts-stripboard": by_hand}


def _rows(profile: Profile, circuits: dict[str, list[Item]]) -> Rows:
    groups = {
        "Controller and power": electrics.computer(profile),
        "Button and sensors": electrics.sensors(profile),
        **circuits,
        **mechanism.groups(profile),
    }
    rows = (
        (group, count, p.name, p.rating, p.maker, p.number, f"{p.price:.2f}", _note(p))
        for group, items in groups.items()
        for count, p in items
        if count
    )
    return [HEADINGS, *rows]


def _note(product: Product) -> str:
    if not product.number:
        return "rough price in US$; any make of this rating"
    return f"rough price in US$; number {'confirmed' if product.confirmed else 'unconfirmed'}"
