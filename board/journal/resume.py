"""Choosing which saved game to take up."""

import logging
from collections.abc import Iterator
from contextlib import suppress

from board.journal.saved import SavedGame, saved_games
from board.journal.store import JournalStore
from board.table.playable import missing_parts
from wiring.files.errors import BadInputError
from wiring.profile import Profile

log = logging.getLogger(__name__)


def game_to_resume(store: JournalStore, profile: Profile) -> SavedGame | None:
    """The last unfinished game. One in which somebody moved comes before one with no moves."""
    unplayed = None
    for game in _playable(store, profile):
        if game.was_played:
            return _warn_of_damage(game)
        unplayed = unplayed or game
    return unplayed


def game_to_offer(store: JournalStore, profile: Profile) -> SavedGame | None:
    """The last unfinished game in which anybody moved. Errors give only a warning."""
    try:
        game = next((game for game in _playable(store, profile) if game.was_played), None)
    except BadInputError as error:
        log.warning("%s", error)
        return None
    return game and _warn_of_damage(game)


def read_again(offered: SavedGame) -> SavedGame:
    """Another program may have played on while the menu waited, or removed the file."""
    with suppress(BadInputError):
        for game in saved_games(offered.path):
            if game.match.settings.common == offered.match.settings.common:
                return game
    return offered


def _playable(store: JournalStore, profile: Profile) -> Iterator[SavedGame]:
    """The unfinished games that fit this board's parts and printed pictures."""
    for game in store.unfinished_games():
        if missing := missing_parts(game.match.game, profile.parts):
            log.warning("%s needs the %s, which this board lacks", game.path, missing[0])
        elif profile.pictures.printed in ((), game.match.settings.layout):
            yield game
        else:
            log.warning("%s was played on other pictures than this board's", game.path)


def _warn_of_damage(game: SavedGame) -> SavedGame:
    if game.damage:
        moves = len(game.match.moves)
        log.warning("%s. The game can go on from move %d.", game.damage[0], moves + 1)
    return game
