"""Taps and holds on the one button, for games, scripts and the self-test alike."""

from msgspec.structs import replace

from board.sensing.gestures import NEVER, Pressed
from board.sensing.switch import Switch
from hal.board import MS
from wiring.profile import Timings

DEBOUNCE = 20 * MS


class Button:
    def __init__(self, timings: Timings, switch: Switch) -> None:
        self.down = switch.closed
        self._switch = switch
        self._hold, self._long_hold = timings.hold_ms * MS, timings.long_hold_ms * MS
        self._pressed_at = self._released_at = -NEVER
        # What letting go would mean. A button that is down at the start may be stuck.
        self._release: Pressed | None = None

    def forget_press(self) -> None:
        self.down, self._release = self._switch.closed, None

    @property
    def deadline(self) -> int:
        if self._switch.closed != self.down:
            return self._switch.since + DEBOUNCE
        if self._release is None:
            return NEVER
        return self._pressed_at + (self._hold if self._release.kind == "tap" else self._long_hold)

    def wake(self, now: int) -> Pressed | None:
        release, self._release = self._release, None
        if self._switch.closed != self.down:
            self.down = not self.down
            if not self.down:
                self._released_at = now
                return release
            self._release = Pressed("tap", now - self._pressed_at, now - self._released_at)
            self._pressed_at = now
            return None
        assert release
        if release.kind == "hold":
            return replace(release, kind="long-hold")
        self._release = replace(release, kind="hold")
        return replace(release, kind="holding")


class LoneButton:
    """The button and its contact, for use without the other senses."""

    def __init__(self, timings: Timings, now: int, down: bool) -> None:
        self.switch = Switch(now, down)
        self._button = Button(timings, self.switch)

    def follow(self, now: int, down: bool) -> list[Pressed]:
        """Lets time pass, then takes the contact's state. Returns the presses until now."""
        presses = []
        while (deadline := self._button.deadline) <= now:
            presses.append(self._button.wake(deadline))
        if down != self.switch.closed:
            self.switch.flip(now)
        return [press for press in presses if press]

    def untouched_for(self, now: int) -> int:
        return 0 if self.switch.closed else now - self.switch.last_edge
