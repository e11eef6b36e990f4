"""Captures and exports, through the command line."""

import gzip
import json
import os
import shutil
import subprocess
import threading
from pathlib import Path

import pytest
from click.testing import CliRunner

from board.cli import main
from wiring.profile import REFERENCE_FOLDER

ROOT = Path(__file__).parents[2]
SAMPLES = ROOT / "tests" / "samples"
SAMPLE = SAMPLES / "export-1.vcd.gz"
SCENES = ROOT.parent / "shared" / "captures" / "scenes"
OUTCOMES = ("start", "spin", "pick", "fox", "turn", "undo", "win")
SHORT = "$var wire 1 a enc_a $end $var wire 1 b enc_b $end $enddefinitions $end #0 1a 1b #10 0a"


def chickens(*words):
    return CliRunner().invoke(main, [str(word) for word in words], catch_exceptions=False)


def records(*words):
    run = chickens(*words, "--json")
    assert run.exit_code == 0, run.output
    return [json.loads(line) for line in run.stdout.splitlines()]


def outcomes(*words):
    return [event for event in records("replay", *words) if event["event"] in OUTCOMES]


def test_an_export_replays_to_its_journals_game_with_no_options(tmp_path):
    journal = ROOT / "seeds" / "older-chaos.journal"
    recorded = outcomes(journal, "--vcd", tmp_path / "game.vcd")
    assert outcomes(tmp_path / "game.vcd") == recorded
    assert len(recorded) > 1


def test_version_1_of_the_export_keeps_its_settings_and_its_board(own_home):
    saved = own_home / "config" / "pickin-chickens" / "board.toml"
    saved.parent.mkdir(parents=True)
    shutil.copy(REFERENCE_FOLDER / "pi.toml", saved)
    start, *rest = outcomes(SAMPLE)
    assert (start["game"], start["players"], rest[-1]["event"]) == ("hens", 3, "win")
    # It was played with the encoder's channels swapped.
    assert outcomes(SAMPLE, "--board", "pi")[1:] != rest


def test_options_overrule_an_exports_settings():
    start = outcomes(SAMPLE, "--game", "older", "--players", 2)[0]
    assert (start["game"], start["players"]) == ("older", 2)
    assert outcomes(SAMPLE, "--seed", 4) == outcomes(SAMPLE) != outcomes(SAMPLE, "--seed", 0)


def test_other_rules_run_on_through_a_resumption(tmp_path):
    outcomes(SAMPLES / "journal-1-hens-undo-resume.journal", "--vcd", tmp_path / "game.vcd")
    events = outcomes(tmp_path / "game.vcd", "--game", "young")
    assert [event["game"] for event in events if event["event"] == "start"] == ["young"]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('{"version":1,"records"', '{"version":3,"records"', "upgrade"),
        ('"players":3', '"players":"three"', "players"),
        ('"players":3', '"players":99', "not 99"),
        ('"volume":70', '"volume":700', "volume"),
        ('"start":[0,[0', '"start":[0,[7', "zeros and ones"),
        ('"resumed":null', '"resumed":[{"type":"pick","spot":1}]', "breaks the rules"),
        ('"records":[', '"records":' + "[" * 5000, "comment"),
    ],
    ids=lambda value: value[:20],
)
def test_spoilt_settings_are_refused_by_replay_alone(tmp_path, old, new, cause):
    text = gzip.decompress(SAMPLE.read_bytes()).decode()
    (path := tmp_path / "edited.vcd").write_text(text.replace(old, new, 1))
    run = chickens("replay", path)
    assert (run.exit_code, "edited.vcd: " in run.stderr, cause in run.stderr) == (2, True, True)
    assert chickens("inspect", path, "--json").exit_code == 0


@pytest.mark.skipif(os.name != "posix", reason="needs a named pipe")
def test_a_capture_from_a_pipe_is_replayed_and_exported(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    threading.Thread(target=pipe.write_bytes, args=[SAMPLE.read_bytes()], daemon=True).start()
    assert outcomes(pipe, "--vcd", tmp_path / "again.vcd") == outcomes(SAMPLE)


def test_sigrok_keeps_an_exports_last_edge(tmp_path, need):
    sigrok = need(shutil.which("sigrok-cli"), "sigrok-cli is not installed")
    short, export, sr = (tmp_path / name for name in ("short.vcd", "export.vcd", "export.sr"))
    short.write_text(SHORT)
    assert "no channel for reed1" in chickens("replay", short, "--vcd", export).stderr
    subprocess.run([sigrok, "-i", export, "-o", sr], check=True)
    assert records("inspect", sr)[-1] == {"encoder": {"net": 1, "illegal": 0}}


def test_an_export_warns_of_what_only_its_comment_holds(tmp_path):
    resumed = SAMPLES / "journal-1-hens-undo-resume.journal"
    warning = chickens("replay", resumed, "--vcd", tmp_path / "a.vcd").stderr
    assert "cannot hold" in warning
    assert "undos from the page (1)" in warning
    assert "resumptions (1)" in warning
    plain = Path(__file__).parents[2] / "seeds/young-tidy.journal"
    assert "cannot hold" not in chickens("replay", plain, "--vcd", tmp_path / "b.vcd").stderr


def test_a_failed_export_leaves_no_file(tmp_path):
    (tmp_path / "bad.vcd").write_text(SHORT + " oops")
    assert chickens("replay", tmp_path / "bad.vcd", "--vcd", tmp_path / "new.vcd").exit_code == 2
    assert [path.name for path in tmp_path.iterdir()] == ["bad.vcd"]


def test_inspect_gives_the_whole_length(tmp_path):
    (tmp_path / "c.vcd").write_text(SHORT + " #2500000")
    assert records("inspect", tmp_path / "c.vcd")[0]["seconds"] == 2.5


@pytest.mark.skipif(not SCENES.is_dir(), reason="the outside captures are not here")
def test_outside_analysers_files():
    names = [f"--channel={name}" for name in ("enc_a=19", "enc_b=20", "reed1=4")]
    _, reed, *_, encoder = records("inspect", SCENES / "low-start.vcd", *names)
    assert (reed["edges"], encoder["encoder"]) == (2, {"net": 8, "illegal": 0})
    for name in ("saleae.csv", "unused-channel.vcd"):
        assert records("inspect", SCENES / name)[-1]["encoder"]["net"] == 2
