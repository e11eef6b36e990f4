"""A knob may be left anywhere, and touched at any moment, without disturbing the cups."""

from tests.sensing.knob_bench import KnobBench


def picking(counts=60):
    return KnobBench(players=4).spin(counts).wait(2000)


def test_a_knob_that_stops_just_short_of_half_a_turn_is_not_rounded_up():
    assert KnobBench().spin(38).wait(1000).hints == ["feeble"]


def test_a_knob_is_not_counted_until_it_stops():
    bench = KnobBench().turn(100, 20)
    assert (bench.story, bench.wait(600).story) == ([], ["spin"])


def test_a_lift_is_not_held_up_by_a_knob_that_slips_a_count():
    assert picking(62).lift(4, 50).turn(1).wait(50).story == ["spin", 4]


def test_a_lift_counts_though_the_knob_is_turned_just_after_it():
    assert picking().lift(4, 50).turn(8).wait(1000).story == ["spin", 4]


def test_a_lift_counts_though_the_knob_was_turned_just_before_it():
    assert picking().turn(8).wait(50).lift(4, 1000).story == ["spin", 4]


def test_a_knob_that_is_jiggled_all_through_a_long_round_is_no_fault():
    bench = picking()
    for spot in range(1, 5):
        for _ in range(12):
            bench.turn(1, 150).turn(-1, 150)
        bench.lift(spot, 150)
    assert (bench.faults, bench.story) == ([], ["spin", 1, 2, 3, 4])


def test_a_builder_is_told_of_one_grip_as_one():
    assert KnobBench().spin(60).reasons[:3] == [
        "the knob is turning",
        "at rest after +270 degrees, lined up",
        "a spin: it counts once the field is lined up with every coop on",
    ]


def test_a_cup_is_drawn_at_its_own_spot_though_an_old_journal_gave_the_knob_a_home():
    bench = KnobBench()
    bench._open(bench.table.stage.settings, bench.table.profile, None, home_mark=5)
    assert bench.lift(4).table.board.coops_off == {4}


def test_a_spin_is_measured_from_just_where_the_knob_was_left():
    assert KnobBench().spin(2).wait(2000).spin(39).wait(1000).story == []


def test_a_knob_that_snaps_from_click_to_click_loses_none():
    bench = KnobBench()
    for _ in range(11):
        bench.turn(4, 0.3).wait(80)
    assert bench.wait(600).story == ["spin"]
