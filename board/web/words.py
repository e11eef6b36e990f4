"""The page's own words, read from Fluent files and sent as patterns for fluent.js to fill in."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from board.games.catalogue import all_games
from board.show.messages import Messages
from board.show.voice import ENGLISH
from board.web.page_state import State

WORDS = Path(__file__).with_name("words")


@cache
def page_words(language: str) -> State:
    """A game may add words in its `page` folder."""
    games = [game.folder / "page" for game in all_games().values() if game.folder]
    return words_in([*games, WORDS], language)


def words_in(folders: Sequence[Path], language: str) -> State:
    """English stands in for whatever is missing. The last folder is the page's own."""
    codes = dict.fromkeys((ENGLISH, language.partition("-")[0], language))
    files = [folder / f"{code}.ftl" for code in codes for folder in folders]
    messages = Messages(filter(Path.exists, files))
    closest = [code for code in codes if (folders[-1] / f"{code}.ftl").exists()][-1]
    return {"language": closest, "messages": {key: forms[""] for key, forms in messages.items()}}
