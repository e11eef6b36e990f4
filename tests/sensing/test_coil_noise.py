"""Switching the coil can spike any inputs at once."""

from itertools import combinations, permutations

import pytest

from tests.sensing.real_bench import RealBench, hens, picking
from wiring.parts import ENC_A, ENC_B, INDEX, LINES

EITHER_FIRST = list(permutations((ENC_A, ENC_B)))


def spike_together(bench, begin, end):
    """The spikes overlap. They begin and end on these lines, in these orders."""
    for lines, flipped in ((begin, 1), (end, 0)):
        for line in lines:
            bench.table.edge(bench.now, line, bench.levels[line] ^ flipped)
            bench.wait(0.2)
    return bench


@pytest.mark.parametrize("counts", [96, 240, 400])
@pytest.mark.parametrize("end", EITHER_FIRST)
@pytest.mark.parametrize("begin", EITHER_FIRST)
def test_spikes_on_both_channels_leave_the_field_lined_up(begin, end, counts):
    bench = spike_together(hens(100, counts=counts).spin(160).wait(1000), begin, end).wait(2000)
    assert (bench.prompt.want, bench.spin(140).marks, bench.of("lost-edges")) == (
        "spin",
        [2, 9],
        [],
    )


@pytest.mark.parametrize("end", EITHER_FIRST)
def test_spikes_on_both_channels_do_not_lose_a_lift(end):
    bench = spike_together(picking().lift(4, 50), (ENC_A, ENC_B), end)
    assert bench.wait(100).story == ["spin", 4]


@pytest.mark.parametrize("lines", [*combinations((0, ENC_A, ENC_B, *range(INDEX, len(LINES))), 2)])
def test_spikes_on_any_two_inputs_are_nothing(lines):
    bench = spike_together(RealBench().spin().wait(1000), lines, lines).wait(2000)
    assert (bench.prompt.want, bench.hints, bench.table.board.home_mark) == ("pick", [], 2)
