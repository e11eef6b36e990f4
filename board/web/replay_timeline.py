"""A whole replay, run once and kept so that any instant of it can be looked up."""

from array import array
from bisect import bisect_right
from collections.abc import Callable, Iterator
from copy import copy
from operator import itemgetter
from typing import Literal, NamedTuple

from msgspec import Struct

from board.games.events import Outcome
from board.journal.replay import DamagedError, DivergedError, Explain, Trace
from board.sensing.gestures import NEVER
from board.show.show import Show
from board.show.speech import SpeechScheduler
from board.show.voice import Voice
from board.table.events import Hint, Moment, Start
from board.table.table import Table
from board.web.idle_time import IdleTime
from board.web.page_state import (
    CHART_SPAN,
    PageState,
    PageStateRecorder,
    State,
    chart,
    describe,
    describe_board,
)
from board.web.pose import Pose, sensed
from hal.board import MS, SECOND, Edge
from wiring.files.errors import BadInputError
from wiring.parts import LINES
from wiring.profile import Profile

MAX_EDGES = 5_000_000
FRAME = 20 * MS
NO_BOARD: State = {"parts": [], "unfitted": []}

Replay = Callable[[Explain, Trace], Iterator[Moment]]
TIME = itemgetter(0)


class Snapshot(NamedTuple):
    time: int
    pose: Pose
    levels: bytes
    profile: Profile | None  # None until the first game begins


class Problem(Struct, frozen=True):
    """What is amiss with the replay, for the page to say."""

    kind: Literal["diverged", "damaged"]
    time: int


class ReplayTimeline:
    """Its clock starts at 0, runs on through every game in the file, and leaves out idle time."""

    def __init__(self, replay: Replay, voice: Voice | None = None) -> None:
        self.voice = voice or Voice()
        self.diverged: DivergedError | DamagedError | None = None
        self._times, self._changes = array("q"), bytearray()
        self._snapshots = [Snapshot(0, Pose(), bytes([1] * len(LINES)), None)]
        # Moments, reasons, and the stop that the field has reached.
        self._news: list[tuple[int, Moment | str | int]] = []
        self._shifts: list[int] = []  # from each game's own clock to this one
        self._silences: list[int] = []
        self._shift = self._stop = self._end = 0
        try:
            for moment in replay(self._on_reason, self._on_trace):
                self._on_moment(moment)
        except (DivergedError, DamagedError) as error:
            self.diverged = error
            self._news.append((self._time_of(error), str(error)))
        self._news.sort(key=TIME)
        self._states = list(self._page_states())
        if not self._states:
            raise BadInputError("there is no game in this file to watch")
        end = max(self._end, self._states[-1][0]) + SECOND
        moments = (news for _, news in self._news if isinstance(news, Moment))
        self._idle = IdleTime(moments, self._silences, end)
        self.length, self.marks = self._idle.shown(end), list(self._marks())
        self.problem = self._problem(self.diverged) if self.diverged else None

    def state(self, time: int) -> State:
        time = self._idle.recorded(time)
        _, page_state, show, shift = self._states[bisect_right(self._states, time, key=TIME) - 1]
        log = tuple((self._idle.shown(at), entry) for at, entry in page_state.log)
        page_state = page_state._replace(lights=show.frame(time - shift), log=log)
        snapshot = self._snapshot(time)
        board = describe_board(snapshot.profile) if snapshot.profile else NO_BOARD
        return describe(page_state, snapshot.pose) | board

    def chart(self, time: int) -> State:
        time = self._idle.recorded(time)
        first, last = (bisect_right(self._times, end) for end in (time - CHART_SPAN, time))
        edges = [Edge(self._times[n], *divmod(self._changes[n], 2)) for n in range(first, last)]
        return chart(edges, self._snapshot(time).levels, time)

    def _problem(self, error: DivergedError | DamagedError) -> Problem:
        time = self._idle.shown(self._time_of(error))
        return Problem("damaged" if isinstance(error, DamagedError) else "diverged", time)

    def _time_of(self, error: DivergedError | DamagedError) -> int:
        if isinstance(error, DamagedError):
            return self._end
        return error.time + self._shifts[error.stretch]

    def _snapshot(self, time: int) -> Snapshot:
        return self._snapshots[bisect_right(self._snapshots, time, key=TIME) - 1]

    def _clock(self, time: int) -> int:
        self._end = max(self._end, time + self._shift)
        return time + self._shift

    def _on_moment(self, moment: Moment) -> None:
        if moment.begins:
            self._shift = self._end + SECOND * bool(self._news) - moment.time
            self._shifts.append(self._shift)
        time = self._clock(moment.time)
        self._news.append((time, moment._replace(time=time)))

    def _on_reason(self, time: int, reason: str) -> None:
        self._news.append((self._clock(time), reason))

    def _on_trace(self, table: Table, edge: Edge | None) -> None:
        time = self._clock(table.now)
        if edge:
            if len(self._times) == MAX_EDGES:
                raise BadInputError(f"over {MAX_EDGES:,} edges are too many to watch; drop --watch")
            self._times.append(time)
            self._changes.append(2 * edge.line + edge.level)
        self._keep(Snapshot(time, sensed(table), bytes(table.levels), table.profile))
        if (stop := table.bearing) != self._stop:
            self._stop = stop
            self._news.append((time, stop))

    def _keep(self, snapshot: Snapshot) -> None:
        """One a frame is enough for a turning field, but a coop moves at its exact time."""
        last = self._snapshots[-1]
        if snapshot[1:] == last[1:]:
            return
        same_frame = last.time // FRAME == snapshot.time // FRAME
        if same_frame and last.pose.coops_off == snapshot.pose.coops_off:
            self._snapshots[-1] = snapshot._replace(time=last.time)
        else:
            self._snapshots.append(snapshot)

    def _page_states(self) -> Iterator[tuple[int, PageState, Show, int]]:
        """Each comes with its game's shift, since lights and timers keep to the game's clock."""
        recorder, show = PageStateRecorder(self.voice), None
        speech, shifts, shift = SpeechScheduler(self.voice), iter(self._shifts), 0
        for time, news in (*self._news, (NEVER, None)):
            for cue in speech.advance(time):
                assert show
                self._silences += [] if cue.speaking else [cue.time]
                recorder.on_cue(cue)
                yield cue.time, recorder.page_state, copy(show), shift
            cues = []
            if isinstance(news, Moment):
                show = show if show and not news.begins else Show(news.scene, speech)
                shift = speech.clock_shift = next(shifts) if news.begins else shift
                recorder.on_moment(news)
                cues = show.cue(news)
                show.light(news._replace(time=time - shift))
            elif isinstance(news, str):
                recorder.on_reason(time, news)
            elif show and news is not None:
                cues = show.follow(time, news)
            for cue in cues:
                recorder.on_cue(cue)
            if show and news is not None:
                yield time, recorder.page_state, copy(show), shift

    def _marks(self) -> Iterator[tuple[int, str]]:
        """The instants worth stepping to, each named for its last event."""
        for time, news in self._news:
            events = news.events if isinstance(news, Moment) else ()
            notable = [e for e in events if isinstance(e, Outcome | Start | Hint)]
            if notable and not self._idle.leaves_out(time):
                yield self._idle.shown(time), str(notable[-1].__struct_config__.tag)
