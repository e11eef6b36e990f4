"""From switching on to switching off: the menu, games, rematches. One thread owns all of it."""

from collections import deque
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Literal, get_args

from msgspec.structs import asdict, replace

from board.games.chance import draw
from board.games.lines import Line
from board.games.moves import Move
from board.games.settings import Settings
from board.journal.resume import game_to_offer, read_again
from board.journal.saved import SavedGame
from board.journal.store import JournalStore
from board.journal.writer import Journal
from board.loop.game_loop import GameLoop
from board.loop.household import Household
from board.loop.limit_keeper import LimitKeeper
from board.loop.watcher import Watcher, Watchers
from board.show.speech import SpeechScheduler
from board.show.voice import check_names
from board.table.events import Preferences
from board.table.limits import from_profile
from board.table.options import REQUESTS, with_preference
from board.table.playable import check_for_board
from board.table.table import Command, CommandName, LimitName, OptionName, Setup, Table
from hal.board import Board, Levels, Notice, Speaker
from wiring.files.errors import BadInputError, excerpt
from wiring.profile import Profile

Ending = Literal["stopped", "shut-down"]


class Session:
    """All but `run` may be called from any thread, and `stop` from a signal handler too."""

    def __init__(
        self,
        profile: Profile,
        board: Board,
        speaker: Speaker,
        settings: Settings,
        preferences: Preferences | None = None,
        store: JournalStore | None = None,
        *,
        real_time: bool = True,
    ) -> None:
        self.profile, self.board = profile, board
        self.settings = settings  # of the current game, or the last one
        self.preferences = preferences or from_profile(profile)  # as chosen, not as limited
        self.speech = SpeechScheduler()
        self.watchers: list[Watcher] = []
        limits = LimitKeeper(profile.limits)
        self.household = Household(settings, self.preferences, self.speech, limits)
        self.wants_confirmation = False  # while it is set, a hold of the button gives `Confirmed`
        self._lines: deque[Line] = deque(maxlen=4)
        self._names: deque[Sequence[str]] = deque(maxlen=1)
        self._speaker, self._store = speaker, store
        self._watcher = Watchers(self.watchers)
        self._journal = Journal(board.wake if real_time else None)
        self._game_loop: GameLoop | None = None
        self._saved: SavedGame | None = None
        self._commands: deque[Command] = deque(maxlen=100)
        self._requested: Settings | Literal["resume", "rematch"] | None = None
        self._stopping = self._seed_used = False

    @property
    def table(self) -> Table | None:
        """For watchers to read, on the loop's thread."""
        return self._game_loop.table if self._game_loop else None

    @property
    def journal_path(self) -> Path | None:
        """Where the current game is being recorded, if it is."""
        return self._journal.path if self._journal.recording else None

    def command(self, name: CommandName, value: int | str = 0) -> None:
        self._commands.append(Command(0, name, value))
        self.board.wake()

    @property
    def limits(self) -> LimitKeeper:
        return self.household.limits

    def set_option(self, name: OptionName, value: int | str) -> None:
        """Change a preference or a limit. It is announced, journalled and remembered."""
        if name not in get_args(OptionName):
            raise BadInputError(f"there is no option '{excerpt(name)}'")
        languages = self.speech.voice.languages
        if name == "language" and value not in languages:
            raise BadInputError(f"`language` must be one of {', '.join(languages)}")
        if name not in REQUESTS:
            with_preference(self.preferences, name, value)
        self.command(name, "on" if name in REQUESTS else value)

    def set_names(self, names: Sequence[str]) -> None:
        """They are remembered, and never reach the table or its journal."""
        self._names.append(check_names(names))
        self.board.wake()

    def say(self, line: Line) -> None:
        self._lines.append(line)
        self.board.wake()

    def start(self, settings: Settings) -> None:
        """Leave whatever is going on for a new game. It gets a seed of its own."""
        check_for_board(settings, self.profile.parts)
        if self.limits.in_force.time_up:
            raise BadInputError("play time is over; a grown-up can give more in the options")
        self._requested = settings
        self.board.wake()

    def resume(self) -> None:
        """Take up the game that the menu is offering, if it is offering one."""
        if self._saved:
            self._requested = "resume"
            self.board.wake()

    def rematch(self) -> None:
        if not self.limits.in_force.time_up:
            self._requested = "rematch"
            self.board.wake()

    def stop(self) -> None:
        self._stopping = True
        self.board.wake()

    def run(
        self, first: Literal["game", "menu", "resume"], saved: SavedGame | None = None
    ) -> Ending:
        """`saved` is the game to resume, or the one that the first menu offers."""
        destination: str = first
        self._saved = saved
        self.watchers.insert(0, self.household)
        with closing(self._journal):
            while destination not in ("stopped", "shut-down"):
                self.household.look(self._game_loop.now if self._game_loop else self.board.now())
                time_up = self.limits.in_force.time_up
                may_resume = self.limits.game_in_hand or not time_up
                if time_up and not (destination == "resume" and may_resume):
                    destination = "menu"
                if destination == "menu":
                    self.settings = self.settings.replace(**self.household.last.options)
                    if self._game_loop and self._store:
                        self._saved = game_to_offer(self._store, self.profile)
                    self._saved = self._saved if may_resume else None
                    destination = self._run_table(
                        Journal(), menu="resume" if self._saved else "new"
                    )
                    continue
                saved, self._saved = self._saved, None
                if destination == "resume" and saved:
                    match = (read_again(saved) if self._game_loop else saved).match
                    self.settings = match.settings.replace(
                        **{**self.settings.options, **match.settings.options}
                    )
                    self._journal.open(saved.path)
                    destination = self._run_table(self._journal, resumed=tuple(match.moves))
                else:
                    self._prepare_new_game(rematch=destination == "rematch")
                    destination = self._run_table(self._journal)
        assert self._game_loop
        self._game_loop.finish_speaking(lambda: self._stopping)
        return "stopped" if destination == "stopped" else "shut-down"

    def _prepare_new_game(self, rematch: bool) -> None:
        settings = self.settings
        if self._seed_used:
            settings = settings.replace(seed=draw(settings.seed, "next game", 0) >> 1)
        if rematch:
            settings = settings.replace(first_seat=settings.seat_after(settings.first_seat))
        else:
            self.household.chose(settings)
        self.settings = settings
        if self._store:
            self._store.start_game(self._journal)

    def _run_table(
        self,
        journal: Journal,
        resumed: tuple[Move, ...] | None = None,
        menu: Literal["new", "resume"] | None = None,
    ) -> str:
        """Run one table until it is left. Returns where to go next."""
        before = self.table
        home_mark = before.senses.home.mark if before else None
        levels = self._levels()
        voice = self.speech.voice
        preferences = replace(self.preferences, language=voice.language)
        setup = Setup(self.profile, self.settings, preferences, levels, home_mark, resumed)
        setup = replace(setup, in_force=self.limits.in_force, languages=voice.languages)
        self._seed_used |= not menu
        journal.begin(setup)
        table = Table(setup, self._watcher.on_reason, menu)
        game_loop = self._game_loop = GameLoop(
            table, self.board, self._speaker, journal, self._watcher, self.speech
        )
        if before and before.link_lost:
            game_loop.feed(Notice(table.now, "link-lost"))
        while not (game_loop.leave or self._requested or self._stopping):
            game_loop.step()
            while self._commands:
                game_loop.feed(self._commands.popleft())
            if table.wants_confirmation != self.wants_confirmation:
                game_loop.feed(Command(0, "confirming", int(self.wants_confirmation)))
            while self._lines:
                game_loop.say(self._lines.popleft())
            if self._names:
                self.household.rename(self._names.popleft())
            if table.options.in_force != self.limits.in_force:
                self._tell_of_limits(game_loop)
            self.preferences = table.options.preferences
        journal.end(table.now)
        if self._stopping:
            return "stopped"
        requested, self._requested = self._requested, None
        if isinstance(requested, Settings):
            self.settings = requested.replace(seed=self.settings.seed)
            return "game"
        self.settings = table.stage.settings
        return game_loop.leave.to if game_loop.leave else requested or "menu"

    def _tell_of_limits(self, game_loop: GameLoop) -> None:
        told, in_force = game_loop.table.options.in_force, asdict(self.limits.in_force)
        for name in get_args(LimitName):
            if in_force[name] != getattr(told, name):
                game_loop.feed(Command(0, name, int(in_force[name])))

    def _levels(self) -> Levels:
        """Each table starts from the time and levels at which the last one ended."""
        if before := self._game_loop:
            return Levels(before.now, tuple(before.levels))
        self.board.read(self.board.now())
        return self.board.poll()
