"""chickens inspect"""

from pathlib import Path

import click
import rich

from board.cli.options import channel_option, json_option
from board.cli.terminal import write_json
from board.journal.captures.channels import parse_channels
from board.journal.captures.formats import open_capture
from board.journal.convert import load_setup
from board.journal.reader import Signals, is_journal, read_journal
from board.journal.records import Begin
from board.loop.backends import choose_board
from board.selftest.health import measure
from board.selftest.meter import CHANNELS
from board.selftest.tables import health_table
from wiring.files.errors import BadInputError
from wiring.parts import LINES


@click.command("inspect")
@click.argument("file", type=click.Path(path_type=Path))
@click.option(
    "--board",
    "board_name",
    metavar="NAME|PROFILE.toml",
    help="Leave out the channels that this board lacks. A journal knows its own board.",
)
@channel_option
@json_option
def command(file: Path, board_name: str | None, channel: tuple[str, ...], as_json: bool) -> None:
    """Show the health of the signals in a journal or a capture (VCD, .sr or Saleae CSV)."""
    absent = choose_board(board_name).profile.absent_lines if board_name else frozenset()
    if is_journal(file):
        if channel:
            raise BadInputError(f"{file}: a journal names its own channels; leave out --channel")
        records = measure(Signals(file), _wired_lines(file) - absent)
    else:
        with open_capture(file, parse_channels(channel)) as capture:
            if not capture.lines:
                capture.require(CHANNELS)
            records = measure(capture, capture.lines - absent)
    if as_json:
        for record in records:
            write_json(record)
        return

    whole, last = records[0], records[-1]
    rich.print(health_table([record for record in records if "channel" in record]))
    click.echo(f"\n{whole['seconds']:.1f} seconds of signals.")
    if whole["overflows"] or whole["links_lost"]:
        click.echo("Breaks: {overflows} overflows, {links_lost} lost links.".format_map(whole))
    if "encoder" in last:
        click.echo(
            "Encoder: net {net} counts, {illegal} illegal steps.".format_map(last["encoder"])
        )


def _wired_lines(journal: Path) -> set[int]:
    """The lines that were wired on the board of the journal's first game."""
    for record in read_journal(journal):
        if isinstance(record, Begin):
            return set(load_setup(record.setup).profile.pins.wired)
    return set(range(len(LINES)))
