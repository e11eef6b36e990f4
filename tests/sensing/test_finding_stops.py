"""The stops are learnt from the magnets and from rests, and a hand that leans teaches nothing."""

import pytest

from board.games.moves import Spin
from hal.board import Levels, Notice
from tests.sensing.real_bench import WEAK, RealBench, every_reed, picking

STRONG_MAGNETS = every_reed(2.4, 4.2)


def asked(bench):
    return bench.prompt.want, bench.prompt.spots


def test_a_field_that_is_switched_on_between_stops_finds_one_with_a_coop_missing():
    bench = RealBench(position=10).lift(4).turn(10, 20).wait(2000)
    assert asked(bench) == ("coops", (5,))


def test_a_field_that_is_switched_on_beside_its_stop_is_lined_up_at_the_next():
    bench = RealBench(position=-1).turn(22).wait(2000)
    assert bench.prompt.want == "spin"


def test_a_first_push_that_overshoots_the_weakest_reed_asks_for_a_nudge():
    assert RealBench().turn(22).wait(2000).prompt.want == "nudge"


def test_a_field_that_began_between_stops_keeps_to_the_first_one_that_it_rests_at():
    assert RealBench(position=-6).turn(6).wait(2000).turn(22).wait(2000).prompt.want == "nudge"


def test_strong_magnets_that_hold_past_the_first_stop_show_no_slip():
    bench = RealBench(reach=STRONG_MAGNETS | {WEAK: (1.1, 1.3)}).turn(24).wait(2000)
    assert (bench.prompt.want, bench.of("lost-edges")) == ("nudge", [])


@pytest.mark.parametrize("last_counts", [4, -4])
def test_strong_magnets_that_hold_as_the_field_overshoots_or_rebounds_show_no_slip(last_counts):
    bench = picking(reach=STRONG_MAGNETS).turn(20).turn(last_counts).wait(2000)
    assert (bench.prompt.want, bench.of("lost-edges")) == ("nudge", [])


def test_a_slot_lost_on_the_way_into_a_stop_is_put_right_though_reeds_hold_that_far():
    bench = picking(reach=STRONG_MAGNETS).turn(10).turn(4, unseen=True).spin(6)
    assert bench.lift(4).story == ["spin", 4]


def test_a_stuck_reed_does_not_make_a_stop_of_a_rest_between_two():
    bench = picking().set(stuck={3: 0}).turn(8).wait(2000)
    assert (bench.prompt.want, bench.of("lost-edges")) == ("nudge", [])


def test_a_lean_before_the_first_spin_does_not_move_the_stop():
    bench = RealBench(reach=STRONG_MAGNETS, resumed=(Spin(),)).wait(1000)
    assert bench.turn(2, 50).wait(1000).prompt.want == "nudge"
    assert bench.turn(-2, 50).wait(1000).lift(4).story == [4]


def test_a_hand_that_holds_the_field_askew_as_it_settles_does_not_move_the_stop():
    bench = RealBench(reach=STRONG_MAGNETS).turn(140).wait(200).turn(3, 20).wait(2000)
    assert (bench.story, bench.prompt.want) == ([], "nudge")
    assert bench.turn(-3, 20).wait(200).story == ["spin"]


def test_wiggles_that_end_a_count_off_the_stop_do_not_move_it():
    bench = picking()
    for _ in range(3):
        bench.turn(145 - bench.position, 20).turn(-4, 20).wait(700)
    assert bench.turn(-2, 20).wait(700).prompt.want == "pick"


def test_the_magnets_correct_a_stop_that_was_two_counts_out_at_switching_on():
    bench = RealBench(position=-2, reach=STRONG_MAGNETS).turn(32).lift(4, 0).spin(110)
    assert asked(bench.wait(1000)) == ("coops", (9,))


def test_a_field_with_no_coops_that_is_pushed_a_count_too_far_keeps_its_stops():
    bench = RealBench(resumed=(Spin(),)).set(off=set(range(12))).wait(1000).spin(21).cover_all()
    assert bench.wait(1000).turn(-1).wait(1000).lift(4).story[-1:] == [4]


def test_a_field_that_was_bare_at_switching_on_takes_its_stops_from_the_magnets():
    bench = RealBench(position=1, reach={5: (0.4, 0.8)}).set(off=set(range(12))).next_table()
    bench.turn(9).wait(1000).cover_all().turn(100).lift(4, 0).spin(30)
    assert asked(bench.wait(1000)) == ("coops", (5,))


def test_a_nudge_for_one_weak_reed_does_not_ask_for_every_coop():
    assert asked(picking().turn(1.375, 50).wait(1000)) == ("nudge", ())


def test_magnets_that_a_heavy_hand_brings_nearer_show_no_slip_just_beside_a_stop():
    bench = picking(counts=400, reach=every_reed(0.6, 0.9)).turn(10)
    bench.set(reach=every_reed(2.1, 2.6)).turn(8).wait(2000)
    assert (bench.prompt.want, bench.of("lost-edges")) == ("nudge", [])


def test_a_push_made_while_edges_were_being_missed_is_not_blamed_on_the_encoder():
    bench = picking().turn(12).wait(1000)
    bench.table.feed(Notice(bench.now, "overflow"))
    bench.turn(8).table.feed(Levels(bench.now, tuple(bench.levels)))
    assert (bench.wait(2000).prompt.want, bench.of("lost-edges")) == ("pick", [])


def test_rests_where_the_weakest_reed_has_let_go_do_not_move_the_stop():
    bench = picking().turn(1.375)
    for _ in range(3):
        bench.turn(20).wait(1000)
    assert (bench.prompt.want, bench.hints) == ("nudge", [])


def test_a_field_that_is_switched_on_between_stops_does_not_take_a_weak_reed_for_a_lost_coop():
    assert asked(RealBench(reach={4: (0.9, 1.75)}, position=17).to(-119).wait(2000)) == (
        "nudge",
        (),
    )
