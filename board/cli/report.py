"""chickens report"""

from contextlib import closing
from pathlib import Path

import click

from board.cli.options import board_option
from board.household.household import Household
from board.household.places import state_folder
from board.loop.backends import choose_board
from board.selftest.report import make_report
from wiring.files.errors import BadInputError, naming_file
from wiring.files.saving import save_atomically
from wiring.profile import reference_profile


@click.command("report")
@board_option
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    default="chickens-report.zip",
    show_default=True,
    metavar="FILE.zip",
    help="Where to save it.",
)
def command(board_name: str | None, out: Path) -> None:
    """Save all that a bug report needs. It holds no names, codes, tokens or addresses."""
    try:
        profile, trouble = choose_board(board_name).profile, ""
    except BadInputError as error:  # which may be the very thing to report
        profile, trouble = None, str(error)
        click.echo(f"The report says that the profile cannot be read: {error}", err=True)
    with closing(Household(profile or reference_profile(), state_folder())) as household:
        names = household.names
    with naming_file(out):
        save_atomically(out, make_report(profile, names, trouble))
    click.echo(f"Saved {out}")
