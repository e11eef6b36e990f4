"""Whatever follows a game without deciding anything: the terminal, the page, a watchdog."""

from collections.abc import Callable, Sequence

from board.show.speech import Cue
from board.table.events import Moment
from hal.board import Frame, Signal
from wiring.files.errors import warn_once


class Watcher:
    """Called on the loop's thread, after the lights and the speaker. No call may wait."""

    def on_signals(self, signals: Sequence[Signal]) -> None:
        """Raw signals have come."""

    def on_reason(self, time: int, reason: str) -> None:
        """The table has given the reason for a decision."""

    def on_moment(self, moment: Moment) -> None:
        """Events have been journalled and announced, or the scene has changed."""

    def on_cue(self, cue: Cue) -> None:
        """A line has begun or ended, or an effect has been played."""

    def on_frame(self, time: int, frame: Frame) -> None:
        """The lights have changed."""

    def on_tick(self, time: int) -> None:
        """The loop is running. Comes at least once a second."""


class Watchers(Watcher):
    """Passes each call on to every watcher. One that raises stops neither play nor the others."""

    def __init__(self, watchers: Sequence[Watcher]) -> None:
        self._watchers = watchers

    def on_signals(self, signals: Sequence[Signal]) -> None:
        self._each(lambda watcher: watcher.on_signals(signals))

    def on_reason(self, time: int, reason: str) -> None:
        self._each(lambda watcher: watcher.on_reason(time, reason))

    def on_moment(self, moment: Moment) -> None:
        self._each(lambda watcher: watcher.on_moment(moment))

    def on_cue(self, cue: Cue) -> None:
        self._each(lambda watcher: watcher.on_cue(cue))

    def on_frame(self, time: int, frame: Frame) -> None:
        self._each(lambda watcher: watcher.on_frame(time, frame))

    def on_tick(self, time: int) -> None:
        self._each(lambda watcher: watcher.on_tick(time))

    def _each(self, call: Callable[[Watcher], None]) -> None:
        for watcher in self._watchers:
            try:
                call(watcher)
            except Exception as error:
                # The fault may pass, so the watcher is kept.
                name, kind = type(watcher).__name__, type(error).__name__
                warn_once(f"{name} failed: {kind}: {error}. Play goes on.")
