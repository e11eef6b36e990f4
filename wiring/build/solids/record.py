"""What `make solids` found, and a fingerprint of the design that it found it for."""

import hashlib
from pathlib import Path

import msgspec

from wiring.build import dimensions
from wiring.build.solids import ratings
from wiring.build.solids.assembly import assembly
from wiring.build.woodwork import fox
from wiring.profile import Encoder

REFERENCE = Path(__file__).parents[2] / "reference" / "solids"
RECORD = REFERENCE / "checks.json"


class Check(msgspec.Struct, frozen=True, omit_defaults=True):
    name: str
    value: float
    at_least: float | None = None
    at_most: float | None = None
    where: str = ""

    @property
    def passes(self) -> bool:
        too_low = self.at_least is not None and not self.value >= self.at_least
        too_high = self.at_most is not None and not self.value <= self.at_most
        return not (too_low or too_high)

    def __str__(self) -> str:
        limits = (("at least", self.at_least), ("at most", self.at_most))
        wanted = ", ".join(f"{word} {limit:g}" for word, limit in limits if limit is not None)
        return f"{self.name}: {self.value:g} ({wanted}) {self.where}".strip()


class Record(msgspec.Struct, frozen=True):
    version: int
    fingerprint: str
    checks: list[Check]
    files: dict[str, str]  # the digest of each, by its name


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def fingerprint(settings: Encoder) -> str:
    figures = [
        sorted((name, value) for name, value in vars(module).items() if name.isupper())
        for module in (dimensions, fox, ratings)
    ]
    return digest(repr(_rounded([figures, assembly(settings)])).encode())


def _rounded(value: object) -> object:
    """Without the last bits, which differ between machines."""
    if isinstance(value, list | tuple):
        return [_rounded(item) for item in value]
    if isinstance(value, float | complex):
        return [round(round(part, 8), 4) + 0.0 for part in (value.real, value.imag)]
    return value
