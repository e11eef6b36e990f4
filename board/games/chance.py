"""Draws that are the same on every machine and in every release, however often they are made."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")


def draw(seed: int, purpose: str, number: int) -> int:
    digest = blake2b(f"{seed}/{purpose}/{number}".encode(), digest_size=8).digest()
    return int.from_bytes(digest)


def shuffled(items: Sequence[T], seed: int, purpose: str) -> list[T]:
    places = sorted(range(len(items)), key=lambda place: draw(seed, purpose, place))
    return [items[place] for place in places]
