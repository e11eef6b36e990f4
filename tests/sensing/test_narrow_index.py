"""A bought encoder's index is under a degree wide, and a fast spin passes it in 0.3 ms."""

import pytest
from msgspec.structs import replace

from tests.rig import PROFILE
from tests.sensing.yard_bench import YardBench
from wiring.profile import Encoder


@pytest.mark.parametrize("counts", [240, 400, 1440, 2400])
@pytest.mark.parametrize(("degrees", "turns_a_second"), [(0.6, 5), (0.6, -0.3), (1.0, -1.5)])
def test_hens_reads_the_arrows_after_one_pass_of_a_narrow_index(counts, degrees, turns_a_second):
    profile = replace(PROFILE, encoder=Encoder(counts))
    bench = YardBench(counts, profile, angle=150, index_degrees=degrees, game="hens").wait(1000)
    way = 390 if turns_a_second > 0 else -390
    bench.turn_by(way, way / 360 / turns_a_second)
    assert (bench.marks, bench.faults) == ([bench.hands.home_mark], [])
