"""The wire to the LEDs."""

import os
import struct
from collections import deque
from pathlib import Path
from typing import Any

from hal.board import HardwareError
from hal.pi.host import no_permission

SPI_DEVICE = Path("/dev/spidev0.0")
SET_MODE, SET_HERTZ = 0x40016B01, 0x40046B04  # SPI_IOC_WR_MODE, SPI_IOC_WR_MAX_SPEED_HZ

KEPT_FRAMES = 1000


class SpiPort:
    """The kernel's SPI device, written directly: gpiozero would fall back to bit-banging."""

    def __init__(self, hertz: int) -> None:
        import fcntl

        try:
            self._device = os.fdopen(os.open(SPI_DEVICE, os.O_WRONLY), "wb", buffering=0)
        except PermissionError:
            raise no_permission(SPI_DEVICE, "spi") from None
        except OSError:
            raise HardwareError(
                f"SPI is switched off, so the lights cannot work (there is no {SPI_DEVICE}); "
                "run `sudo raspi-config nonint do_spi 0`, then restart the Pi"
            ) from None
        try:
            fcntl.ioctl(self._device, SET_MODE, bytes(1))
            fcntl.ioctl(self._device, SET_HERTZ, struct.pack("I", hertz))
        except OSError as error:
            self.close()
            raise HardwareError(f"{SPI_DEVICE} failed ({error.strerror}); restart the Pi") from None

    def write(self, data: bytes) -> None:
        self._device.write(data)

    def close(self) -> None:
        self._device.close()


class MockSpiPort:
    """Keeps the latest frames' bytes, at `gpiozero.Device.pin_factory.strip.frames`."""

    def __init__(self, factory: Any) -> None:
        factory.strip = self
        self.frames: deque[bytes] = deque(maxlen=KEPT_FRAMES)

    def write(self, data: bytes) -> None:
        self.frames.append(data)

    def close(self) -> None:
        pass
