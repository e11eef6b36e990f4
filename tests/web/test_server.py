"""What the server lets through, in each direction."""

import asyncio
import json
import signal
import socket
import subprocess
import sys
import threading
from contextlib import suppress
from functools import partial
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import aiohttp
import msgspec
import pytest

from benchmarks.virtual import virtual_session
from board.cli.page import serve_demo
from board.games.settings import Settings
from board.web import address, requests, server
from board.web.chooser import chosen
from board.web.pose import Pose
from tests.web.rig import (
    LAYOUT,
    PATIENCE,
    PROFILE,
    HastyBoard,
    Record,
    answers,
    farm,
    live_of,
    obey,
    until,
)
from wiring.files.errors import BadInputError


def status(address, **headers):
    try:
        with build_opener(ProxyHandler({})).open(Request(address, headers=headers)) as response:
            return response.status
    except HTTPError as error:
        return error.code


def talk(address, *texts, origin=None):
    """Send these, and return the first refusal, or the code with which the server hangs up."""

    async def conversation():
        async with (
            asyncio.timeout(PATIENCE),
            aiohttp.ClientSession() as session,
            session.ws_connect(f"{address}socket", origin=origin) as link,
        ):
            for text in texts:
                await link.send_str(text)
            async for message in link:
                if refused := message.json().get("refused"):
                    return refused
            return link.close_code

    return asyncio.run(conversation())


def request(name, **fields):
    return json.dumps({"do": name, **fields})


@pytest.fixture(scope="module")
def game():
    with farm(Settings()) as game:
        yield game


@pytest.mark.parametrize(
    ("headers", "expected"),
    [
        ({}, 200),
        ({"Host": "localhost:9000", "Origin": "http://localhost:9000"}, 200),  # a tunnel
        ({"Host": "farm.example"}, 403),
        ({"Host": "localhost.farm.example"}, 403),
        ({"Origin": "http://farm.example"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_host_and_origin_are_checked(game, headers, expected):
    assert status(game.address, **headers) == expected


def test_another_site_cannot_open_the_socket(game):
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        talk(game.address, origin="http://farm.example")


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        request("fire"),
        request("coop", spot=13, off=True),
        request("flick", turns_a_second=1e9),
        request("start", game="young", players=2, seed=1),
    ],
)
def test_nonsense_closes_the_connection(game, text):
    assert talk(game.address, text) == aiohttp.WSCloseCode.UNSUPPORTED_DATA


def test_a_long_message_closes_the_connection(game):
    long = request("start", game="x" * server.MAX_MESSAGE_BYTES, players=2)
    assert talk(game.address, long) == aiohttp.WSCloseCode.MESSAGE_TOO_BIG


def test_a_flood_is_cut_off(game, monkeypatch):
    monkeypatch.setattr(server, "ALLOWANCE_A_SECOND", 0)
    flood = [request("undo", step=-1)] * (server.ALLOWANCE // requests.Undo.cost + 1)
    assert talk(game.address, *flood) == aiohttp.WSCloseCode.POLICY_VIOLATION


def test_a_browser_that_never_reads_holds_up_neither_the_game_nor_its_end():
    with socket.socket() as mute, farm(Settings()) as game:
        mute.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
        mute.connect((address.LOOPBACK, int(game.address.strip("/").rpartition(":")[2])))
        mute.sendall(
            b"GET /socket HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\n"
            b"Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
        )
        assert mute.recv(12).endswith(b"101")
        obey(game, requests.Hand("spin"))
        until(lambda: game.record.outcomes)


def test_a_browser_that_goes_lets_go_of_the_field_and_the_button():
    with farm(Settings()) as game:
        yard = game.board.yard
        talk(game.address, request("drag", degrees=60), request("hand", move="press"), "goodbye")
        until(lambda: yard.field.angle and yard.field.held_at is None and not yard.pressed)


def test_an_instant_drag_or_tap_is_carried_out_in_full():
    with farm(Settings()) as game:
        live = live_of(game)
        obey(game, requests.Drag(270), requests.Flick(0))
        assert (round(game.board.yard.field.angle), game.record.scene.prompt.want) == (270, "pick")
        obey(game, requests.Hand("press"), requests.Hand("release"))
        assert live.state()["speech"]["words"].startswith("Cow, ")


def test_what_is_sent_does_not_depend_on_the_seed_the_hidden_pictures_or_the_fox():
    def sent(settings):
        with farm(settings) as game:
            live, yard = live_of(game), game.board.yard
            states = [live.state()]
            for action in (partial(yard.scheduler.run, yard.turn(390, 1)), partial(yard.lift, 1)):
                game.act(action)
                states += live.state(), *answers(game, requests.GetChart())
            assert game.record.scene.showing == ((1, "red"),)
            return msgspec.json.encode(states)

    other = ("red", *reversed(LAYOUT[1:]))
    assert sent(Settings(seed=1, layout=LAYOUT, fox_every=(2, 2))) == sent(
        Settings(seed=2, layout=other, fox_every=(7, 9))
    )


@pytest.mark.parametrize(
    ("start", "cause"),
    [
        (requests.Start("chess", 2), "no game is called"),
        (requests.Start("hens", 13), "at most 12"),
        (requests.Start("young", 2, (3,)), "no seat 3"),
        (requests.Start("young", 2, options={"seed": 1}), "seed cannot be 1"),
        (
            requests.Start("older", 2),
            "^that game could not be finished with this board's pictures$",
        ),
    ],
)
def test_a_choice_that_cannot_be_played_is_refused_without_telling_the_pictures(start, cause):
    with pytest.raises(BadInputError, match=cause):
        chosen(start, Settings(layout=("red", "blue") * 6))


@pytest.mark.parametrize("kind", [{"real": True}, {"hands_off": True}])
def test_a_real_board_or_a_demo_takes_no_hands(kind):
    with farm(Settings(), **kind) as game:
        for text in (request("hand", move="spin"), request("coop", spot=1, off=True)):
            assert "cannot be done" in talk(game.address, text)
        assert (game.board.yard.field.angle, game.board.yard.gaps) == (0, [])


def test_a_real_board_is_mirrored_from_its_sensors_and_takes_undo_and_volume():
    with farm(Settings(), real=True) as game:
        live, yard = live_of(game), game.board.yard
        game.act(partial(yard.scheduler.run, yard.turn(450, 1)))
        game.act(partial(yard.lift, 5))
        pose = live.state()["pose"]
        assert pose == Pose(pytest.approx(450, abs=3), (2,))
        assert answers(game, requests.GetChart())[0]["chart"]["lines"]["reed5"].endswith("1")
        obey(game, requests.Volume(20), requests.Undo())
        until(lambda: not game.record.scene.view.picked)
        assert game.record.scene.preferences.volume == 20


def test_a_taken_port(monkeypatch):
    with socket.create_server((address.LOOPBACK, 0)) as taken:
        port = taken.getsockname()[1]
        monkeypatch.setattr(address, "USUAL_PORT", port)
        with farm(Settings(), port=None) as game:
            assert status(game.address) == 200
        with (
            pytest.raises(BadInputError, match=f"{port}: that port is taken"),
            farm(Settings(), port=port),
        ):
            pass


@pytest.mark.slow
def test_a_watched_replay_gives_its_address_on_stderr_and_ends_on_a_signal(recorded):
    command = ["replay", recorded[0], "--watch", "--port", "0", "--no-browser"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-m", "board", *command], **pipes) as process:
        try:
            assert status(process.stderr.readline().split()[4]) == 200
        finally:
            process.send_signal(signal.SIGTERM)
        assert process.communicate(timeout=PATIENCE) == ("", "")
    assert process.returncode == 0


def test_a_watched_demo_waits_for_its_page_and_outlasts_its_game():
    board, stopped = HastyBoard(), threading.Event()
    session, record = virtual_session(PROFILE, board, Settings()), Record()
    session.watchers.append(record)
    with socket.create_server((address.LOOPBACK, 0)) as spare:
        port = spare.getsockname()[1]

    def demo():
        with serve_demo(session, port, True, stopped.is_set):
            board.call_soon(session.stop)
            session.run("game")

    def is_served():
        with suppress(OSError):
            return status(page) == 200

    page, thread = f"http://{address.LOOPBACK}:{port}/", threading.Thread(target=demo)
    thread.start()
    try:
        until(is_served)
        thread.join(0.15)
        assert not record.moments
        talk(page, request("undo"))
        until(lambda: record.moments)
        thread.join(0.15)
        assert is_served()
    finally:
        stopped.set()
        thread.join()
