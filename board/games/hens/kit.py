"""The replaceable parts of Hens and Chickens: dial, purse and deck."""

from functools import cache
from pathlib import Path
from typing import Annotated

from msgspec import Meta

from wiring.files.errors import BadInputError
from wiring.files.schema import Section, check_version, read_toml
from wiring.parts import SPOTS

VERSION = 1
MAX_CARDS = 200

Number = Annotated[int, Meta(ge=1, le=14)]
Counters = Annotated[int, Meta(ge=0, le=1000)]
Cards = tuple[Annotated[tuple[Number, ...], Meta(min_length=1, max_length=6)], ...]


class Kit(Section, frozen=True, kw_only=True):
    version: int
    dial: Annotated[tuple[Number, ...], Meta(min_length=SPOTS, max_length=SPOTS)]
    second_arrow: Annotated[int, Meta(ge=1, le=SPOTS - 1)]
    purse: Counters
    stake: Counters
    eggs: Cards
    chicks: Cards
    hens: Cards

    def __post_init__(self) -> None:
        check_version(self.version, VERSION)
        if self.stake > self.purse:
            raise BadInputError("`stake` cannot be more than `purse`")
        if not 1 <= len(self.eggs + self.chicks + self.hens) <= MAX_CARDS:
            raise BadInputError(f"`eggs`, `chicks` and `hens` need 1 to {MAX_CARDS} cards in all")
        for key in ("eggs", "chicks", "hens"):
            for card in getattr(self, key):
                if len(set(card)) < len(card):
                    raise BadInputError(f"`{key}`: the card {list(card)} has a number twice")


def load_kit(path: Path) -> Kit:
    return read_toml(path, Kit)


@cache
def default_kit() -> Kit:
    return load_kit(Path(__file__).with_name("kit.toml"))
