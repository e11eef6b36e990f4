"""The options that say how the board speaks: its language, its recordings and the names."""

import logging
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import click

from board.household.places import cache_folder
from board.show.copies import delete_orphans
from board.show.pack import Pack, open_pack
from board.show.voice import ENGLISH, LANGUAGES, Voice, check_names
from wiring.files.errors import BadInputError, excerpt

F = TypeVar("F", bound=Callable[..., object])

log = logging.getLogger(__name__)

language_option = click.option(
    "--language", metavar="|".join(LANGUAGES), help="Default: the voice's, or else the profile's."
)
voice_option = click.option(
    "--voice",
    "voice_folder",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Your own recordings; see `chickens voice`.",
)
names_option = click.option("--names", metavar="Ada,Ben", help="The players' names, from seat 1.")
speech_option = click.option(
    "--speech", is_flag=True, help="With --json: add `said` events, and each event's time."
)


def speech_options(command: F) -> F:
    return language_option(voice_option(names_option(speech_option(command))))


def choose_voice(
    language: str | None, folder: Path | None, names: str | None, usual: str = ENGLISH
) -> Voice:
    """`usual` is the language when neither the option nor the folder's manifest gives one."""
    seat_names = parse_names(names)
    language, pack = choose_pack(language, folder, usual)
    for file, why in pack.skipped.items() if pack else ():
        log.warning("%s is skipped: %s", printable(file), why)
    return Voice(language=language, pack=pack, names=seat_names)


def choose_pack(language: str | None, folder: Path | None, usual: str) -> tuple[str, Pack | None]:
    asked = language.strip().lower() if language else None
    cache = cache_folder() / "voices"
    delete_orphans(cache)
    pack = open_pack(folder, asked or usual, cache) if folder else None
    chosen = asked or (pack.language if pack else usual)
    if chosen not in LANGUAGES and not (pack and pack.language == chosen and pack.messages):
        raise BadInputError(
            f"there are no lines in the language {excerpt(chosen)!r}; use "
            f"{' or '.join(LANGUAGES)}, or --voice with a folder that has its .ftl files"
        )
    if folder and pack and pack.language != chosen:
        log.warning("%s is not used, as its language is %s", folder, pack.language)
    return chosen, pack


def parse_names(text: str | None) -> list[str]:
    try:
        return check_names(text.split(",") if text else [])
    except BadInputError as error:
        raise BadInputError(f"--names: {error}") from None


def printable(file: Path) -> str:
    return str(file) if str(file).isprintable() else ascii(str(file))
