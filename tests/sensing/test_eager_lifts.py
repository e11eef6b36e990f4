"""Coops that rise, hop or land while the field is still settling, or has just moved."""

from tests.sensing.real_bench import STRONG, WEAK, RealBench, picking


def just_stopped(**options):
    """The field has been at its stop for long enough that the coops are watched."""
    return RealBench(players=4, **options).turn(140).wait(110)


def test_an_eager_lift_does_not_put_off_the_spin():
    assert just_stopped().wait(200).lift(4, 200).story == ["spin", 4]


def test_a_coop_that_is_dropped_and_lifted_again_with_the_next_keeps_its_pick():
    bench = just_stopped().lift(4, 120).cover(4, 100).lift(4, 20).lift(5)
    assert bench.story == ["spin", 4, 5]


def test_a_coop_that_lands_late_did_not_rise_with_an_eager_lift():
    bench = RealBench().turn(130).lift(4, 0).turn(10).wait(120).lift(4, 60).cover(5)
    assert bench.story == ["spin", 4]


def test_a_coop_that_bounces_once_in_its_hole_and_flies_off_is_no_pick():
    bench = RealBench().turn(130).lift(4, 0).turn(10).wait(120).cover(5, 70).lift(5, 1000)
    assert (bench.story, bench.prompt.want) == ([], "coops")


def test_a_neighbour_that_is_knocked_as_an_eager_peek_ends_does_not_cancel_it():
    bench = just_stopped().lift(4, 120).turn(1, 10).cover(4, 10).lift(STRONG, 20).cover(STRONG)
    assert bench.story == ["spin", 4]


def test_a_lift_just_as_a_lean_ends_is_a_pick():
    bench = picking().turn(2, 50).turn(-2, 20).wait(30).lift(4, 1000)
    assert bench.story == ["spin", 4]


def test_a_knocked_neighbour_holds_a_pick_up_only_until_it_has_settled():
    bench = picking().lift(4, 90).lift(5, 5).cover(5, 55)
    assert bench.story == ["spin", 4]


def test_a_coop_that_has_been_back_for_a_second_is_lifted_as_quickly_as_any():
    bench = picking().lift(4, 10).lift(5).cover(5).cover(4, 1000)
    assert bench.lift(4, 100).story == ["spin", 4]


def test_a_coop_that_touches_down_and_hops_once_is_not_taken_for_a_loose_reed():
    bench = picking().lift(4, 10).lift(5).cover(4).cover(5, 100).lift(5, 100).cover(5, 300)
    assert bench.lift(5, 200).story == ["spin", 5]


def test_putting_back_one_of_two_that_rose_together_does_not_make_the_other_a_pick():
    bench = picking(1).lift(STRONG, 20).lift(WEAK, 300).cover(WEAK, 1000)
    assert (bench.story, bench.prompt.want) == (["spin"], "together")


def test_a_coop_that_fell_off_before_the_last_stop_need_not_go_back_before_a_pick():
    bench = picking().turn(12).lift(WEAK, 0).spin(9).wait(1000).spin(19).wait(1000)
    assert bench.lift(STRONG).story == ["spin", STRONG]


def test_a_reed_that_lets_go_between_stops_is_no_pick_when_a_gap_reaches_it():
    bench = picking(reach={5: (2.6, 5)}).lift(4).turn(4.75, 20).wait(1000).turn(0.5, 20)
    assert bench.spin(14.75).wait(1000).story == ["spin", 4]


def test_a_gap_is_followed_past_a_rest_where_the_next_coop_has_closed_its_reed():
    bench = picking().lift(STRONG).turn(17.75).wait(1000).spin(12.25)
    assert bench.table.board.coops_off == {12}


def test_a_weak_reed_that_cannot_be_judged_is_explained_once_and_alone():
    bench = picking(1).lift(WEAK, 200).lift(STRONG, 250).lift(4, 1000).cover(4).lift(5)
    waits = [reason.split(",")[0] for reason in bench.reasons if "waits for the field" in reason]
    assert (waits, bench.prompt.want) == (["reed 1 is open"], "nudge")


def test_each_coop_is_back_a_quarter_of_a_second_after_it_was_put_down_itself():
    bench = picking().lift(4).lift(5).cover(4, 100).cover(5, 200)
    assert (bench.table.board.gaps, bench.wait(50).table.board.gaps) == ({5}, set())


def test_a_coop_that_touches_down_and_rises_again_is_not_lifted_twice():
    assert picking().lift(4).cover(4, 100).lift(4, 1000).hints == []


def test_a_coop_that_could_not_be_judged_long_before_did_not_rise_with_a_later_one():
    bench = RealBench(misplaced={4: 0.5}).to(-141).wait(300).lift(4, 700).cover(4, 0)
    assert bench.lift(STRONG, 120).lift(4, 1670).story == ["spin", STRONG]
