"""The middle of the program: one function of the timed signals, the seed and the settings.

It is told the time and never asks for it, and says when it next wants waking. Live play, the
simulator and replay differ only in where its signals come from.
"""

from collections.abc import Callable, Collection
from typing import Literal, NamedTuple, get_args

from board.games.events import Event, FoxJump, Prompt, Recap
from board.games.match import Match
from board.games.moves import Move, Undo
from board.sensing.gestures import NEVER, FellShort, Gesture, Moved, Reassessed, Stopped
from board.sensing.senses import Senses
from board.table.controls import Controls
from board.table.events import Doze, Hint, LostEdges, Preferences, Scene, Start
from board.table.events import Setup as Setup
from board.table.faults import Faults
from board.table.fox_launcher import FoxLauncher
from board.table.menu import Menu
from board.table.prompter import Prompter
from board.table.referee import Referee
from hal.board import Edge, Levels, Notice, Signal
from wiring.parts import BUTTON, FOX_DOWN, LINES

OptionName = Literal[
    "volume", "fox", "language", "max_volume", "play_minutes", "quiet_hours", "teach", "more_time"
]
LimitName = Literal["quiet", "time_up", "time_unknown"]  # the fields of `InForce`
CommandName = Literal["undo", "give", "refused", "confirming", OptionName, LimitName]


class Command(NamedTuple):
    """Something from outside the pins. "refused" is the guard's answer to `Fire`."""

    time: int
    name: CommandName
    value: int | str = 0


Input = Signal | Command


class Moment(NamedTuple):
    """What was decided at one instant."""

    time: int
    moves: list[Move | Undo]
    events: list[Event]
    scene: Scene

    @property
    def begins(self) -> bool:
        """A game starts or is resumed here, perhaps on a new clock."""
        return any(isinstance(event, Start) for event in self.events)


class Table:
    def __init__(
        self,
        setup: Setup,
        explain: Callable[[int, str], None] | None = None,
        menu: Literal["new", "resume"] | None = None,
        absent: Collection[int] = (),
    ) -> None:
        """`absent` are the lines that a capture did not record."""
        profile = setup.profile
        self.now, self.parts = setup.start.time, profile.parts
        self.moments: list[Moment] = []  # until they are taken
        self._on_reason = explain
        self._moves: list[Move | Undo] = []
        self._events: list[Event] = []
        self._blind = self.link_lost = False
        self._stale = True
        self._lost = LostEdges(0, 0)

        self.senses = Senses(profile, setup.start, self._on_gesture, self._explain, absent)
        if setup.home_mark:
            self.senses.assume_home_mark(setup.home_mark)
        if setup.resumed:
            self.senses.assume_nothing_of_the_reeds()
        self._faults = Faults(profile, self.senses)
        self._fox = FoxLauncher(profile, self.senses.latch, self._announce, self._explain)
        self._prompter = Prompter(profile.timings, self.now, self._fox)
        self._idle_timer = self._prompter.idle_timer
        self.stage = self._open(setup, menu)
        self._controls = Controls(setup, self.stage, self._announce, self._prompter.repeat)
        self.options, self._presses = self._controls.options, self._controls.presses
        self.scene = Scene(self.stage.view, Prompt("wait"), at_menu=bool(menu))
        self._look_at = self.now  # no timer is due before this, so an edge need not look for one
        self._deadline: int | None = None  # the exact time, until something changes it
        self._conclude()

    def feed(self, signal: Input) -> int:
        """Returns the time at which the input was taken: a late one cannot turn the clock back."""
        if isinstance(signal, Edge):
            return self.edge(*signal)
        now = max(self.now, signal.time)
        self.advance(now)
        self.now = now
        match signal:
            case Levels(levels=levels):
                self._correct(levels)
            case Notice(kind=kind):
                self._explain(f"{kind}: edges may have been missed")
                self._blind, self.link_lost = True, kind == "link-lost"
                self._note_activity()
                self._fox.stand_down()
            case Command(name=name, value=value):
                self._obey(name, value)
        self._look_at, self._deadline = now, None
        self._conclude()
        return now

    def edge(self, time: int, line: int, level: int) -> int:
        if time < self.now:
            time = self.now
        if time >= self._look_at:
            self.advance(time)
        self.now, self._deadline = time, None
        if not self._blind:
            soonest = self.senses.edge(time, line, level)
            if soonest < self._look_at:
                self._look_at = soonest
            if self._stale:
                self._conclude()
        return time

    @property
    def may_fire(self) -> bool:
        """Whether a `Fire` of a moment ago still stands."""
        return self._fox.may_fire

    @property
    def wants_confirmation(self) -> bool:
        return self._controls.wants_confirmation

    def take(self) -> list[Moment]:
        moments, self.moments = self.moments, []
        return moments

    @property
    def deadline(self) -> int:
        if self._deadline is None:
            sensed = NEVER if self._blind else self.senses.deadline
            timers = self._timer_deadline(), self._idle_deadline()
            self._deadline = min(sensed, self._fox.deadline, self._presses.deadline, *timers)
        return self._deadline

    def advance(self, until: int) -> None:
        """Let time pass. Each timer fires at its own deadline, however late this is called."""
        while (deadline := self.deadline) <= until:
            now = self.now = max(self.now, deadline)
            self._deadline = None
            if not self._blind:
                self.senses.wake(now)
            if self._fox.deadline <= now:
                self._fox.wake(now)
            if self._presses.deadline <= now:
                self._presses.wake()
            if isinstance(self.stage, Referee) and self._timer_deadline() <= now:
                self._note_activity()
                self.stage.time_up()
            if self._idle_deadline() <= now:
                self._idle()
            if self._stale:
                self._conclude()
        self._look_at = deadline

    def _open(self, setup: Setup, menu: str | None) -> Menu | Referee:
        settings = setup.settings
        if menu:
            self._announce(Hint("hello"))
            return Menu(settings, setup.profile.parts, menu == "resume", self._announce)
        match = Match(settings, setup.resumed or ())
        self._announce(Start(settings.game, settings.players, setup.resumed is not None))
        for event in match.opening if setup.resumed is None else [Recap(match.view)]:
            self._announce(event)
        undo_cancels_spin = not setup.first_controls
        return Referee(match, self.senses, self._announce, self._explain, undo_cancels_spin)

    def _on_gesture(self, gesture: Gesture) -> None:
        if isinstance(gesture, Reassessed | FellShort):  # these come of time, not of a hand
            self._stale = True
            self._fox.switch_failed = FOX_DOWN in self.senses.health.failed
            self.stage.on_gesture(gesture)
            return
        dozing = self._idle_timer.dozing
        self._note_activity()
        if isinstance(gesture, Moved):
            self._fox.stand_down()
        elif isinstance(gesture, Stopped):
            self._report_loss()
        self._controls.on_gesture(gesture, self.now, dozing)

    def _report_loss(self) -> None:
        lost = LostEdges(self.senses.encoder.illegal, self.senses.count.slipped)
        if lost != self._lost:
            self._lost = lost
            self._announce(lost)

    def _obey(self, name: str, value: int | str) -> None:
        if name == "refused":
            self._explain("the pulse was refused")
            return
        if name == "confirming":
            self._controls.wants_confirmation = bool(value)
            return
        if name in get_args(LimitName):  # these come of time, and wake nobody
            self._controls.follow_limit(name, bool(value), self._idle_timer.dozing)
            return
        self._note_activity()
        if name in get_args(OptionName):
            self.options.set(name, value)
        elif name == "undo" and isinstance(self.stage, Referee):
            self.stage.undo()
        elif name == "give" and isinstance(self.stage, Referee):
            self.stage.choose(str(value))

    def _correct(self, levels: tuple[int, ...]) -> None:
        for line, level in enumerate(levels):
            if level != self.senses.levels[line]:
                self._explain(f"{LINES[line]} was polled at {level}: an edge was missed")
                self.senses.edge(self.now, line, level)
        if self._blind and not self.link_lost:
            self._blind = False
            self.senses.doubt(self.now)

    def _note_activity(self) -> None:
        self._prompter.note_activity(self.now)
        self._stale = True

    def _timer_deadline(self) -> int:
        return self.stage.timer.deadline if isinstance(self.stage, Referee) else NEVER

    def _idle_deadline(self) -> int:
        return NEVER if self.senses.field.turning and not self._blind else self._idle_timer.deadline

    def _idle(self) -> None:
        held = self.senses.button.switch.closed and BUTTON not in self.senses.health.failed
        if not self._controls.time_out(self.now, held):
            self._idle_timer.renew(self.now)
            return
        self._prompter.remind()
        self._stale = True
        if self._idle_timer.dozing:
            self._announce(Doze())
            if isinstance(self.stage, Menu):
                self.stage.clear_seats()

    def _announce(self, news: Event | Move | Undo) -> None:
        self._stale = True
        if isinstance(news, Event):
            self._events.append(news)
        else:
            self._moves.append(news)
            self._fox.stand_down()

    def _explain(self, reason: str) -> None:
        if self._on_reason:
            self._on_reason(self.now, reason)

    def _conclude(self) -> None:
        """Close this instant: free the fox if he is due, and say what is wanted next."""
        stage, preferences = self.stage, self.options.limited
        if isinstance(stage, Referee) and not self._blind:
            stage.count_kept_spin()
        events = self._events
        if preferences.fox == "jumps" and any(isinstance(event, FoxJump) for event in events):
            self._fox.jump(self.now)
        prompt = Prompt("link") if self.link_lost else self._controls.prompt
        if faults := self._faults.news(prompt):
            events += faults
            self._idle_timer.renew(self.now)
        events = self._prompter.with_prompt(events, prompt, self.now)
        scene = self._scene(prompt, preferences)
        if events or scene != self.scene:
            self.moments.append(Moment(self.now, self._moves, events, scene))
        self.scene, self._moves, self._events = scene, [], []
        self._stale = False

    def _scene(self, prompt: Prompt, preferences: Preferences) -> Scene:
        stage, home_mark, dozing = self.stage, self.senses.home.mark, self._idle_timer.dozing
        if isinstance(stage, Menu):
            return Scene(stage.view, prompt, (), home_mark, dozing, preferences, at_menu=True)
        due = stage.match.due
        asked = due if due and due.action == prompt.want else None
        stage.timer.follow(self.now, None if self._blind else asked)
        self._look_at = min(self._look_at, stage.timer.deadline)
        return Scene(
            stage.view,
            prompt,
            showing=() if self._blind else tuple(stage.showing.items()),
            home_mark=home_mark,
            dozing=dozing,
            preferences=preferences,
            asks_for_move=asked is not None,
            open_spots=asked.spots if asked else (),
            timer_began=stage.timer.began,
        )
