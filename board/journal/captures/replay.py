"""Running a capture through the sensing and the rules."""

import heapq
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from board.games.match import Match
from board.games.moves import IllegalMoveError
from board.journal.captures.capture import Capture
from board.journal.captures.notes import Note, time_of
from board.journal.replay import Explain, Trace, trace_change, trace_timers
from board.table.events import Moment
from board.table.inputs import Setup
from board.table.table import Table
from hal.board import SECOND, Edge, Levels
from wiring.files.errors import BadInputError
from wiring.parts import ENC_A, ENC_B, INDEX, LINES
from wiring.profile import Profile

# A capture may end at its last edge, and the lines then stayed as they were.
RUN_ON = 1 * SECOND


def needed_lines(setup: Setup) -> list[int]:
    due = Match(setup.settings).due
    needs_index = due and due.needs_angle and "index" in setup.profile.parts
    return [*setup.profile.fitted_reeds, ENC_A, ENC_B, *([INDEX] if needs_index else [])]


def replay_capture(
    capture: Capture,
    setup: Setup,
    later: Sequence[Note] = (),
    explain: Explain = None,
    trace: Trace = None,
) -> Iterator[Moment]:
    """The game begins with the capture's first levels, unless `setup.start` is later."""
    profile = setup.profile
    signals = _on_this_board(capture, profile) if profile.absent_lines else iter(capture)
    start = next(signals)
    assert isinstance(start, Levels)
    if setup.start.time <= start.time:
        setup = replace(setup, start=start)
    table, began = _begin(capture, setup, explain), setup.start.time
    yield from trace_change(table, trace)
    for signal in _interleave(signals, later):
        if isinstance(signal, Edge):
            time, line, level = signal
            if time <= began and (time < began or level == table.levels[line]):
                continue  # the game's starting levels already allow for it
            if trace:
                yield from trace_timers(table, time, trace)
            table.edge(time, line, level)
            if table.moments:
                yield from table.take()
            if trace:
                trace(table, signal)
        elif time_of(signal) > capture.end:
            break  # the export has been cut short
        elif isinstance(signal, Setup):
            began = signal.start.time
            table.advance(began)
            yield from table.take()
            table = _begin(capture, signal, explain)
            yield from trace_change(table, trace)
        else:
            yield from trace_timers(table, signal.time, trace)
            table.feed(signal)
            yield from trace_change(table, trace)
    yield from trace_timers(table, capture.end + RUN_ON, trace)
    table.advance(capture.end + RUN_ON)
    yield from table.take()


def _on_this_board(capture: Capture, profile: Profile) -> Iterator[Edge | Levels]:
    """A probe on a part that the board lacks has recorded only noise."""
    absent, idle = profile.absent_lines, profile.polarity.idle
    for signal in capture:
        if isinstance(signal, Levels):
            levels = (idle[n] if n in absent else level for n, level in enumerate(signal.levels))
            yield Levels(signal.time, tuple(levels))
        elif signal.line not in absent:
            yield signal


def _interleave(edges: Iterator[Edge | Levels], notes: Sequence[Note]) -> Iterator[Edge | Note]:
    """Within one instant, a game's start comes first, then the edges, then any other input."""
    if not notes:
        return edges
    starts = [note for note in notes if isinstance(note, Setup)]
    others = [note for note in notes if not isinstance(note, Setup)]
    return iter(heapq.merge(starts, edges, others, key=time_of))


def _begin(capture: Capture, setup: Setup, explain: Explain) -> Table:
    try:
        return Table(setup, explain, absent=set(range(len(LINES))) - capture.lines)
    except (IllegalMoveError, BadInputError) as error:
        raise BadInputError(
            f"{capture.path}: its recorded game breaks the rules: {error}"
        ) from None
