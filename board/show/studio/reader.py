"""Reads a phrase aloud with Kokoro, in several ways, until a recogniser hears the right words."""

import json
import re
import subprocess
import tarfile
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from pathlib import Path
from typing import NamedTuple

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from pedalboard import time_stretch
from piper.phonemize_espeak import EspeakPhonemizer
from scipy import signal

from board.show.studio.master import decoded, master
from board.show.studio.recogniser import Recogniser
from board.show.studio.synth import RATE, Sound

MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX"
MODEL_RATE = 24_000
VOICES = "kokoro-js", "1.2.1"  # the npm package in which Kokoro's makers publish its voices


class Accent(NamedTuple):
    voice: str
    espeak: str
    speed: float  # Much slower, and Kokoro adds a vowel before the first word.
    stretch: float  # So a longer phrase, in which it speaks faster, is slowed afterwards.
    # A recogniser is poor at a lone word, which a player never hears alone. The words after it
    # also bring out any stray sound at its end.
    before: str
    after: str


ACCENTS = {
    "en": Accent("af_heart", "en-us", 0.85, 1.22, "The next words are:", "That is all."),
    "es": Accent("ef_dora", "es-419", 0.9, 1, "Ahora voy a decir:", "Muchas gracias."),
}
SHORT_WORDS = 3

# The silence in seconds that a clip ends with, so that clips join up.
SENTENCE_PAUSE, WORD_PAUSE = 0.12, 0.03

# Kokoro gives the same sound each time, so a retake changes the last mark or the speed.
# A faster take is stretched back to the usual pace.
RETAKES = (("", 1.0), (".", 1.15), ("!", 1.08), (",", 1.15), ("!", 1.25), (".", 1.3), ("", 1.2))

# Kokoro was trained with one symbol for each of these pairs.
SYMBOLS = {"tʃ": "ʧ", "dʒ": "ʤ"}
ENGLISH_SYMBOLS = {"eɪ": "A", "aɪ": "I", "aʊ": "W", "ɔɪ": "Y", "oʊ": "O"}  # noqa: RUF001
# Nor does it say an r that is not written, or know the mark of a long vowel.
ENGLISH_SYMBOLS |= {"ɚ": "əɹ", "ɜːɹ": "ɜɹ", "ɜː": "ɜɹ", "ː": ""}  # noqa: RUF001


class Take(NamedTuple):
    clip: bytes
    heard: str
    likeness: float  # of what was heard to what was meant: 1 if they sound the same


class Reader:
    def __init__(self, language: str, recognisers: Sequence[Recogniser], tools: Path) -> None:
        """`recognisers` are tried in order, so the quickest comes first."""
        self._language, self._accent, self._recognisers = language, ACCENTS[language], recognisers
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        model = hf_hub_download(MODEL, "onnx/model.onnx")
        self._model = onnxruntime.InferenceSession(model, options)
        tokenizer = json.loads(Path(hf_hub_download(MODEL, "tokenizer.json")).read_bytes())
        self._tokens: dict[str, int] = tokenizer["model"]["vocab"]
        self._styles = _styles(self._accent.voice, tools)
        self._espeak = EspeakPhonemizer()
        self._before, self._after = (
            decoded(master(self._speak(words, 1), SENTENCE_PAUSE))
            for words in (self._accent.before, self._accent.after)
        )

    def read(self, text: str) -> Take:
        """The first take that is heard right, or else the nearest."""
        takes = []
        for take in self._takes(text):
            if take.likeness == 1:
                return take
            takes.append(take)
        return max(takes, key=lambda take: take.likeness)

    def _takes(self, text: str) -> Iterator[Take]:
        pause = SENTENCE_PAUSE if text[-1] in ".!?" else WORD_PAUSE
        stretch = 1 if _is_short(text) else self._accent.stretch
        for number, (mark, speed) in enumerate(RETAKES):
            spoken = text.rstrip(",.:!") + mark if mark and text[-1] != "?" else text
            sound = self._speak(spoken, speed, open_vowel=number % 2 == 1)
            yield from self._listen(text, master(_stretched(sound, speed * stretch), pause))

    def _listen(self, text: str, clip: bytes) -> Iterator[Take]:
        sound = decoded(clip)
        if _is_short(text):
            sound = np.concatenate([self._before, sound, self._after])
            text = f"{self._accent.before} {text} {self._accent.after}"
        for recogniser in self._recognisers:
            heard = recogniser.hear(sound, self._language)
            yield Take(clip, heard, self._likeness(text, heard))

    def _likeness(self, meant: str, heard: str) -> float:
        """Compare sounds, not spellings: "2" is "two" and "too"."""
        return SequenceMatcher(None, self._sounds(meant), self._sounds(heard)).ratio()

    def _sounds(self, text: str) -> str:
        words = re.findall(r"[\w']+", text.lower())  # One by one, lest their neighbours alter them.
        sounds = re.sub("[\u02c8\u02cc ]", "", "".join(map(self._phonemes, words)))
        return sounds.translate(str.maketrans("βðɣ", "bdɡ")) if self._language == "es" else sounds  # noqa: RUF001

    def _speak(self, text: str, speed: float, open_vowel: bool = False) -> Sound:
        if text[-1].isalnum():
            text += ","  # The sentence goes on in another clip, so the pitch must not fall.
        phonemes = self._phonemes(text)
        for pair, symbol in (SYMBOLS | (ENGLISH_SYMBOLS if self._language == "en" else {})).items():
            phonemes = phonemes.replace(pair, symbol)
        if open_vowel and self._language == "es":  # In a lone word, "vaca" can come out as "beca".
            phonemes = phonemes.replace("a", "ɑ")  # noqa: RUF001
        tokens = [self._tokens[p] for p in phonemes.strip() if p in self._tokens]
        inputs = {
            "input_ids": np.array([[0, *tokens, 0]]),
            "style": self._styles[len(tokens) - 1],
            "speed": np.array([self._accent.speed * speed], np.float32),
        }
        audio = self._model.run(None, inputs)[0][0].astype(np.float64)
        return np.asarray(signal.resample_poly(audio, RATE, MODEL_RATE))

    def _phonemes(self, text: str) -> str:
        return " ".join(map("".join, self._espeak.phonemize(self._accent.espeak, text)))


def _is_short(text: str) -> bool:
    return len(text.split()) <= SHORT_WORDS


def _stretched(sound: Sound, factor: float) -> Sound:
    """Longer, at the same pitch."""
    if factor == 1:
        return sound
    return np.asarray(time_stretch(sound.astype(np.float32), RATE, 1 / factor)[0], np.float64)


def _styles(voice: str, tools: Path) -> NDArray[np.float32]:
    """A voice is one style for each length of sentence."""
    package = tools / f"{'-'.join(VOICES)}.tgz"
    if not package.exists():
        subprocess.run(["npm", "pack", "--silent", "@".join(VOICES)], cwd=tools, check=True)
    with tarfile.open(package) as archive:
        file = archive.extractfile(f"package/voices/{voice}.bin")
        assert file
        return np.frombuffer(file.read(), np.float32).reshape(-1, 1, 256)
