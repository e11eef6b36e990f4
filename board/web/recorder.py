"""The page's recorder, with which a parent gives names and lines their own voice."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TypeVar

from aiohttp import web

from board.games.catalogue import find_game
from board.household import voice_folder
from board.household.places import cache_folder
from board.loop.session import Session
from board.show.clips import clip_name
from board.show.most_heard import most_heard
from board.show.pack import Pack
from board.show.voice import Voice
from board.show.workshop import Workshop
from board.web.clip_links import link_to
from hal.sound_files import LONGEST_SECONDS
from wiring.files.errors import BadInputError

T = TypeVar("T")

MOST_BYTES = 5_000_000  # of an upload: 15 seconds of a studio's WAV
UPLOAD_SECONDS = 30
MOST_WAITING = 4


class Recorder:
    """The files are read and written on one thread, which is neither the loop's nor the server's.

    A request names its words by `?words=`, and is refused unless they are a player's name or a
    line of `?game=`. So a browser can neither choose a file's name nor fill the disk.
    """

    def __init__(self, session: Session) -> None:
        self._session, self._playing = session, session.speech.voice
        packs = self._playing.packs
        self._given = packs[0].folder if packs else None
        self._folder = self._given or voice_folder.usual_voice_folder()
        self._usual_language = packs[0].language if packs else self._playing.language
        self._lines: dict[tuple[str, str], list[str]] = {}  # by game and language
        self._workshop = Workshop(cache_folder())
        self._thread, self._waiting = ThreadPoolExecutor(1, "recorder"), 0

    def install(self, app: web.Application) -> None:
        app.router.add_get("/voice", self._list)
        app.router.add_get("/voice/clips", self._clips)
        app.router.add_put("/voice/recording", self._save)
        app.router.add_delete("/voice/recording", self._remove)
        app.router.add_put("/voice/animal", self._keep_animal)
        app.router.add_delete("/voice/animal", self._keep_animal)
        app.on_shutdown.append(self._close)

    async def _list(self, request: web.Request) -> web.Response:
        def listing() -> dict[str, object]:
            voice = self._voice()
            kept = {name for pack in voice.packs for name in pack.keep_animal}
            rows = [
                {"words": words, "name": is_name, "animal": is_name and clip_name(words) in kept}
                | {"recorded": bool(_source(voice, words, is_name))}
                for words, is_name in self._recordable(voice, request).items()
            ]
            return {"rows": rows, "bytes": MOST_BYTES, "seconds": LONGEST_SECONDS}

        with self._a_turn():
            return web.json_response(await self._work(listing))

    async def _clips(self, request: web.Request) -> web.Response:
        """What the board would play for the words."""

        def clips() -> list[Path]:
            words, is_name = self._asked_for(voice := self._voice(), request)
            if not is_name:
                return list(voice.say(words).clips)
            return [clip.path for clip in [voice.say_name(words)] if clip]

        with self._a_turn():
            return web.json_response(list(map(link_to, await self._work(clips))))

    async def _save(self, request: web.Request) -> web.Response:
        def save(sound: bytes) -> None:
            words, is_name = self._asked_for(voice := self._voice(), request)
            folder = self._folder if is_name else self._folder / voice.language
            voice_folder.save_recording(folder, words, sound)
            if is_name and any(clip_name(words) in pack.keep_animal for pack in voice.packs):
                voice_folder.keep_animal(self._folder, words, False)

        if (request.content_length or 0) > MOST_BYTES:
            raise web.HTTPRequestEntityTooLarge(MOST_BYTES, request.content_length or 0)
        with self._a_turn():
            try:
                reading = request.clone(client_max_size=MOST_BYTES + 1).read()
                sound = await asyncio.wait_for(reading, UPLOAD_SECONDS)
            except TimeoutError:
                raise web.HTTPRequestTimeout from None
            return await self._change(partial(save, sound))

    async def _remove(self, request: web.Request) -> web.Response:
        def remove() -> None:
            voice = self._voice()
            if source := _source(voice, *self._asked_for(voice, request)):
                source.unlink(missing_ok=True)

        with self._a_turn():
            return await self._change(remove)

    async def _keep_animal(self, request: web.Request) -> web.Response:
        def keep() -> None:
            words, is_name = self._asked_for(self._voice(), request)
            if not is_name:
                raise web.HTTPNotFound
            voice_folder.keep_animal(self._folder, words, request.method == "PUT")

        with self._a_turn():
            return await self._change(keep)

    async def _change(self, change: Callable[[], None]) -> web.Response:
        """The board is told even if the browser has gone, so that it never plays a deleted file."""

        def change_and_tell() -> None:
            change()
            packs = voice_folder.open_voice_folder(self._given, self._usual_language)
            self._session.ask(partial(self._playing.use_packs, packs)).result()

        await asyncio.shield(self._work(change_and_tell))
        return web.Response(status=204)

    @contextmanager
    def _a_turn(self) -> Iterator[None]:
        if self._waiting >= MOST_WAITING:
            raise web.HTTPServiceUnavailable
        self._waiting += 1
        try:
            yield
        finally:
            self._waiting -= 1

    async def _work(self, work: Callable[[], T]) -> T:
        try:
            return await asyncio.wrap_future(self._thread.submit(work))
        except BadInputError as error:
            raise web.HTTPUnprocessableEntity(text=str(error)) from None
        except OSError as error:
            raise web.HTTPInsufficientStorage(text=error.strerror or str(error)) from None

    async def _close(self, app: web.Application) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    def _voice(self) -> Voice:
        """A copy of the one that is playing, which belongs to the loop's thread."""
        playing = self._playing
        voice = Voice((), playing.language, playing.packs, playing.names, self._workshop)
        voice.parts = playing.parts
        return voice

    def _recordable(self, voice: Voice, request: web.Request) -> dict[str, bool]:
        """The words that can be recorded, and whether each is a name."""
        game = request.query.get("game", "")
        if (key := (game, voice.language)) not in self._lines:
            self._lines[key] = [phrase.words for phrase in most_heard(game, voice).values()]
        if folder := find_game(game).folder:
            voice.add_folder(folder)
        names = {name: True for name in voice.names if clip_name(name)}
        return names | {words: False for words in self._lines[key] if words not in names}

    def _asked_for(self, voice: Voice, request: web.Request) -> tuple[str, bool]:
        words, recordable = request.query.get("words", ""), self._recordable(voice, request)
        if words not in recordable:
            raise web.HTTPNotFound
        return words, recordable[words]


def _source(voice: Voice, words: str, is_name: bool) -> Path | None:
    """The family's recording that is played for the words."""
    name = clip_name(words)

    def has(pack: Pack) -> bool:
        return name in (pack.clips if is_name else pack.clips_in(voice.language))

    packs = voice.packs[:1] if is_name else reversed(voice.packs)
    return next((pack.sources[name] for pack in packs if has(pack)), None)
