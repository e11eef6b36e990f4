"""Past games on the page."""

import asyncio
import json
import re
import shutil
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import urlopen

import aiohttp
import msgspec
import pytest
from playwright.sync_api import expect

from board.games.settings import Settings
from board.household.history_file import NAME
from board.household.places import journals_folder, state_folder
from board.journal.store import JournalFolder
from board.show.voice import Voice
from board.web.history import History
from tests.rig import Room
from tests.web.player import A_MOMENT_LATER, use_tool
from tests.web.rig import farm, until

SAMPLES = Path(__file__).parents[1] / "samples"
SEED = 3_141_592_653
# Only spot 1 is lifted.
LAYOUT = ("red", *("blue", "yellow", "green", "farmer") * 2, "red", "farmer", "farmer")


@pytest.fixture
def unfinished():
    settings = Settings(seed=SEED, layout=LAYOUT, fox_every=(50, 50))
    room = Room(settings, JournalFolder(journals_folder()))

    def one_pick():
        yield from room.hands.turn_to(0, 13)
        yield 2_000_000
        room.yard.lift(1)

    room.act(one_pick())
    return journals_folder() / "000001.journal"


def get(address):
    with urlopen(address) as response:
        return response.read().decode()


def first_key(address):
    return json.loads(get(f"{address}history"))["games"][0]["key"]


def test_an_unfinished_game_gives_away_no_seed_and_no_hidden_picture(unfinished):
    history = History(Voice())
    listing = history._listing().decode()
    timeline = history._timeline(json.loads(listing)["games"][0]["key"])
    states = [timeline.state(time) for time in range(0, timeline.length, 100_000)]
    sent = listing + msgspec.json.encode(states).decode()
    secrets = str(SEED), "blue", "yellow", "green"
    assert ('"red"' in sent, [secret for secret in secrets if secret in sent]) == (True, [])


def test_a_game_that_todays_sensing_would_judge_otherwise_is_shown_to_its_end():
    journals_folder().mkdir(parents=True)
    sample = SAMPLES / "journal-1-waking-and-late-presses.journal"
    shutil.copy(sample, journals_folder() / "000001.journal")
    history = History(Voice())
    timeline = history._timeline(json.loads(history._listing())["games"][0]["key"])
    kinds = [kind for _, kind in timeline.marks]
    assert (kinds.count("undo"), kinds[-1], timeline.problem.kind) == (4, "give", "diverged")
    assert timeline.problem.time <= timeline.marks[kinds.index("undo")][0]


def test_the_page_lists_the_newest_games_and_counts_the_wins_of_all(monkeypatch):
    monkeypatch.setattr("board.web.history.MAX_LISTED", 1)
    state_folder().mkdir(parents=True)
    sample = (SAMPLES / "history-1.jsonl").read_text()
    (state_folder() / NAME).write_text(
        sample.replace('"seed": 7', '"seed": 7, "computer_seats": [2]')
    )
    listing = json.loads(History(Voice(language="es"))._listing())
    assert [game["game"] for game in listing["games"]] == ["hens"]
    assert (["máquina", 1] in listing["wins"], "Zoë" in dict(listing["wins"])) == (True, False)


def test_a_replay_that_is_too_long_is_refused(unfinished, monkeypatch):
    monkeypatch.setattr("board.web.history.MAX_JOURNAL_BYTES", 9)
    with farm(Settings()) as game, pytest.raises(HTTPError, match="413") as refusal:
        get(f"{game.address}history/{first_key(game.address)}")
    refusal.value.close()


def test_a_replay_cannot_steer_the_game_in_hand(unfinished):
    async def answer_to_undo(address):
        async with aiohttp.ClientSession() as client, client.ws_connect(address) as socket:
            await socket.send_json({"do": "undo"})
            while "refused" not in (state := await socket.receive_json(timeout=10)):
                assert state.get("mode", "replay") == "replay"
            return state["refused"]

    with farm(Settings()) as game:
        address = f"{game.address}socket?replay={first_key(game.address)}"
        assert asyncio.run(answer_to_undo(address)) == "a replay can only be watched"


@pytest.mark.slow
def test_a_past_game_is_one_click_from_its_replay(unfinished, visit):
    sample = (SAMPLES / "history-1.jsonl").read_text()
    (state_folder() / NAME).write_text(sample.replace("ADA", "<i>Al</i>"))
    unfinished.rename(unfinished.with_stem("000003"))
    with farm(Settings(players=4)) as game, visit(game.address) as page:
        until(lambda: game.board.idle)
        table = game.session.table
        use_tool(page, "show-history")
        expect(page.locator("#wins li").first).to_have_text("<i>Al</i> 1")
        rows = page.locator("#past-games li")
        expect(rows).to_contain_text(
            ["Unfinished", "<i>Al</i> and Sheep won", "Date unknown", "Zoë"]
        )
        page.evaluate(A_MOMENT_LATER)
        page.click("#past-games button")
        expect(page.locator("#transport")).to_be_visible()
        expect(page.locator("#seats > li")).to_have_count(2)
        page.get_by_role("button", name="Pause").click()
        page.get_by_role("slider", name="Timeline").press("ArrowRight")
        expect(page.locator("#clock")).not_to_contain_text(re.compile("^0:0[0-4]"))
        place = page.locator("#clock").text_content()
        page.reload()
        expect(page.locator("#clock")).to_have_text(place)
        expect(page.locator("#play")).to_have_text("Play")
        page.evaluate(A_MOMENT_LATER)
        page.click("#leave-replay")
        expect(page.locator("#seats > li")).to_have_count(4)
        assert game.session.table is table
