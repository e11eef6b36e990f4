"""Hens and Chickens reads the right number or asks again, whatever the count and the index do."""

import pytest
from msgspec.structs import replace

from tests.rig import PROFILE
from tests.sensing.real_bench import RealBench, hens
from tests.sensing.yard_bench import YardBench
from wiring.parts import ENC_A, ENC_B, FOX_DOWN, INDEX
from wiring.profile import Encoder


def shadow(bench, at, counts=3):
    """The field turns on, and something looks like the index's slot at this position."""
    bench.turn(at - counts / 2 - bench.position)
    return bench.set(stuck={INDEX: 0}).turn(counts).set(stuck={INDEX: 1})


def stop_at(bench, position):
    return bench.spin(position - bench.position).wait(1000)


def test_the_next_game_knows_home_unless_it_begins_between_stops():
    assert hens().spin().next_table().spin(140).marks == [9]
    assert hens().spin(250).next_table().spin(130).marks == []


def test_an_encoder_whose_channels_are_swapped_in_the_profile_gives_the_same_numbers():
    profile = replace(PROFILE, encoder=Encoder(reversed=True))
    assert YardBench(2, profile, game="hens").turn_by(420).marks == [3]


def test_a_board_with_no_index_never_blames_it():
    profile = replace(PROFILE, pins=replace(PROFILE.pins, index=None))
    assert RealBench(position=20, profile=profile).set(stuck={INDEX: 1}).spin(300).faults == []


def test_a_first_spin_that_stops_in_the_slot_shows_home():
    assert hens(100).spin(140).marks == [1]


def test_an_index_that_sticks_in_mid_spin_does_not_show_home():
    assert hens(20).turn(118).set(stuck={INDEX: 0}).spin(22).marks == []


def test_an_index_that_is_stuck_at_the_start_and_comes_free_does_not_show_home():
    bench = hens(20).set(stuck={INDEX: 0}).next_table().wait(1000)
    assert bench.turn(30).set(stuck={}).spin(110).marks == []
    bench = hens(20).set(stuck={INDEX: 0}).next_table().wait(1000)
    assert bench.set(stuck={}).wait(1000).spin(140).marks == []


@pytest.mark.parametrize(("at", "counts"), [(100, 14), (107, 3), (100, 7)])
def test_a_shadow_that_is_too_wide_or_off_a_stop_does_not_show_home(at, counts):
    assert stop_at(shadow(hens(20), at, counts), 180).marks == []


def test_a_very_wide_shadow_does_not_show_home_even_in_a_whole_turn():
    assert stop_at(shadow(hens(20), 100, 14), 300).marks == []


def test_two_readings_that_disagree_do_not_show_home():
    assert stop_at(shadow(shadow(hens(20), 60), 120), 180).marks == []


def test_one_reading_among_blinks_does_not_show_home():
    bench = hens(20)
    for at in (50, 70, 90):
        shadow(bench, at, 0.5)
    assert stop_at(shadow(bench, 120), 180).marks == []


def test_shadows_in_several_places_do_not_move_home():
    bench = hens().spin()
    for at in (300, 400, 540):
        shadow(bench, at)
    assert stop_at(bench, 600).marks in ([2], [2, 7])


def test_one_rough_reading_in_a_whole_turn_does_not_cost_home():
    assert stop_at(shadow(hens().spin(), 307), 540).marks == [2, 4]


def test_spikes_do_not_hide_that_the_index_is_dead():
    bench = hens().spin().set(stuck={INDEX: 1})
    for _ in range(3):
        bench.spin(120).spike(INDEX).wait(1000)
    assert bench.faults == [("index", "dead")]


def test_an_index_that_sticks_away_from_home_is_named_without_a_spin():
    assert hens().spin().set(stuck={INDEX: 0}).wait(21_000).faults == [("index", "stuck")]


def test_a_turn_is_doubted_if_an_index_that_floats_had_shown_home():
    bench = stop_at(shadow(hens(20), 80), 160).chatter(INDEX, 10, 10, 2)
    assert (len(bench.marks), [doubt.part for doubt in bench.of("doubt")]) == (1, ["index"])
    assert bench.press(1600).table.stage.match.moves == []


def test_a_turn_is_doubted_if_the_index_stuck_just_as_the_field_stopped():
    bench = hens(20).turn(138.5).set(stuck={INDEX: 0}).turn(1.5).wait(2000)
    assert (bench.marks, len(bench.spin(140).of("doubt"))) == ([1], 1)


@pytest.mark.parametrize("level", [0, 1])
def test_a_home_that_was_read_once_outlasts_an_index_that_fails_later(level):
    bench = hens(100).spin(160).set(stuck={INDEX: level}).spin(300)
    assert (bench.marks, len(bench.faults), bench.of("doubt")) == ([2, 5], 1, [])


def test_a_home_that_was_read_twice_outlasts_an_index_that_floats():
    bench = hens(100).spin(160).spin(240).chatter(INDEX, 10, 10, 1).spin(140)
    assert (bench.marks, bench.of("doubt")) == ([2, 2, 9], [])


def test_an_index_that_is_rattling_does_not_show_home():
    bench = hens(20).chatter(INDEX, 10, 10, 1)
    assert (stop_at(shadow(bench, 80), 160).marks, bench.of("doubt")) == ([], [])


def test_a_failure_of_the_foxs_switch_does_not_cost_home():
    bench = hens().spin().chatter(FOX_DOWN, 10, 10, 1).wait(4000)
    assert bench.spin(140).marks == [2, 9]


def test_edges_lost_just_before_the_index_do_not_move_home():
    assert hens(100).turn(124).turn(12, unseen=True).spin(64).marks == [4]


def test_edges_lost_just_before_the_field_turns_back_cost_home():
    bench = hens().spin().turn(126).turn(8, unseen=True).turn(1).wait(100)
    assert stop_at(bench, 260).marks == [2]


def test_one_slot_lost_just_after_the_field_turns_back_does_not_cost_home():
    bench = hens().spin().turn(134).wait(100).turn(-2).turn(-4, unseen=True)
    assert stop_at(bench, 260).marks == [2, 2]


def test_a_loss_so_large_that_it_looks_like_a_gain_gives_no_number():
    assert stop_at(hens().spin().turn(62).turn(16, unseen=True), 420).marks == [2]


@pytest.mark.parametrize("counts", [16, 20, 28])
def test_a_channel_that_drops_out_for_a_stop_gives_no_wrong_number(counts):
    bench = hens().spin().turn(43)
    bench.set(stuck={ENC_A: bench.levels[ENC_A]}).turn(counts).set(stuck={})
    assert stop_at(bench, 440).marks in ([2], [2, 11])


def test_a_nudge_that_the_encoder_missed_gives_no_wrong_number():
    bench = hens().spin().spin(128).turn(-8, 20, unseen=True).wait(2000)
    assert bench.marks in ([2], [2, 8])


def test_an_encoder_that_rattles_costs_home_and_is_believed_once_it_is_quiet():
    bench = hens().spin().chatter(ENC_B, 30, 30, 14).wait(4000)
    assert (bench.spin(140).marks, bench.spin(140).marks) == ([2], [2, 4])


@pytest.mark.parametrize(("lobed", "before"), [(range(1, 13), 0), ((2, 3, 4, 5), 240)])
def test_a_spin_that_stops_on_the_side_lobes_asks_for_a_nudge(lobed, before):
    bench = hens(lobed=lobed).spin(before).spin(264).wait(1000)
    assert (bench.prompt.want, bench.of("lost-edges")) == ("nudge", [])


def test_leaning_on_a_coarse_ring_does_not_cost_home():
    bench = YardBench(0, replace(PROFILE, encoder=Encoder(48)), game="hens").turn_by(390)
    assert bench.lean(3.4).lean(-3.4).turn_by(210).marks == [2, 9]


def test_a_bump_that_makes_the_coops_hop_does_not_cost_home():
    bench = hens().spin().wait(1000).set(off=set(range(10))).wait(60).cover_all()
    assert bench.spin(140).marks == [2, 9]


def test_two_slips_in_quick_succession_do_not_cost_home():
    bench = hens().spin().turn(48).turn(4, unseen=True).turn(56).turn(4, unseen=True)
    assert stop_at(bench, 440).marks == [2, 11]


def test_a_spin_that_hesitates_before_its_last_stop_is_read_at_once():
    assert hens().turn(255).wait(250).spin(5).marks == [2]


def test_slips_that_are_far_apart_never_add_up_to_a_fault():
    bench = hens().spin()
    for _ in range(5):
        bench.turn(28).turn(4, unseen=True).spin(208)
    assert (bench.marks, bench.faults) == ([2] * 6, [])


def test_a_turn_is_doubted_when_the_index_shows_that_home_was_wrong():
    bench = stop_at(shadow(hens(20), 80), 160).set(stuck={}).spin(580)
    assert [doubt.part for doubt in bench.of("doubt")] == ["index"]


def test_a_coop_is_known_by_its_own_number_once_home_is_found():
    bench = hens(100).spin(160).lift(4)
    assert (bench.table.board.coops_off, bench.off) == ({3}, {2})


def test_home_is_not_read_until_the_field_rests_at_a_stop():
    assert RealBench().spin(12).table.board.home_mark is None


@pytest.mark.parametrize("end", [140.25, 159])
def test_a_field_that_is_switched_on_just_short_of_home_reads_it_as_it_sets_off(end):
    assert hens(-2).turn(4.25).to(end).wait(1500).marks == [round(end / 20) + 1]


def test_a_first_spin_that_rests_two_counts_from_where_the_field_began_keeps_home():
    assert hens(1).to(159).wait(1500).marks == [9]


def test_an_index_that_is_passed_slowly_on_a_coarse_ring_shows_home():
    bench = hens(10, counts=96).to(0, 20).wait(90).turn(-6, 300).turn(10, 100)
    assert bench.to(140).wait(1500).marks == [8]
