"""Syncing a journal to the SD card, on a thread, so that the loop never waits for it."""

import os
import threading
from collections.abc import Callable
from pathlib import Path
from queue import SimpleQueue

from wiring.files.saving import sync_folder


class Syncer:
    """It has a descriptor of its own, so that even closing the journal never waits."""

    def __init__(
        self,
        descriptor: int,
        folder: Path,
        on_synced: Callable[[], None] | None,
        warn: Callable[[str | None], None],
    ) -> None:
        self._descriptor, self._folder = descriptor, folder
        self._on_synced, self._warn = on_synced, warn
        self._asked = self._done = 0
        self._finished = False
        self._work: SimpleQueue[None] = SimpleQueue()  # quicker to wake through than an Event
        threading.Thread(target=self._run, name="journal").start()

    @property
    def idle(self) -> bool:
        return self._done == self._asked

    def ask(self) -> None:
        if self._on_synced:
            self._asked += 1
            self._work.put(None)

    def finish(self) -> None:
        self._finished = True
        self._work.put(None)

    def _run(self) -> None:
        finished, named = False, False
        while not finished:
            self._work.get()
            while not self._work.empty():  # one sync serves all that have been asked for
                self._work.get()
            asked, finished = self._asked, self._finished
            try:
                os.fsync(self._descriptor)
                if not named:
                    sync_folder(self._folder)
            except OSError as error:
                self._warn(error.strerror)
            self._done, named = asked, True
            if self._on_synced and not self._finished:
                self._on_synced()
        os.close(self._descriptor)
