"""The guard's limits, to the microsecond."""

from hal.board import MS, SECOND
from hal.guard import Guard
from wiring.profile import Coil


def test_a_late_end_of_any_pulse_delays_the_rest_and_an_early_end_never_shortens_it():
    for ends_after, rests_from in ((70 * MS, 70 * MS), (10 * MS, 40 * MS)):
        guard = Guard(Coil(), now=-10 * SECOND)
        assert all(guard.grant(seconds * SECOND) for seconds in (-6, -3, 0))
        guard.ended(ends_after)
        rested = rests_from + 2 * SECOND
        assert [guard.grant(now) for now in (rested - 1, rested)] == [None, 40 * MS]


def test_the_minute_runs_from_the_end_of_the_oldest_pulse():
    guard = Guard(Coil(pulses_a_minute=2), now=-10 * SECOND)
    assert all(guard.grant(seconds * SECOND) for seconds in (0, 10))
    free = 60 * SECOND + 40 * MS
    assert [guard.grant(now) for now in (free - 1, free)] == [None, 40 * MS]
