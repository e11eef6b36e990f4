import cmath
import math
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from board.cli import main
from board.games.hens.kit import default_kit
from board.games.hens.printables import printables as hens_sheets
from board.games.pickin.printables import printables as pickin_sheets
from board.games.settings import Settings
from hal.board import SECOND
from hal.sim.farmyard import Farmyard
from wiring.build import dimensions as d
from wiring.build import documents
from wiring.build.paper import grown_ups, pages
from wiring.build.woodwork import base, clashes, encoder, field, fox
from wiring.build.woodwork.cuts import cut_sheets
from wiring.build.woodwork.kerf import WIDEST_KERF, allow_for_kerf
from wiring.drawing import Circle, Outline, Text, bounds, cuts, edge_points, inside, place, polar
from wiring.files.errors import BadInputError
from wiring.parts import SPOTS
from wiring.profile import Encoder, reference_profile

PI = reference_profile()
SHEETS = cut_sheets(PI.encoder)


def size(shape):
    left, bottom, right, top = bounds(shape)
    return right - left, top - bottom


@pytest.mark.parametrize(
    "settings",
    [
        Encoder(),
        Encoder(reversed=True, home_offset=-37),
        Encoder(counts_per_turn=encoder.MAX_COUNTS, home_offset=5),
        Encoder(counts_per_turn=196),
    ],
)
def test_the_cut_ring_and_cradle_give_the_simulators_signals(settings):
    profile = replace(reference_profile(), encoder=settings)
    holes = [(hole, hole.points[0]) for hole in encoder.ring(settings) if isinstance(hole, Outline)]
    cradle = encoder.cradle(settings)
    # Each sensor goes in the hole beside its engraved letter.
    eyes = {
        b.words: a.centre for a, b in pairwise(cradle) if isinstance(b, Text) and len(b.words) == 1
    }
    slits = encoder.mask(settings)[3:]
    assert all(any(inside(eye, slit) for slit in slits) for eye in eyes.values())

    yard = Farmyard(profile, seed=1)
    pins, lit_index = profile.pins, 0
    # A fifth of a count each side of every edge.
    for counts in (n + part for n in range(settings.counts_per_turn) for part in (0.3, 0.7)):
        angle = counts * 360 / settings.counts_per_turn
        yard.hold(angle)
        yard.scheduler.advance(yard.scheduler.now + SECOND // 50)
        for name, gpio in (("A", pins.enc_a), ("B", pins.enc_b), ("I", pins.index)):
            on_ring = eyes[name] * cmath.rect(1, math.radians(angle))
            lit = any(inside(on_ring, hole) for hole, near in holes if abs(near - on_ring) < 12)
            assert yard.pins[gpio] == (not lit), (name, counts)
        lit_index += lit
    assert lit_index >= 4


def test_the_index_reaches_as_far_as_the_table_assumes():
    assert 1 < d.INDEX_SLOT_DEGREES / 2 / (360 / Encoder().counts_per_turn) <= 1.5


def test_every_ring_that_can_be_cut_has_its_beams_under_the_lamp_plate():
    for counts in range(48, encoder.MAX_COUNTS + 1, 4):
        plate, *holes = cuts(encoder.lamp_plate(Encoder(counts_per_turn=counts)))
        assert all(inside(point, plate) for hole in holes for point in edge_points(hole)[::9])


def test_a_kerf_grows_parts_and_shrinks_holes_even_in_a_nested_part():
    true = SHEETS["field-and-kerb-6mm"]
    moved = allow_for_kerf(true, 0.2)
    growth = {
        round(size(before)[0]): round(size(after)[0] - size(before)[0], 2)
        for before, after in zip(cuts(true.shapes), cuts(moved.shapes), strict=True)
    }
    kerb_outside, kerb_inside, edge, window = 384, 304, 300, 50
    assert [growth[n] for n in (kerb_outside, kerb_inside, edge, window)] == [0.2, -0.2, 0.2, -0.2]
    engraved = [shape for shape in true.shapes if shape not in cuts(true.shapes)]
    assert engraved == [shape for shape in moved.shapes if shape not in cuts(moved.shapes)]


@pytest.mark.parametrize("name", ["parts-3mm", "parts-6mm", "ring-3mm"])
def test_the_widest_kerf_leaves_every_cut_clear_of_the_others(name):
    clashes.check_sheets({name: allow_for_kerf(SHEETS[name], WIDEST_KERF)})


@pytest.mark.parametrize("kerf", [-0.1, 0.6, math.nan, math.inf])
def test_a_kerf_that_cannot_be_cut_is_refused(kerf):
    with pytest.raises(BadInputError, match="--kerf"):
        allow_for_kerf(SHEETS["ring-3mm"], kerf)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("COOP_CIRCLE_RADIUS", 100),
        ("FIELD_RADIUS", 144),
        ("COOP_DIAMETER", 50),
        ("PICTURE_DIAMETER", 60),
        ("SPOT_LED_RADIUS", 122),
        ("REED_RADIUS", 105),
        ("MAGNET_THICKNESS", 7),
        ("COOP_WAIST", 25),
        ("RUNNING_GAP", 4),
        ("ROLLER_DIAMETER", 16),
        ("RIM_LED_RADIUS", 168),
        ("DETENT_ARM_DROP", 5),
        ("RING_RADIUS", 98),
    ],
)
def test_a_dimension_that_cannot_be_built_is_named(name, value, monkeypatch):
    monkeypatch.setattr(d, name, value)
    with pytest.raises(BadInputError, match=f"cannot be built: .*{name}.* mm"):
        documents.woodwork(PI)


def test_cuts_that_cross_are_named_and_nothing_is_drawn(tmp_path):
    moved = "import wiring.build.dimensions as d; d.BUTTON_AT = 60+190j"
    edited = f"{moved}; import board.cli as c; c.main()"
    command = [sys.executable, "-c", edited, "wiring", "--board", "pi", "--out", tmp_path]
    run = subprocess.run(command, capture_output=True, text=True, cwd=Path(__file__).parents[2])
    assert run.returncode == 2
    assert "crosses the 30 mm circle at (60, 190)" in " ".join(run.stderr.split())
    assert not list(tmp_path.iterdir())


def test_a_board_with_no_fox_or_index_has_neither_cut():
    bare = replace(PI, pins=replace(PI.pins, index=None, fox_down=None, solenoid=None))
    fewer = {
        name: len(cuts(SHEETS[name].shapes)) - len(cuts(sheet.shapes))
        for name, sheet in cut_sheets(PI.encoder, with_fox=False, index=False).items()
    }
    assert (fewer["base-6mm"], fewer["skin-1mm"], fewer["ring-3mm"]) == (1, 1, 1)
    assert fewer["parts-3mm"] == 2 * len(fox.cheek()) + 1
    drawn = documents.woodwork(bare)
    assert not [name for name in drawn if "latch" in name or "fox" in name]
    assert drawn["cut/ring-3mm.svg"].count("<polygon") == PI.encoder.counts_per_turn / 4


def test_a_board_with_a_knob_has_nothing_to_cut():
    assert documents.woodwork(reference_profile("starter")) == {}


def test_each_window_shows_its_own_led_even_a_count_off():
    windows = [s for s in field.field() if isinstance(s, Circle) and s.diameter > d.COOP_FOOT]
    assert len(windows) == SPOTS
    for spot, window in enumerate(place(windows, turn=1.5), 1):
        led = Circle(base.led_places()[f"spot{spot}"], 2 * d.LED_SIDE)
        assert all(inside(point, window) for point in edge_points(led))


def test_a_magnet_is_shut_in_its_coop():
    holds = [any(inside(0, hole) for hole in layer.holes) for layer in field.COOP]
    assert holds == [False, True, True, False, False]


def test_the_kerbs_bay_has_room_for_the_roller():
    roller = Circle(
        polar(d.FIELD_RADIUS + d.ROLLER_DIAMETER / 2, d.DETENT_BEARING), d.ROLLER_DIAMETER
    )
    assert all(inside(point, base.kerb()[1]) for point in edge_points(roller))


def test_the_hook_holds_the_fox_until_the_solenoid_has_pushed_it():
    def over_the_bearing(degrees, side):
        [hook] = fox.swung(fox.hook()[:1], degrees)
        return any(inside(fox.TOOTH_AT + side + 0.2j * n, hook) for n in range(10))

    assert over_the_bearing(0, fox.PLAY)
    swing = math.degrees(fox.SOLENOID_STROKE / (fox.PUSH_AT - fox.PIVOT_AT).imag)
    assert not over_the_bearing(swing, -fox.PLAY)


@pytest.mark.parametrize("rise", [-fox.OVERTRAVEL, 0, fox.TRAVEL])
def test_the_fox_slides_freely_and_always_fills_the_trunks_mouth(rise):
    [body] = place(fox.fox()[:1], 1j * rise)
    assert not any(inside(point, fox.core()[0]) for point in body.points)
    assert all(inside(complex(x, d.TRUNK_HEIGHT), body) for x in range(-17, 18))
    assert 10 < fox.STEM_BOTTOM + rise - fox.SPRING_SEAT < fox.SPRING_FREE_LENGTH


def test_nothing_printed_runs_off_its_page():
    widest = replace(default_kit(), dial=(14,) * SPOTS, purse=1000, eggs=(tuple(range(9, 15)),))
    own = hens_sheets(Settings(kit=widest)) | pickin_sheets(Settings())
    for sheet in (pages.pictures(()), grown_ups.card(reference_profile()), *own.values()):
        for left, bottom, right, top in (
            bounds(s) for s in sheet.shapes if not isinstance(s, Text)
        ):
            assert -pages.WIDTH / 2 < left <= right < pages.WIDTH / 2
            assert -pages.HEIGHT < bottom <= top < 0


def test_the_command_gives_every_cut_file_its_kerf(tmp_path):
    arguments = ["wiring", "--board", "pi", "--kerf", "0.3", "--out", str(tmp_path)]
    assert CliRunner().invoke(main, arguments).exit_code == 0
    assert f'r="{d.RING_RADIUS + 0.15:g}"' in (tmp_path / "cut" / "ring-3mm.svg").read_text()
    assert f"\n{d.RING_RADIUS + 0.15:g}\n" in (tmp_path / "cut" / "ring-3mm.dxf").read_text()
