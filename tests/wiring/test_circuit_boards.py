"""The committed boards are read from KiCad's own files, without KiCad."""

import csv
import re
import subprocess
import sys
import zipfile
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pytest
from msgspec.structs import replace

from wiring.build import dimensions as d
from wiring.build.electrics import cables, driver
from wiring.circuit_boards import order_files, router
from wiring.circuit_boards.designs import designs, hand_joints
from wiring.files.errors import BadInputError
from wiring.parts import LINES, SPOTS
from wiring.profile import Lights, Polarity, Sound, reference_profile

REPOSITORY = Path(__file__).parents[2]
BOARDS = REPOSITORY / "wiring" / "reference" / "circuit-boards"
PI, PICO = reference_profile("pi"), reference_profile("bridge")
CONTROLLERS = [("controller-pi", PI), ("controller-pico", PICO)]
DESIGNS = [design for profile in (PI, PICO) for _, design in designs(profile)]
ORIGIN = 30 + 130j


class Footprint(NamedTuple):
    name: str
    value: str
    at: complex
    turn: float
    layer: str
    nets: dict  # by pad number


def off_page(x, y):
    at = (complex(float(x), float(y)) - ORIGIN).conjugate()
    return complex(round(at.real, 3), round(at.imag, 3))


def board_text(name):
    return (BOARDS / name / f"{name}.kicad_pcb").read_text()


@cache
def footprints(name):
    found = {}
    for text in re.findall(r"(?ms)^  \(footprint .*?^  \)", board_text(name)):
        kind, layer = re.match(r'  \(footprint "(.*?)" \(layer "(.)', text).groups()
        x, y, *turn = re.search(r"\(at (.*?)\)", text)[1].split()
        reference, value = (re.search(f'{key} "(.*?)"', text)[1] for key in ("reference", "value"))
        pads = (re.match(r'(?s)"(\d+)".*\(net \d+ "(.*?)"', pad) for pad in text.split("(pad ")[1:])
        nets = dict(pad.groups() for pad in pads if pad)
        angle = float(turn[0]) % 360 if turn else 0
        found[reference] = Footprint(kind, value, off_page(x, y), angle, layer, nets)
    return found


def pads(name):
    return {reference: part.nets for reference, part in footprints(name).items() if part.nets}


def designed_pads(design):
    return {part.reference: part.pad_nets for part in design.parts}


def header(controller):
    """The net on each of the Pi's or the Pico's 40 pins."""
    far = {int(pad) + 20: net for pad, net in controller.get("J2", {}).items()}
    return {int(pad): net for pad, net in controller["J1"].items()} | far


@pytest.mark.parametrize("design", DESIGNS, ids=lambda design: design.name)
def test_the_committed_boards_are_current(design):
    stale = "run `make circuit-boards`"
    folder, committed = BOARDS / design.name, footprints(design.name)
    assert pads(design.name) == designed_pads(design), stale
    for part in design.parts:
        found, component = committed[part.reference], part.component
        assert found[:3] == (component.footprint, component.product.number, pytest.approx(part.at))
    holes = {part.at for part in committed.values() if part.name.startswith("MountingHole")}
    assert holes == set(design.screw_holes), stale
    corners = re.findall(r"gr_line \(start (\S+) (\S+)\).*Edge.Cuts", board_text(design.name))
    assert {design.lower_left, design.upper_right} < {off_page(*at) for at in corners}, stale
    labels = re.findall(r'gr_text "(.*?)"', board_text(design.name))
    assert sorted(labels) == sorted(label.words for label in design.labels), stale
    assert (folder / "bom.csv").read_text("utf-8") == order_files.bill_of_materials(design), stale
    assert (folder / "placement.csv").read_text("utf-8") == order_files.placement(design), stale


@pytest.mark.parametrize("name", ["controller-pi", "controller-pico", "segment"])
def test_the_order_files_are_of_a_board_that_passed_the_design_rules(name):
    report = (BOARDS / name / "design-rules.txt").read_text()
    assert re.findall(r"Found (\d+)", report) == ["0", "0", "0"]
    with zipfile.ZipFile(BOARDS / name / "gerber.zip") as archive:
        copper = "".join(archive.read(f"{name}-{side}_Cu.gbr").decode() for side in "FB")
        drills = archive.read(f"{name}-PTH.drl").decode()
    plotted, now = {}, {}
    for key, value in re.findall(r"(?m)^(?:%TO\.([PN]),(.*)\*%|.*D03\*)$", copper):
        now[key] = value.split(",")
        if not key and now["P"][1].isdigit() and now["N"] != ["N/C"]:
            plotted.setdefault(now["P"][0], {}).setdefault(now["P"][1], now["N"][0])
    assert plotted == pads(name)
    assert drills.count("\nX") == board_text(name).count("\n  (via ")
    with (BOARDS / name / "placement.csv").open(encoding="utf-8-sig") as file:
        for reference, x, y, side, turn in list(csv.reader(file))[1:]:
            placed = complex(float(x), float(y)), float(turn), {"Top": "F", "Bottom": "B"}[side]
            assert footprints(name)[reference][2:5] == placed


@pytest.mark.parametrize(("name", "profile"), CONTROLLERS)
def test_each_pin_of_the_profile_reaches_its_own_part_and_no_other_pin_is_used(name, profile):
    board, names = pads(name), cables.pin_names(profile)
    rails = {pin: rail for pin, rail in names.items() if rail in ("GND", "3V3")}
    signals = {profile.header[gpio]: signal for signal, gpio in profile.gpios.items()}
    assert header(board) == rails | signals
    titles = [*(f"REED {n + 1}" for n in range(SPOTS)), "FOX", "BUTTON"]
    for signal, title in zip([*LINES[:SPOTS], "fox_down", "button"], titles, strict=True):
        label = off_page(*re.search(rf'"{title}" \(at (\S+) ([\d.]+)', board_text(name)).groups())
        beneath = [part for part in footprints(name).values() if part.at.imag < label.imag]
        nearest = min(beneath, key=lambda part: abs(part.at - label))
        assert nearest.nets == {"1": signal, "2": "GND"}


@pytest.mark.parametrize(("name", "profile"), CONTROLLERS)
def test_the_driver_is_the_circuit_that_ngspice_runs(name, profile):
    board, spice = footprints(name), driver.netlist(profile)
    nets = {"0": "GND", "gpio": "solenoid", "five": "5V", "top": "coil"}
    # Each part's pads, in the order of its element's nodes; a set where they can be swapped.
    parts = dict.fromkeys(("R1", "R2", "R3", "R4", "C1", "F1"), frozenset("12"))
    parts |= {"C2": "12", "D1": "21", "D2": "21", "Q1": "312"}
    elements = {"F1": "Rfuse", "Q1": "M1"}
    for reference, order in parts.items():
        words = re.search(f"(?m)^{elements.get(reference, reference)} (.*)", spice)[1].split()
        simulated = [nets.get(node, node) for node in words[: len(order)]]
        built = [board[reference].nets[pad] for pad in order]
        assert built == simulated or (isinstance(order, frozenset) and built == simulated[::-1])
        if reference[0] == "R":
            whole, unit, part = re.search(r"-07(\d+)([RK])(\d*)L", board[reference].value).groups()
            assert words[2] == f"{{{float(f'{whole}.{part}') * (1000 if unit == 'K' else 1):g}*r}}"
        if reference[0] == "C":
            digits, zeros = re.search(r"[AB](\d\d)(\d)[KP]", board[reference].value).groups()
            microfarads = int(digits) * 10 ** int(zeros) / (1e6 if reference == "C1" else 1)
            assert words[2].lstrip("{").startswith(f"{microfarads:g}u")
    inside = {"series", "timer", "gate", "coil", "drain"}
    others = {ref for ref, part in board.items() if inside & set(part.nets.values())} - set(parts)
    assert [board[reference].nets for reference in others] == [{"1": "coil", "3": "drain"}]


def across(board, net):
    """The far ends of the resistors on a net, other than the rails."""
    resistors = (set(nets.values()) for name, nets in board.items() if name[0] == "R")
    return {far for ends in resistors if net in ends for far in ends} - {net, "GND", "3V3"}


@pytest.mark.parametrize(
    ("board", "index_inverters"),
    [
        (pads("controller-pi"), 2),
        (pads("controller-pico"), 2),
        (designed_pads(designs(replace(PI, polarity=Polarity(index="high")))[0][1]), 1),
    ],
)
def test_each_beam_reaches_its_pin_with_the_profiles_polarity(board, index_inverters):
    gates = (("1", "2"), ("3", "4"), ("5", "6"), ("9", "8"), ("11", "10"), ("13", "12"))
    inverts = {board["U2"][a]: board["U2"].get(y) for a, y in gates}  # no input floats
    assert (board["U2"]["7"], board["U2"]["14"]) == ("GND", "3V3")
    for pad, signal, count in (
        ("1", "enc_a", 2),
        ("2", "enc_b", 2),
        ("3", "index", index_inverters),
    ):
        net = board["J4"][pad]
        for _ in range(count):
            net = inverts[net]
        assert across(board, net) == {signal}


def follow_chain(controller, segment, buffer, led, backward=()):
    """The LEDs that one signal passes through with every lead plugged in, and its seats' pin."""

    def through_lead(net, source, target, lead):
        (pad,) = (int(pad) for pad, on in source.items() if on == net)
        return target[str(9 - pad if lead in backward else pad)]

    (net,), passed = across(controller, controller["U1"][buffer]), []
    while net in controller["J6"].values():
        source = controller["J6"]
        for spot in range(1, SPOTS + 1):
            net = through_lead(net, source, segment["J2"], spot)
            (name,) = (name for name in ("D1", "D2") if segment[name][led[0]] == net)
            passed.append(f"{'spot' if name == 'D1' else 'rim'}{spot}")
            net, source = segment[name][led[1]], segment["J3"]
        net = through_lead(net, source, controller["J7"], SPOTS + 1)
    return passed, [pad for pad, on in controller["J8"].items() if on == net]


RING = [f"{place}{n + 1}" for place in ("spot", "rim") for n in range(SPOTS)]


@pytest.mark.parametrize("name", ["controller-pi", "controller-pico"])
def test_plugged_together_the_leds_are_in_the_order_of_a_frame(name):
    controller, segment = pads(name), pads("segment")
    inputs = [controller["U1"][pad] for pad in ("1", "2", "4", "5", "7", "14")]
    assert inputs == ["GND", "led_data", "GND", "led_clock", "GND", "5V"]
    assert follow_chain(controller, segment, "3", "16") == (RING, ["2"])
    assert follow_chain(controller, segment, "6", "25") == (RING, ["3"])
    assert [segment[led][pad] for led in ("D1", "D2") for pad in "34"] == ["GND", "5V"] * 2


def test_a_lead_made_back_to_front_crosses_no_supply():
    controller, segment = pads("controller-pi"), pads("segment")
    for socket in (controller["J6"], controller["J7"], segment["J2"], segment["J3"]):
        assert [socket[pad] for pad in "1845"] == ["GND", "GND", "5V", "5V"]
    passed, _ = follow_chain(controller, segment, "3", "16", backward={3})
    assert passed[:4] == ["spot1", "spot2", "rim3", "rim4"]


def test_ws2812_boards_chain_in_the_same_order_with_no_clock():
    boards = [designed_pads(b) for _, b in designs(replace(PI, lights=Lights(strip="ws2812")))]
    assert follow_chain(*boards, "3", "42") == (RING, ["2"])
    assert not any("clock" in net for b in boards for nets in b.values() for net in nets.values())


def test_absent_parts_are_left_off_the_boards():
    pins = replace(PI.pins, index=None, fox_down=None, solenoid=None)
    bare = replace(PI, pins=pins, lights=Lights(strip="none"))
    controller, segment = (designed_pads(design) for _, design in designs(bare))
    assert set(header(controller).values()) == {*bare.gpios, "GND", "3V3"}
    assert not {"Q1", "U1", "J3", "J5"} & set(controller)
    assert set(segment) == {"SW1", "J1"}


def test_only_an_amplifier_touches_the_pis_five_volts():
    pins = replace(PI.pins, enc_a=7, enc_b=14, index=15)
    board = designed_pads(designs(replace(PI, pins=pins, sound=Sound(output="i2s")))[0][1])
    assert {name for name, nets in board.items() if header(board)[2] in nets.values()} == {
        "J1",
        "J9",
    }
    assert list(board["J9"].values()) == [header(board)[pin] for pin in (12, 35, 40, 6, 2)]


def test_a_segment_has_on_top_only_what_the_base_has_holes_for():
    parts = footprints("segment")
    on_top = {name: part.at for name, part in parts.items() if part.layer == "F" and part.nets}
    assert on_top == {"SW1": d.REED_RADIUS, "D1": d.SPOT_LED_RADIUS, "D2": d.RIM_LED_RADIUS}
    assert set(parts["SW1"].nets.values()) == set(parts["J1"].nets.values())


@pytest.mark.parametrize(("name", "profile"), CONTROLLERS)
def test_few_joints_are_left_to_solder_and_the_guide_counts_them(name, profile):
    assert "thru_hole" not in (board_text(name) + board_text("segment")).replace("np_thru_hole", "")
    joints = sum(hand_joints(profile).values())
    assert joints < 80
    assert f"| Joints to solder | None | {joints} |" in (REPOSITORY / "docs/build.md").read_text()


@pytest.mark.parametrize(
    ("profile", "cause"),
    [
        (reference_profile("starter"), "knob"),
        (replace(PI, polarity=Polarity(reeds=("high",) * SPOTS)), "polarity.reeds"),
        (replace(PI, lights=Lights(max_milliamps=3000)), "lights.max_milliamps"),
        (replace(PI, lights=Lights(strip="another")), "lights.strip"),
        (replace(PI, lights=Lights(order=(2, 1, *range(3, 49)))), "lights.order"),
    ],
)
def test_a_profile_that_the_boards_cannot_serve_is_told_why(profile, cause):
    with pytest.raises(BadInputError, match=cause):
        designs(profile)


def test_without_kicad_nothing_is_written_and_the_cure_is_named(tmp_path):
    command = [sys.executable, "-m", "wiring.circuit_boards", "wiring/profiles/pi.toml", tmp_path]
    run = subprocess.run(
        command, cwd=REPOSITORY, env={"KICAD_PYTHON": "missing"}, capture_output=True, text=True
    )
    assert (run.returncode, "apt install kicad" in run.stderr) == (2, True)
    assert not list(tmp_path.iterdir())


def test_the_router_crosses_under_a_wall_and_gives_up_at_a_closed_one():
    ends = [router.Pad("a", at, 1 + 1j, router.TOP) for at in (2 + 3j, 10 + 3j)]
    top, bottom = (router.Pad("", 6 + 3j, 1 + 6j, layer) for layer in (router.TOP, router.BOTTOM))
    drawn = router.route([*ends, top], [], 0j, 12 + 6j)
    vias = sorted(piece.centre.real for piece in drawn if isinstance(piece, router.Via))
    assert 2.5 < vias[0] < 5 < 7 < vias[1] < 9.5
    with pytest.raises(router.UnroutableError, match="a"):
        router.route([*ends, top, bottom], [], 0j, 12 + 6j)
