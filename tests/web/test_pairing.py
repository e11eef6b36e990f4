"""--host: who gets in, what they can then do, and what is kept. All of it runs on loopback."""

import asyncio
import errno
import json
import shutil
import socket
import sys
from http.cookiejar import CookieJar
from pathlib import Path
from random import Random
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

import aiohttp
import msgspec
import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from benchmarks.virtual import virtual_session
from board.cli import main
from board.cli.options import choose_host
from board.cli.page import serve_to_phones
from board.games.events import Undone
from board.games.settings import Settings
from board.journal.convert import store_setup
from board.journal.store import JournalFile
from board.people.hands import Hands
from board.people.robot import good_spin
from board.table.house_rules import HouseRules
from board.table.inputs import Setup
from board.web import address, server
from board.web.pairing.store import PairingStore
from hal.board import SECOND, Levels
from tests.web.phone_rig import networked_farm
from tests.web.rig import PATIENCE, PROFILE, HastyBoard, until
from wiring.files.errors import BadInputError
from wiring.profile import load_profile, save_profile
from wiring.profile.page import Page

SAMPLES = Path(__file__).parents[1] / "samples"
SAMPLE = SAMPLES / "pairing-1.toml"


class Phone:
    def __init__(self, farm):
        self.farm, self.cookies = farm, CookieJar()

    def fetch(self, path, body=None, method=None, **headers):
        opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(self.cookies))
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        try:
            response = opener.open(Request(self.farm.address + path, data, headers, method=method))
        except HTTPError as error:
            response = error
        with response:
            return response.status, response.read().decode(errors="replace")

    def pair(self, name=""):
        self.fetch("pair/ask", {})
        assert self.fetch("pair/code", {"code": self.farm.hear_code(), "name": name})[0] == 200
        return self

    @property
    def paired(self):
        return 'id="farmyard"' in self.fetch("")[1]

    @property
    def news(self):
        listed = json.loads(self.fetch("pairings/news")[1])
        return {each["name"]: "gone" if each["gone"] else "paired" for each in listed}

    @property
    def token(self):
        return next((c.value for c in self.cookies if c.name == "chickens-token"), "")

    def talk(self, *requests, once_open=lambda: None):
        """Returns the first answer, or the code with which the server hangs up."""

        async def conversation():
            headers = {"Cookie": f"chickens-token={self.token}"}
            async with (
                asyncio.timeout(PATIENCE),
                aiohttp.ClientSession() as session,
                session.ws_connect(f"{self.farm.address}socket", headers=headers) as link,
            ):
                await link.receive()
                once_open()
                for request in requests:
                    await link.send_json(request)
                async for message in link:
                    if message.json().keys() & {"refused", "answers"}:
                        return message.json().get("refused", "")
                return link.close_code

        return asyncio.run(conversation())


def chickens(*arguments):
    return CliRunner().invoke(main, arguments)


@pytest.fixture
def farm():
    with networked_farm() as farm:
        yield farm


def test_an_unpaired_browser_gets_the_pairing_page_and_nothing_else(farm):
    phone = Phone(farm)
    assert "Say a code" in phone.fetch("")[1]
    closed = ["static/index.html", "static/main.js", "sounds/tick.ogg", "pairings", "history"]
    closed += ["socket", "pair/gate.py", "pair/../static/main.js", "pair/pair.js/", "nowhere"]
    assert {phone.fetch(path)[0] for path in closed} == {403}
    assert phone.fetch("pairings/00000000", method="DELETE")[0] == 403
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        phone.talk()


def test_a_pairing_outlasts_a_restart_and_its_file_lets_nobody_in():
    with networked_farm() as farm:
        phone = Phone(farm).pair("Mum")
    (file,) = PairingStore().folder.iterdir()
    stored = msgspec.toml.decode(file.read_bytes())
    assert phone.token not in file.read_text()
    with networked_farm() as phone.farm:
        assert phone.paired
        for guess in (stored["sha256"], file.stem, "", "../x", "é"):
            assert Phone(phone.farm).fetch("pairings", Cookie=f"chickens-token={guess}")[0] == 403


def test_the_page_answers_to_the_names_that_a_home_network_gives_it(monkeypatch):
    monkeypatch.setattr(socket, "gethostname", lambda: "Chickens")
    domains = ("", ".local", ".local.", ".lan", ".home", ".home.arpa", ".localdomain", ".fritz.box")
    ours = [*(f"chickens{domain}" for domain in domains), "chickens-2.local", "farm.example.net"]
    others = ["chickens.example", "chickens.lan.example", "hens.local", "chickens-x.local"]
    others += ["xchickens.lan", "chickens.box", "example.net", "www.farm.example.net"]
    with networked_farm(profile=replace(PROFILE, page=Page(names=("Farm.example.net",)))) as farm:
        fetch = Phone(farm).fetch
        assert {"Say a code" in fetch("", Host=f"{name}:8642")[1] for name in ours} == {True}
        assert {fetch("", Host=name)[0] for name in others} == {403}
    with pytest.raises(BadInputError, match="no http:// and no port"):
        Page(names=("http://farm.example.net",))


def test_only_a_paired_phone_can_rename_a_pairing(farm):
    phone = Phone(farm).pair()
    path = f"pairings/{PairingStore().ids()[0]}"
    assert Phone(farm).fetch(path, {"name": "Fox"}, "PATCH")[0] == 403
    assert phone.fetch(path, {"name": "\x1b"}, "PATCH")[0] == 400
    assert phone.fetch("pairings/00000000", {"name": "Mum"}, "PATCH")[0] == 404
    assert phone.fetch(path, {"name": "Mum"}, "PATCH")[0] == 204
    assert ([each.name for each in PairingStore().pairings()], phone.paired) == (["Mum"], True)


def test_host_and_origin_are_checked_before_and_after_pairing(farm):
    phone = Phone(farm)
    assert phone.fetch("pair/ask", {}, Origin="http://farm.example")[0] == 403
    assert phone.fetch("", Host="farm.example")[0] == 403
    phone.pair()
    assert phone.fetch("pairings", Origin="http://farm.example")[0] == 403
    own_name = urlsplit(address.url("0.0.0.0", 80)).netloc
    hosts = {own_name: 200, "localhost:9": 200, "127.0.0.9": 403, f"{own_name}.example": 403}
    assert {host: phone.fetch("pairings", Host=host)[0] for host in hosts} == hosts


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has all of 127.0.0.0/8")
def test_the_page_answers_at_the_address_that_it_was_given():
    with networked_farm("127.0.0.2") as farm:
        assert farm.address.startswith("http://127.0.0.2:")
        assert Phone(farm).pair().paired


def test_a_bad_form_costs_no_code(farm):
    phone = Phone(farm)
    phone.fetch("pair/ask", {})
    code = farm.hear_code()
    bodies = [b"", b"\xff", b'{"name":"\xff"}', [], {"code": 1}, {"code": code, "name": "\x1b[2J"}]
    assert {phone.fetch("pair/code", body)[0] for body in bodies} == {400}
    assert phone.fetch("pair/code", {"code": "1" * 5000})[0] == 413
    assert phone.fetch("pair/code", {"code": code})[0] == 200


def test_a_hold_undoes_and_pairs_nobody_while_a_code_is_waiting(tmp_path):
    journal = tmp_path / "game.journal"
    with networked_farm(store=JournalFile(journal)) as farm:
        hands, phone = Hands(farm.board.yard, Random(0)), Phone(farm)
        farm.run(good_spin(hands, Random(0)))
        until(lambda: farm.record.scene.prompt.want == "pick")
        farm.board.call_soon(lambda: farm.board.yard.lift(1))
        until(lambda: len(farm.record.outcomes) == 2)
        phone.fetch("pair/ask", {})
        code = farm.hear_code()
        farm.hold_button()
        assert isinstance(farm.record.outcomes[-1], Undone)
        phone.fetch("pair/ask", {})
        assert (phone.fetch("pair/wait", {})[0], PairingStore().ids()) == (403, [])
        phone.fetch("pair/code", {"code": code, "name": "Grandad"})
        phone.talk({"do": "undo"}, {"do": "set", "id": 1})
        until(lambda: len(farm.record.outcomes) == 4)
    replayed = chickens("replay", str(journal), "--json", "--speech")
    assert (replayed.exit_code, replayed.stdout.count('"event":"undo"')) == (0, 2)
    assert not any(secret in replayed.stdout for secret in ("Grandad", ", ".join(code)))


def test_a_code_that_has_been_guessed_away_is_not_said_to_its_end(farm):
    phone = Phone(farm)
    phone.fetch("pair/ask", {})
    wrong = f"{(int(farm.hear_code()) + 1) % 10**6:06}"
    for _ in range(5):
        phone.fetch("pair/code", {"code": wrong})
    farm.run([30 * SECOND])
    assert [line.whole for line in farm.speech.ended if line.kind == "aside"] == [False]


def test_each_phone_is_told_of_every_later_pairing_until_it_dismisses_the_news():
    with networked_farm() as farm:
        mum, dad, visitor = (Phone(farm).pair(name) for name in ("Mum", "Dad", "Visitor"))
        ids = {each.name: each.id for each in PairingStore().pairings()}
        assert visitor.news == {}
        visitor.fetch(f"pairings/news/{ids['Visitor']}", method="DELETE")
        visitor.fetch(f"pairings/{ids['Visitor']}", method="DELETE")
    with networked_farm() as farm:
        mum.farm = dad.farm = farm
        assert (mum.news, dad.news) == ({"Dad": "paired", "Visitor": "gone"}, {"Visitor": "gone"})
        mum.fetch(f"pairings/news/{ids['Visitor']}", method="DELETE")
        assert (mum.news, dad.news) == ({"Dad": "paired"}, {"Visitor": "gone"})
        assert Phone(farm).fetch("pairings/news")[0] == 403
    chickens("pairings", "--revoke-all")
    assert list(PairingStore().folder.rglob("*.toml")) == []


def test_a_journal_does_not_hold_the_address():
    profile = replace(PROFILE, page=Page("127.0.0.77"))
    stored = store_setup(Setup(profile, Settings(), HouseRules(), Levels(0, (0,) * 17)))
    assert b"127.0.0.77" not in msgspec.json.encode(stored)


def test_a_paired_phone_cannot_move_even_a_simulated_board(farm):
    phone = Phone(farm).pair()
    for request in (
        {"do": "hand", "move": "spin"},
        {"do": "hand", "move": "press"},
        {"do": "coop", "spot": 1, "off": True},
        {"do": "drag", "degrees": 400},
        {"do": "flick", "turns_a_second": 2},
    ):
        assert phone.talk(request) == "that cannot be done from this page"
    for option in ("fox", "confirming", "refused", "time_up"):
        closed = phone.talk({"do": "set", "options": {option: "jumps"}})
        assert closed == aiohttp.WSCloseCode.UNSUPPORTED_DATA
    farm.board.call_soon(lambda: farm.board.yard.lift(3))
    phone.talk({"do": "start", "game": "older", "players": 3}, {"do": "set", "id": 1})
    until(lambda: farm.record.scene.view.game == "older")
    assert list(farm.board.yard.gaps) == [3]


def test_a_setting_out_of_range_is_refused_with_its_cause(farm):
    phone, before = Phone(farm).pair(), farm.session.household.rules.preferences
    for name, value in (("volume", 101), ("language", "xx"), ("quiet_hours", "7")):
        assert name in phone.talk({"do": "set", "options": {name: value}})
    assert "over 24" in phone.talk({"do": "set", "names": {"1": "x" * 25}})
    assert farm.session.household.rules.preferences == before


def test_revoking_closes_that_phones_connection_and_no_others(farm):
    mum, dad = Phone(farm).pair("Mum"), Phone(farm).pair("Dad")
    listed = map(json.loads, chickens("pairings", "--json").stdout.splitlines())
    ids = {each["name"]: each["id"] for each in listed}
    closed = mum.talk(once_open=lambda: chickens("pairings", "--revoke", ids["Mum"].upper()))
    assert (closed, mum.paired, dad.paired) == (aiohttp.WSCloseCode.POLICY_VIOLATION, False, True)
    again = chickens("pairings", "--revoke", ids["Mum"])
    assert (again.exit_code, "there is no pairing" in again.stderr) == (2, True)
    assert (chickens("pairings", "--revoke-all").stdout, dad.paired) == ("", False)


def test_the_sample_opens_and_a_damaged_file_spoils_only_itself():
    store = PairingStore()
    store.folder.mkdir(parents=True)
    sample_id = msgspec.toml.decode(SAMPLE.read_bytes())["sha256"][:8]
    sample = Path(shutil.copy(SAMPLE, store.folder / f"{sample_id}.toml"))
    (store.folder / "00000000.toml").write_bytes(b"\xff\0")
    assert store.find("sample-token") == sample_id
    damaged, whole = chickens("pairings").stdout.splitlines()
    assert ("lets nobody in" in damaged, whole.endswith("Mamá's phone")) == (True, True)
    sample.write_bytes(SAMPLE.read_bytes().replace(b"version = 1", b"version = 2"))
    assert store.find("sample-token") is None


def test_a_browser_that_an_earlier_release_paired_by_the_button_still_gets_in(farm):
    folder, cookie = (
        PairingStore().folder,
        "chickens-token=gxfZ53cXuNapaqZILwkPHtXmuUXjg5izXdyqXA6WTeI",
    )
    assert Phone(farm).fetch("pairings", Cookie=cookie)[0] == 403
    folder.mkdir(parents=True)
    shutil.copy(SAMPLES / "pairing-1-by-button.toml", folder / "0ed417fd.toml")
    (listed,) = json.loads(Phone(farm).fetch("pairings", Cookie=cookie)[1])
    assert (listed["name"], listed["own"]) == ("Grandad", True)


def test_connections_past_the_limit_are_dropped(farm, monkeypatch):
    monkeypatch.setattr(server, "MAX_CONNECTIONS", 1)
    where = "127.0.0.1", urlsplit(farm.address).port
    with socket.create_connection(where, PATIENCE) as first:
        first.sendall(b"GET /pairings HTTP/1.1\r\nHost: localhost\r\n\r\n")
        assert first.recv(12) == b"HTTP/1.1 403"
        with socket.create_connection(where, PATIENCE) as second:
            assert second.recv(1) == b""


def test_the_flag_overrides_the_profile_and_both_are_off_by_default(tmp_path):
    save_profile(replace(PROFILE, page=Page(" LocalHost")), tmp_path / "board.toml")
    profile = load_profile(tmp_path / "board.toml")
    hosts = [choose_host(typed, profile) for typed in (None, "[::1]", "OFF")]
    assert (choose_host(None, PROFILE), hosts) == (None, ["127.0.0.1", "::1", None])
    for typed in ("127.0.0.1:8642", "http://127.0.0.1", "127.0.0.300", "pi"):
        with pytest.raises(BadInputError, match=r"--host: .* is not an IP address"):
            choose_host(typed, PROFILE)


@pytest.mark.skipif(sys.platform != "linux", reason="the service runs on Linux")
def test_only_the_service_waits_for_an_address(monkeypatch):
    def no_such_address(*arguments, **options):
        raise OSError(errno.EADDRNOTAVAIL, "")

    monkeypatch.setattr(socket, "create_server", no_such_address)
    with pytest.raises(BadInputError, match="does not have that address"):
        address.listen("127.0.0.1", 0)
    with address.listen("127.0.0.1", 0, may_come_later=True) as listener:
        assert listener.getsockopt(socket.SOL_IP, address.IP_FREEBIND)


def test_the_service_plays_on_without_its_page(caplog):
    session = virtual_session(PROFILE, HastyBoard(PROFILE), Settings())
    with (
        socket.create_server(("127.0.0.1", 0)) as taken,
        serve_to_phones(session, "127.0.0.1", taken.getsockname()[1], unattended=True) as page,
    ):
        assert (page, "Play goes on without the page" in caplog.text) == (None, True)
