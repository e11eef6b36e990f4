"""Finding the recording of a piece of speech."""

import os
import re
import unicodedata
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

import msgspec

from hal.board import MS
from wiring.files.errors import warn_once
from wiring.parts import ANIMALS, COLOURS

SOUNDS = Path(__file__).with_name("sounds")
SHARED = Path(__file__).with_name("lines")
ENGLISH = "en"
LANGUAGES = (ENGLISH, "es")  # those that are shipped
LENGTHS = "lengths.json"
LONGEST_CLIP_NAME = 48
SOUND_FILES = (
    *(".wav", ".ogg", ".oga", ".opus", ".mp3", ".m4a", ".mp4", ".aac", ".flac", ".webm", ".weba"),
    *(".aif", ".aiff", ".caf", ".wma", ".3gp", ".3gpp", ".amr", ".mka", ".mov"),
)

EFFECTS = (
    *("tick", "cluck", "peep", "farmer", "fox", "crow", "fanfare", "coins"),
    *("oops", "rewind", "snore", "hello", "jig", "march", "waltz"),
    *(f"call-{colour}" for colour in COLOURS),
    *ANIMALS,
)
TUNES = ("fanfare", "jig", "march", "waltz")  # A line whose sound is "tune" has each in its turn.


class Clip(NamedTuple):
    path: Path
    length: int  # in microseconds


def is_quoted(text: str) -> bool:
    """A sentence in quotation marks is a character's, and has a voice of its own."""
    return text.startswith(("“", "«"))


def speakable(text: str) -> str:
    """Only letters, digits and plain punctuation, so that a synthesiser finds no markup in it."""
    kept = (
        c if unicodedata.category(c)[0] in "LMN" or c in ",.:;!?¡¿'\u2019" else " " for c in text
    )
    return " ".join("".join(kept).split())


def sentences(text: str) -> list[str]:
    """Each is a clip of its own, so that one which many lines share is recorded once.

    A quotation is kept in one piece.
    """
    split = re.split(r"(?<=[.!?”»]) (?![^“«]*[”»])", text)
    parts = (part.lstrip(" ,.:;!?").strip() for part in split)
    return [part for part in parts if clip_name(part)]


@lru_cache(maxsize=4096)
def clip_name(text: str) -> str:
    """The words alone: "¡Ratón!" is "raton". It matches users' file names too."""
    plain = re.sub("['\u2019\u0300-\u036f]", "", unicodedata.normalize("NFD", text.casefold()))
    spaced = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in plain)
    name = unicodedata.normalize("NFC", "-".join(spaced.split()))
    if len(name) > LONGEST_CLIP_NAME:
        return f"{name[: LONGEST_CLIP_NAME - 5].rstrip('-')}-{crc32(name.encode()) & 0xFFFF:04x}"
    return name


def clips_folder(folder: Path, language: str) -> Path:
    """Where the recordings of a folder's Fluent file are."""
    return folder / "clips" / language


@cache
def shipped(folder: Path) -> Mapping[str, Clip]:
    """The clips that the board's own voice has made in a folder, by name."""
    try:
        lengths = msgspec.json.decode((folder / LENGTHS).read_bytes(), type=dict[str, int])
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except (OSError, msgspec.DecodeError):
        warn_once(f"{folder / LENGTHS} cannot be read; run `chickens voice --make` to mend it.")
        return {}
    files = _file_names(folder)
    return {
        name: Clip(folder / f"{name}.ogg", ms * MS)
        for name, ms in lengths.items()
        if f"{name}.ogg" in files
    }


def unlisted(folder: Path) -> dict[str, Path]:
    """The recordings that somebody has simply put in a folder, by name."""
    names = _file_names(folder) - {f"{name}.ogg" for name in shipped(folder)}
    files = (folder / name for name in sorted(names) if name[0] != ".")
    return {clip_name(file.stem): file for file in files if file.suffix.lower() in SOUND_FILES}


def _file_names(folder: Path) -> set[str]:
    try:
        return set(os.listdir(folder))  # noqa: PTH208 (only the names are wanted)
    except OSError:
        return set()


def effect(name: str) -> Clip | None:
    return shipped(SOUNDS).get(f"fx-{name}")
