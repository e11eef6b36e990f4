"""Stopping in good order on Ctrl-C and its like."""

import logging
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from types import FrameType
from typing import Any

from board.cli.output import never_wait, stop_waiting
from board.games.blame import Interrupted, place_in, running_frames

log = logging.getLogger(__name__)


@contextmanager
def on_signals(stop: Callable[[], None] = lambda: None) -> Iterator[Callable[[], bool]]:
    """Call `stop` on SIGINT, SIGTERM or SIGHUP, so that the board is closed in good order.

    Gives a function that tells whether one has come. A game's code may never return, so a signal
    that finds it running also ends the `with` block at once.
    """
    signalled = False

    def handle(number: int, frame: FrameType | None) -> None:
        nonlocal signalled
        signalled = True
        stop()
        if frames := running_frames(frame):
            never_wait()
            if place := place_in(frames):
                log.warning("stopped in the game's own code: %s", place)
            stack.callback(sys.settrace, sys.gettrace())
            _break_out_of(frames)
        stop_waiting()

    names = ("SIGINT", "SIGTERM", "SIGHUP") if os.name == "posix" else ("SIGINT", "SIGTERM")
    with ExitStack() as stack, suppress(Interrupted):
        if threading.current_thread() is threading.main_thread():
            for number in (signal.Signals[name] for name in names):
                stack.callback(signal.signal, number, signal.signal(number, handle))
        yield lambda: signalled


def _break_out_of(frames: list[FrameType]) -> None:
    """A bare `except:` in a loop would swallow the error, so its next line raises it again."""

    def raise_again(frame: FrameType, event: str, argument: object) -> Any:
        if event == "line" and frame.f_globals.get("__package__") != "board.games":
            raise Interrupted
        return raise_again

    for frame in frames:
        frame.f_trace = raise_again
    sys.settrace(lambda frame, event, argument: None)  # `f_trace` works only while tracing is on
    raise Interrupted
