"""The time of day, if it can be believed. A Pi has no clock battery, so it often cannot."""

import ctypes
import time
from datetime import UTC, datetime, timedelta, tzinfo
from pathlib import Path

MODEL = Path("/proc/device-tree/model")
CLOCK_MODULE = Path("/sys/class/rtc/rtc0/since_epoch")
# A clock module whose battery is flat or missing starts again from long before this.
EARLIEST = datetime(2025, 1, 1, tzinfo=UTC)
UNSYNCHRONISED = 5  # adjtimex's TIME_ERROR


class WallClock:
    def __init__(self) -> None:
        self._is_right = not (MODEL.exists() and b"Raspberry Pi" in MODEL.read_bytes())
        self._told = _read_clock_module()  # a time, and the monotonic clock's reading then
        self._zone: tzinfo | None = None  # None is this computer's, with its summer time

    def now(self) -> datetime | None:
        # The kernel forgets after some hours without a network, but the clock stays right.
        self._is_right = self._is_right or is_synchronised()
        if self._is_right:
            return datetime.now().astimezone()
        if not self._told:
            return None
        told, reading = self._told
        return (told + timedelta(seconds=time.monotonic() - reading)).astimezone(self._zone)

    def tell(self, now: datetime) -> None:
        """A paired phone has given its time, and with it the family's time zone."""
        if now >= EARLIEST:
            self._told, self._zone = (now, time.monotonic()), now.tzinfo


def is_synchronised() -> bool:
    """The kernel knows, whichever program has set the clock. Zeros ask it to change nothing."""
    return 0 <= int(ctypes.CDLL(None).adjtimex(ctypes.create_string_buffer(512))) < UNSYNCHRONISED


def _read_clock_module() -> tuple[datetime, float] | None:
    try:
        kept = datetime.fromtimestamp(int(CLOCK_MODULE.read_text()), UTC)
    except (OSError, ValueError):
        return None
    return (kept, time.monotonic()) if kept >= EARLIEST else None
