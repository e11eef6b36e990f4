"""The options that say how the board speaks: its language, its recordings and the names."""

import logging
from pathlib import Path

import click

from board.cli.options import F
from board.household.places import cache_folder
from board.household.voice_folder import open_voice_folder, usual_voice_folder
from board.show.pack import Pack, spelt
from board.show.voice import ENGLISH, LANGUAGES, Voice, check_names
from board.show.workshop import Workshop
from wiring.files.errors import BadInputError, excerpt

log = logging.getLogger(__name__)

language_option = click.option(
    "--language",
    metavar="CODE",
    help="en, es or one that you have added. Default: the voice's, or else the profile's.",
)
voice_option = click.option(
    "--voice",
    "voice_folder",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Use this voice folder instead of the usual one; see `chickens voice`.",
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
    language, packs = choose_packs(language, folder, usual)
    for pack in packs:
        for file, why in pack.skipped.items():
            log.warning("%s is skipped: %s", printable(file), why)
    return Voice((), language, packs, seat_names, Workshop(cache_folder()))


def choose_packs(
    language: str | None, folder: Path | None, usual: str, strict: bool = False
) -> tuple[str, list[Pack]]:
    """Unless `strict`, a mistake in the usual folder is a warning, and the board starts."""
    asked = spelt(language) if language else None
    try:
        packs = open_voice_folder(folder, asked or usual)
    except BadInputError as error:
        if folder or strict:
            raise
        log.warning("Your own voice is not used: %s", error)
        return next(code for code in (asked, usual, ENGLISH) if code in LANGUAGES), []
    chosen = asked or (packs[0].language if folder else usual)
    installed = dict.fromkeys((*LANGUAGES, *(pack.language for pack in packs if pack.messages)))
    if chosen not in installed:
        raise BadInputError(
            f"there are no lines in the language {excerpt(chosen)!r}; use "
            f"{' or '.join(installed)}, or put it in {folder or usual_voice_folder()}"
        )
    if folder and not packs[0].any_language and packs[0].language != chosen:
        log.warning("%s is not used, as its language is %s", folder, packs[0].language)
    return chosen, packs


def parse_names(text: str | None) -> list[str]:
    try:
        return check_names(text.split(",") if text else [])
    except BadInputError as error:
        raise BadInputError(f"--names: {error}") from None


def printable(file: Path) -> str:
    return str(file) if str(file).isprintable() else ascii(str(file))
