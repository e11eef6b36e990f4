"""Makes a home recording ready to play: mono at the mixer's rate, trimmed and levelled.

It runs as a process of its own, since the mixer is global and a damaged file can crash a decoder.
"""

import io
import json
import math
import os
import struct
import subprocess
import sys
import wave
from array import array
from collections.abc import Mapping
from pathlib import Path
from zlib import crc32

from hal.sound_device import SAMPLES_A_SECOND, import_mixer
from wiring.files.saving import save_atomically

LONGEST_SECONDS = 15  # once trimmed
WINDOW = SAMPLES_A_SECOND // 100
FULL_SCALE = 32_767
LOUDNESS, CEILING = FULL_SCALE * 10 ** (-17 / 20), FULL_SCALE * 10 ** (-1 / 20)
FAINTEST = FULL_SCALE * 10 ** (-60 / 20)
SILENCE = 10 ** (-30 / 20)  # against the loudest moment
SHORTEST_SOUND = 4  # windows; anything shorter is a click
MARGIN = 3  # windows kept at each end, for soft consonants
PAUSE = bytes(2 * 4 * WINDOW)
WAV_HEADER = 44
CHECKSUM = struct.Struct("<4sII")  # a last chunk, which players skip: its name, size and CRC-32


def prepare(targets: Mapping[Path, Path]) -> dict[Path, str]:
    """Writes each source to its target. Returns what is wrong with those that could not be used."""
    troubles: dict[Path, str] = {}
    jobs = list(targets.items())
    while jobs:
        done = subprocess.run(
            [sys.executable, "-m", __name__],
            input=json.dumps([[str(path.absolute()) for path in job] for job in jobs]),
            capture_output=True,
            text=True,
            cwd=Path(__file__).parents[1],
            env=os.environ | {"SDL_AUDIODRIVER": "dummy"},
        )
        answers = [*map(json.loads, done.stdout.splitlines()), "it could not be decoded"]
        troubles |= {source: why for (source, _), why in zip(jobs, answers, strict=False) if why}
        jobs = jobs[len(answers) :]
    return troubles


def is_intact(file: Path) -> bool:
    """Whether a prepared file is there, and is still just as it was written."""
    try:
        data = file.read_bytes()
    except OSError:
        return False
    return data[-CHECKSUM.size :] == _checksum(data[: -CHECKSUM.size])


def prepared_seconds(file: Path) -> float:
    return (file.stat().st_size - WAV_HEADER - CHECKSUM.size) / 2 / SAMPLES_A_SECOND


def _checksum(data: bytes) -> bytes:
    return CHECKSUM.pack(b"crc ", 4, crc32(data))


def _tidied(samples: "array[int]") -> "array[int]":
    windows = (samples[start : start + WINDOW] for start in range(0, len(samples), WINDOW))
    levels = [math.hypot(*window) / math.sqrt(WINDOW) for window in windows]
    if max(levels, default=0) < FAINTEST:
        raise ValueError("it is silent")
    # A room's hiss is silence too, unless the recording has no pause to measure it in.
    hiss = sorted(levels)[len(levels) // 10]
    floor = min(max(SILENCE * max(levels), 2 * hiss), max(levels) / 8)
    loud = [n for n in range(len(levels)) if min(levels[n : n + SHORTEST_SOUND]) > floor]
    if not loud:
        raise ValueError("it holds only a click")
    first, last = max(0, loud[0] - MARGIN), loud[-1] + SHORTEST_SOUND + MARGIN
    kept = samples[first * WINDOW : last * WINDOW]
    if len(kept) > LONGEST_SECONDS * SAMPLES_A_SECOND:
        raise ValueError(f"it is over {LONGEST_SECONDS} seconds long")
    voiced = [level for level in levels[first:last] if level > floor]
    loudness = math.hypot(*voiced) / math.sqrt(len(voiced))
    gain = min(LOUDNESS / loudness, CEILING / max(max(kept), -min(kept)))
    return array("h", [round(sample * gain) for sample in kept])


def _write(target: Path, samples: "array[int]") -> None:
    with wave.open(sound := io.BytesIO(), "wb") as file:
        file.setparams((1, 2, SAMPLES_A_SECOND, 0, "NONE", ""))
        file.writeframes(samples.tobytes() + PAUSE)
    save_atomically(target, sound.getvalue() + _checksum(sound.getvalue()))


def _main() -> None:
    mixer = import_mixer()
    mixer.init(SAMPLES_A_SECOND, -16, 1, allowedchanges=0)
    for source, target in json.load(sys.stdin):
        why = ""
        try:
            _write(Path(target), _tidied(array("h", mixer.Sound(source).get_raw())))
        except RuntimeError:
            why = "it is not a WAV, Ogg or MP3 file that can be read"
        except (OSError, ValueError) as error:
            why = str(error)
        print(json.dumps(why), flush=True)


if __name__ == "__main__":
    _main()
