"""Lines and names that nobody has recorded."""

import os
import shutil
import sys
import threading
import types
from array import array

import pytest

from board.games import Line
from board.games.catalogue import find_game
from board.household.places import cache_folder
from board.show import espeak as espeak_ng
from board.show.clips import SHARED, shipped
from board.show.pack import open_packs
from board.show.speech import LONGEST_WAIT, SpeechScheduler
from board.show.voice import Voice
from board.show.wanted_clips import missing
from board.show.workshop import Workshop
from hal.board import SECOND
from tests.show.rig import clip_path, record, run, spoken

HOP = Line("ours-hop", seats=(1,), kind="turn")


@pytest.fixture
def game(tmp_path):
    (tmp_path / "game").mkdir()
    (tmp_path / "game/en.ftl").write_text("ours-hop = { $seats }, hop on one leg!\n")
    return tmp_path / "game"


def voice_of(*folders, **more):
    return Voice(folders, workshop=Workshop(cache_folder()), **more)


def test_a_games_unrecorded_line_is_spoken_and_kept_for_next_time(game, espeak, monkeypatch):
    first = voice_of(game).forms(HOP)[""]
    assert (first.heard, first.clips[0]) == ("Cow, hop on one leg!", clip_path("Cow"))
    assert SECOND < first.length < 3 * SECOND
    monkeypatch.setenv("PATH", "")
    assert voice_of(game).forms(HOP)[""] == first


@pytest.mark.parametrize("place", [".", "clips/en"])
def test_a_plain_recording_in_a_games_folder_needs_no_index(game, no_espeak, place):
    record(game / place / "Hop on one leg.wav", rate=8000)
    said = voice_of(game).forms(HOP)[""]
    assert (said.heard, said.clips[1].name[:14]) == ("Cow, hop on one leg!", "hop-on-one-leg")


def test_with_no_way_to_speak_it_warns_once_and_said_tells_the_truth(game, no_espeak, caplog):
    speech = SpeechScheduler(voice_of(game, names=["Ada"]))
    lines = [HOP, Line("pick", seats=(1,)), Line("", words="Well I never.")]
    cues = speech.add(0, lines) + speech.advance(60 * SECOND)
    assert [(cue.begins.text, bool(cue.begins.clips)) for cue in cues if cue.begins] == [
        ("Ada, hop on one leg!", False),
        ("Ada, lift a coop!", True),
        ("Well I never.", False),
    ]
    assert [cue.ended.heard for cue in cues if cue.ended] == ["", "Cow, lift a coop!", ""]
    assert caplog.text.count("Install espeak-ng") == 1


def test_a_reworded_line_is_said_in_full_or_else_as_it_was_shipped(folder, espeak, monkeypatch):
    (folder / "en.ftl").write_text("pick = { $seats }, have a peek!\n")
    assert "Cow, have a peek!" in {said["text"] for said in spoken("--voice", folder)}
    shutil.rmtree(cache_folder())
    monkeypatch.setenv("PATH", "")
    texts = {said["text"] for said in spoken("--voice", folder)}
    assert ("Cow, lift a coop!" in texts, "Cow, have a peek!" in texts) == (True, False)


def test_a_name_is_spoken_unless_the_family_keeps_the_animal(folder, espeak):
    (folder / "voice.toml").write_text('version = 1\nkeep_animal = ["siobhán"]\n', "utf-8")
    heard = " ".join(said["text"] for said in spoken("--voice", folder, "--names", "Ada,Siobhan"))
    assert [name in heard for name in ("Ada", "Cow", "Siobhan", "Pig")] == [1, 0, 0, 1]


def test_a_name_that_is_no_longer_used_is_deleted(espeak):
    voice = voice_of(names=["Ada", "Ben"])
    ada, ben = (voice.say_name(name).path for name in voice.names)
    voice.rename(["Ben"])
    assert (ada.exists(), ben.exists(), "ben" in ben.name.lower()) == (False, True, False)
    assert voice.say_name("Ada").path.exists()


@pytest.mark.parametrize("text", ["-w hi", "<break time='9s'/>", "[[h@loU]]", "\x01200S hi"])
def test_text_is_never_an_option_or_markup(espeak, text, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    plain = "".join(c if c.isalnum() or c == "'" else " " for c in text)
    given, wanted = (Workshop(cache_folder()).speak("en", words) for words in (text, plain))
    assert given.length == pytest.approx(wanted.length, rel=0.03)
    assert os.listdir() == []  # noqa: PTH208


@pytest.mark.parametrize("in_time", [True, False])
def test_play_never_waits_for_a_clip_and_its_line_waits_only_a_moment(game, monkeypatch, in_time):
    def slow(language, text):
        assert allowed.wait(10)
        return array("h", [4000, -4000] * 9000)

    allowed, voice = threading.Event(), voice_of(game)
    monkeypatch.setattr(espeak_ng, "speak", slow)
    voice.workshop.waits = False
    speech = SpeechScheduler(voice)
    cues = speech.add(0, [HOP]) + speech.advance(SECOND if in_time else LONGEST_WAIT)
    allowed.set()
    voice.workshop.waits = True
    cues += speech.advance(60 * SECOND)
    ((start, heard),) = [(cue.ended.time, cue.ended.heard) for cue in cues if cue.ended]
    assert heard == ("Cow, hop on one leg!" if in_time else "")
    assert SECOND < start <= LONGEST_WAIT


def test_what_is_missing_goes_with_the_game_or_stays_with_the_family(game, folder):
    (game / "es.ftl").write_text("ours-hop = ¡{ $seats }, salta!\n", "utf-8")
    (folder / "en.ftl").write_text("hint-fox-up = Hide that fox! Put the coop back.\n")
    record(folder / "ben.wav", rate=8000)
    voice = Voice(packs=open_packs(folder, "en", cache_folder()), names=["Ada", "", "Ben"])
    assert {(w.folder, w.words) for w in missing(voice, [game], folder, ["en"])} == {
        (game / "clips/en", "hop on one leg!"),
        (game / "clips/es", "salta!"),
        (folder / "clips/en", "Ada"),
        (folder / "clips/en", "Hide that fox!"),
    }


def test_a_comment_asks_for_a_line_to_be_recorded_whole(game, folder):
    text = (game / "en.ftl").read_text()
    (game / "en.ftl").write_text(f"# Recorded whole for $seats 1-2 1+2\n{text}")
    assert [
        w.words.removesuffix("hop on one leg!") for w in missing(Voice(), [game], folder, [])
    ] == [*("", "Cow, ", "Pig, ", "Cow and Pig, ")]


@pytest.fixture
def no_games(monkeypatch):
    """If a shipped clip were missing, `--make` would otherwise write into the checkout."""
    monkeypatch.setattr("board.cli.voice.folders", list)


@pytest.mark.usefixtures("no_games")
def test_make_keeps_its_clips_where_play_finds_them(folder, no_espeak, monkeypatch):
    """The model is too large for a test, so a shipped clip stands in for what it would read."""
    duck = clip_path("Duck")
    reader = types.SimpleNamespace(clip=lambda words: duck.read_bytes())
    stand_ins = {
        "board.show.reading.kokoro": types.SimpleNamespace(Reader=lambda language: reader),
        "soundfile": types.SimpleNamespace(info=lambda file: types.SimpleNamespace(duration=0.5)),
    }
    for name, module in stand_ins.items():
        monkeypatch.setitem(sys.modules, name, module)
    words = "voice", folder, "--make", "--names", "Ada", "--language", "en"
    assert "has 1 more" in run(*words).stdout
    assert run(*words).stdout == "No clip is missing.\n"
    assert shipped(folder / "clips/en")["ada"].length == SECOND / 2
    assert any("Ada" in said["text"] for said in spoken("--voice", folder, "--names", "Ada"))


@pytest.mark.usefixtures("no_games")
def test_make_uses_espeak_without_the_extra_and_fails_without_either(espeak, monkeypatch):
    monkeypatch.setitem(sys.modules, "board.show.reading.kokoro", None)
    assert (
        "espeak-ng has made 1"
        in run("voice", "--make", "--names", "Ada", "--language", "en").stdout
    )
    monkeypatch.setenv("PATH", "")
    refused = run("voice", "--make", "--names", "Ben")
    assert (refused.exit_code, ".[voice]" in refused.stderr) == (2, True)


def test_an_authors_recording_of_a_part_outranks_a_clip_of_the_whole_sentence(game):
    (game / "en.ftl").write_text("ours-go = { $seats }, lift a coop!\n")
    record(game / "lift a coop.wav", rate=8000)
    clips = voice_of(game).forms(Line("ours-go", seats=(1,)))[""].clips
    assert (clips[0], clips[1].suffix) == (clip_path("Cow"), ".wav")


def test_a_games_recording_that_cannot_be_read_is_named(game, monkeypatch):
    (game / "hop-on-one-leg.m4a").write_text("not sound")
    monkeypatch.setattr("board.cli.voice.folders", lambda: [SHARED, game])
    result = run("voice")
    assert (result.exit_code, "hop-on-one-leg.m4a is skipped" in result.stderr) == (2, True)


def test_on_a_screen_the_fox_is_answered_by_a_tap():
    voice = Voice([find_game("older").folder])
    at_a_table = voice.forms(Line("pickin-how-to-give"))[""].heard
    voice.on_screen = True
    on_a_screen = voice.forms(Line("pickin-how-to-give"))[""].heard
    assert ("coop" in at_a_table, on_a_screen) == (True, "Tap the chicken that he may have.")
