"""The code that the board speaks, and the limits on asking for it and on guessing it."""

import math
import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass, field

DIGITS = 6
CODE_SECONDS = 120
GUESSES_A_CODE = 5
SAYINGS_A_CODE = 4
SECONDS_BETWEEN_SAYINGS = 8  # about as long as it takes to say
MOST_UNUSED_CODES, UNUSED_CODE_SECONDS = 5, 30 * 60


class RefusedError(Exception):
    """`key` is that of a message in this folder's Fluent files."""

    def __init__(self, key: str, status: int, **values: int) -> None:
        self.key, self.status, self.values = key, status, values


@dataclass
class _Code:
    digits: str
    made: float
    guesses_left: int = GUESSES_A_CODE
    sayings: list[float] = field(default_factory=list)


class Codes:
    """There is one code at a time, for everybody, so more browsers get no more guesses."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._code: _Code | None = None
        self._unused: list[float] = []  # when each code that has paired nobody was made

    @property
    def seconds_left(self) -> float:
        code = self._current()
        return code.made + CODE_SECONDS - self._clock() if code else 0

    def ask(self) -> str | None:
        """Returns the code, if the board is to say it."""
        code, now = self._current() or self._new_code(), self._clock()
        too_soon = code.sayings and now < code.sayings[-1] + SECONDS_BETWEEN_SAYINGS
        if too_soon or len(code.sayings) >= SAYINGS_A_CODE:
            return None
        code.sayings.append(now)
        return code.digits

    def guess(self, typed: str) -> None:
        """Uses the code up if this is it, and otherwise raises `RefusedError`."""
        digits = "".join(str(int(character)) for character in typed if character.isdecimal())
        if not (code := self._current()):
            raise RefusedError("no-code", 403)
        if len(digits) != DIGITS:
            raise RefusedError("not-a-code", 400, digits=DIGITS)
        if secrets.compare_digest(digits, code.digits):
            self._code = None
            self._unused.remove(code.made)
            return
        code.guesses_left -= 1
        if not code.guesses_left:
            raise RefusedError("no-guesses-left", 429)
        raise RefusedError("wrong-code", 403, left=code.guesses_left)

    def _current(self) -> _Code | None:
        code = self._code
        live = code and code.guesses_left and self._clock() < code.made + CODE_SECONDS
        return code if live else None

    def _new_code(self) -> _Code:
        now = self._clock()
        self._unused = [made for made in self._unused if now < made + UNUSED_CODE_SECONDS]
        if len(self._unused) >= MOST_UNUSED_CODES:
            minutes = math.ceil((self._unused[0] + UNUSED_CODE_SECONDS - now) / 60)
            raise RefusedError("too-many-codes", 429, minutes=minutes)
        self._unused.append(now)
        self._code = _Code(f"{secrets.randbelow(10**DIGITS):0{DIGITS}}", now)
        return self._code
