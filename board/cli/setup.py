"""`chickens setup`: make a Pi start the game when it is plugged in."""

import getpass
import os
import re
import sys
import sysconfig
from pathlib import Path

import click

from board.household.places import APP, is_there
from board.loop.backends import choose_board
from wiring.files.errors import BadInputError
from wiring.setup.install import changes, lacks
from wiring.setup.service import Service

LIVE = Path("/")


@click.command("setup")
@click.option(
    "--board",
    "board_name",
    metavar="pi|starter|bridge|PROFILE.toml",
    help="The board. Default: the user's saved profile if there is one, else pi.",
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
    saved = _home(user) / ".config" / APP / "board.toml"  # the usual search would find root's
    choice = choose_board(board_name or (str(saved) if is_there(saved) else "pi"), saved)
    if choice.simulated:
        raise BadInputError(
            "a simulated board needs no setup; use --board pi, starter, bridge or a profile"
        )
    program = Path(sysconfig.get_path("scripts")) / "chickens"
    board = str(choice.path.resolve()) if choice.path else choice.name
    service = Service(user, program, board, choice.profile)
    try:
        missing = list(lacks(service, root))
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
        raise BadInputError(f"{error.filename}: not permitted; run: sudo {program} setup") from None
    except OSError as error:
        raise BadInputError(f"{error.filename or root}: {error.strerror}") from None
    click.echo("Set up. Reboot, and the game will start." if root == LIVE else f"Wrote to {root}.")


def _home(user: str) -> Path:
    import pwd  # Windows has no such module

    try:
        account = pwd.getpwnam(user)
    except KeyError:
        raise BadInputError(f"--user {user}: there is no such user") from None
    if account.pw_uid == 0:
        raise BadInputError("the game must not run as root; name an ordinary user with --user")
    if not re.fullmatch(r"[\w.-]+", user, re.ASCII):
        raise BadInputError(f"--user {user}: use a name of letters, digits, `.`, `_` and `-`")
    return Path(account.pw_dir)
