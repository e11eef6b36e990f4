"""Languages, a family's own recordings, and names, through the commands."""

import json
import os
import shutil
import subprocess
import sys
import wave
from array import array

import pytest

from board.games import Line
from board.household.places import cache_folder
from board.household.voice_folder import usual_voice_folder
from board.show.clips import SHARED
from board.show.messages import Messages, Variable, mistakes_in
from board.show.pack import open_pack
from board.show.script import folders
from board.show.voice import LANGUAGES, Voice
from tests.show.rig import JOURNAL, SAMPLES, clip_path, encode, record, run, spoken


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_every_message_is_translated_with_the_same_variables(language):
    def variables(file):
        assert not mistakes_in(file)
        messages = Messages([file])
        wordings = {key: messages.wording(key, "", {}) for key in messages}
        return {key: {p for p in w if isinstance(p, Variable)} for key, w in wordings.items()}

    for place in folders():
        assert variables(place / f"{language}.ftl") == variables(place / "en.ftl")


def test_spanish_is_spoken_with_spanish_clips():
    win = Voice(language="es").forms(Line("win", seats=(1, 2, 3)))[""]
    assert win.text == "¡Han ganado Vaquita, Cerdito y Corderito!"
    assert [clip.relative_to(SHARED / "clips/es").stem for clip in win.clips] == [
        *("han-ganado", "vaquita", "cerdito", "y", "corderito")
    ]


def test_recordings_are_tidied_and_the_rest_falls_back(folder, tmp_path):
    record(folder / "Lift a Coop.WAV")
    record(folder / "ada.wav", rate=8000)
    record(folder / "pig.wav", level=0)
    (folder / "cow.mp3").write_text("not sound")
    shutil.copy(clip_path("Duck"), folder / "sheep.ogg")
    pack = open_pack(folder, "en", tmp_path / "cache")
    assert {file.name for file in pack.skipped} == {"cow.mp3", "pig.wav"}

    voice = Voice(packs=[pack], names=["", "Ada", "", "Ben"])
    said = voice.forms(Line("pick", seats=(1, 2, 3, 4)))[""]
    own = [pack.clips[name].path for name in ("ada", "sheep", "lift-a-coop")]
    assert said.text == "Cow, Ada, Sheep and Ben, lift a coop!"
    assert said.clips == (clip_path("Cow"), *own[:2], clip_path("and"), clip_path("Duck"), own[2])
    with wave.open(str(own[2])) as file:
        samples = array("h", file.readframes(10**6))
    assert len(samples) / 22_050 == pytest.approx(0.6, abs=0.05)
    assert max(samples) == pytest.approx(6500, rel=0.1)

    checked = run("voice", folder, "--names", "Ada")
    assert (checked.exit_code, "cow.mp3 is skipped" in checked.stderr) == (2, True)
    assert "recorded  ada.wav" in checked.stdout


def test_a_common_line_is_one_clip_unless_the_family_has_recorded_a_part_of_it(folder, tmp_path):
    pick = Line("pick", seats=(1,))
    assert Voice().forms(pick)[""].clips == (clip_path("Cow, lift a coop!"),)
    record(folder / "cow.wav", rate=8000)
    pack = open_pack(folder, "en", tmp_path / "cache")
    clips = Voice(packs=[pack]).forms(pick)[""].clips
    assert clips == (pack.clips["cow"].path, clip_path("lift a coop"))


def test_a_phones_recordings_are_read_and_a_long_one_is_not_read_to_its_end(folder, tmp_path):
    codecs = {"m4a": "aac", "opus": "libopus", "flac": "flac", "webm": "libopus", "mp3": "mp3"}
    for suffix, codec in codecs.items():
        encode(folder / f"{suffix}.{suffix}", codec)
    encode(folder / "long.flac", "flac", seconds=70, rate=8000)
    with (folder / "long.flac").open("ab") as file:
        file.truncate(file.tell() - 3000)  # A decoder that got so far would complain of this.
    (folder / "list.mp3").write_text("ffconcat version 1.0\nfile mp3.mp3\n")
    pack = open_pack(folder, "en", tmp_path / "cache")
    lengths = {name: clip.length / 1e6 for name, clip in pack.clips.items()}
    assert lengths == pytest.approx(dict.fromkeys(codecs, 1.05), abs=0.1)
    assert {file.name: why for file, why in pack.skipped.items()} == {
        "long.flac": "it is over 15 seconds long",
        "list.mp3": "it is not a sound file that can be read",
    }


def test_the_usual_folder_is_used_and_a_mistake_in_it_does_not_stop_the_board(no_espeak):
    record(usual_voice_folder() / "ada.wav", rate=8000)
    for language in LANGUAGES:
        assert any("Ada" in s["text"] for s in spoken("--names", "Ada", "--language", language))
    (usual_voice_folder() / "en.ftl").write_text("pick = {")
    played = run("replay", JOURNAL)
    assert (played.exit_code, "en.ftl, line 1" in played.stderr) == (0, True)
    assert any("Ada" in said["text"] for said in spoken("--names", "Ada"))
    assert run("voice").exit_code == 2
    (usual_voice_folder() / "voice.toml").write_text("version = 2")
    played = run("replay", JOURNAL)
    assert (played.exit_code, "Your own voice is not used" in played.stderr) == (0, True)


def test_one_games_lines_are_listed_with_the_most_heard_first():
    listed = run("voice", "--game", "young", "--names", "Ada", "--json").stdout.splitlines()
    words = [json.loads(line)["text"] for line in listed]
    assert (words[0], {*words[1:3]}) == ("Ada", {"Cow", "Pig"})
    assert words.index("Put the coops back.") < words.index("Young Chicks!")
    assert not {"pay two.", "Cow, lift a coop!", "The phone is paired."} & {*words}


def copies():
    return sorted(cache_folder().rglob("*.wav"))


@pytest.mark.skipif(os.name != "posix", reason="Windows has no such permissions")
def test_only_their_owner_can_read_the_copies_and_an_earlier_releases_are_deleted(folder):
    earlier = cache_folder() / "voices" / "0123abcd" / "ben-89abcdef.wav"
    earlier.parent.mkdir(parents=True)
    record(earlier)
    record(folder / "ada.wav", rate=8000)
    run("voice", folder)
    (copy,) = copies()
    modes = [path.stat().st_mode & 0o777 for path in (copy, *copy.parents[:2])]
    assert (copy.name[:3], modes) == ("ada", [0o600, 0o700, 0o700])


@pytest.mark.parametrize(
    ("change", "left"),
    [
        (lambda folder: None, ["ada", "ben"]),
        (lambda folder: (folder / "ada.wav").unlink(), ["ben"]),
        (lambda folder: record(folder / "ben.wav"), ["ada"]),
        (lambda folder: folder.rename(folder.with_name("moved")), []),
        (shutil.rmtree, []),
    ],
)
def test_a_copy_goes_with_its_original_even_if_that_voice_is_never_used_again(folder, change, left):
    for name in ("ada", "ben"):
        record(folder / f"{name}.wav", rate=8000)
    run("voice", folder)
    change(folder)
    run("voice")
    assert [copy.name[:3] for copy in copies()] == left


@pytest.mark.skipif(sys.platform != "linux", reason="the cache is moved by XDG_CACHE_HOME")
@pytest.mark.slow
def test_temporary_copies_go_when_the_program_ends_or_after_it_was_killed(folder, tmp_path):
    def program(ending):
        code = f"import os, pathlib, board.cli.speech as s; s.choose_packs(None, {pack}, 'en')"
        subprocess.run([sys.executable, "-c", f"{code}; {ending}"], env=settings, check=True)
        return len(list(temporary.rglob("*.wav")))

    (temporary := tmp_path / "tmp").mkdir()
    record(folder / "ada.wav", rate=8000)
    settings = os.environ | {"TMPDIR": str(temporary), "XDG_CACHE_HOME": str(folder / "ada.wav")}
    pack = f"pathlib.Path({str(folder)!r})"
    assert (program("pass"), program("os._exit(0)")) == (0, 1)
    (folder / "ada.wav").write_text("")
    assert program("pass") == 0


@pytest.mark.parametrize(
    "spoil",
    [lambda data: b"", lambda data: data[:-500], lambda data: data[:99] + bytes(900) + data[999:]],
)
def test_a_spoilt_copy_is_remade_and_a_sound_one_is_not(folder, tmp_path, spoil):
    record(folder / "ada.wav", rate=8000)
    shutil.copy(clip_path("Duck"), folder / "duck.ogg")
    clips = open_pack(folder, "en", tmp_path / "cache").clips
    duck, ada = clips["duck"].path, clips["ada"].path
    whole, made = duck.read_bytes(), ada.stat().st_mtime_ns
    duck.write_bytes(spoil(whole))
    assert duck.read_bytes() != whole
    assert open_pack(folder, "en", tmp_path / "cache").clips == clips
    assert (duck.read_bytes(), ada.stat().st_mtime_ns) == (whole, made)


def test_a_mistake_in_a_games_file_costs_one_message_and_is_named_once(folder, caplog):
    (folder / "en.ftl").write_text("ours-one = One\nours-two = { 2 +\nours-three = Three\n")
    for voice in (Voice([folder]), Voice([folder])):
        texts = [voice.text(Line(f"ours-{n}", words="?")) for n in ("one", "two", "three")]
        assert texts == ["One", "?", "Three"]
    assert caplog.text.count("en.ftl, line 2") == 1


def test_a_third_language_needs_no_code(folder):
    shutil.copytree(SAMPLES / "voice-1", folder, dirs_exist_ok=True)
    for name in ("vache", "a-toi"):
        record(folder / f"{name}.wav", rate=8000)
    texts = {said["text"] for said in spoken("--voice", folder)}
    assert "Vache, à toi !" in texts
    assert any(text.startswith("Pig") for text in texts)


@pytest.mark.parametrize(
    ("file", "text", "cause"),
    [
        ("voice.toml", 'version = 2\nlanguage = "en"', "`version` is 2"),
        ("voice.toml", 'version = 1\nlanguage = "fr"', "no lines in the language 'fr'"),
        ("voice.toml", 'version = 1\nlanguage = "French"', "use a code such as fr"),
        ("en.ftl", "spin = Go!\n\npick = { $seats", "en.ftl, line 3"),
        ("en.ftl", "spin = { NUMBER($x) }", "only text, variables"),
    ],
)
def test_a_mistake_in_a_pack_is_named(folder, file, text, cause):
    (folder / file).write_text(text)
    result = run("voice", folder)
    assert (result.exit_code, cause in result.stderr) == (2, True)


def test_names_are_shown_as_typed_and_never_journalled(tmp_path):
    names, journal = ["Zoë {$x}", "<b>Ben"], tmp_path / "j"
    game = "--game", "hens", "--cards", 1, "--journal", journal
    output = run("demo", "--fast", *game, "--names", " , ".join(names)).stdout
    assert f"Let's play, {names[0]} and {names[1]}!" in output
    assert "Zoë" not in run("replay", journal).stdout
    assert not any(name.encode() in journal.read_bytes() for name in names)
    assert run("demo", "--fast", "--names", "A\x1b[2J").exit_code == 2
