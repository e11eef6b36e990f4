"""A voice pack: a folder of a family's own recordings, and perhaps of their own words."""

import re
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from board.show.clips import SOUND_FILES, Clip, clip_name
from board.show.copies import tidied
from wiring.files.errors import BadInputError, excerpt
from wiring.files.schema import Section, check_version, read_toml

MANIFEST = "voice.toml"
VERSION = 1
LANGUAGE_CODE = re.compile("[a-z]{2,3}(-[a-z0-9]{2,8})?")
MOST_FILES = 3000
MOST_BYTES = 20_000_000  # of one recording


class Manifest(Section, frozen=True, kw_only=True, omit_defaults=True):
    version: int
    language: str | None = None
    keep_animal: tuple[str, ...] = ()  # the names that are shown, while the seat's animal is said

    def __post_init__(self) -> None:
        check_version(self.version, VERSION)
        if self.language is not None and not LANGUAGE_CODE.fullmatch(self.language):
            raise BadInputError(
                f"`language` cannot be '{excerpt(self.language)}'; use a code such as fr or pt-br"
            )


class Pack(NamedTuple):
    folder: Path
    language: str
    any_language: bool  # It does not state one, so its recordings are known by their words alone.
    keep_animal: frozenset[str]  # as the names of clips
    messages: list[Path]  # its Fluent files
    clips: dict[str, Clip]  # ready to play, by name
    sources: dict[str, Path]  # the file that each was made from
    skipped: dict[Path, str]  # files that cannot be used, and why

    def clips_in(self, language: str) -> dict[str, Clip]:
        """A number has the same name in every language, so it belongs to the pack's alone."""
        if language == self.language:
            return self.clips
        return {n: clip for n, clip in self.clips.items() if self.any_language and not n.isdigit()}


def open_packs(folder: Path, language: str, cache: Path) -> list[Pack]:
    """The folder's own pack, and one for each folder in it that is named after a language."""
    inner = (f for f in _files(folder) if LANGUAGE_CODE.fullmatch(spelt(f.name)) and f.is_dir())
    packs = [open_pack(f, spelt(f.name), cache)._replace(any_language=False) for f in inner]
    return [open_pack(folder, language, cache), *packs]


def open_pack(folder: Path, language: str, cache: Path) -> Pack:
    """`language` is that of a folder that states none. Tidied copies are kept under `cache`."""
    files, manifest = _files(folder), read_manifest(folder)
    messages = [file for file in files if file.suffix.lower() == ".ftl"]

    sources: dict[str, Path] = {}
    skipped: dict[Path, str] = {}
    for file in (file for file in files if file.suffix.lower() in SOUND_FILES):
        name = clip_name(file.stem)
        if not file.is_file():
            skipped[file] = "it is not a file"
        elif file.stat().st_size > MOST_BYTES:
            skipped[file] = f"it is over {MOST_BYTES // 1_000_000} MB"
        elif name in sources:
            skipped[file] = f"{sources[name].name} has the same words"
        else:
            sources[name] = file
    clips, unreadable = tidied(folder, sources, cache) if sources else ({}, {})
    return Pack(
        folder,
        manifest.language or language,
        not manifest.language,
        frozenset(map(clip_name, manifest.keep_animal)),
        messages,
        clips,
        sources,
        skipped | unreadable,
    )


def manifest_file(folder: Path) -> Path:
    return next((f for f in _files(folder) if f.name.lower() == MANIFEST), folder / MANIFEST)


def read_manifest(folder: Path) -> Manifest:
    file = manifest_file(folder)
    return read_toml(file, Manifest, _respell) if file.exists() else Manifest(version=VERSION)


def spelt(language: str) -> str:
    """As a code is compared: "pt_BR" is "pt-br"."""
    return language.strip().lower().replace("_", "-")


def _respell(tables: dict[str, Any]) -> None:
    if isinstance(language := tables.get("language"), str):
        tables["language"] = spelt(language)


def _files(folder: Path) -> list[Path]:
    try:
        files = list(islice(folder.iterdir(), MOST_FILES + 1))
    except OSError as error:
        raise BadInputError(f"{folder}: {error.strerror}; a voice is a folder") from None
    if len(files) > MOST_FILES:
        raise BadInputError(f"{folder} holds over {MOST_FILES:,} files")
    return sorted(file for file in files if not file.name.startswith("."))
