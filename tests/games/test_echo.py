"""The manual's tutorial, as a plug-in. It has a timer, a light cue and a way to lose."""

import json
from contextlib import closing

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from board.cli import main
from board.games import Pick, Settings, TimeUp
from board.games.catalogue import all_games, find_game
from board.games.lights import WHITE
from board.games.match import Match
from board.household.household import Household
from board.journal.replay import replay_journal
from board.journal.saved import last_game
from board.journal.store import JournalFile
from board.show.lights import BEAT, paint
from board.show.script import script
from board.show.voice import Voice
from board.show.wanted_clips import shipped_with
from board.web.chooser import catalogue, chosen
from board.web.requests import Start
from hal.board import MS, SECOND
from tests.rig import PROFILE, Bench, Room

pytestmark = pytest.mark.usefixtures("echo")

SEED = 1  # its lights begin 1, 7, 4


def bench(seed=SEED, **settings):
    return Bench(game="echo", seed=seed, **settings)


def events(*arguments):
    result = CliRunner().invoke(main, [*map(str, arguments), "--json"], catch_exceptions=False)
    assert result.exit_code == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_the_demo_plays_to_a_win_and_replays(tmp_path):
    played = events("demo", "--fast", "--game", "echo", "--length", 2, "--journal", tmp_path / "j")
    assert {"event": "win", "seats": [1, 2]} in played
    assert events("replay", tmp_path / "j") == played


def test_the_lights_show_the_order_and_only_then_may_it_be_lifted():
    table = bench().wait(5100).lift(1).cover(1)
    began, scene = table.table.scene.timer_began, table.table.scene

    def lit(seconds):
        frame = paint(scene, int(began + seconds * SECOND) // BEAT + 1, 0, True, False)
        return [spot for spot in range(1, 13) if frame[11 + spot] == WHITE]

    assert [lit(seconds) for seconds in (3.5, 4.2, 4.75, 5.2)] == [[], [1], [], [7]]
    table.table.advance(began + 6 * SECOND - MS)
    assert table.prompt.want == "watch"
    table.table.advance(began + 6 * SECOND)
    assert (table.prompt.want, table.table.scene.view.showing) == ("pick", ())


def test_a_lift_during_the_lights_costs_nothing_and_they_begin_again():
    table = bench().wait(4500).lift(1).wait(3000).cover(1).wait(4000)
    assert (table.story, table.hints, table.prompt.want) == ([], ["not-now"], "watch")
    assert table.wait(1000).prompt.want == "pick"


def test_the_same_spot_can_be_asked_for_twice():
    def order(seed):
        match = Match(Settings("echo", seed=seed), [TimeUp()])
        match.play(Pick(match.views[0].showing[0]))
        return match.view.showing

    seed = next(seed for seed in range(200) if len(set(order(seed))) == 1)
    spot = order(seed)[0]
    table = bench(seed).wait(5100).lift(spot).cover(spot).wait(6000)
    table.lift(spot).cover(spot).lift(spot)
    assert [event.to_go for event in table.of("echo")] == [0, 1, 0]


def test_three_slips_lose_and_an_undo_passes_over_the_lights():
    table = bench().wait(5100).press(2000)
    assert table.hints[-1] == "nothing-to-undo"
    for _ in range(3):
        table.wait(5100).lift(2).cover(2)
    assert (table.story, table.prompt.want) == (["slip"] * 3 + ["lose"], "rematch")
    table.press(2000).press(2000)
    assert [(undo.move, undo.view.tries) for undo in table.of("undo")] == [
        (Pick(2), 1),
        (Pick(2), 2),
    ]
    assert table.prompt.want == "pick"


def test_a_game_with_an_undo_resumes_with_its_own_options(tmp_path):
    path = tmp_path / "j"
    room = Room(Settings("echo", seed=SEED, length=2), JournalFile(path))

    def play():
        yield 5 * SECOND
        yield from room.hands.peek(1)
        yield 8 * SECOND
        room.session.command("undo")

    room.act(play())
    assert last_game(path).match.moves == [TimeUp()]
    resumed = Room(Settings(), JournalFile(path))
    resumed.play(saved=last_game(path))
    assert [outcome.spot for outcome in resumed.audience.outcomes[:-1]] == [1, 1, 7]
    replayed = [event for moment in replay_journal(path) for event in moment.events]
    assert replayed == room.audience.events + resumed.audience.events


def test_the_menu_seats_one_child_alone_and_offers_the_games_option():
    table = Bench(menu="new")
    for _ in range(len(all_games()) - 1):
        table.press()
    table.lift(1).cover(1).press(4500).press().press()
    assert table.prompt.subject == "length"
    settings = table.press(2000).table.stage.settings
    assert (settings.game, settings.players, settings.options["length"]) == ("echo", 1, 8)


def test_a_board_with_no_lights_does_not_offer_it():
    dark = replace(PROFILE, lights=replace(PROFILE.lights, strip="none"))
    table = Bench(menu="new", profile=dark)
    offered = {table.press().prompt.subject for _ in all_games()}
    on_the_page = set(catalogue(Settings(), Voice(), dark.parts))
    assert offered == set(all_games()) - {"echo"} == on_the_page


def test_what_the_page_chose_is_remembered_and_its_removal_loses_nothing_else(
    tmp_path, install, caplog
):
    def recalled():
        with closing(Household(PROFILE, tmp_path)) as household:
            return household.last, household.rules.preferences.volume

    settings = chosen(Start("echo", 1, options={"length": 3}), Settings(), PROFILE.parts)
    with closing(Household(PROFILE, tmp_path)) as household:
        Bench(household=household).command("volume", 20)
        household.choose_options(settings.options)
        household.play(settings)
    assert recalled() == (settings, 20)
    install()
    assert recalled() == (Settings(), 20)
    assert "no game is called 'echo'" in caplog.text


@pytest.mark.parametrize("language", ["en", "es"])
def test_it_ships_a_clip_for_all_that_it_says(language):
    folder = find_game("echo").folder
    assert script(folder, language).keys() - shipped_with(folder, language) == set()
