import pytest
from msgspec.structs import replace

from benchmarks.referee import judge
from board.games.events import Prompt
from board.games.settings import Settings
from board.journal.replay import replay_journal
from board.journal.resume import game_to_offer
from board.journal.store import JournalFile, JournalFolder
from board.loop.watcher import Watcher
from board.people.attention import Attention
from board.table.events import Start
from hal.board import SECOND, Silence
from tests.rig import LAYOUT, PROFILE, Room, tag
from wiring.profile import Encoder, Polarity


# These three games, a computer seat and a chosen chicken. benchmarks/referee.py plays many more.
@pytest.mark.parametrize("seed", [0, 1, 2, 3, 4, 7])
def test_a_chaotic_game_is_awarded_as_it_was_played(seed):
    assert judge(seed).right


@pytest.mark.parametrize(
    "changes",
    [
        {"encoder": Encoder(480, True, 130)},
        {"encoder": Encoder(360, False, -45), "polarity": Polarity(("high",) * 12, "high", "high")},
    ],
)
@pytest.mark.slow
def test_so_is_one_on_a_board_that_is_built_differently(changes):
    assert judge(9, replace(PROFILE, **changes)).right


def test_from_power_on_through_both_games_to_shut_down_by_button_and_coops(tmp_path):
    room = Room(Settings(seed=5), JournalFolder(tmp_path))
    hands, families = room.hands, []

    def press(*lengths):
        for seconds in lengths:
            yield from hands.press(seconds)
            yield SECOND

    def spin_and_play():
        yield from hands.turn_to(0, 13)
        yield SECOND
        room.attention = Attention()  # each follows one game
        room.session.watchers.append(room.attention)
        families.append(room.family())
        yield from families[-1].play()

    def session():
        for spot in (1, 2, 3):
            yield from hands.peek(spot)
        yield from spin_and_play()
        yield from hands.put_back(room.yard.gaps)
        yield from press(0.1, 0.1, 0.1)  # to the menu, past Older Chicks, to Hens and Chickens
        yield from press(4.5, 0.1, 0.1, 2, 0.1, 0.1, 0.1)  # a short deal
        yield from hands.peek(1)
        yield from spin_and_play()
        yield from spin_and_play()
        yield from press(4.5, 0.1, 0.1, 0.1, 2)

    assert room.act(session(), "menu") == "shut-down"
    starts = [event for event in room.audience.events if isinstance(event, Start)]
    assert starts == [Start("young", 3), Start("hens", 2), Start("hens", 2)]
    assert room.audience.outcomes == [o for family in families for o in family.outcomes]
    _, first, rematch = (family.match.settings for family in families)
    assert (first.options["cards"], first.computer_seats, rematch.first_seat) == (4, (2,), 2)
    assert first.seed != rematch.seed
    assert room.audience.said.endswith("before you pull the plug.")
    for path in tmp_path.iterdir():
        assert "win" in [tag(event) for moment in replay_journal(path) for event in moment.events]


def test_the_menu_offers_an_unfinished_game(tmp_path):
    folder, settings = JournalFolder(tmp_path), Settings(players=3)
    first, second = Room(settings, folder), Room(Settings(), folder)
    first.act(first.hands.turn_to(0, 13))
    second.act(second.hands.turn_to(0, 13), "menu", next(folder.unfinished_games()))
    assert Prompt("resume") in second.audience.events
    assert second.audience.scene.prompt.want == "pick"
    assert len(second.audience.scene.view.seats) == 3


def test_an_offered_game_that_was_played_on_meanwhile_keeps_those_moves(tmp_path):
    folder = JournalFolder(tmp_path)
    first, other, last = (Room(Settings(), folder) for _ in range(3))
    first.act(first.hands.turn_to(0, 13))
    offered = next(folder.unfinished_games())
    other.act(other.hands.peek(1), "resume", offered)
    last.act(last.hands.turn_to(0, 13), "menu", offered)
    assert len(next(folder.unfinished_games()).match.moves) == 2


def choose_new_game(hands):
    for seconds in (4.5, 0.1, 0.1, 2):
        yield from hands.press(seconds)
        yield SECOND


def spin(hands):
    yield from hands.turn_to(0, 13)
    yield 2 * SECOND


@pytest.fixture(
    params=[JournalFolder, lambda folder: JournalFile(folder / "j")], ids=["folder", "file"]
)
def store(request, tmp_path):
    """Each call gives the store as a new run of the program would have it."""
    return lambda: request.param(tmp_path)


def test_a_game_left_by_mistake_is_offered_by_the_menu(store):
    room = Room(Settings(players=3), store())

    def mistake():
        yield from spin(room.hands)
        yield from room.hands.peek(1)
        yield from choose_new_game(room.hands)
        yield from spin(room.hands)

    room.act(mistake())
    assert [e.resumed for e in room.audience.events if isinstance(e, Start)] == [False, True]
    assert (room.audience.scene.prompt.want, room.audience.scene.prompt.seat) == ("pick", 2)


def test_so_is_one_that_was_passed_over_when_the_board_was_switched_on(store):
    first = Room(Settings(players=3), store())
    first.act(spin(first.hands))
    second = Room(Settings(seed=1), store())

    def mistake():
        yield from second.hands.press(0.1)
        yield SECOND
        yield from spin(second.hands)
        yield from choose_new_game(second.hands)
        yield from spin(second.hands)

    second.act(mistake(), "menu", game_to_offer(store(), PROFILE))
    starts = [event for event in second.audience.events if isinstance(event, Start)]
    assert starts == [Start("young", 2), Start("young", 3, resumed=True)]


def test_so_is_one_after_which_another_was_finished(store):
    room = Room(Settings(players=3), store())

    def two_games():
        yield from spin(room.hands)
        room.session.ask(lambda: room.session.start(Settings(game="hens", cards=1)))
        yield SECOND
        yield from room.family().play()
        yield from room.hands.press(0.1)

    room.act(two_games())
    assert "win" in map(tag, room.audience.outcomes)
    assert room.audience.scene.prompt.want == "resume"
    assert game_to_offer(store(), PROFILE).match.settings.players == 3


def test_an_offered_game_whose_file_has_gone_is_still_taken_up(tmp_path):
    first, second = (Room(Settings(), JournalFolder(tmp_path)) for _ in range(2))
    first.act(spin(first.hands))
    offered = game_to_offer(JournalFolder(tmp_path), PROFILE)
    offered.path.unlink()
    second.act(spin(second.hands), "menu", offered)
    assert game_to_offer(JournalFolder(tmp_path), PROFILE).match.moves == offered.match.moves


def test_a_watcher_that_raises_stops_neither_play_nor_the_journal_nor_the_others(tmp_path, caplog):
    def fail(self, *_):
        raise BrokenPipeError("no reader")

    calls = [name for name in vars(Watcher) if not name.startswith("_")]
    room = Room(Settings(), JournalFolder(tmp_path))
    room.session.watchers.insert(0, type("Page", (Watcher,), dict.fromkeys(calls, fail))())
    room.act(spin(room.hands))
    replayed = [e for moment in replay_journal(tmp_path / "000001.journal") for e in moment.events]
    assert "spin" in map(tag, replayed)
    assert replayed == room.audience.events
    assert caplog.messages == ["Page failed: BrokenPipeError: no reader. Play goes on."]


def test_a_game_started_from_outside_after_a_doze_starts_awake():
    room = Room(Settings())

    def come_back():
        yield 600 * SECOND
        room.session.ask(lambda: room.session.start(Settings(players=3)))
        yield SECOND
        room.session.stop()

    room.act(come_back())
    assert (len(room.audience.scene.view.seats), room.audience.scene.dozing) == (3, False)


def test_a_missed_edge_is_caught_by_polling_and_journalled(tmp_path, caplog):
    room = Room(Settings(layout=LAYOUT), JournalFolder(tmp_path))

    def lift_unheard():
        yield from room.hands.turn_to(0, 13)
        yield SECOND
        room.yard.on_pin = lambda *edge: None
        room.yard.lift(2)

    room.act(lift_unheard())
    replayed = [e for moment in replay_journal(tmp_path / "000001.journal") for e in moment.events]
    assert room.audience.outcomes[-1].picture == "blue"
    assert "reed2 changed with no edge" in caplog.text
    assert replayed == room.audience.events


def test_dozing_lets_go_of_the_speaker_and_stills_the_lights():
    class Speaker(Silence):
        released = 0

        def release(self):
            self.released += 1

    speaker = Speaker()
    room = Room(Settings(), speaker=speaker)
    room.act(iter([600 * SECOND]))
    assert (speaker.released, room.audience.frames[-1][0]) == (1, 45 * SECOND)
