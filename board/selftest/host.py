"""Checks of the computer itself. They read a few small files, and claim no pin."""

import os
import re
from collections.abc import Callable, Collection, Iterator
from pathlib import Path

from board.household.places import state_folder
from board.selftest.results import HOST, Cure, Result, lacking, untested
from hal.board import HardwareError
from hal.pi.host import NOT_A_PI, find_chip, find_library, has_header, no_permission
from hal.sound_cards import find_card
from hal.sound_device import NO_MIXER, import_mixer
from hal.sound_level import turn_up
from wiring.profile import Profile
from wiring.setup.boot import CORE_CLOCKS, how_to_add
from wiring.setup.overlay import FORGETS, forgets

ROOT = Path("/")
CONFIGS = ("boot/firmware/config.txt", "boot/config.txt")
DEVICE_GROUPS = {"dev/gpiochip*": "gpio", "dev/spidev0.0": "spi", "dev/snd/pcm*p": "audio"}
# Bits of the firmware's `get_throttled`.
LOW_VOLTAGE_NOW, LOW_VOLTAGE_SINCE_BOOT = 1 << 0, 1 << 16
# The models that each of config.txt's filters stands for.
FAMILIES = {"pi0": "Pi Zero", "pi3": "(Pi|Module) 3", "pi4": "(Pi|Module) 4"}
# The line of config.txt that gives an output its sound card.
CARD_LINES = {"jack": "dtparam=audio=on", "i2s": "dtoverlay=max98357a,no-sdmode"}
CURES: dict[str, Cure] = {"power": "power", "storage": "overlay", "audio": "silent"}


def check_host(
    profile: Profile, root: Path = ROOT, parts: Collection[str] = HOST
) -> Iterator[Result]:
    """A Pico needs nothing of its host but a memory, and sound, which the speaker's test proves."""
    if not profile.on_pi:
        parts = {"storage"}.intersection(parts)
    host = _Host(root, profile)
    checks: dict[str, Callable[[], str | None]] = {
        "storage": host.storage,
        "model": host.model,
        "pin-library": lambda: find_library(profile),
        "gpio-chip": host.chip,
        "permissions": host.permissions,
        "spi": host.spi,
        "strict-gpiod": host.strict_gpiod,
        "audio": host.audio,
        "power": host.power,
    }
    wanted = set(parts) - lacking(profile)
    checks = {part: check for part, check in checks.items() if part in wanted}
    for number, (part, check) in enumerate(checks.items(), 1):
        try:
            found = check()
        except HardwareError as error:
            measured, _, remedy = str(error).partition("; ")
            remedy = f"{remedy[:1].upper()}{remedy[1:]}."
            yield Result(part, "fail", measured, remedy, CURES.get(part, "install"))
            if part == "model":
                yield from untested(list(checks)[number:], "This needs a Raspberry Pi.")
                return
        else:
            if found:
                yield Result(part, "pass", found)
            else:
                yield Result(part, "untested", "", host.obstacles[part])


def hidden_faults(profile: Profile, root: Path = ROOT, *, sound: bool = False) -> list[Result]:
    """Faults that let the board open but spoil a game or endanger the coil.

    A game reports a missing speaker itself, so only a checkup asks for `sound` too.
    """
    clock = ["spi"] if profile.lights.strip == "ws2812" else []
    on_a_pi = (*clock, "strict-gpiod", "power", *["audio"] * sound) if has_header() else ()
    parts = ("storage", *on_a_pi)
    return [result for result in check_host(profile, root, parts) if result.verdict == "fail"]


class _Host:
    """Each check returns what it found, returns None if it cannot tell, or raises the cure."""

    def __init__(self, root: Path, profile: Profile) -> None:
        self._root, self._profile = root, profile
        self._config = next((name for name in CONFIGS if (root / name).exists()), CONFIGS[0])
        self.obstacles = {
            "gpio-chip": "Mend the permissions first.",
            "power": "Run `vcgencmd get_throttled`: a good supply gives 0x0.",
        }

    def model(self) -> str:
        model = self._read("proc/device-tree/model").rstrip("\0")
        if "Raspberry Pi" not in model:
            raise HardwareError(NOT_A_PI)
        return model

    def chip(self) -> str | None:
        if self._forbidden("dev/gpiochip*"):
            return None
        chip = find_chip()
        return f"{chip.path.name}, {chip.label}"

    def permissions(self) -> str:
        needed = {n: g for n, g in DEVICE_GROUPS.items() if g not in lacking(self._profile)}
        if denied := {path: g for n, g in needed.items() for path in self._forbidden(n)}:
            raise no_permission(", ".join(denied), ",".join(dict.fromkeys(denied.values())))
        return "every device may be used"

    def spi(self) -> str:
        if not (self._root / "dev/spidev0.0").exists():
            cure = how_to_add("dtparam=spi=on", f"/{self._config}")
            raise HardwareError(f"SPI is off; {cure}, and restart")
        if self._profile.lights.strip == "ws2812":
            self._check_core_clock()
        return "/dev/spidev0.0"

    def _check_core_clock(self) -> None:
        written, model = self._read(self._config).split(), self._read("proc/device-tree/model")
        for family, lines in CORE_CLOCKS.items():
            if re.search(FAMILIES[family], model) and not set(lines) <= set(written):
                raise HardwareError(
                    f"the core clock is not fixed, so WS2812 lights will flicker; add `[all]` and "
                    f"`{'` and `'.join(lines)}` to /{self._config} as lines, and restart"
                )

    def strict_gpiod(self) -> str:
        """Ask the running kernel first: config.txt may have changed since the boot."""
        persists = self._read("sys/module/pinctrl_*/parameters/persist_gpio_outputs")
        written = re.search(
            r"(?m)^dtparam=(\S+,)?strict_gpiod(=on)?\b(?!=)", self._read(self._config)
        )
        if "N" in persists or (written and not persists):
            return "a dead program's pins are let go"
        add = how_to_add("dtparam=strict_gpiod", f"/{self._config}")
        cure = "restart" if written else f"{add}, and restart"
        raise HardwareError(f"a crash could leave the solenoid's gate high; {cure}")

    def audio(self) -> str:
        try:
            import_mixer()
        except ImportError as error:
            raise HardwareError(NO_MIXER.format(error=error)) from None
        output = self._profile.sound.output
        if card := find_card(output, asound=self._root / "proc/asound"):
            turn_up(card)
            return card.name
        cure = "plug in the USB speaker; `aplay -l` should then list it"
        if output in CARD_LINES:
            cure = how_to_add(CARD_LINES[output], f"/{self._config}") + ", then restart"
        raise HardwareError(f"there is no sound card for the {output} output; {cure}")

    def power(self) -> str | None:
        flags = self._read("sys/devices/platform/soc*/*firmware/get_throttled").split()
        alarms = self._read("sys/class/hwmon/*/in0_lcrit_alarm").split()
        low = LOW_VOLTAGE_NOW | LOW_VOLTAGE_SINCE_BOOT
        if "1" in alarms or any(int(flag, 16) & low for flag in flags):
            raise HardwareError(
                "the Pi's supply has sagged; use a stronger one with a short, thick lead, "
                "and take no power for the coil or the lights from the header"
            )
        return "no under-voltage" if flags or alarms else None

    def storage(self) -> str:
        if forgets(state_folder(), self._root):
            raise HardwareError(FORGETS)
        return "games are kept"

    def _read(self, pattern: str) -> str:
        paths = (path for path in self._root.glob(pattern) if os.access(path, os.R_OK))
        return "\n".join(path.read_text(errors="replace") for path in paths)

    def _forbidden(self, pattern: str) -> list[str]:
        paths = sorted(self._root.glob(pattern))
        denied = (path for path in paths if not os.access(path, os.R_OK | os.W_OK))
        return [f"/{path.relative_to(self._root)}" for path in denied]
