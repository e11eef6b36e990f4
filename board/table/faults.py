"""Naming each part that fails in play, once, with its remedy."""

from board.games.events import Prompt
from board.sensing.gestures import Snapshot, Symptom
from board.sensing.health import PARTS
from board.table.events import Fault
from board.table.missing import Missing
from wiring.parts import LINES
from wiring.profile import Profile, board_name

REMEDIES: dict[Symptom, str] = {
    "rattles": "It changes with nothing moving. Look for a loose wire or a dry joint at {pins}.",
    "stuck": "It is always active. Free it, or look for a short at {pins}.",
    "dead": "It never changes. Check its wires at {pins}, and then replace it.",
    "miscounts": "Its count does not follow the magnets. Tighten it, and check {pins}.",
    "side-lobes": "A magnet closes it between the stops too. Set it further from the magnets.",
    "no-magnet": "A coop reads absent wherever it goes. It is lost, or its magnet has come out: "
    "find it at once, for a swallowed magnet can kill.",
}


class Faults:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._named: set[str] = set()
        self._coop_was_lost = False

    def news(self, board: Snapshot, missing: Missing, prompt: Prompt) -> list[Fault]:
        switches = {f"reed{s}": why for s, why in missing.retired.items() if why != "no-magnet"}
        faults = {p: why for p, why in {**switches, **board.faults}.items() if p not in self._named}
        self._named.update(faults)
        # A coop is known by its spot, which changes with each spin.
        if not self._coop_was_lost:
            faults |= {f"coop{spot}": "no-magnet" for spot in missing.lost}
        self._coop_was_lost = bool(missing.lost)
        spots = prompt.spots if prompt.want == "dead-spot" else ()
        waited_for = {prompt.want, *(f"reed{spot}" for spot in spots)}
        return [
            Fault(part, symptom, self._remedy(part, symptom), bool(waited_for & {part, symptom}))
            for part, symptom in faults.items()
        ]

    def _remedy(self, part: str, symptom: Symptom) -> str:
        lines = (line for line, owner in zip(LINES, PARTS, strict=True) if owner == part)
        remedy = REMEDIES[symptom].format(pins=" and ".join(map(self._profile.locate, lines)))
        if symptom == "dead" and part.startswith("reed") and self._profile.encoder.knob:
            remedy = f"Put its cup back, if that is off. {remedy}"
        only = "coops" if symptom == "no-magnet" else part
        board = f" --board {name}" if (name := board_name(self._profile)) else ""
        return f"{remedy} Then run `chickens selftest --only {only}{board}`."
