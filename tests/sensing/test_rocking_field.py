"""The farm's field swings through its stop before it rests, and may rest a degree off it."""

import pytest

from benchmarks.referee import judge
from board.sensing.stops import Stops
from tests.sensing.yard_bench import YardBench
from wiring.profile import reference_profile

FARM = reference_profile("farm")


def slips(bench):
    return [reason for reason in bench.reasons if "slipped" in reason]


@pytest.mark.parametrize("board", [4, 19])
def test_a_field_that_swings_back_through_its_stop_has_lost_no_counts(board):
    bench = YardBench(board, FARM)
    sensors = bench.yard.sensors  # reeds that hold for much further than they close
    sensors.reeds = [reed._replace(closes=3.4, lets_go=7.1) for reed in sensors.reeds]
    for degrees in (-240, 240):
        bench.turn_by(degrees)
    for degrees, seconds in ((128, 0.6), (-14.8, 0.1), (1, 0.03), (0, 0.2), (5.8, 0.2)):
        bench.do(bench.yard.guide(lambda part, way=degrees: way * part, seconds), then=0)
    bench.do(bench.hands.let_go())
    assert not slips(bench)


@pytest.mark.parametrize("board", [1, 2])
def test_a_slow_turn_back_from_a_rest_beside_the_stop_has_lost_no_counts(board):
    bench = YardBench(board, FARM)
    bench.yard.field.friction *= 10  # so that it stays wherever it is left
    for degrees in (241.5, 240, 240):
        bench.turn_by(degrees)
    bench.turn_by(-31.5, seconds=6)
    assert not slips(bench)


@pytest.mark.parametrize("way", [1, -1])
@pytest.mark.parametrize("board", [0, 3, 5])
def test_a_slot_that_is_lost_just_before_a_sudden_stop_is_found(board, way):
    """It is only 3.6 degrees, at which these magnets still hold every reed closed."""
    bench = YardBench(board, FARM).wait(1000)
    for degrees, lost in ((345, 0), (15, 4)):
        bench.yard.lose_edges(lost)
        bench.do(bench.yard.guide(lambda part, by=degrees: way * by * part, degrees / 300), then=0)
    assert bench.wait(1000).lift(2).story == ["spin", 2]


@pytest.mark.slow
def test_a_slot_that_is_lost_in_mid_spin_is_put_right_before_the_field_rocks():
    """Seed 1229 of the referee. The passes were off by just too little to be thought a slip."""
    verdict = judge(1229, FARM)
    assert (verdict.right, verdict.faults, verdict.made_again) == (True, 0, 0)


@pytest.mark.slow
def test_home_is_given_up_if_a_rocking_field_is_corrected_again_and_again(monkeypatch):
    monkeypatch.setattr(Stops, "is_a_slot_out", lambda stops, centre: False)
    assert judge(1229, FARM).right
