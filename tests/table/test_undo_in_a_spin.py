"""An undo before a spin has counted cancels that spin, and takes back nothing else."""

import pytest

from tests.rig import Bench

ROUND = ["spin", 1, 2]


def undo(bench):
    return bench.command("undo")


def test_the_spin_is_cancelled_however_often_and_the_next_one_counts():
    bench = Bench().round(1, 2).turn(100)
    undo(undo(bench).turn(60)).turn(100).wait(3000)
    assert (bench.story, bench.prompt.want, bench.prompt.seat) == (ROUND, "spin", 2)
    assert bench.hints == ["spin-cancelled"] * 2
    assert bench.spin().story == [*ROUND, "spin"]


def test_a_hold_of_the_button_cancels_it_too():
    bench = Bench().round(1, 2).set(pressed=True).turn(400).set(pressed=False).turn(100).wait(3000)
    assert (bench.story, bench.prompt.want) == (ROUND, "spin")


@pytest.mark.parametrize("undo_at", [150, 250])
def test_a_spin_that_stops_between_spots_stays_cancelled_after_the_nudge(undo_at):
    bench = Bench().round(1, 2).turn(undo_at).wait(600 * (undo_at == 250))
    undo(bench).turn(250 - undo_at).wait(600).turn(10).wait(3000)
    assert (bench.story, bench.prompt.want) == (ROUND, "spin")


def test_once_the_field_rests_an_undo_takes_back_the_pick():
    bench = undo(Bench().round(1, 2).turn(100)).turn(160).wait(600)
    assert undo(bench).story == [*ROUND, "undo"]
