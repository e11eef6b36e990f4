"""A parent's settings and limits, from the page."""

import threading
from contextlib import closing
from functools import partial
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from board.games.settings import Settings
from board.household.household import Household
from board.loop.session import Session
from board.web import requests
from hal.board import SECOND
from hal.sim.faults import Fault
from tests.household.home import MINUTE, NIGHT, NIGHTS, NOON
from tests.web.player import A_MOMENT_LATER, PHONE, Player, use_tool
from tests.web.rig import LAYOUT, answers, awaited, farm, live_of, obey, until

SAVE_AS_THE_LINK_FAILS = """import("./static/connection.js").then(({ send }) => {
    send("nonsense");
    document.querySelector("#settings form").requestSubmit();
})"""


def household_at(time, folder, profile=NIGHTS):
    return closing(Household(profile, folder, SimpleNamespace(now=lambda: time)))


def volume_at(time, folder):
    with household_at(time, folder) as household:
        return household.rules.limited(NIGHTS).volume


def test_a_volume_from_the_slider_or_the_settings_in_quiet_hours_is_only_for_them(tmp_path):
    for request, volume in ((requests.Volume(5), 5), (requests.Set({"volume": 90}), 12)):
        with (
            household_at(NIGHT, tmp_path) as household,
            farm(Settings(), profile=NIGHTS, household=household) as game,
        ):
            obey(game, request)
            assert live_of(game).state()["settings"]["chosen"].volume == volume
        assert (volume_at(NIGHT, tmp_path), volume_at(NOON, tmp_path)) == (volume, 70)


def test_the_settings_are_confirmed_only_once_they_are_on_the_disk(tmp_path):
    limit, folder = requests.Set({"play_minutes": 30}), tmp_path / "state"
    folder.touch()
    with household_at(NOON, folder) as household, farm(Settings(), household=household) as game:
        for _ in range(2):
            assert "until the board is switched off" in obey(game, limit)[0]
        folder.unlink()
        assert answers(game, limit) == [{}]
        assert Household(NIGHTS, folder).rules.preferences.play_minutes == 30


def test_no_game_starts_from_the_page_when_play_time_is_over_until_more_is_given(tmp_path):
    (tmp_path / "choices.toml").write_text("version = 3\n[family.tally]\nplayed = 60")
    with (
        household_at(None, tmp_path, MINUTE) as household,
        farm(Settings(), profile=MINUTE, household=household) as game,
    ):
        for refusal in obey(game, start := requests.Start("hens", 3), requests.Rematch()):
            assert "play time is over" in refusal
        obey(game, requests.Set({"more_time": "on"}))
        assert obey(game, start) == [{}]
        assert (game.record.scene.at_menu, game.record.scene.view.game) == (False, "hens")


def test_two_parents_who_rename_different_seats_both_have_their_way():
    with farm(Settings()) as game:
        obey(game, requests.Set(names={3: "Ada"}), requests.Set(names={1: "Ben"}))
        assert game.session.household.names == ("Ben", "", "Ada")


def test_a_stopped_board_refuses_each_request():
    with farm(Settings()) as game:
        live_of(game)
    stopped = "the board has stopped"
    wanted = requests.Undo(), requests.Rematch(), requests.Volume(5), requests.Set()
    assert answers(game, *wanted) == [stopped] * 4


def test_another_thread_uses_nothing_of_the_session_but_its_queue(monkeypatch):
    used = set()

    def note(session, name):
        if threading.get_ident() != loop and not name.startswith("__"):
            used.add(name)
        return object.__getattribute__(session, name)

    with farm(Settings()) as game, monkeypatch.context() as patch:
        live, loop = live_of(game), game.session.ask(threading.get_ident).result()
        patch.setattr(Session, "__getattribute__", note, raising=False)
        for request in (
            *(requests.GetChart(), requests.Volume(5), requests.Set(names={1: "Ada"})),
            *(requests.Undo(), requests.Start("hens", 2)),
        ):
            awaited(live.obey(request))
        assert (live.state()["settings"]["names"], live.language) == (("Ada",), "en")
    assert used == {"ask", "_requests"}


@pytest.mark.slow
def test_a_retired_spot_has_a_cross(visit):
    with farm(Settings(layout=LAYOUT)) as game, visit(game.address) as page:
        player = Player(page, game)
        game.board.call_soon(lambda: game.board.yard.set_faults([Fault("reed-open", 3)]))
        until(lambda: game.record.scene.retired, lambda: obey(game, requests.Hand("spin")))
        player.await_requests()
        expect(page.get_by_role("button", name="Spot 3: Not in use")).to_be_visible()
        expect(page.locator("#badges [data-picture=cross] use")).to_be_visible()


@pytest.mark.slow
def test_nothing_that_a_parent_has_typed_or_chosen_is_lost(visit, tmp_path):
    (tmp_path / "choices.toml").write_text("version = 3\n[family.tally]\nplayed = 60")
    with (
        household_at(None, tmp_path, MINUTE) as household,
        farm(Settings(), real=True, profile=MINUTE, household=household) as game,
        visit(game.address, PHONE) as page,
    ):
        expect(page.locator("#limit")).to_contain_text("Play time is over.")
        use_tool(page, "new-game")
        page.select_option("#how-many", "4")
        page.tap("#chooser [type=submit]")
        expect(page.locator("#chooser .outcome")).to_contain_text("Give more time first")
        obey(game, requests.Set({"language": "es"}))
        expect(page.locator("#games")).to_contain_text("Parejas")
        expect(page.locator("#how-many")).to_have_value("4")
        obey(game, requests.Set({"language": "en"}))
        page.keyboard.press("Escape")

        use_tool(page, "show-settings")
        page.locator("#names input").first.fill(name := "Mia \U0001fa77")
        page.tap("#settings [data-more-time]")
        expect(page.locator("#settings .outcome")).to_have_text("The play time has started again.")
        obey(game, requests.Set(names={2: "Ben"}))
        with page.expect_websocket():  # the server hangs up on nonsense, and the page calls again
            page.evaluate(SAVE_AS_THE_LINK_FAILS)
            expect(page.locator("#settings .outcome")).to_contain_text("not answering")
        expect(page.locator("#lost")).to_be_hidden()
        page.evaluate(A_MOMENT_LATER)
        page.tap("#settings [type=submit]")
        expect(page.locator("#notice")).to_have_text("Saved.")
        assert household.names == (name, "Ben")


def test_a_phone_can_switch_the_board_off():
    with farm(Settings(), real=True) as game:
        live_of(game)
        assert answers(game, requests.Leave("shut-down")) == [{}]
        game.board.call_soon(partial(game.board.yard.scheduler.after, 10 * SECOND, lambda: None))
        until(lambda: game.endings)  # once it has said good night
        assert game.endings == ["shut-down"]


def test_only_the_options_that_were_changed_on_the_page_are_remembered(tmp_path):
    household, options = Household(NIGHTS, tmp_path), {"memory": 55, "fox_takes": "chosen"}
    with closing(household), farm(Settings(memory=55), "menu", household=household) as game:
        obey(game, requests.Start("young", 2, options=options))
        assert game.session.settings.options == options
    assert Household(NIGHTS, tmp_path).last.options == {"fox_takes": "chosen"}
