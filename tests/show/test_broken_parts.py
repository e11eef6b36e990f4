"""What a family hears and sees when a part fails."""

from msgspec.structs import replace

from board.games.settings import Settings
from board.show.lights import RETIRED, paint
from board.table.events import Doubt
from hal.board import SECOND
from hal.sim.faults import Fault
from tests.rig import LAYOUT, Bench, Room
from wiring.parts import LEDS


def spin(room):
    yield from room.hands.turn_to(0, 13)
    yield SECOND


def said_whole(room, words):
    return [said for said in room.audience.speech if said.whole and words in said.text]


def test_a_doubt_is_heard_before_the_board_says_to_play_on_and_the_spot_is_marked():
    room = Room(Settings(layout=LAYOUT))

    def reed_dies_when_a_pick_is_due():
        yield from spin(room)
        room.yard.set_faults([Fault("reed-open", 3)])
        yield 20 * SECOND
        yield from spin(room)
        yield 10 * SECOND

    room.act(reed_dies_when_a_pick_is_due())
    audience = room.audience
    (raised,) = (
        t for t, e in zip(audience.times, audience.events, strict=True) if type(e) is Doubt
    )
    (doubt,), (play_on,) = said_whole(room, "hold the button"), said_whole(room, "play on without")
    assert doubt.ends < min(play_on.time, raised + 9 * SECOND)
    lights = zip(LEDS, audience.frames[-1][1], strict=True)
    assert [name for name, colour in lights if colour == RETIRED] == ["rim3"]


def test_a_retired_spots_light_stays_on_while_a_spin_is_due():
    scene = replace(Bench().table.scene, retired=(3,))
    assert paint(scene, 0, 0, True, False)[LEDS.index("rim3")] == RETIRED


def test_a_lost_coop_calls_one_grown_up_and_no_spin_cuts_off_the_word_about_its_magnet():
    room = Room(Settings(layout=LAYOUT))

    def lose_a_coop():
        room.yard.lift(3)
        for _ in range(4):
            yield from spin(room)
        yield 8 * SECOND
        assert len(said_whole(room, "grown-up")) == 1
        yield from room.hands.press(2)
        yield from spin(room)

    room.act(lose_a_coop())
    assert len(said_whole(room, "Keep looking for the magnet")) == 1
