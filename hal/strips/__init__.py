"""The kinds of LED strip. Each turns colours into the bytes that go out on SPI."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import NamedTuple

from wiring.profile import BUILT_IN_STRIPS
from wiring.profile.plugins import STRIPS, load

__all__ = ["Strip"]


class Strip(NamedTuple):
    """`encode` is given three bytes for each LED, from the controller outwards.

    They are already in the strip's colour order, dimmed, and within the power cap.
    """

    hertz: int
    encode: Callable[[Sequence[bytes]], bytes]


def find_strip(name: str) -> Strip:
    built_in = name in BUILT_IN_STRIPS
    strip: Strip = (
        import_module(f"{__name__}.{name}").STRIP if built_in else load(STRIPS, name, Strip)
    )
    return strip
