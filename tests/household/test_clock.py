"""Where a Pi's time of day may come from, and what depends on it."""

import time
from contextlib import closing
from datetime import UTC, datetime, timedelta, timezone

import pytest

from board.games.settings import Settings
from board.household import clock
from board.household.history_file import NAME, read_entries
from board.household.household import Household
from tests.household.home import NIGHT, NIGHTS, NOON
from tests.rig import Room


@pytest.fixture(autouse=True)
def pi_with_no_network(tmp_path, monkeypatch):
    (tmp_path / "model").write_bytes(b"Raspberry Pi Zero 2 W Rev 1.0\0")
    monkeypatch.setattr(clock, "MODEL", tmp_path / "model")
    monkeypatch.setattr(clock, "CLOCK_MODULE", tmp_path / "module")
    monkeypatch.setattr(clock, "is_synchronised", lambda: False)


def play(folder, phones_time=None):
    """Returns the limits in force, and the date that the history has for the game."""
    with closing(Household(NIGHTS, folder, clock.WallClock())) as household:
        if phones_time:
            household.tell_time(phones_time)
        Room(Settings(), profile=NIGHTS, household=household).act(iter(()))
    return household.rules.in_force, read_entries(folder / NAME)[-1].when


def test_a_pis_clock_is_believed_from_the_time_that_anything_synchronises_it(monkeypatch):
    wall = clock.WallClock()
    assert wall.now() is None
    for synchronised in (True, False):
        monkeypatch.setattr(clock, "is_synchronised", lambda now=synchronised: now)
        assert wall.now().timestamp() == pytest.approx(time.time(), abs=60)


@pytest.mark.parametrize(("hour", "quiet"), [(21, True), (12, False)])
def test_a_clock_module_begins_quiet_hours_and_dates_the_games(tmp_path, hour, quiet):
    kept = datetime(2031, 5, 6, hour).astimezone()
    (tmp_path / "module").write_text(f"{kept.timestamp():.0f}\n")
    in_force, when = play(tmp_path)
    assert (in_force.quiet, in_force.time_unknown) == (quiet, False)
    assert timedelta() <= when - kept < timedelta(minutes=5)


def test_a_phone_gives_the_time_in_the_familys_own_zone(tmp_path):
    evening = NOON.astimezone(timezone(timedelta(hours=9)))
    in_force, when = play(tmp_path, evening)
    assert (in_force.quiet, when.date(), when.hour) == (True, NIGHT.date(), 21)


def test_a_flat_clock_module_and_a_phone_with_no_date_are_not_believed(tmp_path):
    (tmp_path / "module").write_text("75600\n")
    in_force, when = play(tmp_path, datetime(2001, 1, 1, 21, tzinfo=UTC))
    assert (in_force.quiet, in_force.time_unknown, when) == (False, True, None)
