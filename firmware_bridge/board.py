"""A board behind a Pico, as a backend."""

from contextlib import suppress
from pathlib import Path

from firmware_bridge.connection import Connection, ConnectionLostError
from firmware_bridge.firmware import codec
from firmware_bridge.strips import frame_encoder
from firmware_bridge.usb import Usb
from hal.board import DARK, MS, BoardInUseError, Edge, Frame, HardwareError, Levels, Notice, Signal
from hal.frame_sender import FrameSender
from hal.guard import Guard
from hal.pulse_history import PulseHistory
from wiring.profile import Profile

POLL_EVERY = 20 * MS
SEARCH_EVERY = 250 * MS
# At the start a Pico may still be booting. Later, a search must not hold the program up.
FIRST_TRIES, LATER_TRIES = 50, 3

NO_PICO = (
    "no Pico with MicroPython is plugged in; use a USB cable that carries data, and on a new Pico "
    "install MicroPython and then run `chickens firmware`"
)


class BridgeBoard:
    """While the link is up, time moves only in `read`, and only as far as the Pico has reported.

    So an edge that is held up on the way is never later than a timer that it should have stopped.
    """

    def __init__(
        self, profile: Profile, usb: Usb | None = None, history: PulseHistory | None = None
    ) -> None:
        self._profile = profile
        self._usb = usb or Usb()
        self._lines = {gpio: line for line, gpio in profile.pins.wired.items()}
        self._guard = Guard(profile.coil, self._usb.now(), history)
        self._encode = frame_encoder(profile.lights)
        self._frame = DARK
        self._lights = FrameSender(self._write, self._usb.now)
        self._signals: list[Signal] = []
        self._connection: Connection | None = None
        self._serial_number: str | None = None
        self._due = 0  # when to poll or search next
        self._known = 0  # every edge up to this time has come
        self._ticks = self._made = 0  # the latest report, on the Pico's clock and the host's
        self._snapshot = self._followed = 0  # a bit for each GPIO: as read, and by its edges
        self._connect(FIRST_TRIES)
        self._present = self._levels()

    def now(self) -> int:
        return self._present.time

    def read(self, until: int | None) -> list[Signal]:
        while not self._signals:
            self._lights.catch_up(until)
            woken = self._usb.pause(self._due if until is None else min(self._due, until))
            if self._connection:
                self._ask(codec.POLL)
            else:
                self._search()
            if woken or (until is not None and self._known >= until):
                break
        signals, self._signals, self._present = self._signals, [], self._levels()
        return signals

    def wake(self) -> None:
        self._usb.wake()

    def poll(self) -> Levels:
        """The pins as the Pico read them at `now`. Later ones would run ahead of their edges."""
        return self._present

    def show(self, frame: Frame) -> None:
        if frame != self._frame and "lights" in self._profile.parts:
            self._frame = frame
            self._lights.show(frame)

    def fire(self) -> bool:
        able = self._connection and "solenoid" in self._profile.parts
        length = self._guard.grant(self._usb.now()) if able else None
        if length is None:
            return False
        # The Pico obeys only a command that closely follows its last answer.
        self._ask(codec.POLL)
        flags = self._ask(codec.FIRE)
        self._guard.ended(self._usb.now() + length)
        return bool(flags & codec.FIRED)

    def close(self) -> None:
        self._ask(codec.BYE)
        self._hang_up()

    def _write(self, frame: Frame) -> None:
        """A frame that is lost with the link is sent again when the link comes back."""
        self._ask(codec.SHOW, self._encode(frame))

    def _ask(self, kind: int, body: bytes = b"") -> int:
        """The flags of the Pico's report, or 0 without one."""
        if not self._connection:
            return 0
        before = self._known
        try:
            flags = self._exchange(self._connection, kind, body)
        except ConnectionLostError:
            self._hang_up()
            self._signals.append(Notice(before, "link-lost"))
            return 0
        if flags & codec.GAP:
            self._signals += [Notice(before, "overflow"), self._levels()]
        return flags

    def _exchange(self, connection: Connection, kind: int, body: bytes = b"") -> int:
        asked = self._usb.now()
        ticks, self._snapshot, flags, edges = codec.unpack_report(connection.ask(kind, body))
        # The report was made between asking and hearing. Correcting the Pico's clock only as far
        # as that demands follows its drift, and keeps USB's jitter out of the edges' times.
        expected = self._made + codec.elapsed(self._ticks, ticks)
        made = min(max(expected, asked), self._usb.now())
        self._ticks, self._made = ticks, made
        for stamp, gpio, level in edges:
            self._known = max(self._known, made - codec.elapsed(stamp, ticks))
            # The interrupt reads the pin late, so a spike or a bounce can repeat a level.
            if level != self._followed >> gpio & 1:
                self._followed ^= 1 << gpio
                self._signals.append(Edge(self._known, self._lines[gpio], level))
        if flags & codec.GAP:
            self._followed = self._snapshot
        if flags & codec.MORE:
            self._snapshot, self._due = self._followed, asked
        else:
            self._known, self._due = made, asked + POLL_EVERY
        return flags

    def _levels(self) -> Levels:
        levels = list(self._profile.polarity.idle)
        for gpio, line in self._lines.items():
            levels[line] = self._snapshot >> gpio & 1
        return Levels(self._known, tuple(levels))

    def _search(self) -> None:
        if self._usb.now() >= self._due:
            with suppress(HardwareError):
                self._connect(LATER_TRIES)
                self._signals += [Notice(self._known, "link-back"), self._levels()]
                self._lights.show(self._frame)
                return
            self._due = self._usb.now() + SEARCH_EVERY
        self._known = self._usb.now()

    def _connect(self, tries: int) -> None:
        picos, named = self._usb.picos(), self._profile.port
        if self._serial_number:
            devices = [device for device in picos if picos[device] == self._serial_number]
        else:
            devices = [named] if named else list(picos)
        failures = []
        for device in devices:
            try:
                self._connection = Connection(self._usb, device, self._profile, tries)
                self._exchange(self._connection, codec.POLL)
            except HardwareError as failure:
                self._hang_up()
                failures.append(failure)
            else:
                self._serial_number = picos.get(device, picos.get(str(Path(device).resolve())))
                return
        in_use = any(isinstance(failure, BoardInUseError) for failure in failures)
        kind = BoardInUseError if in_use else HardwareError
        raise kind("\n".join(map(str, failures)) or NO_PICO)

    def _hang_up(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None
