"""The options that set up a game."""

from random import SystemRandom
from typing import Any

import click

from board.cli.options import F
from board.games.catalogue import all_games, find_game, usual_settings
from board.games.checks import parse_option
from board.games.settings import Option, Settings
from board.table.dealing import dealt_for
from wiring.files.errors import BadInputError, warn_once
from wiring.parts import PICTURES
from wiring.profile import Profile


def _items(text: str) -> list[str]:
    return text.lower().replace(",", " ").split()


def _layout(text: str) -> tuple[str, ...]:
    for item in _items(text) or [""]:
        if item not in PICTURES:
            raise ValueError(f"{item!r} is not one of {', '.join(PICTURES)}")
    return tuple(_items(text))


def _seats(text: str) -> tuple[int, ...]:
    if not all(map(str.isdecimal, _items(text))):
        raise ValueError(f"{text!r} is not a list of seats such as 2,3")
    return tuple(map(int, _items(text)))


OPTIONS = (
    click.option("--game", type=str.lower, metavar="NAME", help="One of the games listed below."),
    click.option("--players", type=int, metavar="N", help="How many seats. Default: 2."),
    click.option(
        "--seed",
        type=click.IntRange(-(2**63), 2**63 - 1),
        metavar="N",
        help="The same seed and signals give the same game.",
    ),
    click.option("--layout", type=_layout, metavar="red,farmer,...", help="Twelve pictures."),
    click.option(
        "--seat-rules",
        type=lambda text: tuple(_items(text)),
        metavar="GAME,GAME,...",
        help="Each seat's own rules.",
    ),
    click.option(
        "--computer", "computer_seats", type=_seats, metavar="SEATS", help="Seats that it plays."
    ),
)


class GameCommand(click.Command):
    """Adds the games' own options, but imports the games only if the command line needs them."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        typed = {arg.partition("=")[0] for arg in args if arg.startswith("--") or arg == "-h"}
        known = {flag for param in self.params for flag in param.opts}
        ctx.meta[__name__] = self._games_params(known | {"--help"}) if typed - known else []
        return super().parse_args(ctx, args)

    def get_params(self, ctx: click.Context) -> list[click.Parameter]:
        return [*super().get_params(ctx), *ctx.meta.get(__name__, ())]

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Games (the first is the default)"):
            formatter.write_dl([(name, game.title) for name, game in all_games().items()])
        super().format_epilog(ctx, formatter)

    def _games_params(self, taken: set[str]) -> list[click.Parameter]:
        users: dict[str, dict[str, Option[Any]]] = {}
        for name, game in all_games().items():
            for option in game.options:
                if _flag(option.name) in taken or any(option.name == p.name for p in self.params):
                    warn_once(f"the game {name!r} cannot have {_flag(option.name)}: it is in use")
                else:
                    users.setdefault(option.name, {})[name] = option
        return [_param(options) for options in users.values()]


def _flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def _param(by_game: dict[str, Option[Any]]) -> click.Option:
    """The value stays text, because the game that will read it is not known yet."""
    option = next(iter(by_game.values()))
    words = "N" if isinstance(option.values, range) else f"[{'|'.join(option.values)}]"
    about = option.help or option.title + (
        "." if option.default is None else f". Default: {option.default}."
    )
    return click.Option(
        [_flag(option.name)], metavar=option.metavar or words, help=f"{', '.join(by_game)}: {about}"
    )


def _read(name: str, text: str, game: str) -> Any:
    """Another game's option is checked too: the menu may turn to that game."""
    games = {game: find_game(game)}
    if all(option.name != name for option in games[game].options):
        games = all_games()
    owner, option = next(
        (n, o) for n, each in games.items() for o in each.options if o.name == name
    )
    try:
        if option.parse:
            return parse_option(owner, option, text)
        word = text.strip().lower()
        return option.check(click.INT(word) if isinstance(option.values, range) else word)
    except (ValueError, click.BadParameter) as error:
        raise BadInputError(f"{_flag(name)}: {error}") from None


def game_options(command: F) -> F:
    """Add the options that every game has. The command must be a `GameCommand`."""
    for option in reversed(OPTIONS):
        command = option(command)
    return command


def given(options: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value is not None}


def make_settings(
    options: dict[str, Any], profile: Profile | None = None, base: Settings | None = None
) -> Settings:
    chosen: dict[str, Any] = {"seed": SystemRandom().getrandbits(32)} | given(options)
    name = chosen.get("game", (base or Settings()).game)
    base = base or usual_settings(name)
    for option in chosen.keys() - base.common.keys():
        chosen[option] = _read(option, chosen[option], name)
    printed = profile.pictures.printed if profile else ()
    if printed and chosen.setdefault("layout", printed) != printed:
        raise BadInputError("--layout differs from the pictures that are printed on this board")
    settings = base.replace(**chosen)
    return dealt_for(profile, settings) if profile else settings
