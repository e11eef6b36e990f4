import json
import os
import signal
from itertools import islice
from pathlib import Path
from types import SimpleNamespace

import pytest
from click.testing import CliRunner
from rich.console import Console as Screen

from benchmarks.selftest import PROFILE, simulated_dialogue
from board.cli import main
from board.household.places import saved_profile
from board.selftest.console import Console
from board.selftest.dialogue import BuilderDialogue
from board.selftest.live import watch
from board.selftest.results import BOARD
from board.selftest.tables import live_table
from board.show.voice import Utterance
from hal.sim.faults import parse_fault
from wiring.parts import FIRST_RIM_LED
from wiring.profile import load_profile, save_profile

CAPTURES = Path(__file__).parents[3] / "shared" / "captures"
VCD = """$timescale 1 us $end
$var wire 1 a D0 $end $var wire 1 b D1 $end $var wire 1 r Reed4 $end
$enddefinitions $end
#0 1a 1b 0r
#1000 0a #2000 0b #3000 1a #4000 1b #5000 0a
#10000 1r #10200 0r #10700 1r
#50000 0r #50100 1r
#90000 0r
"""
ENCODER = ("--channel", "enc_a=D0", "--channel", "enc_b=D1")


def chickens(*words):
    return CliRunner().invoke(main, [str(word) for word in words], catch_exceptions=False)


def records(run):
    return [json.loads(line) for line in run.stdout.splitlines()]


def verdicts(run):
    return {line["part"]: line["verdict"] for line in records(run)}


def test_a_sound_board_passes_and_says_that_it_is_simulated():
    run = chickens("selftest")
    assert run.exit_code == 0
    assert "32 passed, 0 failed, 0 untested" in run.stdout
    assert "simulated" in run.stderr


def test_margins_are_in_the_table_and_the_json():
    [line] = records(chickens("selftest", "--only", "reed4", "--json"))
    assert list(line) == ["part", "verdict", "measured", "remedy", "clockwise", "anticlockwise"]
    window = line["anticlockwise"]
    assert window["closes_mm"] == pytest.approx(window["closes_degrees"] * 2.094, abs=0.1)
    assert f"{window['lets_go_mm']} mm\n" in chickens("selftest", "--only", "reed4").stdout


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_ends_a_step_with_nothing_passed_or_saved(monkeypatch, name):
    monkeypatch.setattr(Console, "write", lambda *_: signal.raise_signal(signal.Signals[name]))
    run = chickens("selftest", "--json")
    assert (run.exit_code, verdicts(run)) == (1, dict.fromkeys(BOARD, "untested"))
    run = chickens("calibrate")
    assert run.exit_code == 1
    assert "Stopped before this was done. Nothing was saved." in run.stderr
    assert not list(saved_profile().parent.glob("*.toml"))


def test_a_remedy_is_printed_whole_on_one_line():
    run = chickens("selftest", "--only", "reeds", "--fault", "reed-closed:12")
    [remedy] = (line for line in run.stdout.splitlines() if line.startswith("reed12:"))
    assert "GPIO27 (header pin 13)" in remedy
    assert remedy.endswith("replace the reed.")


@pytest.mark.slow
def test_a_fault_is_found_through_the_bridge():
    run = chickens("selftest", "--board", "sim-bridge", "--fault", "Reed-Open:4", "--json")
    assert run.exit_code == 1
    assert verdicts(run) == dict.fromkeys(BOARD, "pass") | {"reed4": "fail"}
    assert "GP3 (Pico pin 5)" in run.stdout


def test_one_part_alone_takes_only_its_steps():
    run = chickens("selftest", "--only", "Coop2,button", "--fault", "fox-jammed", "--json")
    assert (run.exit_code, verdicts(run)) == (0, {"button": "pass", "coop2": "pass"})
    assert not any(word in run.stderr for word in ("fox", "lights", "Lift"))


def test_an_untouched_board_does_not_pass(monkeypatch):
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
    monkeypatch.setattr("gpiozero.Device.pin_factory", None)
    monkeypatch.setattr(BuilderDialogue, "_speak", lambda *_: [Utterance()])
    monkeypatch.setattr("board.selftest.dialogue.NOISE_TIME", 0)
    run = chickens("selftest", "--board", "pi", "--only", "button", "--timeout", 1, "--json")
    assert (run.exit_code, verdicts(run)) == (1, {"button": "untested"})


def test_a_board_that_will_not_open_is_not_replaced_by_a_simulated_one(monkeypatch):
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "pigpio")
    run = chickens("selftest", "--board", "pi", "--only", "fox", "--json")
    assert (run.exit_code, verdicts(run)) == (1, {"connection": "fail", "fox": "untested"})


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("selftest --only reed13", "reed1..reed12"),
        ("selftest --fault reed-open:13", "reed-open:1..12"),
        ("selftest --board pi --fault no-index", "--board sim"),
        ("selftest --live --only fox", "leave out --only"),
        ("calibrate --board pi --shuffle", "--board sim"),
        ("inspect nowhere.vcd", "nowhere.vcd: No such file"),
    ],
)
def test_bad_input_is_explained(words, message):
    run = chickens(*words.split())
    assert (run.exit_code, run.stdout) == (2, "")
    assert message in run.stderr


def test_calibrating_a_simulated_board_leaves_the_real_profile_alone():
    save_profile(PROFILE, saved_profile())
    [line] = records(chickens("calibrate", "--board", "sim", "--shuffle", "--json"))
    assert load_profile(saved_profile()) == PROFILE
    learnt = load_profile(Path(line["saved"]))
    assert (learnt.board, learnt.pins == PROFILE.pins) == ("sim", False)

    [again] = records(chickens("calibrate", "--board", line["saved"], "--json"))
    assert again["saved"] == line["saved"]
    assert load_profile(Path(again["kept"])) == learnt


def test_the_live_view_follows_a_board_with_parts_missing():
    dialogue = simulated_dialogue(
        0, map(parse_fault, ("reed-open:2", "encoder-dead:a", "no-index"))
    )
    dialogue.speaker.tinker()
    rims = {dialogue.board.yard.lights[FIRST_RIM_LED:][:2] for _ in islice(watch(dialogue), 80)}
    assert {tuple(map(any, rim)) for rim in rims} == {(True, False), (False, False)}
    screen = Screen(width=100, record=True, quiet=True)
    rows = [
        "".join(s.text for s in row).split() for row in screen.render_lines(live_table(dialogue))
    ]
    edges = {row[0]: row[-2] for row in rows[2:19]}
    assert edges["reed2"] == edges["index"] == "0" != edges["reed1"]
    assert dialogue.edges == []


@pytest.mark.skipif(os.name != "posix", reason="needs a pty")
def test_replies_are_typed_at_a_terminal(monkeypatch):
    keyboard, tty = os.openpty()
    monkeypatch.setattr("sys.stdin", SimpleNamespace(isatty=lambda: True, fileno=lambda: tty))
    console = Console()
    os.write(keyboard, b"what\n Y\n\nno\n\x04")
    assert [console.keys.get(timeout=30) for _ in range(3)] == ["yes", "done", "no"]


def test_inspect_tells_bounce_from_spikes_and_counts_the_encoder(tmp_path):
    (file := tmp_path / "few.vcd").write_text(VCD)
    assert records(chickens("inspect", file, *ENCODER, "--json"))[1:] == [
        {"channel": "reed4", "edges": 6, "changes": 2, "bounces": 1}
        | {"longest_bounce_ms": 0.7, "spikes": 1},
        {"channel": "enc_a", "edges": 3},
        {"channel": "enc_b", "edges": 2},
        {"encoder": {"net": 5, "illegal": 0}},
    ]
    assert "net 5 counts" in chickens("inspect", file, *ENCODER).stdout
    assert "Encoder" not in chickens("inspect", file).stdout


def test_inspect_asks_for_names_when_it_knows_no_channel(tmp_path):
    (file := tmp_path / "few.vcd").write_text(VCD.replace("Reed4", "D2"))
    run = chickens("inspect", file)
    assert run.exit_code == 2
    assert "--channel enc_a=NAME" in run.stderr


def test_inspect_reads_a_journal(tmp_path):
    chickens("demo", "--fast", "--seed", 1, "--journal", journal := tmp_path / "game")
    _, *channels, encoder = records(chickens("inspect", journal, "--json"))
    assert len(channels) == 17
    assert encoder["encoder"]["net"] > 240
    assert encoder["encoder"]["illegal"] <= 2


@pytest.mark.skipif(not CAPTURES.is_dir(), reason="the outside captures are not here")
@pytest.mark.parametrize(
    ("name", "axis", "net"),
    [("fast", "X", -128), ("fast", "Y", -88), ("left-right", "X", 29), ("left-right", "Y", 22)],
)
def test_inspect_counts_a_real_mouse(name, axis, net):
    channels = ("--channel", f"enc_a={axis}A", "--channel", f"enc_b={axis}B")
    run = chickens("inspect", CAPTURES / f"mouse-{name}.vcd", *channels, "--json")
    assert records(run)[-1] == {"encoder": {"net": net, "illegal": 0}}
