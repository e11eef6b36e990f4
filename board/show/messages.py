"""Fluent files: from a line's key and arguments to the pieces of its sentence.

A sentence is cut at each variable, since a seat or a number is a recording of its own. Fluent's
own runtime gives only whole strings, so the syntax tree is walked here.
"""

import logging
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import product
from pathlib import Path

from fluent.syntax import FluentParser, ast

from board.show.clips import sentences
from wiring.files.errors import BadInputError

MOST_BYTES = 200_000
MOST_WORDINGS = 500  # of one message
ENTRY = re.compile(r"^(?=[a-zA-Z][\w-]* *=)", re.MULTILINE)

log = logging.getLogger(__name__)


class Variable(str):
    """The name of a variable, where its value belongs in a sentence."""


# Text and variables, in the order in which they are spoken.
Wording = tuple[str, ...]
Arguments = Mapping[str, object]


class Messages:
    """One language's messages. Each is parsed when first used, which keeps start-up quick."""

    def __init__(self, files: Iterable[Path]) -> None:
        self._sources: dict[str, tuple[Path, str]] = {}
        for file in files:
            try:
                entries = ENTRY.split(_read(file))[1:]
            except BadInputError as error:
                log.warning("%s", error)  # one game's broken file must not silence the others
                continue
            for entry in entries:
                self._sources[entry.partition("=")[0].strip()] = file, entry

    def __contains__(self, key: str) -> bool:
        return key in self._sources

    def __iter__(self) -> Iterator[str]:
        return iter(self._sources)

    def forms(self, key: str) -> list[str]:
        """The message's own form, which is "", and its attributes."""
        return list(self._patterns(key))

    def pattern(self, key: str) -> ast.Pattern:
        return self._patterns(key)[""]

    def wording(self, key: str, form: str, arguments: Arguments) -> Wording:
        return next(_wordings(self._patterns(key)[form], arguments))

    def phrases(self) -> Iterator[tuple[str, str]]:
        """Every stretch of words that needs a recording, with the key of its message."""
        for key in self._sources:
            for pattern in self._patterns(key).values():
                for wording in _wordings(pattern, None):
                    texts = (piece for piece in wording if not isinstance(piece, Variable))
                    yield from ((key, phrase) for text in texts for phrase in sentences(text))

    def _patterns(self, key: str) -> dict[str, ast.Pattern]:
        return _parse(*self._sources[key])


def check(file: Path) -> None:
    """Raises BadInputError for the first mistake in a Fluent file."""
    text = _read(file)
    for entry in FluentParser().parse(text).body:
        assert entry.span
        try:
            _patterns(entry)
        except ValueError as error:
            line = text.count("\n", 0, entry.span.start) + 1
            raise BadInputError(f"{file}, line {line}: {error}") from None


def _read(file: Path) -> str:
    try:
        if file.stat().st_size > MOST_BYTES:
            raise BadInputError(f"{file} is over {MOST_BYTES // 1000} kB")
        return file.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise BadInputError(f"{file} is not UTF-8 text; save it as UTF-8") from None
    except OSError as error:
        raise BadInputError(f"{file}: {error.strerror}") from None


@cache
def _parse(file: Path, source: str) -> dict[str, ast.Pattern]:
    try:
        return _patterns(FluentParser(with_spans=False).parse_entry(source))
    except ValueError as error:
        raise BadInputError(f"{file}: {source.partition('=')[0].strip()}: {error}") from None


def _patterns(entry: ast.SyntaxNode) -> dict[str, ast.Pattern]:
    match entry:
        case ast.Junk(annotations=[first, *_]):
            raise ValueError(first.message)
        case ast.Term():
            raise ValueError("terms are not supported; write the words out")
        case ast.Message(value=None):
            raise ValueError("the message has attributes, but no words of its own")
        case ast.Message(value=ast.Pattern() as value, attributes=attributes):
            patterns = {"": value} | {each.id.name: each.value for each in attributes}
            if sum(map(_count, patterns.values())) > MOST_WORDINGS:
                raise ValueError(f"the message has over {MOST_WORDINGS} wordings")
            return patterns
    return {}


def _count(node: ast.SyntaxNode) -> int:
    """How many wordings a pattern has. Refuses what cannot be recorded."""
    match node:
        case ast.Pattern(elements=elements):
            total = 1
            for element in elements:
                total *= _count(element)
            return total
        case ast.Placeable(expression=expression):
            return _count(expression)
        case ast.SelectExpression(selector=ast.VariableReference(), variants=variants):
            return sum(_count(variant.value) for variant in variants)
        case ast.TextElement() | ast.Literal() | ast.VariableReference():
            return 1
    raise ValueError("only text, variables and a choice by a variable are supported")


def _wordings(node: ast.SyntaxNode, arguments: Arguments | None) -> Iterator[Wording]:
    """The one wording for these arguments, or with None all of them."""
    match node:
        case ast.Pattern(elements=elements):
            for parts in product(*(_wordings(element, arguments) for element in elements)):
                yield _joined(piece for part in parts for piece in part)
        case ast.Placeable(expression=expression):
            yield from _wordings(expression, arguments)
        case ast.SelectExpression(selector=ast.VariableReference(id=name), variants=variants):
            if arguments is not None:
                variants = [_choose(variants, arguments.get(name.name))]
            for variant in variants:
                yield from _wordings(variant.value, arguments)
        case ast.VariableReference(id=name):
            yield (Variable(name.name),)
        case ast.TextElement(value=text):
            yield (text.replace("\n", " "),)
        case ast.Literal():
            yield (str(node.parse()["value"]),)


def _choose(variants: list[ast.Variant], value: object) -> ast.Variant:
    """The exact value, or `one` for 1. Other plural forms are written as the numbers they cover."""
    keys = {v.key.name if isinstance(v.key, ast.Identifier) else v.key.value: v for v in variants}
    plural = keys.get("one") if value == 1 else None
    return keys.get(str(value)) or plural or next(v for v in variants if v.default)


def _joined(pieces: Iterable[str]) -> Wording:
    joined: list[str] = []
    for piece in pieces:
        if joined and not isinstance(piece, Variable) and not isinstance(joined[-1], Variable):
            joined[-1] += piece
        else:
            joined.append(piece)
    return tuple(joined)
