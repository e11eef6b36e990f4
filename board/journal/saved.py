"""The games in a journal, as their recorded moves left them. No signal is sensed again."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from board.games.catalogue import UnavailableGameError
from board.games.events import Outcome
from board.games.match import Match
from board.games.moves import IllegalMoveError
from board.journal import records
from board.journal.convert import (
    agrees,
    as_plain,
    load_move,
    load_move_or_undo,
    load_settings,
    recorded_outcomes,
)
from board.journal.reader import Gap, UnreadableError, read_backwards, read_journal
from board.journal.records import Batch, Begin, Decided
from wiring.files.errors import BadInputError, warn_once


class SavedGame(NamedTuple):
    path: Path
    match: Match
    damage: tuple[str, ...] = ()  # a message for each place, since the game was last taken up


class RecordedGame:
    """Follows one game's moves. After a gap, it stops at the first that does not fit."""

    def __init__(self, settings: records.Settings, moves: Iterable[records.Move]) -> None:
        self.settings = settings
        self.after_gap = False
        self._moves: list[records.Move | records.Undo] = list(moves)
        self._match: Match | None = None
        self._stopped = False
        self.outcomes: list[Outcome] = []  # of the latest moves that were followed after a gap

    @property
    def match(self) -> Match:
        if self._match is None:
            self._match = Match(load_settings(self.settings), map(load_move_or_undo, self._moves))
        return self._match

    def follow(self, decided: Decided) -> bool:
        """Returns whether the game is still being followed."""
        if self._stopped or not decided.moves:
            return not self._stopped
        if not self.after_gap:
            self._match = None
        elif not self._try_moves(decided):
            self._match, self._stopped = None, True
            return False
        self._moves += decided.moves
        return True

    def _try_moves(self, decided: Decided) -> bool:
        """If the gap took a move, those after it are illegal or do not give what was recorded."""
        match, self.outcomes = self.match, []
        undone: list[records.Plain] = []
        try:
            for move in decided.moves:
                if isinstance(move, records.Undo):
                    undone = [{"move": as_plain(match.undo())}]  # one undo may take back several
                else:
                    self.outcomes += match.play(load_move(move))
        except IllegalMoveError:
            return False
        outcomes = [*undone, *map(as_plain, self.outcomes)]
        recorded = [
            {"move": outcome.get("move")} if outcome["event"] == "undo" else outcome
            for outcome in recorded_outcomes(decided)
        ]
        return agrees(outcomes, recorded)


def saved_games(path: Path) -> Iterator[SavedGame]:
    """The one that was played last comes first."""
    games: list[tuple[RecordedGame, list[str]]] = []
    game: RecordedGame | None = None
    damage: list[str] = []

    def take_up(settings: records.Settings, moves: Iterable[records.Move]) -> RecordedGame:
        # Each game has a seed of its own, so the same settings mean the same game.
        games[:] = [entry for entry in games if entry[0].settings != settings]
        games.append((RecordedGame(settings, moves), damage))
        return games[-1][0]

    with blaming(path):
        for record in read_journal(path):
            if isinstance(record, Gap):
                damage += [] if record.kind == "dropped" else [record.message]
                if game:
                    game.after_gap = True
            elif isinstance(record, Begin):
                damage = [] if game else damage
                game = take_up(record.setup.settings, record.setup.resumed or ())
            elif record.checkpoint and (not game or game.after_gap):
                game = take_up(record.checkpoint.settings, record.checkpoint.moves)
            elif game:
                for decided in record.decided:
                    game.follow(decided)
        if damage and not games:
            raise UnreadableError(f"{damage[0]}. No game can be read from it")
        for game, damage in reversed(games):
            try:
                match = game.match
            except UnavailableGameError as error:
                warn_once(f"{path}: {error}")
            else:
                yield SavedGame(path, match, tuple(damage))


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


def ends_finished(part: Path) -> bool:
    """Reads only back to the last move, so that a folder of finished games is quick to pass."""
    for record, _ in read_backwards(part):
        if isinstance(record, Begin):
            break
        for decided in reversed(record.decided):
            if decided.moves:
                return any(
                    event.get("event") in ("win", "lose") for event in decided.plain_events()
                )
    return False
