"""A board whose coops stay put, with a knob to spin."""

from random import Random

import pytest

from hal.board import Levels, Notice
from tests.sensing.knob_bench import KnobBench
from wiring.parts import ENC_A, ENC_B


def test_half_a_turn_of_the_knob_is_a_spin():
    assert KnobBench().spin(36).wait(700).hints == ["feeble"]
    assert KnobBench().spin(40).story == KnobBench().spin(20).spin(20).story == ["spin"]


def test_an_eager_lift_follows_the_spin():
    assert KnobBench().turn(60).wait(300).lift(4).story == ["spin", 4]


def test_a_lift_counts_while_somebody_fiddles_with_the_knob():
    bench = KnobBench(players=3).spin(60).wait(1000).turn(8, 30).lift(4, 0).turn(8, 30)
    assert (bench.story, bench.wait(2000).hints) == (["spin", 4], [])


def test_a_spin_with_a_coop_off_does_not_count():
    assert KnobBench().lift(4).spin(60).cover(4).story == []


def test_all_twelve_may_come_off_with_no_fault():
    bench = KnobBench()
    for _ in range(10):
        bench.set(off=set(range(1, 13))).wait(1200).cover_all().wait(800)
    assert (bench.spin(60).story, bench.of("fault")) == (["spin"], [])


def test_nobody_can_aim_the_light_that_runs_on():
    def mark(seed):
        bench = KnobBench(game="hens", seed=seed).spin(80)
        assert bench.of("turn") == []
        (turn,) = bench.wait(3000).of("turn")
        assert turn.home_mark == bench.table.bearing % 12 + 1
        return turn.home_mark

    assert len({mark(seed) for seed in range(20)}) >= 9


def test_a_spin_that_does_not_wait_for_the_light_is_the_next_turn():
    bench = KnobBench(game="hens").spin(80).wait(800)
    assert (bench.marks, len(bench.spin(80).wait(3000).marks)) == ([], 2)


@pytest.mark.parametrize(("counts", "way", "seconds"), [(60, 1, 60), (80, -1, 8), (96, 1, 8)])
@pytest.mark.parametrize("game", ["young", "hens"])
def test_many_bouncing_grips_are_one_spin_and_no_fault(game, counts, way, seconds):
    bench, random = KnobBench(counts, game=game, position=2 * (counts != 80)), Random(counts)
    while bench.now < seconds * 1e6:
        bench.grip(way * random.choice((4, 12, 28, 52)), random.uniform(8, 30), bounce_ms=5)
        bench.wait(random.uniform(200, 800))
    spins = bench.wait(4000).of("spin") + bench.of("turn")
    assert (len(spins), bench.faults, bench.of("lost-edges")) == (1, [], [])
    assert set(bench.hints) <= {"backwards"}


@pytest.mark.parametrize("dead", [ENC_A, ENC_B])
def test_a_knob_with_a_dead_contact_is_named_and_works_once_it_is_mended(dead):
    bench = KnobBench().set(stuck={dead: 1}).turn(160, 10).wait(2000)
    assert (bench.faults, bench.prompt.want) == ([("encoder", "dead")], "encoder")
    assert bench.set(stuck={}).turn(8, 20).wait(2000).spin(60).story == ["spin"]


def test_a_cup_that_has_only_just_been_put_back_is_enough_to_start_a_spin():
    assert KnobBench().lift(4).cover(4, 10).spin(60).story == ["spin"]


def test_a_cup_that_left_while_edges_were_lost_is_a_gap_and_no_pick():
    bench = KnobBench().spin(60).wait(1000)
    bench.table.feed(Notice(bench.now, "overflow"))
    bench.lift(4).table.feed(Levels(bench.now, tuple(bench.levels)))
    assert (bench.wait(1000).story, bench.table.board.gaps, bench.hints) == (["spin"], {4}, [])


def test_picks_go_on_while_the_knob_is_broken():
    bench = KnobBench().spin(60).set(stuck={ENC_A: 1}).turn(160, 10).wait(2000)
    assert (len(bench.faults), bench.lift(4).story) == (1, ["spin", 4])


def test_a_knob_that_is_jiggled_between_picks_is_no_fault():
    bench = KnobBench(players=4).spin(60).wait(2000)
    for spot in range(1, 5):
        for _ in range(12):
            bench.turn(1, 20).turn(-1, 20)
        bench.lift(spot, 1500)
    assert (bench.faults, bench.story) == ([], ["spin", 1, 2, 3, 4])


def test_a_switch_that_rattles_while_the_knob_turns_is_named():
    bench = KnobBench()
    for level in (1, 0) * 30:
        bench.set(stuck={3: level}).turn(1, 10)
    assert bench.faults == [("reed4", "rattles")]


def test_a_knob_spins_with_every_cup_off_at_the_menu():
    bench = KnobBench(menu="new").set(off=set(range(1, 13))).next_table("new")
    assert [leave.to for leave in bench.spin(60).of("leave")] == ["game"]
    assert len(bench.table.board.gaps) == 12
