"""Which games and settings a board can play."""

from collections.abc import Collection

from board.games.catalogue import UnavailableGameError, find_game
from board.games.game import Game
from board.games.match import Match
from board.games.settings import Settings
from wiring.files.errors import BadInputError, warn_once
from wiring.parts import ANIMALS, Part


def missing_parts(game: Game, parts: Collection[Part]) -> list[Part]:
    """A knob does the work of the field and of its index."""
    stood_in = ("field", "index") if "knob" in parts else ()
    return sorted(part for part in game.needs if part not in (*parts, *stood_in))


def check_for_board(settings: Settings, parts: Collection[Part] | None = None) -> None:
    """Refuse what the rules refuse, more seats than have names, and a game that lacks `parts`."""
    game = Match(settings).game
    if settings.players > len(ANIMALS):
        raise BadInputError(f"the board seats at most {len(ANIMALS)} players")
    if parts is not None and (missing := missing_parts(game, parts)):
        raise BadInputError(
            f"{game.title} needs the {' and the '.join(missing)}, which this board's profile lacks"
        )


def playable(settings: Settings, parts: Collection[Part] | None = None) -> bool:
    try:
        check_for_board(settings, parts)
    except UnavailableGameError as error:
        warn_once(str(error))
        return False
    except BadInputError:
        return False
    return True


def switched(settings: Settings, name: str) -> Settings:
    """Turn to another game. Two games may give one name to options with different values."""
    options = dict(settings.options)
    for option in find_game(name).options:
        try:
            settings[option]
        except BadInputError:
            del options[option.name]
    return Settings(**settings.common, **options).replace(game=name)
