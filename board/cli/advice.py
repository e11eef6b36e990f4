"""Making the commands in a message work as they are printed, for the board in hand."""

import logging
import os
import re
import shlex
import shutil
import sys
import sysconfig
import textwrap
from pathlib import Path

import click

PROGRAM = Path(sysconfig.get_path("scripts")) / "chickens"
SUDOS_PATH = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin"
BOARD = "board"  # the key under which `--board` leaves what was typed, in click's `meta`
TAKE_A_BOARD = ("selftest", "calibrate", "firmware", "setup", "report")
COMMAND = re.compile(r"`(sudo )?chickens (\w+)([^`]*?)(?: --board (\w+))?`")
UNBROKEN = re.compile(r"`[^`]*`|GPIO\d+ \(header pin \d+\)")


def as_typed(text: str) -> str:
    """Without `--board`, a command might test the simulator. Without a path, it might not run."""
    context = click.get_current_context(silent=True)

    def mend(found: re.Match[str]) -> str:
        sudo, name, options, board = found.groups("")
        on_path = shutil.which("chickens", path=SUDOS_PATH if sudo else None)
        found_by_name = on_path and Path(on_path).resolve() == PROGRAM.resolve()
        board = (context and context.meta.get(BOARD)) or board
        if board and name in TAKE_A_BOARD:
            options += f" --board {_quoted(board)}"
        return f"`{sudo}{'chickens' if found_by_name else _quoted(PROGRAM)} {name}{options}`"

    return COMMAND.sub(mend, text)


def install_extra(extra: str) -> str:
    """The installer's environment is root's, and a bare `pip` would be the system's."""
    sudo = "" if os.access(sys.prefix, os.W_OK) else "sudo "
    command = f'{sudo}{_quoted(sys.executable)} -m pip install ".[{extra}]"'
    return f"in the project's folder, run `{command}`"


def wrapped(text: str) -> str:
    """On a terminal, breaks lines between words, and never within a command or a pin's name."""
    width = _columns() - 1
    glued = UNBROKEN.sub(lambda found: found[0].replace(" ", "\0"), as_typed(text))
    wrapper = textwrap.TextWrapper(width, break_long_words=False, break_on_hyphens=False)
    return "\n".join(map(wrapper.fill, glued.splitlines())).replace("\0", " ")


def for_stderr(label: str, message: str) -> str:
    """A log or a script gets each message on one line."""
    return (wrapped if sys.stderr.isatty() else as_typed)(f"{label}: {message}")


class Warnings(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return for_stderr("Warning", super().format(record))


def _columns() -> int:
    return shutil.get_terminal_size().columns if sys.stdout and sys.stdout.isatty() else sys.maxsize


def _quoted(word: object) -> str:
    return shlex.quote(str(word)) if os.name == "posix" else f'"{word}"'
