"""How fast `chickens replay` is as a whole process, and how it grows with a game's length."""

import re
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.measure import Row, environment, report
from benchmarks.virtual import virtual_session
from board.games.match import Match
from board.games.settings import Settings
from board.journal.captures.vcd import write_vcd
from board.journal.reader import Signals
from board.journal.store import JournalFile
from board.people.demo import seat_family
from board.people.mishaps import MISHAPS
from hal.board import SECOND, Edge
from hal.sim.board import SimBoard
from hal.sim.farmyard import Farmyard
from wiring.profile import reference_profile

RUNS = 3
TEN_MINUTES = 1  # that game's place among the three
# Hens and Chickens is nothing but spins, so it has the most edges for its length.
HENS, OLDER = Settings(game="hens", deals=20), Settings(game="older", players=3)
# What the kernel tells a parent of a child's peak memory includes the parent's own.
CHICKENS_THEN_STATUS = """
import atexit, pathlib
atexit.register(lambda: print(pathlib.Path("/proc/self/status").read_text()))
from board.cli import main
main()
"""


class Recording(NamedTuple):
    settings: Settings
    journal: Path
    seconds: float
    edges: int


class Cost(NamedTuple):
    seconds: float
    mib: float


def record(settings: Settings, minutes: int, journal: Path) -> Recording:
    """Play with every mishap until the game ends or the time is up. A VCD is left beside it."""
    profile = reference_profile()
    board = SimBoard(profile, Farmyard(profile, settings.seed))
    session = virtual_session(profile, board, settings, JournalFile(journal))
    seat_family(session, board, Match(settings), MISHAPS, polite=False)
    board.yard.scheduler.after(minutes * 60 * SECOND, session.stop)
    session.run("game")
    with journal.with_suffix(".vcd").open("w") as file:
        write_vcd(Signals(journal), file)
    edges = sum(isinstance(signal, Edge) for signal in Signals(journal))
    return Recording(settings, journal, board.now() / SECOND, edges)


def replay(game: Recording, suffix: str) -> Cost:
    command = [sys.executable, "-c", CHICKENS_THEN_STATUS, "replay", "--json"]
    command.append(str(game.journal.with_suffix(suffix)))
    began = time.monotonic()
    done = subprocess.run(
        command, env=environment(game.journal.parent), capture_output=True, text=True
    )
    seconds = time.monotonic() - began
    if done.returncode or '"seat"' not in done.stdout:
        sys.exit(f"the replay failed: {done.stderr}")
    return Cost(seconds, int(re.findall(r"VmHWM:\s*(\d+)", done.stdout)[0]) / 1024)


def replay_rows(games: list[Recording], kind: str, suffix: str, target: int) -> list[Row]:
    rounds = [[replay(game, suffix) for game in games] for _ in range(RUNS)]
    seconds = [median(cost.seconds for cost in costs) for costs in zip(*rounds, strict=True)]
    speeds = [game.seconds / taken for game, taken in zip(games, seconds, strict=True)]
    mib = [cost.mib for cost in rounds[-1]]
    each = [taken / game.edges * 1e6 for game, taken in zip(games, seconds, strict=True)]
    return [
        Row(
            f"{kind}: speed",
            [f"{speed:.0f}x" for speed in speeds],
            f"{target}x for ten minutes",
            speeds[TEN_MINUTES] >= target,
        ),
        Row(
            f"{kind}: time for an edge",
            [f"{micros:.1f} µs" for micros in each],
            "level, within 10%",
            each[-1] < 1.1 * each[-2],
        ),
        Row(
            f"{kind}: peak memory",
            [f"{peak:.1f} MiB" for peak in mib],
            "level, within 1 MiB",
            mib[-1] - mib[-2] < 1,
        ),
    ]


def main() -> None:
    with TemporaryDirectory() as name:
        plans = {"Older Chicks": (OLDER, 10), "Long Hens": (HENS, 10), "Ten times": (HENS, 100)}
        games = [record(*plan, Path(name, f"{title}.journal")) for title, plan in plans.items()]
        sizes = [game.journal.stat().st_size for game in games]
        # The limit is for 100,000 edges, so a game with fewer gets only its share.
        allowed = 1e6 * min(1, games[TEN_MINUTES].edges / 100_000)
        rows = [
            Row("Length", [f"{game.seconds / 60:.1f} min" for game in games]),
            Row("Edges", [f"{game.edges:,}" for game in games]),
            Row(
                "Journal: size",
                [f"{size / 1000:,.0f} kB" for size in sizes],
                "under 1 MB in 10 min",
                sizes[TEN_MINUTES] < allowed,
            ),
            *replay_rows(games, "Journal", ".journal", 700),
            *replay_rows(games, "VCD", ".vcd", 200),
        ]
    report(list(plans), rows)


if __name__ == "__main__":
    main()
