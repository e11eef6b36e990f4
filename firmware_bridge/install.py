"""Putting the firmware on a Pico, through mpremote."""

import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from firmware_bridge.board import NO_PICO, BridgeBoard
from firmware_bridge.connection import INSTALL
from firmware_bridge.firmware.codec import SETTINGS_FILE
from firmware_bridge.flash import lay_out
from firmware_bridge.usb import Usb
from hal.board import HardwareError
from wiring.profile import Profile

COPY_SECONDS = 60
RESTART_SECONDS = 10

# Runs on the Pico. With no main.py meanwhile, an install that is cut short starts nothing.
MAKE_ROOM = f"""
import os
files = os.listdir()
if "main.py" in files and {SETTINGS_FILE!r} in files:
    os.remove("main.py")
elif "main.py" in files:
    number = 1
    while "main.%d.py" % number in files:
        number += 1
    os.rename("main.py", "main.%d.py" % number)
    print("The Pico's own main.py is kept on it as main.%d.py." % number)
"""


def find_pico(profile: Profile) -> str:
    devices = [profile.port] if profile.port else list(Usb().picos())
    if not devices:
        raise HardwareError(NO_PICO)
    if len(devices) > 1:
        raise HardwareError(f"there are Picos on {' and '.join(devices)}; choose one with --port")
    return devices[0]


def install(profile: Profile, device: str) -> list[str]:
    """Copy the firmware and restart the Pico. Returns remarks for the user."""
    with TemporaryDirectory() as folder:
        names = [path.name for path in lay_out(profile, Path(folder))]
        steps = ["connect", f"port:{device}", "resume", "exec", MAKE_ROOM, "cp", "-r", *names, ":."]
        try:
            done = subprocess.run(
                [sys.executable, "-m", "mpremote", *steps, "+", "reset"],
                cwd=folder,
                capture_output=True,
                text=True,
                timeout=COPY_SECONDS,
            )
        except subprocess.TimeoutExpired:
            raise HardwareError(f"{device} stopped answering; {INSTALL}") from None
    if done.returncode:
        cause = (done.stderr or done.stdout).strip().rpartition("\n")[2]
        raise HardwareError(f"could not copy to {device} ({cause}); {INSTALL}")
    return [line for line in done.stdout.splitlines() if line.startswith("The Pico's")]


def await_firmware(profile: Profile) -> None:
    """Shake hands with the Pico once it has restarted."""
    deadline = time.monotonic() + RESTART_SECONDS
    while True:
        try:
            return BridgeBoard(profile).close()
        except HardwareError as error:
            if time.monotonic() > deadline:
                raise HardwareError(f"the firmware is copied, but {error}") from None
            time.sleep(0.25)
