"""A session, as the page sees and steers it."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial

from board.games.catalogue import all_games
from board.loop.session import Session
from board.table.table import Moment
from board.web import chooser, pose, requests
from board.web.browser_hands import BrowserHands
from board.web.page_state import PageStateRecorder, State, chart, describe
from board.web.request_queue import RequestQueue
from board.web.words import page_words
from hal.board import Signal
from hal.sim.board import Simulated
from wiring.files.errors import BadInputError

# More than the wildest spin makes in the span of a chart.
SIGNALS_KEPT = 16_000


class Live(PageStateRecorder):
    """The `on_` methods are called on the loop's thread, and the others on the server's."""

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
        self._browser_hands = (
            BrowserHands(board) if isinstance(board, Simulated) and has_hands else None
        )
        self._signals: deque[Signal] = deque(maxlen=SIGNALS_KEPT)
        self._began = board.now()
        self._requests = RequestQueue(board.wake)
        self._settings = session.settings  # of the current game, or as chosen at the board's menu
        self._scene_changed = False
        self._chooser: tuple[object, State] = None, {}
        self.opened = False  # by a browser

    def on_signals(self, signals: Sequence[Signal]) -> None:
        self._signals.extend(signals)

    def on_moment(self, moment: Moment) -> None:
        super().on_moment(moment)
        self._requests.on_moment(moment)
        self._scene_changed = True

    def on_tick(self, time: int) -> None:
        if self._scene_changed and (table := self._session.table):
            self._settings, self._scene_changed = table.stage.settings, False
        self._name_seats()  # a new name makes no moment
        self._requests.run_next()

    def state(self) -> State:
        self.opened = True
        session = self._session
        step = self._requests.step  # read first, so that it is never newer than the scene
        now = pose.sensed(session.table.senses) if session.table else pose.Pose()
        now = pose.simulated(self._yard, now) if self._yard else now
        return {
            **describe(self.page_state, now),
            **self._describe_chooser(),
            "mode": "demo" if self._hands_off else "play" if self._browser_hands else "mirror",
            "began": self._began,
            "step": step,
            "parts": sorted(session.profile.parts),
            "settings": self._describe_settings(),
            "words": page_words(session.speech.voice.language),
        }

    def _describe_chooser(self) -> State:
        """It is asked for thirty times a second and seldom changes, so the last one is kept."""
        settings, voice = self._settings, self._session.speech.voice
        if self._chooser[0] != (settings, voice.language):
            games = chooser.catalogue(settings, voice, self._session.profile.parts)
            described: State = {"games": games, "choices": chooser.public(settings)}
            self._chooser = (settings, voice.language), described
        return self._chooser[1]

    def _describe_settings(self) -> State:
        session = self._session
        return {
            "chosen": session.preferences,
            "names": session.speech.voice.names,
            "languages": session.speech.voice.languages,
            "loudest": session.profile.sound.max_volume,
            "in_force": session.limits.in_force,
            "pairing": self._networked,
        }

    def obey(self, request: requests.Request) -> State:
        session = self._session
        match request:
            case requests.GetChart() if session.table:
                levels = session.table.senses.levels
                return chart(list(self._signals), levels, session.board.now())
            case requests.Volume(percent):
                session.command("volume", percent)
            case requests.Set() if not self._hands_off:
                return self._set(request)
            case requests.HandRequest() if self._browser_hands:
                self._browser_hands.obey(request)
            case requests.GameRequest() if not self._hands_off:
                seat = request.seat if isinstance(request, requests.Give) else None
                self._requests.add(request.step, seat, self._action(request))
            case _:
                raise BadInputError("that cannot be done from this page")
        return {}

    def left(self) -> None:
        if self._browser_hands:
            self._browser_hands.let_go()

    def _set(self, request: requests.Set) -> State:
        """The browser is told in the settings' own dialog whether they were taken."""
        try:
            if request.names is not None:
                self._session.set_names(request.names)
            for name, value in request.options.items():
                self._session.set_option(name, value)
        except BadInputError as error:
            return {"settings_refused": str(error)}
        return {"settings_refused": ""}

    def _action(self, request: requests.GameRequest) -> Callable[[], None]:
        session = self._session
        match request:
            case requests.Undo():
                return partial(session.command, "undo")
            case requests.Give(colour):
                return partial(session.command, "give", colour)
            case requests.Resume():
                return session.resume
            case requests.Rematch():
                return partial(self._tidy, session.rematch)
        assert isinstance(request, requests.Start)
        settings = chooser.chosen(request, self._settings, session.profile.parts)
        return partial(self._tidy, partial(session.start, settings))

    def _tidy(self, then: Callable[[], None]) -> None:
        if self._browser_hands:
            self._browser_hands.tidy(then)
        else:
            then()
