"""A replay and a real board's mirror draw the board as the simulator knows it to have been."""

from collections import deque
from functools import partial

import pytest

from benchmarks.virtual import virtual_session
from board.games.match import Match
from board.games.settings import Settings
from board.journal.store import JournalFile
from board.loop.watcher import Watcher
from board.people.demo import seat_family
from board.people.mishaps import MISHAPS
from board.web.pose import sensed
from hal.board import MS, SECOND
from hal.sim.board import SimBoard
from hal.sim.knob import farmyard_for
from tests.web.rig import timeline_of
from wiring.profile import reference_profile

# Sensing needs this long to believe in a coop. It cannot see one leave or land between stops.
TO_BELIEVE = 450 * MS


class Witness(Watcher):
    """Notes the true gaps and the mirror's pose, whenever the truth could be known."""

    def __init__(self, session, yard):
        self._session, self._yard = session, yard
        self.seen = deque()
        self._off, self._read_since, self._known = set(), None, True
        self._next = 0

    def on_moment(self, moment):
        if moment.begins:
            self.began = moment.time

    def on_tick(self, time):
        yard, table = self._yard, self._session.table
        if yard.coops_off != self._off:
            self._off, self._read_since, self._known = set(yard.coops_off), None, False
        if table.board.turning or not table.board.lined_up or table.board.needs_a_nudge:
            self._read_since = None
        elif self._read_since is None:
            self._read_since = time
        elif time - self._read_since > TO_BELIEVE:
            self._known = True
        if self._known and time >= self._next:
            self._next = time + 50 * MS
            moving = not yard.field.still
            self.seen.append((time - self.began, self._truth(), moving, sensed(table)))

    def _truth(self):
        angle = 0 if self._yard.built.encoder.knob else self._yard.field.angle
        return bearings(self._yard.coops_off, angle)


def bearings(coops, angle):
    return [(angle + 30 * (coop - 1)) % 360 for coop in coops]


def faults_in(settings, board_name, mishaps, journal):
    """Returns the instants at which a drawing is wrong, and how many with gaps were compared."""
    profile = reference_profile(board_name)
    board = SimBoard(profile, farmyard_for(profile, settings.seed))
    session = virtual_session(profile, board, settings, JournalFile(journal))
    session.watchers.append(witness := Witness(session, board.yard))
    seat_family(session, board, Match(settings), mishaps, polite=False)
    session.run("game")
    timeline, wrong = timeline_of(journal), []

    def agrees(truth, slack, pose):
        drawn = bearings(pose.coops_off, 0 if profile.encoder.knob else pose.angle)
        near = lambda a: any(abs((a - b + 180) % 360 - 180) < slack for b in drawn)  # noqa: E731
        return len(drawn) == len(truth) and all(map(near, truth))

    for time, truth, moving, mirrored in witness.seen:
        # A replay keeps a pose every 20 ms, in which a wild spin goes 36 degrees.
        right = partial(agrees, truth, 50 if moving else 12)
        for kind, pose in (("mirror", mirrored), ("replay", timeline.state(time)["pose"])):
            if not right(pose):
                wrong.append((kind, time / SECOND, truth, pose))
    return wrong, sum(bool(truth) for _, truth, _, _ in witness.seen)


@pytest.mark.parametrize("board_name", ["pi", "starter"])
@pytest.mark.slow
def test_the_gaps_are_drawn_where_they_were_throughout_a_game_of_mishaps(board_name, tmp_path):
    settings = Settings(seed=4, fox_sleeps_after=1)
    wrong, with_gaps = faults_in(settings, board_name, MISHAPS, tmp_path / "journal")
    assert wrong[:3] == []
    assert with_gaps > 50
