"""One game in progress."""

from collections.abc import Callable, Iterable
from functools import partial

from board.games.catalogue import ADDED, UnavailableGameError, find_game
from board.games.events import Outcome
from board.games.game import Game, Position
from board.games.moves import Due, IllegalMoveError, Move, Undo
from board.games.settings import Settings
from board.games.view import View
from wiring.files.errors import BadInputError

GAMES = ADDED  # deprecated: the first release's manual added a game by assigning to this


class Match:
    def __init__(self, settings: Settings, moves: Iterable[Move | Undo] = ()) -> None:
        self.settings, self.game = settings, find_game(settings.game)
        _check(settings, self.game)
        self.moves: list[Move] = []  # those that stand
        self.views: list[View] = []  # the first, and the one after each move
        self._dues: list[Due | None] = []
        self._positions: list[Position] = []
        self.opening = self._advance(partial(self.game.start, settings))
        for move in moves:
            if isinstance(move, Undo):
                self.undo()
            else:
                self.play(move)

    @property
    def due(self) -> Due | None:
        return self._dues[-1]

    @property
    def view(self) -> View:
        return self.views[-1]

    @property
    def has_been_played(self) -> bool:
        """Whether a player has made a move that has not been undone."""
        return any(due and due.action != "watch" for due in self._dues[:-1])

    def play(self, move: Move) -> list[Outcome]:
        if not self.due or not self.due.allows(move):
            raise IllegalMoveError(f"{move} is not due")
        outcomes = self._advance(partial(self._positions[-1].play, move))
        self.moves.append(move)
        return outcomes

    def undo(self) -> Move:
        if not self.moves:
            raise IllegalMoveError("there is no move to undo")
        del self._positions[-1], self._dues[-1], self.views[-1]
        return self.moves.pop()

    def _advance(self, rules: Callable[[], tuple[Position, list[Outcome]]]) -> list[Outcome]:
        """Run the game's own code. If it fails, the match is left as it was."""
        try:
            position, outcomes = rules()
            due, view = position.due, position.view
        except BadInputError:
            raise
        except Exception as error:
            raise UnavailableGameError(
                f"the game {self.settings.game!r} is broken: {type(error).__name__}: {error}"
            ) from error
        self._positions.append(position)
        self._dues.append(due)
        self.views.append(view)
        return outcomes


def _check(settings: Settings, game: Game) -> None:
    if settings.players not in game.players:
        raise BadInputError(
            f"{game.title} is for {game.players[0]} to {game.players[-1]} players, "
            f"not {settings.players}"
        )
    for seat in (settings.first_seat, *settings.computer_seats):
        if not 1 <= seat <= settings.players:
            raise BadInputError(f"there is no seat {seat} among {settings.players} players")
    if settings.computer_seats and not game.computer:
        raise BadInputError(f"the computer cannot play {game.title}")
    for option in game.options:
        settings[option]  # refuses a value that it cannot have
