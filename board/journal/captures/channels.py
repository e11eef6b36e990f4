"""Matching a capture's channels to the board's lines, by name or by `--channel`."""

import re
import shlex
from collections.abc import Iterable, Mapping, Sequence

from board.journal.captures.reader import Channel, Wanted
from wiring.files.errors import BadInputError, excerpt
from wiring.parts import LINES


def parse_channels(options: Iterable[str]) -> dict[str, str]:
    """From "enc_a=D0" to {"enc_a": "D0"}."""
    channels = {}
    for option in options:
        line, _, channel = (part.strip() for part in option.partition("="))
        if line.lower() not in LINES or not channel:
            raise BadInputError(
                f"--channel {option}: write it as enc_a=D0, naming one of reed1..reed12, "
                + ", ".join(LINES[12:])
            )
        channels[line.lower()] = channel
    return channels


def match_channels(channels: Sequence[Channel], chosen: Mapping[str, str]) -> Wanted:
    """Choosing one channel by its scope settles the other names that the scope has."""
    by_name: dict[str, list[Channel]] = {}
    for channel in channels:
        by_name.setdefault(_last_part(channel.name), []).append(channel)
    found = {signal: _find(by_name, chosen.get(signal, signal)) for signal in LINES}
    for signal, name in chosen.items():
        if not found[signal]:
            raise BadInputError(f"the capture has no channel {name}; it has {_listed(channels)}")
        found[signal] = [c for c in found[signal] if _is_called(c, name)] or found[signal]
    scopes = {found[signal][0].scope for signal in chosen if len(found[signal]) == 1}

    wanted: dict[int, list[int]] = {}
    for line, signal in enumerate(LINES):
        candidates = [c for c in found[signal] if c.scope in scopes] or found[signal]
        if len({channel.number for channel in candidates}) > 1:
            raise _ambiguous(signal, chosen.get(signal, signal), candidates)
        if candidates:
            wanted.setdefault(candidates[0].number, []).append(line)
    return wanted


def _plain(name: str) -> str:
    return name.lower().replace(" [", "[")


def _last_part(name: str) -> str:
    """Without any scope before it, or bit number after it."""
    return re.sub(r"\[\d+\]$", "", _plain(name)).rpartition(".")[2]


def _is_called(channel: Channel, name: str) -> bool:
    return _plain(channel.full_name) == _plain(name)


def _find(by_name: Mapping[str, list[Channel]], name: str) -> list[Channel]:
    """`name` may leave out the outer scopes and the bit number. "D0#2" is the second D0."""
    pattern = re.compile(rf"(^|\.){re.escape(_plain(name))}(\[\d+\])?$")
    found = [c for c in by_name.get(_last_part(name), []) if pattern.search(_plain(c.full_name))]
    if not found and (nth := re.fullmatch(r"([^#]+)#([1-9]\d{0,5})", name)):
        return _find(by_name, nth[1])[int(nth[2]) - 1 :][:1]
    return found


def _listed(channels: Sequence[Channel]) -> str:
    return ", ".join(excerpt(channel.name) for channel in channels[:40]) or "none"


def _ambiguous(signal: str, name: str, candidates: Sequence[Channel]) -> BadInputError:
    names = [excerpt(channel.full_name, 200) for channel in candidates[:4]]
    if len(set(map(str.lower, names))) < len(names):
        names = [f"{name}#{place}" for place in range(1, len(names) + 1)]
    options = " or ".join(f"--channel {shlex.quote(f'{signal}={each}')}" for each in names)
    count = "two" if len(candidates) == 2 else len(candidates)
    return BadInputError(f"{count} channels are called {name}; choose one with {options}")
