"""What setting up would change under a root folder, and the changing of it."""

import difflib
import re
import stat
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from wiring.files.errors import BadInputError
from wiring.files.saving import name_aside, save_atomically
from wiring.setup.boot import config_lines
from wiring.setup.service import (
    ENABLED,
    NAME,
    PINCTRL,
    UDEV_RULES,
    Service,
    polkit_rule,
    unit,
    waking_unit,
)

if TYPE_CHECKING:
    from pwd import struct_passwd

CONFIG = "boot/firmware/config.txt"
UNIT = f"etc/systemd/system/{NAME}.service"
WAKING_UNIT = f"etc/systemd/system/{NAME}-waking.service"
UDEV, POLKIT = f"etc/udev/rules.d/70-{NAME}.rules", f"etc/polkit-1/rules.d/50-{NAME}.rules"
OUR_FILES = (UNIT, WAKING_UNIT, UDEV, POLKIT)
POLKITD = "usr/lib/polkit-1/polkitd"
BEGIN, END = f"# BEGIN {NAME}", f"# END {NAME}"


class Edit(NamedTuple):
    path: Path
    old: str | None
    new: str
    backed_up: bool = False

    def describe(self) -> str:
        name = str(self.path)
        before = "/dev/null" if self.old is None else name
        old, new = (self.old or "").splitlines(), self.new.splitlines()
        diff = "\n".join(difflib.unified_diff(old, new, before, name, lineterm=""))
        return _bytes(diff).decode(errors="replace")

    def apply(self) -> None:
        mode = 0o644
        if self.old is not None:
            mode = stat.S_IMODE(self.path.stat().st_mode)
            if self.backed_up:
                save_atomically(name_aside(self.path), _bytes(self.old))
        save_atomically(self.path, _bytes(self.new))
        self.path.chmod(mode)


class Symlink(NamedTuple):
    path: Path
    target: str

    def describe(self) -> str:
        return f"Start at boot: link {self.path} to {self.target}"

    def apply(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self.path.symlink_to(self.target)


def _read(path: Path) -> str | None:
    """Whatever else is in the file is written back byte for byte."""
    return path.read_bytes().decode(errors="surrogateescape") if path.exists() else None


def _bytes(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


def _config(path: Path, lines: list[str]) -> Edit:
    """Our lines stand between two marks, so that a second run finds them."""
    old = _read(path)
    text = old or ""
    block = "".join(f"{line}\n" for line in (BEGIN, *lines, END)) if lines else ""
    if "\r\n" in text:
        block = block.replace("\n", "\r\n")
    ours = re.search(rf"{BEGIN}.*{END}[ \r]*\n?", text, re.DOTALL)
    if not text.count(BEGIN) == text.count(END) == bool(ours):
        raise BadInputError(f"{path}: needs one `{BEGIN}` line, then one `{END}`, or neither")
    if ours:
        new = text[: ours.start()] + block + text[ours.end() :]
    else:
        new = text + ("\n" if block and text and not text.endswith("\n") else "") + block
    return Edit(path, old, new, backed_up=True)


def changes(service: Service, root: Path) -> list[Edit | Symlink]:
    """Empty once the system is set up. The link is last, so a half-done job never starts."""
    files = {
        UDEV: UDEV_RULES,
        POLKIT: polkit_rule(service.user),
        # An empty unit is a masked one.
        WAKING_UNIT: waking_unit(service) if service.has_lights else "",
        UNIT: unit(service),
    }
    edits = [_config(root / CONFIG, config_lines(service.profile))]
    edits += [Edit(root / name, _read(root / name), text) for name, text in files.items()]
    links = [] if (root / ENABLED).is_symlink() else [Symlink(root / ENABLED, f"/{UNIT}")]
    return [*(edit for edit in edits if edit.new != (edit.old or "")), *links]


def remove(root: Path) -> None:
    """The link goes first, so a half-done job never starts."""
    for name in (ENABLED, *OUR_FILES):
        (root / name).unlink(missing_ok=True)
    if (config := _config(root / CONFIG, [])).old not in (None, config.new):
        config.apply()


class Snapshot:
    """The files that setting up may change, as they are now."""

    def __init__(self, root: Path) -> None:
        self._root, self._enabled = root, (root / ENABLED).is_symlink()
        self._texts = {name: _read(root / name) for name in (CONFIG, *OUR_FILES)}

    def differs(self, name: str) -> bool:
        return _read(self._root / name) != self._texts[name]

    def restore(self) -> None:
        if not self._enabled:
            (self._root / ENABLED).unlink(missing_ok=True)
        for name in filter(self.differs, self._texts):
            path, text = self._root / name, self._texts[name]
            if text is None:
                path.unlink()
            else:
                Edit(path, _read(path), text).apply()


class Installed(NamedTuple):
    user: str
    board: str


def installed(root: Path) -> Installed | None:
    """Whom and what the service was set up for, by this release or an earlier one."""
    found = re.search(r'(?ms)^User=(\S+).* play --board "(.*?)"', _read(root / UNIT) or "")
    return Installed(found[1], found[2].replace("%%", "%")) if found else None


def account(user: str) -> "struct_passwd":
    import pwd  # Windows has no such module

    try:
        found = pwd.getpwnam(user)
    except KeyError:
        raise BadInputError(f"--user {user}: there is no such user") from None
    if found.pw_uid == 0:
        raise BadInputError("the game must not run as root; name an ordinary user with --user")
    if not re.fullmatch(r"[\w.-]+", user, re.ASCII):
        raise BadInputError(f"--user {user}: use a name of letters, digits, `.`, `_` and `-`")
    return found


def lacks(service: Service, root: Path) -> Iterator[str]:
    """What the service would need and the system has not got, each with its cure."""
    needs = {POLKITD: "run `sudo apt install polkitd`"}
    if service.has_pins:
        needs[CONFIG] = "use Raspberry Pi OS, Bookworm or later"
    if service.has_gate:
        needs[PINCTRL.lstrip("/")] = "run `sudo apt install raspi-utils`"
    for name, cure in needs.items():
        if not (root / name).exists():
            yield f"{root / name} is missing; {cure}"
    groups = {line.partition(":")[0] for line in (_read(root / "etc/group") or "").splitlines()}
    if missing := [group for group in service.groups if group not in groups]:
        yield f"{root / 'etc/group'} lacks {', '.join(missing)}; use Raspberry Pi OS"
