from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st
from msgspec.structs import replace

from board.games.balance import any_move
from board.games.chance import draw
from board.games.events import Win
from board.games.hens import kit
from board.games.hens import rules as hens
from board.games.hens.kit import default_kit, load_kit
from board.games.hens.rules import Card
from board.games.match import Match
from board.games.moves import Spin
from board.games.settings import Settings
from wiring.files.errors import BadInputError

PLAIN = Card("egg", (1, 2, 3))
ELEVEN = Spin(5)  # on the dial below


def position(*cards, purses=(30, 30), number=0, **settings):
    dial = (1, 1, 1, 1, 5, 1, 1, 1, 3, 6, 2, 1)
    changed = replace(default_kit(), dial=dial)
    return hens.Hens(Settings(game="hens", **settings), changed, purses, 20, 1, cards, number)


def test_eleven_and_eleven_give_seven():
    game, (first,) = position(*[PLAIN] * 4).play(ELEVEN)
    _, (second,) = game.play(ELEVEN)
    assert (first.arrows, first.number, second.number) == ((5, 6), 11, 7)


@pytest.mark.parametrize(
    ("before", "card", "purse", "after"),
    [(0, (11,), 30, 35), (0, (1,), 30, 28), (4, (1,), 30, 35), (0, (1,), 1, 0), (15, (11,), 0, 5)],
)
def test_who_pays(before, card, purse, after):
    game = position(Card("hen", card), PLAIN, purses=(purse, 30), number=before)
    _, (turn,) = game.play(ELEVEN)
    assert (turn.purses[0], turn.ned) == (after, 20 + purse - after)


@pytest.mark.parametrize(("pays", "purses"), [("ned", (26, 35)), ("player", (26, 37))])
def test_the_fox_card_needs_no_spin_even_as_the_last(pays, purses):
    game, (turn, fox, win) = position(PLAIN, hens.FOX, fox_pays=pays).play(ELEVEN)
    assert (fox.seat, fox.purses, win, game.number) == (2, purses, Win((2,)), turn.number)


def test_a_tie_is_shared():
    game, _ = position(PLAIN, PLAIN).play(ELEVEN)
    assert game.play(ELEVEN)[1][-1] == Win((1, 2))


@hypothesis_settings(max_examples=15)
@given(st.integers(0, 2**32), st.integers(2, 48), st.integers(1, 2), st.booleans())
def test_counters_are_conserved_and_the_fox_is_always_dealt(seed, players, deals, to_ned):
    pays = "ned" if to_ned else "player"
    match = Match(Settings(game="hens", players=players, seed=seed, deals=deals, fox_pays=pays))
    outcomes = list(match.opening)
    while due := match.due:
        outcomes += match.play(any_move(due, draw(seed, "test", len(outcomes))))
    for outcome in outcomes[:-1]:
        assert sum(outcome.purses) + outcome.ned == 40 * players
        assert min(outcome.purses) >= 0
    turns = [outcome for outcome in outcomes if isinstance(outcome, hens.Turn | hens.FoxCard)]
    assert [turn.seat for turn in turns] == [*range(1, players + 1)] * (48 // players) * deals
    assert sum(isinstance(turn, hens.FoxCard) for turn in turns) == deals


def test_the_deck_spreads_its_numbers_evenly():
    deck = default_kit()
    cards = deck.eggs + deck.chicks + deck.hens
    assert (len(deck.eggs), len(deck.chicks), len(deck.hens), len(set(cards))) == (8, 25, 14, 47)
    assert sorted(Counter(n for card in cards for n in card).values()) == [10] * 13 + [11]


def test_a_deal_too_long_for_the_deck_is_refused():
    with pytest.raises(BadInputError, match="cannot give 5 players 10 each"):
        Match(Settings(game="hens", players=5, cards=10))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("stake = 10", "stake = 50", "`stake`"),
        ("dial = [1,", "dial = [", "dial"),
        ("dial = [1,", "dial = [15,", r"dial\[0\]"),
        ("eggs = [", "eggs = [[2, 2],", "a number twice"),
        ("purse =", "pruse =", "did you mean `purse`"),
    ],
)
def test_a_bad_kit_names_the_key(tmp_path, old, new, cause):
    path = tmp_path / "kit.toml"
    path.write_text(Path(kit.__file__).with_suffix(".toml").read_text().replace(old, new))
    with pytest.raises(BadInputError, match=cause):
        load_kit(path)
