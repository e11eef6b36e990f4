"""The magnets check the encoder: a real failure costs home, and noise or a hand costs nothing."""

from tests.sensing.real_bench import RealBench, every_reed, hens, picking
from wiring.parts import ENC_A, ENC_B

DEAD = {ENC_A: 1, ENC_B: 1}


def at_home(**options):
    """One turn of Hens and Chickens has shown where home is."""
    return hens(100, **options).spin(160).wait(1000)


def test_a_push_that_the_encoder_missed_costs_home():
    bench = at_home().turn(20, 20, unseen=True).wait(1000)
    assert bench.spin(140).marks == [2]
    assert "the angle is unknown until the index is seen" in " ".join(bench.reasons)


def test_a_push_that_the_encoder_missed_costs_the_home_that_the_last_game_handed_on():
    bench = at_home().next_table().wait(1000).turn(20, 20, unseen=True).wait(1000)
    assert bench.spin(140).marks == []


def test_spikes_on_every_reed_at_a_stop_do_not_cost_home():
    bench = at_home()
    for _ in range(3):
        bench.spike_reeds().wait(40)
    assert (bench.wait(1000).spin(140).marks, bench.faults) == ([2, 9], [])


def test_spikes_on_every_reed_between_stops_do_not_cost_home():
    bench = at_home().spin(130)
    for _ in range(3):
        bench.spike_reeds().wait(40)
    assert (bench.spin(10).wait(1000).marks, bench.faults) == ([2, 9], [])


def test_a_slow_wiggle_to_where_the_reeds_let_go_does_not_cost_home():
    bench = at_home(reach=every_reed(1.7, 2.2))
    for _ in range(3):
        bench.turn(2.25, 100).wait(300).turn(-2.25, 100)
    assert (bench.wait(1000).spin(140).marks, bench.faults) == ([2, 9], [])


def test_putting_a_few_coops_on_a_bare_field_does_not_cost_home():
    bench = at_home()
    for _ in range(2):
        bench.set(off=set(range(12))).wait(1000).set(off=set(range(6))).wait(1000)
    assert (bench.set(off=set(range(12))).wait(1000).table.board.home_mark, bench.faults) == (2, [])


def test_three_slips_in_one_spin_are_put_right_and_are_no_fault():
    bench = at_home().turn(20)
    for _ in range(3):
        bench.turn(8).turn(4, unseen=True).turn(48)
    assert (bench.spin(0).marks, bench.faults) == ([2, 12], [])


def test_rocking_a_coarse_ring_within_a_count_a_few_times_is_no_fault():
    bench = picking(counts=48)
    for _ in range(3):
        bench.turn(3, 100).turn(-3, 100).wait(1000)
    assert bench.faults == []


def test_rocking_a_coarse_ring_within_a_count_does_not_cost_home():
    bench = at_home(counts=48).turn(2.5, 100).wait(300).turn(-2.5, 100).wait(1000)
    assert bench.spin(140).marks == [2, 9]


def test_a_dead_encoder_is_blamed_once_and_the_reeds_that_flash_past_it_are_not():
    bench = picking().set(stuck=DEAD).turn(600, 2).wait(1000)
    assert bench.faults == [("encoder", "miscounts")]
    assert sum("no longer believed" in reason for reason in bench.reasons) == 1


def test_the_spin_that_shows_a_mended_encoder_reads_home_on_the_way():
    bench = at_home().set(stuck=DEAD).turn(180, 20).wait(1000).set(stuck={})
    assert bench.spin(200).marks == [2, 9]


def test_a_channel_that_rattles_is_not_cleared_by_a_spin_until_it_has_been_quiet():
    bench = RealBench().chatter(ENC_A, 30, 30, 12).spin(140)
    assert (bench.story, bench.prompt.want) == ([], "encoder")


def test_a_channel_that_floats_in_mid_spin_is_named():
    bench = picking().turn(30)
    for level in (0, 1) * 40:
        bench.set(stuck={ENC_A: level}).turn(1)
    assert bench.faults == [("encoder", "miscounts")]


def test_a_home_that_was_read_while_a_channel_rattled_is_not_kept_when_it_mends():
    bench = hens(100).chatter(ENC_A, 30, 30, 12).spin(160)
    bench.position += 20  # in no time at all, so that neither the encoder nor a reed sees it
    assert bench.wait(4000).spin(140).marks in ([], [10])


def test_one_late_pass_does_not_move_the_count_of_a_fine_ring():
    """The field is shoved sideways on its bearing as one stop goes by."""
    bench = at_home(counts=480).turn(30)
    bench.set(misplaced=dict.fromkeys(range(1, 13), 2.25)).turn(20).set(misplaced={})
    assert (bench.spin(30).wait(1000).prompt.want, bench.of("lost-edges")) == ("spin", [])


def test_a_hand_that_dithers_between_two_stops_does_not_cost_home():
    bench = at_home().turn(130)
    for _ in range(4):
        bench.turn(-2, 20).turn(2, 20)
    assert bench.spin(10).wait(1000).marks == [2, 9]


def test_an_encoder_that_dies_whole_at_the_last_stop_but_one_gives_no_number():
    assert hens(100).turn(160).lose(20).wait(2000).marks == []


def test_a_dead_encoder_is_named_though_the_field_is_only_turned_slowly():
    assert picking().set(stuck=DEAD).turn(80, 500).faults == [("encoder", "miscounts")]


def test_a_turn_that_ended_on_a_slip_is_doubted_when_the_encoder_then_fails():
    bench = at_home().turn(88).lose(4).spin(48).wait(1000).set(stuck=DEAD).spin(140)
    assert (bench.marks, [doubt.part for doubt in bench.of("doubt")]) == ([2, 9], ["encoder"])


def test_fidgeting_at_a_stop_is_not_held_against_the_push_and_back_that_follows():
    bench = at_home()
    for _ in range(3):
        bench.turn(1, 50).turn(-1, 50)
    bench.turn(8, 20).turn(-8, 20).wait(2000)
    assert bench.spin(140).marks == [2, 9]
