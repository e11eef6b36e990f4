"""Reeds that only just reach their magnets, and rings too coarse to show where they do."""

from msgspec.structs import replace

from tests.rig import PROFILE
from tests.sensing.real_bench import WEAK, RealBench, every_reed, picking
from wiring.parts import ENC_A

BARELY = {4: (0.4, 0.8)}


def steadily_spun(reach, **options):
    bench = RealBench(reach=reach, **options)
    for _ in range(7):
        bench.turn(20)
    return bench.wait(2000)


def test_a_spike_on_the_encoder_does_not_delay_a_weak_reeds_lift():
    assert steadily_spun(BARELY).lift(4, 50).spike(ENC_A).wait(150).story == ["spin", 4]


def test_a_knocked_neighbour_does_not_lose_a_weak_reeds_lift():
    assert steadily_spun(BARELY).lift(4, 10).lift(5, 20).cover(5, 500).story == ["spin", 4]


def test_a_weak_reed_that_opens_just_after_the_field_moved_may_take_a_while_to_close():
    bench = steadily_spun(BARELY).turn(0.625, 20).turn(-0.25, 20).lift(4, 300)
    assert bench.cover(4, 0).turn(-0.375).wait(1000).story == ["spin"]


def test_a_reed_that_reaches_across_the_stops_own_count_gives_a_pick_in_the_usual_time():
    assert steadily_spun({4: (0.8, 1.1)}).lift(4, 100).story == ["spin", 4]


def test_a_coop_that_flies_off_is_missed_even_over_the_weakest_of_reeds():
    bench = steadily_spun({4: (0.2, 0.3)}).turn(12).lift(4, 0).spin(8).wait(1000)
    assert (bench.table.board.gaps, bench.prompt.want) == ({4}, "pick")


def test_a_reed_that_would_hold_where_the_field_stops_but_has_not_closed_is_no_missing_coop():
    profile = replace(PROFILE, timings=replace(PROFILE.timings, settle_ms=200))
    bench = picking(reach={4: (1.3, 2.3)}, profile=profile).spin(-18.625).wait(1000)
    assert (bench.prompt.want, bench.hints) == ("nudge", [])


def test_a_knock_is_no_pick_a_wide_count_off_the_stop():
    bench = picking(counts=120, reach=every_reed(2.6, 4.2)).turn(2.875, 50).wait(1000)
    assert bench.lift(4, 30).cover(4, 1000).story == ["spin"]


def test_a_reed_that_lets_go_within_a_coarse_rings_one_count_can_be_picked():
    assert picking(counts=48).lift(WEAK).story == ["spin", WEAK]


def test_a_lift_is_timed_from_its_start_though_the_field_flickers_off_its_count_meanwhile():
    bench = steadily_spun({4: (1.0, 1.3)}).lift(4, 60).turn(0.625, 20).turn(-0.625, 20)
    assert bench.wait(20).story == ["spin", 4]
