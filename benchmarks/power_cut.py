"""Games killed at random moments and resumed: is anything that was announced ever lost?"""

import os
import signal
import sys
import tempfile
import time
from multiprocessing import Pool
from pathlib import Path
from random import Random
from typing import Literal, NamedTuple

from benchmarks.referee import varied_settings
from benchmarks.virtual import virtual_session
from board.games.events import Outcome
from board.games.match import Match
from board.journal.replay import replay_journal
from board.journal.saved import last_game
from board.journal.store import JournalFile
from board.loop.watcher import Watcher
from board.people.demo import seat_family
from board.people.mishaps import MISHAPS
from board.table.events import Moment
from hal.sim.board import SimBoard
from hal.sim.farmyard import Farmyard
from wiring.profile import reference_profile

Kill = Literal["as it speaks", "a while later", "never"]
LIVES: tuple[Kill, ...] = ("as it speaks", "a while later", "never")


class Result(NamedTuple):
    kept_all: bool  # whether each life's announcements outlived it
    won: bool
    kills: int


class Announcer(Watcher):
    """Writes each outcome to a pipe. After `dies_after` of them, it kills its own process."""

    def __init__(self, descriptor: int, dies_after: int | None) -> None:
        self._descriptor, self._dies_after = descriptor, dies_after
        self._count = 0

    def on_moment(self, moment: Moment) -> None:
        for event in moment.events:
            if isinstance(event, Outcome):
                os.write(self._descriptor, f"{event!r}\n".encode())
                self._count += 1
                if self._count == self._dies_after:
                    os.kill(os.getpid(), signal.SIGKILL)


def _play(seed: int, path: Path, announcer: Announcer) -> None:
    profile, settings = reference_profile(), varied_settings(seed)
    saved = last_game(path) if path.exists() else None
    board = SimBoard(profile, Farmyard(profile, seed, angle=Random().uniform(0, 360)))
    session = virtual_session(profile, board, settings, JournalFile(path))
    session.watchers.append(announcer)
    match = Match(settings, saved.match.moves if saved else ())
    seat_family(session, board, match, MISHAPS, polite=False)
    session.run("resume" if saved else "game", saved)


def _life(seed: int, path: Path, kill: Kill, random: Random) -> tuple[list[str], bool]:
    """Play in a child process. Returns what it announced, and whether it was killed."""
    reading, writing = os.pipe()
    outcomes = random.randint(1, 6)
    if not (child := os.fork()):
        try:
            _play(seed, path, Announcer(writing, outcomes if kill == "as it speaks" else None))
        finally:
            os._exit(0)
    os.close(writing)
    with os.fdopen(reading) as speech:
        said = [speech.readline() for _ in range(outcomes)]
        if kill == "a while later":
            time.sleep(random.uniform(0, 0.02))
            os.kill(child, signal.SIGKILL)
        said += speech
    return [line.strip() for line in said if line], os.WIFSIGNALED(os.waitpid(child, 0)[1])


def _recorded(path: Path) -> list[str]:
    events = (event for moment in replay_journal(path) for event in moment.events)
    return [repr(event) for event in events if isinstance(event, Outcome)]


def survives(seed: int) -> Result:
    random, kills = Random(seed), 0
    kept: list[str] = []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "game.journal")
        for kill in LIVES:
            said, killed = _life(seed, path, kill, random)
            # Checked at once: a later life would make a lost move again, and so hide its loss.
            expected, kept, kills = kept + said, _recorded(path), kills + killed
            if kept[: len(expected)] != expected:
                return Result(False, False, kills)
    return Result(True, kept[-1].startswith("Win"), kills)


def main(games: int = 100) -> None:
    with Pool() as pool:
        results = pool.map(survives, range(games))
    lost = [seed for seed, result in enumerate(results) if not result.kept_all]
    unwon = [seed for seed, result in enumerate(results) if result.kept_all and not result.won]
    print(f"{games} games, killed {sum(result.kills for result in results)} times and resumed")
    print(f"Games that lost an announced event: {len(lost)} {lost or ''}")
    print(f"Games in which the players and the board fell out of step: {len(unwon)} {unwon or ''}")
    if lost or unwon:
        sys.exit(1)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
