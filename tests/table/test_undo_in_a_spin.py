"""An undo before a spin has counted cancels that spin, and takes back nothing else."""

import pytest

from board.games.settings import Settings
from board.journal.convert import load_setup, store_setup
from board.journal.records import Setup as StoredSetup
from board.table.house_rules import Preferences
from board.table.inputs import Command, Setup
from board.table.table import Table
from hal.board import Levels
from tests.rig import LAYOUT, PROFILE, Bench

ROUND = ["spin", 1, 2]


def undo(bench):
    bench.table.feed(Command(bench.now, "undo"))
    return bench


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


def test_a_journal_that_does_not_ask_for_it_replays_as_it_was_played():
    bench = Bench()
    settings = Settings(layout=LAYOUT, fox_every=(50, 50))
    stored = store_setup(Setup(PROFILE, settings, Preferences(), Levels(0, tuple(bench.levels))))
    assert not load_setup(stored).first_controls
    first_release = StoredSetup(stored.profile, stored.settings, stored.comfort, stored.start)
    bench.table = Table(load_setup(first_release))
    assert undo(bench.round(1, 2).turn(100)).story == [*ROUND, "undo"]
