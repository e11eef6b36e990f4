import pytest

from board.games.pickin.rules import Picked
from board.journal.records import HEADER
from board.journal.replay import DivergedError, replay_journal
from board.web import replay_timeline
from board.web.page_state import COLUMN, chart
from board.web.replay_player import ReplayPlayer
from board.web.replay_timeline import Problem, ReplayTimeline
from board.web.requests import Hand, Play, Seek, Step
from hal.board import SECOND, Edge
from tests.web.rig import timeline_of
from wiring.files.errors import BadInputError
from wiring.parts import LINES


@pytest.fixture(scope="module")
def timeline(recorded):
    return timeline_of(recorded[0])


def test_stepping_meets_every_pick_with_its_coop_off_and_its_light_on(timeline, recorded):
    player, picks = ReplayPlayer(timeline), []
    for _ in timeline.marks[1:]:
        player.steer(Step(1))
        state = player.state()
        for pick in (outcome for outcome in state["outcomes"] if isinstance(outcome, Picked)):
            coop = (pick.spot - 1 - round(state["pose"].angle / 30)) % 12 + 1
            assert coop in state["pose"].coops_off
            assert any(state["lights"][pick.spot - 1])
            picks.append(pick)
    assert picks == [outcome for outcome in recorded[1].outcomes if isinstance(outcome, Picked)]
    player.steer(Step(-1))
    assert player.state()["playhead"]["time"] == timeline.marks[-2][0]


def test_the_playhead_follows_the_clock_at_its_speed_and_stops_at_the_end(timeline):
    now = 0
    player = ReplayPlayer(timeline, lambda: now)
    player.steer(Seek(10))
    player.steer(Play(True, 4))
    now = 2
    assert player.state()["playhead"] == {"time": 18 * SECOND, "playing": True, "speed": 4}
    now = 1000
    assert player.state()["playhead"] == {"time": timeline.length, "playing": False, "speed": 4}
    with pytest.raises(BadInputError, match="only be watched"):
        player.steer(Hand("spin"))


def test_games_on_clocks_of_their_own_follow_one_another(timeline, recorded, tmp_path):
    game = recorded[0].read_bytes()
    (tmp_path / "two").write_bytes(game + game[len(HEADER) :])
    second = timeline_of(tmp_path / "two").marks[len(timeline.marks) :]
    shift = second[0][0]
    assert shift > timeline.marks[-1][0]
    assert second == [(time + shift, kind) for time, kind in timeline.marks]


def test_a_replay_that_diverges_says_where_on_the_page(recorded):
    def replay(explain, trace):
        yield next(replay_journal(recorded[0], explain, trace))
        raise DivergedError("they differ", 3 * SECOND, 0)

    timeline = ReplayTimeline(replay)
    assert ReplayPlayer(timeline).state()["reel"]["problem"] == Problem("diverged", 3 * SECOND)
    assert timeline.state(timeline.length)["log"][-1][1] == "they differ"


def test_too_long_a_file_is_refused(recorded, monkeypatch):
    monkeypatch.setattr(replay_timeline, "MAX_EDGES", 100)
    with pytest.raises(BadInputError, match="too many to watch"):
        timeline_of(recorded[0])


def test_a_chart_shows_even_a_spike_shorter_than_a_column():
    now, levels = 10 * SECOND, [1, *[0] * (len(LINES) - 1)]
    spike = now - 3 * COLUMN - 500
    edges = [Edge(0, 1, 0), Edge(spike, 1, 1), Edge(spike + 100, 1, 0), Edge(now - COLUMN, 0, 1)]
    lines = chart(edges, levels, now)["chart"]["lines"]
    assert (lines["reed1"].lstrip("0"), lines["reed2"].lstrip("0")) == ("x1", "x000")
