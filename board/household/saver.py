"""Writing the household's files on a thread of their own, so that a slow card holds nothing up."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from wiring.files.errors import warn_once

# Its result is why the write failed, or "" if it worked.
Saving = Future[str]


class Saver:
    def __init__(self, folder: Path | None) -> None:
        self._folder, self._thread = folder, ThreadPoolExecutor(1, "household")
        self._unchecked: deque[tuple[Saving, Callable[[], None] | None]] = deque()

    def write(self, work: Callable[[], None], if_failed: Callable[[], None] | None) -> Saving:
        """Should the disk refuse the work, a later `check` calls `if_failed`."""
        saving = self._thread.submit(self._attempt, work)
        self._unchecked.append((saving, if_failed))
        return saving

    def check(self) -> None:
        """Acts on the writes that have ended. Any error but the disk's is raised here."""
        while self._unchecked and self._unchecked[0][0].done():
            saving, if_failed = self._unchecked.popleft()
            if saving.result() and if_failed:
                if_failed()

    def close(self) -> None:
        self._thread.shutdown()
        self.check()

    def _attempt(self, work: Callable[[], None]) -> str:
        try:
            work()
        except OSError as error:
            warn_once(f"cannot save in {self._folder}: {error.strerror}. Play goes on.")
            return error.strerror or type(error).__name__
        return ""
