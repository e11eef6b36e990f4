"""What is heard by children who move every 1 to 4 seconds and never wait for the voice.

A spin takes them at least 3 seconds.

`python -m benchmarks.speech PACES` plays each game once on the simulated board. It then gives the
table's announcements to the show again and again, with new random times between the moves.
"""

import sys
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from random import Random
from statistics import median

from benchmarks.virtual import virtual_session
from board.games.events import Win
from board.games.hens.rules import FoxCard, Turn
from board.games.match import Match
from board.games.moves import Spin
from board.games.pairs.rules import Matched
from board.games.pickin.rules import Picked, Raid
from board.games.settings import Settings
from board.loop.watcher import Watcher
from board.people.demo import seat_family
from board.sensing.gestures import NEVER
from board.show.show import Show
from board.show.speech import Said, SpeechScheduler
from board.show.voice import LANGUAGES, Voice
from board.table.events import Moment
from hal.board import SECOND
from hal.sim.board import SimBoard
from hal.sim.farmyard import Farmyard
from wiring.profile import reference_profile

GAMES = [
    *(
        Settings(game=g, players=n, seed=s)
        for g in ("young", "older")
        for n in (2, 4)
        for s in (1, 2)
    ),
    *(Settings(game="young", players=4, seed=seed) for seed in (1, 2, 3, 5, 6, 7)),
    *(Settings(game="hens", players=players, seed=players, cards=4) for players in (2, 4, 6, 12)),
    *(Settings(game="pairs", players=players, seed=players) for players in (2, 4)),
    Settings(game="hens", seed=2, cards=3),  # it ends on the Fox card
]
LIMITS = {"award": 10, "hand-back": 12, "win": 6}
TURN_LIMITS = {"pick, with nothing queued": 3.5, "turn of Hens, with nothing queued": 7}
SHORTEST_SPIN = 3
LOST = float("inf")


class Moments(Watcher):
    def __init__(self) -> None:
        self.moments: list[Moment] = []

    def on_moment(self, moment: Moment) -> None:
        self.moments.append(moment)


def play(settings: Settings) -> list[Moment]:
    profile, watcher = reference_profile(), Moments()
    board = SimBoard(profile, Farmyard(profile, settings.seed))
    session = virtual_session(profile, board, settings)
    session.watchers.append(watcher)
    seat_family(session, board, Match(settings), polite=False)
    session.run("game")
    return watcher.moments


def paced(
    moments: list[Moment], random: Random, seconds: tuple[float, float], shortest_spin: float = 0
) -> list[Moment]:
    """Stretch or squeeze the time from each move to the next, a spin's included."""
    moving = [moment for moment in moments if moment.moves]
    old, new = [moments[0].time, *(moment.time for moment in moving), NEVER], [0]
    for spin in (*(isinstance(moment.moves[0], Spin) for moment in moving), False):
        wait = max(random.uniform(*seconds), shortest_spin * spin)
        new.append(new[-1] + round(wait * SECOND))

    def moved(time: int) -> int:
        n = bisect_right(old, time) - 1
        return new[n] + (time - old[n]) * (new[n + 1] - new[n]) // (old[n + 1] - old[n])

    return [moment._replace(time=moved(moment.time)) for moment in moments]


def hear(moments: list[Moment], voice: Voice) -> list[Said]:
    show = Show(moments[0].scene, SpeechScheduler(voice))
    cues = [cue for moment in moments for cue in show.cue(moment)]
    return [cue.ended for cue in cues + show.speech.advance(NEVER) if cue.ended]


def owed(moment: Moment) -> Iterator[tuple[str, int]]:
    """From the rules' outcomes alone: each kind of line that is owed, and to which seat."""
    for event in moment.events:
        match event:
            case Picked(seat=seat, gained=True) | Matched(seat=seat):
                yield "award", seat
            case Raid(taken=taken, spared=spared):
                yield from (("hand-back", seat) for seat, _ in taken)
                yield from [("hand-back", spared)] if spared else []
            case Turn(seat=seat, won=won):
                yield "award" if won > 0 else "hand-back", seat
            case FoxCard(seat=seat, purses=purses):
                yield "award", seat
                yield from (("hand-back", n + 1) for n in range(len(purses)) if n + 1 != seat)
            case Win(seats):
                yield from (("win", seat) for seat in seats)


def delays(moments: list[Moment], heard: list[Said]) -> Iterator[tuple[str, float]]:
    """The seconds from each event to the end of its line. A line serves a seat only once."""
    unclaimed = [
        (s, k, seat) for s in heard if s.whole for k in (s.kind, s.also) for seat in s.seats
    ]
    for moment in moments:
        for kind, seat in owed(moment):
            for said, job, about in unclaimed:
                if (job, about) == (kind, seat) and said.time >= moment.time:
                    unclaimed.remove((said, job, about))
                    yield kind, (said.ends - moment.time) / SECOND
                    break
            else:
                yield kind, LOST


def turns(moments: list[Moment], heard: list[Said]) -> Iterator[tuple[str, float]]:
    """The seconds from a move until the next player has been told, where a turn follows at once."""
    for moment in moments:
        kinds = {type(event) for event in moment.events}
        if moment.scene.asks_for_move and kinds & {Picked, Turn} and FoxCard not in kinds:
            told = next(s for s in heard if s.kind == "turn" and s.time >= moment.time)
            name = list(TURN_LIMITS)[Turn in kinds]
            yield name, (told.ends - moment.time) / SECOND if told.whole else LOST


def measure(games: list[list[Moment]], voice: Voice, paces: int) -> dict[str, list[float]]:
    seconds = defaultdict(list)
    for number, game in enumerate(games):
        slow = [m for m in paced(game, Random(), (60, 60)) if m.moves or m.begins]
        for name, delay in turns(slow, hear(slow, voice)):
            seconds[name].append(delay)
        for pace in range(paces):
            moments = paced(game, Random(f"{number} {pace}"), (1, 4), SHORTEST_SPIN)
            heard = hear(moments, voice)
            assert all(a.ends <= b.time for a, b in pairwise(heard))
            for name, delay in delays(moments, heard):
                seconds[name].append(delay)
    return seconds


def main(paces: int = 20) -> bool:
    games, met, limits = list(map(play, GAMES)), True, LIMITS | TURN_LIMITS
    print(f"{len(games) * paces} games in each language")
    print(f"{'':40}{'lines':>7}{'lost':>6}{'late':>6}{'median':>8}{'worst':>7}{'limit':>7}")
    for language in LANGUAGES:
        for name, seconds in sorted(measure(games, Voice(language=language), paces).items()):
            late = sum(delay > limits.get(name, LOST) for delay in seconds)
            met &= not late
            print(
                f"{language} {name:37}{len(seconds):7}{seconds.count(LOST):6}{late:6}"
                f"{median(seconds):8.1f}{max(seconds):7.2f}{limits.get(name, '-'):>7}"
            )
    return met


if __name__ == "__main__":
    sys.exit(not main(*map(int, sys.argv[1:])))
