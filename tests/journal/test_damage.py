"""Journals that are damaged anywhere, or that have rolled over into several files."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from board.cli import main
from board.games.events import Outcome
from board.games.moves import Pick, Spin
from board.games.settings import Settings
from board.journal import writer
from board.journal.reader import Signals, read_journal
from board.journal.records import HEADER, Batch, framed
from board.journal.replay import DamagedError, replay_journal
from board.journal.resume import game_to_resume
from board.journal.saved import last_game
from board.journal.store import JournalFile, JournalFolder
from board.web.replay_timeline import ReplayTimeline
from hal.board import SECOND
from tests.rig import LAYOUT, PROFILE, Room, tag

SETTINGS = Settings(players=3, layout=LAYOUT, fox_every=(9, 9))
SAMPLES = Path(__file__).parents[1] / "samples"


def rounds(room, count):
    for _ in range(count):
        yield from room.hands.turn_to(0, 13)
        yield SECOND
        for spot in (1, 9, 2):
            yield from room.hands.peek(spot)


def outcomes(path):
    """All that a replay shows, and its complaint at the end."""
    shown = []
    try:
        for moment in replay_journal(path):
            shown += [event for event in moment.events if isinstance(event, Outcome)]
    except DamagedError as error:
        return shown, str(error)
    return shown, None


def zeroed(data, start, length=512):
    return data[:start] + bytes(len(data[start : start + length])) + data[start + length :]


def without_moves(path, number):
    """The file, with a bit flipped in the record of its `number`th move."""
    batches = [r for r in read_journal(path) if isinstance(r, Batch)]
    lost = [batch for batch in batches if any(d.moves for d in batch.decided)][number - 1]
    data = bytearray(path.read_bytes())
    data[data.index(framed(lost)) + 12] ^= 1
    return data


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    """Three rounds of an unfinished game."""
    path = tmp_path_factory.mktemp("game") / "game.journal"
    room = Room(SETTINGS, JournalFile(path))
    room.act(rounds(room, 3))
    return path, room.audience.outcomes, last_game(path).match.moves


@pytest.fixture
def newest(tmp_path):
    """A place for the newest journal, in a folder that has an older unfinished game."""
    (tmp_path / "000001.journal").write_bytes((SAMPLES / "journal-1-give.journal").read_bytes())
    return tmp_path / "000002.journal"


def test_512_zeros_before_the_last_record_lose_no_move(game, newest, caplog):
    path, told, moves = game
    data = path.read_bytes()
    for start in (0, 5, 10, *range(300, len(data) - 1100, 900), len(data) - 1100):
        newest.write_bytes(zeroed(data, start))
        caplog.clear()
        saved = game_to_resume(JournalFolder(newest.parent), PROFILE)
        assert saved.match.moves == moves, start
        assert saved.match.settings == last_game(path).match.settings
        assert "The game can go on from move 13." in caplog.text
        assert outcomes(newest)[0] == told, start
        times = [signal.time for signal in Signals(newest)]
        assert times == sorted(times)


@pytest.mark.parametrize("before_the_end", [100, 512, 800])
def test_zeros_at_the_very_end_lose_only_the_moves_under_them(game, newest, caplog, before_the_end):
    data = game[0].read_bytes()
    newest.write_bytes(zeroed(data, len(data) - before_the_end))
    moves = game_to_resume(JournalFolder(newest.parent), PROFILE).match.moves
    assert moves in (game[2], game[2][:-1])
    assert f"The game can go on from move {len(moves) + 1}." in caplog.text
    assert outcomes(newest) == (game[1][: len(moves)], None)


@pytest.mark.parametrize("damage", [(0, 4096), (3, 1), (8, 2), (2000, 9000)])
def test_resuming_keeps_every_byte_and_plays_on(game, tmp_path, damage):
    path, data = tmp_path / "j", zeroed(game[0].read_bytes(), *damage)
    path.write_bytes(data)
    store = JournalFile(path)
    room = Room(Settings(), store)
    room.act(room.hands.turn_to(0, 13), "resume", game_to_resume(store, PROFILE))
    assert path.read_bytes().startswith(data)
    assert last_game(path).match.moves == [*game[2], Spin(2)]
    assert outcomes(path)[0] == game[1] + room.audience.outcomes


@pytest.mark.parametrize(
    ("tail", "kept"),
    [
        (bytes(700), False),
        (b"\xc1\xc4\x07", False),
        (framed(Batch(5, [1] * 50))[:30] + bytes(99), False),
        (zeroed(framed(Batch(5, [1] * 50)), 20, 9), True),
        (b"not a record at all", True),
    ],
    ids=["zeros", "half a frame", "half a record", "a record with a hole", "text"],
)
def test_resuming_removes_only_what_a_power_cut_leaves(game, tmp_path, tail, kept):
    path, data = tmp_path / "j", game[0].read_bytes()
    path.write_bytes(data + tail)
    Room(Settings(), JournalFile(path)).act(iter(()), "resume", last_game(path))
    assert path.read_bytes().startswith(data + tail) == kept
    assert outcomes(path) == (game[1], None)


def test_a_checkpoint_after_an_undo_leaves_out_the_move_that_was_undone(tmp_path):
    room = Room(SETTINGS, JournalFile(path := tmp_path / "j"))

    def round_and_undo():
        yield from rounds(room, 1)
        room.session.command("undo")

    room.act(round_and_undo())
    path.write_bytes(without_moves(path, 2))
    assert last_game(path).match.moves == [Spin(2), Pick(1), Pick(9)]


def test_a_game_whose_only_move_is_destroyed_is_still_the_one_resumed(newest):
    room = Room(SETTINGS, JournalFile(newest))
    room.act(room.hands.turn_to(0, 13))
    newest.write_bytes(zeroed(newest.read_bytes(), 2000, 9999))
    saved = game_to_resume(JournalFolder(newest.parent), PROFILE)
    assert (saved.path, saved.match.moves) == (newest, [])


def test_with_no_checkpoint_the_moves_after_a_gap_stand_if_they_fit(tmp_path):
    sample = SAMPLES / "journal-1-give.journal"
    (tmp_path / "j").write_bytes(zeroed(sample.read_bytes(), 1500, 9))
    assert last_game(tmp_path / "j").damage
    assert last_game(tmp_path / "j").match.moves == last_game(sample).match.moves


@pytest.mark.parametrize(
    ("name", "lost", "standing"),
    [
        ("give", 2, [Spin(2)]),  # the next pick is legal, but would go to the wrong child
        ("give", 4, [Spin(2), Pick(1), Pick(2)]),
        ("hens-own-kit", 1, []),
    ],
)
def test_with_no_checkpoint_a_lost_move_ends_the_game_but_not_its_replay(
    tmp_path, name, lost, standing
):
    sample = SAMPLES / f"journal-1-{name}.journal"
    (tmp_path / "j").write_bytes(without_moves(sample, lost))
    assert last_game(tmp_path / "j").match.moves == standing
    whole, (shown, complaint) = outcomes(sample)[0], outcomes(tmp_path / "j")
    assert (len(shown), shown[-1] == whole[-1]) == (len(whole) - 1, bool(standing))
    assert "damaged at byte" in complaint


def test_a_journal_that_holds_no_game_any_more_is_named(newest, caplog):
    newest.write_bytes(zeroed((SAMPLES / "journal-1-give.journal").read_bytes(), 10))
    assert game_to_resume(JournalFolder(newest.parent), PROFILE).path != newest
    assert f"{newest}: damaged at byte 10" in caplog.text


@pytest.mark.parametrize("start", [0, 5000])
def test_the_commands_show_all_that_can_be_read(game, tmp_path, start):
    path = tmp_path / "j"
    path.write_bytes(zeroed(game[0].read_bytes(), start))

    def run(*words):
        result = CliRunner().invoke(main, [*map(str, words)], catch_exceptions=False)
        return result.exit_code, result.stdout, result.stderr

    status, shown, complaint = run("replay", path, "--json")
    names = [json.loads(line)["event"] for line in shown.splitlines()]
    assert [name for name in names if name in ("spin", "pick")] == [*map(tag, game[1])]
    assert (status, complaint.count("\n"), "damaged at byte" in complaint) == (2, 1, True)
    told = run("replay", path)[1]
    assert (told.count("Blue"), "prompt-" in told) == (3, False)

    def edges(shown):
        return sum(json.loads(line).get("edges", 0) for line in shown.splitlines())

    status, shown, complaint = run("inspect", path, "--json")
    assert (status, "damaged at byte" in complaint) == (0, True)
    assert edges(shown) > 0.6 * edges(run("inspect", game[0], "--json")[1])

    timeline = ReplayTimeline(lambda explain, trace: replay_journal(path, explain, trace))
    assert [kind for _, kind in timeline.marks].count("pick") == 9


def test_a_game_that_rolled_over_replays_and_resumes_whole(game, tmp_path, monkeypatch):
    monkeypatch.setattr(writer, "MAX_PART_BYTES", 5000)
    path = tmp_path / "j"
    first, second = (Room(SETTINGS, JournalFile(path)) for _ in range(2))
    first.act(rounds(first, 2))
    second.act(rounds(second, 1), "resume", last_game(path))
    assert (tmp_path / "j.part3").exists()
    assert last_game(path).match.moves[:8] == game[2][:8]
    replayed = [event for moment in replay_journal(path) for event in moment.events]
    assert replayed == first.audience.events + second.audience.events

    Room(SETTINGS.replace(seed=1), JournalFile(path)).act(iter(()))
    assert (len(last_game(path).match.moves), len(last_game(tmp_path / "j.1").match.moves)) == (
        0,
        12,
    )


@pytest.mark.parametrize("lose", [Path.unlink, lambda path: path.write_bytes(b"")])
@pytest.mark.parametrize("named", [False, True], ids=["in the folder", "with --journal"])
def test_a_rolled_over_game_outlives_its_first_file(game, tmp_path, monkeypatch, lose, named):
    def store():
        return JournalFile(path) if named else JournalFolder(tmp_path)

    monkeypatch.setattr(writer, "MAX_PART_BYTES", 8000)
    path = tmp_path / "000001.journal"
    room = Room(SETTINGS, store())
    room.act(rounds(room, 2))
    lose(path)
    assert outcomes(path) == (game[1][:8], None)
    result = CliRunner().invoke(main, ["replay", str(path), "--vcd", str(tmp_path / "a.vcd")])
    assert (result.exit_code, "part 1 is missing" in result.stderr) == (0, True)

    room = Room(Settings(), store())
    room.act(room.hands.turn_to(0, 13), "resume", game_to_resume(store(), PROFILE))
    assert last_game(path).match.moves == [*game[2][:8], Spin(2)]
    assert outcomes(path) == (game[1][:8] + room.audience.outcomes, None)


def test_games_with_no_first_file_are_moved_aside_under_names_of_their_own(tmp_path, monkeypatch):
    monkeypatch.setattr(writer, "MAX_PART_BYTES", 1000)
    for seed in 1, 2, 3:
        room = Room(SETTINGS.replace(seed=seed), JournalFile(tmp_path / "j"))
        room.act(room.hands.turn_to(0, 13))
        (tmp_path / "j").unlink()
    games = [last_game(tmp_path / name).match for name in ("j.1", "j.2", "j")]
    assert [(game.settings.seed, len(game.moves)) for game in games] == [(1, 1), (2, 1), (3, 1)]


def test_old_parts_are_dropped_but_no_move_with_them(game, tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(writer, "MAX_PART_BYTES", len(HEADER) + 1000)
    room = Room(SETTINGS, JournalFile(tmp_path / "j"))
    room.act(rounds(room, 3))
    assert len(list(tmp_path.iterdir())) == 4
    assert last_game(tmp_path / "j").match.moves == game[2]
    assert outcomes(tmp_path / "j") == (game[1], None)
    assert "is missing, and its signals with it" in caplog.text
