import csv
import re
from collections import Counter
from pathlib import Path

import pytest
from msgspec.structs import replace

from wiring.build.shopping.parts_list import parts_lists
from wiring.profile import Lights, Polarity, reference_profile

REPOSITORY = Path(__file__).parents[2]
REFERENCE = REPOSITORY / "wiring" / "reference"
PI = reference_profile("pi")
LISTS = ["starter/parts.csv", "pi/parts.csv", "pi/parts-stripboard.csv"]


def read(name):
    with (REFERENCE / name).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def quantities(rows, key):
    counts = Counter()
    for row in rows:
        counts[row[key]] += int(row["quantity"])
    return counts


def as_dicts(rows):
    return [dict(zip(rows[0], row, strict=True)) for row in rows[1:]]


@pytest.mark.parametrize("name", LISTS)
def test_every_row_has_a_price_and_says_how_far_to_trust_its_number(name):
    for row in read(name):
        assert float(row["price"]) > 0
        assert row["note"].endswith("confirmed" if row["number"] else "any make of this rating")


@pytest.mark.parametrize("name", LISTS[1:])
def test_either_way_buys_every_reed_magnet_and_led(name):
    counts = quantities(read(name), "part")
    assert [counts[part] for part in ("Reed switch", "Magnet", "LED")] == [12, 12, 48]


def test_the_guide_gives_each_total_to_the_nearest_ten_dollars():
    totals = (sum(int(row["quantity"]) * float(row["price"]) for row in read(n)) for n in LISTS)
    row = re.search(r"(?m)^\| Parts.*", (REPOSITORY / "docs" / "build.md").read_text())[0]
    assert re.findall(r"\$(\d+)", row) == [f"{round(total, -1):.0f}" for total in totals]


def test_the_list_holds_all_that_the_factory_fits():
    fitted = Counter()
    for name, count in (("controller-pi", 1), ("segment", 12)):
        for row in read(f"circuit-boards/{name}/bom.csv"):
            fitted[row["MPN"]] += count * len(row["Designator"].split(","))
    listed = (row for row in read("pi/parts.csv") if row["group"].startswith("Fitted"))
    assert quantities(listed, "number") == fitted


@pytest.mark.parametrize(
    ("profile", "gone"),
    [
        (replace(PI, pins=replace(PI.pins, solenoid=None)), "solenoid|MOSFET|the coil|the hook"),
        (replace(PI, pins=replace(PI.pins, fox_down=None)), "Microswitch"),
        (replace(PI, lights=Lights(strip="none")), "APA102|74AHCT125|seats|Light post"),
        (replace(PI, lights=Lights(strip="ws2812")), "APA102"),
    ],
)
def test_nothing_is_bought_for_an_absent_part(profile, gone):
    before = str(parts_lists(PI))
    assert all(re.search(word, before, re.IGNORECASE) for word in gone.split("|"))
    assert not re.search(gone, str(parts_lists(profile)), re.IGNORECASE)


def test_a_profile_that_the_circuit_boards_do_not_fit_gets_the_stripboard_list():
    lists = parts_lists(replace(PI, polarity=Polarity(reeds=("high",) + ("low",) * 11)))
    assert list(lists) == ["parts"]
    reeds = [row for row in as_dicts(lists["parts"]) if row["part"] == "Reed switch"]
    assert [(row["quantity"], "normally closed" in row["rating"]) for row in reeds] == [
        (1, True),
        (11, False),
    ]
