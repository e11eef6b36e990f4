"""The page's own words, read from Fluent files and sent as patterns for words.js to fill in."""

from functools import cache
from pathlib import Path

from fluent.syntax import ast

from board.games.catalogue import all_games
from board.show.messages import Messages
from board.show.voice import ENGLISH
from board.web.page_state import State
from wiring.files.errors import BadInputError, warn_once

WORDS = Path(__file__).with_name("words")

# Text, and objects that name a `variable`. One that chooses by it has `variants` and `otherwise`.
Pattern = list[str | dict[str, object]]


@cache
def page_words(language: str) -> State:
    """English stands in for whatever is missing. A game may add words in its `page` folder."""
    folders = [*(game.folder / "page" for game in all_games().values() if game.folder), WORDS]
    patterns: dict[str, Pattern] = {}
    for code in dict.fromkeys((ENGLISH, language.partition("-")[0], language)):
        messages = Messages(filter(Path.exists, (folder / f"{code}.ftl" for folder in folders)))
        for key in messages:
            try:
                patterns[key] = _pattern(messages.pattern(key))
            except BadInputError as error:
                warn_once(str(error))
    translated = any((WORDS / f"{code}.ftl").exists() for code in (language, language[:2]))
    return {"language": language if translated else ENGLISH, "messages": patterns}


def _pattern(node: ast.SyntaxNode) -> Pattern:
    match node:
        case ast.Pattern(elements=elements):
            return [piece for element in elements for piece in _pattern(element)]
        case ast.Placeable(expression=expression):
            return _pattern(expression)
        case ast.SelectExpression(selector=ast.VariableReference(id=name), variants=variants):
            choices = {_key(variant): _pattern(variant.value) for variant in variants}
            otherwise = next(_pattern(variant.value) for variant in variants if variant.default)
            return [{"variable": name.name, "variants": choices, "otherwise": otherwise}]
        case ast.VariableReference(id=name):
            return [{"variable": name.name}]
        case ast.Literal():
            return [str(node.parse()["value"])]
    assert isinstance(node, ast.TextElement), "Messages has refused anything else"
    return [node.value]


def _key(variant: ast.Variant) -> str:
    return variant.key.name if isinstance(variant.key, ast.Identifier) else variant.key.value
