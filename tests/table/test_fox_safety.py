"""The launcher by itself, so that no other part of the table can cover for it."""

import pytest

from board.sensing.gestures import NEVER
from board.table.events import Fire, FoxMissed
from board.table.fox_launcher import FoxLauncher
from hal.board import MS, SECOND
from tests.rig import PROFILE, Bench

STILL = Bench().wait(600).table.board
JUMP = 10 * SECOND
UNSAFE = {
    "turning": {"turning": True},
    "between stops": {"lined_up": False},
    "switch failed": {"faults": {"fox": "rattles"}},
}


@pytest.fixture
def events():
    return []


@pytest.fixture
def fox(events):
    return FoxLauncher(PROFILE, events.append, lambda reason: None)


@pytest.mark.parametrize("change", UNSAFE.values(), ids=UNSAFE)
def test_there_is_no_pulse_at_an_unsafe_board(fox, events, change):
    fox.jump(JUMP, STILL._replace(**change), NEVER)
    assert (events, fox.may_fire(STILL)) == ([FoxMissed()], False)


@pytest.mark.parametrize("change", [*UNSAFE.values(), {"fox_down": False}], ids=[*UNSAFE, "up"])
def test_there_is_no_second_try_at_a_board_that_has_become_unsafe(fox, events, change):
    fox.jump(JUMP, STILL, NEVER)
    fox.wake(fox.deadline, STILL)
    unsafe = STILL._replace(**change)
    assert not fox.may_fire(unsafe)
    fox.wake(fox.deadline, unsafe)
    assert (events, fox.may_fire(STILL)) == ([Fire()], False)


def test_the_second_try_leaves_room_for_a_first_pulse_that_waited_for_the_journal(fox, events):
    assert not fox.may_fire(STILL)
    fox.jump(JUMP, STILL, NEVER)
    fox.wake(fox.deadline, STILL)
    assert fox.deadline == JUMP + (40 + 2000 + 300) * MS
    fox.wake(fox.deadline, STILL)
    assert events == [Fire(), Fire()]


def test_no_pulse_comes_once_the_board_has_been_left_alone(fox, events):
    fox.jump(JUMP, STILL, attended_until=JUMP)
    fox.jump(JUMP, STILL, attended_until=JUMP + 1)
    for _ in range(2):
        fox.wake(fox.deadline, STILL)
    assert events == [FoxMissed(), Fire(), FoxMissed()]


def test_each_time_that_he_is_left_up_there_are_two_reminders_three_seconds_apart(fox):
    for rose in (JUMP, 2 * JUMP):
        up = STILL._replace(fox_down=False, fox_moved_at=rose)
        times = (0, 3 * SECOND - 1, 3 * SECOND, 6 * SECOND)
        assert [fox.needs_reminder(rose + time, up) for time in times] == [True, False, True, False]


def test_his_second_try_is_not_made_once_he_may_only_make_a_noise():
    bench = Bench(fox_every=(1, 1)).spin().command("fox", "sound-only")
    assert (bench.table.may_fire, len(bench.wait(3000).of("fire"))) == (False, 1)
