"""Short scenes for rules that ordinary play seldom reaches. Each fails without its rule."""

from msgspec.structs import replace

from tests.rig import PROFILE, Bench
from tests.sensing.knob_bench import KnobBench
from tests.sensing.real_bench import REACH, RealBench
from wiring.parts import BUTTON, ENC_A, ENC_B, INDEX


def test_a_board_without_an_index_does_not_name_it():
    bench = Bench(profile=replace(PROFILE, pins=replace(PROFILE.pins, index=None)))
    assert bench.set(stuck={INDEX: 1}).spin(520).faults == []


def test_a_spin_is_not_called_feeble_once_its_time_for_another_grip_is_over():
    bench = RealBench().spin().wait(3000)
    assert [reason for reason in bench.reasons if "far enough" in reason] == []
    assert bench.table.board.pushing_since is None


def test_a_press_that_turns_into_a_rattle_is_no_hold():
    bench = RealBench().spin().lift(2).set(stuck={BUTTON: 0}).wait(300)
    for level in (1, 0) * 20:
        bench.set(stuck={BUTTON: level}).wait(5)
    assert bench.faults == [("button", "rattles")]
    assert "holding" not in bench.wait(10_000).hints


def test_a_knob_that_is_rocked_over_one_contact_and_then_the_other_has_no_dead_one():
    bench = KnobBench()
    for _ in range(40):
        bench.turn(1, 50).turn(-2, 50).turn(1, 50)
    assert bench.faults == []


def test_home_is_not_handed_on_to_a_game_that_starts_between_two_stops():
    bench = RealBench(game="hens").spin().spin(10).next_table()
    assert bench.table.board.home_mark is None


def test_a_knob_is_always_lined_up():
    assert KnobBench().turn(10).table.board.lined_up


def test_either_channel_failing_stops_a_knob_from_naming_the_other():
    for line in (ENC_A, ENC_B):
        bench = KnobBench()
        for level in (0, 1) * 150:
            bench.set(stuck={line: level}).wait(30)
        assert sum("dead" in reason for reason in bench.reasons) == 1


def test_a_rattling_reed_is_found_once():
    bench = RealBench().chatter(2, 10, 10, 3)
    assert sum("no longer believed" in reason for reason in bench.reasons) == 1


def test_a_stuck_reed_does_not_hide_a_coop_that_was_off_at_the_start():
    bench = RealBench().set(stuck={2: 0}).round(1, 2).lift(5).turn(250).cover_all().spin(10)
    assert bench.story.count("spin") == 1


def test_a_lift_counts_on_the_side_of_a_stop_where_the_reed_was_never_seen_to_let_go(monkeypatch):
    monkeypatch.setitem(REACH, 4, (1.55, 3.0))
    assert RealBench().spin().turn(-1).wait(1000).lift(4).story == ["spin", 4]
