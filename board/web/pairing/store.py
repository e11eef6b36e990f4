"""The paired browsers, on disk.

Each has a file of its own, so that `play` can add one while a command removes another, with no
lock. A file holds the hash of its browser's token, and never the token.

Each browser also has a folder of news, with a copy of every later pairing's file until it has been
shown and dismissed. So a phone is told even of a browser that came and went while it was off.
"""

import hashlib
import hmac
import re
import shutil
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta

from board.household.places import state_folder
from wiring.files.errors import BadInputError, excerpt, naming_file
from wiring.files.saving import save_atomically, sync_folder
from wiring.files.schema import Section, check_version, read_toml

VERSION = 1
MOST_PAIRINGS = 32
ID_LENGTH = 8  # a pairing's id is the start of its hash
ID = re.compile(f"[0-9a-f]{{{ID_LENGTH}}}")


class PairingFile(Section, frozen=True):
    version: int
    sha256: Annotated[str, Meta(pattern="^[0-9a-f]{64}$")]
    name: Annotated[str, Meta(max_length=100)]
    paired: Annotated[datetime, Meta(tz=True)]

    def __post_init__(self) -> None:
        check_version(self.version, VERSION)


class Pairing(NamedTuple):
    id: str
    name: str = ""
    paired: datetime | None = None
    problem: str = ""  # why its file cannot be read, and so lets nobody in


class PairingStore:
    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or state_folder() / "pairings"

    def add(self, token: str, name: str) -> None:
        digest = _digest(token)
        stored = PairingFile(VERSION, digest, name, datetime.now(UTC).replace(microsecond=0))
        with naming_file(self.folder):
            # The news is saved first, so that a power cut cannot leave a pairing untold.
            for store in (*map(self.news_for, self.ids()), self):
                save_atomically(store._path(digest[:ID_LENGTH]), msgspec.toml.encode(stored))

    def news_for(self, pairing_id: str) -> "PairingStore":
        """The pairings that this browser has yet to be told of. Revoking one there dismisses it."""
        return PairingStore(self.folder / "news" / pairing_id)

    def find(self, token: str) -> str | None:
        """The id of the pairing that this token belongs to."""
        digest = _digest(token)
        try:
            stored = read_toml(self._path(digest[:ID_LENGTH]), PairingFile)
        except BadInputError:
            return None
        return digest[:ID_LENGTH] if hmac.compare_digest(stored.sha256, digest) else None

    def holds(self, pairing_id: str) -> bool:
        try:
            return self._path(pairing_id).exists()
        except OSError:
            return False

    def ids(self) -> list[str]:
        try:
            files = list(self.folder.iterdir())
        except FileNotFoundError:
            return []
        except OSError as error:
            raise BadInputError(f"{self.folder}: {error.strerror}") from None
        return sorted(f.stem for f in files if f.suffix == ".toml" and ID.fullmatch(f.stem))

    def pairings(self) -> list[Pairing]:
        """The oldest first."""
        return sorted(
            map(self._read, self.ids()), key=lambda p: p.paired.timestamp() if p.paired else 0
        )

    def rename(self, pairing_id: str, name: str) -> None:
        path = self._path(pairing_id)
        renamed = msgspec.structs.replace(read_toml(path, PairingFile), name=name)
        with naming_file(path):
            save_atomically(path, msgspec.toml.encode(renamed))

    def revoke(self, pairing_id: str) -> None:
        if pairing_id not in self.ids():
            raise BadInputError(
                f"there is no pairing '{excerpt(pairing_id)}'; `chickens pairings` lists them"
            )
        with naming_file(self._path(pairing_id)):
            self._path(pairing_id).unlink(missing_ok=True)
            sync_folder(self.folder)
        shutil.rmtree(self.news_for(pairing_id).folder, ignore_errors=True)

    def _read(self, pairing_id: str) -> Pairing:
        try:
            stored = read_toml(self._path(pairing_id), PairingFile)
        except BadInputError as error:
            return Pairing(pairing_id, problem=str(error))
        return Pairing(pairing_id, stored.name, stored.paired)

    def _path(self, pairing_id: str) -> Path:
        return self.folder / f"{pairing_id}.toml"


def _digest(token: str) -> str:
    """A token is 256 random bits, so it needs no salt and no slow hash."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
