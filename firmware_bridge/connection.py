"""One session with a Pico: the handshake, then one request at a time until it is answered."""

import errno
import json
import secrets
import sys
from contextlib import suppress

from serial import Serial, SerialTimeoutException

from firmware_bridge.firmware import codec
from firmware_bridge.flash import REVISION, settings
from firmware_bridge.usb import Usb
from hal.board import MS, SECOND, BoardInUseError, HardwareError
from wiring.profile import Profile

if sys.platform == "win32":
    PORT_ERRORS = (OSError,)
else:
    import termios

    PORT_ERRORS = (OSError, termios.error)

RETRY = 40 * MS
# Counted, not timed: a host that was stopped for a while has not lost its Pico.
TRIES = 12

INSTALL = (
    "hold the board's button while you plug the Pico in, then run `chickens firmware` "
    "(with the same --board, if you gave one)"
)


class ConnectionLostError(HardwareError):
    pass


class Connection:
    def __init__(self, usb: Usb, device: str, profile: Profile, tries: int) -> None:
        self._usb = usb
        self._device = device
        self._parser = codec.Parser()
        self._sequence = secrets.randbelow(codec.WRAP)
        self._port = _open(device)
        try:
            self._shake_hands(profile, tries)
        except BaseException:
            self.close()
            raise

    def ask(self, kind: int, body: bytes = b"", tries: int = TRIES) -> bytes:
        request = codec.encode(kind, self._sequence, body)
        expected = (codec.WELCOME if kind == codec.HELLO else codec.REPORT, self._sequence)
        self._sequence = (self._sequence + 1) & codec.WRAP
        with suppress(*PORT_ERRORS):
            for _ in range(tries):
                with suppress(SerialTimeoutException):  # like a lost frame, it costs one try
                    self._port.write(request)
                deadline = self._usb.now() + RETRY
                while self._usb.now() < deadline:
                    for frame in self._parser.feed(self._usb.receive(self._port)):
                        if frame[:2] == expected:
                            return frame[2]
        raise ConnectionLostError(
            f"{self._device} does not answer as the board's Pico. If it is another device, mend "
            "`port` in the profile. If the button was held or stuck at power-on, free it and plug "
            "the Pico in again. If the Pico has no firmware yet, run `chickens firmware`"
        )

    def close(self) -> None:
        with suppress(*PORT_ERRORS):
            self._port.reset_output_buffer()  # or closing waits for a Pico that has hung
        with suppress(*PORT_ERRORS):
            self._port.close()

    def _shake_hands(self, profile: Profile, tries: int) -> None:
        welcome = self.ask(codec.HELLO, bytes((codec.VERSION,)), tries)
        if welcome[0] != codec.VERSION:
            raise HardwareError(
                f"the firmware on {self._device} speaks protocol {welcome[0]}, and this release "
                f"speaks {codec.VERSION}; {INSTALL}"
            )
        self._sequence, text = codec.unpack_welcome(welcome)
        installed = json.loads(text)
        if installed.get("revision", 1) < REVISION:
            raise HardwareError(f"the firmware on {self._device} is out of date; {INSTALL}")
        for part, wanted in settings(profile).items():
            if installed.get(part) != wanted:
                raise HardwareError(
                    f"the firmware on {self._device} was installed with {part} = "
                    f"{installed.get(part)}, and the profile has {wanted}; {INSTALL}"
                )


def _open(device: str) -> Serial:
    seconds = RETRY / SECOND
    try:
        return Serial(device, 115200, timeout=seconds, write_timeout=seconds, exclusive=True)
    except (*PORT_ERRORS, ValueError) as error:
        if getattr(error, "errno", 0) == errno.EWOULDBLOCK:
            raise BoardInUseError(
                f"{device} is in use; stop the other `chickens`, or whatever has it open"
            ) from None
        causes = {
            errno.EACCES: "is barred to you; run `sudo usermod -aG dialout $USER` and log in again",
            errno.ENOENT: "is not there; plug the Pico in, or mend `port` in the profile",
        }
        cause = causes.get(getattr(error, "errno", 0), f"will not open as a serial port: {error}")
        raise HardwareError(f"{device} {cause}") from None
