"""A speech recogniser, to catch the takes in which the voice babbles."""

from pathlib import Path

import ctranslate2
import numpy as np
from faster_whisper.feature_extractor import FeatureExtractor
from scipy import signal
from tokenizers import Tokenizer

from board.show.reading.master import RATE, Sound

MODEL_RATE = 16_000
# Whisper was trained on windows of 30 s. A short one is quicker, but it then babbles now and then.
WHOLE_WINDOW_S, SHORT_WINDOW_S = 30, 8


class Recogniser:
    def __init__(self, model: str, tools: Path, window_s: int = SHORT_WINDOW_S) -> None:
        """The first use downloads the model, and keeps it in `tools` in a faster form."""
        folder = tools / model.partition("/")[2]
        if not (folder / "tokenizer.json").exists():
            converter = ctranslate2.converters.TransformersConverter(
                model, copy_files=["tokenizer.json"]
            )
            converter.convert(str(folder), quantization="int8", force=True)
        self._model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=1)
        self._tokens = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._features, self._window = FeatureExtractor(), window_s * MODEL_RATE

    def hear(self, sound: Sound, language: str) -> str:
        """The words in a sound. It has no hint of what they should be."""
        audio = np.pad(signal.resample_poly(sound, MODEL_RATE, RATE), MODEL_RATE // 4)
        audio = np.pad(audio, (0, max(0, self._window - len(audio))))
        features = np.ascontiguousarray(self._features(audio, padding=0)[np.newaxis])
        (result,) = self._model.generate(
            ctranslate2.StorageView.from_array(features),
            [["<|startoftranscript|>", f"<|{language}|>", "<|transcribe|>", "<|notimestamps|>"]],
            beam_size=1,
            max_length=60,
            no_repeat_ngram_size=3,
        )
        return str(self._tokens.decode(result.sequences_ids[0])).strip()
