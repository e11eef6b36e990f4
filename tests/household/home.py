"""A simulated board with a household, which can be switched off and on again."""

from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from types import SimpleNamespace

from msgspec.structs import replace

from board.games.settings import Settings
from board.household.household import Household
from board.journal.resume import game_to_offer
from board.journal.store import JournalFolder
from board.table.events import Start, SumAsked
from hal.board import SECOND
from tests.rig import PROFILE, Room
from wiring.profile.limits import Limits

SAMPLES = Path(__file__).parents[1] / "samples"
NOON = datetime(2031, 5, 6, 12, tzinfo=UTC)
NIGHT = NOON + timedelta(hours=9)
MINUTE = replace(PROFILE, limits=Limits(play_minutes=1))
NIGHTS = replace(PROFILE, limits=Limits(quiet_hours="19:00-07:00"))
SHORT = Settings("hens", cards=1)


class Home(Room):
    """One switching on, with what was remembered in `folder`, and a clock that may be unknown."""

    def __init__(self, folder, profile=PROFILE, at=None, settings=None):
        self.store, self.board = JournalFolder(folder / "j"), None

        def now():
            return at and at + timedelta(seconds=self.board.now() / SECOND if self.board else 0)

        self.household = Household(profile, folder, SimpleNamespace(now=now))
        settings = settings or self.household.last
        super().__init__(settings, self.store, profile, household=self.household)

    @property
    def preferences(self):
        return self.household.rules.preferences

    def setting(self, name, value):
        return lambda: self.session.set_option(name, value)

    def do(self, *steps, first="menu"):
        """A number is a press of so many seconds, and a function is a request to the loop."""
        answers = []

        def script():
            for step in steps:
                if step == "spin":
                    yield from self.hands.turn_to(0, 13)
                elif step == "play":
                    yield from self.family().play()
                elif step == "dawdle":
                    yield 35 * SECOND
                elif step == "sum":
                    yield from self.answer_sum()
                elif str(step).startswith("lift"):
                    yield from self.hands.peek(int(step.split()[1]))
                elif callable(step):
                    answers.append(self.session.ask(step))
                else:
                    yield from self.hands.press(step)
                yield SECOND
                if self.household.saving:  # the disk does not run on the virtual clock
                    self.household.saving.exception()

        with closing(self.household):
            self.act(script(), first, game_to_offer(self.store, self.session.profile))
        for answer in answers:
            answer.result(0)
        self.scene = self.audience.scene
        self.starts = [event for event in self.audience.events if isinstance(event, Start)]
        return self

    def answer_sum(self):
        """A parent hears it out, thinks for a while, and taps."""
        while self.session.speech.speaking:
            yield SECOND // 10
        yield 12 * SECOND
        asked = [event for event in self.audience.events if isinstance(event, SumAsked)][-1]
        for _ in range(asked.number - asked.less):
            yield from self.hands.press(0.1)
            yield SECOND // 4
        yield 2 * SECOND


def option(place, holds=1):
    return (4.5, *[0.1] * place, *[2] * holds)
