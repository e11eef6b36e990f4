"""A session, as the page sees and steers it.

The server's thread never looks into the session. It reads what the loop's thread has published
here, and it changes things only by asking the loop, which answers each request.
"""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from datetime import datetime, timedelta, timezone
from functools import partial
from random import Random
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from board.games.catalogue import all_games
from board.games.events import Undone
from board.household.saver import Saving
from board.loop.session import Session
from board.table.events import Moment
from board.table.menu import Menu
from board.web import chooser, pose, requests
from board.web.browser_hands import BrowserHands
from board.web.page_state import (
    PageState,
    PageStateRecorder,
    State,
    chart,
    describe,
    describe_board,
)
from board.web.words import page_words
from hal.board import Signal
from hal.sim.board import Simulated
from wiring.files.errors import BadInputError

T = TypeVar("T")
Beginning = requests.Start | requests.Go | requests.Rematch | requests.Resume
MenuRequest = requests.Offer | requests.Seat | requests.Go

# More than the wildest spin makes in the span of a chart.
SIGNALS_KEPT = 16_000


class Published(NamedTuple):
    """Replaced whole at each tick of the loop, so the server's thread needs no lock."""

    time: int
    levels: tuple[int, ...]
    page_state: PageState
    pose: pose.Pose
    language: str
    rest: State


class Live(PageStateRecorder):
    """The `on_` methods are called on the loop's thread, and the public others on the server's."""

    def __init__(
        self, session: Session, *, hands_off: bool = False, networked: bool = False
    ) -> None:
        """A `networked` page has no hands on the simulator, so it can make no signal."""
        super().__init__(session.speech.voice)
        for game in all_games().values():  # the chooser names games that have not been played
            if game.folder:
                session.speech.voice.add_folder(game.folder)
        board = session.board
        self._session, self._hands_off, self._networked = session, hands_off, networked
        self._yard = board.yard if isinstance(board, Simulated) else None
        has_hands = not (hands_off or networked)
        random = Random(session.settings.seed)
        self._browser_hands = (
            BrowserHands(board, random) if isinstance(board, Simulated) and has_hands else None
        )
        self._signals: deque[Signal] = deque(maxlen=SIGNALS_KEPT)
        self._fixed: State = {
            "mode": "demo" if hands_off else "play" if self._browser_hands else "mirror",
            "began": board.now(),
            **describe_board(session.profile),
        }
        self._settings = session.next_game  # it is slow to work out, so it is kept for each scene
        self._scene_changed = False
        self._chooser: tuple[object, State] = None, {}
        self._publish(board.now())
        self.opened = False  # by a browser

    def on_signals(self, signals: Sequence[Signal]) -> None:
        self._signals.extend(signals)

    def on_moment(self, moment: Moment) -> None:
        """Nobody on the screen should have to clear up after another game or a move undone."""
        before, scene = self.page_state.scene, moment.scene
        super().on_moment(moment)
        new_table = before and (moment.begins or scene.at_menu > before.at_menu)
        undone = any(isinstance(event, Undone) for event in moment.events)
        if self._browser_hands and (new_table or undone):
            self._browser_hands.tidy(leave_open=dict(scene.showing))
        self._scene_changed = True

    def on_tick(self, time: int) -> None:
        if self._scene_changed:
            self._settings, self._scene_changed = self._session.next_game, False
        self._name_seats()  # a new name makes no moment
        self._publish(time)

    @property
    def language(self) -> str:
        return self._published.language

    def state(self) -> State:
        self.opened, seen = True, self._published
        words = {"words": page_words(seen.language)}
        return describe(seen.page_state, seen.pose) | seen.rest | self._fixed | words

    async def obey(self, request: requests.Request) -> State:
        session = self._session
        match request:
            case requests.GetChart():
                seen = self._published
                return chart(list(self._signals), seen.levels, seen.time)
            case requests.Volume(percent):
                await self._ask(lambda: session.set_option("volume", percent))
            case requests.Set() if not self._hands_off:
                await self._change_settings(request)
            case requests.Clock(unix, minutes) if self._networked:
                time = datetime.fromtimestamp(unix, timezone(timedelta(minutes=minutes)))
                await self._ask(lambda: session.household.tell_time(time))
            case requests.HandRequest() if self._browser_hands:
                self._browser_hands.obey(request)
            case requests.GameRequest() if not self._hands_off:
                if not await self._play(request):
                    return {"too_late": request.step}
            case _:
                raise BadInputError("that cannot be done from this page")
        return {}

    def left(self) -> None:
        if self._browser_hands:
            self._browser_hands.let_go()

    async def _ask(self, action: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self._session.ask(action))

    async def _change_settings(self, request: requests.Set) -> None:
        """Returns once they are safely on the disk."""
        saving = await self._ask(partial(self._set, request))
        # The save must go ahead even if this browser has gone.
        if saving and (cause := await asyncio.shield(asyncio.wrap_future(saving))):
            raise BadInputError(f"it holds only until the board is switched off: {cause}")

    async def _play(self, request: requests.GameRequest) -> bool:
        """Returns false if the game no longer stands as the page saw it."""
        if self._browser_hands and isinstance(request, Beginning):
            if not await self._ask(partial(self._may_start, request)):
                return False
            await asyncio.wrap_future(self._browser_hands.tidy())
        return await self._ask(partial(self._carry_out, request))

    def _is_current(self, request: requests.GameRequest) -> bool:
        assert self._session.table
        scene = self._session.table.scene
        if isinstance(request, MenuRequest) and not scene.at_menu:
            return False
        if isinstance(request, requests.Give) and request.seat not in (None, scene.prompt.seat):
            return False
        return request.step in (None, self._session.step)

    def _may_start(self, request: Beginning) -> bool:
        """The coops are not put back for a game that would then be refused."""
        if not isinstance(request, requests.Resume):
            self._session.check_time_left()
        if isinstance(request, requests.Start):
            chooser.chosen(request, self._settings, self._session.profile.parts)
        return self._is_current(request)

    def _carry_out(self, request: requests.GameRequest) -> bool:
        session = self._session
        if not self._is_current(request):
            return False
        match request:
            case requests.Undo():
                session.command("undo")
            case requests.Give(colour):
                session.command("give", colour)
            case requests.Resume():
                session.resume()
            case requests.Rematch():
                session.rematch()
            case requests.Offer(game):
                session.tap_menu(game)
            case requests.Seat(seat):
                session.tap_menu(seat)
            case requests.Go():
                session.start(session.next_game)
            case requests.Leave(to):
                session.leave(to)
            case requests.Start():
                session.start(chooser.chosen(request, self._settings, session.profile.parts))
                session.household.choose_options(chooser.changed(request, self._settings))
        return True

    def _set(self, request: requests.Set) -> Saving | None:
        """Nothing is changed unless all of it can be."""
        session, household = self._session, self._session.household
        for name, value in request.options.items():
            household.check_change(name, value)
        before = household.saving
        if request.names:  # the other seats keep theirs, which another phone may have given
            names = dict(enumerate(household.names, 1)) | request.names
            session.set_names([names.get(seat, "") for seat in range(1, max(names) + 1)])
        for name, value in request.options.items():
            session.set_option(name, value)
        return None if household.saving is before else household.saving

    def _publish(self, time: int) -> None:
        session, table = self._session, self._session.table
        now = pose.sensed(table) if table else pose.Pose()
        now = pose.simulated(self._yard, now) if self._yard else now
        levels = tuple(table.levels if table else session.profile.polarity.idle)
        rest = self._describe_chooser() | {"step": session.step, "settings": self._describe_rules()}
        stage = table.stage if table else None
        rest["menu"] = (
            sorted(game or "" for game in stage.offers) if isinstance(stage, Menu) else []
        )
        language = session.household.language
        self._published = Published(time, levels, self.page_state, now, language, rest)

    def _describe_chooser(self) -> State:
        """It seldom changes, so the last one is kept."""
        settings, voice = self._settings, self._session.speech.voice
        if self._chooser[0] != (settings, voice.language):
            games = chooser.catalogue(settings, voice, self._session.profile.parts)
            described: State = {"games": games, "choices": chooser.public(settings)}
            self._chooser = (settings, voice.language), described
        return self._chooser[1]

    def _describe_rules(self) -> State:
        profile, household = self._session.profile, self._session.household
        rules = household.rules
        return {
            "chosen": replace(rules.preferences, volume=household.volume),
            "names": household.names,
            "languages": rules.languages,
            "loudest": profile.sound.max_volume,
            "in_force": rules.in_force,
            "minutes_left": household.minutes_left,
            "pairing": self._networked,
        }
