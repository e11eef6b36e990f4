"""When the coil's latest pulses ended, kept in a file for the next process's guard.

A Pi has no clock battery, so its calendar can jump either way. The file holds times on the
monotonic clock instead, which all processes share and which starts again at each boot. Time with
the power off cannot be measured, so it never counts as rest.
"""

import os
import threading
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from time import monotonic
from typing import Annotated, Literal

import msgspec

from hal.board import SECOND
from wiring.files.errors import warn_once
from wiring.files.saving import save_atomically, sync_folder

MAX_BYTES = 4096

Microseconds = Annotated[int, msgspec.Meta(ge=-(2**62), le=2**62)]


class Stored(msgspec.Struct):
    version: Literal[1]
    saved_at: Microseconds
    ends: list[Microseconds]


def _uptime() -> int:
    return int(monotonic() * SECOND)


class PulseHistory:
    """Its callers' times are on the board's clock. Trouble with the file is only a warning."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._board_started = 0  # on the monotonic clock

    def load(self, now: int) -> list[int]:
        """Each pulse's end, oldest first, and as late as it could have been. Call this first."""
        uptime = _uptime()
        self._board_started = uptime - now
        if not (stored := self._read()):
            return []
        # If the clock has gone back, the computer has restarted, and the file is older than that.
        # If a restart is missed, the pulses only seem more recent than they were.
        shift = stored.saved_at if stored.saved_at > uptime else 0
        latest = now + SECOND  # whatever the file says, no pulse can still have long to run
        return sorted(min(end - shift - self._board_started, latest) for end in stored.ends)

    def save(self, ends: Iterable[int]) -> None:
        """On return the file survives a kill. A thread syncs it, so that the fox does not wait."""
        stored = Stored(1, _uptime(), [end + self._board_started for end in ends])
        try:
            save_atomically(self._path, msgspec.json.encode(stored), sync=False)
        except OSError as error:
            self._warn(error.strerror)
        else:
            threading.Thread(target=self._sync, name="pulse history", daemon=True).start()

    def _read(self) -> Stored | None:
        try:
            if self._path.is_file():
                with self._path.open("rb") as file:
                    return msgspec.json.decode(file.read(MAX_BYTES), type=Stored)
        except OSError as error:
            self._warn(error.strerror)
        except (ValueError, RecursionError, msgspec.DecodeError) as error:
            self._warn(error)
        return None

    def _sync(self) -> None:
        with suppress(OSError), self._path.open("rb") as file:
            os.fsync(file.fileno())
            sync_folder(self._path.parent)

    def _warn(self, cause: object) -> None:
        warn_once(f"{self._path}: {cause}; the coil's pulses are counted from this start")
