"""Recording a family's own voice from the page."""

import json
import shutil
from http.client import HTTPConnection
from urllib.parse import urlencode, urlsplit

import pytest
from playwright.sync_api import expect

from board.games import Line, Settings
from board.household.places import cache_folder
from board.household.voice_folder import usual_voice_folder
from board.web.recorder import MOST_BYTES
from tests.show.rig import encode
from tests.web.player import SKIPPING_CLOCK, use_tool
from tests.web.rig import farm


@pytest.fixture
def game():
    with farm(Settings()) as game:
        game.session.ask(lambda: game.session.set_names(["Ada"])).result()
        yield game


def ask(game, method, path, words="", body=None, **headers):
    connection = HTTPConnection(urlsplit(game.address).netloc, timeout=60)
    connection.request(
        method, f"{path}?{urlencode({'game': 'young', 'words': words})}", body, headers
    )
    with connection.getresponse() as answer:
        return answer.status, answer.read().decode()


def call_to_ada(game):
    voice = game.session.speech.voice
    return game.session.ask(lambda: voice.forms(Line("pick", seats=(1,)))[""]).result()


def recordings():
    folder = usual_voice_folder()
    return sorted(file.relative_to(folder).as_posix() for file in folder.rglob("*.wav"))


def test_an_upload_is_played_at_once_and_leaves_nothing_when_it_is_removed(game, tmp_path):
    encode(memo := tmp_path / "memo.m4a", "aac")
    for words in ("Ada", "lift a coop!"):
        assert ask(game, "PUT", "/voice/recording", words, memo.read_bytes())[0] == 204
    assert recordings() == ["ada.wav", "en/lift-a-coop.wav"]
    assert [clip.name[:4] for clip in call_to_ada(game).clips] == ["ada-", "lift"]
    rows = json.loads(ask(game, "GET", "/voice")[1])["rows"]
    assert [row["words"] for row in rows if row["recorded"]] == ["Ada", "lift a coop!"]

    ask(game, "PUT", "/voice/animal", "Ada")
    assert call_to_ada(game).heard == "Cow, lift a coop!"
    ask(game, "DELETE", "/voice/animal", "Ada")
    assert call_to_ada(game).heard == "Ada, lift a coop!"
    ask(game, "PUT", "/voice/animal", "Ada")
    ask(game, "PUT", "/voice/recording", "Ada", memo.read_bytes())  # which is meant to be heard
    assert call_to_ada(game).heard == "Ada, lift a coop!"

    for words in ("Ada", "lift a coop!"):
        ask(game, "DELETE", "/voice/recording", words)
    assert (recordings(), list(cache_folder().rglob("*.wav"))) == ([], [])
    assert call_to_ada(game).heard == "Cow, lift a coop!"


def test_what_cannot_be_used_is_refused_and_costs_no_recording(game, tmp_path):
    encode(memo := tmp_path / "memo.opus", "libopus")
    sound, path = memo.read_bytes(), "/voice/recording"
    ask(game, "PUT", path, "Ada", sound)
    assert ask(game, "PUT", path, "Ada", b"a photo") == (
        422,
        "it is not a sound file that can be read",
    )
    assert ask(game, "PUT", path, "Nobody", sound)[0] == 404
    assert ask(game, "PUT", path, "Ada", **{"Content-Length": MOST_BYTES + 1})[0] == 413
    assert (recordings(), call_to_ada(game).heard) == (["ada.wav"], "Ada, lift a coop!")


@pytest.mark.slow
def test_a_parent_records_a_name_hears_it_and_removes_it(game, playwright, need):
    chromium = need(shutil.which("chromium") or shutil.which("chromium-browser"), "needs chromium")
    microphone = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"]
    with playwright.chromium.launch(executable_path=chromium, args=microphone) as browser:
        page = browser.new_page()
        page.add_init_script(SKIPPING_CLOCK)
        page.goto(game.address)
        use_tool(page, "show-recorder")
        row = page.locator("#recorder-rows li").first
        row.get_by_role("button", name="Record").click()
        expect(page.locator("#recorder-news")).to_contain_text("Speak now")
        expect(row.get_by_role("checkbox")).to_be_disabled()
        page.wait_for_timeout(2500)
        with page.expect_response(lambda answer: "-ada-" in answer.url):
            row.get_by_role("button", name="Stop").click()
        expect(row).to_contain_text("In your voice")
        assert recordings() == ["ada.wav"]
        row.get_by_role("button", name="Remove").click()
        expect(row).not_to_contain_text("In your voice")
        assert recordings() == []
