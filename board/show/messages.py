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
from typing import NamedTuple, TypeVar

from fluent.syntax import FluentParser, ast
from msgspec import Struct

from board.show.plurals import plural_form
from wiring.files.errors import warn_once

T = TypeVar("T")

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

    def __init__(self, files: Iterable[Path], language: str = "en") -> None:
        """A mistake costs only its own message, so that one game cannot silence the others."""
        self.language = language
        self.comments: dict[str, str] = {}  # the one above each message that has one
        for file in files:
            messages, comments, mistakes = _read(file)
            self.update(messages)
            self.comments.update(comments)
            for mistake in mistakes:
                warn_once(mistake)

    def wording(self, key: str, form: str, arguments: Arguments) -> Wording:
        return next(self._wordings(self[key][form], arguments, every=False))

    def wordings(self, key: str, arguments: Arguments) -> Iterator[Wording]:
        """In every form, and for every value of the variables that are not among `arguments`."""
        for pattern in self[key].values():
            yield from self._wordings(pattern, arguments, every=True)

    def _wordings(self, pattern: Pattern, arguments: Arguments, every: bool) -> Iterator[Wording]:
        alternatives: list[Iterable[Wording]] = []
        for piece in pattern:
            if not isinstance(piece, Choice):
                alternatives.append([(piece,)])
                continue
            variants: Iterable[Pattern] = piece.variants.values()
            if piece.variable in arguments or not every:
                variants = [self._variant(piece, arguments.get(piece.variable))]
            alternatives.append([w for v in variants for w in self._wordings(v, arguments, every)])
        for parts in product(*alternatives):
            yield tuple(joined(piece for part in parts for piece in part))

    def _variant(self, choice: Choice, value: object) -> Pattern:
        """The one for the exact value, or else for its plural form. A list counts as its length."""
        value = len(value) if isinstance(value, tuple) else value
        exact = choice.variants.get(str(value))
        if not exact and isinstance(value, int | float):
            return choice.variants.get(plural_form(value, self.language)) or choice.otherwise
        return exact or choice.otherwise


def parts_of(patterns: Iterable[Pattern], kind: type[T]) -> Iterator[T]:
    """Every text, or variable, or choice, however deep."""
    for pattern in patterns:
        for piece in pattern:
            if isinstance(piece, kind):
                yield piece
            if isinstance(piece, Choice):
                yield from parts_of(piece.variants.values(), kind)


def mistakes_in(file: Path) -> list[str]:
    return _read(file).mistakes


class _Parsed(NamedTuple):
    messages: dict[str, Forms]
    comments: dict[str, str]
    mistakes: list[str]


def _read(file: Path) -> _Parsed:
    """The file's sound messages, and what is wrong with the rest."""
    try:
        if file.stat().st_size <= MOST_BYTES:
            return _parse(file, file.read_text(encoding="utf-8-sig"))
        mistake = f"{file} is over {MOST_BYTES // 1000} kB"
    except UnicodeDecodeError:
        mistake = f"{file} is not UTF-8 text; save it as UTF-8"
    except RecursionError:
        mistake = f"{file} has too many braces inside one another"
    except OSError as error:
        mistake = f"{file}: {error.strerror}"
    return _Parsed({}, {}, [mistake])


@cache
def _parse(file: Path, text: str) -> _Parsed:
    parsed = _Parsed({}, {}, [])
    for entry in FluentParser().parse(text).body:
        try:
            parsed.messages.update(_message(entry))
        except ValueError as error:
            assert entry.span
            line = text.count("\n", 0, entry.span.start) + 1
            parsed.mistakes.append(f"{file}, line {line}: {error}")
        if isinstance(entry, ast.Message) and entry.comment:
            parsed.comments[entry.id.name] = entry.comment.content or ""
    return parsed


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
        case ast.NumberLiteral(value=digits):
            return [digits]
        case ast.StringLiteral():
            return [str(node.parse()["value"])]
    raise ValueError("only text, variables and a choice by a variable are supported")


def _key(variant: ast.Variant) -> str:
    return variant.key.name if isinstance(variant.key, ast.Identifier) else variant.key.value


def _count(pattern: Pattern) -> int:
    choices = (piece for piece in pattern if isinstance(piece, Choice))
    return prod(sum(map(_count, choice.variants.values())) for choice in choices)


def joined(pieces: Iterable[str | Variable]) -> Iterator[str | Variable]:
    """Neighbouring texts become one, since they are recorded in one breath."""
    for kind, run in groupby(pieces, type):
        if kind is str:
            yield "".join(map(str, run))
        else:
            yield from run
