"""A voice pack: a folder of a family's own recordings, and perhaps of their own words."""

import re
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from board.show.clips import Clip, clip_name
from board.show.copies import tidied
from board.show.messages import check
from wiring.files.errors import BadInputError, excerpt
from wiring.files.schema import Section, check_version, read_toml

MANIFEST = "voice.toml"
VERSION = 1
SOUND_FILES = (".wav", ".ogg", ".mp3")
OTHER_SOUND_FILES = (".m4a", ".aac", ".wma", ".flac", ".opus", ".aiff", ".3gp", ".amr")
MOST_FILES = 3000
MOST_BYTES = 20_000_000  # of one recording


class Manifest(Section, frozen=True, kw_only=True):
    version: int
    language: str

    def __post_init__(self) -> None:
        check_version(self.version, VERSION)
        if not re.fullmatch("[a-z]{2,3}(-[a-z0-9]{2,8})?", self.language):
            raise BadInputError(
                f"`language` cannot be '{excerpt(self.language)}'; use a code such as fr or pt-br"
            )


class Pack(NamedTuple):
    language: str
    messages: list[Path]  # its Fluent files
    clips: dict[str, Clip]  # ready to play, by name
    sources: dict[str, Path]  # the file that each was made from
    skipped: dict[Path, str]  # files that cannot be used, and why


def open_pack(folder: Path, language: str, cache: Path) -> Pack:
    """`language` is that of a folder with no manifest. Tidied copies are kept under `cache`."""
    files = _files(folder)
    for file in files:
        if file.name.lower() == MANIFEST:
            language = read_toml(file, Manifest, _respell).language
    messages = [file for file in files if file.suffix.lower() == ".ftl"]
    for file in messages:
        check(file)

    sources: dict[str, Path] = {}
    skipped: dict[Path, str] = {}
    for file in files:
        name, suffix = clip_name(file.stem), file.suffix.lower()
        if suffix in OTHER_SOUND_FILES:
            skipped[file] = "save it as WAV, Ogg or MP3"
        elif suffix not in SOUND_FILES:
            continue
        elif not file.is_file():
            skipped[file] = "it is not a file"
        elif file.stat().st_size > MOST_BYTES:
            skipped[file] = f"it is over {MOST_BYTES // 1_000_000} MB"
        elif name in sources:
            skipped[file] = f"{sources[name].name} has the same words"
        else:
            sources[name] = file
    clips, unreadable = tidied(folder, sources, cache)
    return Pack(language, messages, clips, sources, skipped | unreadable)


def _respell(tables: dict[str, Any]) -> None:
    if isinstance(language := tables.get("language"), str):
        tables["language"] = language.strip().lower().replace("_", "-")


def _files(folder: Path) -> list[Path]:
    try:
        files = list(islice(folder.iterdir(), MOST_FILES + 1))
    except OSError as error:
        raise BadInputError(f"{folder}: {error.strerror}; a voice is a folder") from None
    if len(files) > MOST_FILES:
        raise BadInputError(f"{folder} holds over {MOST_FILES:,} files")
    return sorted(file for file in files if not file.name.startswith("."))
