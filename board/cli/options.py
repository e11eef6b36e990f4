"""Options that several commands share."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from board.cli.advice import BOARD
from wiring.files.errors import BadInputError
from wiring.profile import Profile
from wiring.profile.page import read_host

F = TypeVar("F", bound=Callable[..., Any])


def remember_board(context: click.Context, option: click.Parameter, typed: str | None) -> object:
    """Any command that this one goes on to advise must name the same board."""
    context.meta[BOARD] = typed
    return typed


board_option = click.option(
    "--board",
    "board_name",
    metavar="sim|farm|starter|pi|bridge|sim-farm|sim-starter|sim-bridge|PROFILE.toml",
    callback=remember_board,
    help="The board. Default: your saved profile, else the one that is set up, else sim.",
)
channel_option = click.option(
    "--channel", multiple=True, metavar="enc_a=D0", help="Name a capture's channel."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Write JSON Lines.")
host_option = click.option(
    "--host",
    metavar="ADDRESS",
    help="Serve the page to paired phones at this IP address. 0.0.0.0 is all of this computer's.",
)
watch_option = click.option("--watch", is_flag=True, help="Watch it in a browser.")


def page_options(command: F) -> F:
    port = click.option(
        "--port", type=click.IntRange(0, 65535), metavar="N", help="For the page. 0 is any."
    )
    no_browser = click.option("--no-browser", is_flag=True, help="Do not open the page.")
    return port(no_browser(command))


def choose_host(typed: str | None, profile: Profile) -> str | None:
    try:
        return read_host(profile.page.host if typed is None else typed)
    except BadInputError as error:
        raise BadInputError(f"--host: {error}") from None
