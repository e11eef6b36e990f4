"""Installs, upgrades or removes the game on Raspberry Pi OS. It needs only Python itself.

Each release gets an environment of its own, and is tried before the service is pointed at it. The
release before it is not deleted while it is playing.
"""

import argparse
import os
import pwd
import shlex
import shutil
import signal
import struct
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
if __name__ == "__main__":
    sys.path[0], sys.dont_write_bytecode = str(SOURCE), True  # root must leave nothing in a clone

from wiring.files.errors import BadInputError  # noqa: E402
from wiring.setup import install, overlay  # noqa: E402
from wiring.setup.service import NAME  # noqa: E402

ROOT = Path("/")
RELEASES, COMMAND = f"opt/{NAME}", "usr/local/bin/chickens"
FAMILY_FOLDERS = (f".config/{NAME}", f".local/state/{NAME}", f".cache/{NAME}")
PACKAGES = ("python3-venv", "alsa-utils", "polkitd", "espeak-ng")
# Only a solenoid needs these, and only Raspberry Pi OS has them. Elsewhere they match nothing.
PI_PACKAGES = ("?exact-name(python3-lgpio)", "?exact-name(raspi-utils)")
NETWORK = "check the network, the Pi's clock and the space on its card, and run this again"
MEND = "mend what it names, and run this again"
BUG = "this copy of the project may be incomplete; fetch it afresh, and run this again"


def main() -> None:
    boards = sorted(path.stem for path in (SOURCE / "wiring/profiles").glob("*.toml"))
    parser = argparse.ArgumentParser(description="Install or upgrade Pickin' Chickens on this Pi.")
    parser.add_argument("board", nargs="?", help=f"{', '.join(boards)}, or a profile's file")
    parser.add_argument("--user", help="who runs the game; by default, whoever ran sudo")
    parser.add_argument("--uninstall", action="store_true", help="remove it")
    options = parser.parse_args()
    try:
        if os.geteuid() != 0:
            raise BadInputError(f"run it with sudo: sudo python3 {shlex.join(sys.argv)}")
        if overlay.forgets(ROOT / RELEASES, ROOT):
            raise BadInputError(overlay.FORGETS)
        os.umask(0o022)
        before = install.installed(ROOT)
        user = options.user or (before.user if before else os.environ.get("SUDO_USER", "root"))
        if options.uninstall:
            uninstall(install.account(user))
        else:
            board = _choose_board(options.board, boards, before)
            install_release(board, install.account(user), before)
    except (BadInputError, OSError) as error:
        sys.exit(f"\nError: {error}")
    except KeyboardInterrupt:
        sys.exit("\nStopped. Whatever was installed before is as it was.")


def _choose_board(typed: str | None, boards: list[str], before: install.Installed | None) -> str:
    if not typed and before:
        return before.board
    if typed and typed.lower() in boards:
        return typed.lower()
    if typed and Path(typed).is_file():
        return str(Path(typed).resolve())
    raise BadInputError(f"name your board: {', '.join(boards)}, or a profile's file")


def install_release(board: str, user: pwd.struct_passwd, before: install.Installed | None) -> None:
    if struct.calcsize("P") < 8 or sys.version_info < (3, 11):
        raise BadInputError("write the card again, with Raspberry Pi OS Lite (64-bit)")
    _install_packages()
    (releases := ROOT / RELEASES).mkdir(parents=True, exist_ok=True)
    release = Path(tempfile.mkdtemp(prefix="release-", dir=releases))
    try:
        _build(release, user)
        playing = _switch_to(release, board, user, is_new=not before or before.board != board)
    except BaseException:
        shutil.rmtree(release)
        raise
    if playing or not _systemctl("is-active", NAME):  # or else the old one plays until the reboot
        for old in set(releases.iterdir()) - {release}:
            shutil.rmtree(old)
    os.sync()
    print("\nThe new release is playing." if playing else "\nInstalled. Now run: sudo reboot")


def _install_packages() -> None:
    print("Installing the system's packages.", flush=True)
    os.environ["DEBIAN_FRONTEND"] = "noninteractive"
    # A Pi that has just been switched on may be updating itself. Only `install` waits for that.
    apt = ("apt-get", "-qq", "-o", "DPkg::Lock::Timeout=300")
    _run([*apt, "update"], f"if it could not get a lock, wait five minutes; or else {NETWORK}")
    _run(
        [*apt, "install", "-y", "--no-install-recommends", *PACKAGES, *PI_PACKAGES],
        NETWORK,
        quiet=True,
    )


def _build(release: Path, user: pwd.struct_passwd) -> None:
    print("Installing the game. On a Pi Zero this takes several minutes.", flush=True)
    release.chmod(0o755)
    # lgpio comes from the system, since it has no wheel for newer Pythons.
    _run([sys.executable, "-m", "venv", "--system-site-packages", release], NETWORK)
    pip = [release / "bin/python", "-m", "pip", "install", "--quiet", "--no-cache-dir"]
    _run([*pip, f"{SOURCE}[bridge]"], NETWORK)
    print("Trying it, on a simulated board.", flush=True)
    with tempfile.TemporaryDirectory() as home:
        shutil.chown(home, user.pw_uid)
        demo = [release / "bin/chickens", "demo", "--fast", "--seed", "1"]
        _run(["env", f"HOME={home}", *demo], BUG, user, quiet=True)
    os.sync()  # before anything depends on it


def _switch_to(release: Path, board: str, user: pwd.struct_passwd, is_new: bool) -> bool:
    """Returns whether the new release is playing. If a step fails, the old one is put back."""
    signal.signal(signal.SIGHUP, signal.SIG_IGN)  # a dropped connection must not stop it half-way
    was_playing, program = _systemctl("is-active", NAME), release / "bin/chickens"
    kept = install.Snapshot(ROOT)
    try:
        setup = [program, "setup", "--yes", "--user", user.pw_name, "--board", board]
        _run(setup, MEND, quiet=True)
        prepare = [release / "bin/python", "-m", "board.selftest.first_boot", board]
        _run([*prepare, *["--new"] * is_new], MEND, user)
        _systemctl("daemon-reload")
        restarts = was_playing and not kept.differs(install.CONFIG)
        if restarts and not _systemctl("restart", NAME):
            raise BadInputError(
                "the new release does not start, so the old one has been put back; "
                f"`journalctl -u {NAME} -e` says why"
            )
    except BaseException:
        kept.restore()
        _systemctl("daemon-reload")
        if was_playing:
            _systemctl("restart", NAME)
        raise
    (ROOT / COMMAND).unlink(missing_ok=True)
    (ROOT / COMMAND).symlink_to(program)
    return restarts


def uninstall(user: pwd.struct_passwd) -> None:
    _systemctl("stop", NAME)
    install.remove(ROOT)
    _systemctl("daemon-reload")
    (ROOT / COMMAND).unlink(missing_ok=True)
    with suppress(FileNotFoundError):
        shutil.rmtree(ROOT / RELEASES)
    print("The game is removed.")
    folders = [path for name in FAMILY_FOLDERS if (path := Path(user.pw_dir, name)).exists()]
    answer = ""
    with suppress(EOFError, KeyboardInterrupt):
        if folders:
            answer = input("Delete your family's names, games and recordings too? [y/N] ")
    if answer.strip().lower() in ("y", "yes"):
        _run(["rm", "-rf", *folders], "delete them by hand", user)
    elif folders:
        print("\nThey are kept in:", *folders, sep="\n  ")
    os.sync()


def _systemctl(*words: str) -> bool:
    """False too on a system that is not running, such as a card that is being prepared."""
    running = (ROOT / "run/systemd/system").exists()
    return running and subprocess.run(["systemctl", "--quiet", *words]).returncode == 0


def _run(
    words: Sequence[object], cure: str, user: pwd.struct_passwd | None = None, quiet: bool = False
) -> None:
    command = [*(["runuser", "-u", user.pw_name, "--"] if user else []), *map(str, words)]
    output = subprocess.DEVNULL if quiet else None
    if subprocess.run(command, stdin=subprocess.DEVNULL, stdout=output, cwd="/").returncode:
        raise BadInputError(f"`{shlex.join(command)}` failed; {cure}")


if __name__ == "__main__":
    main()
