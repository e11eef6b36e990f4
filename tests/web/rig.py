"""A session on its own thread with the page served, on a board that skips its waiting."""

import asyncio
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from types import SimpleNamespace

from benchmarks.virtual import virtual_session
from board.cli.page import serve_game
from board.games.events import Outcome
from board.games.match import Match
from board.household.household import Household
from board.journal.replay import replay_journal
from board.journal.store import JournalFile
from board.loop.watcher import Watcher
from board.people.demo import seat_family
from board.web.live import Live
from board.web.replay_timeline import ReplayTimeline
from board.web.requests import HandRequest
from hal.board import SECOND
from hal.sim.board import SimBoard
from hal.sim.knob import farmyard_for
from wiring.files.errors import BadInputError
from wiring.profile import reference_profile

PATIENCE = 30  # seconds; only a failing test waits this long
PROFILE = reference_profile("pi")
LAYOUT = ("red", "blue", "yellow", "green", "farmer", "farmer") * 2


class HastyBoard(SimBoard):
    """Its clock runs only while something moves, and for a second after a hand has let go."""

    def __init__(self, profile=PROFILE):
        super().__init__(profile, farmyard_for(profile, 0))
        self._busy_until = SECOND
        self.idle, self.paused = False, threading.Lock()

    def call_soon(self, action):
        def do():
            with self.paused:
                self._busy_until = self.now() + SECOND
            action()

        super().call_soon(do)

    def _wait(self, target):
        yard = self.yard
        if yard.scheduler.next_time is not None:
            self._busy_until = yard.scheduler.next_time + SECOND
        held = yard.field.held_at is not None and yard.scheduler.next_time is None
        waiting = held or self.now() >= self._busy_until
        self.idle = waiting and not held
        try:
            return super()._wait(None if waiting else target)
        finally:
            self.idle = False


class RealBoard:
    """A simulated board that does not let on."""

    def __init__(self, board):
        for name in ("now", "read", "wake", "poll", "show", "fire", "close"):
            setattr(self, name, getattr(board, name))


class Record(Watcher):
    def __init__(self):
        self.outcomes, self.scene, self.moments = [], None, 0

    def on_moment(self, moment):
        self.outcomes += [event for event in moment.events if isinstance(event, Outcome)]
        self.scene = moment.scene
        self.moments += 1


class Still:
    """A source that shows one state."""

    def __init__(self, state, chart=None):
        self.shown, self._chart = state, chart or {}

    def state(self):
        return self.shown

    async def obey(self, request):
        return self._chart

    def left(self):
        pass


def until(condition, pause=lambda: time.sleep(0.005)):
    give_up = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < give_up, "waited in vain"
        pause()
    return found


@contextmanager
def farm(settings, first="game", *, real=False, hands_off=False, saved=None, port=0, **options):
    """`options` may name a `profile`, a `journal`, a `household` and a `language`."""
    profile, journal = options.get("profile", PROFILE), options.get("journal")
    board, record = HastyBoard(profile), Record()
    seen = RealBoard(board) if real else board
    household = options.get("household") or Household(profile)
    household.language = options.get("language", "en")
    store = journal and JournalFile(journal)
    session = virtual_session(profile, seen, settings, store, household=household)
    session.watchers.append(record)
    with serve_game(session, port, True, hands_off=hands_off) as address:
        endings = []
        loop = threading.Thread(target=lambda: endings.append(session.run(first, saved)))
        loop.start()

        def act(action):
            """Do something on the loop's thread, and wait for all that comes of it."""
            until(lambda: board.idle)
            before = record.moments
            board.call_soon(action)
            until(lambda: record.moments > before and board.idle)

        try:
            yield SimpleNamespace(
                address=address,
                board=board,
                session=session,
                record=record,
                act=act,
                endings=endings,
            )
        finally:
            session.stop()
            loop.join()


def live_of(game):
    until(lambda: game.board.idle)
    return next(watcher for watcher in game.session.watchers if isinstance(watcher, Live))


def awaited(coroutine):
    """On a thread of its own, since Playwright may be running a loop on this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


def answers(game, *wanted):
    """Sends these together, as one packet would, and gives each one's answer or refusal."""

    async def send():
        live = next(watcher for watcher in game.session.watchers if isinstance(watcher, Live))
        async with asyncio.timeout(PATIENCE):
            return await asyncio.gather(*map(live.obey, wanted), return_exceptions=True)

    return [str(each) if isinstance(each, BadInputError) else each for each in awaited(send())]


def obey(game, *wanted):
    """Sends these together while the clock is still, and waits for all that comes of them."""
    until(lambda: game.board.idle)
    with game.board.paused:
        hands = answers(game, *(each for each in wanted if isinstance(each, HandRequest)))
    given = answers(game, *(each for each in wanted if not isinstance(each, HandRequest)))
    game.board.call_soon((settled := threading.Event()).set)
    until(lambda: settled.is_set() and game.board.idle)
    return hands + given


def record_game(path, settings):
    """A simulated family plays a whole game into a journal. Returns what came of it."""
    board, record = SimBoard(PROFILE, farmyard_for(PROFILE, 0)), Record()
    session = virtual_session(PROFILE, board, settings, JournalFile(path))
    session.watchers.append(record)
    seat_family(session, board, Match(settings), polite=False)
    session.run("game")
    return record


def timeline_of(path):
    return ReplayTimeline(partial(replay_journal, path))
