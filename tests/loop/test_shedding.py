from itertools import count

import pytest

from board.games.moves import Pick, Spin
from board.games.settings import Settings
from board.journal.reader import Signals
from board.journal.replay import replay_journal
from board.journal.saved import last_game
from board.journal.store import JournalFile
from board.loop.shedding import QUIET, Shedder
from hal.board import MS, SECOND, Edge
from tests.rig import LAYOUT, Room, tag

REED_4 = 3


@pytest.mark.parametrize("ends_open", [False, True])
def test_a_rattling_reed_is_thinned_and_the_replay_is_still_its_game(tmp_path, caplog, ends_open):
    room, gpio = Room(Settings(layout=LAYOUT), JournalFile(tmp_path / "j")), 12
    yard, condemned = room.yard, []

    def drive(level, then):
        yard.pins[gpio] = level
        yard.on_pin(yard.scheduler.now, gpio, level)
        return then

    def rattle():
        yield from room.hands.turn_to(0, 13)
        yield SECOND
        for _ in range(1000):  # for 20 s, and each opening bounces
            for level, lasts in ((1, 200), (0, 200), (1, 4600), (0, 15 * MS)):
                yield drive(level, lasts)
            condemned.append(REED_4 in room.session.table.rattling)
        if ends_open:
            drive(1, 0)
        yield 20 * SECOND
        assert room.session.table.levels[REED_4] == ends_open
        if not ends_open:
            yield from room.hands.peek(2)
            assert last_game(tmp_path / "j").match.moves == [Spin(2), Pick(2)]

    room.act(rattle())
    assert all(condemned[condemned.index(True) :])
    noise = [s for s in Signals(tmp_path / "j") if isinstance(s, Edge) and s.line == REED_4]
    assert len(noise) < 4 * condemned.index(True) + 400
    assert caplog.messages == []  # polling did not take the shed edges for missed ones
    replayed = [event for moment in replay_journal(tmp_path / "j") for event in moment.events]
    assert replayed == room.audience.events
    assert ends_open or "pick" in map(tag, replayed)


def feed(shedder, fed, times, rattling):
    """Flip line 0 at these times, starting from low. Returns those that are let through."""
    admitted = []
    for number, time in zip(count(1), times):
        if shedder.admits(Edge(time, 0, number % 2), fed, rattling):
            fed[0] = number % 2
            admitted.append(time)
    return admitted


@pytest.mark.parametrize("every", [50, MS, 5 * MS, 90 * MS])
def test_pulses_get_through_twice_a_second_however_fast_they_come(every):
    admitted = feed(Shedder(), [0], range(0, 2 * SECOND, every), {0})
    for start in range(0, 2 * SECOND, SECOND // 2):
        assert 2 <= sum(start <= time < start + SECOND // 2 for time in admitted) <= 24


@pytest.mark.parametrize(("now", "rattling"), [(20 * MS + QUIET, {0}), (21 * MS, ())])
def test_the_true_level_follows_when_the_line_is_quiet_or_believed(now, rattling):
    shedder, fed = Shedder(), [0]
    feed(shedder, fed, [0, 10 * MS, 20 * MS], {0})
    assert (fed, shedder.true_levels(fed), shedder.release(21 * MS, {0})) == ([0], [1], [])
    assert shedder.release(now, rattling) == [Edge(now, 0, 1)]
