"""Telling the user what is wrong: the error that ends a command with status 2, and warnings."""

import logging
from functools import cache

log = logging.getLogger(__name__)


class BadInputError(ValueError):
    """A file or an option that the user must mend. The message says how."""


@cache
def warn_once(message: str) -> None:
    """Log a warning, unless this run has already given the same one."""
    log.warning("%s", message)


def excerpt(text: str, length: int = 40) -> str:
    """Enough of the user's text to find it by, on one line and with no control characters."""
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:length])
    return shown + "..." * (len(text) > length)
