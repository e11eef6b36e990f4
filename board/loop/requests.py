"""The one way in to the loop from other threads: a queue of requests, each with an answer."""

import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, TypeVar

from wiring.files.errors import BadInputError

T = TypeVar("T")

MOST_WAITING = 100


class Requests:
    """An answer is what the action returned, or the `BadInputError` with which it refused."""

    def __init__(self, wake_loop: Callable[[], None]) -> None:
        self._wake_loop, self._lock = wake_loop, threading.Lock()
        self._waiting: deque[tuple[Callable[[], Any], Future[Any]]] = deque()
        self._closed = False

    def ask(self, action: Callable[[], T]) -> Future[T]:
        answer: Future[T] = Future()
        with self._lock:
            if self._closed or len(self._waiting) >= MOST_WAITING:
                why = "has stopped" if self._closed else "is busy; try again"
                answer.set_exception(BadInputError(f"the board {why}"))
                return answer
            self._waiting.append((action, answer))
        self._wake_loop()
        return answer

    def answer_next(self) -> bool:
        """On the loop's thread. Returns whether there was a request."""
        if not self._waiting:
            return False
        action, answer = self._waiting.popleft()
        if answer.set_running_or_notify_cancel():  # whoever asked may have gone
            try:
                answer.set_result(action())
            except BadInputError as refusal:
                answer.set_exception(refusal)
            except BaseException:
                answer.set_exception(BadInputError("the board has stopped"))
                raise
        return True

    def close(self) -> None:
        with self._lock:
            self._closed = True
            waiting, self._waiting = self._waiting, deque()
        for _, answer in waiting:
            if answer.set_running_or_notify_cancel():
                answer.set_exception(BadInputError("the board has stopped"))
