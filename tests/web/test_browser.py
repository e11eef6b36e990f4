"""The page in Chromium. More whole games are in whole_games.py."""

import re
from functools import partial

import pytest
from playwright.sync_api import expect

from board.games.pickin.rules import CHICKENS_A_COLOUR, Given, Picked, Raid
from board.games.settings import Settings
from board.journal.saved import last_game
from board.people.robot import Robot
from board.show.clips import shipped
from board.web.replay_player import ReplayPlayer
from board.web.server import serve
from hal.board import SECOND
from tests.web.player import (
    A_MOMENT_LATER,
    OUT_OF_VIEW,
    PHONE,
    Player,
    double_tap,
    drag,
    on_field,
    touch,
    use_tool,
)
from tests.web.rig import LAYOUT, farm, live_of, timeline_of, until
from wiring.parts import COLOURS


@pytest.mark.slow
def test_young_chicks_by_mouse_from_the_menu_to_a_rematch(visit):
    settings = Settings(layout=LAYOUT, fox_every=(3, 3))
    with farm(settings, "menu") as game, visit(game.address) as page:
        player, mouse = Player(page, game), page.mouse
        use_tool(page, "new-game")
        page.get_by_label("Which chicken the fox takes").select_option(index=1)
        player.does(page.click, "#chooser [type=submit]")
        field = partial(mouse.click, *on_field(page, 45, 150))

        asked = []

        def give():
            asked.append(player.prompt.seat)
            expect(page.locator("#offers button").first).to_be_focused()
            assert page.evaluate(OUT_OF_VIEW) == []
            page.get_by_role("button", name="Give the").last.click()

        player.plays_to_the_end(
            spin=lambda: drag(page, 300),
            pick=lambda: mouse.click(*on_field(page, 30 * (player.best_spot() - 1))),
            coops=field,
            nudge=field,
            give=give,
        )
        assert [o.seat for o in game.record.outcomes if isinstance(o, Given)] == asked
        held = [colour for seat in game.record.scene.view.seats for colour in seat.chickens]
        for colour in COLOURS:
            left = CHICKENS_A_COLOUR - held.count(colour)
            stack = page.get_by_role("img", name=f"{colour} in the pile: {left}")
            expect(stack.locator(f".{colour}")).to_have_count(left)
        assert {Raid, Given} <= set(map(type, game.record.outcomes))
        page.evaluate(A_MOMENT_LATER)
        page.get_by_role("button", name="Push the fox down").click()
        expect(page.get_by_role("button", name="The fox is in his tree")).to_be_visible()
        player.does(page.get_by_role("button", name="Play again").click)
        expect(page.locator(".seat[aria-current=true]")).to_contain_text("Pig")
        player.hears("Young Chicks!")


@pytest.mark.slow
def test_a_slip_is_mended_and_neither_a_reload_nor_a_lost_link_loses_anything(visit):
    with farm(Settings(layout=LAYOUT)) as game, visit(game.address, motion="no-preference") as page:
        player = Player(page, game)
        player.does(drag, page, 255, 200)
        expect(page.locator("#hub")).to_have_text("Nudge")
        player.does(page.locator("#hub").click)
        player.does(page.mouse.click, *on_field(page, 60))
        page.reload()
        expect(page.get_by_role("button", name="Spot 3: yellow chicken. Put")).to_be_visible()
        expect(page.locator("#caption")).to_contain_text("take a yellow")
        expect(page.locator("#holes .lamp").nth(2)).to_have_css("fill", "rgb(255, 210, 0)")
        with page.expect_websocket():  # the server hangs up on nonsense, and the page calls again
            page.evaluate("import('./static/connection.js').then(({send}) => send('nonsense'))")
        expect(page.locator("#lost")).to_be_hidden()
        player.does(page.get_by_role("button", name="The board's button").click)
        expect(page.locator("#caption")).to_contain_text("take a yellow")  # the award, again
        with page.expect_response(re.compile("fx-rewind.ogg")):
            player.does(use_tool, page, "undo")
        expect(page.locator(".seat").get_by_role("img")).to_have_count(0)


@pytest.mark.slow
def test_small_hands_on_a_phone(visit, tmp_path):
    """One visit, since a page is slow to open: each paragraph is a different slip of the hand."""
    settings = Settings(layout=LAYOUT, fox_every=(3, 3), fox_takes="chosen")
    with farm(settings, journal=tmp_path / "journal") as game:
        yard = game.board.yard
        for lifts, put_back in (((7, 8), (7, 8)), ((1,), ())):
            game.act(partial(yard.scheduler.run, yard.turn(360, 1)))
            for spot in lifts:
                game.act(partial(yard.lift, spot))
            for spot in put_back:
                game.act(partial(yard.put_back, spot))
    saved = last_game(tmp_path / "journal")
    with farm(Settings(), "menu", saved=saved) as game, visit(game.address, PHONE) as page:
        player, yard = Player(page, game), game.board.yard
        assert page.evaluate(OUT_OF_VIEW) == []

        # The second tap on the arrow would land on the board, and spin it or lift a coop.
        expect(page.get_by_role("button", name="Carry on", pressed=True)).to_be_visible()
        double_tap(player, page.get_by_role("button", name="Let's play!"))
        assert game.record.scene.view == saved.match.view
        assert (round(yard.field.angle / 30), yard.gaps, player.prompt.seat) == (0, [], 1)
        expect(page.get_by_role("button", name="Spot 1: Already picked")).to_be_visible()
        expect(page.locator("#badges [data-picture=tick]")).to_have_count(1)

        double_tap(player, page.locator("[data-spot='2'] .target"))
        assert game.record.scene.showing == ((2, "blue"),)

        # A tap does not open the grown-ups' tools, but a hold does.
        page.evaluate(A_MOMENT_LATER)
        page.tap("#grown-ups")
        expect(page.locator("#notice")).to_contain_text("hold")
        expect(page.locator("#tools")).to_be_hidden()
        page.hover("#grown-ups")
        page.mouse.down()
        expect(page.locator("#tools")).to_be_visible()
        page.mouse.up()
        double_tap(player, page.get_by_role("button", name="Undo", exact=True))
        page.keyboard.press("Escape")
        assert game.record.scene.view == saved.match.view

        player.does(touch, page, page.locator("[data-spot='3'] .target"), 16)
        assert dict(game.record.scene.view.picked)[3] == "yellow"
        player.does(touch, page, page.locator("#hub .face"), 16)
        player.does(page.locator("#hub").tap)

        assert (player.prompt.want, player.prompt.seat) == ("give", 1)
        assert page.evaluate(OUT_OF_VIEW) == []
        offered = player.prompt.answers
        double_tap(player, page.locator("#button .target"))
        assert player.prompt.answers == offered[::-1]
        double_tap(player, page.get_by_role("button", name="Give the").first, ms=650, pixels=35)
        assert (player.prompt.want, player.prompt.seat) == ("give", 2)

        # Nor does Enter twice, or held, do more than Enter once.
        player.does(page.keyboard.down, "Enter")
        page.keyboard.down("Enter")
        page.keyboard.up("Enter")
        page.keyboard.press("Enter")
        player.await_requests()
        assert (player.prompt.want, player.prompt.seat, yard.field.still) == ("spin", 2, True)
        assert isinstance(game.record.outcomes[-1], Given)


@pytest.mark.slow
def test_a_child_alone_plays_the_computer_by_pictures(visit):
    settings = Settings("pairs", layout=LAYOUT, fox_every=(9, 9))
    with farm(settings, "menu") as game, visit(game.address, PHONE) as page:
        player, yard = Player(page, game), game.board.yard
        assert page.evaluate(OUT_OF_VIEW) == []
        player.does(page.tap, "#game-pictures .chick")
        double_tap(player, page.locator("#animals .cow"))
        expect(page.get_by_role("button", name="Cow: playing")).to_be_visible()
        expect(page.locator("#animals [data-player=computer]")).to_have_text("Pig")
        player.does(page.tap, "#offers .go")
        player.does(page.tap, "#hub")

        def pick():
            page.tap(f"[data-spot='{player.best_spot()}'] .target")

        # The computer's hand is stayed, to see what the page does while it is picking.
        robot = next(each for each in game.session.watchers if isinstance(each, Robot))
        game.session.watchers.remove(robot)
        player.does(pick)
        expect(page.locator("#hub")).to_have_text("Pig is picking")
        (spot,), gaps = player.prompt.spots, yard.gaps
        blinking = page.locator(f"[data-spot='{spot}'] .target")
        page.evaluate(A_MOMENT_LATER)
        blinking.tap()
        player.await_requests()
        assert yard.gaps == gaps
        player.does(game.act, partial(yard.lift, spot))
        page.evaluate(A_MOMENT_LATER)
        blinking.tap()
        player.await_requests()
        assert spot in dict(game.record.scene.showing)

        game.session.watchers.append(robot)
        field = partial(page.tap, "#hub")
        player.plays_to_the_end(spin=field, pick=pick, coops=field)
        player.does(page.tap, "#offers .barn")
        expect(page.locator("#picker")).to_be_visible()


@pytest.mark.slow
def test_a_replay_seeks_steps_and_plays(visit, recorded):
    path, record = recorded
    pick = next(outcome for outcome in record.outcomes if isinstance(outcome, Picked))
    with serve(ReplayPlayer(timeline_of(path)), 0) as address, visit(address) as page:
        page.get_by_role("slider", name="Timeline").press("End")
        expect(page.locator(".winner")).to_have_count(1)
        page.get_by_role("slider", name="Timeline").click(position={"x": 1, "y": 14})
        expect(page.locator(".winner")).to_have_count(0)
        page.get_by_role("button", name="Next event").click(click_count=2)
        expect(page.locator("#log")).to_contain_text(f"spot {pick.spot} is seat 1's pick")
        expect(page.locator(f"[data-line=reed{pick.spot}]")).to_have_attribute("data-level", "1")
        page.reload()
        expect(page.locator(f"[data-picture={pick.picture}]")).to_be_visible()
        page.get_by_label("Speed").select_option("16")
        page.get_by_role("button", name="Play").click()
        expect(page.locator("#log")).to_contain_text("spin seat=2")
        expect(page.get_by_role("button", name="Undo", exact=True)).to_be_hidden()
        assert page.evaluate(OUT_OF_VIEW) == []


# A decoder that knows only some formats, by their first bytes, and notes the length of each sound.
DECODES_ONLY = """const decode = AudioContext.prototype.decodeAudioData;
window.decoded = [];
AudioContext.prototype.decodeAudioData = async function (bytes) {
    if (new TextDecoder().decode(bytes.slice(0, 4)) !== "%s") throw new DOMException("unknown");
    const sound = await decode.call(this, bytes);
    window.decoded.push(sound.duration);
    return sound;
};"""


@pytest.mark.slow
def test_a_browser_without_ogg_gets_wav_and_one_that_plays_neither_is_told(visit):
    with farm(Settings()) as game, visit(game.address) as page:
        until(lambda: game.board.idle)
        clips = live_of(game).page_state.speech.clips
        page.evaluate(f"() => {{ {DECODES_ONLY % 'RIFF'} }}")
        page.click("#unmute")
        until(lambda: len(page.evaluate("window.decoded")) == len(clips))
        length = sum(shipped(clip.parent)[clip.stem].length for clip in clips) / SECOND
        assert sum(page.evaluate("window.decoded")) == pytest.approx(length, abs=0.05)
        expect(page.locator("#notice")).to_be_empty()

        page.reload()
        page.evaluate(f"() => {{ {DECODES_ONLY % 'none'} }}")
        page.click("#unmute")
        expect(page.locator("#notice")).to_contain_text("could not play the farm's sounds")
