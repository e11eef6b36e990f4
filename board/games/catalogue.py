"""Finding games. None is imported until it is needed, and a broken one stops nothing else."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache

from board.games.blame import BrokenGameError
from board.games.blame import UnavailableGameError as UnavailableGameError
from board.games.built_in import built_in
from board.games.checks import load_game
from board.games.game import Game
from board.games.settings import Settings
from wiring.files.errors import excerpt, warn_once

GROUP = "pickin_chickens.games"


def names() -> list[str]:
    return list({**built_in(), **_installed()})


def find_game(name: str) -> Game:
    if not (target := _target(name)):
        raise UnavailableGameError(
            f"no game is called {excerpt(name)!r}; install it, or use {', '.join(names())}"
        )
    game = _load(name, target)
    if isinstance(game, BrokenGameError):
        raise UnavailableGameError(str(game))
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


def option_names(first: str) -> Iterator[str]:
    """Those of the game `first`, then the built-in games', then the plug-ins'.

    Each game is imported only when the search reaches it.
    """
    yield from (option.name for option in find_game(first).options)
    for listed in (built_in, _installed):
        for name in listed():
            with suppress(UnavailableGameError):
                yield from (option.name for option in find_game(name).options)


def _target(name: str) -> str | None:
    return built_in().get(name) or _installed().get(name)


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
def _load(name: str, target: str) -> Game | BrokenGameError:
    """The error is returned rather than raised, so that a broken game is imported only once."""
    try:
        game = load_game(name, target)
    except BrokenGameError as error:
        return error
    if missing := [other for other in game.seat_rules if not _target(other)]:
        return BrokenGameError(name, target, f"`seat_rules`: no game is called {missing[0]!r}")
    if game.seat_rules and name not in game.seat_rules:
        return BrokenGameError(name, target, f"`seat_rules` must include {name!r} itself")
    return game
