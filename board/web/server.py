"""The page's server, on a thread of its own so that no game waits for it."""

import asyncio
import socket
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple, Protocol

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web
from aiohttp.typedefs import Handler

from board.web import address, requests
from board.web.clip_links import as_wav, linked_clip
from board.web.history import History
from board.web.page_state import State
from board.web.pairing.gate import Gate
from wiring.files.errors import BadInputError

STATIC = Path(__file__).with_name("static")
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'; form-action 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}
OTHER_NAME = "Open this page at the address that the board gives, or add this name to page.names."

MAX_BROWSERS = 16
MAX_CONNECTIONS = 200  # more could use up the file descriptors that the journal needs
MAX_MESSAGE_BYTES = 2048
ALLOWANCE, ALLOWANCE_A_SECOND = 600, 200
FRAME_SECONDS = 1 / 30
HEARTBEAT_SECONDS = 30
CLOSING_SECONDS = 0.2
IDLE_SECONDS = 15


class Source(Protocol):
    """What is being shown. Called on the server's thread."""

    def state(self) -> State: ...

    async def obey(self, request: requests.Request) -> State:
        """Returns the answer, once the board has given one. Raises `BadInputError` to refuse."""

    def left(self) -> None:
        """A browser has gone."""


class Panel(Protocol):
    """A part of the page that has addresses of its own. They are behind the gate, like the rest."""

    def install(self, app: web.Application) -> None: ...


class Network(NamedTuple):
    """An address beyond loopback. There is no way to serve one without a gate."""

    host: str
    gate: Gate
    may_come_later: bool = False
    names: tuple[str, ...] = ()  # that it answers to, besides the computer's own


@contextmanager
def serve(
    source: Source,
    port: int | None,
    network: Network | None = None,
    *,
    history: History | None = None,
    panels: Sequence[Panel] = (),
) -> Iterator[str]:
    """Gives the page's address."""
    host, gate, may_come_later, names = network or (address.LOOPBACK, None, False, ())
    with address.listen(host, port, may_come_later=may_come_later) as listener:
        loop, stop = asyncio.new_event_loop(), asyncio.Event()
        running = _Site(source, gate, names, history, panels).run(listener, stop)
        thread = threading.Thread(target=loop.run_until_complete, args=[running], name="page")
        thread.start()
        try:
            yield address.url(host, listener.getsockname()[1])
        finally:
            loop.call_soon_threadsafe(stop.set)
            thread.join()
            loop.close()


class _HangUp(asyncio.Protocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        transport.close()


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(HEADERS)


async def _index(request: web.Request) -> web.FileResponse:
    return web.FileResponse(STATIC / "index.html")


class _Site:
    def __init__(
        self,
        source: Source,
        gate: Gate | None,
        names: tuple[str, ...],
        history: History | None,
        panels: Sequence[Panel],
    ) -> None:
        self._source, self._gate, self._names = source, gate, names
        self._history, self._panels = history, [*filter(None, [history]), *panels]
        self._browsers = 0

    async def run(self, listener: socket.socket, stop: asyncio.Event) -> None:
        app = web.Application(middlewares=[self._only_our_page], client_max_size=MAX_MESSAGE_BYTES)
        app.on_response_prepare.append(_add_headers)
        if self._gate:
            self._gate.install(app)
        app.router.add_get("/", _index)
        app.router.add_get("/socket", self._visit)
        app.router.add_static("/static", STATIC)
        app.router.add_get("/sounds/{name}", _clip)
        for panel in self._panels:
            panel.install(app)
        runner = web.AppRunner(
            app, access_log=None, shutdown_timeout=CLOSING_SECONDS, keepalive_timeout=IDLE_SECONDS
        )
        await runner.setup()

        def accept() -> asyncio.Protocol:
            assert runner.server
            full = len(runner.server.connections) >= MAX_CONNECTIONS
            return _HangUp() if full else runner.server()

        accepting = await asyncio.get_running_loop().create_server(accept, sock=listener)
        await stop.wait()
        accepting.close()
        await runner.cleanup()

    @web.middleware
    async def _only_our_page(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        host = request.headers.get("Host", "")
        own, known = f"http://{host}", address.is_loopback(host)
        if self._gate and (reached_at := request.get_extra_info("sockname")):
            known |= address.is_this_computer(host, reached_at[0], self._names)
        if not known or request.headers.get("Origin", own) != own:
            raise web.HTTPForbidden(
                text=OTHER_NAME if self._gate else "Open this page at localhost."
            )
        try:
            return await handler(request)
        except BadInputError as refusal:  # the loop has stopped, or is too busy to be asked
            raise web.HTTPServiceUnavailable(text=str(refusal)) from None

    async def _visit(self, request: web.Request) -> web.WebSocketResponse:
        key = request.query.get("replay")
        source = await self._history.player(key) if key and self._history else self._source
        if self._browsers >= MAX_BROWSERS:
            raise web.HTTPServiceUnavailable(text=f"At most {MAX_BROWSERS} pages can be open.")
        browser = web.WebSocketResponse(
            max_msg_size=MAX_MESSAGE_BYTES,
            heartbeat=HEARTBEAT_SECONDS,
            timeout=CLOSING_SECONDS,
            compress=False,
        )
        paired = self._gate.still_paired(request) if self._gate else lambda: True
        await browser.prepare(request)
        self._browsers += 1
        showing = asyncio.create_task(self._show(source, browser, paired))
        try:
            with suppress(ConnectionError):
                await self._hear(source, browser, paired)
        finally:
            self._browsers -= 1
            showing.cancel()
            source.left()
        return browser

    async def _show(
        self, source: Source, browser: web.WebSocketResponse, paired: Callable[[], bool]
    ) -> None:
        """Nothing is queued: a slow browser just misses the states in between."""
        sent: State = {}
        with suppress(ConnectionError):
            while paired():
                state = source.state()
                await _send(browser, {k: v for k, v in state.items() if sent.get(k) != v})
                sent = state
                await asyncio.sleep(FRAME_SECONDS)
            await asyncio.shield(browser.close(code=WSCloseCode.POLICY_VIOLATION))

    async def _hear(
        self, source: Source, browser: web.WebSocketResponse, paired: Callable[[], bool]
    ) -> None:
        allowance, since = float(ALLOWANCE), time.monotonic()
        async for message in browser:
            try:
                request = requests.decode(message.data if message.type is WSMsgType.TEXT else "")
            except msgspec.DecodeError:
                await browser.close(code=WSCloseCode.UNSUPPORTED_DATA)
                return
            now = time.monotonic()
            allowance = (
                min(ALLOWANCE, allowance + (now - since) * ALLOWANCE_A_SECOND) - request.cost
            )
            since = now
            if allowance < 0 or not paired():
                await browser.close(code=WSCloseCode.POLICY_VIOLATION)
                return
            try:
                answer = await source.obey(request)
            except BadInputError as error:
                answer = {"refused": str(error)}
            await _send(browser, answer if request.id is None else answer | {"answers": request.id})


async def _send(browser: web.WebSocketResponse, state: State) -> None:
    if state:
        await browser.send_str(msgspec.json.encode(state).decode())


async def _clip(request: web.Request) -> web.StreamResponse:
    if not (clip := linked_clip(request.match_info["name"])):
        raise web.HTTPNotFound
    if request.query.get("as") == "wav" and clip.suffix != ".wav":
        return web.Response(body=await asyncio.to_thread(as_wav, clip), content_type="audio/wav")
    return web.FileResponse(clip)
