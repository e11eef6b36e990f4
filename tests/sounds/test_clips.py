"""The shipped clips, decoded by the same mixer that plays them."""

import json
import math
import struct
from array import array

import pygame
import pytest

from board.show.clips import LENGTHS, SOUNDS, effect
from board.show.studio.script import HEARD, shipped_script
from board.show.voice import LANGUAGES
from wiring.parts import ANIMALS

RATE = 22_050
FULL_SCALE = 32_768
CURE = "run `make sounds`"
SCRIPT = shipped_script()
FILES = [path for folder in SCRIPT for path in folder.glob("*.ogg")]
SPOKEN = [path for path in FILES if path.parent != SOUNDS]


@pytest.fixture(scope="module")
def clips():
    """Each file's samples."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "dummy")
        pygame.mixer.quit()
        pygame.mixer.init(RATE, -16, 1, allowedchanges=0)
    yield {path: array("h", pygame.mixer.Sound(path).get_raw()) for path in FILES}
    pygame.mixer.quit()


def decibels(samples):
    samples = samples[::5]
    return 20 * math.log10(max(1, math.hypot(*samples) / math.sqrt(len(samples))) / FULL_SCALE)


def test_every_phrase_and_effect_has_a_clip():
    wanted = {folder / f"{name}.ogg" for folder, names in SCRIPT.items() for name in names}
    assert wanted - set(FILES) == set(), CURE


def test_a_recogniser_has_listened_to_every_spoken_clip():
    heard = json.loads(HEARD.read_bytes())
    assert heard.keys() == {f"{path.parent.name}/{path.stem}" for path in SPOKEN}, CURE


def test_no_clip_is_unused():
    assert [path for path in FILES if path.stem not in SCRIPT[path.parent]] == [], CURE


def test_the_listed_lengths_are_the_real_ones(clips):
    for folder in SCRIPT:
        real = {p.stem: 1000 * len(clips[p]) / RATE for p in FILES if p.parent == folder}
        assert json.loads((folder / LENGTHS).read_bytes()) == pytest.approx(real, abs=1), CURE


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_is_small_enough_to_ship(language):
    assert sum(p.stat().st_size for p in FILES if p.parent.name in (language, "sounds")) < 8_000_000


def test_every_clip_is_mono_vorbis_at_one_rate():
    headers = {struct.unpack_from("<29x6s4xBI", path.read_bytes()) for path in FILES}
    assert headers == {(b"vorbis", 1, RATE)}


@pytest.mark.slow
def test_no_clip_is_silent_or_clipped(clips):
    peaks = {path: max(max(samples), -min(samples)) / FULL_SCALE for path, samples in clips.items()}
    assert {path: peak for path, peak in peaks.items() if not 0.1 < peak < 0.98} == {}


def test_speech_is_evenly_loud(clips):
    levels = {path: decibels(clips[path]) for path in SPOKEN}
    assert {path: level for path, level in levels.items() if not -23 < level < -13} == {}


def test_no_clip_starts_late(clips):
    assert [path for path, samples in clips.items() if decibels(samples[: RATE // 8]) < -55] == []


@pytest.mark.parametrize(
    ("effects", "seconds"),
    [
        (["tick"], 0.04),
        (["call-red", "call-blue", "call-yellow", "call-green"], 0.4),
        (ANIMALS, 0.9),
    ],
)
def test_effects_that_play_often_are_short(clips, effects, seconds):
    assert max(len(clips[effect(name).path]) for name in effects) < seconds * RATE


@pytest.mark.parametrize("language", LANGUAGES)
def test_sentences_are_slow_enough_for_a_small_child(clips, language):
    words = {
        p: len(SCRIPT[p.parent][p.stem].words.split()) for p in SPOKEN if p.parent.name == language
    }
    sentences = [path for path, count in words.items() if count >= 4]
    minutes = sum(len(clips[path]) for path in sentences) / RATE / 60
    assert sum(words[path] for path in sentences) / minutes < 170
