"""The farm's model. Each check is also shown a planted mistake, to prove that it can fail."""

import csv
import re
from collections import Counter
from functools import cache
from pathlib import Path

import numpy as np
import pytest
import shapely

from wiring.build import starter
from wiring.build.farm import cutting, model, ratings, sizes, tree
from wiring.build.farm.sizes import Stock
from wiring.build.farm.solids import PLYWOODS, disc, moved, polygon, rectangle
from wiring.drawing import Outline, Text
from wiring.files.errors import BadInputError
from wiring.profile import Lights, reference_profile
from wiring.workshop import fit, physics, report

REPOSITORY = Path(__file__).parents[2]
REFERENCE = REPOSITORY / "wiring" / "reference"


@cache
def farm():
    return model.build(Stock(), Lights())


def changed(name, change):
    return farm()._replace(solids=[change(x) if x.name == name else x for x in farm().solids])


def rows(board):
    with (REFERENCE / board / "parts.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def cost(rows):
    return sum(int(row["quantity"]) * float(row["price"]) for row in rows)


@pytest.mark.slow
def test_it_fits_and_is_safe_with_the_thinnest_and_the_thickest_plywood():
    assert not [*report.misfits()]


@pytest.mark.slow
def test_the_committed_report_is_current():
    assert (REFERENCE / "checks.md").read_text("utf-8") == report.page(), "run `make drawings`"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("check", "name", "change", "complaint"),
    [
        (fit.clashes, "core", lambda x: x._replace(end=x.end + 1), "core overlaps"),
        (fit.rubs, "glide", lambda x: x._replace(end=2.9), "field rubs on glide"),
        (fit.fox_jams, "plunger", lambda x: x._replace(outline=moved(x.outline, -3)), "plunger"),
        (fit.fox_jams, "buffer", lambda x: x._replace(outline=moved(x.outline, 5)), "buffer"),
        (fit.out_of_reach, "knob", lambda x: x._replace(stage="field"), "no hex key reaches"),
        (fit.out_of_reach, "field", lambda x: x._replace(stage="box"), "reaches the post"),
        (fit.ways_out, "button", lambda x: x._replace(start=30, end=20), "through the deck"),
        (fit.unsafe, "fence", lambda x: x._replace(start=30, end=36), "fewer than four bolts"),
        (fit.unsafe, "sole", lambda x: x._replace(outline=disc(30)), "could be swallowed"),
    ],
)
def test_each_check_finds_a_planted_mistake(check, name, change, complaint):
    assert complaint in " ".join(check(changed(name, change)))


@pytest.mark.slow
def test_every_seat_sees_80_mm_of_the_fox_unless_the_tree_hides_him():
    assert fit.fox_in_sight(farm()) >= 80
    taller = changed("front cheek", lambda x: x._replace(outline=moved(x.outline, 60j)))
    assert fit.fox_in_sight(taller) < 80


@pytest.mark.slow
@pytest.mark.parametrize(
    ("check", "stated"),
    [
        ("closes", ratings.REED_CLOSES),
        ("peak", ratings.DETENT_PEAK),
        ("inertia", ratings.FIELD_INERTIA),
    ],
)
def test_the_simulator_has_the_parts_that_the_model_gives(check, stated):
    results = report.CHECKS[check].results()
    assert (results.min(), results.max()) == pytest.approx(stated, rel=0.06)


@pytest.mark.slow
def test_the_simulated_reeds_hold_as_far_as_the_keenest_real_one():
    furthest = report.CHECKS["holds"].results().max()
    assert furthest == pytest.approx(ratings.REED_FURTHEST_HOLD, rel=0.01)


def test_a_magnets_field_agrees_with_the_formula_for_its_axis():
    blade = np.linspace(-8, 8, 9)
    near, far = 17 + blade, 22 + blade
    on_axis = 500 * (far / np.hypot(far, 6) - near / np.hypot(near, 6))
    expected = np.average(on_axis, weights=1 - abs(blade) / 10)
    assert physics._field_at_reed(17)[0] == pytest.approx(expected, rel=0.01)


def test_a_sweep_names_the_range_in_which_a_check_passes():
    check = report.Check("", lambda thick, thin: thick + thin / 100, "thick thin", most=6.4)
    said = report.working_range(check, check.results())
    assert said == "**In 60% of cases.** Always, if thick plywood is 5.5 to 6.2 mm."


def test_the_string_reaches_from_each_lamp_to_the_next_with_slack():
    assert fit.longest_hop() <= sizes.STRING_PITCH - 9


@pytest.mark.slow
@pytest.mark.parametrize("stock", [Stock(), Stock(6.9, 2.7, 0.5)])
def test_every_part_is_cut_once_and_lies_clear_on_its_sheet(stock):
    built = model.build(stock, Lights())
    wanted = [*built.solids, *model.coop(stock), cutting.gauge(stock)]
    outlines = (x.outline for x in wanted if x.material in PLYWOODS)
    area = sum(x.buffer(stock.kerf / 2, join_style="mitre").area for x in outlines)
    for sheet in cutting.sheets(built, stock).values():
        loops = [polygon(*x.points) for x in sheet.shapes if isinstance(x, Outline)]
        assert rectangle(600, 450, 300 + 225j).contains(shapely.union_all(loops))
        assert shapely.MultiLineString([loop.exterior for loop in loops]).is_simple
        depths = shapely.contains(np.array(loops)[:, None], loops).sum(0)
        area += sum(loop.area * (-1) ** depth for loop, depth in zip(loops, depths, strict=True))
    assert area == pytest.approx(0, abs=5)


def test_the_trunks_slot_follows_the_measured_plywood():
    widths = [np.ptp(tree.slot(Stock(thick)).bounds[1::2]) for thick in ratings.THICK_PLYWOOD]
    assert widths == pytest.approx([4 * 5.5 + 1, 4 * 6.9 + 1])


@pytest.mark.parametrize(
    "wrong", [{"thick": 5.4}, {"thick": 7}, {"thin": 0}, {"kerf": -0.1}, {"kerf": float("nan")}]
)
def test_plywood_that_was_never_checked_is_refused(wrong):
    with pytest.raises(BadInputError, match=f"--{next(iter(wrong))} must be from"):
        Stock(**wrong)


def test_the_list_buys_what_the_model_holds_and_a_spare_coops_magnet():
    bought, built = Counter(), Counter(solid.name for solid in farm().solids)
    for row in rows("farm"):
        bought[row["part"]] += int(row["quantity"])
    assert bought["Magnet"] == built["magnet"] + built["coop's magnet"] + 1
    assert (bought["Reed switch"], bought["Flange hub"]) == (built["reed"], built["hub"])
    assert bought["Bolt"] == len(farm().bolts)
    assert bought["Plywood"] == len([*(REFERENCE / "farm" / "cut").glob("*.dxf")])


def test_the_guide_gives_each_total_to_the_nearest_five_dollars():
    trials = [row for row in rows("farm") if row["group"] == "For the trials"]
    guide = (REPOSITORY / "docs" / "build.md").read_text("utf-8")
    stated = re.findall(r"\$(\d+)", re.search(r"(?m)^\| Parts.*", guide)[0])
    totals = map(cost, (rows("starter"), rows("farm"), trials))
    assert stated == [f"{5 * round(total / 5)}" for total in totals]


def test_each_of_the_starters_wells_holds_its_own_switch_and_light():
    holes = [hole for hole, _ in starter.holes(reference_profile("starter"))]
    assert shapely.union_all([hole.buffer(1) for hole in holes]).geom_type == "MultiPolygon"
    assert len(shapely.union_all([hole.buffer(1) for hole in holes]).geoms) == len(holes)
    for n, at in enumerate(sizes.SPOTS_AT, 1):
        well = disc(starter.WELL, at)
        inside = [
            words
            for hole, words in starter.holes(reference_profile("starter"))
            if well.contains(hole)
        ]
        assert inside == [f"spot {n}", str(n)]


def test_the_starters_six_pages_number_every_light():
    plans = [
        sheet
        for name, sheet in starter.pages(reference_profile("starter")).items()
        if "plan" in name
    ]
    words = {x.words for sheet in plans for x in sheet.shapes if isinstance(x, Text)}
    assert words >= {*map(str, range(1, 49)), "knob", "button", "spot 12"}
