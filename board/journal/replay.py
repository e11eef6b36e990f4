"""Showing a journal's games as they were recorded. No board is ever opened.

Today's sensing and rules run beside the record. They draw the signals, fill in each scene, and say
where they would have judged otherwise.
"""

import logging
from collections import deque
from collections.abc import Callable, Iterator
from pathlib import Path

import msgspec

from board.games.events import Outcome
from board.journal.convert import agrees, load_input, load_setup, recorded_outcomes
from board.journal.fold import Fold
from board.journal.reader import Gap, read_journal
from board.journal.records import Batch, Begin, Plain
from board.journal.saved import blaming
from board.table.events import Moment, Scene
from board.table.inputs import Setup
from board.table.table import Table
from hal.board import SECOND, Edge
from wiring.files.errors import BadInputError

log = logging.getLogger(__name__)

Explain = Callable[[int, str], None] | None
# Called after each edge, and with None after each timer, for a caller that draws the board.
Trace = Callable[[Table, Edge | None], None] | None

# Another release may take a little more or less time over the same decision.
LEEWAY = 1 * SECOND


class DivergedError(Exception):
    """Today's code does not decide what the journal recorded."""

    def __init__(self, message: str, time: int, stretch: int) -> None:
        super().__init__(message)
        self.time = time  # of the first difference, on the clock of its stretch
        self.stretch = stretch  # how many starts and resumptions came before that one


class DamagedError(BadInputError):
    """Records are missing from the middle of a game, so its signals cannot all be replayed."""


def replay_journal(
    path: Path, explain: Explain = None, trace: Trace = None, *, seed: int | None = None
) -> Iterator[Moment]:
    """A `seed` chooses one game of those in the journal.

    It raises `UnavailableGameError`, `DamagedError` or `DivergedError` only at the end, after all
    that can be read.
    """
    fold, damage = Fold(seed), []
    stretches: list[Rejudged] = []
    today: Rejudged | None = None  # sensing cannot be picked up again after a gap
    with blaming(path):
        for record in read_journal(path):
            recorded = fold.follow(record)
            if today and isinstance(record, Batch):
                yield from today.run(record, deque(recorded))
                continue
            if today:
                today.finish()
            yield from recorded
            today = None
            if isinstance(record, Begin) and fold.game:
                today = Rejudged(load_setup(record.setup), len(stretches), explain, trace)
                stretches.append(today)
            elif isinstance(record, Gap) and record.kind == "damaged":
                damage.append(record.message)
            elif isinstance(record, Gap):
                log.warning("%s", record.message)
        if today:
            today.finish()
        yield from fold.end()
        if fold.unavailable:
            raise fold.unavailable[0]
    if damage:
        raise DamagedError(damage[0])
    if difference := next((each.difference for each in stretches if each.difference), None):
        raise difference


def trace_timers(table: Table, until: int, trace: Trace) -> Iterator[Moment]:
    """With a trace, let time pass one timer at a time, so that it sees what each one changes."""
    if not trace:
        return
    while True:
        yield from table.take()
        trace(table, None)
        if (deadline := table.deadline) > until:
            return
        table.advance(deadline)


class Rejudged:
    """Today's table, from a game's start or resumption to the end of its records, or to a gap."""

    def __init__(self, setup: Setup, stretch: int, explain: Explain, trace: Trace) -> None:
        self.difference: DivergedError | None = None
        self._table, self._trace, self._stretch = Table(setup, explain), trace, stretch
        self._start = self._time = setup.start.time
        self._recorded: deque[tuple[int, Plain]] = deque()
        self._judged: deque[tuple[int, Outcome]] = deque()
        self._shown: Scene | None = None
        self._agreed = 0

    def run(self, batch: Batch, recorded: deque[Moment]) -> Iterator[Moment]:
        """Feeds the batch to the table, and gives each recorded moment in its place."""
        table, trace = self._table, self._trace
        for decided in batch.decided:
            self._recorded += ((decided.time, event) for event in recorded_outcomes(decided))
        for time, line, level in batch.unpack_edges(self._time):
            if trace or (recorded and recorded[0].time < time):
                yield from self._until(time - 1, recorded)
            table.edge(time, line, level)
            if trace:
                trace(table, Edge(time, line, level))
        if other := load_input(batch):
            yield from self._until(other.time - 1, recorded)
            table.feed(other)
        yield from self._until(batch.until, recorded)
        self._time = batch.until
        self._compare(overdue=batch.until - LEEWAY)

    def finish(self) -> None:
        if self._recorded:
            self._table.advance(self._time + LEEWAY)
        self._note(self._table.take())
        if self._shown:  # or else even the opening deal had not been recorded
            self._compare(overdue=self._time + 2 * LEEWAY)

    def _until(self, time: int, recorded: deque[Moment]) -> Iterator[Moment]:
        while recorded and recorded[0].time <= time:
            moment = recorded.popleft()
            yield from self._scene_changes(moment.time)
            self._shown = self._table.scene if self._fits(moment.scene) else moment.scene
            yield moment._replace(scene=self._shown)
        yield from self._scene_changes(time)

    def _scene_changes(self, until: int) -> Iterator[Moment]:
        """Those that no event tells of, such as a picture going dark when its coop is back."""
        trace = self._trace if self._shown else None  # a game's clock is set by its first moment
        moments = list(trace_timers(self._table, until, trace))
        self._table.advance(until)
        self._note(moments := moments + self._table.take())
        for moment in moments:
            if self._shown and not moment.events and _same_game(moment.scene, self._shown):
                self._shown = moment.scene
                yield moment

    def _fits(self, recorded: Scene) -> bool:
        return _same_game(self._table.scene, recorded)

    def _note(self, moments: list[Moment]) -> None:
        for moment in moments:
            self._judged += ((moment.time, e) for e in moment.events if isinstance(e, Outcome))

    def _compare(self, overdue: int) -> None:
        recorded, judged = self._recorded, self._judged
        while recorded and judged and agrees(judged[0][1], recorded[0][1]):
            recorded.popleft(), judged.popleft()
            self._agreed += 1
        times = [queue[0][0] for queue in (recorded, judged) if queue]
        if not self.difference and (len(times) == 2 or (times and times[0] < overdue)):
            message = (
                f"the replay differs at event {self._agreed + 1}: the journal has "
                f"{self._tell(recorded)}, and today's code gives {self._tell(judged)}"
            )
            self.difference = DivergedError(message, min(times), self._stretch)

    def _tell(self, queue: deque[tuple[int, Plain]] | deque[tuple[int, Outcome]]) -> str:
        if not queue:
            return "nothing"
        time, event = queue[0]
        return f"{msgspec.json.encode(event).decode()} at {(time - self._start) / SECOND:.3f} s"


def _same_game(one: Scene, other: Scene) -> bool:
    return one.view == other.view and one.prompt.want == other.prompt.want
