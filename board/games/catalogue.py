"""Finding games. None is imported until it is needed, and a broken one stops nothing else."""

import re
from functools import cache
from pkgutil import resolve_name

from board.games.built_in import built_in
from board.games.game import Game
from board.games.settings import Settings
from wiring.files.errors import BadInputError, excerpt, warn_once

GROUP = "pickin_chickens.games"

# Games that a program has added with no entry point.
ADDED: dict[str, Game] = {}


class UnavailableGameError(BadInputError):
    """The game is not installed, or its code has failed."""


def names() -> list[str]:
    return list({**built_in(), **_installed(), **ADDED})


def find_game(name: str) -> Game:
    if name in ADDED:
        return ADDED[name]
    if not (target := built_in().get(name) or _installed().get(name)):
        raise UnavailableGameError(
            f"no game is called {excerpt(name)!r}; install it, or use {', '.join(names())}"
        )
    game = _load(target)
    if isinstance(game, str):
        raise UnavailableGameError(f"the game {name!r} ({target}) is broken: {game}")
    return game


def usual_settings(name: str) -> Settings:
    """With the usual number of players, or the nearest that the game allows."""
    players = find_game(name).players
    return Settings(game=name, players=min(max(Settings().players, players[0]), players[-1]))


def all_games() -> dict[str, Game]:
    """Imports every one, and warns once of each that is broken."""
    games = {}
    for name in names():
        try:
            games[name] = find_game(name)
        except UnavailableGameError as error:
            warn_once(str(error))
    return games


@cache
def _installed() -> dict[str, str]:
    from importlib.metadata import entry_points  # slow, and a built-in game does not need it

    found: dict[str, str] = {}
    for entry in sorted(entry_points(group=GROUP), key=lambda entry: entry.name):
        if (name := entry.name.lower()) in built_in() or name in found:
            warn_once(f"{entry.value} is left out, because another game is called {name!r}")
        else:
            found[name] = entry.value
    return found


@cache
def _load(target: str) -> Game | str:
    """The game, or what is wrong with it."""
    try:
        game = resolve_name(target)
        if not isinstance(game, Game):
            return "it is not a board.games.Game"
        if not game.players or game.players[0] < 1:
            return "`players` must be a range from 1 or more"
        for option in game.options:
            if option.name in Settings().common or not re.fullmatch("[a-z][a-z0-9_]*", option.name):
                return f"an option cannot be called {option.name!r}"
            for value in (option.default, *option.menu):
                option.check(value)
    except (Exception, SystemExit) as error:
        return f"{type(error).__name__}: {error}"
    return game
