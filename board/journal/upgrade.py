"""Records of version 1, as records of today's version.

Version 1 gave every game the options of the first three, as fields of its settings.
"""

from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from board.journal import records
from board.journal.records import Plain, Record

OLDER_HEADERS = (records.MAGIC + b"\x01\x00",)

_PICKIN = ("fox_every", "fox_sleeps_after", "memory", "fox_takes")
OPTIONS_IN_FIELDS = {
    "young": _PICKIN,
    "older": _PICKIN,
    "hens": ("kit", "cards", "deals", "fox_pays"),
}
# These told the table of things that it no longer hears of in that way. None decides a move.
DROPPED_COMMANDS = ("confirming", "quiet", "time_up", "time_unknown")


def from_version_1(record: Any) -> Record:
    """Raises `msgspec.DecodeError` if it is no record of version 1 either."""
    try:
        if setup := record.get("setup"):
            rules = {key: setup.pop(key) for key in ("in_force", "languages") if key in setup}
            setup["rules"] = rules | {"preferences": setup.pop("comfort")}
            setup["release"] = "0.2.0" if setup.pop("controls", 1) == 2 else "0.1.0"
        if holder := setup or record.get("checkpoint"):
            holder["settings"] = _settings(holder["settings"])
        if record.get("command") and record["command"][1] in DROPPED_COMMANDS:
            del record["command"]
        upgraded: Record = records.decode(records.encode(record))
    except (AttributeError, LookupError, TypeError, OverflowError) as error:
        raise msgspec.ValidationError(f"not a record of version 1: {error!r}") from None
    return upgraded


def _settings(old: Plain) -> Plain:
    old = old | {"kit": old["kit"] or _first_kit()}
    options = {name: old[name] for name in OPTIONS_IN_FIELDS.get(old["game"], ())}
    common = {name: old[name] for name in records.Settings.__struct_fields__ if name != "options"}
    return common | {"options": options or old.get("options", {})}


@cache
def _first_kit() -> Plain:
    """No kit meant the one that release 0.1.0 shipped."""
    return msgspec.toml.decode(Path(__file__).with_name("kit-1.toml").read_bytes(), type=Plain)
