"""Makes the clips that play finds missing, on a thread of its own, and keeps them for next time."""

import logging
from collections.abc import Callable, Collection, Hashable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import cached_property, partial
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar

from board.show import espeak
from board.show.clips import Clip, speakable
from board.show.copies import private_folder, tidied
from hal.board import SECOND
from hal.sound_files import is_intact, prepared_seconds, save_tidied
from wiring.files.errors import warn_once

T = TypeVar("T")

log = logging.getLogger(__name__)

MOST_KEPT = 2000  # clips, of about 60 kB each; past this, the oldest are deleted
NAME = "name-"  # begins the file of a player's name


class Workshop:
    """Each answer is None or empty until it is ready, unless the workshop `waits`."""

    def __init__(self, cache: Path) -> None:
        self.waits = True  # On a virtual clock, or with no game on, there is nothing to hold up.
        self.delays = 0  # how many answers were not ready
        self._cache, self._thread = cache, ThreadPoolExecutor(1, "workshop")
        self._jobs: dict[Hashable, Future[Any]] = {}

    def speak(self, language: str, text: str, private: bool = False) -> Clip | None:
        """The words as espeak-ng says them. A `private` clip is a name, which can be forgotten."""
        file = f"{NAME * private}{_digest(text)}-{language}.wav"
        return self._answer(file, partial(self._speak, language, text, file))

    def tidy(self, folder: Path, sources: Mapping[str, Path]) -> Mapping[str, Clip]:
        """A game's plain recordings, ready to play."""
        return self._answer((*sources.items(),), partial(self._tidy, folder, sources)) or {}

    def forget_names_except(self, names: Collection[str]) -> None:
        wanted = tuple(f"{NAME}{_digest(name)}" for name in names)
        with suppress(OSError):
            for file in (self._cache / "spoken").glob(f"{NAME}*"):
                if not file.name.startswith(wanted):
                    self._jobs.pop(file.name, None)
                    file.unlink()

    def _answer(self, key: Hashable, make: Callable[[], T]) -> T | None:
        if key not in self._jobs:
            self._jobs[key] = self._thread.submit(make)
        job: Future[T] = self._jobs[key]
        if self.waits or job.done():
            return job.result()
        self.delays += 1
        return None

    @cached_property
    def _folder(self) -> Path:
        folder = private_folder(self._cache / "spoken")
        for file in sorted(folder.iterdir(), key=lambda file: file.stat().st_mtime)[:-MOST_KEPT]:
            file.unlink()
        return folder

    def _speak(self, language: str, text: str, name: str) -> Clip | None:
        try:
            file = self._folder / name
            if not is_intact(file):
                save_tidied(file, espeak.speak(language, speakable(text)))
            return Clip(file, round(prepared_seconds(file) * SECOND))
        except ValueError:
            return None  # It holds nothing to say: a name may be only an emoji.
        except OSError as error:
            warn_once(
                f"Names and lines that have no recording are shown but not spoken: {error}. "
                "Install espeak-ng, or see `chickens voice --help`."
            )
            return None

    def _tidy(self, folder: Path, sources: Mapping[str, Path]) -> dict[str, Clip]:
        try:
            clips, unreadable = tidied(folder, sources, self._cache / "voices")
        except OSError as error:
            clips, unreadable = {}, {folder: str(error)}
        for file, why in unreadable.items():
            log.warning("%s is skipped: %s", file, why)
        return clips


def _digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:20]
