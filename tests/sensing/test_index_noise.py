"""Stray light and spikes on the index neither give a home nor cost one."""

from tests.sensing.real_bench import RealBench, hens
from wiring.parts import INDEX


def blink(bench, ms=100):
    return bench.set(stuck={INDEX: 0}).wait(ms).set(stuck={})


def test_a_shadow_does_not_show_home_while_the_index_crackles():
    bench = hens(20).chatter(INDEX, 0.5, 0.7, 0.6).turn(58.5)
    assert bench.set(stuck={INDEX: 0}).turn(3).set(stuck={}).spin(78.5).marks == []


def test_a_blink_over_a_field_that_is_at_rest_does_not_show_home():
    bench = blink(hens(20).turn(2).wait(2000))
    assert bench.spin(138).marks == []


def test_a_blink_just_before_the_field_stops_does_not_show_home():
    bench = hens(20).turn(138).set(stuck={INDEX: 0}).turn(0.5).set(stuck={})
    assert bench.spin(1.5).marks == []


def test_a_push_that_comes_back_to_where_the_field_began_does_not_show_home():
    assert hens(20).turn(10).turn(-10).wait(2000).spin(140).marks == []


def test_a_push_and_back_over_an_index_that_is_stuck_does_not_show_home():
    bench = hens(20).set(stuck={INDEX: 0}).wait(1000).turn(10).turn(-10).wait(2000)
    assert bench.table.board.home_mark is None


def test_brief_spikes_as_stops_pass_do_not_outvote_the_slot():
    bench = hens(100)
    for _ in range(3):
        bench.turn(20).spike(INDEX, 0.1)
    assert bench.spin(100).marks == [2]


def test_a_spike_in_the_middle_of_the_slot_does_not_hide_home():
    assert hens(100).turn(130).turn(10).wait(0.1).spike(INDEX, 0.8).spin(20).marks == [2]


def test_spikes_just_after_each_stop_do_not_hide_that_the_index_is_dead():
    bench = hens(100).spin(160).set(stuck={INDEX: 1})
    for _ in range(3):
        bench.spin(120).spike(INDEX).wait(1000)
    assert bench.faults == [("index", "dead")]


def test_leaving_home_is_no_blink_that_would_stop_the_index_from_moving_it():
    bench = hens(100).spin(140).turn(30)
    bench.position += 40  # in no time at all, so that neither the encoder nor a reed sees it
    assert bench.spin(430).marks == [1, 2]


def test_a_home_that_one_long_spin_has_passed_twice_more_outlasts_an_index_that_floats():
    bench = hens(100).spin(160).spin(480).chatter(INDEX, 10, 10, 1)
    assert (bench.spin(140).marks, bench.of("doubt")) == ([2, 2, 9], [])


def test_an_index_that_has_rattled_shows_home_again_once_it_is_quiet():
    bench = hens(100).chatter(INDEX, 10, 10, 1).wait(4000)
    assert (bench.faults, bench.spin(160).marks) == ([("index", "rattles")], [2])


def test_rocking_the_home_mark_over_the_index_for_a_long_time_is_no_fault():
    bench = RealBench().wait(1000)
    for _ in range(20):
        bench.turn(2, 150).turn(-2, 150)
    assert bench.faults == []


def test_presses_of_the_button_do_not_hide_that_the_index_is_dead():
    bench = hens(100).spin(160).set(stuck={INDEX: 1})
    for _ in range(3):
        bench.spin(120).press()
    assert bench.faults == [("index", "dead")]
