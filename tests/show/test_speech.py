"""The scheduler by itself, and what a table's announcements make it say."""

from itertools import pairwise
from random import Random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from benchmarks.speech import LIMITS, SHORTEST_SPIN, delays, hear, paced, play, turns
from board.games import Line, Settings
from board.sensing.gestures import NEVER
from board.show.show import Show
from board.show.speech import ASIDE, SpeechScheduler
from board.show.voice import LANGUAGES, Voice
from hal.board import SECOND
from tests.rig import LAYOUT, Bench


def line(words, **more):
    """With no recording, each word lasts 0.3 s."""
    return Line("", words=words, **more)


def said(cues):
    return [cue.ended for cue in cues if cue.ended]


def heard(bench, teach=False, **voice):
    moments = bench.moments + bench.table.take()
    moments = [each._replace(scene=replace(each.scene, teaches=teach)) for each in moments]
    show = Show(moments[0].scene, SpeechScheduler(Voice(**voice)))
    return said([cue for m in moments for cue in show.cue(m)] + show.speech.advance(NEVER))


def story(lines, *kinds):
    return [line.text for line in lines if line.whole and line.kind in kinds]


def test_what_is_owed_is_said_whole_and_the_rest_gives_way():
    speech = SpeechScheduler()
    cues = speech.add(0, [line("x x x x"), line("y", owed=True), line("z z")])
    cues += speech.add(SECOND, [line("v v v v", owed=True), line("w")])
    cues += speech.add(2 * SECOND, [line("u")])
    assert [(s.text, s.whole) for s in said(cues + speech.advance(NEVER))] == [
        ("x x x x", False),
        ("y", True),
        ("v v v v", True),
        ("u", True),
    ]


def test_a_lesson_that_was_cut_off_is_given_again():
    speech, lesson = SpeechScheduler(), line("x x x x", teaches=True)
    cues = speech.add(0, [lesson]) + speech.add(SECOND, [line("y")])
    cues += speech.add(5 * SECOND, [lesson]) + speech.add(10 * SECOND, [lesson])
    lines = said(cues + speech.advance(NEVER))
    assert [s.whole for s in lines if s.text == "x x x x"] == [False, True]


@settings(max_examples=30)
@given(st.lists(st.tuples(st.integers(0, 2 * SECOND), st.booleans(), st.booleans()), max_size=20))
def test_no_line_overlaps_is_stale_or_depends_on_when_the_clock_is_read(news):
    def run(step):
        speech, cues, now = SpeechScheduler(), [], 0
        for number, (wait, owed, moved) in enumerate(news):
            for time in range(now, now + wait, step):
                cues += speech.advance(time)
            now += wait
            cues += speech.add(now, [line(f"x{number} x x", owed=owed, kind=str(number))], moved)
        return said(cues + speech.advance(NEVER))

    lines = run(NEVER)
    assert run(SECOND // 7) == lines
    assert all(a.ends <= b.time for a, b in pairwise(lines))
    owed = [number for number, (_, is_owed, _) in enumerate(news) if is_owed]
    assert [int(s.kind) for s in lines if s.whole and int(s.kind) in owed] == owed
    for spoken in (s for s in lines if int(s.kind) not in (*owed, len(news) - 1)):
        assert spoken.time <= sum(wait for wait, _, _ in news[: int(spoken.kind) + 2])


CODE = line("1 2 3 4 5 6 7 8 9 0", kind=ASIDE, within=120)


def test_a_code_gives_way_to_an_owed_line_and_is_then_said_again_whole():
    speech = SpeechScheduler()
    cues = speech.add(0, [line("go go", kind="turn")]) + speech.add(1, [CODE], moved=False)
    cues += speech.add(SECOND, [line("won", owed=True), line("next", kind="turn")])
    lines = said(cues + speech.advance(NEVER))
    assert [s.text for s in lines] == ["go go", CODE.words, "won", "next", CODE.words]
    assert [s.whole for s in lines] == [True, False, True, True, True]
    assert lines[2].time == SECOND


@pytest.mark.parametrize(("kind", "begins"), [("turn", 3 * SECOND), ("prompt", SECOND)])
def test_a_players_call_follows_a_code_and_an_answer_to_the_button_does_not_wait(kind, begins):
    speech = SpeechScheduler()
    cues = speech.add(0, [CODE]) + speech.add(SECOND, [line("x", kind=kind)], moved=False)
    whole = {s.text: s.time for s in said(cues + speech.advance(NEVER)) if s.whole}
    assert (whole.keys(), whole["x"]) == ({"x", CODE.words}, begins)


def test_a_code_is_not_said_once_it_has_run_out_or_been_withdrawn():
    speech, paired = SpeechScheduler(), line("paired", kind=ASIDE, owed=True, within=120)
    cues = speech.add(0, [line("x " * 395, owed=True)]) + speech.add(0, [CODE])
    cues += speech.add(200 * SECOND, [line("y", owed=True)])
    for aside in (CODE, paired, CODE, line("", kind=ASIDE)):
        cues += speech.add(200 * SECOND, [aside])
    assert [s.text for s in said(cues + speech.advance(NEVER)) if s.kind == ASIDE] == ["paired"]


@pytest.mark.parametrize("game", [0, 1])
def test_asking_for_codes_all_through_a_game_delays_no_owed_line(games, game):
    def owed_lines(asking):
        moments = paced(games[game], Random(1), (1, 9))
        show, cues = Show(moments[0].scene), []
        for moment in moments:
            cues += show.cue(moment)
            cues += show.speech.add(moment.time, [CODE], moved=False) if asking else []
        cues += show.speech.advance(NEVER)
        assert any(s.kind == ASIDE and not s.whole for s in said(cues)) == asking
        return [(s.kind, s.time, s.whole) for s in said(cues) if s.kind in LIMITS]

    assert owed_lines(asking=True) == owed_lines(asking=False)


def test_hand_backs_merge():
    bench = Bench(players=4, fox_every=(2, 2)).round(1, 2, 5, 9).wait(9000).spin()
    *chickens, farmer = story(heard(bench), "hand-back")
    assert chickens == ["Pig, give back a blue.", "Sheep and Cow, give back a red."]
    assert "Duck" in farmer


def test_the_farmer_changes_hands_before_the_next_turn_is_called():
    lines = heard(Bench(players=3).spin().lift(9, 4000).lift(10))
    assert [(s.kind, s.seats) for s in lines[-2:]] == [("award", (2,)), ("turn", (3,))]
    assert lines[-2].text == "Pig, take the Farmer from Cow!"


def test_a_tap_repeats_what_was_owed_then_the_prompt_and_the_standing():
    lines = heard(Bench(game="hens", seed=1).wait(12_000).spin().wait(7000).press())
    (paid,), (repeated,) = story(lines, "award", "hand-back"), story(lines, "repeat")
    assert repeated == paid
    assert [s.kind for s in lines[-5:-3]] == ["repeat", "turn"]
    assert [s.text.split()[1] for s in lines[-3:]] == ["number", "has", "has"]


def test_a_reminder_waits_for_quiet():
    lines = heard(Bench(game="hens", players=12, cards=1).wait(26_000))
    assert all(s.whole for s in lines)
    assert "The cards are dealt." in story(lines, "remark")
    assert len(story(lines, "turn")) == 2  # the first, and the reminder at 25 s


def test_the_prompt_stops_when_the_spin_begins():
    first, *_ = heard(Bench().wait(100).turn(100))
    assert (first.whole, first.ends < SECOND) == (False, True)


@pytest.mark.parametrize("teach", [True, False])
def test_each_lesson_is_given_once_and_only_when_asked_for(teach):
    bench = Bench().wait(9000)
    for spots in ((1, 9), (2, 10)):
        bench.spin().wait(6000).lift(spots[0], 8000).lift(spots[1], 8000).cover_all().wait(8000)
    lessons = story(heard(bench, teach), "lesson")
    assert len(lessons) == len(set(lessons))
    for subject in ("hides", "keeps the fox away", "Remember", "steal"):
        assert any(subject in lesson for lesson in lessons) == teach


@pytest.fixture(scope="module")
def games():
    return [play(Settings(players=4, seed=2)), play(Settings(game="hens", seed=2, cards=3))]


@pytest.mark.parametrize("language", LANGUAGES)
def test_children_who_never_wait_lose_nothing(games, language):
    voice = Voice(language=language)
    for game in games:
        moments = paced(game, Random(1), (1, 4), SHORTEST_SPIN)
        late = list(delays(moments, hear(moments, voice)))
        assert {kind for kind, _ in late} == LIMITS.keys()
        assert [(kind, seconds) for kind, seconds in late if seconds > LIMITS[kind]] == []


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("game", "seconds"), [(0, 3.5), (1, 7)])
def test_the_next_player_is_told_soon(games, game, seconds, language):
    moments = [m for m in paced(games[game], Random(), (60, 60)) if m.moves or m.begins]
    told = turns(moments, hear(moments, Voice(language=language)))
    assert max(delay for _, delay in told) <= seconds


@settings(max_examples=6, phases=[Phase.generate])
@given(
    st.permutations(LAYOUT[2:]),
    st.integers(3, 9),
    st.integers(),
    st.sampled_from(LANGUAGES),
    st.lists(st.integers(300, 4000), min_size=8, max_size=8),
)
def test_no_word_or_timing_depends_on_a_secret(hidden, fox, seed, language, waits):
    def speech(layout, fox, seed):
        bench, wait = Bench(layout=layout, fox_every=(fox, fox), seed=seed), iter(waits)
        for _ in range(2):
            bench.spin(140).wait(next(wait)).lift(1, next(wait)).press(then=next(wait))
            bench.lift(2, next(wait)).cover_all()
        assert bench.story == ["spin", 1, 2] * 2
        return heard(bench, teach=True, language=language)

    assert speech((*LAYOUT[:2], *hidden), fox, abs(seed) % 1000) == speech(LAYOUT, 3, 0)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_last_payments_do_not_keep_the_winner_waiting(games, language):
    moments = paced(games[1], Random(), (SHORTEST_SPIN, SHORTEST_SPIN))
    late = delays(moments, hear(moments, Voice(language=language)))
    assert max(seconds for kind, seconds in late if kind == "win") <= LIMITS["win"]
