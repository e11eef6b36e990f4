"""What the page asks for is done once, in the state that it was meant for, at a hand's pace."""

from functools import partial

import pytest

from board.games.pickin.rules import Given
from board.games.settings import Settings
from board.show.messages import Messages, mistakes_in
from board.web import requests
from board.web.words import WORDS, page_words
from tests.web.rig import LAYOUT, farm, live_of, obey


def spin(game):
    yard = game.board.yard
    game.act(partial(yard.scheduler.run, yard.turn(360, 1)))


@pytest.fixture
def game():
    """Both players hold a red and a blue chicken, and the fox is asking the first for one."""
    with farm(Settings(layout=LAYOUT, fox_every=(3, 3), fox_takes="chosen")) as game:
        for spot in (1, 2):
            spin(game)
            lifts = requests.Coop(spot, True), requests.Coop(spot + 6, True)
            obey(game, *lifts, requests.Hand("all-back"))
        spin(game)
        assert (game.record.scene.prompt.want, game.record.scene.prompt.seat) == ("give", 1)
        yield game


def givers(game):
    return [outcome.seat for outcome in game.record.outcomes if isinstance(outcome, Given)]


def test_an_order_is_carried_out_once_and_only_for_its_seat_and_step(game):
    step = live_of(game).state()["step"]
    late = obey(game, requests.Give("red", 2, step=step), requests.Undo(step=step - 1))
    assert late == [{"too_late": step}, {"too_late": step - 1}]
    assert (givers(game), game.record.scene.prompt.seat) == ([], 1)
    obey(game, *[requests.Give("red", step=step)] * 2, requests.Give("red", 1))
    obey(game, requests.Undo(step=step), requests.Rematch(step=step))
    assert (givers(game), game.record.scene.prompt.seat) == ([1], 2)


def test_an_order_that_names_no_state_is_always_carried_out(game):
    obey(game, *[requests.decode('{"do": "give", "colour": "red"}')] * 2)
    assert givers(game) == [1, 2]


def test_clicks_too_quick_for_sensing_all_count():
    layout = ("red", "blue", "yellow", "green", "farmer", "egg") * 2
    with farm(Settings("pairs", 1, layout=layout)) as game:
        lift = partial(requests.Coop, off=True)
        obey(game, lift(1), lift(2), requests.Hand("all-back"), lift(2), lift(8))
        assert dict(game.record.scene.view.found).keys() == {2, 8}


def test_the_chooser_starts_from_what_was_chosen_at_the_boards_menu():
    with farm(Settings(), "menu") as game:
        obey(game, requests.Hand("press"), requests.Hand("release"))
        obey(game, *(requests.Coop(spot, True) for spot in (1, 2, 3)))
        choices = live_of(game).state()["choices"]
        assert (choices.game, choices.players) == ("older", 3)


def test_the_page_follows_a_change_of_language():
    with farm(Settings()) as game:
        live = live_of(game)
        assert live.state()["games"]["young"]["title"] == "Young Chicks"
        obey(game, requests.Set({"language": "es"}))
        state = live.state()
        assert state["words"]["messages"]["undo"] == ["Deshacer"]
        assert state["games"]["young"]["title"] == "Pollitos pequeños"
        assert "zorro" in state["games"]["young"]["options"]["fox_takes"]["title"]


def test_every_language_has_every_word_and_english_stands_in_for_an_unknown_one():
    for file in WORDS.glob("*.ftl"):
        assert not mistakes_in(file)
        assert set(Messages([file])) == set(Messages([WORDS / "en.ftl"]))
    assert page_words("xx") == page_words("en")


def test_an_undo_puts_the_fox_down_and_the_undone_picks_coop_back(game):
    yard = game.board.yard
    assert yard.fox_up
    obey(game, requests.Undo())
    assert not yard.fox_up
    obey(game, requests.Undo(), requests.Undo())
    obey(game, requests.Coop(2, True), requests.Coop(3, True))
    obey(game, requests.Undo())
    assert (yard.gaps, game.record.scene.showing) == ([2], ((2, "blue"),))


def test_no_coop_of_another_game_is_left_up_at_the_menu_or_on_carrying_on(tmp_path):
    with farm(Settings(layout=LAYOUT), journal=tmp_path / "journal") as game:
        spin(game)
        obey(game, requests.Coop(1, True))
        obey(game, requests.Leave("menu"))
        assert (game.board.yard.gaps, game.record.scene.prompt.want) == ([], "resume")
        obey(game, requests.Coop(5, True))
        obey(game, requests.Resume())
        assert (game.board.yard.gaps, game.record.scene.prompt.seat) == ([], 2)


def test_the_pictures_work_the_boards_own_menu():
    with farm(Settings(), "menu") as game:
        obey(game, requests.Offer("hens"), requests.Seat(1), requests.Seat(3))
        obey(game, requests.Go())
        chosen = game.session.settings
        assert (chosen.game, chosen.players, chosen.computer_seats) == ("hens", 3, (2,))
        obey(game, requests.Offer("pairs"), requests.Seat(4), requests.Go())
        assert game.session.settings == chosen
