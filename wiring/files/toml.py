"""Reading TOML within limits, so that no file can cost much time or memory."""

import os
import re
import select
import stat
import time
import tomllib
from pathlib import Path
from typing import Any

from wiring.files.errors import BadInputError, excerpt

MAX_BYTES = 256 * 1024
MAX_ITEMS = 10_000  # the largest real file has about 1,700
MAX_DEPTH = 8
MAX_DIGITS = 100
PIPE_SECONDS = 0.5

# Strings and comments are matched only so that what is inside them is not counted.
TOKEN = re.compile(
    r"""
      "{3} (?: [^"\\] | \\. | "(?!"") )*+ "{0,5}
    | '{3} (?: [^'] | '(?!'') )*+ '{0,5}
    | " (?: [^"\\\n] | \\. )*+ "?
    | ' [^'\n]*+ '?
    | \# [^\n]*+
    | (?P<word> [\w-]++ )
    | (?P<mark> [][{}.,=] )
    """,
    re.VERBOSE | re.DOTALL,
)


def read_tables(path: Path) -> dict[str, Any]:
    """The caller adds the file's name to any error."""
    try:
        data = _read_bytes(path)
        if len(data) > MAX_BYTES:
            raise BadInputError(f"larger than the limit of {MAX_BYTES // 1024} kB")
        text = data.decode("utf-8-sig")
        _check_limits(text)
        return tomllib.loads(text)
    except OSError as error:
        raise BadInputError(error.strerror) from None
    except UnicodeDecodeError:
        raise BadInputError("not UTF-8 text; save it as UTF-8") from None
    except tomllib.TOMLDecodeError as error:
        cause, at, place = str(error).rpartition(" (at ")
        raise BadInputError(f"not valid TOML: {excerpt(cause, 100)}{at}{place}") from None


def _read_bytes(path: Path) -> bytes:
    """One byte more than the limit, at most. A device is never opened: that alone can reset it."""
    mode = path.stat().st_mode
    if stat.S_ISFIFO(mode):
        return _read_pipe(path)
    if not stat.S_ISREG(mode) and not stat.S_ISDIR(mode):
        raise BadInputError("a device or a socket, not a file")
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)


def _read_pipe(path: Path) -> bytes:
    """As from `--board <(...)`. An ordinary open would wait for ever for a writer."""
    data, deadline = b"", time.monotonic() + PIPE_SECONDS
    with os.fdopen(os.open(path, os.O_RDONLY | os.O_NONBLOCK), "rb", buffering=0) as pipe:
        while (left := deadline - time.monotonic()) > 0 and select.select([pipe], [], [], left)[0]:
            data += (more := pipe.read(MAX_BYTES) or b"")
            if not more or len(data) > MAX_BYTES:
                return data
    raise BadInputError(
        f"a pipe that gave no whole file within {PIPE_SECONDS} s; save it as a file"
    )


def _check_limits(text: str) -> None:
    """tomllib's cost grows as the square of a key's depth, and a long number overflows it."""
    depth = dots = items = 0
    for token in TOKEN.finditer(text):
        if mark := token["mark"]:
            items += 1
            depth += (mark in "[{") - (mark in "]}")
            dots = dots + 1 if mark == "." else 0
        if max(depth, dots + 1) > MAX_DEPTH:
            problem = f"nested more than {MAX_DEPTH} deep"
        elif items > MAX_ITEMS:
            problem = f"past the limit of {MAX_ITEMS:,} commas, dots, brackets and equals signs"
        elif _is_long_number(token["word"] or ""):
            problem = f"a number of over {MAX_DIGITS} digits"
        else:
            continue
        number = text.count("\n", 0, token.start())
        line = text.split("\n")[number].strip()
        raise BadInputError(f"line {number + 1}, `{excerpt(line)}`: {problem}")


def _is_long_number(word: str) -> bool:
    if len(word) <= MAX_DIGITS or not (start := re.match(r"0[xob][0_]*|-?(?=\d)", word)):
        return False
    return len(word[start.end() :].replace("_", "")) > MAX_DIGITS
