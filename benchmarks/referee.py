"""Seeded games on real parts, judged by what the simulated people really did.

`python -m benchmarks.referee GAMES MINUTES BOARD` stops at whichever limit comes first. The board
is `sim` unless you give another, such as `sim-farm`.
"""

import sys
import time
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from functools import partial
from multiprocessing import Pool
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from benchmarks.virtual import virtual_session
from board.games.events import Event, Outcome
from board.games.match import Match
from board.games.settings import Settings
from board.loop.backends import choose_board
from board.loop.watcher import Watcher
from board.people.demo import seat_family
from board.people.family import Family
from board.people.mishaps import MISHAPS
from board.table.events import Doubt, Fault, Moment
from hal.sim.board import SimBoard
from hal.sim.farmyard import Farmyard
from hal.sim.knob import farmyard_for
from wiring.profile import Profile, reference_profile

T = TypeVar("T")

TIDY_SHARE = 10  # one game in this many is played with no mishap
MOST_MADE_AGAIN = 0.01


class Listener(Watcher):
    def __init__(self) -> None:
        self.events: list[Event] = []
        self.times: list[int] = []

    def on_moment(self, moment: Moment) -> None:
        self.events += moment.events
        self.times += [moment.time] * len(moment.events)

    @property
    def outcomes(self) -> list[Event]:
        return [event for event in self.events if isinstance(event, Outcome)]


class Verdict(NamedTuple):
    seed: int
    right: bool
    moves: int
    made_again: int
    faults: int
    mishaps: set[str]


def varied_settings(seed: int) -> Settings:
    return Settings(
        game=("young", "older", "young", "older", "hens")[seed % 5],
        players=2 + seed % 3,
        seed=seed,
        fox_takes="chosen" if seed % 7 == 0 else "newest",
        computer_seats=(2,) * (seed % 11 == 0),
        cards=4,
    )


def play(
    seed: int, yard: Farmyard, mishaps: Collection[str], plays_again: bool = False
) -> tuple[Family, Listener]:
    settings, listener, board = varied_settings(seed), Listener(), SimBoard(yard.built, yard)
    session = virtual_session(yard.built, board, settings)
    session.watchers.append(listener)
    family = seat_family(
        session, board, Match(settings), mishaps, polite=False, plays_again=plays_again
    )
    session.run("game")
    return family, listener


def judge(seed: int, profile: Profile | None = None, mishaps: Collection[str] = MISHAPS) -> Verdict:
    profile = profile or reference_profile()
    if profile.design == "farm":  # A bought encoder's index is wherever its coupler left it.
        offset = seed * 37 % profile.encoder.counts_per_turn
        profile = replace(profile, encoder=replace(profile.encoder, home_offset=offset))
    yard = farmyard_for(profile, seed, angle=seed * 7.0)
    family, listener = play(seed, yard, mishaps)
    right = listener.outcomes == family.outcomes and not family.match.due
    faults = sum(isinstance(event, Fault | Doubt) for event in listener.events)
    moves = len(family.match.moves)
    return Verdict(seed, right, moves, len(family.account.made_again), faults, family.committed)


def for_a_while(trial: Callable[[int], T], games: int, minutes: float) -> Iterator[T]:
    end = time.monotonic() + 60 * minutes
    with Pool() as pool:
        for result in pool.imap(trial, range(games), chunksize=5):
            yield result
            if time.monotonic() > end:
                return


def _report(title: str, verdicts: list[Verdict]) -> bool:
    moves, again = sum(v.moves for v in verdicts), sum(v.made_again for v in verdicts)
    wrong = [verdict.seed for verdict in verdicts if not verdict.right]
    alarms = [verdict.seed for verdict in verdicts if verdict.faults]
    print(f"{title}: {len(verdicts)} games, {moves} moves")
    print(f"  Games with a wrong, missed or doubled award: {len(wrong)} {wrong or ''}")
    print(f"  Games with a false fault: {len(alarms)} {alarms or ''}")
    print(f"  Moves that had to be made again: {again}, or {again / moves:.3%}")
    return not wrong and not alarms and again <= MOST_MADE_AGAIN * moves


def main(games: int = 1000, minutes: float = 60, board: str = "sim") -> None:
    verdicts, trial = [], partial(judge, profile=choose_board(board).profile)
    for verdict in for_a_while(trial, games, minutes):
        verdicts.append(verdict)
        if verdict.faults or not verdict.right:  # so that nobody waits an hour to hear of it
            print(f"Seed {verdict.seed} went wrong", flush=True)
    tidy = for_a_while(partial(trial, mishaps=()), len(verdicts) // TIDY_SHARE + 1, minutes)
    met = [_report("Every mishap", verdicts), _report("Tidy hands", list(tidy))]
    seated = [verdict for verdict in verdicts if "half-seated" not in verdict.mishaps]
    _report("Every mishap but a half-seated coop, whose first lift never counts", seated)
    mishaps = Counter(mishap for verdict in verdicts for mishap in verdict.mishaps)
    rarest = min(MISHAPS, key=mishaps.__getitem__)
    print(f"Each of {len(MISHAPS)} mishaps came in {mishaps[rarest]} games or more ({rarest})")
    if not all(met):
        sys.exit(1)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:3]), *sys.argv[3:])
