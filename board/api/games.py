"""Whole games, as lists of the events that `--json` prints."""

import logging
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

from board.games.catalogue import find_game, usual_settings
from board.games.match import Match
from board.games.settings import Settings
from board.journal.reader import Gap, read_journal
from board.journal.records import Batch
from board.journal.store import JournalFile
from board.loop.assembly import choose_simulated_board, open_session
from board.loop.watcher import Watcher
from board.people.demo import seat_family
from board.table.dealing import dealt_for
from board.table.events import Moment
from board.table.playable import check_for_board
from hal.sim.board import Simulated
from wiring.files.errors import BadInputError

log = logging.getLogger(__name__)

SEEDS = range(-(2**63), 2**63)  # what a journal can hold


def simulate_game(
    game: str,
    *,
    players: int | None = None,
    seed: int = 0,
    board: str | os.PathLike[str] = "sim",
    journal: str | os.PathLike[str] | None = None,
    **options: Any,
) -> list[dict[str, Any]]:
    """Simulated people play a game on the virtual clock, as in `chickens demo --fast`.

    `options` are the game's own, such as `cards=4`.
    """
    choice = choose_simulated_board(os.fspath(board))
    if not isinstance(seed, int) or seed not in SEEDS:
        raise BadInputError(f"the seed must be a whole number that fits in 64 bits, not {seed!r}")
    name = game.lower()
    players = usual_settings(name).players if players is None else players
    if not isinstance(players, int):
        raise BadInputError(f"players must be a whole number, not {players!r}")
    own = [option.name for option in find_game(name).options]
    for option in options.keys() - set(own):
        raise BadInputError(f"{name} has no option `{option}`; it has {', '.join(own) or 'none'}")
    settings = Settings(name, players, seed, layout=choice.profile.pictures.printed, **options)
    check_for_board(settings, choice.profile.parts)
    settings = dealt_for(choice.profile, settings)
    store = None if journal is None else JournalFile(Path(journal))
    events = _EventList()
    with open_session(choice, settings, store, fast=True) as session:
        assert isinstance(session.board, Simulated)
        session.watchers.append(events)
        seat_family(session, session.board, Match(settings))
        session.run("game")
    return events.events


def read_events(journal: str | os.PathLike[str]) -> Iterator[dict[str, Any]]:
    """The events of a journal as they were recorded. Damage is passed over with a warning."""
    for record in read_journal(Path(journal)):
        if isinstance(record, Gap):
            log.warning("%s", record.message)
        elif isinstance(record, Batch):
            for decided in record.decided:
                yield from decided.plain_events()


class _EventList(Watcher):
    def __init__(self) -> None:
        self.events: list[dict[str, Any]] = []

    def on_moment(self, moment: Moment) -> None:
        self.events += msgspec.json.decode(msgspec.json.encode(moment.events))
