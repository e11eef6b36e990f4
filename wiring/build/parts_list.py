"""What to buy: the rows of parts.csv, and the plywood and bolts that the model counts.

A price is for one, in US dollars, and is a guess. `seen` says what was checked, and against what.
"""

import csv
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from wiring.build.farm.cutting import SHEET
from wiring.build.farm.model import Model

HEADINGS = ("group", "quantity", "part", "rating", "maker", "number", "price", "note")
PLYWOOD = {"thick": (6, 7.0), "thin": (3, 4.0)}  # as it is sold: millimetres, and the price
ONE_FOR_EACH_SPOT = ("Switch", "Push-on lead", "Cup")  # on the starter
Row = tuple[object, ...]


def _row(
    quantity: int | str,
    part: str,
    rating: str,
    price: float | str,
    maker: str = "",
    number: str = "",
    seen: str = "",
) -> Row:
    trust = seen or ("number unconfirmed" if number else "any make of this rating")
    return quantity, part, rating, maker, number, f"{float(price):.2f}", f"rough US$; {trust}"


def _listed(*groups: str) -> list[Row]:
    with Path(__file__).with_name("parts.csv").open(encoding="utf-8", newline="") as file:
        return [_row(**row) for row in csv.DictReader(file) if row.pop("group") in groups]


def _plywood(sheets: Collection[str], batch: str) -> Iterator[Row]:
    for kind, (thickness, price) in PLYWOOD.items():
        count = sum(name.startswith(f"{batch}-{kind}") for name in sheets)
        rating = f"birch, for lasers, {thickness} mm, {SHEET.real:g} by {SHEET.imag:g} mm"
        yield _row(count, "Plywood", rating, price)


def _fasteners(model: Model) -> Iterator[Row]:
    uses: dict[tuple[float, int, bool], list[str]] = defaultdict(list)
    for bolt in model.bolts:
        uses[bolt.size, bolt.length, bolt.countersunk].append(bolt.name)
    for (size, length, countersunk), names in sorted(uses.items()):
        head = "countersunk" if countersunk else "pan head"
        places = ", ".join(f"{name} ({count})" for name, count in Counter(names).items())
        rating = f"M{size} by {length} mm, {head}: {places}"
        yield _row(len(names), "Bolt", rating, 0.04 + length // 4 / 100)
    with_nuts = (bolt for bolt in model.bolts if bolt.nut != "tapped")
    nuts = Counter((bolt.size, bolt.nut == "lock") for bolt in with_nuts for _ in bolt.nuts)
    for (size, locks), count in sorted(nuts.items()):
        yield _row(count, "Lock nut" if locks else "Nut", f"M{size}", 0.03)


def _table(groups: dict[str, Iterable[Row]]) -> list[Row]:
    return [HEADINGS, *((group, *row) for group, rows in groups.items() for row in rows)]


def farm(model: Model, sheets: Collection[str]) -> list[Row]:
    first = *_plywood(sheets, "first"), *_listed("trials"), *_fasteners(model)
    second = *_plywood(sheets, "second"), *_listed("both", "farm")
    return _table({"For the trials": first, "After the trials": second})


def starter(spots_left_out: int = 0) -> list[Row]:
    rows = (
        (int(str(quantity)) - spots_left_out * (part in ONE_FOR_EACH_SPOT), part, *rest)
        for quantity, part, *rest in _listed("both", "starter")
    )
    return _table({"Starter": rows})
