"""The profile: how one board is wired, and the limits that it runs under."""

import re
from collections.abc import Collection
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta
from msgspec.structs import force_setattr, replace

from wiring.files.errors import BadInputError
from wiring.files.saving import name_aside, save_atomically
from wiring.files.schema import Section, check_version, read_toml
from wiring.parts import BUTTON, INDEX, LINES, SPOTS, Part, Picture
from wiring.profile.header import PI_HEADER, PICO_HEADER
from wiring.profile.lights import BUILT_IN_STRIPS as BUILT_IN_STRIPS
from wiring.profile.lights import LED_SIGNALS
from wiring.profile.lights import Lights as Lights
from wiring.profile.limits import Limits
from wiring.profile.page import Page
from wiring.profile.pin_checks import BUILT_IN_BACKENDS as BUILT_IN_BACKENDS
from wiring.profile.pin_checks import I2S_PINS, check_wiring
from wiring.profile.plugins import BACKENDS, STRIPS, check_name
from wiring.profile.shorthand import NOT_FITTED, spell_out, spell_out_strip

VERSION = 2
REFERENCE_FOLDER = Path(__file__).parents[1] / "profiles"

# No profile can go past these.
MAX_PULSE_MS = 100
MIN_REST_MS = 2000
MAX_PULSES_A_MINUTE = 12

MIN_REMIND_MS = 2000
MAX_REMIND_MS = 2**64 - 1  # all that a journal can hold; one after `doze_ms` is never said

FEWEST_SPOTS = 8  # with fewer, four lifted coops would leave too few to show a stop
MIN_COUNTS, MAX_COUNTS = 48, 4096  # a turn of the encoder
HALF_A_STOP_DEGREES = 180 // SPOTS

Percent = Annotated[int, Meta(ge=0, le=100)]
Level = Literal["low", "high"]
LOW: Level = "low"


class Pins(Section, frozen=True, kw_only=True):
    """GPIO numbers. The reeds run clockwise from spot 1. None is a part that the board lacks."""

    reeds: tuple[int | None, ...]
    enc_a: int
    enc_b: int
    index: int | None = None
    fox_down: int | None = None
    button: int
    solenoid: int | None = None
    led_data: int = 10
    led_clock: int = 11
    pull_down: tuple[int, ...] = ()  # every other input is pulled up

    def __post_init__(self) -> None:
        fitted = sum(gpio is not None for gpio in self.reeds)
        if len(self.reeds) != SPOTS or fitted < FEWEST_SPOTS:
            found = f"{fitted} pins" if len(self.reeds) == SPOTS else f"{len(self.reeds)} spots"
            raise BadInputError(
                f"`pins.reeds` lists {found}; give {FEWEST_SPOTS} to {SPOTS} pins, clockwise from "
                f'spot 1, with "{NOT_FITTED}" for a spot that is not fitted'
            )

    @property
    def inputs(self) -> tuple[int | None, ...]:
        """The GPIO of each of `LINES`."""
        return (*self.reeds, self.enc_a, self.enc_b, self.index, self.fox_down, self.button)

    @property
    def wired(self) -> dict[int, int]:
        """The GPIO of each line that the board has, by its place in `LINES`."""
        return {line: gpio for line, gpio in enumerate(self.inputs) if gpio is not None}

    @property
    def named(self) -> dict[str, int]:
        """Each signal's GPIO. Unlike `Profile.gpios`, it includes unused LED pins."""
        outputs = {"solenoid": self.solenoid, "led_data": self.led_data}
        pins = dict(zip(LINES, self.inputs, strict=True)) | outputs | {"led_clock": self.led_clock}
        return {signal: gpio for signal, gpio in pins.items() if gpio is not None}


class Polarity(Section, frozen=True):
    """What a line reads under a magnet, at the home mark, latched or pressed."""

    reeds: Annotated[tuple[Level, ...], Meta(min_length=SPOTS, max_length=SPOTS)] = (LOW,) * SPOTS
    index: Level = "low"
    fox_down: Level = "low"
    button: Level = "low"

    @property
    def active(self) -> tuple[int, ...]:
        """The active level of each of `LINES`. The encoder's are taken as they come."""
        levels = (*self.reeds, "high", "high", self.index, self.fox_down, self.button)
        return tuple(int(level == "high") for level in levels)

    @property
    def idle(self) -> tuple[int, ...]:
        """Each line with all coops on, the home mark away, the fox latched and the button up."""
        return tuple(level ^ (line in (INDEX, BUTTON)) for line, level in enumerate(self.active))


class Encoder(Section, frozen=True):
    counts_per_turn: Annotated[int, Meta(ge=MIN_COUNTS, le=MAX_COUNTS, multiple_of=4)] = 240
    reversed: bool = False
    # How far clockwise of spot 1 the home mark stands when the index is active, in counts.
    home_offset: int = 0
    # The coops do not move, and the encoder is a knob beside them.
    knob: bool = False


class Reeds(Section, frozen=True):
    """What calibration measured. Empty on a board that has not been measured."""

    # Each reed closes within this distance of a stop, for every magnet and from either side.
    closes_degrees: tuple[Annotated[float, Meta(ge=0, le=HALF_A_STOP_DEGREES)], ...] = ()

    def __post_init__(self) -> None:
        if len(self.closes_degrees) not in (0, SPOTS):
            raise BadInputError(
                f"`reeds.closes_degrees` needs {SPOTS} numbers; remove it, and calibrate again"
            )


class Timings(Section, frozen=True):
    lift_ms: Annotated[int, Meta(ge=50, le=200)] = 100
    back_ms: Annotated[int, Meta(ge=100, le=2000)] = 250
    rest_ms: Annotated[int, Meta(ge=300, le=3000)] = 500
    settle_ms: Annotated[int, Meta(ge=50, le=250)] = 100
    fox_rise_ms: Annotated[int, Meta(ge=100, le=1500)] = 300
    hold_ms: Annotated[int, Meta(ge=500, le=3000)] = 1500
    long_hold_ms: Annotated[int, Meta(ge=3500, le=10_000)] = 4000
    remind_ms: Annotated[tuple[int, ...], Meta(max_length=10)] = (10_000, 25_000)
    doze_ms: Annotated[int, Meta(ge=5000, le=3_600_000)] = 45_000
    min_spin_degrees: Annotated[int, Meta(ge=45, le=720)] = 180

    def __post_init__(self) -> None:
        # msgspec cannot state a limit this large.
        if not all(MIN_REMIND_MS <= ms <= MAX_REMIND_MS for ms in self.remind_ms):
            raise BadInputError(
                f"each of `timings.remind_ms` must be from {MIN_REMIND_MS} to {MAX_REMIND_MS}"
            )


class Pictures(Section, frozen=True):
    """With nothing printed, the LED under each spot is its picture."""

    printed: tuple[Picture, ...] = ()


class Sound(Section, frozen=True):
    volume: Percent = 70
    output: Literal["usb", "jack", "i2s"] = "usb"
    language: str = "en"  # any that is installed, which is checked when the board starts
    max_volume: Percent = 100  # nothing but this file can raise it

    def __post_init__(self) -> None:
        if not re.fullmatch("[a-z]{2,3}(-[a-z0-9]{2,8})?", self.language):
            raise BadInputError("`language` must be a code, such as en, es or pt-br")


class Coil(Section, frozen=True):
    pulse_ms: int = 40
    rest_ms: int = MIN_REST_MS
    pulses_a_minute: int = 10

    def __post_init__(self) -> None:
        for key, low, high in (
            ("pulse_ms", 5, MAX_PULSE_MS),
            ("rest_ms", MIN_REST_MS, 60_000),
            ("pulses_a_minute", 1, MAX_PULSES_A_MINUTE),
        ):
            if not low <= getattr(self, key) <= high:
                raise BadInputError(f"`coil.{key}` must be from {low} to {high}, to spare the coil")


class Profile(Section, frozen=True, kw_only=True):
    version: int
    board: str = "pi"  # one of `BUILT_IN_BACKENDS`, or a plug-in's name
    # The farm has our controller board and our mechanism. Any other board is its maker's own.
    design: Literal["own", "farm"] = "own"
    # The Pico's serial port. Left empty, it is searched for.
    port: str = ""
    pins: Pins
    polarity: Polarity = Polarity()
    encoder: Encoder = Encoder()
    reeds: Reeds = Reeds()
    timings: Timings = Timings()
    pictures: Pictures = Pictures()
    lights: Lights = Lights()
    sound: Sound = Sound()
    coil: Coil = Coil()
    limits: Limits = Limits()
    page: Page = Page()

    def __post_init__(self) -> None:
        if self.version == 1:  # version 2 only added keys and values
            force_setattr(self, "version", VERSION)
        check_version(self.version, VERSION)
        if len(self.pictures.printed) not in (0, SPOTS):
            raise BadInputError(
                f"`pictures.printed` needs {SPOTS - len(self.unfitted_spots)} pictures, one for "
                "each spot that is fitted; give them all, or remove it if they are lit"
            )
        if abs(self.encoder.home_offset) >= self.encoder.counts_per_turn:
            most = self.encoder.counts_per_turn - 1
            raise BadInputError(
                f"`encoder.home_offset` must be less than `counts_per_turn`: from -{most} to {most}"
            )
        if self.board == "bridge" and "\0" in self.port:
            raise BadInputError("`port` cannot hold a zero byte; type the device's name again")
        if self.encoder.knob and self.pins.index is not None:
            raise BadInputError("a knob has no home mark; remove `pins.index`, or `encoder.knob`")
        check_wiring(self)

    @property
    def parts(self) -> frozenset[Part]:
        """Which of the optional parts this board has."""
        has: dict[Part, bool] = {
            "field": not self.encoder.knob,
            "knob": self.encoder.knob,
            "index": self.pins.index is not None,
            "fox-switch": self.pins.fox_down is not None,
            "solenoid": self.pins.solenoid is not None,
            "lights": self.lights.strip != "none",
        }
        return frozenset(part for part in has if has[part])

    @property
    def fitted_reeds(self) -> list[int]:
        """The places in `LINES` of the spots' switches that the board has."""
        return [line for line, gpio in enumerate(self.pins.reeds) if gpio is not None]

    @property
    def unfitted_spots(self) -> frozenset[int]:
        """The spots with no switch, counting from 1. Play treats them as retired for good."""
        return frozenset(spot for spot, gpio in enumerate(self.pins.reeds, 1) if gpio is None)

    @property
    def absent_lines(self) -> frozenset[int]:
        """The places in `LINES` with no pin. Each stays at its level in `polarity.idle`."""
        return frozenset(line for line, gpio in enumerate(self.pins.inputs) if gpio is None)

    @property
    def gpios(self) -> dict[str, int]:
        """The GPIO of every signal that has a wire."""
        unused = set(LED_SIGNALS) - set(self.lights.signals)
        return {signal: gpio for signal, gpio in self.pins.named.items() if signal not in unused}

    @property
    def on_pi(self) -> bool:
        """Whether its pins are a Pi's, real or simulated."""
        return self.board in ("pi", "sim")

    @property
    def header(self) -> dict[int, int]:
        """The physical pin of each GPIO."""
        return PICO_HEADER if self.board == "bridge" else PI_HEADER

    def locate(self, signal: str) -> str:
        """Where a maker finds a signal: "GPIO12 (header pin 32)"."""
        gpio = self.pins.named[signal]
        if self.board == "bridge":
            return f"GP{gpio} (Pico pin {self.header[gpio]})"
        return f"GPIO{gpio} (header pin {self.header[gpio]})" if self.on_pi else f"pin {gpio}"


def _respell(tables: dict[str, Any]) -> None:
    _look_up(tables, "board", BUILT_IN_BACKENDS, BACKENDS)
    if isinstance(lights := tables.get("lights"), dict):
        spell_out_strip(lights)
        _look_up(lights, "lights.strip", BUILT_IN_STRIPS, STRIPS)
    spell_out(tables)


def _look_up(table: dict[str, Any], place: str, built_in: Collection[str], group: str) -> None:
    """Only a file's names are checked: a journal must open without the plug-ins of its board."""
    key = place.rpartition(".")[2]
    if isinstance(name := table.get(key), str):
        table[key] = name.strip().lower()
        check_name(place, table[key], built_in, group)


def load_profile(path: Path) -> Profile:
    return read_toml(path, Profile, _respell)


def reference_profile(name: str = "pi") -> Profile:
    return load_profile(REFERENCE_FOLDER / f"{name}.toml")


def is_same_board(profile: Profile, other: Profile) -> bool:
    """Whether both have the same connection and design, and both a knob or both a turning field."""
    return _kind(profile) == _kind(other)


def board_name(profile: Profile) -> str | None:
    """The name for `--board` that keeps this profile, if it is the saved one."""
    return {
        ("pi", "farm", False): "farm",
        ("pi", "own", True): "starter",
        ("pi", "own", False): "pi",
        ("bridge", "own", False): "bridge",
    }.get(_kind(profile))


def _kind(profile: Profile) -> tuple[str, str, bool]:
    return profile.board, profile.design, profile.encoder.knob


def with_family_settings(profile: Profile, saved: Profile) -> Profile:
    """One board's wiring, with everything that a family set in another board's profile."""
    sound = saved.sound
    if sound.output == "i2s" and profile.on_pi and set(profile.gpios.values()) & set(I2S_PINS):
        sound = replace(sound, output=profile.sound.output)  # no amplifier can share these pins
    return replace(
        profile,
        port=saved.port,
        timings=saved.timings,
        lights=replace(profile.lights, brightness=saved.lights.brightness),
        sound=sound,
        limits=saved.limits,
        page=saved.page,
    )


def profile_tables(profile: Profile) -> dict[str, Any]:
    """The profile as TOML can hold it, which has no null."""
    tables: dict[str, Any] = msgspec.to_builtins(profile)
    tables["pins"] = {key: pin for key, pin in tables["pins"].items() if pin is not None}
    tables["pins"]["reeds"] = [NOT_FITTED if pin is None else pin for pin in profile.pins.reeds]
    return tables


def save_profile(profile: Profile, path: Path) -> Path | None:
    """Save atomically, through any link. Returns where the profile that was there has been kept."""
    kept = name_aside(path) if path.exists() else None
    if kept:
        save_atomically(kept, path.read_bytes())
    save_atomically(path.resolve(), msgspec.toml.encode(profile_tables(profile)))
    return kept
