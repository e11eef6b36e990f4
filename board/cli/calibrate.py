"""chickens calibrate"""

from pathlib import Path

import click
import msgspec

from board.cli.advice import as_typed, wrapped
from board.cli.options import board_option, json_option
from board.cli.selftest import open_dialogue, say_last_words, seed_option, timeout_option
from board.cli.terminal import say_simulated, write_json
from board.household.places import is_there, saved_profile
from board.loop.backends import ChosenBoard, build_farmyard, choose_board
from board.selftest import first_boot
from board.selftest import phrases as say
from board.selftest.calibration import calibrate
from board.selftest.dialogue import StepLostError
from hal.board import HardwareError
from hal.sim.shuffle import shuffled
from wiring.files.errors import BadInputError
from wiring.profile import Profile, load_profile, save_profile, with_family_settings


@click.command("calibrate")
@board_option
@click.option("--shuffle", is_flag=True, help="Solder a simulated board at random first.")
@seed_option
@timeout_option
@json_option
def command(board_name: str | None, shuffle: bool, seed: int, timeout: int, as_json: bool) -> None:
    """Learn how this board is wired, and save its profile. The old one is kept."""
    choice = choose_board(board_name)
    path = _destination(choice)
    if choice.simulated and is_there(path):
        choice = choice._replace(profile=with_family_settings(choice.profile, load_profile(path)))
    if shuffle and not choice.simulated:
        raise BadInputError("--shuffle rewires only a simulated board; add --board sim")
    built = choice._replace(profile=shuffled(choice.profile, seed)) if shuffle else choice
    yard = build_farmyard(built, seed) if choice.simulated else None
    with open_dialogue(choice, yard, seed, timeout) as dialogue:
        try:
            profile, notes = calibrate(dialogue)
        except StepLostError as lost:
            raise HardwareError(f"{lost} Nothing was saved.") from None
        if choice.backend == "sim":
            profile = msgspec.structs.replace(profile, board="sim")
        try:
            kept = save_calibration(choice, profile)
        except OSError as error:
            raise BadInputError(f"{path}: cannot save the profile: {error.strerror}") from None
        if not choice.simulated:
            say_last_words(dialogue, say.LEARNT)

    if choice.backend == "bridge" and _button(profile) != _button(choice.profile):
        notes.append("The button has moved, so install the firmware again: `chickens firmware`.")
    if choice.simulated:
        say_simulated()  # again, since the first time has scrolled away
    if as_json:
        saved = {"saved": str(path), "kept": kept and str(kept)}
        write_json({**saved, "notes": [*map(as_typed, notes)], "profile": profile})
        return
    click.echo(f"Saved {path}" + (f", and kept the old one as {kept.name}." if kept else "."))
    if not choice.simulated:
        notes.append("Next, run `chickens selftest`.")
    for note in notes:
        click.echo(wrapped(note))


def save_calibration(choice: ChosenBoard, profile: Profile) -> Path | None:
    """Returns where the old profile has been kept."""
    kept = save_profile(profile, _destination(choice))
    if not choice.simulated:
        first_boot.finish()
    return kept


def _destination(choice: ChosenBoard) -> Path:
    """A simulated board's profile must never become the one that a plain `play` uses."""
    if choice.path:
        return choice.path
    return saved_profile().with_stem(choice.name) if choice.simulated else saved_profile()


def _button(profile: Profile) -> tuple[int, str]:
    return profile.pins.button, profile.polarity.button
