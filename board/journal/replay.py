"""Running recorded signals through today's sensing and rules. No board is ever opened."""

import logging
from collections import deque
from collections.abc import Callable, Iterator
from pathlib import Path

import msgspec

from board.games.catalogue import UnavailableGameError
from board.games.events import Outcome
from board.journal.convert import agrees, as_plain, load_input, load_setup, recorded_outcomes
from board.journal.reader import read_journal
from board.journal.records import Batch, Begin, Plain
from board.journal.salvage import Salvage
from board.journal.saved import RecordedGame, blaming
from board.table.table import Moment, Setup, Table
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

    def __init__(self, message: str, time: int | None = None) -> None:
        super().__init__(message)
        self.time = time  # of the first difference, on the table's clock


class DamagedError(BadInputError):
    """Records are missing from the middle of a game, so its signals cannot all be replayed."""


def replay_journal(
    path: Path, explain: Explain = None, trace: Trace = None, *, seed: int | None = None
) -> Iterator[Moment]:
    """Raises `DivergedError` at the first outcome that is not the recorded one.

    Raises `DamagedError` or `UnavailableGameError` only at the end, after all that can be read.
    A `seed` chooses one game of those in the journal.
    """
    stretch: _Replayed | Salvage | _Skipped = Salvage(None)
    damage = unavailable = None
    with blaming(path):
        for record in read_journal(path):
            if isinstance(record, Batch):
                yield from stretch.run(record)
            elif isinstance(record, Begin):
                yield from stretch.finish()
                if seed not in (None, record.setup.settings.seed):
                    stretch = _Skipped()
                    continue
                game = RecordedGame(record.setup.settings, record.setup.resumed or ())
                try:
                    stretch = _Replayed(load_setup(record.setup), game, explain, trace)
                except UnavailableGameError as error:
                    stretch, unavailable = _Skipped(), unavailable or error
            else:
                if record.kind == "damaged":
                    damage = damage or record.message
                else:
                    log.warning("%s", record.message)
                yield from stretch.finish() if isinstance(stretch, _Replayed) else ()
                stretch = stretch.after_gap()
        yield from stretch.finish()
        if unavailable:
            raise unavailable
    if damage:
        raise DamagedError(damage)


class _Skipped:
    """The records of a game that is not installed, or not wanted."""

    def run(self, batch: Batch) -> Iterator[Moment]:
        return iter(())

    def finish(self) -> Iterator[Moment]:
        return iter(())

    def after_gap(self) -> "_Skipped":
        return self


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


class _Replayed:
    """From a game's start or resumption to the end of its records, or to a gap."""

    def __init__(self, setup: Setup, game: RecordedGame, explain: Explain, trace: Trace) -> None:
        self._table, self._trace = Table(setup, explain), trace
        self._start = self._time = setup.start.time
        self._recorded: deque[tuple[int, Plain]] = deque()
        self._replayed: deque[tuple[int, Plain]] = deque()
        self._game, self._has_run = game, False
        self._agreed = 0

    def run(self, batch: Batch) -> Iterator[Moment]:
        table, self._has_run = self._table, True
        for decided in batch.decided:
            self._game.follow(decided)
            self._recorded += ((decided.time, event) for event in recorded_outcomes(decided))
        for time, line, level in batch.unpack_edges(self._time):
            if self._trace:
                yield from self._compare(trace_timers(table, time, self._trace))
            table.edge(time, line, level)
            if self._trace:
                yield from self._compare()
                self._trace(table, Edge(time, line, level))
        if other := load_input(batch):
            table.feed(other)
        yield from self._compare(trace_timers(table, batch.until, self._trace))
        table.advance(batch.until)
        self._time = batch.until
        yield from self._compare()
        self._give_up_before(batch.until - LEEWAY)

    def finish(self) -> Iterator[Moment]:
        if self._recorded:
            self._table.advance(self._time + LEEWAY)
        yield from self._compare()
        if self._has_run:  # or else the opening deal had not been recorded yet
            self._give_up_before(self._time + 2 * LEEWAY)

    def after_gap(self) -> Salvage:
        return Salvage(self._game, self._time).after_gap()

    def _compare(self, moments: Iterator[Moment] | None = None) -> Iterator[Moment]:
        for moment in moments or self._table.take():
            yield moment
            for event in moment.events:
                if isinstance(event, Outcome):
                    self._replayed.append((moment.time, as_plain(event)))
        while self._recorded and self._replayed:
            if not agrees(self._replayed[0][1], self._recorded[0][1]):
                raise self._difference()
            self._recorded.popleft(), self._replayed.popleft()
            self._agreed += 1

    def _give_up_before(self, time: int) -> None:
        if (waiting := self._recorded or self._replayed) and waiting[0][0] < time:
            raise self._difference()

    def _difference(self) -> DivergedError:
        def tell(queue: deque[tuple[int, Plain]]) -> str:
            if not queue:
                return "nothing"
            time, event = queue[0]
            return f"{msgspec.json.encode(event).decode()} at {(time - self._start) / SECOND:.3f} s"

        return DivergedError(
            f"the replay differs at event {self._agreed + 1}: the journal has "
            f"{tell(self._recorded)}, and today's code gives {tell(self._replayed)}",
            min(queue[0][0] for queue in (self._recorded, self._replayed) if queue),
        )
