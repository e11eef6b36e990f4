"""What an unpaired browser can reach, and the routes that list and revoke pairings."""

import html
import secrets
from collections.abc import Callable
from functools import cache
from pathlib import Path
from string import Template
from typing import Annotated

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler
from msgspec import Meta, Struct

from board.show.messages import Messages, Variable
from board.show.voice import ENGLISH, LONGEST_NAME, check_names
from board.web.pairing.announcer import Announcer
from board.web.pairing.codes import Codes, RefusedError
from board.web.pairing.store import MOST_PAIRINGS, PairingStore
from wiring.files.errors import BadInputError

HERE = Path(__file__).parent
FILES = {
    "/pair/pair.js": HERE / "pair.js",
    "/pair/pair.css": HERE / "pair.css",
    "/pair/icon.svg": HERE.parent / "static" / "icon.svg",
}
# The pairing page's own files and requests. An unpaired browser can reach nothing else.
OPEN_PATHS = {*FILES, "/pair/ask", "/pair/code", "/pair/wait"}
TOKEN_COOKIE, TICKET_COOKIE = "chickens-token", "chickens-ticket"
TOKEN_BYTES = 32
COOKIE_SECONDS = 400 * 24 * 3600  # the most that browsers allow; each visit renews it


class Form(Struct, forbid_unknown_fields=True):
    name: Annotated[str, Meta(max_length=100)] = ""  # whose browser it is
    code: Annotated[str, Meta(max_length=100)] = ""


class Gate:
    def __init__(self, store: PairingStore, codes: Codes, announcer: Announcer) -> None:
        self.store, self._codes, self._announcer = store, codes, announcer

    def install(self, app: web.Application) -> None:
        """Every route of the app is then behind the gate, whenever it is added."""
        app.middlewares.append(self._only_paired)
        app.on_response_prepare.append(self._renew_cookie)
        for path in FILES:
            app.router.add_get(path, _file)
        app.router.add_post("/pair/ask", self._ask)
        app.router.add_post("/pair/code", self._guess)
        app.router.add_post("/pair/wait", self._wait)
        app.router.add_get("/pairings", self._list)
        app.router.add_delete("/pairings/{id}", self._revoke)

    def pairing_of(self, request: web.Request) -> str | None:
        token = request.cookies.get(TOKEN_COOKIE)
        return self.store.find(token) if token else None

    def still_paired(self, request: web.Request) -> Callable[[], bool]:
        """For a connection that stays open. Another program may revoke its pairing at any time."""
        pairing_id = self.pairing_of(request)
        return lambda: pairing_id is not None and self.store.holds(pairing_id)

    @web.middleware
    async def _only_paired(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if request.path in OPEN_PATHS:
            try:
                return await handler(request)
            except RefusedError as error:
                answer = {"refused": error.key, "words": self._words(error.key, **error.values)}
                return web.json_response(answer, status=error.status)
        if self.pairing_of(request):
            return await handler(request)
        if request.path == "/" and request.method in ("GET", "HEAD"):
            return self._pairing_page()
        raise web.HTTPForbidden(text="Pair this browser first.")

    async def _renew_cookie(self, request: web.Request, response: web.StreamResponse) -> None:
        if request.path == "/" and self.pairing_of(request):
            response.headers.add("Set-Cookie", _token_cookie(request.cookies[TOKEN_COOKIE]))

    def _pairing_page(self) -> web.Response:
        language = self._language
        words = {
            key.replace("-", "_"): html.escape(self._words(key)) for key in _messages(language)
        }
        page = Template((HERE / "pair.html").read_text(encoding="utf-8"))
        text = page.substitute(words, language=language, longest_name=LONGEST_NAME)
        return web.Response(text=text, content_type="text/html")

    async def _ask(self, request: web.Request) -> web.Response:
        await self._read_form(request)
        if len(self.store.ids()) >= MOST_PAIRINGS:
            raise RefusedError("too-many-pairings", 409, most=MOST_PAIRINGS)
        ticket = request.cookies.get(TICKET_COOKIE, "")
        if (standing := self._codes.collect(ticket)) == "confirmed":
            return await self._admit(request)
        if standing == "no-code":  # so that nobody else can have chosen this browser's ticket
            ticket = secrets.token_urlsafe(TOKEN_BYTES)
        if code := self._codes.ask(ticket):
            self._announcer.say_code(code, str(request.remote))
        response = web.json_response({"standing": self._codes.collect(ticket)})
        response.set_cookie(TICKET_COOKIE, ticket, path="/pair", httponly=True, samesite="Strict")
        return response

    async def _guess(self, request: web.Request) -> web.Response:
        self._codes.guess((await self._read_form(request)).code)
        return await self._admit(request)

    async def _wait(self, request: web.Request) -> web.Response:
        await self._read_form(request)
        if self.pairing_of(request):
            return web.json_response({"standing": "paired"})
        standing = self._codes.collect(request.cookies.get(TICKET_COOKIE, ""))
        if standing == "confirmed":
            return await self._admit(request)
        return web.json_response({"standing": standing})

    async def _admit(self, request: web.Request) -> web.Response:
        token = secrets.token_urlsafe(TOKEN_BYTES)
        try:
            self.store.add(token, (await self._read_form(request)).name)
        except BadInputError as error:
            self._announcer.tell(f"The pairing cannot be saved: {error}")
            raise RefusedError("cannot-save", 500) from None
        self._announcer.say_paired(str(request.remote))
        headers = {"Set-Cookie": _token_cookie(token)}
        return web.json_response({"standing": "paired"}, headers=headers)

    async def _read_form(self, request: web.Request) -> Form:
        """Each request reads it first, so that a mistake in it costs no code."""
        try:
            form = msgspec.json.decode(await request.read(), type=Form)
            return Form(check_names([form.name])[0], form.code)
        except (msgspec.DecodeError, UnicodeDecodeError):
            raise web.HTTPBadRequest from None
        except BadInputError:
            raise RefusedError("bad-name", 400, longest=LONGEST_NAME) from None

    async def _list(self, request: web.Request) -> web.Response:
        own = self.pairing_of(request)
        listed = [
            {"id": each.id, "name": each.name, "paired": each.paired, "own": each.id == own}
            for each in self.store.pairings()
        ]
        return web.json_response(body=msgspec.json.encode(listed))

    async def _revoke(self, request: web.Request) -> web.Response:
        if (pairing_id := request.match_info["id"]) not in self.store.ids():
            raise web.HTTPNotFound
        try:
            self.store.revoke(pairing_id)
        except BadInputError as error:
            self._announcer.tell(f"The pairing cannot be revoked: {error}")
            raise web.HTTPInternalServerError from None
        return web.Response(status=204)

    @property
    def _language(self) -> str:
        language = self._announcer.language.partition("-")[0]
        return language if (HERE / f"{language}.ftl").exists() else ENGLISH

    def _words(self, key: str, **values: int) -> str:
        pieces = _messages(self._language).wording(key, "", values)
        return "".join(str(values.get(p, "")) if isinstance(p, Variable) else p for p in pieces)


@cache
def _messages(language: str) -> Messages:
    return Messages([HERE / f"{ENGLISH}.ftl", HERE / f"{language}.ftl"])


def _token_cookie(token: str) -> str:
    """Lax, so that a link from a camera app finds the browser paired. No GET changes anything."""
    return f"{TOKEN_COOKIE}={token}; Max-Age={COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax"


async def _file(request: web.Request) -> web.FileResponse:
    return web.FileResponse(FILES[request.path])
