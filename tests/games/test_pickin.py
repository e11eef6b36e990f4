from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from board.games.balance import any_move, play_out
from board.games.chance import draw, shuffled
from board.games.events import Win
from board.games.match import Match
from board.games.moves import Choose, IllegalMoveError, Pick, Spin, Undo
from board.games.pickin import rules as pickin
from board.games.settings import Settings
from tests.rig import LAYOUT
from wiring.files.errors import BadInputError


def match_after(*rounds, **settings):
    match = Match(Settings(**{"layout": LAYOUT, "fox_every": (50, 50), **settings}))
    outcomes = []
    for spots in rounds:
        for move in (Spin(), *map(Pick, spots)):
            outcomes += match.play(move)
    return match, outcomes


def hands(match):
    return [seat.chickens for seat in match.view.seats]


def test_the_spin_passes_on_and_the_spinner_picks_first():
    _, outcomes = match_after((1, 2, 3), (4, 5, 6), players=3)
    assert [outcome.seat for outcome in outcomes] == [1, 1, 2, 3, 2, 2, 3, 1]


def test_young_chicks_win_at_once_with_any_four():
    match, outcomes = match_after((1, 9), (9, 1), (1, 9), (9, 5), players=2)
    assert (hands(match)[0], outcomes[-1], match.due) == (("red",) * 4, Win((1,)), None)


def test_an_empty_pile_gives_nothing():
    match, outcomes = match_after((1, 5), (1, 5), (1,))
    assert (hands(match), outcomes[-1].gained) == ([("red", "red")] * 2, False)


def test_each_seat_can_have_its_own_rules():
    match, _ = match_after((1, 5), (1, 5), seat_rules=("older", "young"))
    assert hands(match) == [("red",), ("red", "red")]


def test_the_fox_takes_the_newest_but_not_from_the_farmer():
    _, outcomes = match_after((1, 2), (9, 3), (), fox_every=(3, 3))
    raid = outcomes[-1]
    assert (raid.hands, raid.farmer, raid.spared) == ((("red",), ("blue",)), None, 2)


@pytest.mark.parametrize(("sleeps", "jumps"), [(6, 2), (5, 1), (0, 3)])
def test_the_fox_sleeps(sleeps, jumps):
    rounds = [(9, 10), (9, 10), ()] * jumps + [(9, 10)] * (9 - 3 * jumps)
    _, outcomes = match_after(*rounds, fox_every=(3, 3), fox_sleeps_after=sleeps)
    assert sum(isinstance(outcome, pickin.Raid) for outcome in outcomes) == jumps


@pytest.mark.parametrize("move", [Spin(), Pick(1), Pick(13), Choose("red")])
def test_a_move_that_is_not_due_is_refused(move):
    match, _ = match_after((1,))
    with pytest.raises(IllegalMoveError):
        match.play(move)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"fox_every": (2, 2), "fox_sleeps_after": 0}, "never sleeps"),
        ({"fox_every": (4, 3)}, "must rise"),
        ({"game": "older", "layout": ("red", "blue", "green") * 4}, "no yellow"),
        ({"layout": ("red", "farmer") * 6}, "nobody reaching four"),
        ({"layout": ("red", "blue", "green") * 4, "players": 4}, "nobody reaching four"),
        ({"layout": ("red",) * 11}, "12 pictures"),
        ({"players": 5}, "2 to 4 players"),
        ({"computer_seats": (3,)}, "no seat 3"),
        ({"seat_rules": ("older",)}, "each of the 2 seats"),
    ],
)
def test_settings_that_cannot_work_are_refused(settings, cause):
    with pytest.raises(BadInputError, match=cause):
        Match(Settings(**settings))


@given(st.integers(0, 2**32), st.integers(2, 4), st.sampled_from(["young", "older"]), st.booleans())
def test_there_are_always_sixteen_chickens(seed, players, name, chosen):
    takes = "chosen" if chosen else "newest"
    game, _ = pickin.start(Settings(game=name, players=players, seed=seed, fox_takes=takes))
    pile = Counter(red=4, blue=4, yellow=4, green=4)  # kept from the announcements alone
    for number in range(2000):
        game, outcomes = game.play(any_move(game.due, draw(seed, "test", number)))
        for outcome in outcomes:
            match outcome:
                case pickin.Picked(picture=colour, gained=True) if colour != "farmer":
                    pile[colour] -= 1
                case pickin.Raid(taken=taken):
                    pile.update(colour for _, colour in taken)
                case pickin.Given(colour=colour):
                    pile[colour] += 1
        held = Counter(colour for seat in game.view.seats for colour in seat.chickens)
        assert min(pile.values()) >= 0
        assert held + pile == dict.fromkeys(pile, 4)
        if not game.due:
            break
    assert game.view.winners


def test_an_undo_leaves_no_trace():
    settings = Settings(seed=3)
    undone = Match(settings, [Spin(), Pick(1), Undo(), Undo(), Spin(), Pick(2)])
    straight = Match(settings, [Spin(), Pick(2)])
    assert (undone.view, undone.due) == (straight.view, straight.due)


def test_draws_are_the_same_in_every_release():
    assert (draw(1, "fox", 0), shuffled("abcdef", 1, "layout")) == (
        6569421275048856972,
        ["c", "b", "e", "d", "f", "a"],
    )


def test_the_computer_knows_only_what_was_revealed():
    def its_pick(layout, seed):
        settings = Settings(layout=layout, seed=seed, computer_seats=(2,), memory=100)
        return Match(settings, [Spin(), Pick(1)]).due.spots

    hidden_differently = (LAYOUT[0], *LAYOUT[:0:-1])
    assert all(its_pick(LAYOUT, n) == its_pick(hidden_differently, n) for n in range(20))


def test_a_better_memory_wins_more():
    def wins(memory):
        settings = Settings(game="older", computer_seats=(2,), memory=memory)
        return sum(play_out(settings.replace(seed=n)).winners == (2,) for n in range(100))

    assert 35 < wins(0) < 65 < 80 < wins(100)
