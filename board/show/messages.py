"""Reads Fluent files into plain patterns, and chooses a pattern's wording for speech.

A spoken sentence is cut at each variable, since a seat or a number is a recording of its own, and
every wording must be listed so that it can be recorded. Fluent's own runtime does neither. The
page is sent the same patterns as JSON, and fills them in with fluent.js.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import groupby, product
from math import prod
from pathlib import Path

from fluent.syntax import FluentParser, ast
from msgspec import Struct

from board.show.clips import sentences
from wiring.files.errors import BadInputError, warn_once

MOST_BYTES = 200_000
MOST_WORDINGS = 500  # of one message


class Variable(Struct, frozen=True):
    """The place in a sentence where a variable's value belongs."""

    variable: str


class Choice(Struct, frozen=True):
    """The place in a sentence where a variable's value chooses the words."""

    variable: str
    variants: dict[str, "Pattern"]
    otherwise: "Pattern"


Pattern = list[str | Variable | Choice]
Forms = dict[str, Pattern]  # a message's own pattern, which is "", and its attributes
Wording = tuple[str | Variable, ...]  # a pattern with its choices made
Arguments = Mapping[str, object]


class Messages(dict[str, Forms]):
    """One language's messages, by key. A later file overrides an earlier one."""

    def __init__(self, files: Iterable[Path]) -> None:
        """A mistake costs only its own message, so that one game cannot silence the others."""
        for file in files:
            messages, mistakes = _read(file)
            self.update(messages)
            for mistake in mistakes:
                warn_once(mistake)

    def wording(self, key: str, form: str, arguments: Arguments) -> Wording:
        return next(_wordings(self[key][form], arguments))

    def phrases(self) -> Iterator[tuple[str, str]]:
        """Every stretch of words that needs a recording, with the key of its message."""
        for key, forms in self.items():
            for pattern in forms.values():
                for wording in _wordings(pattern, None):
                    texts = (piece for piece in wording if isinstance(piece, str))
                    yield from ((key, phrase) for text in texts for phrase in sentences(text))


def check(file: Path) -> None:
    """Raises BadInputError for the first mistake in a Fluent file."""
    if mistakes := _read(file)[1]:
        raise BadInputError(mistakes[0])


def _read(file: Path) -> tuple[dict[str, Forms], list[str]]:
    """The file's sound messages, and what is wrong with the rest."""
    try:
        if file.stat().st_size > MOST_BYTES:
            return {}, [f"{file} is over {MOST_BYTES // 1000} kB"]
        return _parse(file, file.read_text(encoding="utf-8-sig"))
    except UnicodeDecodeError:
        return {}, [f"{file} is not UTF-8 text; save it as UTF-8"]
    except OSError as error:
        return {}, [f"{file}: {error.strerror}"]


@cache
def _parse(file: Path, text: str) -> tuple[dict[str, Forms], list[str]]:
    messages, mistakes = {}, []
    for entry in FluentParser().parse(text).body:
        try:
            messages.update(_message(entry))
        except ValueError as error:
            assert entry.span
            line = text.count("\n", 0, entry.span.start) + 1
            mistakes.append(f"{file}, line {line}: {error}")
    return messages, mistakes


def _message(entry: ast.SyntaxNode) -> dict[str, Forms]:
    match entry:
        case ast.Junk(annotations=[first, *_]):
            raise ValueError(first.message)
        case ast.Term():
            raise ValueError("terms are not supported; write the words out")
        case ast.Message(value=None):
            raise ValueError("the message has attributes, but no words of its own")
        case ast.Message(value=ast.Pattern() as value, attributes=attributes):
            forms = {"": _pattern(value)} | {a.id.name: _pattern(a.value) for a in attributes}
            if sum(map(_count, forms.values())) > MOST_WORDINGS:
                raise ValueError(f"the message has over {MOST_WORDINGS} wordings")
            return {entry.id.name: forms}
    return {}


def _pattern(node: ast.SyntaxNode) -> Pattern:
    match node:
        case ast.Pattern(elements=elements):
            return [piece for element in elements for piece in _pattern(element)]
        case ast.Placeable(expression=expression):
            return _pattern(expression)
        case ast.SelectExpression(selector=ast.VariableReference(id=name), variants=variants):
            patterns = {_key(variant): _pattern(variant.value) for variant in variants}
            default = next(_key(variant) for variant in variants if variant.default)
            return [Choice(name.name, patterns, patterns[default])]
        case ast.VariableReference(id=name):
            return [Variable(name.name)]
        case ast.TextElement(value=text):
            return [text.replace("\n", " ")]
        case ast.Literal():
            return [str(node.parse()["value"])]
    raise ValueError("only text, variables and a choice by a variable are supported")


def _key(variant: ast.Variant) -> str:
    return variant.key.name if isinstance(variant.key, ast.Identifier) else variant.key.value


def _count(pattern: Pattern) -> int:
    choices = (piece for piece in pattern if isinstance(piece, Choice))
    return prod(sum(map(_count, choice.variants.values())) for choice in choices)


def _wordings(pattern: Pattern, arguments: Arguments | None) -> Iterator[Wording]:
    """The one wording for these arguments, or with None all of them."""
    alternatives = [
        [each for variant in _variants(piece, arguments) for each in _wordings(variant, arguments)]
        if isinstance(piece, Choice)
        else [(piece,)]
        for piece in pattern
    ]
    for parts in product(*alternatives):
        yield tuple(_joined(piece for part in parts for piece in part))


def _variants(choice: Choice, arguments: Arguments | None) -> Iterable[Pattern]:
    """The exact value, or `one` for 1. Other plural forms are written as the numbers they cover."""
    if arguments is None:
        return choice.variants.values()
    value = arguments.get(choice.variable)
    plural = choice.variants.get("one") if value == 1 else None
    return [choice.variants.get(str(value)) or plural or choice.otherwise]


def _joined(pieces: Iterable[str | Variable]) -> Iterator[str | Variable]:
    """Neighbouring texts become one, since they are recorded in one breath."""
    for kind, run in groupby(pieces, type):
        if kind is str:
            yield "".join(map(str, run))
        else:
            yield from run
