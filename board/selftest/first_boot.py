"""A board that has just been installed, and has yet to learn its wiring.

The installer runs this module as the game's user, to save the profile.
"""

import sys
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from board.household.places import is_there, saved_profile
from board.loop.backends import choose_board
from wiring.files.errors import BadInputError
from wiring.files.saving import save_atomically
from wiring.profile import is_same_board, load_profile, save_profile

PAGE_HOST = "0.0.0.0"


def is_due() -> bool:
    return is_there(_marker())


def begin() -> bool:
    """Returns whether this is the very first try. A first boot comes again until it is finished."""
    with suppress(OSError):
        if _marker().read_bytes():
            return False
        save_atomically(_marker(), b"begun\n")
    return True


def finish() -> None:
    with suppress(OSError):
        _marker().unlink()


def prepare(board: str, *, new: bool) -> None:
    """Saves a named board's profile, unless it has one. A `new` one was not playing until now."""
    choice, saved = choose_board(board), saved_profile()
    profile = choice.profile
    if not choice.path and is_there(saved) and is_same_board(profile, load_profile(saved)):
        return
    if new:
        save_atomically(_marker(), b"")
    if choice.path:
        return
    if new and not is_there(saved):
        profile = replace(profile, page=replace(profile.page, host=PAGE_HOST))
        print("A phone on your network can open the board's page, once you have paired it.")
    save_profile(profile, saved)


def _marker() -> Path:
    return saved_profile().with_name("first-boot")


if __name__ == "__main__":
    try:
        prepare(sys.argv[1], new="--new" in sys.argv)
    except (BadInputError, OSError) as error:
        sys.exit(f"Error: {error}")
