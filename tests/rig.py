"""Two ways to play in a test: exact signals into a table, or hands on the simulated board."""

from random import Random

from benchmarks.referee import Listener
from benchmarks.virtual import virtual_session
from board.games.events import Outcome
from board.games.match import Match
from board.games.settings import Settings
from board.household.household import Household
from board.people.attention import Attention
from board.people.demo import seat_family
from board.people.family import Family
from board.people.hands import Hands
from board.table.events import Hint
from board.table.inputs import Command, NewRules, Setup
from board.table.table import Table
from hal.board import MS, Levels
from hal.sim.board import SimBoard
from hal.sim.knob import farmyard_for
from wiring.parts import BUTTON, ENC_A, ENC_B, FOX_DOWN, INDEX, QUADRATURE
from wiring.profile import reference_profile

PROFILE = reference_profile()
LAYOUT = ("red", "blue", "yellow", "green") * 2 + ("farmer",) * 4


def tag(event):
    return event.__struct_config__.tag


class Bench:
    """A noiseless reference board, moved a count at a time. Reed 1 is the weakest.

    As a session does, it shows each moment to a household, and tells the table its new rules.
    """

    def __init__(
        self, position=0, profile=PROFILE, resumed=None, menu=None, household=None, **settings
    ):
        self.now, self.position = 0, position
        self.off, self.stuck = set(), {}
        self.fox_up = self.pressed = False
        self.levels = self._levels()
        self.reasons, self.moments = [], []
        settings = Settings(**{"layout": LAYOUT, "fox_every": (50, 50), **settings})
        self.household = household or Household(profile)
        self._open(settings, profile, menu, resumed=resumed)

    def _open(self, settings, profile, menu, **known):
        start = Levels(self.now, tuple(self.levels))
        setup = Setup(profile, settings, self.household.rules, start, **known)
        self.table = Table(setup, lambda time, reason: self.reasons.append(reason), menu)

    def next_table(self, menu=None):
        """Leaves for a game or the menu, which is told what this table has found out."""
        self._tell_household()
        table, self.moments = self.table, []
        known = {"home_mark": table.board.home_mark, "retired": table.retired}
        self._open(table.stage.settings, table.profile, menu, **known)
        return self

    def _tell_household(self):
        for moment in self.table.take():
            self.moments.append(moment)
            self.household.on_moment(moment, self.table.stage.settings, None)
        self.household.on_tick(self.now)
        if self.table.rules != self.household.rules:
            self.table.feed(NewRules(self.now, self.household.rules))
            self._tell_household()

    def command(self, name, value=0):
        self.table.feed(Command(self.now, name, value))
        return self.wait(0)

    def _coop(self, spot):
        return (spot - 1 - round(self.position / 20)) % 12

    def _levels(self):
        away = abs((self.position + 10) % 20 - 10)
        reeds = [
            int(self._coop(spot) in self.off or away > (1 if spot == 1 else 2))
            for spot in range(1, 13)
        ]
        index = int(abs((self.position + 120) % 240 - 120) > 1)
        levels = [*reeds, *self._quadrature(), index, self.fox_up, not self.pressed]
        return [int(self.stuck.get(line, level)) for line, level in enumerate(levels)]

    def _quadrature(self):
        return QUADRATURE[self.position % 4]

    def _emit(self, hidden=()):
        levels = self._levels()
        for line in (ENC_A, ENC_B, *range(12), INDEX, FOX_DOWN, BUTTON):
            if levels[line] != self.levels[line] and line not in hidden:
                self.levels[line] = levels[line]
                self.table.edge(self.now, line, levels[line])

    def wait(self, ms):
        self.now += int(ms * MS)
        self.table.advance(self.now)
        self._tell_household()
        return self

    def turn(self, counts, ms_a_count=4, unseen=False):
        for _ in range(abs(counts)):
            self.wait(ms_a_count)
            self.position += 1 if counts > 0 else -1
            self._emit((ENC_A, ENC_B) if unseen else ())
        return self

    def spin(self, counts=260):
        return self.turn(counts).wait(600)

    def lift(self, spot, ms=400):
        self.off.add(self._coop(spot))
        self._emit()
        return self.wait(ms)

    def cover(self, spot, ms=400):
        self.off.discard(self._coop(spot))
        self._emit()
        return self.wait(ms)

    def cover_all(self):
        self.off.clear()
        return self.set().wait(400)

    def round(self, *spots):
        self.spin()
        for spot in spots:
            self.lift(spot)
        return self.cover_all()

    def set(self, **parts):
        vars(self).update(parts)
        self._emit()
        return self

    def spike(self, line, ms=0.9):
        self.table.edge(self.now, line, 1 - self.levels[line])
        self.wait(ms)
        self.table.edge(self.now, line, self.levels[line])
        return self

    def press(self, ms=100, then=1000):
        return self.set(pressed=True).wait(ms).set(pressed=False).wait(then)

    @property
    def events(self):
        self._tell_household()
        return [event for moment in self.moments for event in moment.events]

    def of(self, name):
        return [event for event in self.events if tag(event) == name]

    @property
    def story(self):
        """The outcomes: "spin", "fox", ..., or the spot of a pick."""
        outcomes = [event for event in self.events if isinstance(event, Outcome)]
        return [event.spot if tag(event) == "pick" else tag(event) for event in outcomes]

    @property
    def hints(self):
        return [event.kind for event in self.events if isinstance(event, Hint)]

    @property
    def faults(self):
        return [(fault.part, fault.symptom) for fault in self.of("fault")]

    @property
    def marks(self):
        return [turn.home_mark for turn in self.of("turn")]

    @property
    def retired(self):
        return self.table.scene.retired

    @property
    def prompt(self):
        return self.table.scene.prompt


class Audience(Listener):
    def __init__(self):
        super().__init__()
        self.cues, self.speech, self.frames, self.scene = [], [], [], None

    def on_moment(self, moment):
        super().on_moment(moment)
        self.scene = moment.scene

    def on_cue(self, cue):
        self.cues.append(cue)
        if cue.ended:
            self.speech.append(cue.ended)

    def on_frame(self, time, frame):
        self.frames.append((time, frame))

    @property
    def said(self):
        return " ".join(said.text for said in self.speech)


class Room:
    """The whole program on the simulated board and a virtual clock."""

    def __init__(
        self, settings, store=None, profile=PROFILE, speaker=None, real_time=False, household=None
    ):
        self.yard = farmyard_for(profile, settings.seed)
        self.board = SimBoard(profile, self.yard)
        self.hands = Hands(self.yard, Random(settings.seed))
        self.session = virtual_session(
            profile,
            self.board,
            settings,
            store,
            speaker=speaker,
            household=household,
            background_sync=real_time,
        )
        self.audience = Audience()
        self.attention = Attention()
        self.session.watchers += self.audience, self.attention

    def family(self):
        """One that will play the game in hand."""
        return Family(self.yard, Match(self.session.settings), 1, self.attention)

    def play(self, mishaps=(), saved=None):
        match = Match(saved.match.settings, saved.match.moves) if saved else None
        match = match or Match(self.session.settings)
        family = seat_family(self.session, self.board, match, mishaps, polite=False)
        self.session.run("resume" if saved else "game", saved)
        return family

    def act(self, script, first="game", saved=None):
        def then_stop():
            yield 1000 * MS
            yield from script
            yield 10_000 * MS
            self.session.stop()

        self.yard.scheduler.run(then_stop())
        return self.session.run(first, saved)
