"""Saving a file so that a power cut loses nothing."""

import os
import tempfile
from pathlib import Path


def save_atomically(path: Path, data: bytes, *, sync: bool = True) -> None:
    """Leave the old file or the new one, whenever the power goes. Only its owner can read it.

    Without `sync` it does not wait for the disk, and is safe against a kill but not a power cut.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(data)
            file.flush()
            if sync:
                os.fsync(file.fileno())
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)
    if sync:
        sync_folder(path.parent)


def sync_folder(folder: Path) -> None:
    """Make a new or renamed file's name durable. Windows has no such call."""
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def name_aside(path: Path) -> Path:
    """A free name for the file's old contents: board.1.toml, then board.2.toml."""
    number = 1
    while (aside := path.with_suffix(f".{number}{path.suffix}")).exists():
        number += 1
    return aside
