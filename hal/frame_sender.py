"""Getting the latest frame to the LEDs, even if a write fails on the way."""

from collections.abc import Callable

from hal.board import DARK, MS, SECOND, Frame
from wiring.files.errors import warn_once

# How long to wait after each failure in a row. The waits grow because a write that times out
# holds the game up for as long as it takes.
RETRY_WAITS = (0, 100 * MS, 400 * MS, 1 * SECOND, 4 * SECOND)
# One write can time out on a sound Pi 5. This many failures in a row are a fault.
LASTING_FAILURES = 4


class FrameSender:
    """A frame that fails is dropped, and the latest one is sent in its place a little later."""

    def __init__(self, write: Callable[[Frame], None], now: Callable[[], int]) -> None:
        self._write, self._now = write, now
        self._frame = DARK
        self._failures = 0
        self._retry_at: int | None = None
        self._first_cause = ""

    def show(self, frame: Frame) -> None:
        self._frame = frame
        if self._retry_at is None or self._now() >= self._retry_at:
            self._send()

    def catch_up(self, until: int | None) -> int | None:
        """Retry a failed frame if that is due. Returns `until`, or the next try's earlier time."""
        if self._retry_at is not None:
            self.show(self._frame)
        if self._retry_at is None:
            return until
        return self._retry_at if until is None else min(until, self._retry_at)

    def put_out(self) -> None:
        """There is no later chance for this frame, so it gets its second try at once."""
        self._frame = DARK
        self._send()
        if self._failures:
            self._send()

    def _send(self) -> None:
        try:
            self._write(self._frame)
        except Exception as error:  # a plug-in's strip or backend may raise anything
            self._note_failure(error)
        else:
            self._failures, self._retry_at = 0, None

    def _note_failure(self, error: Exception) -> None:
        self._retry_at = self._now() + RETRY_WAITS[min(self._failures, len(RETRY_WAITS) - 1)]
        self._failures += 1
        if self._failures == LASTING_FAILURES:
            # A message that changed with each error would be a new warning each time.
            self._first_cause = self._first_cause or f"{type(error).__name__}: {error}"
            warn_once(
                f"the lights cannot be written ({self._first_cause}), so play goes on without "
                "them; if they do not come back, switch the board off and on again"
            )
