from itertools import accumulate, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hal.board import MS, SECOND
from hal.guard import MINUTE, Guard
from wiring.files.errors import BadInputError
from wiring.profile import Coil

coils = st.builds(
    Coil,
    pulse_ms=st.integers(5, 100),
    rest_ms=st.integers(2000, 5000),
    pulses_a_minute=st.integers(1, 12),
)


@given(coils, st.lists(st.integers(0, 3 * SECOND), min_size=60, max_size=120))
def test_no_pattern_of_requests_gets_past_the_limits(coil, gaps):
    guard = Guard(coil, now=-MINUTE)
    granted = [(now, length) for now in accumulate(gaps) if (length := guard.grant(now))]
    assert {length for _, length in granted} == {coil.pulse_ms * MS}
    for (start, length), (following, _) in pairwise(granted):
        assert following - (start + length) >= coil.rest_ms * MS
    for (start, _), (later, _) in zip(granted, granted[coil.pulses_a_minute :], strict=False):
        assert later - start >= MINUTE


@pytest.mark.parametrize("rest_ms", [2000, 9000])
def test_it_starts_with_one_rest(rest_ms):
    guard = Guard(Coil(rest_ms=rest_ms), now=SECOND)
    rested = SECOND + rest_ms * MS
    assert [guard.grant(now) for now in (SECOND, rested - 1, rested)] == [None, None, 40 * MS]


def test_the_rest_runs_from_the_end_of_the_pulse():
    guard = Guard(Coil(), now=-MINUTE)
    assert [guard.grant(ms * MS) for ms in (0, 2039, 2040)] == [40 * MS, None, 40 * MS]


def test_a_late_end_delays_the_rest():
    guard = Guard(Coil(), now=-MINUTE)
    guard.grant(0)
    guard.ended(70 * MS)
    assert [guard.grant(ms * MS) for ms in (2069, 2070)] == [None, 40 * MS]


def test_an_early_end_does_not_shorten_the_rest():
    guard = Guard(Coil(), now=-MINUTE)
    guard.grant(0)
    guard.ended(10 * MS)
    assert [guard.grant(ms * MS) for ms in (2039, 2040)] == [None, 40 * MS]


def test_the_budget_comes_back_after_a_minute():
    guard = Guard(Coil(pulses_a_minute=2), now=-MINUTE)
    granted = [bool(guard.grant(seconds * SECOND)) for seconds in (0, 10, 20, 60, 61, 65)]
    assert granted == [True, True, False, False, True, False]


@pytest.mark.parametrize(
    ("key", "value"), [("pulse_ms", 101), ("rest_ms", 1999), ("pulses_a_minute", 13)]
)
def test_no_coil_goes_past_a_ceiling(key, value):
    with pytest.raises(BadInputError, match=f"coil.{key}"):
        Coil(**{key: value})
