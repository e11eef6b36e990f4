"""A day of games in one session, on a virtual clock, while parts break and are mended.

Usage: python -m benchmarks.soak [HOURS [SEED]]
"""

import bisect
import os
import sys
from collections import Counter
from collections.abc import Generator
from contextlib import closing
from functools import partial
from itertools import pairwise, zip_longest
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.measure import Row, report, resident_mib, threads
from benchmarks.referee import Listener, varied_settings
from benchmarks.virtual import virtual_session
from board.games.match import Match
from board.games.settings import Settings
from board.journal.store import MAX_FOLDER_BYTES, MAX_JOURNALS, JournalFolder
from board.people.attention import Attention
from board.people.family import Family
from board.people.hands import Hands
from board.people.mishaps import MISHAPS
from hal.board import MS, SECOND, Speaker
from hal.guard import MINUTE
from hal.sim.board import SimBoard
from hal.sim.farmyard import Farmyard
from hal.sim.faults import PLACES, Fault
from hal.sim.scheduler import Script
from hal.speaker import MixerSpeaker
from wiring.parts import SPOTS
from wiring.profile import reference_profile

PROFILE = reference_profile()
HOUR = 60 * MINUTE

# A family plays on through these, for a whole game.
NUISANCES = ("fox-jammed", "coil-dead", "fox-switch", "reed-bouncy", "led-dead")
# These stop play until they are mended.
BREAKDOWNS = (
    *("reed-open", "reed-closed", "reed-noisy", "no-magnet"),
    *("encoder-dead", "no-index", "button-stuck", "button-dead"),
)
BREAKDOWN_CHANCE = 0.03  # before each move
# He jumps at every spin, which asks more of the coil than its guard allows.
TIRELESS_FOX = Settings(fox_every=(1, 1))


class Usage(NamedTuple):
    mib: float
    threads: int
    descriptors: int
    journals: int
    folder_bytes: int


class Soak:
    def __init__(self, seed: int, folder: Path, speaker: Speaker) -> None:
        self.usage: list[Usage] = []  # after each game
        self.pulses: list[tuple[int, int]] = []
        self.wrong: list[str] = []
        self.faults: Counter[str] = Counter()
        self.mishaps: set[str] = set()
        self.outcomes = 0
        self._folder, self._random = folder, Random(seed)
        self._yard = Farmyard(PROFILE, seed)
        self._hands = Hands(self._yard, self._random)
        board, store = SimBoard(PROFILE, self._yard), JournalFolder(folder)
        settings = varied_settings(seed)
        self._session = virtual_session(PROFILE, board, settings, store, speaker=speaker)
        self._listener = Listener()
        self._session.watchers.append(self._listener)
        self._mending = False

    def run(self, hours: int) -> None:
        self._yard.scheduler.run(self._day(hours))
        self._session.run("game")

    def _day(self, hours: int) -> Script:
        while self._yard.scheduler.now < hours * HOUR:
            yield SECOND
            right = yield from self._game()
            self._take_stock()
            self._listener.events.clear()
            self._listener.times.clear()
            yield from self._hands.put_back(self._yard.gaps)
            yield self._hands.pause(1, 60)  # long enough, now and then, to doze
            if right and self._random.random() < 0.6:
                yield from self._whirl()
            elif self._random.random() < 0.1:
                self._session.ask(partial(self._session.start, TIRELESS_FOX))
            else:
                settings = varied_settings(self._random.getrandbits(32))
                self._session.ask(partial(self._session.start, settings))
        self._session.stop()

    def _game(self) -> Generator[int, None, bool]:
        """Returns whether the board's outcomes were the family's."""
        yard, match = self._yard, Match(self._session.settings)
        yard.set_faults([self._fault(NUISANCES)] if self._random.random() < 0.5 else [])
        attention = Attention()  # each follows one game
        self._session.watchers[:] = self._listener, attention
        family = Family(
            yard, match, match.settings.seed, attention, MISHAPS, lambda: self._held_up(match)
        )
        yield from family.play()
        self.outcomes += len(family.outcomes)
        self.mishaps |= family.committed
        for told, true in zip_longest(self._listener.outcomes, family.outcomes):
            if told != true:
                self.wrong.append(f"game {len(self.usage) + 1} gave {told} in place of {true}")
                return False
        return True

    def _fault(self, kinds: tuple[str, ...]) -> Fault:
        kind = self._random.choice(kinds)
        self.faults[kind] += 1
        return Fault(kind, self._random.choice(PLACES[kind]))

    def _held_up(self, match: Match) -> bool:
        """The family asks before each move, and waits for as long as the answer is yes."""
        due = match.due
        if due and due.action != "give" and not self._mending:
            self._mending = self._random.random() < BREAKDOWN_CHANCE
            if self._mending:
                self._yard.scheduler.run(self._breakdown(mid_round=due.action == "pick"))
        return self._mending

    def _breakdown(self, mid_round: bool) -> Script:
        """People fiddle with a broken board, in whichever way cannot be a move."""
        yard, hands, before = self._yard, self._hands, self._yard.damage.faults
        if mid_round:
            # A reed that fails at rest is a lift to any observer, so it fails on the move.
            yard.flick(1)
            yield hands.pause(0.3, 1)
        yard.set_faults([*before, self._fault(BREAKDOWNS)])
        yield hands.pause(10, 60)
        for _ in range(self._random.randint(0, 3)):
            yield from self._whirl() if mid_round else hands.peek(self._random.randint(1, SPOTS))
        yard.set_faults(before)
        yield hands.pause(2, 4)
        if mid_round:
            # A spin shows that the part works. The board may have lost track of the gaps.
            yield from self._whirl()
            yield from hands.put_back(yard.gaps)
            yield SECOND
        self._mending = False

    def _whirl(self) -> Script:
        yield from self._hands.spin(self._random.uniform(0.6, 1.2))
        yield from self._hands.line_up()
        yield SECOND

    def _take_stock(self) -> None:
        self.pulses += self._yard.pulses
        self._yard.pulses = []
        pid, sizes = os.getpid(), [path.stat().st_size for path in self._folder.iterdir()]
        descriptors = len(list(Path("/proc/self/fd").iterdir()))
        usage = Usage(resident_mib(pid), len(threads(pid)), descriptors, len(sizes), sum(sizes))
        self.usage.append(usage)


def coil_rows(pulses: list[tuple[int, int]]) -> list[Row]:
    """From the gate as the simulated coil felt it, and not from the guard's own books."""
    coil, rises = PROFILE.coil, [rose for rose, _ in pulses]
    longest = max(fell - rose for rose, fell in pulses) / MS
    rest = min(rose - fell for (_, fell), (rose, _) in pairwise(pulses)) / MS
    busiest = max(bisect.bisect_left(rises, rose + MINUTE) - n for n, rose in enumerate(rises))
    return [
        Row("Pulses", [f"{len(pulses):,}"]),
        at_most("Longest pulse, ms", longest, coil.pulse_ms),
        Row("Shortest rest, ms", [f"{rest:g}"], f"at least {coil.rest_ms}", rest >= coil.rest_ms),
        at_most("Most pulses in a minute", busiest, coil.pulses_a_minute),
    ]


def usage_rows(usage: list[Usage]) -> list[Row]:
    """A leak shows as a higher peak in the last quarter of the games than in the first."""
    quarter = max(1, len(usage) // 4)
    first, last, most = (
        Usage(*map(max, zip(*part, strict=True)))
        for part in (usage[:quarter], usage[-quarter:], usage)
    )

    def steady(figure: str, early: float, late: float, slack: int) -> Row:
        values = [f"{round(early, 1)}, then {round(late, 1)}"]
        return Row(figure, values, f"grows by at most {slack}", late - early <= slack)

    return [
        steady("Memory, MiB", first.mib, last.mib, 2),
        # The last game's journal may still be on its way to the disk.
        steady("Threads", first.threads, last.threads, 1),
        steady("Descriptors", first.descriptors, last.descriptors, 1),
        at_most("Journals kept", most.journals, MAX_JOURNALS),
        at_most("Their size, MiB", round(most.folder_bytes / 2**20, 1), MAX_FOLDER_BYTES >> 20),
    ]


def at_most(figure: str, value: float, limit: int) -> Row:
    return Row(figure, [f"{value:g}"], f"at most {limit}", value <= limit)


def main(hours: int = 24, seed: int = 0) -> None:
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    with TemporaryDirectory() as folder, closing(MixerSpeaker(PROFILE.sound.volume)) as speaker:
        soak = Soak(seed, Path(folder), speaker)
        soak.run(hours)
    for game in soak.wrong:
        print(f"Wrong in soak {seed}: {game}")
    rows = [
        Row("Games", [f"{len(soak.usage):,}"]),
        Row("Outcomes", [f"{soak.outcomes:,}"]),
        Row("Kinds of mishap", [f"{len(soak.mishaps)} of {len(MISHAPS)}"]),
        Row("Faults", [f"{soak.faults.total():,}, of {len(soak.faults)} kinds"]),
        Row("Games with a wrong or missed award", [str(len(soak.wrong))], "none", not soak.wrong),
        *coil_rows(soak.pulses),
        *usage_rows(soak.usage),
    ]
    report([f"{hours} hours"], rows)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
