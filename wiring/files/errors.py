"""Telling the user what is wrong: the error that ends a command with status 2, and warnings."""

import logging
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

log = logging.getLogger(__name__)


class BadInputError(ValueError):
    """A file or an option that the user must mend. The message says how."""


@cache
def warn_once(message: str) -> None:
    """Log a warning, unless this run has already given the same one."""
    log.warning("%s", message)


@contextmanager
def naming_file(path: Path) -> Iterator[None]:
    """Whatever the system refuses in here is bad input, and its message names this file."""
    try:
        yield
    except OSError as error:
        raise BadInputError(f"{path}: {error.strerror}") from None


def check_ordinary(path: Path) -> None:
    """Raises `OSError` for a pipe or a device, where opening a stored file would wait for ever."""
    if not stat.S_ISREG(path.stat().st_mode):
        raise OSError(0, "not an ordinary file")


def excerpt(text: str, length: int = 40) -> str:
    """Enough of the user's text to find it by, on one line and with no control characters."""
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:length])
    return shown + "..." * (len(text) > length)
