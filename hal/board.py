"""The seam between a board and the program. Times are whole microseconds on the board's clock."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple, Protocol

from wiring.parts import LEDS

MS = 1000
SECOND = 1000 * MS

# Edges that may wait on a Pi to be read: about six seconds of the fastest spin.
BACKLOG = 20_000


class Edge(NamedTuple):
    """One of `LINES` went to an electrical level. Bounce and spikes have not been filtered.

    A pin is read just after its interrupt, so a bouncing contact can give the same level twice in
    a row. That is not a lost edge: only a `Notice` says that edges were lost.
    """

    time: int
    line: int
    level: int


class Levels(NamedTuple):
    """The electrical level of each of `LINES`, read rather than followed. An absent one is idle."""

    time: int
    levels: tuple[int, ...]


class Notice(NamedTuple):
    """The stream of edges broke or mended. `Levels` follows "overflow" and "link-back"."""

    time: int
    kind: Literal["overflow", "link-lost", "link-back"]


Signal = Edge | Levels | Notice

Rgb = tuple[int, int, int]
Frame = tuple[Rgb, ...]  # one colour for each of `LEDS`, before brightness and the power cap
OFF: Rgb = (0, 0, 0)
DARK: Frame = (OFF,) * len(LEDS)


class HardwareError(Exception):
    """The board cannot be used. The message gives the cure."""


class BoardInUseError(HardwareError):
    """Another program has the board."""


class Speaker(Protocol):
    """No call waits, and none fails for want of an audio device."""

    def say(self, clips: Sequence[Path]) -> None:
        """Play clips one after another, cutting off whatever was being said. There may be none."""

    def say_next(self, clips: Sequence[Path], whole: bool) -> None:
        """Play clips after those that are waiting. `say` does not cut off `whole` ones."""

    def chirp(self, clip: Path) -> None:
        """Play a short sound over the speech."""

    def set_volume(self, percent: int) -> None: ...

    def release(self) -> None:
        """Let go of the audio device until there is something to play."""

    def close(self) -> None: ...


class Board(Protocol):
    """Only `wake` and `now` may be called from another thread or a signal handler."""

    def now(self) -> int: ...

    def read(self, until: int | None) -> list[Signal]:
        """Wait for signals, the time `until` or `wake`. Returns what has come, oldest first.

        It may return early with nothing while a frame that failed is being tried again.
        """

    def wake(self) -> None:
        """End the present or next `read` at once."""

    def poll(self) -> Levels: ...

    def show(self, frame: Frame) -> None:
        """Light the LEDs. If the write fails, the latest frame is sent again during `read`."""

    def fire(self) -> bool:
        """Give the solenoid one pulse. False if the guard refused, or the board has none."""

    def close(self) -> None:
        """Drop the gate and put the lights out. Safe to call twice."""


class Silence:
    """The speaker of a run that does not wait for the clock."""

    def say(self, clips: Sequence[Path]) -> None:
        pass

    def say_next(self, clips: Sequence[Path], whole: bool) -> None:
        self.say(clips)

    def chirp(self, clip: Path) -> None:
        pass

    def set_volume(self, percent: int) -> None:
        pass

    def release(self) -> None:
        pass

    def close(self) -> None:
        pass
