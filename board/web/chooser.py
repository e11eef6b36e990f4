"""Choosing a game on the page. Settings hold the seed and the layout, so they never leave here."""

from collections.abc import Collection
from typing import Any

from board.games.catalogue import all_games, find_game
from board.games.settings import Option, Settings
from board.show import narrator
from board.show.clips import sentences
from board.show.voice import ENGLISH, Voice
from board.table.playable import check_for_board, missing_parts, switched
from board.web.page_state import State
from board.web.requests import Start
from wiring.files.errors import BadInputError
from wiring.parts import ANIMALS, Part


def catalogue(
    last: Settings, voice: Voice, parts: Collection[Part] | None = None
) -> dict[str, State]:
    """The games that a board with these parts can play."""
    return {
        name: {
            "title": voice.text(narrator.title(name)).strip("¡!"),
            "goal": voice.text(narrator.goal(name)),
            "drawing": game.cover,
            "players": [game.players[0], min(game.players[-1], len(ANIMALS))],
            "computer": game.computer,
            "seat_rules": game.seat_rules,
            "options": {
                option.name: _describe(name, option, values, voice)
                for option, values in _offered(name, last)
            },
        }
        for name, game in all_games().items()
        if parts is None or not missing_parts(game, parts)
    }


def _describe(game: str, option: Option[Any], values: dict[int | str, str], voice: Voice) -> State:
    """In another language, an option borrows the words that the board's menu says for it."""
    if voice.language == ENGLISH:
        return {"title": option.title, "values": list(values.items())}
    title, *_ = sentences(voice.text(narrator.option_line(game, option.name)))
    said = {v: voice.text(narrator.changed_line(game, option.name, v)) for v in option.menu}
    return {"title": title.rstrip("."), "values": list((values | said).items())}


def _offered(game: str, last: Settings) -> list[tuple[Option[Any], dict[int | str, str]]]:
    """Each option's usual values, and whatever was asked for on the command line."""
    last, offered = switched(last, game), []
    for option in find_game(game).options:
        if option.menu:
            values = dict(option.menu)
            values.setdefault(last[option], str(last[option]))
            offered.append((option, values))
    return offered


def public(last: Settings) -> Start:
    options = {
        option.name: switched(last, game)[option]
        for game in all_games()
        for option, _ in _offered(game, last)
    }
    return Start(last.game, last.players, last.computer_seats, last.seat_rules, options)


def chosen(request: Start, last: Settings, parts: Collection[Part] | None = None) -> Settings:
    offered = {option.name: values for option, values in _offered(request.game, last)}
    for name, value in request.options.items():
        if value not in offered.get(name, ()):
            raise BadInputError(f"{name} cannot be {value} in this game")
    settings = switched(last, request.game).replace(
        players=request.players,
        first_seat=1,
        computer_seats=request.computer_seats,
        seat_rules=request.seat_rules,
        **request.options,
    )
    check_for_board(settings.replace(layout=()), parts)
    try:
        check_for_board(settings)
    except BadInputError:
        # The rules' own message would tell what is under the coops.
        raise BadInputError("that game could not be finished with this board's pictures") from None
    return settings


def changed(request: Start, last: Settings) -> dict[str, int | str]:
    """The page sends every option, but only these were chosen there."""
    shown = public(last).options
    return {name: value for name, value in request.options.items() if value != shown.get(name)}
