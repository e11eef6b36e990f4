"""The real terminal: prompts are printed, and replies are typed."""

import os
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from queue import SimpleQueue

import click

from board.games.lines import Line
from board.selftest import phrases as say
from board.selftest.dialogue import Reply, Terminal
from board.show.voice import Utterance

REPLIES: dict[bytes, Reply] = {b"y": "yes", b"yes": "yes", b"n": "no", b"no": "no", b"": "done"}
REMARKS = (say.WARNING, say.PASSED, say.FAILED, say.UNFINISHED, say.LEARNT)  # they ask nothing


class Console:
    """Prompts go to standard error, which leaves standard output to the results.

    Only a terminal is read: a pipe must not be able to say yes to the fox.
    """

    def __init__(self, builder: Terminal | None = None, typing: bool = True) -> None:
        """A simulated builder, if there is one, reads along and does the typing.

        With no `typing`, the dialogue is held at the board alone, by its voice and its button.
        """
        self.keys: SimpleQueue[Reply] = builder.keys if builder else SimpleQueue()
        self._builder = builder
        self._typing = typing and not builder and sys.stdin is not None and sys.stdin.isatty()
        if self._typing:
            threading.Thread(target=self._listen, name="keys", daemon=True).start()

    def write(self, lines: Sequence[Line], spoken: Sequence[Utterance]) -> None:
        hint = click.style(_hint(lines, spoken), dim=True) if self._typing else ""
        click.echo(f"> {' '.join(each.text for each in spoken)}{hint}", err=True)
        if self._builder:
            self._builder.write(lines, spoken)

    def _listen(self) -> None:
        # Not `input`, whose lock would be held by this thread when Python exits.
        with suppress(OSError):  # the terminal hung up
            while typed := os.read(sys.stdin.fileno(), 1024):
                if reply := REPLIES.get(typed.strip().lower()):
                    self.keys.put(reply)


def _hint(lines: Sequence[Line], spoken: Sequence[Utterance]) -> str:
    if spoken[0].text.endswith("?"):
        return "  (y or n, then Enter)"
    if say.THEN_TAP in lines:
        return "  (or Enter; n skips)"
    if lines[0] in REMARKS or lines[-1] in say.WITHOUT_BUTTON.values():
        return ""
    return "  (did it, and nothing happened? Enter; n skips)"
