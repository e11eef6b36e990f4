"""From lifting a coop to its light and its first sound, for players who wait until all is quiet.

`python -m benchmarks.lift [PICKS]` runs `chickens play` in real time on mock pins, with the listed
magnets. SDL writes the mixer's output to a file, which stands for the sound card.
"""

import ctypes
import io
import itertools
import math
import os
import signal
import sys
import time
from array import array
from concurrent.futures import ThreadPoolExecutor
from contextlib import redirect_stdout
from pathlib import Path
from random import uniform
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.contenders.chickens import PROFILE, drive, is_lit, spin, wired_farmyard
from benchmarks.measure import Row, environment, report
from benchmarks.peers import PLAY
from board.cli import main as chickens
from hal.pi.spi import MockSpiPort
from hal.sound_device import SAMPLES_A_SECOND
from wiring.parts import SPOTS

LIGHT_TARGET_MS, SOUND_TARGET_MS = 105, 150
QUIET_SECONDS = 0.7  # longer than any pause within a line, or between two
GIVE_UP_SECONDS = 1


class Delays(NamedTuple):
    """In seconds from the lift. What never came is infinite."""

    light: float
    sound: float


class CapturedSound:
    def __init__(self, file: io.BufferedReader) -> None:
        self._file = file
        self._libc = ctypes.CDLL(None)

    def first_sound(self, within: float) -> float:
        """When the next sample that is not silent is due to be played."""
        give_up = time.monotonic() + within
        while (now := time.monotonic()) < give_up:
            self._libc.fflush(None)  # or SDL's file would hold back a tenth of a second
            samples = array("h", self._file.read())
            if any(samples):
                return now + next(n for n, level in enumerate(samples) if level) / SAMPLES_A_SECOND
            time.sleep(0.001)
        return math.inf

    def wait_for_quiet(self) -> None:
        # The uneven wait keeps the lifts from falling into step with the mixer's blocks.
        while self.first_sound(QUIET_SECONDS + uniform(0, 0.05)) < math.inf:
            time.sleep(0.05)


class Player:
    def __init__(self, sound: CapturedSound, events: io.StringIO) -> None:
        self._sound, self._events = sound, events
        self._yard = wired_farmyard()
        self._lit_at: dict[int, float] = {}

    def see(self, frame: bytes) -> None:
        now = time.monotonic()
        for spot in range(SPOTS):
            if is_lit(frame, spot):
                self._lit_at.setdefault(spot, now)

    def play(self, picks: int) -> list[Delays]:
        """A lift after a fox or a win is no pick, and is left out."""
        timed: list[Delays] = []
        try:
            self._sound.first_sound(within=30)
            for first in itertools.islice(itertools.cycle(range(0, SPOTS, 2)), 2 * picks):
                spin(self._yard)
                timed += filter(None, map(self._lift, (first, first + 1)))
                for spot in (first, first + 1):
                    drive(PROFILE.pins.reeds[spot], 0)
                if len(timed) >= picks:
                    return timed[:picks]
                time.sleep(0.3)
            raise RuntimeError(f"only {len(timed)} lifts were picks:\n{self._events.getvalue()}")
        finally:
            os.kill(os.getpid(), signal.SIGTERM)

    def _lift(self, spot: int) -> Delays | None:
        self._sound.wait_for_quiet()
        events_before = len(self._events.getvalue())
        self._lit_at.clear()
        lifted = time.monotonic()
        drive(PROFILE.pins.reeds[spot], 1)
        heard = self._sound.first_sound(GIVE_UP_SECONDS)
        time.sleep(0.3)
        if '"event":"pick"' not in self._events.getvalue()[events_before:]:
            return None
        return Delays(self._lit_at.get(spot, math.inf) - lifted, heard - lifted)


def row(figure: str, seconds: list[float], target_ms: int) -> Row:
    ms = sorted(1000 * each for each in seconds)
    p99 = ms[math.ceil(0.99 * len(ms)) - 1]
    values = [f"{value:.1f} ms" for value in (median(ms), p99, ms[-1])]
    return Row(figure, values, f"{target_ms} ms, for 99 in 100", p99 <= target_ms)


def main(picks: int = 100) -> None:
    with TemporaryDirectory() as home, ThreadPoolExecutor() as threads:
        capture = Path(home, "sound.raw")
        own = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(capture)}
        clean = environment(Path(home)) | own
        os.environ.clear()
        os.environ.update(clean)
        capture.touch()
        with capture.open("rb") as file, redirect_stdout(io.StringIO()) as events:
            player = Player(CapturedSound(file), events)
            MockSpiPort.write = lambda port, frame: player.see(frame)
            playing = threads.submit(player.play, picks)
            chickens(PLAY, standalone_mode=False)
            light, sound = map(list, zip(*playing.result(), strict=True))
    rows = [
        row("Lift to light", light, LIGHT_TARGET_MS),
        row("Lift to first captured sound", sound, SOUND_TARGET_MS),
    ]
    report([f"Median of {picks}", "99 in 100", "Slowest"], rows)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
