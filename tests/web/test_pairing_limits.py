"""The gate, its codes and its store at their limits, with no board behind them."""

import asyncio
import shutil
import stat
from datetime import UTC, datetime
from types import SimpleNamespace
from unittest.mock import Mock

import msgspec
import pytest
from aiohttp import CookieJar, web
from aiohttp.test_utils import TestClient as Client
from aiohttp.test_utils import TestServer as Server

from board.web.pairing.codes import Codes, RefusedError
from board.web.pairing.gate import Gate
from board.web.pairing.store import PairingFile, PairingStore
from wiring.files.errors import BadInputError


@pytest.fixture
def store(tmp_path):
    return PairingStore(tmp_path / "pairings")


@pytest.fixture
def board():
    return Mock(language="en")


@pytest.fixture
def browse(store, board):
    """Runs a visit, which is given a browser's client for this gate."""

    async def index(request):
        return web.Response(text="the farm")

    async def run(visit):
        app = web.Application()
        Gate(store, Codes(), board).install(app)
        app.router.add_get("/", index)
        async with Client(Server(app), cookie_jar=CookieJar(unsafe=True)) as client:
            await visit(client)

    return lambda visit: asyncio.run(run(visit))


async def post(client, path, **form):
    response = await client.post(f"/pair/{path}", json=form)
    return response.status, (await response.json()).get("refused")


async def hear_code(client, board):
    await post(client, "ask")
    return board.say_code.call_args.args[0]


def test_each_refusal_has_its_status_and_a_code_is_withdrawn_once_it_is_spent(browse, board):
    async def visit(client):
        assert await post(client, "code", code="123456") == (403, "no-code")
        wrong = f"{(int(await hear_code(client, board)) + 1) % 10**6:06}"
        assert await post(client, "code", code="1") == (400, "not-a-code")
        assert await post(client, "ask", name="x" * 25) == (400, "bad-name")
        for _ in range(4):
            assert await post(client, "code", code=wrong) == (403, "wrong-code")
        assert not board.withdraw_code.called
        assert await post(client, "code", code=wrong) == (429, "no-guesses-left")
        assert board.withdraw_code.call_count == 1

    browse(visit)


def test_a_token_is_long_and_its_cookie_is_renewed_only_by_the_page_itself(browse, board):
    async def visit(client):
        assert not (await client.get("/")).cookies
        assert (await client.get("/pair/pair.js")).status == 200
        paired = await client.post("/pair/code", json={"code": await hear_code(client, board)})
        cookie = paired.cookies["chickens-token"]
        assert (len(cookie.value), cookie["max-age"], cookie["httponly"]) == (43, "34560000", True)
        assert (await client.get("/")).cookies == paired.cookies
        assert not (await client.get("/pairings")).cookies
        (own,) = await (await client.get("/pairings")).json()
        assert (await client.delete("/pairings/00000000")).status == 404
        assert (await client.delete(f"/pairings/{own['id']}")).status == 204
        assert (await client.get("/pairings")).status == 403
        assert (await client.post("/")).status == 403

    browse(visit)


@pytest.mark.parametrize(
    ("paired", "answer"),
    [(31, (200, None)), (32, (409, "too-many-pairings")), (33, (409, "too-many-pairings"))],
)
def test_no_code_is_said_once_32_browsers_are_paired(browse, store, board, paired, answer):
    store.folder.mkdir()
    for number in range(paired):
        (store.folder / f"{number:08}.toml").touch()

    async def visit(client):
        assert await post(client, "ask") == answer

    browse(visit)
    assert board.say_code.called == (paired < 32)


def test_a_pairing_or_a_removal_that_the_disk_refuses_is_not_confirmed(
    browse, store, board, monkeypatch
):
    refuse = Mock(side_effect=OSError(30, "Read-only file system"))

    async def visit(client):
        await post(client, "code", code=await hear_code(client, board))
        monkeypatch.setattr("os.fsync", refuse)
        code = await hear_code(client, board)
        assert await post(client, "code", code=code) == (500, "cannot-save")
        assert board.say_paired.call_count == 1
        assert (await client.delete(f"/pairings/{store.ids()[0]}")).status == 500

    browse(visit)
    assert ["Read-only" in call.args[0] for call in board.tell.call_args_list] == [True, True]


def test_the_wait_for_another_code_is_told_in_minutes_and_ends_on_time():
    clock = SimpleNamespace(now=0)
    codes = Codes(lambda: clock.now)
    for clock.now in range(100, 700, 120):
        codes.ask()
    for clock.now, minutes in ((700, 20), (701, 20), (759, 20), (760, 19), (1899, 1)):
        with pytest.raises(RefusedError) as refused:
            codes.ask()
        assert (refused.value.status, refused.value.values) == (429, {"minutes": minutes})
    clock.now = 1901
    assert codes.ask()


def test_a_token_that_matches_only_a_files_name_lets_nobody_in(store):
    store.add("mum", "Mum")
    other = PairingStore(store.folder / "other")
    other.add("visitor", "")
    (mums,), (visitors,) = store.ids(), other.ids()
    shutil.copy(store.folder / f"{mums}.toml", store.folder / f"{visitors}.toml")
    assert (store.find("mum"), store.find("visitor")) == (mums, None)
    assert stat.S_IMODE((store.folder / f"{mums}.toml").stat().st_mode) == 0o600


def test_an_open_connection_lasts_as_long_as_its_pairing(store, board):
    store.add("mum", "Mum")
    gate = Gate(store, Codes(), board)
    mums, strangers = (gate.still_paired(Mock(cookies={"chickens-token": t})) for t in ("mum", "x"))
    assert (mums(), strangers()) == (True, False)
    store.revoke(*store.ids())
    assert not mums()


def test_pairings_are_listed_oldest_first_and_other_files_are_passed_over(store):
    store.folder.mkdir()
    for name, year in (("00000001.toml", 2031), ("00000002.toml", 2030)):
        stored = PairingFile(1, "0" * 64, "", datetime(year, 1, 1, tzinfo=UTC))
        (store.folder / name).write_bytes(msgspec.toml.encode(stored))
    for name in ("00000003.toml", "00000004.txt", "00000005.zip", "notes.toml"):
        (store.folder / name).touch()
    assert [int(each.id) for each in store.pairings()] == [3, 2, 1]


def test_a_store_that_cannot_be_read_holds_nobody_and_says_why(store, monkeypatch):
    store.folder.touch()
    with pytest.raises(BadInputError, match="pairings: "):
        store.ids()
    with monkeypatch.context() as patch:
        patch.setattr("pathlib.Path.exists", Mock(side_effect=PermissionError))
        assert store.holds("00000000") is False


def test_asking_again_at_once_has_nothing_more_said(browse, board):
    async def visit(client):
        assert [await post(client, "ask") for _ in range(2)] == [(200, None)] * 2
        assert board.say_code.call_count == 1

    browse(visit)
