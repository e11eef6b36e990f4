"""Compares a translation with the English, to tell its writer what is wrong and what is left."""

from collections.abc import Iterator
from difflib import get_close_matches

from board.show.messages import Choice, Forms, Messages, Variable, parts_of
from board.show.plurals import FORMS, plural_forms

BOARD_VALUES = {
    "spinner": {"knob", "field"},
    "lights": {"none", "fitted"},
    "played": {"screen", "table"},
}
ALWAYS_GIVEN = {"seats", "count", *BOARD_VALUES}


def mistakes(ours: Messages, english: Messages) -> Iterator[tuple[str, str]]:
    """Each key, and a reason why its message cannot be said as its writer meant."""
    for key in (key for key in ours if key in english):
        model = _variables(english[key])
        known = ALWAYS_GIVEN | {part.variable for part in model}
        for part in _variables(ours[key]):
            if part.variable not in known:
                yield key, f"there is no ${part.variable}{_nearest(part.variable, known, '$')}"
            elif isinstance(part, Choice):
                choices = (
                    c for c in model if isinstance(c, Choice) and c.variable == part.variable
                )
                values = {value for choice in choices for value in choice.variants}
                values |= BOARD_VALUES.get(part.variable, set())
                yield from ((key, why) for why in _never_chosen(part, values, ours.language))


def left_out(ours: Messages, english: Messages) -> Iterator[tuple[str, str]]:
    """Each key, and a variable that the English says and this does not. That may be meant."""
    for key in (key for key in ours if key in english):
        said = {*parts_of([ours[key][""]], Variable)}
        for variable in dict.fromkeys(parts_of([english[key][""]], Variable)):
            if variable not in said:
                yield key, variable.variable


def untranslated(ours: Messages, english: Messages) -> Iterator[str]:
    """The keys, or for a message that is partly translated, its attributes."""
    for key in english:
        copies = _copies(key, ours, english) if key in ours else [""]
        yield from [key] if "" in copies else (f"{key}.{form}" for form in copies)


def drop_copies(ours: Messages, english: Messages) -> None:
    """English that was copied and left must be said in English, and not in another's accent."""
    for key in list(ours):
        copies = _copies(key, ours, english)
        if "" not in copies:
            ours[key] = {form: words for form, words in ours[key].items() if form not in copies}
        elif not key.startswith(("seat-", "list-")):  # Every translated line needs these.
            del ours[key]


def _variables(forms: Forms) -> list[Variable | Choice]:
    return [*parts_of(forms.values(), Variable), *parts_of(forms.values(), Choice)]


def _copies(key: str, ours: Messages, english: Messages) -> list[str]:
    """The forms of a message that are still in English. One with no letters is in any language."""
    return [
        form
        for form, pattern in ours[key].items()
        if pattern == english.get(key, {}).get(form)
        and any(map(str.isalpha, "".join(parts_of([pattern], str))))
    ]


def _never_chosen(choice: Choice, values: set[str], language: str) -> Iterator[str]:
    plurals = plural_forms(language)
    words = {value for value in values if value not in FORMS and not value.isdigit()}
    for value, pattern in choice.variants.items():
        if pattern is choice.otherwise or value.isdigit() or value in (*plurals, *words):
            continue
        if value in FORMS:
            yield f"[{value}] is never chosen, as {language} has only {', '.join(plurals)}"
        elif words or get_close_matches(value, plurals):
            yield f"${choice.variable} is never [{value}]{_nearest(value, {*words, *plurals})}"


def _nearest(word: str, known: set[str], mark: str = "") -> str:
    return "".join(f"; did you mean {mark}{near}?" for near in get_close_matches(word, known, 1))
