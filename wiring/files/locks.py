"""Keeping a second instance of the program away from a board or a journal."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path


@contextmanager
def claim(path: Path, if_taken: Exception) -> Iterator[None]:
    """Create and lock a file, where the disk allows. The lock goes however the process ends."""
    with ExitStack() as stack:
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            if sys.platform != "win32":
                import fcntl

                try:
                    fcntl.flock(stack.enter_context(path.open("ab")), fcntl.LOCK_EX | fcntl.LOCK_NB)
                except BlockingIOError:
                    raise if_taken from None
        yield
