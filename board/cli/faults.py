"""Saying aloud why the game cannot go on. Only the service does so: it has no screen."""

import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from zlib import crc32

import click
import msgspec

from board.cli.signals import on_signals
from board.games.lines import Line
from board.household.places import APP, saved_profile, state_folder
from board.loop.backends import ChosenBoard
from board.loop.watcher import Watcher
from board.show.voice import Utterance, Voice
from firmware_bridge.usb import Usb
from hal.board import SECOND, BoardInUseError, HardwareError, Speaker
from hal.sound_cards import MARKS, find_card
from hal.speaker import MixerSpeaker
from wiring.files.errors import BadInputError
from wiring.files.saving import save_atomically
from wiring.profile import load_profile
from wiring.profile.limits import Limits

BOOT_ID = Path("/proc/sys/kernel/random/boot_id")
VERSION = 1
MOST_FAULTS = 50
SPARE_SECONDS = 4  # beyond a line's own length, for the speaker to open
# A fault that ended a game may be said again only after play has lasted this long.
STEADY = 60 * SECOND


class ServiceFault(msgspec.Struct, frozen=True):
    words: str  # in English
    detail: str  # two mistakes in a profile get the same words, but are different faults
    card: str = ""  # it is said again if the right speaker is plugged in only later
    in_play: bool = False


class Said(msgspec.Struct):
    version: int
    boot: str
    faults: list[ServiceFault]


class SaidFaults:
    """The faults that have been said since the computer started, kept across restarts."""

    def __init__(self) -> None:
        self._boot = BOOT_ID.read_text().strip() if BOOT_ID.exists() else ""
        self._path = _said_path()
        self.faults: list[ServiceFault] = []
        with suppress(OSError, ValueError, msgspec.DecodeError):
            if self._path.is_file():
                said = msgspec.json.decode(self._path.read_bytes(), type=Said)
                self.faults = (
                    said.faults if (said.version, said.boot) == (VERSION, self._boot) else []
                )

    def add(self, fault: ServiceFault) -> None:
        self.keep([*self.faults, fault][-MOST_FAULTS:])

    def keep(self, faults: list[ServiceFault]) -> None:
        if faults != self.faults:
            self.faults = faults
            with suppress(OSError):
                save_atomically(self._path, msgspec.json.encode(Said(VERSION, self._boot, faults)))


def _said_path() -> Path:
    folder = state_folder()
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=folder, buffering=0) as trial:
            trial.write(b"?")
        return folder / "faults.json"
    # A full or read-only card must not make the board repeat itself.
    return Path(os.environ.get("TMPDIR", "/tmp")) / f"{APP}-{crc32(bytes(folder)):08x}.json"


class FaultVoice(Watcher):
    """Says each fault once, and again only after the board has worked or been switched off."""

    def __init__(self) -> None:
        self.choice: ChosenBoard | None = None  # once the profile has been read
        self.volume, self.voice = _cautious_volume(), Voice()
        self._said = SaidFaults()
        self._playing_since: int | None = None
        self._saying: ServiceFault | None = None

    def on_tick(self, time: int) -> None:
        if self._playing_since is None:
            self._playing_since = time
            self._said.keep([fault for fault in self._said.faults if fault.in_play])
        elif time > self._playing_since + STEADY:
            self._said.keep([])

    @contextmanager
    def saying_errors(self) -> Iterator[None]:
        """Say an error that ends the block, then raise it. The board is closed by then."""
        try:
            yield
        except click.exceptions.Exit:
            raise
        except Exception as error:
            if (fault := self._fault(error)) not in self._said.faults:
                self._say_to_the_end(fault, _key(error, self.choice))
            raise
        if self._playing_since is not None:
            self._said.keep([])

    def start_saying(self, error: Exception, speaker: Speaker) -> None:
        """Say a fault without blocking, while the service waits for it to be put right."""
        fault = self._fault(error)
        if fault != self._saying and fault not in self._said.faults:
            assert isinstance(speaker, MixerSpeaker)
            self._saying = fault
            speech = self._speech(_key(error, self.choice))
            speaker.say(speech.clips, partial(self._said.add, fault))

    def say_still_on(self) -> None:
        self._say_to_the_end(ServiceFault(_in_english("service-still-on"), ""), "service-still-on")

    def _say_to_the_end(self, fault: ServiceFault, key: str) -> None:
        """A fault counts as said only if a speaker played it."""
        speech, said = self._speech(key), list[bool]()
        give_up = time.monotonic() + speech.length / SECOND + SPARE_SECONDS
        speaker = MixerSpeaker(self.volume, self._outputs)
        with on_signals() as signalled, closing(speaker):
            speaker.say(speech.clips, partial(said.append, True))
            while not (said or signalled()) and time.monotonic() < give_up:
                time.sleep(0.05)
        if said:
            self._said.add(fault)

    def _fault(self, error: Exception) -> ServiceFault:
        key = _key(error, self.choice)
        # A crash's message may hold a time or an address, and so differ at each restart.
        detail = type(error).__name__ if key == "service-crash" else ascii(str(error))[:1000]
        card = find_card(*self._outputs)
        in_play = self._playing_since is not None
        return ServiceFault(_in_english(key), detail, card.id if card else "", in_play)

    def _speech(self, key: str) -> Utterance:
        call, fault = (self.voice.forms(Line(each))[""] for each in ("call-a-grown-up", key))
        return call.then(fault)

    @property
    def _outputs(self) -> tuple[str, ...]:
        return self.choice.outputs if self.choice else tuple(MARKS)


def _cautious_volume() -> int:
    """For a fault that comes before the family's volume and their quiet hours are known."""
    try:
        profile = load_profile(saved_profile())
    except BadInputError:
        return Limits().quiet_volume
    return min(profile.limits.quiet_volume, profile.sound.max_volume)


def _key(error: Exception, choice: ChosenBoard | None) -> str:
    match error:
        case BadInputError() if choice is None:
            return "service-bad-profile"
        case BadInputError() | click.UsageError():
            return "service-bad-options"
        case BoardInUseError():
            return "service-in-use"
        case HardwareError() if choice and choice.backend == "bridge":
            return (
                "service-bad-pico" if _pico_plugged_in(choice.profile.port) else "service-no-pico"
            )
        case HardwareError():
            return "service-bad-pins"
    return "service-crash"


def _pico_plugged_in(port: str) -> bool:
    return os.access(port, os.F_OK) if port else bool(Usb().picos())


def _in_english(key: str) -> str:
    return Voice().text(Line(key))
