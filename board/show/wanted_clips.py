"""Which clips `chickens voice --make` has to make, and where each belongs."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from board.show.clips import SHARED, clip_name, clips_folder, shipped, unlisted
from board.show.pack import LANGUAGE_CODE
from board.show.script import script
from board.show.voice import Voice


class Wanted(NamedTuple):
    folder: Path  # of clips, named after their language
    words: str
    is_name: bool = False

    @property
    def language(self) -> str:
        return self.folder.name


def shipped_with(place: Path, language: str) -> set[str]:
    """The names of the clips that a game has wherever it is installed."""
    own = clips_folder(place, language)
    return {
        *shipped(clips_folder(SHARED, language)),
        *shipped(own),
        *unlisted(own),
        *unlisted(place),
    }


def missing(
    voice: Voice, places: Sequence[Path], family: Path, languages: Sequence[str]
) -> list[Wanted]:
    """A game's own lines go in its folder, in every language that it has, to be shipped with it.

    Names, translations and rewordings go in the `family`'s folder, as do the lines of a game whose
    folder is read-only.
    """
    wanted: dict[tuple[Path, str], Wanted] = {}
    for each in (*_for_games(places, family), *_for_family(voice, places, family, languages)):
        if clip_name(each.words) and clip_name(each.words) not in shipped(each.folder):
            wanted.setdefault((each.folder, clip_name(each.words)), each)
    return list(wanted.values())


def _for_games(places: Sequence[Path], family: Path) -> Iterator[Wanted]:
    for place in places:
        for language in filter(
            LANGUAGE_CODE.fullmatch, sorted(f.stem for f in place.glob("*.ftl"))
        ):
            folder = clips_folder(place if os.access(place, os.W_OK) else family, language)
            has = shipped_with(place, language)
            phrases = script(place, language).items()
            yield from (Wanted(folder, phrase.words) for name, phrase in phrases if name not in has)


def _for_family(
    voice: Voice, places: Sequence[Path], family: Path, languages: Sequence[str]
) -> Iterator[Wanted]:
    for language in languages:
        folder, files = clips_folder(family, language), voice.rewordings(language)
        recorded = {name for pack in voice.packs for name in pack.clips_in(language)}
        yield from (Wanted(folder, n, True) for n in voice.names if clip_name(n) not in recorded)
        for place in dict.fromkeys((SHARED, *places)) if files else ():
            has = recorded | shipped_with(place, language)
            if (place / f"{language}.ftl").exists():
                has |= script(place, language).keys()  # These are made for the game.
            phrases = script(place, language, files).items()
            yield from (Wanted(folder, phrase.words) for name, phrase in phrases if name not in has)
