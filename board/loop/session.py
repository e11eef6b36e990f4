"""From switching on to switching off: the menu, games, rematches. One thread owns all of it."""

import logging
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Literal, TypeVar, cast, get_args

from board.games.chance import draw
from board.games.lines import Line
from board.games.moves import Move
from board.games.settings import Settings
from board.household.household import Household
from board.journal.resume import game_to_offer, read_again
from board.journal.saved import SavedGame
from board.journal.store import JournalStore
from board.journal.writer import Journal
from board.loop.game_loop import GameLoop
from board.loop.requests import Requests
from board.loop.watcher import Watcher, Watchers
from board.show.speech import ASIDE, SpeechScheduler
from board.show.voice import Voice, check_names
from board.table.dealing import dealt_for
from board.table.events import Checkup, Moment
from board.table.inputs import Command, CommandName, MenuTap, NewRules, OptionName, Setup
from board.table.menu import Menu
from board.table.options import ACTIONS
from board.table.playable import check_for_board
from board.table.referee import Referee
from board.table.table import Table
from hal.board import Board, Levels, Notice, Speaker
from wiring.files.errors import BadInputError
from wiring.profile import Profile

log = logging.getLogger(__name__)

T = TypeVar("T")

Ending = Literal["stopped", "shut-down", Checkup]
ENDINGS = get_args(Ending)


class Session:
    """Another thread may call only `ask` and `stop`, and a signal handler only `stop`."""

    def __init__(
        self,
        profile: Profile,
        board: Board,
        speaker: Speaker,
        settings: Settings,
        household: Household,
        voice: Voice | None = None,
        store: JournalStore | None = None,
        *,
        real_time: bool = True,
    ) -> None:
        self.profile, self.board, self.household = profile, board, household
        self.settings = settings  # of the current game, or the last one
        self.watchers: list[Watcher] = []
        self.on_screen = False  # the game is played on the page, with no pieces to hand over
        self.step = 0  # counts the states of the game, so that a request can name the one it is for
        voice = voice or Voice(language=household.language, names=household.names)
        household.speak_for_now(voice.language, voice.languages, voice.names)
        if voice.workshop:
            voice.workshop.waits = not real_time
        self.speech = SpeechScheduler(voice)
        self._speaker, self._store = speaker, store
        self._watcher, self._requests = Watchers(self.watchers), Requests(board.wake)
        self._journal = Journal(board.wake if real_time else None)
        self.table: Table | None = None
        self._game_loop: GameLoop | None = None
        self._saved: SavedGame | None = None
        self._requested: Settings | str | None = None  # a new game, or where else to go
        self._next_seed = settings.seed
        self._said_once: set[str] = set()
        self._stopping = False

    def ask(self, action: Callable[[], T]) -> Future[T]:
        """Has the loop do something between two of its steps, such as call a method below."""
        return self._requests.ask(action)

    def stop(self) -> None:
        self._stopping = True
        self.board.wake()

    @property
    def journal_path(self) -> Path | None:
        """Where the current game is being recorded, if it is."""
        return self._journal.path if self._journal.recording else None

    @property
    def next_game(self) -> Settings:
        """What a new game would start from. At the menu, that is the game on offer."""
        stage = self.table.stage if self.table else None
        return (
            stage.settings if isinstance(stage, Menu) else self.household.next_game(self.settings)
        )

    def command(self, name: CommandName, value: int | str = 0) -> None:
        self._loop.feed(Command(0, name, value))

    def set_option(self, name: OptionName, value: int | str) -> None:
        """Change a preference or a limit. It is announced, journalled and remembered."""
        self.household.check_change(name, value)
        self.command(name, "on" if name in ACTIONS else value)
        self._pass_on_rules()

    def set_names(self, names: Sequence[str]) -> None:
        """They are remembered, and never reach the table or its journal."""
        self.household.rename(check_names(names))
        self.speech.voice.rename(self.household.names)

    def say(self, line: Line) -> None:
        self._loop.say(line)

    def start(self, settings: Settings) -> None:
        """Leave whatever is going on for a new game. It gets a seed of its own."""
        check_for_board(settings, self.profile.parts)
        self.check_time_left()
        self._requested = settings

    def rematch(self) -> None:
        self.check_time_left()
        self._requested = "rematch"

    def resume(self) -> None:
        if not self._saved:
            raise BadInputError("the menu is not offering a game to finish")
        self._requested = "resume"

    def tap_menu(self, choice: str | int) -> None:
        self._loop.feed(MenuTap(0, choice))

    def leave(self, to: Literal["menu", "shut-down", Checkup]) -> None:
        self._requested = to
        if to == "shut-down":
            self.say(Line("goodbye"))

    def check_time_left(self) -> None:
        if self.household.rules.in_force.time_up:
            raise BadInputError("play time is over; a grown-up can give more in the options")

    def run(
        self, first: Literal["game", "menu", "resume"], saved: SavedGame | None = None
    ) -> Ending:
        """`saved` is the game to resume, or the one that the first menu offers."""
        destination: str = first
        self._saved = saved
        self.household.start_from(self.settings)
        with closing(self._journal), closing(self._requests):
            while destination not in ENDINGS:
                self.household.look(self._game_loop.now if self._game_loop else self.board.now())
                time_up = self.household.rules.in_force.time_up
                may_resume = self.household.game_in_hand or not time_up
                if destination == "resume" and may_resume and self._saved:
                    destination = self._resume(self._saved)
                elif destination == "menu" or time_up:
                    destination = self._show_menu(may_resume)
                else:
                    destination = self._play_new_game(rematch=destination == "rematch")
        self._loop.finish_speaking(lambda: self._stopping)
        return cast(Ending, destination)

    @property
    def _loop(self) -> GameLoop:
        assert self._game_loop, "requests are answered only while a table is open"
        return self._game_loop

    def _show_menu(self, may_resume: bool) -> str:
        self.settings = self.household.next_game(self.settings)
        if self._game_loop and self._store:
            self._saved = game_to_offer(self._store, self.profile)
        self._saved = self._saved if may_resume else None
        return self._run_table(Journal(), menu="resume" if self._saved else "new")

    def _resume(self, saved: SavedGame) -> str:
        match, self._saved = (read_again(saved) if self._game_loop else saved).match, None
        try:
            self._journal.open(saved.path)
        except BadInputError as error:
            if not self._game_loop:
                raise
            log.warning("%s", error)
            return self._show_menu(may_resume=False)
        self.settings = match.settings
        return self._run_table(self._journal, resumed=tuple(match.moves))

    def _play_new_game(self, rematch: bool) -> str:
        """Seeds follow one another, whatever was resumed between, so that none is used twice."""
        settings, self._saved = self.settings.replace(seed=self._next_seed), None
        self._next_seed = draw(settings.seed, "next game", 0) >> 1
        if rematch:
            settings = settings.replace(first_seat=settings.seat_after(settings.first_seat))
        else:
            self.household.play(settings)
        self.settings = dealt_for(self.profile, settings)
        if self._store:
            self._store.start_game(self._journal)
        return self._run_table(self._journal)

    def _run_table(
        self,
        journal: Journal,
        resumed: tuple[Move, ...] | None = None,
        menu: Literal["new", "resume"] | None = None,
    ) -> str:
        """Runs one table until it is left. Returns where to go next."""
        before, setup = self.table, self._setup(resumed)
        table = self.table = Table(setup, self._watcher.on_reason, menu)
        journal.begin(setup, table.stage.match.moves if isinstance(table.stage, Referee) else ())
        loop = self._game_loop = GameLoop(
            table, self.board, self._speaker, journal, self._watcher, self.speech, self._on_moment
        )
        if before and before.link_lost:
            loop.feed(Notice(table.now, "link-lost"))
        while not (loop.leave or self._requested or self._stopping):
            self._watcher.on_tick(loop.now)  # before the wait, so that no watcher is left behind
            if not self._requests.answer_next():
                loop.step()
            self.household.on_tick(loop.now)
            self._pass_on_rules()
            if table.awaits_welcome and not self.speech.speaking:
                self.command("introduced")
            if self.household.cannot_save:
                self.say_once("cannot-save")
            unrecorded = self._store and not menu and (journal.failed or not journal.recording)
            if unrecorded or self.household.cannot_record:
                self.say_once("cannot-record")
        journal.end(table.now)
        if self._stopping:
            return "stopped"
        requested, self._requested = self._requested, None
        if isinstance(requested, Settings):
            self.settings = requested
            return "game"
        self.settings = table.stage.settings
        return loop.leave.to if loop.leave else requested or "menu"

    def _setup(self, resumed: tuple[Move, ...] | None) -> Setup:
        """Each table starts from the time, the levels and the knowledge that the last one left."""
        fixed = self.profile, self.settings, self.household.rules
        teaches = not self.household.has_learnt(self.settings.game)
        setup = partial(Setup, *fixed, welcomes=True, on_screen=self.on_screen, teaches=teaches)
        if not (loop := self._game_loop):
            self.board.read(self.board.now())
            return setup(self.board.poll(), resumed)
        start, table = Levels(loop.now, tuple(loop.levels)), loop.table
        return setup(start, resumed, table.board.home_mark, table.retired)

    def _on_moment(self, moment: Moment) -> None:
        """This comes before the speech, so a change of language is said in the new language."""
        self.step += bool(moment.moves or moment.begins)
        self.household.on_moment(moment, self.settings, self.journal_path)
        self.speech.voice.language = self.household.language

    def _pass_on_rules(self) -> None:
        if self._loop.table.rules != self.household.rules:
            self._loop.feed(NewRules(0, self.household.rules))

    def say_once(self, key: str) -> None:
        """For a warning to the grown-ups, which play must not cut off."""
        if key not in self._said_once:
            self._said_once.add(key)
            self.say(Line(key, kind=ASIDE, owed=True, within=120))
