"""Waiting on a queue that a signal handler or another thread may put to."""

from queue import Empty, SimpleQueue
from typing import TypeVar

T = TypeVar("T")


def take(queue: SimpleQueue[T], seconds: float | None) -> T:
    """The next item. Raises `queue.Empty` if none has come after `seconds`.

    Python 3.11's own `get` waits for ever if its time-out passes just as it begins. That can
    happen only at the first `get` from an empty queue, so the first is made with no time-out.
    """
    try:
        return queue.get_nowait()
    except Empty:
        return queue.get(timeout=seconds)
