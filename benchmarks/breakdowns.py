"""Seeded games with every mishap, in each of which one input breaks at a random moment.

`python -m benchmarks.breakdowns GAMES MINUTES [pi|starter]` stops at whichever limit comes first.
A move is wrong if the people did not make it, whatever the signals showed. They hold the button
only when the board doubts a move and they know that one was wrong, and at the end they spin again.
"""

import sys
from collections import defaultdict
from functools import partial
from random import Random
from typing import NamedTuple

from benchmarks.referee import for_a_while, play
from board.people.mishaps import MISHAPS
from board.sensing.health import PARTS
from board.table import events
from hal.board import SECOND
from hal.sim.faults import Fault
from hal.sim.knob import farmyard_for
from wiring.parts import LINES, SPOTS
from wiring.profile import Profile, reference_profile

KINDS = ("floating", "rattling", "stuck", "dead")
SWITCHES = ("reed", "fox_down", "button")  # a game can be finished without any one of these
FROM_START_UP = 0.15
LATEST_BREAK = 90 * SECOND


class Verdict(NamedTuple):
    seed: int
    fault: Fault
    named_after: float | None  # seconds
    blamed_another: bool
    went_wrong: bool
    stands_wrong: bool
    holds: list[int]
    finished: bool


def choose_break(seed: int, profile: Profile) -> tuple[int, Fault, int]:
    """The line, its fault and the time. A reed is twice as likely as any one other line."""
    random = Random(f"break {seed}")
    others = [line for line in profile.pins.wired if line >= SPOTS]
    line = random.choice([*random.sample(range(SPOTS), 2), *others])
    time = 0 if random.random() < FROM_START_UP else random.randrange(LATEST_BREAK)
    return line, Fault(random.choice(KINDS), LINES[line]), time


def judge(seed: int, board: str = "pi") -> Verdict:
    profile = reference_profile(board)
    line, fault, time = choose_break(seed, profile)
    yard = farmyard_for(profile, seed, [fault] * (time == 0), angle=seed * 7.0)
    yard.scheduler.after(time, partial(yard.set_faults, [fault]))
    family, listener = play(seed, yard, MISHAPS, plays_again=True)
    named = {
        event.part: (at - time) / SECOND
        for at, event in reversed(list(zip(listener.times, listener.events, strict=True)))
        if isinstance(event, events.Fault)
    }
    after, account = named.pop(PARTS[line], None), family.account
    wrong = bool(account.ever_wrong), bool(account.wrong_moves())
    return Verdict(seed, fault, after, bool(named), *wrong, family.holds, not family.match.due)


def main(games: int = 2000, minutes: float = 60, board: str = "pi") -> None:
    verdicts = []
    kinds: dict[tuple[str, str], list[Verdict]] = defaultdict(list)
    for verdict in for_a_while(partial(judge, board=board), games, minutes):
        verdicts.append(verdict)
        kinds[verdict.fault.place.rstrip("0123456789"), verdict.fault.kind].append(verdict)
        if verdict.stands_wrong or verdict.blamed_another or _was_stopped(verdict):
            print(verdict, flush=True)  # so that nobody waits an hour to hear of it
    print(f"{len(verdicts)} games on the {board} board")
    print("Input    Fault     Games  Named  Median s  Went wrong  Stands wrong  Finished")
    for (place, kind), group in sorted(kinds.items()):
        delays = sorted(v.named_after for v in group if v.named_after is not None)
        median = f"{delays[len(delays) // 2]:.1f}" if delays else "-"
        went, stands = sum(v.went_wrong for v in group), sum(v.stands_wrong for v in group)
        figures = (
            f"{len(delays):7}{median:>10}{went:12}{stands:14}{sum(v.finished for v in group):10}"
        )
        print(f"{place:9}{kind:10}{len(group):5}{figures}")
    failures = {
        "A wrong move stands at the end": [v.seed for v in verdicts if v.stands_wrong],
        "One failed switch stopped the game": [v.seed for v in verdicts if _was_stopped(v)],
        "A sound part was named": [v.seed for v in verdicts if v.blamed_another],
    }
    for title, seeds in failures.items():
        print(f"{title}: {len(seeds)} {seeds or ''}")
    holds = [count for verdict in verdicts for count in verdict.holds]
    print(f"Doubts that were answered with a hold: {len(holds)}, by one hold {holds.count(1)}")
    if any(failures.values()):
        sys.exit(1)


def _was_stopped(verdict: Verdict) -> bool:
    return verdict.fault.place.startswith(SWITCHES) and not verdict.finished


if __name__ == "__main__":
    main(*map(int, sys.argv[1:3]), *sys.argv[3:])
