"""Naming each part that fails in play, once, with its remedy."""

from board.games.events import Prompt
from board.sensing.health import PARTS, Symptom
from board.sensing.senses import Senses
from board.table.events import Fault
from wiring.parts import LINES, SPOTS
from wiring.profile import Profile

REMEDIES: dict[Symptom, str] = {
    "rattles": "It changes with nothing moving. Look for a loose wire or a dry joint at {pins}.",
    "stuck": "It is always active. Free it, or look for a short at {pins}.",
    "dead": "It never changes. Check its wires at {pins}, and then replace it.",
    "miscounts": "Its count does not follow the magnets. Clean the ring, and check {pins}.",
    "side-lobes": "A magnet closes it between the stops too. Set it further from the magnets.",
    "no-magnet": "A coop reads absent wherever it goes. If it is on, its magnet has come out: "
    "find it at once, for a swallowed magnet can kill.",
}


class Faults:
    def __init__(self, profile: Profile, senses: Senses) -> None:
        self._profile, self._senses = profile, senses
        self._named: set[str] = set()

    def news(self, prompt: Prompt) -> list[Fault]:
        faults = self._senses.health.faults
        if not faults and prompt.want != "no-magnet":
            return []
        waited_for = self._waited_for(prompt)
        # A coop in a child's hand reads as having no magnet, so wait until play needs it.
        if prompt.want == "no-magnet":
            faults[waited_for] = "no-magnet"
        news = [
            Fault(part, symptom, self._remedy(part, symptom), part == waited_for)
            for part, symptom in faults.items()
            if part not in self._named
        ]
        self._named.update(faults)
        return news

    def _waited_for(self, prompt: Prompt) -> str:
        if prompt.want in ("dead-spot", "noisy-spot"):
            return PARTS[prompt.spots[0] - 1]
        if prompt.want == "no-magnet":
            mark = self._senses.home.mark
            return f"coop{(prompt.spots[0] - mark) % SPOTS + 1}" if mark else "coops"
        return prompt.want

    def _remedy(self, part: str, symptom: Symptom) -> str:
        lines = (line for line, owner in zip(LINES, PARTS, strict=True) if owner == part)
        pins = " and ".join(map(self._profile.locate, lines))
        return f"{REMEDIES[symptom].format(pins=pins)} Then run: chickens selftest --only {part}"
