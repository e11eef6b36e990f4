"""Choosing a board by name or profile, and opening its backend and its speaker."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from board.household.places import is_there, saved_profile, state_folder
from hal.board import Board, BoardInUseError, HardwareError, Silence, Speaker
from hal.pi.host import find_chip, named_library
from hal.plugin_board import PluginBoard
from hal.pulse_history import PulseHistory
from hal.sim.board import SimBoard
from hal.sim.farmyard import Farmyard
from hal.sim.faults import check_faults, parse_fault
from hal.sim.knob import farmyard_for
from hal.speaker import MixerSpeaker
from wiring.files.errors import BadInputError
from wiring.files.locks import claim
from wiring.profile import (
    Profile,
    is_same_board,
    load_profile,
    reference_profile,
    with_family_settings,
)
from wiring.profile.plugins import BACKENDS, load
from wiring.setup.install import installed

# The backend and the reference profile that each name stands for.
NAMED_BOARDS = {
    "sim": ("sim", "pi"),
    "farm": ("pi", "farm"),
    "sim-farm": ("sim", "farm"),
    "pi": ("pi", "pi"),
    "starter": ("pi", "starter"),
    "sim-starter": ("sim", "starter"),
    "bridge": ("bridge", "bridge"),
    "sim-bridge": ("sim-bridge", "bridge"),
}

IN_USE = (
    "another `chickens` is using this board; stop it first "
    "(`sudo systemctl stop pickin-chickens`, if it starts at boot)"
)


class ChosenBoard(NamedTuple):
    backend: str  # sim, pi, bridge, sim-bridge, or a plug-in's name
    profile: Profile
    path: Path | None  # the profile's file, unless the board was chosen by name
    name: str = ""  # one of `NAMED_BOARDS`, if it was chosen by name

    @property
    def simulated(self) -> bool:
        return self.backend in ("sim", "sim-bridge")

    @property
    def outputs(self) -> tuple[str, ...]:
        """Where its sound belongs. A simulated board's goes to the default device."""
        return () if self.simulated else (self.profile.sound.output,)


def choose_board(name: str | None, saved: Path | None = None) -> ChosenBoard:
    """`saved` is where the saved profile is kept, if not in this user's own folder."""
    saved = saved or saved_profile()
    if name is None:
        name = str(saved) if is_there(saved) else _board_that_is_set_up() or "sim"
    if name.lower() in NAMED_BOARDS:
        backend, reference = NAMED_BOARDS[name.lower()]
        choice = ChosenBoard(backend, reference_profile(reference), None, name.lower())
        if choice.simulated or not is_there(saved):
            return choice
        # Naming a real board must lose neither its calibration nor what a parent set.
        profile = load_profile(saved)
        if not is_same_board(choice.profile, profile):
            profile = with_family_settings(choice.profile, profile)
        return choice._replace(profile=profile)
    path = Path(name)
    if not path.suffix and not is_there(path):
        raise BadInputError(f"--board {name}: use {', '.join(NAMED_BOARDS)} or a profile's file")
    profile = load_profile(path)
    return ChosenBoard(profile.board, profile, path)


def _board_that_is_set_up() -> str | None:
    """On a Pi whose profile is a file of the builder's own, none may have been saved."""
    service = installed(Path("/"))
    return service.board if service else None


def build_farmyard(choice: ChosenBoard, seed: int = 0, faults: Sequence[str] = ()) -> Farmyard:
    parsed = [*map(parse_fault, faults)]
    check_faults(parsed, choice.profile)
    return farmyard_for(choice.profile, seed, parsed)


@contextmanager
def open_board(
    choice: ChosenBoard, *, yard: Farmyard | None = None, real_time: bool = True
) -> Iterator[Board]:
    """`yard` and `real_time` matter only to a simulated board."""
    with ExitStack() as stack:
        if not choice.simulated:
            stack.enter_context(claim(_lock_file(choice), BoardInUseError(IN_USE)))
        yield stack.enter_context(closing(_make_board(choice, yard, real_time)))


def _lock_file(choice: ChosenBoard) -> Path:
    """On a Pi it is the header's own device, so that every user meets the same lock."""
    if choice.backend == "pi":
        with suppress(HardwareError):  # opening the board says what is wrong
            if named_library() != "mock":
                return find_chip().path
        return state_folder() / "pi.lock"
    return state_folder() / f"{choice.backend}{quote(choice.profile.port, safe='')}.lock"


def _make_board(choice: ChosenBoard, yard: Farmyard | None, real_time: bool) -> Board:
    """Each real backend is slow to load, so only the one that is wanted is imported."""
    board: Board
    if choice.backend == "pi":
        from hal.pi.board import PiBoard

        board = PiBoard(choice.profile, _pulse_history(choice))
    elif choice.backend == "bridge":
        from firmware_bridge.board import BridgeBoard

        board = BridgeBoard(choice.profile, history=_pulse_history(choice))
    elif choice.backend == "sim-bridge":
        from firmware_bridge.sim import SimBridge

        board = SimBridge(choice.profile, yard or build_farmyard(choice), real_time=real_time)
    elif choice.backend == "sim":
        board = SimBoard(choice.profile, yard or build_farmyard(choice), real_time=real_time)
    else:
        backend = load(BACKENDS, choice.backend, type)
        board = PluginBoard(backend, choice.profile, _pulse_history(choice))
    return board


def _pulse_history(choice: ChosenBoard) -> PulseHistory:
    return PulseHistory(state_folder() / f"coil-{choice.backend}.json")


def open_speaker(choice: ChosenBoard, *, audible: bool = True) -> closing[Speaker]:
    if not audible:
        return closing(Silence())
    sound = choice.profile.sound
    return closing(MixerSpeaker(min(sound.volume, sound.max_volume), choice.outputs))
