"""The count, through spikes on the encoder's channels."""

import pytest

from board.sensing.count import Count, Encoder
from hal.board import MS


def count_after(*steps):
    """Each step is the microseconds since the last, and its direction."""
    count, now = Count(240), 0
    for wait, direction in ((0, 1), *steps):
        now += wait
        count.step(now, direction)
    return count.position - 1, count.heading, count.reversals


@pytest.mark.parametrize("way", [1, -1])
def test_a_spike_is_no_reversal(way):
    assert count_after((50 * MS, way), (300, -way)) == (0, 1, 0)


def test_a_spike_across_the_other_channels_edge_loses_no_slot():
    assert count_after((50 * MS, -1), (400, -1), (250, -1)) == (1, 1, 0)
    assert count_after((50 * MS, -1), (400, -1), (250, -1), (10 * MS, 1)) == (2, 1, 0)


@pytest.mark.parametrize("steps", [4, 5, 9])
@pytest.mark.parametrize("gap", [0, 30, 5 * MS])
def test_edges_that_are_stamped_in_a_clump_all_count_once_more_have_come(steps, gap):
    clump = [(50 * MS, -1), (0, -1), (30, -1), (gap, -1), *[(30, -1)] * (steps - 4)]
    assert count_after(*clump, (5 * MS, -1), (5 * MS, -1)) == (-steps - 2, -1, 1)


@pytest.mark.parametrize("ways", [(1, 1, 1, 1), (1, 1, -1, -1), (1, 1, 1, 1, 1, 1, 1, 1)])
@pytest.mark.parametrize("way", [1, -1])
def test_spikes_on_both_channels_of_a_still_field_are_nothing(ways, way):
    first, *rest = (way * each for each in ways)
    spikes = [(50 * MS, first), *((150, each) for each in rest)]
    assert count_after(*spikes) == (0, 1, 0)
    assert count_after(*spikes, (100 * MS, 1), (5 * MS, 1)) == (2, 1, 0)


def test_the_encoder_does_not_count_a_level_that_is_reported_twice():
    encoder = Encoder(1, 1)
    assert [encoder.edge(time, 0, 0) for time in (100, 200)] == [1, 0]


def test_a_real_reversal_after_a_spike_across_an_edge_is_one_count_back():
    assert count_after((50 * MS, -1), (400, -1), (250, -1), (100 * MS, -1)) == (0, -1, 1)


def test_a_real_reversal_one_count_after_a_spike_across_an_edge_is_one_count_back():
    steps = (50 * MS, -1), (400, -1), (250, -1), (10 * MS, 1), (10 * MS, -1)
    assert count_after(*steps) == (1, -1, 1)


@pytest.mark.parametrize("pulse_ms", [5, 25, 40])
@pytest.mark.parametrize("first", [(1, -1), (1, 1, 1, 1), (-1, -1, -1, -1)])
@pytest.mark.parametrize("second", [(1, -1), (1, 1, 1, 1), (-1, -1, -1, -1)])
def test_spikes_at_both_ends_of_a_pulse_are_nothing(pulse_ms, first, second):
    def spikes(after, ways):
        return [(after if n == 0 else 150, way) for n, way in enumerate(ways)]

    assert count_after(*spikes(500 * MS, first), *spikes(pulse_ms * MS, second)) == (0, 1, 0)


def test_a_field_that_is_flung_from_rest_loses_no_count():
    assert count_after((500 * MS, 1), *[(100, 1)] * 99) == (100, 1, 0)
