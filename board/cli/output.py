"""Writing to standard output and standard error when their readers are slow or gone.

A command usually waits for a slow reader, and ends if standard output breaks. A live one calls
`never_wait`: its lines are then queued for a thread, and lost if they cannot be written.
"""

import io
import sys
import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import Any

import click

from wiring.files.errors import warn_once

BACKLOG_BYTES = 1 << 20  # for each stream; past it, the oldest lines go
LAST_LINES_SECONDS = 1.0  # how long the end of a command waits for the backlog
FULL_PIPE_SECONDS = 0.01


class _WaitAbandonedError(Exception):
    pass


class Output(io.RawIOBase):
    """Wraps an unbuffered file: a buffered one has a lock, which a stuck writer would keep."""

    def __init__(self, file: Any, is_stdout: bool) -> None:
        self.waits = True
        self._file, self._is_stdout = file, is_stdout
        self._waiting_thread: int | None = None
        self._backlog: deque[bytes] = deque()
        self._unwritten = 0  # bytes: the backlog, and the line being written
        self._changed = threading.Condition()
        self._writer: threading.Thread | None = None
        self._broken = False  # the command is ending because of it

    def writable(self) -> bool:
        return True

    def isatty(self) -> bool:
        return bool(self._file.isatty())

    def fileno(self) -> int:
        return int(self._file.fileno())

    def write(self, data: Any) -> int:
        if self.waits:
            self._write_or_exit(bytes(data))
        elif data and not self._broken:
            self._enqueue(bytes(data))
        return len(data)

    def abandon_wait(self) -> None:
        """For a signal handler. Python resumes an interrupted write unless the handler raises."""
        if self._waiting_thread == threading.get_ident():
            self._waiting_thread = None
            raise _WaitAbandonedError

    def drain(self, deadline: float) -> None:
        with self._changed:
            self._changed.wait_for(lambda: not self._unwritten, deadline - time.monotonic())

    def _write_or_exit(self, data: bytes) -> None:
        try:
            with suppress(_WaitAbandonedError):
                try:
                    self._waiting_thread = threading.get_ident()
                    self._send(data)
                finally:
                    self._waiting_thread = None
        except KeyboardInterrupt:
            never_wait()  # or click's "Aborted!" could wait for the same reader
            raise
        except OSError as error:
            if self._is_stdout:
                self.waits, self._broken = False, True
                if not isinstance(error, BrokenPipeError):  # which is usual with `head`
                    click.echo(f"Error: cannot write standard output: {error.strerror}", err=True)
                sys.exit(1)

    def _send(self, data: bytes) -> None:
        while data:
            if written := self._file.write(data):
                data = data[written:]
            else:  # another program has made the file non-blocking
                time.sleep(FULL_PIPE_SECONDS)

    def _enqueue(self, data: bytes) -> None:
        with self._changed:
            overflows = self._unwritten + len(data) > BACKLOG_BYTES
            while self._backlog and self._unwritten + len(data) > BACKLOG_BYTES:
                self._unwritten -= len(self._backlog.popleft())
            self._backlog.append(data)
            self._unwritten += len(data)
            self._changed.notify_all()
            if not self._writer:
                self._writer = threading.Thread(target=self._serve, name="output", daemon=True)
                self._writer.start()
        if overflows:
            self._warn_of_loss("it is not being read")

    def _serve(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._backlog)
                data = self._backlog.popleft()
            try:
                self._send(data)
            except OSError as error:
                self._warn_of_loss(error.strerror)
            with self._changed:
                self._unwritten -= len(data)
                self._changed.notify_all()

    def _warn_of_loss(self, cause: str | None) -> None:
        if self._is_stdout:
            warn_once(f"standard output is losing lines ({cause}); the game goes on")


_outputs: list[Output] = []


@contextmanager
def guarded_streams() -> Iterator[None]:
    """Put an `Output` behind each standard stream, unless the caller has redirected it."""
    with ExitStack() as stack:
        if (stream := sys.__stdout__) and stream is sys.stdout:
            stack.enter_context(redirect_stdout(_guard(stream, is_stdout=True)))
        if (stream := sys.__stderr__) and stream is sys.stderr:
            stack.enter_context(redirect_stderr(_guard(stream, is_stdout=False)))
        try:
            yield
        finally:
            deadline = time.monotonic() + LAST_LINES_SECONDS
            with suppress(KeyboardInterrupt):
                for output in _outputs:
                    output.drain(deadline)
            _outputs.clear()


def _guard(stream: io.TextIOWrapper, is_stdout: bool) -> io.TextIOWrapper:
    stream.flush()
    output: Any = Output(getattr(stream.buffer, "raw", stream.buffer), is_stdout)
    _outputs.append(output)
    # Line buffering means that an `Output` drops only whole lines.
    return io.TextIOWrapper(output, stream.encoding, stream.errors, line_buffering=True)


def never_wait() -> None:
    for output in _outputs:
        output.waits = False


def stop_waiting() -> None:
    """Call this last in a signal handler: it raises, to give up a write that was interrupted."""
    never_wait()
    for output in _outputs:
        output.abandon_wait()
