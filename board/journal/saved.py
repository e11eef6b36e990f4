"""The games in a journal, as their recorded moves left them. No signal is sensed again."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from board.games.catalogue import UnavailableGameError
from board.games.match import Match
from board.games.moves import IllegalMoveError
from board.journal.fold import Fold, RecordedGame
from board.journal.reader import Gap, UnreadableError, read_journal
from board.journal.records import Batch, Begin
from wiring.files.errors import BadInputError, warn_once


class SavedGame(NamedTuple):
    path: Path
    match: Match
    damage: tuple[str, ...] = ()  # a message for each place, since the game was last taken up

    @property
    def was_played(self) -> bool:
        """A damaged game counts as played, since the damage may have taken its moves."""
        return bool(self.match.has_been_played or self.damage)


def saved_games(path: Path) -> Iterator[SavedGame]:
    """The one that was played last comes first."""
    games: list[tuple[RecordedGame, list[str]]] = []
    fold, damage = Fold(), list[str]()
    with blaming(path):
        for record in read_journal(path):
            if isinstance(record, Gap) and record.kind != "dropped":
                damage.append(record.message)
            elif isinstance(record, Begin) and games:
                damage = []
            deque(fold.follow(record), maxlen=0)
            if fold.game and not (games and games[-1][0] is fold.game):
                is_resumed = fold.game.settings.is_same_game
                games = [entry for entry in games if not is_resumed(entry[0].settings)]
                games.append((fold.game, damage))
        if damage and not (games or fold.unavailable):
            raise UnreadableError(f"{damage[0]}. No game can be read from it")
    for error in fold.unavailable:
        warn_once(f"{path}: {error}")
    return (SavedGame(path, game.match, tuple(damage)) for game, damage in reversed(games))


def last_game(path: Path) -> SavedGame | None:
    return next(saved_games(path), None)


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Name the file in any complaint about what it holds."""
    try:
        yield
    except UnreadableError:
        raise
    except UnavailableGameError as error:
        raise UnavailableGameError(f"{path}: {error}") from None
    except (IllegalMoveError, BadInputError) as error:
        raise BadInputError(f"{path}: the recorded game breaks the rules: {error}") from None


def has_moves(path: Path) -> bool:
    """Reads only as far as the first move. Damage may hide one, so it counts as a move."""
    for record in read_journal(path):
        match record:
            case Gap(kind) if kind != "torn":
                return True
            case Begin(setup) if setup.resumed:
                return True
            case Batch(decided=decided) if any(each.moves for each in decided):
                return True
    return False
