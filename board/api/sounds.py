"""From what a script asks to be said to the clips that the speaker plays."""

import wave
from os import PathLike
from pathlib import Path

from board.household.places import cache_folder
from board.household.voice_folder import open_voice_folder
from board.show.clips import SOUND_FILES, Clip, effect
from board.show.voice import Voice
from board.show.workshop import Workshop
from hal.board import SECOND
from hal.sound_files import LONGEST_SECONDS, WAV_HEADER
from wiring.files.errors import BadInputError, naming_file

Sound = str | int | PathLike[str]

LONGEST_TEXT = 1000


class Sounds:
    def __init__(self, language: str, waits: bool) -> None:
        """Unless it `waits`, clips are made on another thread while the board is read."""
        self._workshop = Workshop(cache_folder())
        self._workshop.waits = waits
        packs = open_voice_folder(None, language)
        self._voice = Voice((), language, packs, workshop=self._workshop)

    def find(self, sounds: tuple[Sound, ...]) -> tuple[list[Path], int] | None:
        """Their clips, and how many microseconds they last. None while any is being made."""
        delays, clips, length = self._workshop.delays, list[Path](), 0
        for sound in sounds:
            text = str(sound)
            if isinstance(sound, PathLike) or text.lower().endswith(SOUND_FILES):
                clip = self._file(Path(sound if isinstance(sound, PathLike) else text))
            elif not (clip := effect(text.lower())):
                if len(text) > LONGEST_TEXT:
                    raise BadInputError(f"cannot say over {LONGEST_TEXT:,} characters at once")
                spoken = self._voice.say(text)
                clips, length = [*clips, *spoken.clips], length + spoken.length
            if clip:
                clips, length = [*clips, clip.path], length + clip.length
        return (clips, length) if self._workshop.delays == delays else None

    def _file(self, path: Path) -> Clip | None:
        with naming_file(path):
            version, delays = str(path.stat().st_mtime_ns), self._workshop.delays
            if length := _wav_length(path):
                return Clip(path, length)
        clip = self._workshop.tidy(path.parent, {version: path}).get(version)
        if not clip and self._workshop.delays == delays:
            raise BadInputError(
                f"{path}: cannot be read, or is over {LONGEST_SECONDS} seconds long; "
                "save it as a 16-bit PCM WAV"
            )
        return clip


def _wav_length(path: Path) -> int:
    """0 unless the mixer can play it as it is.

    A WAV that was written to a pipe claims to last for hours, so its size is believed instead.
    """
    try:
        with wave.open(str(path)) as file:
            held = (path.stat().st_size - WAV_HEADER) // (file.getsampwidth() * file.getnchannels())
            return int(min(held, file.getnframes()) * SECOND / file.getframerate())
    except (wave.Error, EOFError, ZeroDivisionError):
        return 0
