"""What there is to record.

A sentence is cut at each variable, so that any name or number can be joined to it. A common one
sounds better in one breath, so a comment above its English message can ask for that as well.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import product
from pathlib import Path
from typing import NamedTuple

from board.games.catalogue import all_games
from board.show.clips import ENGLISH, LANGUAGES, SHARED, clip_name, sentences
from board.show.messages import Arguments, Messages, joined
from board.show.phrasing import SEAT_VARIABLES, SeatName, filled
from board.show.translation import drop_copies

SELF_TEST = Path(__file__).parents[1] / "selftest" / "lines"
NUMBERS = range(100)
WHOLE = "recorded whole for"


class Phrase(NamedTuple):
    """The words of one recording."""

    words: str
    key: str  # of the first message that uses them
    whole: bool = False  # It has a seat or a number in it, and could be joined from other phrases.


def folders() -> list[Path]:
    """Every folder of Fluent files: the shared one, each installed game's and the self-test's."""
    games = (game.folder for game in all_games().values() if game.folder)
    return list(dict.fromkeys((SHARED, *games, SELF_TEST)))


def messages_of(language: str, places: Iterable[Path], over: Iterable[Path] = ()) -> Messages:
    """The first of the folders wins, and the files in `over` win over them all."""
    files = [place / f"{language}.ftl" for place in places]
    return Messages([*filter(Path.exists, reversed(files)), *over], language)


def spoken_messages(language: str, places: Sequence[Path], over: Sequence[Path]) -> Messages:
    """Without whatever the translator of an added language has copied and left in English."""
    messages = messages_of(language, places, over)
    if over and language not in LANGUAGES:
        drop_copies(messages, messages_of(ENGLISH, places))
    return messages


def script(folder: Path, language: str, over: Sequence[Path] = ()) -> dict[str, Phrase]:
    """Each recording that one folder's messages need, by name, once `over` has reworded them."""
    english = messages_of(ENGLISH, [folder])
    messages = spoken_messages(language, [SHARED, folder], over)
    keys = [key for key in english | messages_of(language, [folder]) if key in messages]
    found = [Phrase(words, key) for key in keys for words in _phrases(messages, key, {})]
    found += (Phrase(str(number), "number") for number in NUMBERS if folder == SHARED)
    for key in keys:
        for values in _whole_for(english.comments.get(key, "")):
            with suppress(KeyError):  # The language has no name for that seat.
                found += [Phrase(words, key, True) for words in _phrases(messages, key, values)]
    phrases: dict[str, Phrase] = {}
    for phrase in found:
        phrases.setdefault(clip_name(phrase.words), phrase)
    return phrases


def _phrases(messages: Messages, key: str, values: Arguments) -> Iterator[str]:
    for wording in messages.wordings(key, values):
        pieces = filled(messages, wording, values)
        for piece in joined(p.animal if isinstance(p, SeatName) else p for p in pieces):
            yield from sentences(piece) if isinstance(piece, str) else ()


def _whole_for(comment: str) -> Iterator[Arguments]:
    """The values in "Recorded whole for $seats 1-4 1+2 and $number 15", in every combination."""
    asked = re.findall(r"\$([\w-]+)((?: +[\d+-]+)+)", comment.lower().partition(WHOLE)[2])
    choices = {name: list(_values(name, text)) for name, text in asked}
    for combination in product(*choices.values()) if choices else ():
        values: dict[str, object] = dict(zip(choices, combination, strict=True))
        if isinstance(seats := values.get("seats"), tuple):
            values["count"] = len(seats)
        if not seats or seats != values.get("other"):
            yield values


def _values(name: str, text: str) -> Iterator[int | tuple[int, ...]]:
    for item in text.split():
        numbers = [min(int(digits[:3]), NUMBERS[-1]) for digits in re.findall(r"\d+", item)]
        if "+" in item:
            yield tuple(numbers)
        elif numbers:
            span = range(numbers[0], numbers[-1] + 1)
            yield from ((n,) if name in SEAT_VARIABLES else n for n in span)
