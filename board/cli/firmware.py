"""`chickens firmware`"""

from importlib.util import find_spec

import click
from msgspec.structs import replace

from board.cli.advice import install_extra
from board.cli.options import remember_board
from board.loop.backends import choose_board
from firmware_bridge.install import await_firmware, find_pico, install
from hal.board import HardwareError
from wiring.files.errors import BadInputError


@click.command("firmware")
@click.option(
    "--board",
    "board_name",
    metavar="bridge|PROFILE.toml",
    callback=remember_board,
    help="Whose pins and limits. Default: your saved profile if it is a bridge, else bridge.",
)
@click.option("--port", metavar="DEVICE", help="The Pico's serial port. Default: search for it.")
def command(board_name: str | None, port: str | None) -> None:
    """Install the firmware on a Pico that has MicroPython.

    To replace firmware that is running, hold the board's button while you plug the Pico in.
    """
    choice = choose_board(board_name)
    if board_name and choice.backend != "bridge":
        raise BadInputError(
            f'--board {board_name}: it has no Pico; use bridge, or a profile with board = "bridge"'
        )
    profile = (choice if choice.backend == "bridge" else choose_board("bridge")).profile
    profile = replace(profile, port=port or profile.port)
    if not find_spec("mpremote"):
        raise HardwareError(f"mpremote is missing; {install_extra('bridge')}")
    device = find_pico(profile)
    has_gate = "solenoid" in profile.parts
    gate = f"the solenoid on {profile.locate('solenoid')}" if has_gate else "no solenoid"
    click.echo(f"Installing on {device}, with {gate}.")
    for remark in install(profile, device):
        click.echo(remark)
    await_firmware(profile)
    click.echo("The firmware is installed, and answers.")
