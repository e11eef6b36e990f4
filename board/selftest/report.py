"""All that a bug report needs, in a zip file that holds no names, codes, tokens or addresses."""

import io
import platform
import re
import subprocess
from collections.abc import Iterable, Iterator
from importlib.metadata import distributions
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec

from board.household.history import past_games
from board.household.places import journals_folder
from board.journal.store import list_journals
from board.selftest.host import check_host
from board.selftest.results import Result
from board.selftest.verdict import Finding, last_verdict
from wiring import RELEASE
from wiring.profile import Profile, profile_tables
from wiring.setup.service import NAME

LOG_LINES, LOG_SECONDS = 5000, 30
# The rest of the log is what the board said, which has the children's names and pairing codes.
WORTH_KEEPING = re.compile(
    r"^\[[\d. ]+\] (systemd\[1\]: |\S+: +(Warning: |Error: |Traceback|File \"|[\w.]+Error\b))"
)
# Each of these is blanked out of every text, in this order.
PRIVATE = (
    r"(?<=File \")[^\"]*(?=/site-packages/)",
    r"(/home|/root|/Users|[A-Z]:\\Users|HOME)[/\\](.*?\.\w{2,8}(?![\w./\\])|\S*)",
    r"(?<!\w)'.*?'(?!\w)",  # a message quotes whatever a user typed
    r"https?://\S+|/dev/serial/\S+",
    r"(?<![\w.])(\d{1,3}\.){3}\d{1,3}\b",
    r"(?i)(?<![\w:])([\da-f]{0,4}:){2,7}[\da-f]{1,4}\b",  # an IPv6 or a hardware address
)
BLANK = "[private]"


def make_report(profile: Profile | None, names: Iterable[str], trouble: str = "") -> bytes:
    """`names` are today's players. With no `profile`, `trouble` says why it cannot be read."""
    verdict = last_verdict()
    texts = {
        "profile.toml": _describe_profile(profile) if profile else f"# {trouble}",
        "host.txt": _describe(check_host(profile) if profile else ()),
        "selftest.txt": _describe(verdict.results if verdict else ()),
        "service.log": _service_log(),
    }
    everybody = {*names, *(name for game in past_games() for name in game.names)} - {""}
    # A Pi that does not know the time may date a journal before 1980, which a zip cannot hold.
    with ZipFile(packed := io.BytesIO(), "w", ZIP_DEFLATED, strict_timestamps=False) as report:
        report.writestr("versions.txt", "\n".join(_versions()))
        for name, text in texts.items():
            report.writestr(name, without_private(text, everybody))
        for part in next(iter(list_journals(journals_folder()).values()), ()):
            report.write(part, part.name)
    return packed.getvalue()


def without_private(text: str, names: Iterable[str]) -> str:
    for pattern in PRIVATE:
        text = re.sub(pattern.replace("HOME", re.escape(str(Path.home()))), BLANK, text)
    for name in sorted(names, key=len, reverse=True):
        text = re.sub(rf"(?i)(?<!\w){re.escape(name)}(?!\w)", BLANK, text)
    return text


def _versions() -> Iterator[str]:
    yield f"{NAME} {RELEASE}, on Python {platform.python_version()}, {platform.platform()}"
    yield from sorted({f"{each.name} {each.version}" for each in distributions()})


def _describe_profile(profile: Profile) -> str:
    """A Pico's port may hold its serial number, and the page has addresses and host names."""
    tables = profile_tables(profile)
    del tables["port"], tables["page"]
    return msgspec.toml.encode(tables).decode()


def _describe(results: Iterable[Result | Finding]) -> str:
    return "".join(f"{r.part}: {r.verdict}. {r.measured}. {r.remedy}\n" for r in results)


def _service_log() -> str:
    options = ("--no-hostname", "--output=short-monotonic", f"--lines={LOG_LINES}")
    try:
        log = subprocess.run(
            ["journalctl", "--unit", NAME, *options],
            capture_output=True,
            text=True,
            errors="replace",
            timeout=LOG_SECONDS,
        ).stdout
    except (OSError, subprocess.TimeoutExpired):
        log = ""
    return "\n".join(filter(WORTH_KEEPING.search, log.splitlines())) or "No log could be read."
