"""All that the host's end needs of its computer: a clock, a way to wait, and serial ports."""

import time
from queue import Empty, SimpleQueue

from serial import Serial
from serial.tools.list_ports import comports

from hal.board import SECOND
from hal.waiting import take

MICROPYTHON_ON_PICO = (0x2E8A, 0x0005)


class Usb:
    def __init__(self) -> None:
        self._epoch = time.monotonic()
        self._wakes: SimpleQueue[None] = SimpleQueue()

    def now(self) -> int:
        return int((time.monotonic() - self._epoch) * SECOND)

    def pause(self, until: int) -> bool:
        """True if `wake` cut it short."""
        return self._sleep(until - self.now())

    def wake(self) -> None:
        self._wakes.put(None)

    def picos(self) -> dict[str, str | None]:
        """The port and serial number of each Pico that is plugged in."""
        ports = comports()
        return {p.device: p.serial_number for p in ports if (p.vid, p.pid) == MICROPYTHON_ON_PICO}

    def receive(self, port: Serial) -> bytes:
        """What has come, or else the first byte within the port's time-out."""
        return port.read(port.in_waiting or 1)

    def _sleep(self, length: int) -> bool:
        try:
            take(self._wakes, max(0, length) / SECOND)
        except Empty:
            return False
        return True
