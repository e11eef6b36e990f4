"""The edges of each game's rules, and what its view shows."""

from collections import Counter

import pytest
from msgspec.structs import replace

from board.games import BadInputError, Choose, Due, Pick, Settings, Spin, Win
from board.games.hens import rules as hens
from board.games.hens.kit import default_kit
from board.games.match import Match
from board.games.pairs import rules as pairs
from board.games.pickin import rules as pickin
from tests.rig import LAYOUT


def after(game, *moves):
    """A number is a pick of that spot. Returns the game, and the last move's outcomes."""
    for move in moves:
        game, outcomes = game.play(Pick(move) if isinstance(move, int) else move)
    return game, outcomes


def new_pairs(**settings):
    return pairs.start(Settings("pairs", **{"layout": LAYOUT, **settings}))[0]


def new_pickin(game="young", **settings):
    return pickin.start(Settings(game, **{"layout": LAYOUT, "fox_every": (50, 50), **settings}))[0]


def test_hens_shows_each_seat_its_own_next_card_and_asks_for_the_angle():
    game, (dealt,) = hens.start(Settings("hens", 3, cards=4, seed=1, computer_seats=(3,)))
    cards = game.cards
    assert (dealt.deal, dealt.cards, game.number) == (1, 4, 0)
    assert (dealt.purses, dealt.ned) == ((30, 30, 30), 30)
    game, _ = after(game, Spin(1))
    assert game.due == Due("spin", 2, needs_angle=True)
    assert game.view.arrows == (0, game.kit.second_arrow)
    shown = [(seat.card, seat.cards_left, seat.computer) for seat in game.view.seats]
    assert shown == [(cards[3], 3, False), (cards[1], 4, False), (cards[2], 4, True)]


@pytest.mark.parametrize(("players", "each"), [(2, 24), (5, 9), (7, 6), (48, 1)])
def test_hens_deals_as_much_of_its_deck_as_goes_round(players, each):
    for cards in (0, each):
        _, (dealt, *_) = hens.start(Settings("hens", players, cards=cards))
        assert dealt.cards == each


def test_hens_with_a_smaller_deck_deals_only_whole_rounds():
    kit = replace(default_kit(), eggs=default_kit().eggs[1:])
    game, _ = hens.Hens(Settings("hens"), kit, (30, 30), 20).carry_on([])
    assert len(game.cards) + (hens.FOX not in game.cards) == 46


def test_the_fox_card_of_hens_is_played_in_its_turn_and_takes_no_other_card_with_it():
    egg = hens.Card("egg", (1,))
    game = hens.Hens(Settings("hens"), default_kit(), (30, 30), 20, 1, (egg, hens.FOX, egg, egg))
    game, (_, fox) = game.play(Spin(1))
    assert (fox.seat, game.cards) == (2, (egg, egg))


def test_hens_refuses_more_players_than_cards():
    with pytest.raises(BadInputError, match="a deck of 48 cards cannot give 49 players 1 each"):
        hens.start(Settings("hens", 49))


@pytest.mark.parametrize("spot", range(1, 13))
def test_the_second_arrow_of_hens_goes_round_the_dial(spot):
    kit = replace(default_kit(), dial=tuple(range(1, 13)), second_arrow=5)
    game = hens.Hens(Settings("hens"), kit, (30, 30), 20, 1, (hens.Card("egg", (1,)),) * 2)
    _, (turn,) = game.play(Spin(spot))
    assert turn.arrows == (spot, (*kit.dial, *kit.dial)[spot + 4])


def test_pairs_shows_what_was_found_and_how_near_the_fox_is():
    game, (_, matched) = after(new_pairs(players=3), 1, 2, 1, 5)
    assert (matched.seat, matched.spots, matched.pairs_left) == (2, (1, 5), 5)
    view = game.view
    assert (len(view.seats), view.winners, view.steps, view.steps_left) == (3, (), 9, 8)
    assert view.found == view.picked == ((1, "red"), (5, "red"))
    assert view.status == "Pairs found: 1 of 6. Fox's steps left: 8."
    assert after(game, 2, 3)[0].view.picked == ((2, "blue"), (3, "yellow"))
    assert game.due == Due("pick", 3, (2, 3, 4, *range(6, 13)), coops_on=True)
    assert after(game, 12)[0].due == Due("pick", 3, (2, 3, 4, *range(6, 12)), coops_on=False)


def test_pairs_has_six_pictures_twice_over_unless_it_is_given_others():
    assert list(Counter(new_pairs(layout=()).layout).values()) == [2] * 6


def test_in_pairs_a_picture_whose_partner_is_retired_is_a_pair_by_itself():
    game = new_pairs().without(frozenset({5}))
    assert after(game, 1)[1][-1] == pairs.Matched(1, (5, 1), "red", 5)
    assert [len(after(game, spot)[1]) for spot in (2, 3, 9)] == [1, 1, 1]
    assert after(game, 2, 1)[1][-1] == pairs.Missed(1, 8)


def test_pairs_is_won_when_only_retired_pairs_are_left():
    game, outcomes = after(new_pairs().without(frozenset({1, 5})), 2, 6, 3, 7, 4, 8, 9, 10, 11, 12)
    assert (outcomes[-1], sorted(game.found), game.due) == (Win((1, 2)), [*range(1, 13)], None)


def test_a_turn_of_pairs_begins_again_only_if_no_second_coop_is_left():
    game, _ = after(new_pairs(), 1)
    assert game.without(frozenset({5})).in_hand == (1,)
    assert game.without(frozenset(range(2, 13))).due.spots == (1,)
    assert game.without(frozenset(range(1, 13))) is None


@pytest.mark.parametrize("make", [new_pairs, new_pickin])
@pytest.mark.parametrize("layout", [LAYOUT[:10], (*LAYOUT, "red", "red")])
def test_a_layout_needs_twelve_pictures(make, layout):
    with pytest.raises(BadInputError, match="needs 12 pictures"):
        make(layout=layout)


def test_pickin_shows_each_seat_its_own_hand_rules_and_farmer():
    start = new_pickin(players=3, computer_seats=(3,), seat_rules=("young", "older", "young"))
    game, _ = after(start, Spin(), 9, 2)
    shown = [(s.score, s.holds, s.farmer, s.rules, s.computer) for s in game.view.seats]
    assert shown == [
        ("Farmer", ("farmer",), True, "young", False),
        ("blue", ("blue",), False, "older", False),
        ("-", (), False, "young", True),
    ]
    assert (game.view.picked, game.view.winners) == (((9, "farmer"), (2, "blue")), ())


def test_a_pick_tells_whether_it_gained_and_whether_an_older_chick_had_one():
    game, _ = after(new_pickin(seat_rules=("older", "young")), Spin(), 1, 2, Spin())
    picks = [after(game, *spots)[1][0] for spots in ((2,), (2, 1), (2, 3), (2, 9), (9, 2))]
    told = [(pick.gained, pick.had_one) for pick in picks]
    assert told == [(True, False), (False, True), (True, False), (True, False), (True, False)]


def test_only_a_person_with_two_colours_chooses_what_the_fox_takes():
    start = new_pickin(players=4, computer_seats=(4,), fox_takes="chosen", fox_every=(3, 3))
    hands = ("red", "blue"), ("green", "green"), ("red", "blue", "yellow"), ("blue", "yellow")
    game, (_, raid) = after(replace(start, hands=hands, spins=2), Spin())
    assert (raid.taken, game.jumps) == (((4, "yellow"), (2, "green")), 1)
    assert game.due == Due("give", 3, answers=("yellow", "blue", "red"))
    game, _ = after(game, Choose("blue"), Choose("red"))
    assert game.hands == (("blue",), ("green",), ("red", "yellow"), ("blue",))


def test_any_seat_can_win():
    game = replace(new_pickin(), hands=((), ("blue",) * 3))
    assert after(game, Spin(), 9, 1)[1][-1] == Win((2,))


def test_the_fox_passes_over_an_empty_hand_and_can_sleep_after_one_spin():
    game = replace(new_pickin(fox_every=(1, 1)), hands=((), ("red",)))
    assert after(game, Spin())[1][-1].taken == ((2, "red"),)
    sleepy = new_pickin(fox_every=(2, 2), fox_sleeps_after=1)
    assert after(sleepy, Spin(), 1, 2, Spin())[1] == [pickin.Spun(2)]


def test_a_computer_that_forgets_nothing_goes_back_to_the_chicken_that_it_lacks():
    for seed in range(5):
        game = new_pickin("older", computer_seats=(1,), memory=100, seed=seed)
        game = replace(game, hands=(("red", "blue", "green"), ()), revealed=(1, 2, 3, 4))
        assert after(game, Spin())[0].due.spots == (3,)


def test_the_fox_waits_for_every_count_in_his_range_and_no_other():
    assert {new_pickin(fox_every=(3, 6), seed=seed).fox_spin for seed in range(40)} == {3, 4, 5, 6}


def test_pickin_goes_on_without_spots_only_while_it_can_still_end():
    older, no_red = new_pickin("older"), frozenset({1, 5})
    assert older.without(no_red) is None
    assert older.without(frozenset({4, 8})) is None
    assert after(older.without(frozenset({1})), Spin())[0].due.spots == tuple(range(2, 13))
    round_of_four, _ = after(new_pickin(players=4), Spin())
    assert round_of_four.without(frozenset(range(5, 13))).due.spots == (1, 2, 3, 4)
    assert after(round_of_four, 1)[0].without(frozenset(range(5, 13))).due.spots == (2, 3, 4)
    second_to_pick, _ = after(new_pickin(players=3), Spin(), 1)
    assert replace(second_to_pick, picked=(1, 2)).without(frozenset(range(4, 13))) is None


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"seat_rules": ("young", "hens")}, "young or older"),
        ({"seat_rules": ("young",) * 3}, "young or older"),
        ({"fox_every": (1, 1), "fox_sleeps_after": 0}, "never sleeps"),
        ({"fox_every": (0, 5)}, "1 or more"),
        ({"layout": ("egg", *LAYOUT[1:])}, "must be among"),
        ({"players": 4, "layout": ("red", "blue", "green") * 4}, "nobody reaching four"),
    ],
)
def test_pickin_refuses_settings_just_past_what_can_work(settings, cause):
    with pytest.raises(BadInputError, match=cause):
        new_pickin(**settings)


@pytest.mark.parametrize(
    "settings",
    [
        {"fox_every": (1, 3), "fox_sleeps_after": 0},
        {"fox_every": (2, 2), "fox_sleeps_after": 1},
        {"players": 2, "layout": ("red", "blue") * 6},
        {"players": 3, "layout": ("red", "blue", "green") * 4},
    ],
)
def test_pickin_takes_settings_that_only_just_work(settings):
    assert new_pickin(**settings).due == Due("spin", 1)


def test_hens_shows_no_winner_while_cards_are_left():
    assert Match(Settings("hens")).view.winners == ()
