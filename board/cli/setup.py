"""`chickens setup`: make a Pi start the game when it is plugged in."""

import getpass
import os
import sys
from pathlib import Path

import click

from board.cli.advice import PROGRAM
from board.cli.options import remember_board
from board.household.places import APP, is_there
from board.loop.backends import choose_board
from wiring.files.errors import BadInputError
from wiring.profile import is_same_board, load_profile
from wiring.setup.install import account, changes, installed, lacks
from wiring.setup.overlay import FORGETS, forgets
from wiring.setup.service import Service

LIVE = Path("/")


@click.command("setup")
@click.option(
    "--board",
    "board_name",
    metavar="farm|starter|pi|bridge|PROFILE.toml",
    callback=remember_board,
    help="The board. Default: the one that is set up, else the saved profile, else pi.",
)
@click.option("--user", help="Who runs the game. Default: whoever ran sudo.")
@click.option(
    "--root",
    default=LIVE,
    type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
    help="Write under this folder instead of /, to try it out.",
)
@click.option("--dry-run", is_flag=True, help="Show the changes, and make none.")
@click.option("--yes", is_flag=True, help="Make the changes without asking.")
def command(board_name: str | None, user: str | None, root: Path, dry_run: bool, yes: bool) -> None:
    """Make a Raspberry Pi start the game at boot. Shows each change first; safe to run again."""
    if sys.platform != "linux":
        raise BadInputError("setup is for Raspberry Pi OS; here, run `chickens play`")
    user = user or os.environ.get("SUDO_USER") or getpass.getuser()
    home = Path(account(user).pw_dir)
    saved = home / ".config" / APP / "board.toml"  # the usual search would find root's
    choice = choose_board(board_name or _usual_board(root, saved), saved)
    if choice.simulated:
        raise BadInputError(
            "a simulated board needs no setup; use --board farm, starter, pi, bridge or a profile"
        )
    board = str(choice.path.resolve()) if choice.path else choice.name
    service = Service(user, PROGRAM, board, choice.profile)
    try:
        missing = [*lacks(service, root), *[FORGETS] * forgets(home, root)]
        if missing and root == LIVE:
            raise BadInputError("\n".join(missing))
        for lack in missing:
            click.echo(f"On a real Pi this would stop the setup: {lack}", err=True)
        if not (todo := changes(service, root)):
            click.echo("Already set up: nothing to change.")
            return
        for change in todo:
            click.echo(change.describe() + "\n")
        if dry_run or not (yes or click.confirm("Make these changes?")):
            click.echo("Nothing was changed.")
            return
        for change in todo:
            change.apply()
    except PermissionError as error:
        raise BadInputError(f"{error.filename}: not permitted; run `sudo chickens setup`") from None
    except OSError as error:
        raise BadInputError(f"{error.filename or root}: {error.strerror}") from None
    click.echo(
        "Set up. Run `sudo reboot`, and the game will start."
        if root == LIVE
        else f"Wrote to {root}."
    )


def _usual_board(root: Path, saved: Path) -> str:
    """The one that is set up, unless that is a name and another board has been saved since."""
    before = installed(root)
    if not is_there(saved):
        return before.board if before else "pi"
    if before:
        choice = choose_board(before.board, saved)
        if choice.path or is_same_board(choice.profile, load_profile(saved)):
            return before.board
    return str(saved)
