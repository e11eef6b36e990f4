"""Running a game's own code, so that any failure is traced to its file and line.

The code runs on the caller's thread, with no time limit: the table may start no thread and read no
clock. A game that hangs is ended from outside, by a signal.
"""

import inspect
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path
from traceback import format_exception_only, walk_stack, walk_tb
from types import FrameType
from typing import Any, TypeVar

from wiring.files.errors import BadInputError, warn_once

T = TypeVar("T")

# The first mistake that each game has made at each place in its code, and play has gone on from.
mistakes: defaultdict[str, dict[str, str]] = defaultdict(dict)


class UnavailableGameError(BadInputError):
    """The game is not installed, or its code has failed."""


class BrokenGameError(UnavailableGameError):
    def __init__(self, game: str, place: str, cause: str) -> None:
        super().__init__(f"the game {game!r} is broken: {place}: {cause}")
        self.game, self.place, self.cause = game, place, cause


class WrongValueError(Exception):
    """A check has refused something that a game gave."""


class Interrupted(SystemExit):
    """A signal is ending the program. Unlike a game's own `sys.exit`, it is no fault of a game."""


def run(
    game: str,
    author: object,
    work: Callable[..., T],
    *arguments: object,
    refusal: type[Exception] | tuple[()] = (),
) -> T:
    """Do work that calls a game's code or checks its result. Raises `BrokenGameError` if it fails.

    `author` is the game's function that answers for a wrong value. A `refusal` is the game's way
    to reject the user's input, and is passed on.
    """
    try:
        return work(*arguments)
    except (KeyboardInterrupt, Interrupted, BrokenGameError):
        raise
    except BaseException as error:
        if isinstance(error, refusal):
            raise
        if isinstance(error, WrongValueError):
            raise BrokenGameError(game, place_of(author), str(error)) from None
        place = _own_place(walk_tb(error.__traceback__)) or place_of(author)
        if isinstance(error, SyntaxError) and error.filename:
            place = f"{error.filename}, line {error.lineno}"
        raise BrokenGameError(game, place, format_exception_only(error)[-1].strip()) from error


def note(game: str, place: str, cause: str, *, topic: str = "") -> None:
    """Warn of a mistake that play can do without: once for each place, or each topic there."""
    message = f"the game {game!r} has a mistake: {place}: {cause}. Play goes on."
    warn_once(mistakes[game].setdefault(place + topic, message))


def place_of(author: Any) -> str:
    """Where a function or a property is defined. Text is taken to be a place already."""
    if isinstance(author, str):
        return author
    author = inspect.unwrap(author)
    for holder in ("fget", "func"):  # of a property, and of a partial or a cached property
        author = getattr(author, holder, author)
    if code := getattr(author, "__code__", None):
        return f"{code.co_filename}, line {code.co_firstlineno}, in {code.co_name}"
    kind = author if isinstance(author, type) else type(author)
    return f"{kind.__module__}.{kind.__qualname__}"


def running_frames(frame: FrameType | None) -> list[FrameType]:
    """The frames of the game's code that a signal has interrupted, outermost first, if any."""
    frames = [each for each, _ in walk_stack(frame)][::-1] if frame else []
    codes = [each.f_code for each in frames]
    return frames[codes.index(run.__code__) + 1 :] if run.__code__ in codes else []


def place_in(frames: list[FrameType]) -> str:
    return _own_place((frame, frame.f_lineno) for frame in frames)


def _own_place(stack: Iterable[tuple[FrameType, int]]) -> str:
    """The deepest line of the package that we called, rather than a line of a library it uses."""
    own_package = place = ""
    for frame, line in stack:
        code, package = frame.f_code, str(frame.f_globals.get("__name__")).partition(".")[0]
        ours = Path(code.co_filename).parent == Path(__file__).parent
        if ours or package in sys.stdlib_module_names or code.co_filename.startswith("<"):
            continue
        own_package = own_package or package
        if package == own_package:
            place = f"{code.co_filename}, line {line}, in {code.co_name}"
    return place
