"""What was recorded is what happened: in a replay, in a resumed game and in the games after it."""

import gzip
import json
from collections import Counter
from functools import partial
from pathlib import Path

import pytest
from click.testing import CliRunner

from board.cli import main
from board.cli.settings import make_settings
from board.games.catalogue import usual_settings
from board.games.settings import Settings
from board.journal import records
from board.journal.convert import load_setup, store_setup
from board.journal.reader import read_journal
from board.journal.replay import replay_journal
from board.journal.resume import game_to_resume
from board.journal.saved import saved_games
from board.journal.store import JournalFile, JournalFolder
from board.loop.watcher import Watcher
from board.people.mishaps import MISHAPS
from board.table.inputs import Setup
from board.web.replay_timeline import ReplayTimeline
from hal.board import SECOND
from tests.rig import PROFILE, Room

FIRST_RELEASE = Path(__file__).parents[3] / "shared/captures/scenes/first-release.journal.gz"
SAMPLE = Path(__file__).parents[1] / "samples/journal-2-retired-rules-undo.journal"
SHORT = {"hens": {"cards": 2}, "echo": {"length": 2}}


def chickens(*words):
    return CliRunner().invoke(main, [*map(str, words)], catch_exceptions=False)


@pytest.mark.skipif(not FIRST_RELEASE.exists(), reason="the outside captures are not here")
@pytest.mark.slow
def test_a_game_that_todays_sensing_disputes_is_shown_to_its_winner(tmp_path, monkeypatch):
    (path := tmp_path / "j").write_bytes(gzip.decompress(FIRST_RELEASE.read_bytes()))
    assert chickens("replay", path, "--json").exit_code == 0

    # The coil spikes both channels in this game, so sensing disputes it without that rule.
    monkeypatch.setattr("board.sensing.count.Count._undo_spikes_on_both", lambda *_: None)
    result = chickens("replay", path, "--json")
    counts = Counter(json.loads(line)["event"] for line in result.stdout.splitlines())
    assert [counts[name] for name in ("spin", "pick", "fox", "give", "win")] == [15, 31, 4, 5, 1]
    assert (result.exit_code, "the replay differs at event 52" in result.stderr) == (1, True)
    assert "The winner is Sheep!" in chickens("replay", path).stdout

    timeline = ReplayTimeline(partial(replay_journal, path))
    assert (timeline.marks[-1][1], timeline.problem.kind) == ("win", "diverged")
    assert timeline.state(timeline.length)["scene"].view.winners == (3,)


@pytest.mark.parametrize(
    "options",
    [
        "--game young --board starter --players 3 --mishaps",
        "--game older --board starter --players 2",
        "--game hens --cards 2 --mishaps",
        "--game pairs",
        "--game echo --length 2",
    ],
)
def test_a_replay_prints_the_json_that_the_live_game_printed(options, tmp_path, echo):
    path = tmp_path / "j"
    live = chickens("demo", "--fast", "--json", "--seed", 2, "--journal", path, *options.split())
    replayed = chickens("replay", path, "--json")
    assert (live.exit_code, replayed.exit_code, replayed.stdout) == (0, 0, live.stdout)
    assert '"rematch"' in live.stdout


class Moments(Watcher):
    def __init__(self):
        self.seen = []

    def on_moment(self, moment):
        self.seen.append(moment)


@pytest.mark.parametrize("game", ["young", "older", "hens", "pairs", "echo"])
def test_a_replay_gives_the_moments_and_scenes_of_the_live_game(game, tmp_path, echo):
    settings = usual_settings(game).replace(seed=4, **SHORT.get(game, {}))
    room, live = Room(settings, JournalFile(tmp_path / "j")), Moments()
    room.session.watchers.append(live)
    room.yard.scheduler.after(120 * SECOND, room.session.stop)
    room.play(MISHAPS)
    assert list(replay_journal(tmp_path / "j")) == live.seen
    assert sum(len(moment.moves) for moment in live.seen) >= 3


@pytest.mark.parametrize("restart", [False, True])
def test_a_rematch_after_resuming_an_earlier_game_has_a_seed_of_its_own(tmp_path, restart):
    def spin():
        yield from room.hands.turn_to(0, 13)
        yield 2 * SECOND

    def leave_a_and_play_b():
        yield from spin()
        room.session.start(Settings(players=3))
        yield 2 * SECOND

    def rematch():
        yield 2 * SECOND
        room.session.rematch()
        yield 2 * SECOND

    def in_one_run():
        yield from leave_a_and_play_b()
        yield from room.hands.press(4.5)
        while room.session.table.scene.prompt.subject != "new-game":
            yield from room.hands.press(0.1)
            yield SECOND
        yield from room.hands.press(2)
        yield 2 * SECOND
        room.session.resume()
        yield from rematch()

    store = JournalFolder(tmp_path)
    room = Room(Settings(seed=1), store)
    room.act(leave_a_and_play_b() if restart else in_one_run())
    if restart:
        room = Room(make_settings({}, PROFILE), store)  # as `play --resume` does
        room.act(rematch(), "resume", game_to_resume(store, PROFILE))
    games = [next(saved_games(path)).match.settings for path in sorted(tmp_path.iterdir())]
    assert [game.players for game in games] == [2, 3, 2]
    assert len({game.seed for game in games}) == 3


def test_a_game_that_gained_an_option_before_it_was_resumed_is_one_game(tmp_path):
    begin, *batches = read_journal(SAMPLE)
    del begin.setup.settings.options["memory"]
    first_game = batches[: next(n for n, r in enumerate(batches) if isinstance(r, records.Begin))]
    (path := tmp_path / "j").write_bytes(
        records.HEADER + b"".join(map(records.framed, [begin, *first_game]))
    )
    Room(Settings(), JournalFile(path)).act(iter(()), "resume", next(saved_games(path)))
    assert [len(game.match.moves) for game in saved_games(path)] == [3]


def test_every_field_of_a_setup_is_stored_under_the_name_that_the_sample_has():
    *_, stored = (r.setup for r in read_journal(SAMPLE) if isinstance(r, records.Begin))
    again = store_setup(load_setup(stored))
    assert {*Setup.__struct_fields__, "release"} == {*records.Setup.__struct_fields__}
    for field in {*Setup.__struct_fields__} - {"profile"}:
        assert getattr(again, field) == getattr(stored, field)
