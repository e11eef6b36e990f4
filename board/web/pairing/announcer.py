"""The board's part in pairing: it says the code, and says when a browser has been let in."""

from collections.abc import Callable

from board.games.lines import Line
from board.loop.session import Session
from board.show.speech import ASIDE
from board.web.live import Live
from board.web.pairing.codes import CODE_SECONDS


class Announcer:
    def __init__(self, session: Session, live: Live, tell: Callable[[str], None]) -> None:
        """`tell` writes to the terminal, for a board that cannot be heard."""
        self._session, self._live, self.tell = session, live, tell

    @property
    def language(self) -> str:
        return self._live.language

    def say_code(self, code: str, seconds_left: float, peer: str) -> None:
        self.tell(f"A browser at {peer} asks to pair. The code is {code}.")
        digits = tuple(map(int, code))
        self._say(Line("phone-code", {"code": digits}, kind=ASIDE, within=seconds_left))

    def withdraw_code(self) -> None:
        """The code is spent, so the board must not go on trying to say it."""
        self._say(Line("", kind=ASIDE))

    def say_paired(self, peer: str) -> None:
        self.tell(f"The browser at {peer} is paired.")
        self._say(Line("phone-paired", kind=ASIDE, owed=True, within=CODE_SECONDS))

    def _say(self, line: Line) -> None:
        self._session.ask(lambda: self._session.say(line))
