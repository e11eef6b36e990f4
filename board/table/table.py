"""The middle of the program: one function of the timed signals, the seed and the settings.

It is told the time and never asks for it, and says when it next wants waking. Live play, the
simulator and replay differ only in where its signals come from.
"""

from collections.abc import Callable, Collection, Sequence
from typing import Literal

from msgspec.structs import replace

from board.games.events import Event, FoxJump, Prompt, Recap
from board.games.match import Match
from board.games.moves import Move, Undo
from board.sensing.gestures import (
    NEVER,
    Doubted,
    FellShort,
    Gesture,
    Lifted,
    Moved,
    Reassessed,
    Snapshot,
    Stopped,
    Symptom,
)
from board.sensing.senses import Known, Senses
from board.table.controls import Controls
from board.table.events import Doubt, Doze, Hint, LostEdges, Moment, Scene, Start
from board.table.faults import Faults
from board.table.fox_launcher import FoxLauncher
from board.table.house_rules import HouseRules
from board.table.inputs import Command, Input, MenuTap, NewRules, Setup
from board.table.menu import Menu
from board.table.missing import Missing
from board.table.prompter import Prompter
from board.table.referee import Referee
from hal.board import MS, Edge, Levels, Notice


class Table:
    def __init__(
        self,
        setup: Setup,
        explain: Callable[[int, str], None] | None = None,
        menu: Literal["new", "resume"] | None = None,
        absent: Collection[int] = (),
    ) -> None:
        """`absent` are the lines that a capture did not record."""
        profile = self.profile = setup.profile
        self.now = setup.start.time
        self.moments: list[Moment] = []  # until they are taken
        self.link_lost = self._blind = False  # blind means that edges are being missed
        self._on_reason = explain
        self._moves: list[Move | Undo] = []
        self._events: list[Event] = []
        self._stale = True  # something has happened that no moment tells of yet
        self._lost = LostEdges(0, 0)
        self._touched_at = -NEVER
        self._setup, self._welcoming = setup, setup.welcomes

        switches = {spot: why for spot, why in setup.retired if why != "no-magnet"}
        known = Known(setup.home_mark, switches, pick_may_be_due=bool(setup.resumed))
        self._senses = Senses(profile, setup.start, self._on_gesture, self._explain, absent, known)
        self._missing = Missing(profile.encoder.knob, dict(setup.retired).keys() - switches)
        self._faults = Faults(profile)
        self._fox = FoxLauncher(profile, self._announce, self._explain)
        self._prompter = Prompter(profile.timings, self.now, self._fox_needs_reminder)
        self._idle_timer = self._prompter.idle_timer
        self.stage = self._open(setup, menu)
        self._referee = self.stage if isinstance(self.stage, Referee) else None
        self._controls = Controls(setup, self.stage, self._announce, self._prompter.repeat)
        self.scene = Scene(self.stage.view, Prompt("wait"), at_menu=bool(menu))
        self._look_at = self.now  # no timer is due before this, so an edge need not look for one
        self._deadline: int | None = None  # the exact time, until something changes it
        self._conclude()

    @property
    def board(self) -> Snapshot:
        return self._senses.snapshot()

    @property
    def levels(self) -> Sequence[int]:
        return self._senses.levels

    @property
    def rattling(self) -> Collection[int]:
        return self._senses.rattling

    @property
    def rules(self) -> HouseRules:
        return self._controls.rules

    @property
    def bearing(self) -> int:
        """The stop that the field, or a knob's light, is nearest to. It does not wrap."""
        return self._senses.nearest_stop + (self._referee.light.lead if self._referee else 0)

    @property
    def retired(self) -> tuple[tuple[int, Symptom], ...]:
        board = self.board
        spots = board.failed_spots - self.profile.unfitted_spots
        failed = {spot: board.faults[f"reed{spot}"] for spot in spots}
        return tuple(sorted((self._missing.retired | failed).items()))

    @property
    def may_fire(self) -> bool:
        return self._fox.may_fire(self.board)

    @property
    def awaits_welcome(self) -> bool:
        """A timer is being held back until the table is told "introduced"."""
        due = self._referee.match.due if self._referee and self._welcoming else None
        return due is not None and due.seconds is not None

    def feed(self, signal: Input) -> int:
        """Returns the time at which the input was taken: a late one cannot turn the clock back."""
        if isinstance(signal, Edge):
            return self.edge(*signal)
        now = max(self.now, signal.time)
        self.advance(now)
        self.now = now
        self._look()
        match signal:
            case Levels(levels=levels):
                self._senses.correct(now, levels)
                if self._blind and not self.link_lost:
                    self._blind = False
                    self._senses.lose_track(now)
            case Notice(kind=kind):
                self._explain(f"{kind}: edges may have been missed")
                self._blind, self.link_lost = True, kind == "link-lost"
                self._note_activity()
                self._fox.stand_down()
            case NewRules(rules=rules):
                self._controls.follow(rules, self._idle_timer.dozing)
                if not self._fox_jumps:
                    self._fox.stand_down()
            case Command(name=name, value=value):
                self._obey(name, value)
            case MenuTap(choice=choice):
                self._note_activity()
                self._controls.tap_menu(choice, now)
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
            soonest = self._senses.edge(time, line, level)
            if soonest < self._look_at:
                self._look_at = soonest
            if self._stale:
                self._conclude()
        return time

    def take(self) -> list[Moment]:
        moments, self.moments = self.moments, []
        return moments

    @property
    def deadline(self) -> int:
        if self._deadline is None:
            sensed, referee = NEVER if self._blind else self._senses.deadline, self._referee
            game = min(referee.timer.deadline, referee.light.deadline) if referee else NEVER
            own = self._fox.deadline, self._controls.deadline, self._idle_deadline()
            self._deadline = min(sensed, game, *own)
        return self._deadline

    def advance(self, until: int) -> None:
        """Let time pass. Each timer fires at its own deadline, however late this is called."""
        while (deadline := self.deadline) <= until:
            now = self.now = max(self.now, deadline)
            self._deadline = None
            if not self._blind:
                self._senses.wake(now)
            if self._stale:
                self._conclude()  # a move that was sensed just now has stopped its timers
            self._wake_timers(now)
            if self._stale:
                self._conclude()
        self._look_at = deadline

    def _wake_timers(self, now: int) -> None:
        referee = self._referee
        if self._fox.deadline <= now:
            self._fox.wake(now, self.board)
        if self._controls.deadline <= now:
            self._note_activity()
            self._controls.wake(now)
        if self._idle_deadline() <= now:
            self._idle()
        elif referee and referee.light.deadline <= now:
            self._look()
            referee.step_light()
        elif referee and referee.timer.deadline <= now:
            self._look()
            referee.time_up()

    def _open(self, setup: Setup, menu: str | None) -> Menu | Referee:
        settings, announce = setup.settings, self._announce
        if menu:
            announce(Hint("hello"))
            return Menu(settings, setup.profile.parts, menu == "resume", announce)
        match = Match(settings, setup.resumed or ())
        announce(Start(settings.game, settings.players, setup.resumed is not None))
        for event in match.opening if setup.resumed is None else [Recap(match.view)]:
            announce(event)
        knob = setup.profile.encoder.knob
        return Referee(match, self.now, self.board, self._missing, announce, self._explain, knob)

    def _look(self, board: Snapshot | None = None) -> Snapshot:
        board = board or self.board
        if self._referee:
            self._referee.see(self.now, board)
        return board

    def _on_gesture(self, gesture: Gesture, board: Snapshot) -> None:
        if self._moves and isinstance(gesture, Lifted):
            self._conclude()  # an eager pick gets a moment of its own, so that each move is told of
        self._look(board)
        self._missing.follow(self.now, gesture, board)
        self._stale = True
        # These come from timers, so they must not wake a dozing board.
        if isinstance(gesture, Reassessed | FellShort | Doubted):
            self.stage.on_gesture(gesture)
            return
        dozing, self._touched_at = self._idle_timer.dozing, self.now
        self._note_activity()
        if isinstance(gesture, Moved):
            self._fox.stand_down()
        lost = LostEdges(board.illegal_steps, board.slipped_counts)
        if isinstance(gesture, Stopped) and lost != self._lost:
            self._lost = lost
            self._announce(lost)
        self._controls.on_gesture(gesture, self.now, dozing)

    def _obey(self, name: str, value: int | str) -> None:
        if name == "refused":
            self._explain("the pulse was refused")
            return
        self._note_activity()
        if name == "introduced":
            self._welcoming = False
        elif name not in ("undo", "give"):
            self._controls.change_option(name, value)
        elif self._referee and name == "undo":
            self._referee.undo()
        elif self._referee:
            self._referee.choose(str(value))

    def _note_activity(self) -> None:
        self._prompter.note_activity(self.now)
        self._stale = True

    def _idle_deadline(self) -> int:
        return NEVER if self._senses.turning and not self._blind else self._idle_timer.deadline

    def _idle(self) -> None:
        if not self._controls.time_out(self.now, self.board.button_down):
            self._idle_timer.renew(self.now)
            return
        self._prompter.remind()
        self._stale = True
        if self._idle_timer.dozing:
            self._announce(Doze())
            if isinstance(self.stage, Menu):
                self.stage.clear_seats()

    @property
    def _fox_jumps(self) -> bool:
        """Otherwise a grown-up, or quiet hours, have left him only his noise."""
        return self.rules.limited(self.profile).fox == "jumps"

    def _fox_needs_reminder(self) -> bool:
        return self._fox.needs_reminder(self.now, self.board)

    def _announce(self, news: Event | Move | Undo) -> None:
        self._stale = True
        if isinstance(news, Event):
            self._events.append(news)
        else:
            self._moves.append(news)
            self._welcoming = False
            self._fox.stand_down()

    def _explain(self, reason: str) -> None:
        if self._on_reason:
            self._on_reason(self.now, reason)

    def _conclude(self) -> None:
        """Close this instant: free the fox if he is due, and say what is wanted next."""
        board, events = self._look(), self._events
        if any(isinstance(event, FoxJump) for event in events) and self._fox_jumps:
            self._fox.jump(self.now, board, self._touched_at + self.profile.timings.doze_ms * MS)
        prompt = Prompt("link") if self.link_lost else self._controls.prompt
        if self.awaits_welcome and prompt.seat:
            prompt = Prompt("wait", prompt.seat)
        if faults := self._faults.news(board, self._missing, prompt):
            # A part is named before any move is doubted on its account.
            events = sorted(events + faults, key=lambda event: isinstance(event, Doubt))
            self._idle_timer.renew(self.now)
        events = self._prompter.with_prompt(events, prompt)
        scene = self._scene(prompt, board)
        if events or scene != self.scene:
            self.moments.append(Moment(self.now, self._moves, events, scene))
        self.scene, self._moves, self._events = scene, [], []
        self._stale, self._deadline = False, None

    def _scene(self, prompt: Prompt, board: Snapshot) -> Scene:
        referee, dozing = self._referee, self._idle_timer.dozing
        scene = Scene(
            self.stage.view,
            prompt,
            home_mark=board.home_mark,
            dozing=dozing,
            preferences=self.rules.limited(self.profile),
            at_menu=not referee,
            retired=tuple(sorted(board.failed_spots.union(self._missing.retired))),
            parts=self.profile.parts,
            on_screen=self._setup.on_screen,
            teaches=self._setup.teaches,
        )
        if not referee:
            return scene
        due, light = referee.due, referee.light
        asked = due if due and due.action == prompt.want else None
        referee.timer.follow(self.now, None if self._blind or dozing else asked, board.button_down)
        self._look_at = min(self._look_at, referee.timer.deadline, light.deadline)
        return replace(
            scene,
            showing=() if self._blind else tuple(referee.showing.items()),
            home_mark=light.spot(board) if light.ends_at else board.home_mark,
            asks_for_move=asked is not None,
            open_spots=asked.spots if asked else (),
            timer_began=referee.timer.began,
        )
