"""Inputs that fail in play."""

import pytest

from benchmarks import breakdowns
from board.games.moves import Spin
from tests.sensing.real_bench import REACH, STRONG, RealBench
from wiring.parts import BUTTON, ENC_A, ENC_B, FOX_DOWN, INDEX

REED_4 = 3
NOISES = [(10, 10), (30, 70), (0.5, 0.7), (250, 350)]


@pytest.mark.parametrize("noise", NOISES)
@pytest.mark.parametrize(
    ("line", "part"), [(INDEX, "index"), (FOX_DOWN, "fox"), (BUTTON, "button")]
)
def test_a_floating_input_is_named_once_and_play_goes_on(line, part, noise):
    bench = RealBench().wait(1000).chatter(line, *noise, seconds=2 if noise[0] < 50 else 14)
    assert bench.faults == [(part, "rattles")]
    assert bench.spin().lift(4).story == ["spin", 4]
    assert f"`chickens selftest --only {part} --board pi`" in bench.of("fault")[0].remedy


def test_the_remedy_gives_the_pin():
    (fault,) = RealBench().chatter(BUTTON, 10, 10, 1).of("fault")
    assert "GPIO3 (header pin 5)" in fault.remedy


def test_a_child_who_mashes_the_button_is_no_fault():
    assert RealBench().chatter(BUTTON, 80, 100, seconds=8).faults == []


def test_nor_is_a_storm_of_spikes():
    bench = RealBench().spin()
    for _ in range(300):
        bench.spike(REED_4).wait(50)
    assert (bench.faults, bench.wait(1000).lift(4).story) == ([], ["spin", 4])


def test_a_stuck_button_is_named_and_works_again_once_it_is_free():
    bench = RealBench().spin().lift(4).set(pressed=True).wait(30_000)
    assert bench.faults == [("button", "stuck")]
    assert bench.set(pressed=False).wait(1000).story == ["spin", 4]
    assert bench.lift(5).wait(11_000).press(2000).story == ["spin", 4, 5, "undo"]


def test_a_fox_whose_switch_has_failed_is_never_fired():
    bench = RealBench(fox_every=(1, 1)).chatter(FOX_DOWN, 10, 10, 1).spin().wait(3000)
    assert (bench.story, bench.of("fire"), len(bench.of("stand-in"))) == (["spin", "fox"], [], 1)


@pytest.mark.parametrize("noise", NOISES)
def test_a_reed_that_rattles_from_start_up_never_gives_a_pick(noise):
    bench = RealBench(resumed=(Spin(),)).chatter(REED_4, *noise, seconds=2 if noise[0] < 50 else 14)
    assert (bench.story, bench.faults) == ([], [("reed4", "rattles")])
    assert (bench.prompt.want, bench.retired) == ("pick", (4,))
    assert not bench.of("fault")[0].play_waits


def test_nor_one_whose_noise_was_only_seen_in_the_spin():
    bench = RealBench()
    for level in [0, 1] * 6 + [0]:
        bench.set(stuck={REED_4: level}).turn(22 if bench.position < 230 else 9, 8)
    bench.set(stuck={REED_4: 0}).wait(300).set(stuck={REED_4: 1}).wait(400)
    assert bench.position % 20 == 0
    assert bench.set(stuck={}).wait(500).story == ["spin"]


def test_nor_one_that_has_just_dropped_out_twice():
    bench = RealBench().spin().wait(1000).lift(4, 90).cover(4, 300).lift(4, 150).cover(4, 300)
    assert bench.lift(4, 400).cover(4).story == ["spin"]


def test_while_a_reed_rattles_a_lift_elsewhere_is_a_pick():
    bench = RealBench().spin().chatter(REED_4, 10, 10, seconds=2)
    assert (bench.retired, bench.lift(7).story) == ((4,), ["spin", 7])


def test_a_reed_that_dies_open_at_rest_is_named_at_the_next_spin():
    bench = RealBench().spin().set(stuck={REED_4: 1}).wait(400).lift(5).cover_all().spin()
    assert bench.faults == [("reed4", "dead")]


@pytest.mark.parametrize("level", [0, 1])
def test_hens_plays_on_without_a_reed(level):
    bench = RealBench(game="hens").set(stuck={REED_4: level}).wait(500).spin().spin(140)
    assert (bench.marks, bench.faults) == ([2, 9], [("reed4", "dead" if level else "stuck")])


def test_a_spin_that_waited_for_a_dead_reed_is_not_counted_twice():
    bench = RealBench(game="hens").turn(250).set(stuck={REED_4: 1}).spin(10).wait(2000)
    assert bench.spin(140).marks == [9]


@pytest.mark.parametrize("dead", [ENC_A, ENC_B])
@pytest.mark.parametrize("stops_to_go", [1, 2, 6])
def test_an_encoder_that_dies_in_mid_spin_gives_no_number(dead, stops_to_go):
    bench = RealBench(game="hens").turn(260)
    bench.set(stuck={dead: bench.levels[dead]}).spin(20 * stops_to_go).wait(2000).spin()
    assert (bench.marks, bench.faults) == ([], [("encoder", "miscounts")])
    assert bench.set(stuck={}).spin(400).marks == [(35 + stops_to_go - 1) % 12 + 1]


def test_nor_one_that_dies_between_two_stops():
    bench = RealBench(game="hens").spin(251)
    assert bench.set(stuck={ENC_B: bench.levels[ENC_B]}).spin(-11).wait(1000).marks == []


def test_a_channel_that_floats_at_rest_is_named():
    assert RealBench().chatter(ENC_B, 30, 30, 8).faults == []
    assert RealBench().chatter(ENC_B, 30, 30, 14).faults == [("encoder", "rattles")]


def test_but_not_one_that_flickers_before_and_after_a_long_turn():
    bench = RealBench().chatter(ENC_B, 30, 30, 1).turn(120, 100).chatter(ENC_B, 30, 30, 2)
    assert bench.faults == []


def test_one_reading_of_the_index_does_not_move_home():
    bench = RealBench(game="hens").spin().turn(58)
    bench.turn(0.5).set(stuck={INDEX: 0}).turn(3).set(stuck={}).turn(0.5).spin(78)
    assert (bench.marks, bench.faults) == ([2, 9], [])


def test_but_two_do_when_the_count_has_lost_whole_stops():
    bench = RealBench(game="hens").spin()
    bench.position += 40  # in no time at all, so that neither the encoder nor a reed sees it
    assert bench.spin(600).marks == [2, 10]


def false_slot(bench, counts):
    """The index floats low while the field goes this far."""
    return bench.set(stuck={INDEX: 0}).turn(counts, 20).set(stuck={INDEX: 1}).wait(5)


@pytest.mark.parametrize(("spins_before", "marks"), [(0, [4]), (1, [2, 5])])
def test_an_index_that_floats_as_the_field_settles_has_only_one_vote(spins_before, marks):
    bench = RealBench(game="hens").spin(260 * spins_before).turn(298).turn(0.5)
    for counts in (3, -3, 3):
        false_slot(bench, counts)
    assert bench.turn(-1.5, 20).wait(700).marks == marks


def test_an_index_that_also_blinks_cannot_move_home():
    bench = RealBench(game="hens").spin().turn(18.5)
    for _ in range(2):
        false_slot(false_slot(bench, 3).turn(8, 20), 0.5).turn(228.5)
    assert bench.turn(1.5).wait(700).marks == [2]


@pytest.mark.parametrize(("level", "symptom"), [(0, "stuck"), (1, "dead")])
def test_hens_plays_on_without_the_index_while_the_angle_is_sure(level, symptom):
    bench = RealBench(game="hens").spin().set(stuck={INDEX: level}).spin(300).spin(140)
    assert (bench.marks, bench.faults) == ([2, 5, 12], [("index", symptom)])


def test_with_no_index_from_the_start_it_stops_asking_for_spins():
    bench = RealBench(position=20, game="hens").set(stuck={INDEX: 1})
    for _ in range(5):
        bench.spin(140).wait(1000)
    assert (bench.marks, bench.faults, bench.prompt.want) == ([], [("index", "dead")], "index")
    assert bench.hints.count("no-angle") <= 2
    assert bench.set(stuck={}).spin().wait(500).spin(140).marks[-1] == 9


@pytest.mark.parametrize(("lobed", "part"), [([4], "reed4"), (range(1, 13), "reeds")])
def test_side_lobes_are_named_and_give_no_wrong_number(lobed, part):
    bench = RealBench(lobed, game="hens").spin().spin(-180).spin(204)
    assert (bench.marks, bench.prompt.want) == ([2, 5], "nudge")
    assert (bench.spin(16).marks, bench.faults) == ([2, 5, 4], [(part, "side-lobes")])


def test_a_count_that_needs_correcting_at_every_stop_gives_no_wrong_number():
    bench = RealBench(game="hens").spin().turn(5)
    for lost in (4, 12, 8) * 3:
        bench.turn(lost, unseen=True).turn(20 - lost)
    assert (bench.spin(15).marks, bench.faults) == ([2], [("encoder", "miscounts")])


def test_a_strong_magnet_is_no_side_lobe(monkeypatch):
    monkeypatch.setitem(REACH, STRONG, (3.4, 6.4))
    bench = RealBench(game="hens").spin().spin(-180)
    assert (bench.marks, bench.faults) == ([2, 5], [])


def test_a_reed_that_closes_with_the_others_after_a_lean_was_not_lifted(monkeypatch):
    monkeypatch.setitem(REACH, 4, (1.7, 2.0))
    bench = RealBench().spin().wait(1000)
    # With this channel dead, the count shows the start of the lean but not how far it goes.
    bench.set(stuck={ENC_B: bench.levels[ENC_B]}).turn(1).wait(1000)
    assert bench.turn(1.125, 10).wait(1000).turn(-2.125, 10).wait(1000).story == ["spin"]


def test_a_reed_that_has_been_shaking_must_stay_open_for_longer():
    bench = RealBench().spin().wait(1000).chatter(REED_4, 20, 20, seconds=0.4)
    assert bench.lift(4, 400).cover(4).story == ["spin"]


def test_a_reed_that_has_been_crackling_must_stay_open_for_longer():
    bench = RealBench().spin().wait(1000).lift(4, 30).cover(4, 30)
    for _ in range(35):
        bench.spike(REED_4).wait(5)
    assert bench.lift(4, 400).cover(4).story == ["spin"]


def test_a_reed_that_rattled_in_the_last_game_is_not_named_again_while_it_goes_on():
    bench = RealBench().spin(240).chatter(REED_4, 10, 10, 1).next_table()
    assert (bench.table.rattling, bench.retired) == ({REED_4}, (4,))


def test_a_dead_reed_stays_retired_in_the_next_game_and_when_another_part_mends():
    bench = RealBench().set(stuck={REED_4: 1}).spin().next_table()
    for level in (0, 1) * 30:
        bench.set(stuck={REED_4: 1, FOX_DOWN: level}).wait(10)
    assert (bench.wait(5000).retired, set(bench.table.rattling)) == ((4,), set())


def test_a_stuck_reed_that_comes_free_under_no_coop_shows_a_gap_and_is_no_pick():
    bench = RealBench().set(stuck={REED_4: 0}).spin().lift(1).lift(2).cover_all().lift(4)
    assert bench.set(stuck={}).wait(1000).prompt.spots == (4,)


def test_a_button_that_sticks_with_the_field_at_home_is_named_and_lets_the_options_close():
    bench = RealBench().spin(240).set(pressed=True).wait(40_000)
    assert (bench.faults, bench.prompt.want) == ([("button", "stuck")], "pick")


def test_a_button_that_is_not_believed_takes_nothing_back():
    bench = RealBench().spin().chatter(BUTTON, 10, 10, 1).wait(1000).press(1600, then=5000)
    assert (bench.story, bench.hints) == (["spin"], [])


def test_a_gap_beside_a_dead_reed_still_spoils_a_spin():
    bench = RealBench().set(stuck={REED_4: 1}).spin().lift(1).lift(2).cover(1).spin()
    assert (bench.cover_all().story, bench.hints[-1]) == (["spin", 1, 2], "early-spin")


def test_a_lean_over_a_dead_encoder_is_doubted_once_it_is_named():
    bench = RealBench().spin().wait(1000)
    bench.set(stuck={line: bench.levels[line] for line in (ENC_A, ENC_B)})
    bench.turn(1.5, 50).wait(1000).turn(-1.5, 50).wait(1000).spin(140).wait(3000)
    assert [(doubt.part, doubt.move.spot) for doubt in bench.of("doubt")] == [("encoder", 1)]
    assert bench.press(1600).of("undo")[0].hand_back == ((1, "red"),)


def test_the_spin_that_shows_up_a_false_win_starts_no_rematch():
    bench = RealBench().round(1, 9).round(9, 2).round(4, 9).spin().lift(9).cover(9)
    assert bench.set(stuck={2: 1}).wait(2000).story[-1] == "win"
    assert (len(bench.spin().of("doubt")), bench.of("leave")) == (1, [])


def test_a_button_that_floats_while_the_field_turns_is_named_and_retires_no_spot():
    bench = RealBench()
    for level in (0, 1) * 30:
        bench.set(stuck={BUTTON: level}).turn(2)
    assert (bench.faults, bench.table.rattling) == ([("button", "rattles")], {BUTTON})
    assert bench.retired == ()


def test_a_reed_that_flaps_slowly_for_long_is_named_and_one_that_is_lifted_often_is_not():
    assert RealBench().chatter(REED_4, 350, 350, 14).faults == [("reed4", "rattles")]
    assert RealBench().chatter(REED_4, 1100, 1100, 40).faults == []


def test_a_reed_that_has_been_steady_is_trusted_again_in_a_resumed_game():
    bench = RealBench(resumed=(Spin(),)).wait(1500).lift(4, 30).cover(4, 30)
    assert bench.lift(4, 300).story == [4]


@pytest.mark.slow
@pytest.mark.parametrize("seed", [470, 1048, 251])
def test_a_channel_that_dies_before_a_wild_spin_or_floats_gets_no_reed_blamed(seed):
    verdict = breakdowns.judge(seed)
    assert (verdict.fault.place, verdict.blamed_another) == ("enc_a", False)
