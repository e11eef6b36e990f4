"""Keeping a second instance of the program away from a board or a journal."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path


@contextmanager
def claim(path: Path, if_taken: Exception) -> Iterator[None]:
    """Lock a file or a device without changing it. The lock goes however the process ends.

    A missing file is created. Where the disk does not allow that, the caller goes on unlocked.
    """
    from filelock import lock_descriptor  # it takes 30 ms to load, and most commands lock nothing

    if sys.platform == "win32":
        # There, a lock on the file itself would bar our own writes to it.
        path = path.with_name(f"{path.name}.lock")
    with ExitStack() as stack:
        taken = False
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            file = stack.enter_context(path.open("ab"))
            taken = not lock_descriptor(file.fileno(), blocking=False)
        if taken:
            raise if_taken
        yield
