"""Seeded games with every mishap, in each of which one input breaks at a random moment.

`python -m benchmarks.breakdowns GAMES MINUTES` stops at whichever limit comes first.
"""

import sys
from collections import Counter, defaultdict
from functools import partial
from random import Random
from typing import NamedTuple

from benchmarks.referee import Listener, for_a_while, play
from board.games.events import Outcome
from board.games.pickin.rules import Given, Picked
from board.people.family import Family
from board.people.mishaps import MISHAPS
from board.sensing.health import PARTS
from board.table import events
from hal.board import SECOND
from hal.sim.farmyard import Farmyard
from hal.sim.faults import Fault
from wiring.parts import LINES, SPOTS
from wiring.profile import reference_profile

KINDS = ("floating", "rattling", "stuck", "dead")
FROM_START_UP = 0.15
LATEST_BREAK = 90 * SECOND


class Verdict(NamedTuple):
    seed: int
    fault: Fault
    wrong: str  # how an award was wrong, if one was
    named_after: float | None  # seconds
    blamed_another: bool


def choose_break(seed: int) -> tuple[int, Fault, int]:
    """The line, its fault and the time. Two games in seven break a reed."""
    random = Random(f"break {seed}")
    line = random.choice([*random.sample(range(SPOTS), 2), *range(SPOTS, len(LINES))])
    time = 0 if random.random() < FROM_START_UP else random.randrange(LATEST_BREAK)
    return line, Fault(random.choice(KINDS), LINES[line]), time


def judge(seed: int) -> Verdict:
    line, fault, time = choose_break(seed)
    yard = Farmyard(reference_profile(), seed, [fault] * (time == 0), angle=seed * 7.0)
    yard.scheduler.after(time, partial(yard.set_faults, [fault]))
    family, listener = play(seed, yard, MISHAPS)
    named = {
        event.part: (at - time) / SECOND
        for at, event in zip(listener.times, listener.events, strict=True)
        if isinstance(event, events.Fault)
    }
    wrong = _first_wrong_award(family, listener, fault)
    return Verdict(seed, fault, wrong, named.pop(PARTS[line], None), bool(named))


def _first_wrong_award(family: Family, listener: Listener, fault: Fault) -> str:
    """A move that the board did not answer is no wrong award: the family knows, and waits."""
    true: list[Outcome | None] = [*family.outcomes, None]
    for told, done in zip(listener.outcomes, true, strict=False):
        if told == done:
            continue
        # A lift also answers the fox's question.
        is_at_fault = fault.place == f"reed{getattr(told, 'spot', '')}"
        if is_at_fault or (isinstance(told, Given) and fault.place.startswith("reed")):
            return "a reed that broke open at rest was taken for a lift"
        if fault.place.startswith("reed") and fault.kind == "stuck" and isinstance(told, Picked):
            return "a pick went wrong while a reed was stuck, and hiding its lifts"
        return "unexplained"
    return ""


def main(games: int = 2000, minutes: float = 60) -> None:
    verdicts = list(for_a_while(judge, games, minutes))
    kinds: dict[tuple[str, str], list[Verdict]] = defaultdict(list)
    for verdict in verdicts:
        kinds[verdict.fault.place.rstrip("0123456789"), verdict.fault.kind].append(verdict)
    print(f"{len(verdicts)} games\nInput    Fault     Games  Named  Median s  Wrong awards")
    for (place, kind), group in sorted(kinds.items()):
        delays = sorted(v.named_after for v in group if v.named_after is not None)
        median = f"{delays[len(delays) // 2]:.1f}" if delays else "-"
        wrong = sum(bool(verdict.wrong) for verdict in group)
        print(f"{place:9}{kind:10}{len(group):5}{len(delays):7}{median:>10}{wrong:14}")
    for how, count in Counter(verdict.wrong for verdict in verdicts if verdict.wrong).items():
        print(f"{count} wrong: {how} {[v.seed for v in verdicts if v.wrong == how]}")
    blamed = [verdict.seed for verdict in verdicts if verdict.blamed_another]
    print(f"Games in which a sound part was named: {len(blamed)} {blamed or ''}")
    if blamed or any(verdict.wrong == "unexplained" for verdict in verdicts):
        sys.exit(1)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
