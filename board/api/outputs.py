"""From a script's words for a colour, an LED or a sound to what the hardware takes."""

import wave
from os import PathLike
from pathlib import Path

from board.show.clips import EFFECTS, clip_path, duration
from hal.board import OFF, SECOND, Rgb
from wiring.files.errors import BadInputError
from wiring.parts import LEDS

Sound = str | int | PathLike[str]

COLOURS: dict[str, Rgb] = {
    "red": (255, 0, 0),
    "orange": (255, 60, 0),
    "yellow": (255, 210, 0),
    "green": (0, 220, 20),
    "blue": (0, 60, 255),
    "white": (255, 255, 255),
    "off": OFF,
}
NUMBERS = range(100)


def find_colour(colour: str | Rgb) -> Rgb:
    match colour:
        case str() if colour.lower() in COLOURS:
            return COLOURS[colour.lower()]
        case (int(red), int(green), int(blue)) if all(n in range(256) for n in (red, green, blue)):
            return red, green, blue
    raise BadInputError(
        f"{colour!r} is not a colour; use {', '.join(COLOURS)}, or three whole numbers up to 255"
    )


def find_leds(place: int | str) -> list[int]:
    """Their places in a frame. A number is the LED under that spot."""
    wanted = f"spot{place}" if isinstance(place, int) else str(place).lower()
    if leds := [n for n, name in enumerate(LEDS) if wanted in (name, _group(name))]:
        return leds
    raise BadInputError(
        f"{place!r} is not a light; use a spot from 1 to 12, or a name such as "
        "spots, rim, rim4, seat1 or seat1.turn"
    )


def _group(led: str) -> str:
    if led.startswith("seat"):
        return led.partition(".")[0]
    return "rim" if led.startswith("rim") else "spots"


def find_sound(sound: Sound) -> tuple[Path, int]:
    """Its file, and its length in microseconds."""
    name = str(sound).lower()
    if name.endswith(".wav"):
        path = Path(str(sound))
        return path, _wav_length(path)
    if name in EFFECTS:
        return clip_path(f"*{name}*"), duration(f"*{name}*")
    if name in map(str, NUMBERS):
        return clip_path(name), duration(name)
    raise BadInputError(
        f"{sound!r} has not been recorded; use a .wav file, a number from 0 to {NUMBERS[-1]} "
        f"or one of {', '.join(EFFECTS)}"
    )


def _wav_length(path: Path) -> int:
    try:
        with wave.open(str(path)) as file:
            return int(file.getnframes() * SECOND / file.getframerate())
    except OSError as error:
        raise BadInputError(f"{path}: {error.strerror}") from None
    except (wave.Error, EOFError, ZeroDivisionError):
        raise BadInputError(f"{path}: cannot be read; save it as a 16-bit PCM WAV") from None
