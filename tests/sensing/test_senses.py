import pytest
from msgspec.structs import replace

from board.games.moves import Spin
from board.table.events import Doze
from hal.board import MS, Edge, Levels, Notice
from tests.rig import PROFILE, Bench
from wiring.files.errors import BadInputError
from wiring.parts import BUTTON, ENC_A, ENC_B, INDEX, LINES
from wiring.profile import Timings


@pytest.fixture
def picking():
    """Three players, and the first pick is due."""
    return Bench(players=3).spin()


@pytest.mark.parametrize(("ms", "story"), [(49, ["spin"]), (200, ["spin", 4])])
def test_a_lift_must_last(picking, ms, story):
    assert picking.lift(4, ms).cover(4).story == story


def test_a_short_opening_is_explained(picking):
    assert "reed 4 open for 38 ms: too short for a lift" in picking.lift(4, 38).cover(4).reasons


def test_a_coop_is_back_after_a_quarter_of_a_second():
    bench = Bench().spin().lift(4).lift(5).cover(4).cover(5, 249)
    assert (bench.prompt.want, bench.prompt.spots) == ("coops", (5,))
    assert bench.wait(1).prompt.want == "spin"


def test_wobble_on_the_way_up_is_one_lift(picking):
    for ms in (0.3, 20, 45, 0.8):
        picking.lift(4, ms).cover(4, ms)
    assert picking.lift(4).story == ["spin", 4]
    assert picking.hints == []


@pytest.mark.parametrize("line", range(len(LINES)))
def test_a_spike_on_any_line_is_nothing(line):
    bench = Bench().spin().lift(4, 60)
    before = bench.table.scene.home_mark
    bench.spike(line).wait(41)
    assert bench.story == ["spin", 4]
    assert (bench.wait(900).hints, bench.table.scene.home_mark) == ([], before)


def test_no_reed_change_is_a_lift_while_the_field_crawls(picking):
    assert picking.turn(40, ms_a_count=120).wait(600).story == ["spin"]


@pytest.mark.parametrize("end", [259, 260, 261])
def test_a_flickering_channel_is_rest(end):
    bench = Bench().turn(end)
    way = -1 if end == 261 else 1
    for _ in range(30):
        bench.turn(way, 10).turn(-way, 10)
    assert bench.story == ["spin"]


def test_flicker_at_the_edge_of_lined_up_asks_for_a_nudge():
    bench = Bench().turn(262)
    for _ in range(60):
        bench.turn(-1, 13).turn(1, 7)
    assert (bench.story, bench.prompt.want) == ([], "nudge")


@pytest.mark.parametrize(("counts", "story"), [(100, []), (120, ["spin"]), (-120, ["spin"])])
def test_half_a_turn_counts(counts, story):
    bench = Bench().spin(counts).wait(700)
    assert bench.story == story
    assert ("feeble" in bench.hints) == (not story)


def test_small_hands_can_have_a_smaller_spin():
    profile = replace(PROFILE, timings=Timings(min_spin_degrees=90))
    assert Bench(profile=profile).spin(60).story == ["spin"]


def test_one_reminder_a_game_about_the_arrows():
    bench = Bench().spin(-200).lift(1).lift(2).cover_all().spin(-200)
    assert (bench.story, bench.hints) == (["spin", 1, 2, "spin"], ["backwards"])


def test_a_closed_reed_is_enough_to_start_a_spin():
    bench = Bench().spin().lift(1).lift(2).cover(1).cover(2, 10).spin()
    assert bench.story == ["spin", 1, 2, "spin"]


def test_a_spin_that_stops_between_spots_is_kept():
    bench = Bench().spin(250)
    assert (bench.story, bench.prompt.want) == ([], "nudge")
    assert (bench.spin(10).story, bench.hints) == (["spin"], [])


@pytest.mark.parametrize("start", range(20))
def test_the_angle_at_power_on_does_not_matter(start):
    bench = Bench(position=start).wait(1000)
    assert bench.spin(300 - start).lift(1).story == ["spin", 1]


def test_a_coop_that_flies_off_awards_nothing():
    bench = Bench().turn(100).lift(3, 0).turn(160).wait(2000)
    assert (bench.story, bench.prompt.want, bench.prompt.spots) == ([], "coops", (11,))
    assert bench.cover(11).story == ["spin"]


@pytest.mark.parametrize(("ms", "story"), [(300, ["spin", 6]), (110, ["spin", 6]), (50, [])])
def test_an_eager_lift_is_told_from_a_flying_coop(ms, story):
    assert Bench().turn(260).wait(ms).lift(6, 900).story == story


def test_an_eager_lift_survives_edges_lost_at_the_last_stop():
    bench = Bench().turn(252).turn(4, unseen=True).turn(4).wait(300).lift(6, 900)
    assert bench.story == ["spin", 6]


@pytest.mark.parametrize("apart", [0, 50])
def test_two_coops_together_are_no_pick_until_both_are_back(picking, apart):
    picking.lift(2, apart).lift(3)
    assert (picking.prompt.want, picking.prompt.spots) == ("together", (2, 3))
    assert picking.table.scene.showing == ()
    picking.cover(2).lift(7).cover(3)
    assert picking.lift(2).lift(3).story == ["spin", 2, 3]


def test_a_wobbling_second_coop_still_rose_together(picking):
    assert picking.lift(2, 50).lift(3, 40).cover(3, 20).lift(3).story == ["spin"]


def test_both_coops_must_be_back_at_once(picking):
    assert picking.lift(1, 20).lift(2).cover(1).lift(1).cover(2).lift(5).story == ["spin"]


def test_a_bouncy_wobble_is_not_a_faulty_reed(picking):
    for act in (picking.lift, picking.cover) * 8:
        act(5, 0.08).spike(4, 0.08).wait(0.08).spike(4, 0.08).wait(25)
    assert (picking.lift(5, 1000).story, picking.of("fault")) == (["spin", 5], [])


def test_edges_lost_in_the_very_last_counts_leave_it_lined_up():
    bench = Bench().turn(256).turn(4, 60, unseen=True).wait(2000)
    assert bench.lift(7).lift(8).story == ["spin", 7, 8]


def test_a_rest_is_not_a_pass_of_the_magnets(picking):
    picking.lift(7).lift(2).turn(8, 15).turn(4, 15, unseen=True).turn(8, 15).wait(900)
    assert picking.lift(9).story == ["spin", 7, 2, 9]


def test_with_the_coops_in_the_box_it_asks_for_them():
    bench = Bench().set(off=set(range(10))).wait(900).spin()
    assert (bench.prompt.want, len(bench.prompt.spots)) == ("nudge", 12)
    assert bench.cover_all().wait(500).prompt.want == "spin"


def test_a_knocked_neighbour_does_not_spoil_a_pick(picking):
    assert picking.lift(2, 80).lift(3, 40).cover(3).story == ["spin", 2]


def test_coops_400_ms_apart_are_two_picks(picking):
    assert picking.lift(2, 400).lift(3).story == ["spin", 2, 3]


def test_the_gaps_of_two_together_are_followed_round(picking):
    assert picking.lift(2, 0).lift(3).spin(20).prompt.spots == (3, 4)


def test_a_lift_with_no_pick_due_is_a_cluck():
    bench = Bench().lift(4)
    assert (bench.story, bench.hints, bench.table.scene.showing) == ([], ["not-now"], ())


def test_a_spot_is_picked_once_a_round(picking):
    picking.lift(4).cover(4).lift(4)
    assert (picking.story, picking.hints) == (["spin", 4], ["taken"])


@pytest.mark.parametrize("counts", [20, -40, 300])
def test_a_turn_in_mid_round_moves_the_gaps_and_nothing_else(picking, counts):
    picking.lift(4).spin(counts).lift(4).lift(9)
    assert picking.story == ["spin", 4, 9]


def test_a_picture_goes_dark_when_covered_or_when_the_field_moves(picking):
    assert picking.lift(1).lift(2).table.scene.showing == ((1, "red"), (2, "blue"))
    assert picking.cover(1).table.scene.showing == ((2, "blue"),)
    assert picking.turn(3).table.scene.showing == ()


def test_a_spin_before_the_coops_are_back_does_not_count():
    bench = Bench().spin().lift(1).lift(2).cover(1).spin()
    assert (bench.prompt.spots, bench.hints) == ((3,), ["early-spin"])
    assert bench.cover(3).story == ["spin", 1, 2]


def test_a_spin_from_between_stops_counts_the_coops_as_it_goes():
    bench = Bench().lift(1).spin(10).spin(250)
    assert (bench.cover_all().story, bench.hints[-1]) == ([], "early-spin")
    assert Bench().lift(1).spin(10).cover_all().spin(250).story == ["spin"]


@pytest.mark.parametrize("holds_on", [0, 300])
@pytest.mark.parametrize("resumed", [False, True])
def test_creeping_until_the_weakest_reed_lets_go_is_no_lift(resumed, holds_on):
    bench = Bench(position=1, resumed=(Spin(),)) if resumed else Bench().spin(261)
    bench.set(stuck={0: 0}).turn(1).wait(holds_on).set(stuck={}).wait(2000)
    assert bench.of("pick") == []
    assert bench.spin(18).wait(500).lift(1).story[-1] == 1


@pytest.mark.parametrize("lost", [4, 8, 12])
@pytest.mark.parametrize("at", [250, 283, 298, 323])
@pytest.mark.parametrize("way", [1, -1])
def test_lost_edges_do_not_move_the_arrows(lost, at, way):
    bench = Bench(game="hens").turn(way * at).turn(way * lost, unseen=True)
    bench.spin(way * (360 - at - lost))
    assert [turn.home_mark for turn in bench.of("turn")] == [7]
    assert bench.of("lost-edges")[-1].slipped >= 4


def test_illegal_steps_are_counted():
    bench = Bench().turn(100).turn(2, unseen=True).set().spin(158)
    assert (bench.story, bench.of("lost-edges")[-1].illegal) == (["spin"], 1)


def test_hens_asks_again_until_it_has_seen_the_index():
    bench = Bench(position=20, game="hens").spin(140)
    assert (bench.of("turn"), bench.hints) == ([], ["no-angle"])
    assert [turn.home_mark for turn in bench.spin(140).of("turn")] == [4]


def test_a_stuck_index_is_not_believed():
    bench = Bench(position=20, game="hens").set(stuck={INDEX: 0}).spin(300)
    assert bench.of("turn") == []


def test_nobody_forfeits_by_doing_nothing(picking):
    spun, picking.moments = picking.moments[-1].time, []
    later = picking.wait(120_000).moments
    assert [(moment.time - spun) // MS for moment in later] == [10_000, 25_000, 45_000]
    assert [moment.events for moment in later] == [[replace(picking.prompt, again=True)]] * 2 + [
        [Doze()]
    ]
    assert picking.lift(3).story == [3]


def test_a_late_edge_cannot_turn_the_clock_back(picking):
    now = picking.table.now
    assert picking.table.feed(Edge(now - 5000, BUTTON, 0)) == now


def test_a_polled_level_stands_in_for_a_missed_edge(picking):
    levels = [*picking.levels]
    levels[3] = 1
    picking.table.feed(Levels(picking.now, tuple(levels)))
    assert picking.wait(200).story == ["spin", 4]


def test_a_lost_link_pauses_and_nothing_done_meanwhile_counts(picking):
    picking.lift(4, 50).table.feed(Notice(picking.now, "link-lost"))
    assert picking.wait(3000).prompt.want == "link"
    picking.table.feed(Notice(picking.now, "link-back"))
    picking.table.feed(Levels(picking.now, tuple(picking.levels)))
    assert (picking.wait(600).story, picking.hints) == (["spin"], ["unseen-lift"])
    assert picking.cover(4).lift(4).story == ["spin", 4]


@pytest.mark.parametrize("level", [0, 1])
def test_a_dead_reed_is_named_and_the_spin_is_kept(level):
    bench = Bench().turn(10).set(stuck={6: level}).spin(250).spin(240)
    assert (bench.story, bench.prompt.want, bench.retired) == (["spin"], "pick", (7,))
    assert (bench.set(stuck={}).lift(7).cover(7).retired, bench.of("pick")) == ((), [])
    assert bench.lift(7).story == ["spin", 7]


def test_a_mended_reed_is_cleared_by_a_spin_with_several_coops_off():
    bench = Bench(players=4).spin().set(stuck={6: 0}).spin()
    assert bench.retired == (7,)
    bench.lift(1).lift(2).lift(3).set(stuck={}).spin()
    assert (bench.prompt.want, bench.retired) == ("pick", ())


def test_a_chattering_reed_is_named_and_awards_nothing(picking):
    for _ in range(30):
        picking.lift(5, 10).cover(5, 40)
    assert (picking.faults, picking.retired) == ([("reed5", "rattles")], (5,))
    assert picking.lift(5, 150).cover(5, 3000).story == ["spin"]
    assert (picking.prompt.want, picking.retired) == ("pick", ())


def test_a_coop_that_is_absent_wherever_it_goes_calls_an_adult():
    bench = Bench().lift(2).spin().spin()
    assert bench.prompt.want == "coops"
    assert bench.spin().prompt.want == "no-magnet"
    assert bench.cover_all().prompt.want == "spin"


@pytest.mark.parametrize("dead", [(ENC_A,), (ENC_A, ENC_B)])
def test_a_dead_encoder_awards_nothing(picking, dead):
    picking.set(stuck={line: picking.levels[line] for line in dead}).turn(100)
    assert picking.turn(2).wait(900).story == ["spin"]
    assert picking.prompt.want == "encoder"


@pytest.mark.parametrize("volume", [101, "loud"])
def test_a_volume_out_of_range_is_refused(picking, volume):
    with pytest.raises(BadInputError, match="volume"):
        picking.household.check_change("volume", volume)


def test_a_level_that_is_reported_twice_is_nothing():
    class Stuttering(Bench):
        def _emit(self, hidden=()):
            super()._emit(hidden)
            for line, level in enumerate(self.levels):
                self.table.edge(self.now, line, level)

    plain, stuttering = (kind().round(1, 2).press(1600) for kind in (Bench, Stuttering))
    assert (stuttering.story, stuttering.events) == (["spin", 1, 2, "undo"], plain.events)
