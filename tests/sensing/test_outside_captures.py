"""Signals made outside the project, where they are at hand."""

import json
from pathlib import Path

import msgspec
import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from board.cli import main
from wiring.profile import Encoder, reference_profile

CAPTURES = Path(__file__).parents[3] / "shared" / "captures"
pytestmark = pytest.mark.skipif(not CAPTURES.exists(), reason="the outside captures are not here")
STORY = ("spin", "pick", "fox", "win", "turn", "fault", "doubt", "undo")


def replay(name, *options):
    (path,) = CAPTURES.glob(f"{name}.vcd*")
    result = CliRunner().invoke(main, ["replay", str(path), "--json", *options])
    assert result.exit_code == 0, result.output
    events = map(json.loads, result.stdout.splitlines())
    return [event for event in events if event["event"] in STORY]


def answers(name):
    about, *events = map(json.loads, (CAPTURES / f"{name}.jsonl").read_text().splitlines())
    return about, events


def check_game(name, *board):
    about, expected = answers(name)
    got = replay(name, *about["options"].split(), *board)
    assert [{key: a[key] for key in b} for a, b in zip(got, expected, strict=True)] == expected


@pytest.mark.parametrize("hands", ["tidy", "chaos", "real"])
@pytest.mark.parametrize("game", ["young", "older"])
def test_a_game_replays_to_its_events(game, hands):
    check_game(f"{game}-{hands}")


def test_a_game_on_the_starter_board_replays():
    check_game("young-starter", "--board", "starter")


def test_a_game_replays_with_a_coarse_ring_and_no_index_or_fox(tmp_path):
    profile = msgspec.to_builtins(replace(reference_profile(), encoder=Encoder(96)))
    for pin in ("index", "fox_down", "solenoid"):
        del profile["pins"][pin]
    (tmp_path / "96.toml").write_bytes(msgspec.toml.encode(profile))
    check_game("older-96-counts", "--board", str(tmp_path / "96.toml"))


@pytest.mark.parametrize("name", ["hens-chaos", "hens-real"])
def test_every_arrow_is_read(name):
    about, _ = answers(name)
    turns = [event for event in replay(name, *about["options"].split()) if "home_mark" in event]
    assert [turn["home_mark"] for turn in turns] == about["home_mark_at_spot"]


@pytest.mark.parametrize(
    ("scene", "options", "story"),
    [
        *((scene, "", ["spin"]) for scene in ("lean", "creep", "bump", "hover", "pauses")),
        ("half-seated", "", ["spin"]),
        ("drag", "", ["spin", "pick"]),
        ("button-floats", "--fox-every 9", ["button", *["spin", "pick", "pick"] * 3]),
        ("index-blink", "--game hens", [11, 3, 10, 5]),
        ("index-stuck", "--game hens", [3, 5, "index", 10, 2, 6, 7, 2, 3, 7]),
        ("index-dead", "--game hens", ["index"]),
        ("lobes3", "--game hens", [4, "reeds", 8, 6, 8, 3]),
    ],
)
def test_a_scene_gives_its_answer(scene, options, story):
    events = replay(f"scenes/{scene}", *options.split())
    assert [e.get("home_mark") or e.get("part") or e["event"] for e in events] == story


@pytest.mark.parametrize("scene", ["knob-twists", "knob-twiddle"])
def test_a_knob_in_many_grips_gives_one_turn(scene):
    events = replay(f"scenes/{scene}", "--board", "starter", "--game", "hens")
    assert [event["event"] for event in events] == ["turn"]


@pytest.mark.parametrize(
    ("scene", "options", "story"),
    [
        ("lost-cup", "--board starter", ["fault reed7", "spin", 1, 2]),
        ("dead-reed", "", ["spin", 1, 2, "spin", "fault reed7", 1, 2]),
        ("false-pick", "", ["spin", 5, 2, "spin", "fault reed5", "doubt reed5", "undo", 4]),
    ],
)
def test_play_goes_on_without_a_broken_spot(scene, options, story):
    events = replay(f"scenes/{scene}", "--fox-every", "9", *options.split())
    assert [e.get("spot") or f"{e['event']} {e.get('part', '')}".strip() for e in events] == story


def test_the_hold_after_a_false_pick_takes_back_both_chickens():
    *_, undo, pick = replay("scenes/false-pick", "--fox-every", "9")
    assert ([seat for seat, _ in undo["hand_back"]], pick["seat"]) == ([1, 2], 1)
