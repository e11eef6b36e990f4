"""Past games for the page, and a replay of any one beside the current game.

The page knows a game by a random key. It is told no seed, since each seed gives that of the next
game, and so its pictures.
"""

import asyncio
import logging
import os
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import TypeVar

import msgspec
from aiohttp import web

from board.games.catalogue import all_games
from board.household.history import PastGame, count_wins, past_games
from board.journal.parts import parts_of, size_of
from board.journal.replay import Explain, Trace, replay_journal
from board.show.voice import ENGLISH, LANGUAGES, Voice
from board.table.events import Moment
from board.table.table import Table
from board.web.replay_player import ReplayPlayer
from board.web.replay_timeline import ReplayTimeline
from hal.board import Edge
from wiring.files.errors import BadInputError

log = logging.getLogger(__name__)

T = TypeVar("T")

MAX_JOURNAL_BYTES = 4 << 20  # over an hour of hard play; a replay shares the game's memory
MAX_LISTED = 500  # the wins of all games are counted, and `chickens history` lists them all
MOST_WAITING = 8
COMPUTER = {"en": "computer", "es": "máquina"}
# Python runs one thread at a time, so working out a replay keeps pausing for the loop.
WORK_SECONDS, PAUSE_SECONDS = 0.001, 0.0001


class History:
    """All reading is done on one thread, which is neither the loop's nor the server's."""

    def __init__(self, voice: Voice) -> None:
        self._voice = voice
        self._keys: dict[tuple[Path, int | None], str] = {}
        self._games: dict[str, PastGame] = {}
        self._reader = ThreadPoolExecutor(1, "past games")
        self._waiting, self._closed = 0, False
        self._latest_timeline = lru_cache(maxsize=1)(self._build_timeline)

    def install(self, app: web.Application) -> None:
        app.router.add_get("/history", self._list)
        app.router.add_get("/history/{key}", self._prepare)
        app.on_shutdown.append(self._close)

    async def player(self, key: str) -> ReplayPlayer:
        """Each connection has a playhead of its own, which its page puts back after a reload."""
        return ReplayPlayer(await self._read(partial(self._timeline, key)))

    async def _list(self, request: web.Request) -> web.Response:
        body = await self._read(self._listing)
        return web.Response(body=body, content_type="application/json")

    async def _prepare(self, request: web.Request) -> web.Response:
        await self._read(partial(self._timeline, request.match_info["key"]))
        return web.json_response({})

    async def _close(self, app: web.Application) -> None:
        self._closed = True
        self._reader.shutdown(wait=False)

    async def _read(self, work: Callable[[], T]) -> T:
        if self._waiting >= MOST_WAITING or self._closed:
            raise web.HTTPServiceUnavailable
        self._waiting += 1
        try:
            return await asyncio.wrap_future(self._reader.submit(work))
        finally:
            self._waiting -= 1

    def _listing(self) -> bytes:
        games = past_games()
        voice = Voice(language=self._language())

        @cache
        def animal(seat: int | None) -> str:
            return voice.seat_name(seat) if seat else COMPUTER[voice.language]

        rows = [
            {
                "key": self._key(game),
                "when": game.when,
                "estimated": game.estimated,
                "game": game.game,
                "names": game.seat_names(animal),
                "result": game.result,
                "winners": game.winner_names(animal),
            }
            for game in games[:MAX_LISTED]
        ]
        return msgspec.json.encode({"games": rows, "wins": count_wins(games, animal)})

    def _key(self, game: PastGame) -> str | None:
        if not game.journal or game.result == "unreadable":
            return None
        key = self._keys.setdefault((game.journal, game.seed), os.urandom(8).hex())
        self._games[key] = game
        return key

    def _language(self) -> str:
        return self._voice.language if self._voice.language in LANGUAGES else ENGLISH

    def _timeline(self, key: str) -> ReplayTimeline:
        if not (game := self._games.get(key)) or not game.journal:
            raise web.HTTPNotFound
        try:
            size = sum(map(size_of, parts_of(game.journal).values()))
            if size > MAX_JOURNAL_BYTES:
                raise web.HTTPRequestEntityTooLarge(MAX_JOURNAL_BYTES, size)
            return self._latest_timeline(game, size, self._language())
        except (OSError, BadInputError) as error:
            log.warning("cannot replay: %s", error)  # not for the page: it may quote the settings
            raise web.HTTPNotFound from None

    def _build_timeline(self, game: PastGame, size: int, language: str) -> ReplayTimeline:
        """`size` is for the cache: the journal of the current game grows."""
        folders = [each.folder for each in all_games().values() if each.folder]  # for the titles
        voice = Voice(folders, language, names=game.names)
        return ReplayTimeline(partial(self._replay, game), voice)

    def _replay(self, game: PastGame, explain: Explain, trace: Trace) -> Iterator[Moment]:
        paused = time.monotonic()

        def trace_and_pause(table: Table, edge: Edge | None) -> None:
            nonlocal paused
            if self._closed:
                raise web.HTTPServiceUnavailable
            if trace:
                trace(table, edge)
            if time.monotonic() - paused > WORK_SECONDS:
                time.sleep(PAUSE_SECONDS)
                paused = time.monotonic()

        assert game.journal
        return replay_journal(game.journal, explain, trace_and_pause, seed=game.seed)
