"""Strips and backends that other packages add by entry point."""

from collections.abc import Collection
from typing import Any

from wiring.files.errors import BadInputError, excerpt

STRIPS, BACKENDS = "pickin_chickens.strips", "pickin_chickens.backends"


def installed(group: str) -> dict[str, Any]:
    """Entry points by name. Looking is slow, so do it only for a name that is not built in."""
    from importlib.metadata import entry_points

    return {point.name.lower(): point for point in entry_points(group=group)}


def load(group: str, name: str, kind: type) -> Any:
    """What a plug-in offers, which must be of this kind. The error names a broken one."""
    if not (point := installed(group).get(name)):
        raise BadInputError(f"the plug-in '{excerpt(name)}' is not installed")
    try:
        found = point.load()
        if not isinstance(found, kind):
            raise TypeError(f"it is not a {kind.__name__}")
    except Exception as error:  # it is someone else's code
        raise BadInputError(
            f"the plug-in '{name}' ({point.value}) is broken: {error!r}; mend or reinstall it"
        ) from error
    return found


def check_name(key: str, name: str, built_in: Collection[str], group: str) -> None:
    if name not in built_in and name not in (added := installed(group)):
        raise BadInputError(
            f"`{key}` cannot be '{excerpt(name)}'; use {', '.join([*built_in, *added])}, "
            "or install the package that adds it"
        )
