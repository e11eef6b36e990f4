"""A language that is added with no code, and what its translator is told."""

import shutil

import pytest

from board.games import Line
from board.games.catalogue import find_game
from board.household.places import cache_folder, saved_profile
from board.household.voice_folder import usual_voice_folder
from board.sensing.gestures import NEVER
from board.show.clips import SHARED
from board.show.most_heard import most_heard
from board.show.pack import open_packs
from board.show.script import folders
from board.show.speech import SpeechScheduler
from board.show.voice import Voice
from board.show.wanted_clips import missing
from hal.board import SECOND
from tests.show.rig import JOURNAL, SAMPLES, record, run, said_in
from wiring.profile import REFERENCE_FOLDER


@pytest.fixture
def polish(folder):
    return shutil.copytree(SAMPLES / "voice-1-polish", folder, dirs_exist_ok=True)


def voice_of(pack):
    return Voice([find_game("hens").folder], "pl", open_packs(pack, "en", cache_folder()))


@pytest.mark.parametrize(
    ("counters", "words"),
    [(1, "1 żeton"), (2, "2 żetony"), (5, "5 żetonów"), (12, "12 żetonów"), (22, "22 żetony")],
)
def test_plurals_follow_the_languages_own_rules(polish, counters, words):
    line = Line("hens-purse", {"counters": counters}, (1,))
    assert voice_of(polish).text(line) == f"Krówka ma {words}."


def test_the_profile_can_name_a_language_in_the_usual_folder(espeak):
    shutil.copytree(SAMPLES / "voice-1-polish", usual_voice_folder() / "pl")
    profile = (REFERENCE_FOLDER / "pi.toml").read_text(encoding="utf-8")
    saved_profile().write_text(profile.replace("[sound]", '[sound]\nlanguage = "PL"'), "utf-8")
    game = "--game", "hens", "--cards", 1, "--seed", 1
    said = said_in(run("demo", "--fast", "--json", "--speech", *game))
    whole = [each["text"] for each in said if each["whole"]]
    assert any(text.startswith("Świnka ma ") for text in whole)
    assert "The cards are dealt." in whole

    shutil.rmtree(usual_voice_folder())
    refused = run("demo", "--fast")
    assert (refused.exit_code, "no lines in the language 'pl'" in refused.stderr) == (2, True)


def test_the_sample_has_no_mistakes(polish):
    assert run("voice", polish).exit_code == 0


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("spin = { $seat }, kręć!", "in spin, there is no $seat; did you mean $seats?"),
        ("pickin-colour = { $color ->\n *[red] Tak\n}", "did you mean $colour?"),
        ("pickin-colour = { $colour ->\n [rde] A\n *[blue] B\n}", "did you mean red?"),
        ("win = { $count ->\n [two] A\n *[other] B\n}", "[two] is never chosen"),
        ("spin = " + "{" * 500 + "$seats" + "}" * 500, "too many braces"),
    ],
)
def test_a_mistake_is_named(polish, text, cause):
    (polish / "more.ftl").write_text(text, encoding="utf-8")
    result = run("voice", polish)
    assert (result.exit_code, cause in result.stderr) == (2, True)


def test_a_line_with_a_misspelt_variable_is_said_as_it_was_shipped(folder):
    (folder / "en.ftl").write_text("pick = { $seat }, lift a coop!")
    result = run("replay", JOURNAL, "--voice", folder)
    assert ("$" in result.stdout, "Cow, lift a coop!" in result.stdout) == (False, True)
    assert result.stderr.count("it has no $seat") == 1


def test_a_number_is_said_as_it_is_written(polish):
    (polish / "more.ftl").write_text("hooray = { 5 } i { 2.5 }")
    assert voice_of(polish).text(Line("hooray")) == "5 i 2.5"


def test_a_copied_english_line_is_reported_and_said_in_english(polish):
    shutil.copy(SHARED / "en.ftl", polish / "copied.ftl")
    left = run("voice", polish).stderr.partition("stay in English: ")[2].splitlines()[0].split(", ")
    assert [key in left for key in ("hooray", "seat-3", "pick", "list-more")] == [1, 1, 0, 0]
    assert voice_of(polish).forms(Line("lose")) == Voice().forms(Line("lose"))


HALF_DONE = "pick = { $seats }, podnieś!\n    .short = { $seats }, go!\n"


def test_a_copied_variant_is_reported_and_never_said(polish):
    (polish / "z.ftl").write_text(HALF_DONE, encoding="utf-8")
    assert "pick.short" in run("voice", polish).stderr
    assert [*voice_of(polish).pieces(Line("pick", seats=(1,)))] == [""]


def test_copied_english_is_neither_listed_to_record_nor_made(polish):
    def wanted():
        voice = voice_of(polish)
        made = {each.words for each in missing(voice, folders(), polish, ["pl"])}
        return made, {phrase.words for phrase in most_heard("hens", voice).values()}

    before = wanted()
    shutil.copy(find_game("hens").folder / "en.ftl", polish / "copied.ftl")
    assert wanted() == before
    assert "The cards are dealt." not in before[1]


def test_every_mistake_is_named_and_costs_only_its_own_message(polish):
    (polish / "z.ftl").write_text("spin = { $seats\n\n-term = a\n\nhooray = Hura!\n")
    record(polish / "Ada.wav")
    result = run("voice", polish)
    assert (result.exit_code, result.stderr.count("z.ftl, line")) == (2, 2)
    voice = voice_of(polish)
    assert (voice.text(Line("hooray")), bool(voice.say_name("Ada"))) == ("Hura!", True)


def test_a_plural_can_be_chosen_by_the_seats_themselves(polish):
    (polish / "z.ftl").write_text("win = { $seats ->\n [one] Wygrywa\n *[other] Wygrywamy\n}")
    said = [voice_of(polish).text(Line("win", seats=seats)) for seats in ((2,), (1, 2))]
    assert said == ["Wygrywa", "Wygrywamy"]


def test_a_variable_that_is_left_out_is_noted(polish):
    (polish / "z.ftl").write_text("phone-code = Telefon!")
    assert "phone-code does not say $code" in run("voice", polish).stderr


def test_praise_that_will_be_left_out_does_not_make_the_next_call_late():
    speech = SpeechScheduler(Voice([find_game("young").folder], "es"))
    lines = [
        Line(
            "pickin-chicken", {"colour": "yellow"}, (2,), "award", True, "call-yellow", within=2.4
        ),
        Line("well-remembered", seats=(2,), kind="praise"),
        Line("pick", seats=(3,), kind="turn", within=3.5),
    ]
    *_, call = (cue.ended for cue in speech.add(0, lines) + speech.advance(NEVER) if cue.ended)
    assert (call.kind, call.ends <= 3.5 * SECOND) == ("turn", True)
