"""Which pushes make a spin, with which coops on, and when a nudge is asked for."""

from board.games.moves import Spin
from tests.sensing.real_bench import STRONG, RealBench, hens, picking


def test_a_spin_that_hesitates_at_a_stop_keeps_the_distance_that_it_had_come():
    assert RealBench().turn(80).wait(250).spin(60).story == ["spin"]


def test_a_spin_that_began_with_a_coop_off_does_not_count_though_it_is_put_on_in_a_pause():
    bench = RealBench().lift(4).turn(80).wait(50).cover_all().spin(140)
    assert (bench.story, bench.wait(2000).hints[-1]) == ([], "early-spin")


def test_a_coop_that_flies_off_as_the_spin_starts_does_not_spoil_it():
    assert RealBench().turn(10).lift(4, 0).spin(130).cover_all().story == ["spin"]


def test_a_coop_that_is_put_back_as_the_spin_starts_and_flies_off_does_not_spoil_it():
    bench = RealBench().lift(4).cover(4, 20).turn(10).lift(4, 0).spin(130)
    assert bench.cover_all().story == ["spin"]


def test_a_coop_whose_strong_magnet_holds_on_as_the_spin_starts_was_on():
    bench = RealBench(reach={4: (2.6, 5)}).lift(4).cover(4, 150).turn(10).lift(4, 0).spin(130)
    assert bench.cover_all().story == ["spin"]


def test_a_button_that_has_failed_does_not_hide_a_coop_that_was_off_at_the_start():
    bench = RealBench().set(pressed=True).wait(26_000).lift(4).spin(140)
    assert (bench.faults, bench.cover_all().story) == ([("button", "stuck")], [])


def test_a_reed_that_is_not_believed_does_not_hide_a_coop_that_was_off():
    bench = RealBench().lift(4, 1500).chatter(3, 10, 10, 0.5).cover(4).lift(8).spin(140)
    assert bench.wait(4000).cover_all().story == []


def test_a_push_of_one_count_onto_a_stop_keeps_the_pushes_adding_up():
    bench = RealBench().turn(82).wait(1050).turn(-1).wait(800).spin(59)
    assert (bench.story, bench.hints) == (["spin"], [])


def test_small_pushes_with_a_coop_off_do_not_count_from_a_start_between_stops():
    bench = RealBench(position=-2).lift(4).spin(1).spin(61).spin(80)
    assert bench.cover_all().wait(1000).story == []


def test_hens_waits_for_another_grip_after_a_spin_that_paused_early_and_late():
    bench = hens(100).turn(80).wait(300).turn(75).wait(250).spin(5)
    assert bench.spin(40).wait(1000).marks == [4]


def test_hens_reads_at_once_a_spin_that_began_askew():
    assert hens(100).turn(4, 50).wait(2000).spin(156).marks == [2]


def test_a_lean_from_a_count_off_the_stop_is_not_told_at_once_to_nudge():
    bench = picking(1).turn(1, 50).wait(300)
    assert (bench.prompt.want, bench.wait(300).prompt.want) == ("pick", "nudge")


def test_a_hand_that_is_still_moving_the_field_is_not_asked_to_nudge_it():
    bench = picking().lift(STRONG).turn(1.375, 20).wait(300).cover(STRONG, 50)
    assert bench.turn(1.625, 20).wait(300).prompt.want == "pick"


def test_a_lean_on_a_field_with_few_coops_left_ends_when_it_comes_back():
    bench = RealBench().set(off=set(range(9))).wait(1000).turn(2, 50).turn(-2, 50).wait(1000)
    assert (bench.prompt.want, len(bench.prompt.spots)) == ("coops", 9)


def test_a_builder_is_told_where_each_push_ended_and_when_pushes_add_up():
    assert {
        "at rest after +99 degrees, +6 counts off a stop",
        "at rest after +111 degrees, lined up",
        "the pushes add up to +210 degrees",
    } <= set(RealBench().spin(66).spin(74).reasons)


def test_a_builder_is_told_once_of_a_lean_and_once_of_a_push():
    reasons = RealBench().turn(2, 50).wait(1000).turn(-2, 50).wait(1000).spin(20).reasons
    assert [reason for reason in reasons if reason.startswith("the field")] == [
        "the field is off its stop: no lift counts until it is back",  # the lean
        "the field is off its stop: no lift counts until it is back",  # the start of the push
        "the field is moving",
    ]


def test_a_spin_from_between_two_stops_counts_beside_a_dead_reed():
    bench = RealBench().set(stuck={3: 1}).round(1, 2).spin(10).wait(1500).spin(130)
    assert bench.story == ["spin", 1, 2, "spin"]


def test_a_coop_that_comes_off_between_two_stops_does_not_stop_the_encouragement():
    assert RealBench().turn(-48).lift(4, 700).to(-40, 20).wait(2000).hints == ["feeble"]


def test_gaps_are_followed_round_once_though_the_field_pauses_at_a_stop_and_between_two():
    bench = picking().lift(2, 0).lift(3).turn(20).wait(250).spin(10).spin(10)
    assert (bench.prompt.want, bench.prompt.spots) == ("together", (4, 5))


def test_a_coop_that_was_missed_before_the_field_was_pushed_on_is_not_told_of_again():
    bench = RealBench().to(-140).wait(2000).to(-103).to(-101, 20).lift(5, 700).turn(8)
    assert bench.to(-100, 20).wait(1250).hints == ["backwards"]


def test_a_lift_that_was_proved_while_the_field_leant_is_no_unseen_one_after_a_push():
    bench = RealBench().to(160).wait(120).turn(-1.375, 20).wait(450).lift(STRONG, 170)
    assert bench.turn(-48).to(120, 20).wait(2000).hints == []


def test_a_slow_push_and_back_with_a_coop_lifted_between_two_stops_refuses_no_other():
    bench = RealBench(resumed=(Spin(),)).turn(10, 300).lift(4, 170).to(0, 20).wait(2000)
    assert bench.prompt.want == "pick"


def test_a_field_that_passes_slowly_between_stops_is_not_asked_for_every_coop():
    bench = RealBench(counts=96).to(160).turn(-2, 20).turn(-4.25, 300).turn(-6, 100).turn(-6, 300)
    assert bench.to(140, 20).wait(250).prompt.spots == ()
