"""What a child at the button can and cannot change."""

from datetime import UTC, datetime
from itertools import pairwise
from types import SimpleNamespace

import pytest

from board.household.household import Household
from tests.rig import PROFILE, Bench


def at_option(bench, name):
    bench.press(4100)
    for _ in range(12):
        if bench.prompt.subject != name:
            bench.press()
    assert bench.prompt.subject == name
    return bench


def answer(bench, error=0, sum_asked=None):
    asked = sum_asked or bench.of("sum")[-1]
    for _ in range(asked.number - asked.less + error):
        bench.press(then=250)
    return bench.wait(2500)


def at_hour(hour):
    clock = SimpleNamespace(now=lambda: datetime(2026, 5, 1, hour, tzinfo=UTC))
    return Bench(household=Household(PROFILE, clock=clock))


def volumes(bench, holds):
    heard = [bench.press(4100).table.scene.preferences.volume]
    return heard + [bench.press(1600).table.scene.preferences.volume for _ in range(holds)]


@pytest.mark.parametrize("volume", [0, 1, 3, 4, 50, 100])
def test_no_hold_makes_the_volume_leap(volume):
    heard = volumes(Bench().command("volume", volume), 16)
    assert all(after <= max(3, 2.1 * before) for before, after in pairwise(heard))
    assert {3, 100} <= set(heard)


def test_a_volume_chosen_in_quiet_hours_leaves_the_daytime_one():
    bench = at_hour(22).command("quiet_hours", "19:00-07:00")
    heard = volumes(bench, 1)
    assert heard[1] < heard[0] <= PROFILE.limits.quiet_volume
    assert bench.command("quiet_hours", "off").table.scene.preferences.volume == 70


LIMITS = [("play_minutes", 15, 30), ("quiet_hours", "19:00-07:00", "20:00-07:00")]


@pytest.mark.parametrize(("name", "strict", "looser"), LIMITS)
def test_a_limit_is_set_with_a_hold_and_loosened_only_after_two_sums(name, strict, looser):
    bench = at_option(at_hour(12), name).press(1600).wait(15_000)
    at_option(bench, name).press(1600)
    assert getattr(answer(bench).table.rules.preferences, name) == strict
    assert getattr(answer(bench).table.rules.preferences, name) == looser
    assert len(bench.of("sum")) == 2


@pytest.mark.parametrize("errors", [(1,), (-1,), (0, 1)])
def test_one_wrong_answer_closes_the_options(errors):
    bench = at_option(Bench().command("play_minutes", 15), "play_minutes").press(1600)
    for error in errors:
        answer(bench, error)
    assert (bench.table.rules.preferences.play_minutes, bench.prompt.want) == (15, "spin")
    assert "wrong-sum" in bench.hints


def test_the_answers_that_a_child_has_watched_are_no_use_next_time():
    bench = answer(
        answer(at_option(Bench().command("play_minutes", 15), "play_minutes").press(1600))
    )
    first, second = bench.of("sum")
    at_option(bench.wait(15_000), "play_minutes").press(1600)
    answer(answer(bench, sum_asked=first), sum_asked=second)
    assert bench.table.rules.preferences.play_minutes == 30


def test_a_sum_that_nobody_answers_changes_nothing():
    bench = at_option(Bench().command("play_minutes", 15), "play_minutes").press(1600).wait(60_000)
    assert (bench.table.rules.preferences.play_minutes, bench.prompt.want) == (15, "spin")


def test_more_time_needs_the_sums_too():
    bench = Bench().command("play_minutes", 1).wait(40_000).press().wait(40_000)
    assert answer(at_option(bench, "more_time").press(1600)).table.rules.in_force.time_up
    assert not answer(bench).table.rules.in_force.time_up
