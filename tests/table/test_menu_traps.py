from random import Random

import pytest
from msgspec.structs import replace

from board.games.catalogue import all_games
from board.table.events import Joined, Leave, Left, Seated
from tests.rig import PROFILE, Bench
from wiring.profile import Sound

DOZE = 50_000


def peek(bench, *spots):
    for spot in spots:
        bench.lift(spot, 700).cover(spot, 1200)
    return bench


def seats(bench):
    return len(bench.table.scene.view.seats)


def values(bench):
    return [change.value for change in bench.of("option")]


def test_one_coop_is_one_player_however_often_it_is_lifted():
    bench = peek(Bench(menu="new"), 1, 1, 1, 1)
    assert (bench.of("join"), bench.of("seated")) == ([Joined(1)], [Seated(1)] * 3)


def test_a_coop_keeps_its_player_when_the_field_is_nudged():
    bench = peek(Bench(menu="new"), 1).turn(40).wait(2000)
    assert (seats(peek(bench, 3)), seats(peek(bench, 1))) == (1, 2)


def test_a_player_leaves_by_holding_their_coop_up_again_and_tapping():
    bench = peek(Bench(menu="new"), 1, 2, 3).lift(2).press().cover(2)
    assert (bench.of("unjoin"), seats(bench), bench.prompt.subject) == ([Left(2)], 2, "young")
    assert peek(bench, 3).of("seated")[-1] == Seated(2)


def test_nobody_leaves_by_tapping_after_joining_or_after_putting_their_coop_back():
    bench = peek(Bench(menu="new").lift(1).press().cover(1), 1).press()
    assert (seats(bench), bench.prompt.subject) == (1, "hens")


def test_nobody_leaves_by_tapping_after_the_field_has_moved():
    bench = peek(Bench(menu="new"), 1).lift(1).turn(40).wait(2000).press()
    assert (seats(bench), bench.of("unjoin")) == (1, [])


def test_tapping_past_a_smaller_game_loses_no_player():
    bench = peek(Bench(menu="new", game="hens"), *range(1, 7))
    on_the_way = [seats(bench.press()) for _ in all_games()]
    assert (min(on_the_way), on_the_way[-1]) == (4, 6)


WAITING = {
    "the game on offer": lambda: Bench(menu="new"),
    "the offer to resume": lambda: Bench(menu="resume"),
    "the fox's question": lambda: (
        Bench(fox_every=(3, 3), fox_takes="chosen").round(1, 2).round(6, 3).spin()
    ),
    "a pick": lambda: Bench().spin().lift(1),
    "a win": lambda: Bench().round(1, 2).round(1, 2).round(1, 2).spin().lift(1),
}


@pytest.mark.parametrize("ms", [100, 1600])
@pytest.mark.parametrize("before", ["doze", "options"])
@pytest.mark.parametrize("make", WAITING.values(), ids=WAITING)
def test_a_press_that_wakes_or_that_is_late_for_the_options_changes_nothing(make, before, ms):
    bench = make()
    prompt, story = bench.prompt, bench.story
    bench.wait(DOZE) if before == "doze" else bench.press(4100).wait(20_000)
    bench.press(ms)
    assert (bench.prompt, bench.story, bench.of("leave")) == (prompt, story, [])
    assert (bench.events[-1], bench.table.scene.dozing) == (prompt, False)


def test_the_press_after_that_acts():
    assert Bench(menu="new").wait(DOZE).press().press().prompt.subject == "older"
    assert Bench().spin().press(4100).wait(20_000).press().press(1600).story == ["spin", "undo"]


def test_a_long_hold_opens_the_options_of_a_dozing_board():
    assert Bench().wait(DOZE).press(4100).prompt.subject == "volume"


@pytest.mark.parametrize(
    "close",
    [
        lambda bench: bench.wait(9500),
        lambda bench: bench.lift(2),
        lambda bench: [bench.press() for _ in range(8)],
    ],
    ids=["time", "play", "taps"],
)
def test_the_options_say_that_they_have_closed_and_the_next_hold_undoes_nothing(close):
    bench = Bench(players=3).spin().lift(1).press(4100)
    close(bench)
    assert bench.hints[-1] == "options-closed"
    assert (bench.press(1600).of("undo"), bench.hints[-1]) == ([], "late-hold")


def test_undo_works_again_once_play_has_gone_on_a_while():
    bench = Bench().spin().press(4100).wait(20_000).lift(1).wait(10_000).press(1600)
    assert bench.story == ["spin", 1, "undo"]


def test_a_hold_that_begins_just_before_the_options_would_close_still_counts():
    bench = Bench().spin().press(4100, then=9500).press(1600)
    assert (values(bench), bench.story) == ([45], ["spin"])


@pytest.mark.parametrize(("ms", "undoes"), [(1600, 1), (3100, 1), (3300, 0), (3900, 0)])
def test_a_hold_that_nearly_opened_the_options_does_nothing(ms, undoes):
    bench = Bench().spin().press(ms)
    assert (len(bench.of("undo")), "keep-holding" in bench.hints) == (undoes, not undoes)
    assert len(Bench(menu="new").lift(1).press(ms).of("join")) == 1 + undoes


def test_each_hold_is_quieter_over_30_db_however_quickly_it_follows():
    bench = Bench().press(4100, then=200)
    for _ in range(7):
        bench.press(1600, then=200)
    assert values(bench) == [45, 25, 12, 6, 3, 6, 12]


def test_neither_the_button_nor_a_command_passes_the_profiles_loudest():
    bench = Bench(profile=replace(PROFILE, sound=Sound(max_volume=30))).press(4100)
    for _ in range(9):
        bench.press(1600)
    for name in ("max_volume", "volume"):
        bench.command(name, 100)
    assert values(bench) == [25, 12, 6, 3, 6, 12, 25, 30, 25, 100, 100]
    assert max(moment.scene.preferences.volume for moment in bench.moments) == 30


@pytest.mark.parametrize("seed", range(10))
def test_mashing_that_begins_by_opening_the_options_changes_at_most_the_volume(seed):
    bench, random = Bench().spin().lift(1).press(4100, then=100), Random(seed)
    for _ in range(60):
        bench.press(random.choice((40, 200, 900, 2000, 5000)), random.uniform(30, 600))
    assert (bench.story, bench.of("leave")) == (["spin", 1], [])
    assert {change.option for change in bench.of("option")} <= {"volume"}


def test_quick_taps_and_then_a_pause_still_shut_down():
    bench = Bench().press(4100).press(then=200).press(then=200).press().press(1600)
    assert bench.of("leave") == [Leave("shut-down")]


@pytest.mark.parametrize("gap", [40, 350])
@pytest.mark.parametrize("make", WAITING.values(), ids=WAITING)
def test_two_quick_taps_on_a_dozing_board_only_wake_it(make, gap):
    bench = make()
    prompt = bench.prompt
    bench.wait(DOZE).press(then=gap).press()
    assert (bench.prompt, bench.of("leave"), bench.table.scene.dozing) == (prompt, [], False)


@pytest.mark.parametrize(("gap", "offer"), [(40, "red"), (350, "red"), (700, "yellow")])
def test_two_quick_taps_at_a_question_are_one(gap, offer):
    assert WAITING["the fox's question"]().press(then=gap).press().prompt.answers[0] == offer


def test_quick_taps_still_step_through_the_menu_and_the_options():
    assert Bench(menu="new").press(then=100).press().prompt.subject == "hens"
    assert Bench().press(4100).press(then=100).press().prompt.subject == "new-game"
