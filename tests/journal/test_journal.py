import errno
import logging
import os
import threading
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from board.games.events import Outcome
from board.games.match import Match
from board.games.moves import Pick, Spin
from board.games.settings import Settings
from board.journal.convert import load_setup, store_setup
from board.journal.reader import read_journal
from board.journal.records import HEADER, Begin, framed
from board.journal.replay import DivergedError, replay_journal
from board.journal.saved import last_game
from board.journal.store import JournalFile, JournalFolder
from board.journal.writer import Journal
from board.people.mishaps import MISHAPS
from hal.board import MS, SECOND
from tests.rig import LAYOUT, PROFILE, Room, tag
from wiring.files.errors import BadInputError
from wiring.profile import Encoder

SHORT = Settings(game="hens", cards=2, seed=2)
SEEDS = sorted(Path(__file__).parents[2].glob("seeds/*.journal"))


def events(moments):
    return [event for moment in moments for event in moment.events]


def outcomes(moments):
    return [event for event in events(moments) if isinstance(event, Outcome)]


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    path = tmp_path_factory.mktemp("game") / "game.journal"
    room = Room(SHORT, JournalFile(path))
    room.play(MISHAPS)
    return path, room.audience


def rewrite(source, target, change):
    records = [
        Begin(store_setup(change(load_setup(r.setup)))) if isinstance(r, Begin) else r
        for r in read_journal(source)
    ]
    target.write_bytes(HEADER + b"".join(map(framed, records)))
    return target


def test_a_replay_gives_every_event_of_its_game(game):
    path, audience = game
    assert events(replay_journal(path)) == audience.events


@given(st.floats(0, 1), st.sampled_from([0, 0, 5000]))
def test_a_journal_cut_anywhere_replays_to_a_prefix(game, share, zeros):
    path, audience = game
    data, cut = path.read_bytes(), path.with_name("cut.journal")
    cut.write_bytes(data[: len(HEADER) + int(share * (len(data) - len(HEADER)))] + bytes(zeros))
    replayed = outcomes(replay_journal(cut))
    assert replayed == audience.outcomes[: len(replayed)]
    assert len(replayed) >= (share > 0.9) * 3


def test_a_journal_cut_before_its_first_deal_shows_nothing_and_can_be_resumed(game, tmp_path):
    (tmp_path / "j").write_bytes(HEADER + framed(next(read_journal(game[0]))))
    assert list(replay_journal(tmp_path / "j")) == []
    assert last_game(tmp_path / "j").match.opening == Match(SHORT).opening


def test_a_torn_tail_warns(game, tmp_path, caplog):
    (tmp_path / "j").write_bytes(game[0].read_bytes() + b"\xc1\xc4\x09")
    assert events(replay_journal(tmp_path / "j")) == game[1].events
    size = game[0].stat().st_size
    (warning,) = caplog.messages
    assert warning.endswith(f"3 bytes are torn, as after a power cut; read up to byte {size}")


def test_damage_in_the_middle_is_reported_with_its_place(game, tmp_path):
    data = bytearray(game[0].read_bytes())
    data[5000] ^= 1
    (tmp_path / "bad").write_bytes(data)
    with pytest.raises(BadInputError, match=r"damaged at byte \d+: whole records begin again"):
        list(replay_journal(tmp_path / "bad"))


def test_a_newer_format_is_refused(tmp_path):
    (tmp_path / "new").write_bytes(b"CHICKENS\x03\x00")
    with pytest.raises(BadInputError, match=r"version 3.*upgrade"):
        last_game(tmp_path / "new")


def test_a_different_reading_is_named_by_replay_and_ignored_by_resume(game, tmp_path):
    def mirrored(setup):
        return replace(setup, profile=replace(PROFILE, encoder=Encoder(reversed=True)))

    changed = rewrite(game[0], tmp_path / "changed", mirrored)
    with pytest.raises(
        DivergedError, match=r'differs at event \d: the journal has \{"event":"turn"'
    ):
        list(replay_journal(changed))
    assert last_game(changed).match.view == game[1].scene.view


def test_a_journal_holds_no_path(tmp_path):
    profile = replace(PROFILE, port="/dev/serial/by-id/mine")
    Room(SHORT, JournalFile(tmp_path / "j"), profile).act(iter(()))
    assert b"/dev" not in (tmp_path / "j").read_bytes()


def test_resuming_twice_keeps_the_picks_the_undo_and_the_foxs_count(tmp_path):
    one, settings = JournalFile(tmp_path / "j"), Settings(layout=LAYOUT, fox_every=(2, 2))

    def life(act):
        room = Room(settings.replace(seed=len(lives)), one)
        saved = next(one.unfinished_games(), None)
        room.act(act(room), "resume" if saved else "game", saved)
        with (tmp_path / "j").open("ab") as file:
            file.write(b"\xc1\xc4torn")
        lives.append(room)

    def spin(room):
        yield from room.hands.turn_to(0, 13)
        yield SECOND

    def spin_pick_and_undo(room):
        yield from spin(room)
        yield from room.hands.peek(1)
        yield from room.hands.peek(2)
        room.session.command("undo")

    lives = []
    for act in (spin_pick_and_undo, lambda room: room.hands.peek(3), spin, lambda room: iter(())):
        life(act)
    assert last_game(tmp_path / "j").match.moves == [Spin(2), Pick(1), Pick(3), Spin(2)]
    assert [len(room.yard.pulses) for room in lives] == [0, 0, 1, 0]
    assert "Young Chicks! Cow has no chickens. Pig has no" in lives[3].audience.said
    told = [event for room in lives for event in room.audience.events]
    assert events(replay_journal(tmp_path / "j")) == told


def test_an_event_is_in_the_file_before_it_is_said(tmp_path):
    room, checks = Room(SHORT, JournalFile(tmp_path / "j")), []

    def say(clips):
        spins = sum(tag(event) == "turn" for event in room.audience.events)
        checks.append(len(last_game(tmp_path / "j").match.moves) - spins)

    room.session._speaker.say = say
    room.play()
    assert set(checks) == {0}


@pytest.mark.parametrize("call", ["write", "open"])
def test_a_full_or_read_only_disk_warns_once_and_play_goes_on(tmp_path, monkeypatch, caplog, call):
    def refuse(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    room = Room(SHORT, JournalFolder(tmp_path))
    with monkeypatch.context() as patch:
        patch.setattr(os, call, refuse)
        family = room.play()
    assert room.audience.outcomes == family.outcomes
    assert [record.levelno for record in caplog.records] == [logging.WARNING]


def test_a_slow_sync_delays_only_the_fox_and_briefly(tmp_path, monkeypatch):
    card = threading.Event()
    monkeypatch.setattr(os, "fsync", lambda descriptor: card.wait(30))
    room = Room(Settings(fox_every=(1, 1)), JournalFile(tmp_path / "j"), real_time=True)
    room.act(room.hands.turn_to(0, 13))
    card.set()
    (fox,) = (said for said in room.audience.speech if said.kind == "fox")
    assert room.yard.pulses[0][0] - fox.time == 200 * MS


def test_every_write_is_synced_without_being_asked(game, tmp_path):
    synced = threading.Event()
    journal = Journal(synced.set)
    journal.open(tmp_path / "j")
    journal.begin(load_setup(next(read_journal(game[0])).setup), ())
    assert synced.wait(30)
    assert journal.synced
    journal.close()


def test_two_programs_cannot_play_one_journal(tmp_path):
    first = Journal()
    first.open(tmp_path / "j")
    with pytest.raises(BadInputError, match="another chickens"):
        Journal().open(tmp_path / "j")
    (tmp_path / "j").write_bytes(bytes(100))
    with pytest.raises(BadInputError, match="another chickens"):
        JournalFile(tmp_path / "j").start_game(Journal())
    first.close()


def test_a_named_file_is_never_overwritten(game, tmp_path):
    path = tmp_path / "mine.journal"
    path.write_text("notes")
    with pytest.raises(BadInputError, match="not a journal"):
        JournalFile(path)
    path.write_bytes(game[0].read_bytes())
    Room(SHORT, JournalFile(path)).act(iter(()))
    assert (tmp_path / "mine.1.journal").read_bytes() == game[0].read_bytes()


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs kill -9")
def test_a_killed_game_loses_nothing():
    from benchmarks.power_cut import survives

    result = survives(4)
    assert result.kept_all
    assert result.kills


@pytest.mark.parametrize("path", SEEDS, ids=lambda path: path.stem)
def test_every_recorded_game_still_replays_and_resumes(path):
    assert outcomes(replay_journal(path))[-1].seats == last_game(path).match.view.winners


def test_there_are_recorded_games():
    assert len(SEEDS) >= 4
