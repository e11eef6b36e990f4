"""Saying where each game is recorded."""

import click

from board.loop.session import Session
from board.loop.watcher import Watcher
from board.table.events import Moment


class JournalNotice(Watcher):
    """It writes to standard error, which leaves standard output to the game's events."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def on_moment(self, moment: Moment) -> None:
        if moment.begins:
            path = self._session.journal_path
            place = f"is recorded in {path.absolute()}" if path else "is not recorded"
            click.echo(f"This game has seed {self._session.settings.seed} and {place}", err=True)
