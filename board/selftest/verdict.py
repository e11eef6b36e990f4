"""A self-test's verdict in words that can be spoken, and the file that keeps the last one."""

import logging
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec

from board.games.lines import Line
from board.household.places import state_folder
from board.selftest import phrases as say
from board.selftest.results import ALL_REEDS, CALIBRATE, HOST, REEDS, Result
from wiring.files.errors import check_ordinary
from wiring.files.saving import save_atomically

log = logging.getLogger(__name__)

VERSION = 1
# So many switches with one fault share a cause, such as their ground wire.
MANY_SWITCHES = 4
MOST_SPOKEN = 3  # faults; nobody remembers more


class Fault(NamedTuple):
    part: Line
    cure: Line
    remedies: list[str]


class Finding(msgspec.Struct, frozen=True):
    """What is stored of a `Result`."""

    part: str
    verdict: str
    measured: str
    remedy: str
    cure: str | None


class Verdict(msgspec.Struct, frozen=True):
    version: int
    knob: bool
    results: list[Finding]

    @property
    def summary(self) -> Line:
        verdicts = {result.verdict for result in self.results}
        if "fail" in verdicts:
            return say.FAILED
        return say.UNFINISHED if "untested" in verdicts else say.PASSED

    @property
    def faults(self) -> list[Fault]:
        wanting = [result for result in self.results if result.cure]
        remedies: dict[tuple[str, int, str], list[str]] = {}
        for result in wanting:
            alike = sum(other.part in REEDS and other.cure == result.cure for other in wanting)
            shared = result.part in REEDS and alike >= MANY_SWITCHES
            part, spot = self._name(ALL_REEDS if shared else result.part)
            remedies.setdefault((part, spot, str(result.cure)), []).append(result.remedy)
        return [
            Fault(
                Line("build-part", {"part": part, "spot": spot}),
                Line("build-cure", {"cure": cure}),
                list(dict.fromkeys(texts)),
            )
            for (part, spot, cure), texts in remedies.items()
        ]

    @property
    def spoken(self) -> Sequence[Line]:
        faults = self.faults
        lines = [line for fault in faults[:MOST_SPOKEN] for line in (fault.part, fault.cure)]
        return [self.summary, *lines, *[say.MORE_FAULTS] * (len(faults) > MOST_SPOKEN)]

    def _name(self, part: str) -> tuple[str, int]:
        """The variant of `build-part`, and the spot."""
        if numbered := re.fullmatch(r"(reed|coop)(\d+)", part):
            return numbered[1], int(numbered[2])
        names = dict.fromkeys(HOST, "host") | dict.fromkeys(("spot-order", "crosstalk"), ALL_REEDS)
        return "knob" if part == "encoder" and self.knob else names.get(part, part), 0


def verdict_on(results: Iterable[Result], *, knob: bool) -> Verdict:
    return Verdict(VERSION, knob, [*map(_finding, results)])


def _finding(result: Result) -> Finding:
    """A phone shows it, while the service has the pins and no command could use them."""
    remedy = (result.remedy or result.warning).replace(CALIBRATE, 'choose "Learn the wiring"')
    return Finding(result.part, result.verdict, result.measured, remedy, result.cure)


def keep(verdict: Verdict) -> None:
    try:
        save_atomically(_path(), msgspec.json.encode(verdict))
    except OSError as error:
        log.warning("the verdict cannot be kept in %s: %s", _path(), error.strerror)


def last_verdict() -> Verdict | None:
    """A file that cannot be read costs nothing that another self-test will not give back."""
    with suppress(OSError, ValueError):
        check_ordinary(_path())
        verdict = msgspec.json.decode(_path().read_bytes(), type=Verdict)
        return verdict if verdict.version == VERSION else None
    return None


def _path() -> Path:
    return state_folder() / "verdict.json"
