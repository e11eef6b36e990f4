"""What a spin teaches of each reed's reach, and what it must not."""

import pytest

from tests.sensing.real_bench import STRONG, RealBench, every_reed, picking
from wiring.parts import ENC_A, ENC_B


def is_picked_at_once(bench, counts_off):
    """A reed is trusted a count off its stop only if every pass has shown that it closes there."""
    return bench.wait(1000).turn(counts_off, 20).lift(STRONG, 100).story == ["spin", STRONG]


def test_a_spike_in_the_middle_of_a_pass_teaches_nothing():
    bench = RealBench().turn(100).spike(STRONG - 1).spin(40)
    assert is_picked_at_once(bench, -1)


def test_a_reed_that_closes_long_before_its_magnet_comes_teaches_nothing():
    bench = RealBench().turn(106).set(stuck={STRONG - 1: 0}).turn(14).set(stuck={}).spin(20)
    assert is_picked_at_once(bench, -1)


def test_a_pause_as_a_magnet_arrives_teaches_nothing():
    bench = RealBench().turn(117.5).wait(300).spin(22.5)
    assert is_picked_at_once(bench, -1)


def test_a_reed_that_lets_go_just_as_the_field_turns_back_teaches_nothing():
    bench = RealBench(reach={4: (1.5, 2.0)}).turn(140).turn(2.375).turn(-2.375).wait(1000)
    assert bench.turn(1, 20).wait(500).lift(4, 100).story == ["spin", 4]


@pytest.mark.parametrize("counts_off", [1, -1])
def test_a_high_coop_teaches_nothing_of_either_side_of_a_reed(counts_off):
    bench = RealBench()
    bench.set(high={bench._coop(STRONG - 3)}).spin(140).set(high=set())
    assert is_picked_at_once(bench, counts_off)


def test_a_coop_that_flies_off_over_its_first_reed_is_not_said_to_sit_high():
    bench = RealBench().turn(19).lift(4, 0).spin(121).cover_all()
    assert (bench.story, bench.hints) == (["spin"], [])


def test_a_knock_is_no_pick_on_the_short_side_of_a_misplaced_reed():
    bench = picking(reach={4: (1.2, 2.2)}, misplaced={4: -0.5}).spin(-140).turn(1, 50).wait(1000)
    assert bench.lift(4, 30).cover(4, 2000).story == ["spin"]


def test_a_swing_into_a_stop_and_back_out_shows_no_coop_to_be_high():
    bench = picking(reach=every_reed(1.7, 2.05)).lift(4)
    assert bench.turn(20).turn(20).turn(-20).turn(-20).wait(1000).hints == []


@pytest.mark.parametrize("channels", [(ENC_A, ENC_B), (ENC_B, ENC_A)])
def test_a_reed_that_closes_between_two_spikes_is_not_learnt_backwards(channels):
    """Between a spike on each channel, the field seems to be turning the other way."""
    bench = RealBench().turn(117.5).wait(3).spike(channels[0]).wait(3).turn(0.25).wait(3)
    assert is_picked_at_once(bench.spike(channels[1]).wait(3).spin(22.25), 1)


def test_a_channel_that_bounces_at_a_spins_last_count_does_not_stop_it_teaching():
    bench = RealBench().turn(139).wait(40).turn(0.5)
    for _ in range(2):
        bench.wait(0.2).spike(ENC_B, 0.2)
    assert is_picked_at_once(bench.turn(0.5, 80), 1)
