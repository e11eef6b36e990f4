"""Checks the `said` events against the sound that the mixer really sent to its device.

`python -m benchmarks.heard [LANGUAGE]` plays a game in real time, with a family that never waits.
SDL writes the sound to a file, in which each line's clips are then looked for.
"""

import os
import sys
import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from numpy.typing import NDArray

from board.games.match import Match
from board.games.settings import Settings
from board.loop.assembly import choose_simulated_board, open_session
from board.loop.watcher import Watcher
from board.people.demo import seat_family
from board.show.speech import Cue, Said
from board.show.voice import Voice
from hal.board import SECOND
from hal.sim.board import Simulated
from hal.sound_device import SAMPLES_A_SECOND, import_mixer

SETTINGS = Settings(game="young", players=4, seed=2)
# Of a line's energy, the share that must be found. Clicks are played over it, so not all will be.
WHOLE = 0.97
SEARCH_SECONDS = 1.5
OWED_KINDS = ("award", "hand-back", "win")

Samples = NDArray[np.float64]


class Lines(Watcher):
    """Each line, its clips, and how much sound had been written when it began."""

    def __init__(self, capture: Path) -> None:
        self.begun: list[tuple[tuple[Path, ...], bool, int]] = []
        self.ended: list[Said] = []
        self._capture = capture

    def on_cue(self, cue: Cue) -> None:
        if cue.ended:
            self.ended.append(cue.ended)
        if cue.begins:
            written = self._capture.stat().st_size // 2 if self._capture.exists() else 0
            self.begun.append((cue.begins.clips, cue.owed, written))


def play(language: str, capture: Path) -> tuple[Lines, float]:
    os.environ.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(capture))
    lines = Lines(capture)
    choice = choose_simulated_board("sim")
    with open_session(choice, SETTINGS, voice=Voice(language=language)) as session:
        assert isinstance(session.board, Simulated)
        session.watchers.append(lines)
        seat_family(session, session.board, Match(SETTINGS), polite=False, hears_the_end=True)
        session.run("game")
        time.sleep(3)  # the device may be running late
    return lines, session.household.volume / 100


def find(clip: Samples, sound: Samples, start: int) -> tuple[int, float]:
    """Where a clip fits soon after `start`, and how much of its energy is there."""
    window = sound[start : start + len(clip) + round(SEARCH_SECONDS * SAMPLES_A_SECOND)]
    size = 2 ** (len(window) + len(clip)).bit_length()
    fits = np.fft.irfft(np.fft.rfft(window, size) * np.fft.rfft(clip, size).conj())
    shares = fits[: max(1, len(window))] / (clip @ clip)
    # The next line may have the same clip, so the first good fit is the one.
    place = int((shares >= min(WHOLE, shares.max())).argmax())
    return start + place, float(shares[place])


def check(lines: Lines, capture: Path, volume: float) -> bool:
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    mixer = import_mixer()
    mixer.init(SAMPLES_A_SECOND, -16, 1, allowedchanges=0)
    sound = np.fromfile(capture, np.int16) / volume
    wrong, lags = 0, []
    for (clips, owed, written), said in zip(lines.begun, lines.ended, strict=True):
        place, shares = written, []
        for path in clips:
            clip = np.frombuffer(mixer.Sound(str(path)).get_raw(), np.int16).astype(np.float64)
            found, share = find(clip, sound, max(0, place - 1024))
            if said.whole and not shares:
                lags.append((found - written) / SAMPLES_A_SECOND)
            place, shares = found + len(clip), [*shares, share]
        # A line that is cut in its closing pause has been heard.
        unheard = min(shares, default=0) < WHOLE
        nearly_whole = said.ends - said.time > (place - written) / SAMPLES_A_SECOND * SECOND * 0.75
        if (said.whole and unheard) or not (said.whole or unheard or nearly_whole):
            wrong += 1
            print(f"{'Owed: ' * owed}{said} but the clips' shares were {np.round(shares, 2)}")
    whole = sum(said.whole for said in lines.ended)
    print(f"{whole} whole lines and {len(lines.ended) - whole} cut; the sound differs in {wrong}.")
    kinds = Counter(said.kind for said in lines.ended if said.whole)
    print(", ".join(f"{kind}: {kinds[kind]}" for kind in OWED_KINDS))
    print(f"A line is heard {np.median(lags):.2f} s after its time, and {max(lags):.2f} s at most.")
    return not wrong and all(kinds[kind] for kind in OWED_KINDS)


def main(language: str = "en") -> bool:
    with TemporaryDirectory() as folder:
        capture = Path(folder) / "sound.raw"
        lines, volume = play(language, capture)
        return check(lines, capture, volume)


if __name__ == "__main__":
    sys.exit(not main(*sys.argv[1:]))
