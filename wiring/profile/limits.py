"""The profile's section for the parents' limits."""

import re
from typing import Annotated

from msgspec import Meta

from wiring.files.errors import BadInputError, excerpt
from wiring.files.schema import Section

Minutes = Annotated[int, Meta(ge=0, le=600)]

_TIME = r"([01]?[0-9]|2[0-3]):([0-5][0-9])"


def read_quiet_hours(text: str) -> tuple[int, int] | None:
    """When they begin and end, in minutes after midnight. None if they are off."""
    if text.strip().lower() == "off":
        return None
    if found := re.fullmatch(rf"{_TIME} ?[-\u2013] ?{_TIME}", text.strip()):
        begin, end = (int(found[n]) * 60 + int(found[n + 1]) for n in (1, 3))
        if begin != end:
            return begin, end
    raise BadInputError(
        f"`quiet_hours` cannot be '{excerpt(text)}'; "
        'use "off", or two different times such as "19:30-07:00"'
    )


class Limits(Section, frozen=True):
    play_minutes: Minutes = 0  # 0 is no limit
    break_minutes: Annotated[int, Meta(ge=1, le=1440)] = 60  # after which play time starts afresh
    quiet_hours: str = "off"
    quiet_volume: Annotated[int, Meta(ge=0, le=100)] = 12

    def __post_init__(self) -> None:
        read_quiet_hours(self.quiet_hours)
