import re
import subprocess
import sys
import zlib
from pathlib import Path
from xml.etree import ElementTree

import ezdxf
import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from board.cli import main
from wiring.build.electrics import cables, power, schematics
from wiring.build.electrics.files import drawings
from wiring.profile import Lights, Polarity, Sound, reference_profile
from wiring.setup.boot import config_lines

REPOSITORY = Path(__file__).parents[2]
REFERENCE = REPOSITORY / "wiring" / "reference"
SVG = "{http://www.w3.org/2000/svg}"
PI = reference_profile("pi")
I2S = replace(PI, pins=replace(PI.pins, enc_a=7, enc_b=14, index=15), sound=Sound(output="i2s"))


def wiring(*arguments):
    return CliRunner().invoke(main, ["wiring", *map(str, arguments)])


def files(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def words(svg):
    return [" ".join(text.itertext()) for text in ElementTree.fromstring(svg).iter(f"{SVG}text")]


def unpacked(name, data):
    """Two builds of zlib may pack the same PDF differently."""
    if not name.endswith(".pdf"):
        return data
    return [*map(zlib.decompress, re.findall(rb"(?s)\nstream\n(.*?)\nendstream", data))]


@pytest.mark.parametrize(
    ("board", "options"),
    [
        ("pi", ["--electrics-only"]),
        ("bridge", ["--electrics-only"]),
        pytest.param("farm", [], marks=pytest.mark.slow),
        pytest.param("starter", [], marks=pytest.mark.slow),
    ],
)
def test_the_committed_drawings_are_current(board, options, tmp_path):
    assert wiring("--board", board, "--out", tmp_path, *options).exit_code == 0
    for sheet in tmp_path.glob("print/*.svg"):  # only the PDFs are committed
        sheet.unlink()
    drawn, committed = (
        {name: unpacked(name, data) for name, data in files(folder).items()}
        for folder in (tmp_path, REFERENCE / board)
    )
    stale = sorted(name for name in drawn | committed if drawn.get(name) != committed.get(name))
    assert not stale, "run `make drawings`"


@pytest.mark.parametrize(
    ("signal", "names"),
    [
        ("solenoid", {"driver.svg", "driver.cir", "config.txt"}),
        ("enc_b", {"sensors.svg"}),
    ],
)
def test_a_changed_pin_changes_every_document_that_names_it(signal, names):
    before = {name: text.decode() for name, text in files(REFERENCE / "pi").items()}
    after = drawings(replace(PI, pins=replace(PI.pins, **{signal: 18})))
    changed = {name for name in after if after[name] != before[name]}
    assert changed == names | {"pins.md", "pinout.svg", "harness.svg"}
    old = PI.pins.named[signal]
    for name in changed - {"pinout.svg"}:  # which names the unused pins too
        assert re.search("GPIO18|gpio=18", after[name])
        assert not re.search(f"GPIO{old}|gpio={old}", after[name])
    labels = words(after["pinout.svg"])
    assert labels[labels.index(signal) - 2 : labels.index(signal)] == ["12", "GPIO18"]


def test_the_shifter_follows_a_picos_led_pins():
    bridge = reference_profile("bridge")
    moved = replace(bridge, pins=replace(bridge.pins, led_data=27, led_clock=26))
    assert "led_data GP27 (Pico pin 32)" in words(schematics.level_shifter(moved))


def test_an_index_that_reads_high_goes_through_one_inverter():
    assert "12" in words(schematics.sensors(PI))
    assert "12" not in words(schematics.sensors(replace(PI, polarity=Polarity(index="high"))))


@pytest.mark.parametrize("profile", [PI, I2S, *map(reference_profile, ("bridge", "starter"))])
def test_every_signal_has_a_wire_and_no_pin_has_two(profile):
    wires = [wire for cable in cables.cables(profile).values() for wire in cable]
    names = cables.pin_names(profile)
    assert sorted(names) == list(range(1, 41))
    assert len({wire.pin for wire in wires}) == len(wires)
    assert all(names[wire.pin] == wire.pin_name for wire in wires)
    assert {wire.signal for wire in wires} >= set(profile.gpios)
    takes_5v = cables.has_amplifier(profile) or cables.is_starter(profile)
    assert sum(wire.signal == "5V" for wire in wires) == takes_5v


def test_the_header_agrees_with_gpiozero():
    from gpiozero.pins.mock import MockFactory

    header = MockFactory().board_info.headers["J8"]
    assert cables.pin_names(PI) == {number: pin.name for number, pin in header.pins.items()}


def test_config_frees_the_pins_that_the_profile_uses():
    i2s = {"dtoverlay=spi0-1cs", "dtoverlay=max98357a,no-sdmode", "enable_uart=0"}
    assert i2s <= set(config_lines(I2S))
    assert not i2s & set(config_lines(PI))
    assert {"gpio=26=op,dl", "dtparam=strict_gpiod", "dtparam=spi=on"} <= set(config_lines(PI))


@pytest.mark.parametrize(
    ("cap", "total", "amps"), [(100, 1317, 2), (500, 1717, 3), (3000, 4217, 6)]
)
def test_the_supply_is_sized_for_the_lights_cap(cap, total, amps):
    profile = replace(PI, lights=Lights(max_milliamps=cap))
    assert next(row[2] for row in power.budget(profile) if row[1] == "Total") == total
    assert power.supply_amps(profile) == amps


@pytest.mark.parametrize(
    ("pins", "strip", "gone"),
    [
        (["index", "fox_down"], "ws2812", "index|beam I|fox_down|led_clock|CI|3 infrared"),
        (["solenoid"], "none", "(?i)solenoid|shifter|led_data|48 LEDs|5 V supply"),
    ],
)
def test_no_electrical_document_shows_an_absent_part(pins, strip, gone):
    absent = replace(PI.pins, **dict.fromkeys(pins))
    drawn = drawings(replace(PI, pins=absent, lights=Lights(strip=strip)))
    for name, text in drawn.items():
        assert not re.search(gone, " ".join(words(text)) if name.endswith(".svg") else text), name


@pytest.mark.parametrize("name", ["first-thick-1", "second-thick-1"])
def test_dxf_and_svg_hold_the_same_cuts_in_millimetres(name):
    dxf = ezdxf.readfile(REFERENCE / "farm" / "cut" / f"{name}.dxf")
    svg = ElementTree.parse(REFERENCE / "farm" / "cut" / f"{name}.svg").getroot()
    assert not dxf.audit().has_errors
    assert dxf.units == ezdxf.units.MM
    assert svg.get("width") == svg.get("viewBox").split()[2] + "mm"
    assert [list(p.vertices()) for p in dxf.modelspace().query("LWPOLYLINE")] == [
        [(float(x), -float(y)) for x, y in re.findall(r"(\S+),(\S+)", p.get("points"))]
        for p in svg.iter(f"{SVG}polygon")
    ]


@pytest.mark.slow
def test_the_dial_follows_a_users_kit(tmp_path):
    kit = (REPOSITORY / "board" / "games" / "hens" / "kit.toml").read_text()
    kit = re.sub(r"(?m)^dial = \[.*?\]", f"dial = {list(range(14, 2, -1))}", kit)
    (tmp_path / "kit.toml").write_text(re.sub(r"(?m)^second_arrow = \d+", "second_arrow = 7", kit))
    assert wiring("--kit", tmp_path / "kit.toml", "--out", tmp_path).exit_code == 0
    labels = words((tmp_path / "print" / "dial.svg").read_text())
    assert labels[:4] == ["14", "spot 1", "13", "spot 2"]
    assert "Second arrow: 7 coops clockwise" in labels


def test_only_our_own_drawings_are_overwritten(tmp_path):
    (tmp_path / "config.txt").write_text("arm_boost=1\n")
    assert wiring("--out", tmp_path, "--electrics-only").exit_code == 2
    assert files(tmp_path) == {"config.txt": b"arm_boost=1\n"}
    (tmp_path / "pins.md").touch()
    assert wiring("--out", tmp_path, "--electrics-only").exit_code == 0


def test_a_plain_install_is_told_of_the_extra(tmp_path):
    plain = "import sys; sys.modules['ezdxf'] = None; from board.cli import main; main()"
    command = [sys.executable, "-c", plain, "wiring", "--out", tmp_path]
    run = subprocess.run(command, capture_output=True, text=True, cwd=REPOSITORY)
    assert (run.returncode, '-m pip install ".[drawings]"' in run.stderr) == (2, True)
