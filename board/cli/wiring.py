"""`chickens wiring`: draw the build documents."""

from importlib.util import find_spec
from pathlib import Path
from typing import Any

import click

from board.cli.advice import install_extra
from board.cli.options import board_option
from board.cli.settings import GameCommand, make_settings
from board.games.catalogue import all_games
from board.games.checks import printed_sheets
from board.games.settings import Settings
from board.loop.backends import NAMED_BOARDS, choose_board
from board.table.playable import missing_parts, switched
from wiring.build.farm.sizes import Stock
from wiring.drawing import Sheet
from wiring.files.errors import BadInputError
from wiring.profile import BUILT_IN_BACKENDS, Profile, reference_profile


@click.command("wiring", cls=GameCommand)
@board_option
@click.option(
    "--out",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder to draw into. Earlier drawings in it are replaced.",
)
@click.option("--electrics-only", is_flag=True, help="Leave out what is bought, cut or printed.")
@click.option(
    "--kerf",
    type=float,
    default=0,
    metavar="MM",
    help="The width that your cutter burns away, to allow for in the cut files. Default: none.",
)
@click.option(
    "--thick", type=float, default=6, metavar="MM", help="Your 6 mm plywood, as measured."
)
@click.option("--thin", type=float, default=3, metavar="MM", help="Your 3 mm plywood, as measured.")
def command(
    board_name: str | None,
    out: Path,
    electrics_only: bool,
    kerf: float,
    thick: float,
    thin: float,
    **games_options: Any,
) -> None:
    """Draw the wiring, parts list, cut files and printables for a board.

    A game's own options are as for `play`, and change what is printed for that game.
    """
    if not all(map(find_spec, ("ezdxf", "fpdf", "schemdraw", "shapely", "svgelements"))):
        raise BadInputError(f"drawing needs the `drawings` extra; {install_extra('drawings')}")
    # A name draws the design as it is published, whatever has been built and calibrated here.
    named = NAMED_BOARDS.get((board_name or "").lower())
    profile = reference_profile(named[1]) if named else choose_board(board_name).profile
    if profile.board not in BUILT_IN_BACKENDS:
        raise BadInputError(
            f"the plug-in '{profile.board}' has no drawings; use a Pi's or a Pico's profile"
        )
    try:
        from wiring.build import documents
        from wiring.build.electrics.files import drawings
    except OSError as error:  # ezdxf reads the user's configuration folder as it loads
        raise BadInputError(f"{error.filename}: {error.strerror}") from None
    settings = make_settings(games_options)
    stock = Stock(thick, thin, kerf)
    files: dict[str, str | bytes] = {**drawings(profile)}
    if not electrics_only:
        files |= documents.mechanism(profile, stock)
        files |= documents.paper(profile, _games_sheets(profile, settings))
    try:
        _write(files, out)
    except OSError as error:
        raise BadInputError(f"{error.filename or out}: {error.strerror}") from None
    click.echo(f"Drew {len(files)} files in {out}. Read the safety notes in docs/build.md first.")


def _games_sheets(profile: Profile, settings: Settings) -> dict[str, Sheet]:
    sheets: dict[str, Sheet] = {}
    for name, game in all_games().items():
        if game.printables and not missing_parts(game, profile.parts):
            sheets |= printed_sheets(game, switched(settings, name))
    return sheets


def _write(files: dict[str, str | bytes], out: Path) -> None:
    # Someone else's config.txt, such as the Pi's own, must survive a mistaken --out.
    if not (out / "pins.md").exists():
        for path in (out / name for name in files):
            if path.exists():
                raise BadInputError(f"{path}: not one of our drawings; choose another --out")
    for name, text in files.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(text.encode() if isinstance(text, str) else text)
