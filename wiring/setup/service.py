"""The files that make a Pi start the game at boot: a systemd unit, and udev and polkit rules."""

from pathlib import PurePath
from typing import TYPE_CHECKING, NamedTuple

from wiring.files.errors import BadInputError

if TYPE_CHECKING:  # the installer imports this package before there is any library
    from wiring.profile import Profile

NAME = "pickin-chickens"
ENABLED = f"etc/systemd/system/multi-user.target.wants/{NAME}.service"
BANNER = "Written by `chickens setup`, which will overwrite any edit."
PINCTRL = "/usr/bin/pinctrl"
USB_CARD = "Chickens"  # ALSA's name for the USB speaker, whose number changes from boot to boot


class Service(NamedTuple):
    user: str
    program: PurePath  # the `chickens` command
    board: str  # what to give --board
    profile: "Profile"

    @property
    def has_pins(self) -> bool:
        return self.profile.board == "pi"

    @property
    def groups(self) -> tuple[str, ...]:
        if not self.has_pins:
            return ("audio", "dialout")
        return ("audio", "gpio", "spi") if self.has_lights else ("audio", "gpio")

    @property
    def has_lights(self) -> bool:
        return self.has_pins and "lights" in self.profile.parts

    @property
    def has_gate(self) -> bool:
        return self.has_pins and "solenoid" in self.profile.parts


def _quoted(word: object) -> str:
    """One word of a unit's command line."""
    text = str(word)
    if not text.isprintable() or set(text) & set("\"'\\$"):
        raise BadInputError(f"{text!r}: systemd cannot run a path with \", ', \\ or $; rename it")
    return '"' + text.replace("%", "%%") + '"'


def unit(service: Service) -> str:
    profile = service.profile
    gate = f"""\
# After any exit, SIGKILL included. pinctrl knows every Pi's GPIO chip.
ExecStopPost=-+{PINCTRL} set {profile.pins.solenoid} op dl
"""
    return f"""\
# {BANNER}
[Unit]
Description=Pickin' Chickens
# Until udev has been through the devices, the pins and the speaker are root's alone.
Wants=systemd-udev-settle.service{f" {NAME}-waking.service" if service.has_lights else ""}
After=systemd-udev-settle.service sound.target
# Never give up: a toy has no keyboard.
StartLimitIntervalSec=0

[Service]
Type=notify
User={service.user}
SupplementaryGroups={" ".join(service.groups)}
NoNewPrivileges=yes
ExecStart={_quoted(service.program)} play --board {_quoted(service.board)}
{gate if service.has_gate else ""}\
WatchdogSec=20
TimeoutStopSec=10
Restart=always
RestartSec=3

[Install]
WantedBy=multi-user.target
"""


def waking_unit(service: Service) -> str:
    """It runs first of all, so it does for the lights' port what udev will do much later."""
    python = _quoted(service.program.with_name("python"))
    return f"""\
# {BANNER}
[Unit]
Description=Light the rim while Pickin' Chickens starts
DefaultDependencies=no
Before={NAME}.service
ConditionPathIsSymbolicLink=/{ENABLED}

[Service]
Type=oneshot
RemainAfterExit=yes
TimeoutStartSec=20
User={service.user}
SupplementaryGroups=spi
ExecStartPre=-+/usr/sbin/modprobe -qa spidev spi_bcm2835 spi_dw_mmio
ExecStartPre=+/usr/bin/chgrp spi /dev/spidev0.0
ExecStartPre=+/usr/bin/chmod g+rw /dev/spidev0.0
ExecStart={python} -m board.loop.waking {_quoted(service.board)}
"""


UDEV_RULES = f"""\
# {BANNER}
# A Pico that runs MicroPython is not a modem: keep ModemManager's AT commands away from it.
ACTION!="remove", SUBSYSTEMS=="usb", ATTRS{{idVendor}}=="2e8a", ATTRS{{idProduct}}=="0005", \\
  ENV{{ID_MM_DEVICE_IGNORE}}="1"
SUBSYSTEM=="tty", ATTRS{{idVendor}}=="2e8a", ATTRS{{idProduct}}=="0005", \\
  GROUP="dialout", MODE="0660"
# The first USB sound card gets a fixed name, and is preferred to any other.
ACTION=="add", SUBSYSTEM=="sound", KERNEL=="card*", SUBSYSTEMS=="usb", ATTR{{id}}="{USB_CARD}"
# If the lights' port came too late for the first try, the rim is lit now.
ACTION=="add", KERNEL=="spidev0.0", TAG+="systemd", ENV{{SYSTEMD_WANTS}}+="{NAME}-waking.service"
"""


def polkit_rule(user: str) -> str:
    return f"""\
// {BANNER}
// The button may switch the Pi off, even while someone is logged in.
polkit.addRule(function (action, subject) {{
    if (subject.user == "{user}" &&
        (action.id == "org.freedesktop.login1.power-off" ||
         action.id == "org.freedesktop.login1.power-off-multiple-sessions")) {{
        return polkit.Result.YES;
    }}
}});
"""
