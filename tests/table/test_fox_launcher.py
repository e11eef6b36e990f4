import pytest
from msgspec.structs import replace

from board.games.settings import Settings
from board.journal.writer import Journal
from board.loop.watcher import Watcher
from board.table.events import Fire
from hal.board import MS
from tests.rig import PROFILE, Bench, Room, tag
from wiring.parts import FOX_DOWN


@pytest.fixture
def jumped():
    """Each player has won a chicken, and the fox's spin has just been reported."""
    return Bench(fox_every=(2, 2)).round(1, 2).turn(260).wait(510)


def fire_times(bench):
    bench.of("fire")
    return [m.time for m in bench.moments for e in m.events if e in bench.of("fire")]


def test_he_is_fired_once_with_the_spin(jumped):
    assert jumped.story[-2:] == ["spin", "fox"]
    assert len(jumped.set(fox_up=True).wait(9000).of("fire")) == 1
    assert jumped.of("stand-in") == []


def test_a_jammed_fox_gets_one_more_try_and_takes_his_chickens_once(jumped):
    first, second = fire_times(jumped.wait(20_000))
    assert second - first >= 2040 * MS
    assert len(jumped.of("stand-in")) == len(jumped.of("fox")) == 1


def test_no_second_try_once_play_has_moved_on(jumped):
    assert len(jumped.wait(500).spin().wait(9000).of("fire")) == 1
    assert jumped.story[-1] == "spin"


def test_no_second_try_if_he_rose_late_and_was_pushed_back(jumped):
    jumped.wait(800).set(fox_up=True).wait(500).set(fox_up=False)
    assert len(jumped.wait(9000).of("fire")) == 1


def test_a_fox_that_is_up_is_never_fired_but_still_takes_his_chickens():
    bench = Bench(fox_every=(2, 2)).round(1, 2).set(fox_up=True).wait(100)
    assert bench.story == ["spin", 1, 2]
    assert bench.spin().wait(40_000).of("fire") == []
    assert bench.of("fox")[0].hands == ((), ())
    assert bench.round(1, 2).round().hints.count("fox-up") == 2


def test_a_fox_of_sound_only_is_never_fired():
    bench = Bench(fox_every=(1, 1)).press(4100).press().press(1600)
    assert bench.table.scene.preferences.fox == "sound-only"
    assert (bench.spin().story, bench.of("fire")) == (["spin", "fox"], [])


def lacking(part):
    profile = replace(PROFILE, pins=replace(PROFILE.pins, **{part: None}))
    return Bench(profile=profile, fox_every=(2, 2)).round(1, 2).turn(260).wait(510)


def test_with_no_solenoid_light_and_sound_stand_in_at_once():
    bench = lacking("solenoid")
    assert len(bench.of("stand-in")) == len(bench.of("fox")) == 1
    assert bench.wait(9000).of("fire") == []


def test_with_no_switch_he_gets_one_pulse_and_is_taken_to_have_jumped():
    bench = lacking("fox_down").wait(9000)
    assert (len(bench.of("fire")), bench.of("stand-in")) == (1, [])


def spin_once_the_coil_has_rested(room):
    yield PROFILE.coil.rest_ms * MS
    yield from room.hands.turn_to(0, 13)


def test_with_no_switch_the_pulse_reaches_the_coil():
    profile = replace(PROFILE, pins=replace(PROFILE.pins, fox_down=None))
    room = Room(Settings(fox_every=(1, 1)), profile=profile)
    room.act(spin_once_the_coil_has_rested(room))
    assert len(room.yard.pulses) == 1


@pytest.mark.parametrize("switch", [PROFILE.pins.fox_down, None], ids=["switch", "no switch"])
def test_an_undo_while_the_card_is_slow_holds_back_the_pulse(monkeypatch, switch):
    monkeypatch.setattr(Journal, "synced", False)
    profile = replace(PROFILE, pins=replace(PROFILE.pins, fox_down=switch))
    room = Room(Settings(fox_every=(1, 1)), profile=profile)

    class Parent(Watcher):
        def on_moment(self, moment):
            if Fire() in moment.events:
                room.session.command("undo")

    room.session.watchers.append(Parent())
    room.act(spin_once_the_coil_has_rested(room))
    assert [tag(outcome) for outcome in room.audience.outcomes] == ["spin", "fox", "undo"]
    assert room.yard.pulses == []


def test_nobody_is_told_to_push_down_a_fox_whose_switch_has_failed():
    bench = Bench()
    for level in (0, 1) * 30:
        bench.set(stuck={FOX_DOWN: level}).wait(10)
    assert (bench.spin().faults, bench.hints) == ([("fox", "rattles")], [])
