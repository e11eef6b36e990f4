"""How many of a game's lines a recogniser gets right, from the sound that the mixer puts out.

Run it in the studio's environment: `.tools/studio/bin/python -m benchmarks.understood [LANGUAGE]`.
The recogniser had no part in choosing the takes. It hears each line alone, with no hint, and is
right only if every sound matches, however it spells them.
"""

import os
import sys
import threading
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.speech import play
from board.games.settings import Settings
from board.sensing.gestures import NEVER
from board.show.show import Show
from board.show.speech import SpeechScheduler
from board.show.studio.recogniser import WHOLE_WINDOW_S, Recogniser
from board.show.studio.script import TOOLS
from board.show.studio.takes import likeness
from board.show.voice import Utterance, Voice
from hal.speaker import MixerSpeaker

JUDGE = "openai/whisper-medium"
LINES = 80
GAMES = (
    Settings(game="young", players=4, seed=1),
    Settings(game="older", players=2, seed=2),
    Settings(game="hens", players=3, seed=3, cards=4),
    Settings(game="pairs", players=2, seed=4),
)


def lines_of(settings: Settings, language: str) -> list[Utterance]:
    moments = play(settings)
    show = Show(moments[0].scene, SpeechScheduler(Voice(language=language)))
    cues = [cue for moment in moments for cue in show.cue(moment)] + show.speech.advance(NEVER)
    return [cue.begins for cue in cues if cue.begins]


def captured(line: Utterance, file: Path) -> np.ndarray:
    """SDL writes to the file what it would send to a device, with any effect before the words."""
    os.environ.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(file))
    with closing(MixerSpeaker(70)) as speaker:
        speaker.say(line.clips, (said := threading.Event()).set)
        said.wait()
    return np.trim_zeros(np.fromfile(file, np.int16)) / 32_768


def main(language: str = "en", seed: str = "0") -> bool:
    every = [line for settings in GAMES for line in lines_of(settings, language)]
    sample = Random(int(seed)).sample(every, LINES)
    judge = Recogniser(JUDGE, TOOLS, WHOLE_WINDOW_S)
    scores: dict[Utterance, float] = {}
    with TemporaryDirectory() as folder:
        for line in dict.fromkeys(sample):
            heard = judge.hear(captured(line, Path(folder, "sound.raw")), language)
            scores[line] = likeness(line.heard, heard, language)
            if scores[line] < 1:
                print(f"{sample.count(line)} of {line.heard!r}, heard as {heard!r}", flush=True)
    right = sum(scores[line] == 1 for line in sample)
    print(f"{right} of {LINES} lines were heard right. They were drawn from {len(every)}.")
    return right >= 0.95 * LINES


if __name__ == "__main__":
    sys.exit(not main(*sys.argv[1:]))
