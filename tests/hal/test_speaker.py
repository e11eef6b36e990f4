"""The speaker, heard through SDL's disk driver. Each clip is one steady level of its own."""

import os
import subprocess
import sys
import threading
import time
import wave
from array import array
from contextlib import closing
from itertools import groupby

import pytest

from hal.sound_device import SAMPLES_A_SECOND, import_mixer
from hal.speaker import LEAD_IN_SECONDS, MixerSpeaker
from tests.hal.live import eventually

LONG = 60 * SAMPLES_A_SECOND  # a minute: still playing, however slow the test


@pytest.fixture
def clip(tmp_path):
    def make(level, samples):
        path = tmp_path / f"{level}.wav"
        with wave.open(str(path), "wb") as file:
            file.setparams((1, 2, SAMPLES_A_SECOND, 0, "NONE", ""))
            file.writeframes(array("h", [level]) * samples)
        return path

    return make


class RecordedOutput:
    def __init__(self, path):
        self.path = path

    def samples(self):
        return array("h", self.path.read_bytes() if self.path.exists() else b"")

    def runs(self):
        """(level, samples) for each stretch since the first sound."""
        runs = [(level, len(list(run))) for level, run in groupby(self.samples())]
        return runs[1:] if runs and runs[0][0] == 0 else runs

    def levels(self):
        return [level for level, _ in self.runs()]

    def wait_for(self, *levels):
        eventually(lambda: tuple(self.levels()[-len(levels) :]) == levels)


@pytest.fixture
def output(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "heard.raw"))
    return RecordedOutput(tmp_path / "heard.raw")


@pytest.fixture
def speaker(output, monkeypatch):
    for name in "LEAD_IN_SECONDS", "RETRY_SECONDS", "PLAYING_POLL":
        monkeypatch.setattr(f"hal.speaker.{name}", 0.01)
    with closing(MixerSpeaker(100)) as speaker:
        yield speaker


def test_clips_follow_one_another_to_the_sample(speaker, output, clip):
    pieces = [(1000, 15_001), *((2000 + n, 300 + n) for n in range(24))]
    speaker.say([clip(*piece) for piece in pieces])
    output.wait_for(2023, 0)
    assert output.runs()[:-1] == pieces


def test_new_speech_cuts_off_all_of_the_old(speaker, output, clip):
    speaker.say([clip(1000, LONG), clip(2000, 500)])
    output.wait_for(1000)
    speaker.say([clip(3000, 500)])
    output.wait_for(3000, 0)
    assert output.runs()[0][1] < LONG
    assert 2000 not in output.levels()


def test_saying_nothing_brings_silence(speaker, output, clip):
    speaker.say([clip(1000, LONG), clip(2000, LONG)])
    output.wait_for(1000)
    speaker.say([])
    output.wait_for(1000, 0)


def test_a_chirp_plays_over_the_speech(speaker, output, clip):
    speaker.say([clip(1000, LONG)])
    output.wait_for(1000)
    speaker.chirp(clip(50, 700))
    output.wait_for(1000, 1050, 1000)
    assert output.runs()[1] == (1050, 700)


def test_volume_applies_at_once_and_to_what_follows(speaker, output, clip):
    speaker.say([clip(1000, LONG)])
    output.wait_for(1000)
    speaker.set_volume(50)
    output.wait_for(500)
    speaker.say([clip(4000, 10_000), clip(6000, 500)])
    output.wait_for(2000, 3000, 0)


def test_release_finishes_the_words_and_the_next_ones_reopen(speaker, output, clip):
    speaker.say([clip(1000, 5000)])
    speaker.release()
    eventually(lambda: output.runs() and not speaker._mixer.is_open)
    assert output.runs()[0] == (1000, 5000)
    speaker.say([clip(2000, 500)])
    output.wait_for(2000, 0)


def test_silence_leads_whenever_the_device_has_just_opened(speaker, output, clip, monkeypatch):
    monkeypatch.setattr("hal.speaker.LEAD_IN_SECONDS", LEAD_IN_SECONDS)
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "3")
    for level, play in (1000, lambda path: speaker.say([path])), (2000, speaker.chirp):
        play(clip(level, 500))
        output.wait_for(level, 0)
        assert output.samples().index(level) >= 0.3 * SAMPLES_A_SECOND
        speaker.release()
        eventually(lambda: not speaker._mixer.is_open)


def test_a_late_device_is_warned_of_once_and_says_the_latest_line(
    speaker, output, clip, monkeypatch, caplog
):
    monkeypatch.setenv("SDL_AUDIODRIVER", "unplugged")
    for level in 1000, 2000, 3000:
        tried = speaker._mixer._retry_at
        speaker.say([clip(level, 500)])
        eventually(lambda tried=tried: speaker._mixer._retry_at > tried)
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    output.wait_for(3000, 0)
    assert output.levels() == [3000, 0]
    (warning,) = caplog.messages
    assert "plugged in" in warning


@pytest.mark.skipif(sys.platform != "linux", reason="an unplug is noticed only on Linux")
def test_a_replugged_speaker_says_the_line_that_was_cut_off(speaker, output, clip):
    """SDL takes a pipe that has lost its reader for an unplugged device."""
    os.mkfifo(output.path)
    speaker.say([clip(1000, 3000), clip(2000, LONG)])
    with output.path.open("rb") as device:
        while 2000 not in array("h", device.read(1024)):
            pass
        output.path.unlink()
    # On a busy machine the long clip is decoded late, which leaves a gap.
    eventually(lambda: [level for level in output.levels() if level] == [1000, 2000])


def test_a_line_is_said_in_full_if_its_first_clip_ends_just_as_the_rest_is_queued(
    speaker, output, clip, monkeypatch
):
    """SDL looks at the queue, and then waits for the interpreter before it empties the channel."""
    mixer = import_mixer()

    class LateChannel(mixer.Channel):
        def queue(self, sound):
            usual, until = sys.getswitchinterval(), time.monotonic() + 0.2
            sys.setswitchinterval(5)
            while time.monotonic() < until:  # without letting go of the interpreter
                pass
            super().queue(sound)
            sys.setswitchinterval(usual)

    monkeypatch.setattr(mixer, "Channel", LateChannel)
    said = threading.Event()
    speaker.say([clip(1000, 1500), clip(2000, 500)], said.set)
    eventually(said.is_set)
    speaker.close()
    assert [level for level in output.levels() if level] == [1000, 2000]


def test_missing_and_damaged_clips_are_passed_over(speaker, output, clip, tmp_path, caplog):
    damaged = tmp_path / "damaged.ogg"
    damaged.write_bytes(b"OggS")
    speaker.say([tmp_path / "missing.ogg", clip(1000, 10_000), damaged, clip(2000, 500)])
    output.wait_for(1000, 2000, 0)
    assert ["missing.ogg" in caplog.messages[0], "damaged.ogg" in caplog.messages[1]] == [True] * 2


def test_it_prints_nothing_and_neither_it_nor_play_loads_a_heavy_library(clip):
    program = f"""
import pathlib, sys, time
import board.cli.play
from hal.speaker import MixerSpeaker
speaker = MixerSpeaker(50)
assert "pygame" not in sys.modules
speaker.say([pathlib.Path({str(clip(1000, 500))!r})])
while not speaker._mixer.is_open:
    time.sleep(0.01)
speaker.close()
assert not {{"numpy", "aiohttp", "rich"}} & set(sys.modules)
"""
    environment = {key: value for key, value in os.environ.items() if "PYGAME" not in key}
    run = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, env=environment, timeout=60
    )
    assert (run.returncode, run.stdout, run.stderr) == (0, b"", b"")


def test_a_line_that_must_be_whole_outlasts_a_hush(speaker, output, clip):
    speaker.say_next([clip(1000, 4000)], whole=True)
    eventually(lambda: 1000 in output.levels())
    speaker.say_next([clip(2000, LONG)], whole=False)
    speaker.say([])
    speaker.say_next([clip(3000, 500)], whole=False)
    speaker.say_next([clip(4000, 500)], whole=False)
    output.wait_for(4000, 0)
    assert [run for run in output.runs() if run[0]] == [(1000, 4000), (3000, 500), (4000, 500)]
