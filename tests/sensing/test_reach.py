"""An opening is a lift only where this reed, under this coop, is known to stay closed."""

from tests.sensing.real_bench import REACH, STRONG, WEAK, RealBench


def spun(monkeypatch, closes, lets_go, past_the_stop=0):
    """Reed 4 has this reach, in counts, and a steady turn has shown it."""
    monkeypatch.setitem(REACH, 4, (closes, lets_go))
    bench = RealBench()
    for _ in range(7):
        bench.turn(20)
    return bench.turn(past_the_stop).wait(2000)


def test_a_reed_that_lets_go_within_the_stops_own_count_gives_no_pick_there(monkeypatch):
    assert spun(monkeypatch, 0.2, 0.3).turn(0.375).wait(2000).story == ["spin"]


def test_a_reed_that_lets_go_within_the_next_count_gives_no_pick_there(monkeypatch):
    assert spun(monkeypatch, 1.3, 1.35, 1).turn(0.375).wait(2000).story == ["spin"]


def test_a_reed_that_holds_a_count_off_the_stop_gives_a_pick_there(monkeypatch):
    assert spun(monkeypatch, 1.4, 2.0, 1).lift(4, 100).story == ["spin", 4]


def test_a_knock_gives_no_pick_where_a_reed_holds_but_cannot_close_again(monkeypatch):
    assert spun(monkeypatch, 0.9, 1.75, 1).lift(4, 30).cover(4, 2000).story == ["spin"]


def test_a_reed_that_barely_reaches_its_magnet_must_stay_open_for_longer(monkeypatch):
    bench = spun(monkeypatch, 0.4, 0.8)
    assert (bench.lift(4, 150).story, bench.wait(50).story) == (["spin"], ["spin", 4])


def test_a_weak_reed_that_opens_as_the_field_moves_is_given_time_to_close(monkeypatch):
    bench = spun(monkeypatch, 0.4, 0.8).turn(0.625, 20).turn(-0.25, 20).lift(4, 30).cover(4, 270)
    assert bench.turn(-0.375).wait(1000).story == ["spin"]


def test_a_weak_reeds_lift_that_drags_the_field_counts_once_it_is_back(monkeypatch):
    bench = spun(monkeypatch, 0.4, 0.8).lift(4, 20).turn(2, 20).wait(200).turn(-2, 20)
    assert bench.wait(1000).story == ["spin", 4]


def test_a_strong_reeds_lift_counts_at_once_though_the_field_has_just_moved_a_count():
    assert RealBench().spin().wait(1000).turn(1, 20).lift(STRONG, 100).story == ["spin", STRONG]


def test_a_strong_reeds_lift_counts_when_the_field_comes_back_to_within_a_count():
    bench = RealBench().spin().wait(1000).turn(3, 20).lift(STRONG, 200).turn(-2, 20)
    assert bench.wait(200).story == ["spin", STRONG]


def test_leaning_again_and_again_on_a_high_coop_gives_no_pick(monkeypatch):
    monkeypatch.delitem(REACH, WEAK)
    bench = RealBench()
    bench.set(high={bench._coop(STRONG - 1)}).spin().wait(1000)
    for _ in range(2):
        bench.turn(1.375, 50).wait(1000).turn(-1.375, 50).wait(2000)
    assert (bench.story, bench.hints.count("press-down")) == (["spin"], 3)


def test_a_high_coop_teaches_nothing_of_the_reeds_that_it_passes():
    bench = RealBench()
    bench.set(high={bench._coop(STRONG - 2)}).spin(120).set(high=set()).wait(1000)
    assert bench.turn(1, 20).lift(STRONG, 100).story == ["spin", STRONG]


def test_a_neighbour_that_is_knocked_later_is_no_bump_and_does_not_hold_a_pick_up(monkeypatch):
    bench = spun(monkeypatch, 1.4, 2.0, 1).lift(4, 70).lift(5, 20).cover(5, 200)
    assert bench.story == ["spin", 4]


def test_a_reed_that_a_bump_leaves_open_a_count_off_the_stop_gives_no_pick(monkeypatch):
    bench = spun(monkeypatch, 1.4, 2.0, 1).lift(4, 0).lift(5, 60).cover(5, 2000)
    assert (bench.story, bench.prompt.want) == (["spin"], "nudge")


def test_a_reed_is_given_time_to_close_as_the_field_creeps_back_before_any_spin():
    bench = RealBench(position=1).turn(0.625, 20).lift(4, 170).to(0, 100).wait(150)
    assert (bench.hints, bench.table.board.gaps) == ([], set())


def test_a_short_push_does_not_clear_a_reed_of_its_side_lobe():
    assert RealBench(lobed=(4,)).spin().spin(40).table.board.faults == {"reed4": "side-lobes"}
