"""One table on one board, from its first moment until it is left."""

from collections.abc import Callable

from board.games.lines import Line
from board.journal.writer import Journal
from board.loop.crosscheck import Crosscheck
from board.loop.shedding import Shedder
from board.loop.watcher import Watcher
from board.sensing.gestures import NEVER
from board.show.show import Show
from board.show.speech import Cue, SpeechScheduler
from board.table.events import Fire, Leave, Moment
from board.table.inputs import Command, Input
from board.table.table import Table
from hal.board import MS, Board, Edge, Frame, Levels, Signal, Speaker

# The pulse waits up to this long for the journal to sync, so that a power cut cannot repeat it.
SYNC_TIMEOUT = 200 * MS
# After a stall, edges may still be on their way up from the kernel.
STALL, LATE_EDGES = 20 * MS, 10 * MS


class GameLoop:
    def __init__(
        self,
        table: Table,
        board: Board,
        speaker: Speaker,
        journal: Journal,
        watcher: Watcher,
        speech: SpeechScheduler,
        on_moment: Callable[[Moment], None],
    ) -> None:
        """`on_moment` is called before any speech. Unlike a watcher's, its errors are raised."""
        self.table = table
        self.show = Show(table.scene, speech)
        self.leave: Leave | None = None
        self._board, self._speaker, self._journal = board, speaker, journal
        self._watcher, self._on_moment = watcher, on_moment
        self._crosscheck = Crosscheck(board)
        self._shedder = Shedder()
        self._frame: Frame = ()
        self._volume: int | None = None
        self._fire_by = NEVER
        self._to_release = False
        self.now = table.now  # every signal before this time has been read
        self._announce()

    @property
    def levels(self) -> list[int]:
        """Each line's level after its last edge, even if that edge was shed."""
        return self._shedder.true_levels(self.table.levels)

    def step(self) -> None:
        """Wait for a signal or a deadline, and act on it."""
        table = self.table
        levels, rattling = table.levels, table.rattling
        signals = self._read()
        for signal in signals:
            if not isinstance(signal, Edge):
                self.feed(signal)
            elif self._shedder.admits(signal, levels, rattling):
                self._feed_edge(signal)
            else:
                self.now = max(self.now, signal.time)
        self.now = max(self.now, table.now)
        for edge in self._shedder.release(self.now, rattling):
            self._feed_edge(edge)
        table.advance(self.now)
        self._announce()
        if signals:
            self._crosscheck.edges_came()
        correction = self._crosscheck.correction(self.now, self.levels, table.scene.dozing)
        if correction and not table.link_lost:
            self.feed(correction)
        self._fire_if_due()
        if self._to_release and not self.show.speech.speaking:
            self._to_release = False
            self._speaker.release()
        self._watcher.on_signals(signals)

    def feed(self, signal: Input) -> None:
        """Give the table anything but an edge."""
        time = self.table.feed(signal._replace(time=max(signal.time, self.now)))
        self.now = time
        if isinstance(signal, Levels):
            self._shedder.forget()
        self._announce(signal._replace(time=time))

    def say(self, line: Line) -> None:
        """Say something that is no part of the game, and so is not journalled."""
        self._play(self.show.speech.add(self.now, [line], moved=False))
        self._to_release = self.table.scene.dozing

    def finish_speaking(self, stopping: Callable[[], bool]) -> None:
        """Say what is waiting, with the table at rest. Once `stopping`, it is cut off."""
        speech = self.show.speech
        while speech.speaking and not stopping():
            self._board.read(speech.deadline)
            self.now = max(self.now, self._board.now())
            self._play(speech.advance(self.now))
        self._play(speech.stop(self.now))

    def _feed_edge(self, edge: Edge) -> None:
        time, line, level = edge
        self._journal.edge(self.table.edge(time, line, level), line, level)
        if self._journal.full:
            self._announce()

    def _read(self) -> list[Signal]:
        until = min(
            self.table.deadline,
            self.show.next_frame(self.now),
            self._journal.deadline,
            self._crosscheck.deadline,
            self._shedder.deadline,
            self._fire_by,
            self.show.speech.deadline,
        )
        signals = self._board.read(until)
        if not signals and self._board.now() > until + STALL:
            signals = self._board.read(self._board.now() + LATE_EDGES)
        if not signals:
            # Only an empty read shows that nothing happened, and only up to the time asked for.
            self.now = max(self.now, min(until, self._board.now()))
        return signals

    def _announce(self, last: Input | None = None) -> None:
        """Write the journal, then light and speak, so that nothing is announced unrecorded."""
        table, show = self.table, self.show
        moments, now = table.take(), max(self.now, table.now)
        if moments or last or self._journal.deadline <= now:
            self._journal.flush(table.now, moments, last)
        for moment in moments:
            show.light(moment)
        tick = show.follow(now, table.bearing)
        frame = show.frame(now)
        if changed := frame != self._frame:
            self._frame = frame
            self._board.show(frame)
        for moment in moments:
            self._play(show.speech.advance(moment.time))
            self._act_on(moment)
            self._play(show.cue(moment))
        self._play(show.speech.advance(now) + tick)
        if changed:
            self._watcher.on_frame(now, frame)

    def _act_on(self, moment: Moment) -> None:
        if moment.scene.preferences.volume != self._volume:
            self._volume = moment.scene.preferences.volume
            self._speaker.set_volume(self._volume)
        self._to_release = moment.scene.dozing
        for event in moment.events:
            if isinstance(event, Fire):
                self._fire_by = moment.time + SYNC_TIMEOUT
            elif isinstance(event, Leave):
                self.leave = event
        self._on_moment(moment)
        self._watcher.on_moment(moment)

    def _play(self, cues: list[Cue]) -> None:
        for cue in cues:
            if cue.ended and not cue.ended.whole:
                self._speaker.say([])
            if cue.begins:
                self._speaker.say_next(cue.begins.clips, cue.owed)
            if cue.chirp:
                self._speaker.chirp(cue.chirp)
            self._watcher.on_cue(cue)

    def _fire_if_due(self) -> None:
        if self._fire_by == NEVER or not (self._journal.synced or self._fire_by <= self.now):
            return
        self._fire_by = NEVER
        if not (self.table.may_fire and self._board.fire()):
            self.feed(Command(self.now, "refused"))
