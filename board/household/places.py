"""Where a user's own files live."""

from pathlib import Path

import platformdirs

from wiring.files.errors import BadInputError

APP = "pickin-chickens"
JOURNALS = "journals"


def saved_profile() -> Path:
    return platformdirs.user_config_path(APP) / "board.toml"


def is_there(path: Path) -> bool:
    """A profile in a folder that cannot be read must not pass for an absent one."""
    try:
        path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return False
    except OSError as error:
        raise BadInputError(f"{path}: {error.strerror}") from None
    return True


def state_folder() -> Path:
    return platformdirs.user_state_path(APP)


def journals_folder() -> Path:
    return state_folder() / JOURNALS


def cache_folder() -> Path:
    return platformdirs.user_cache_path(APP)
