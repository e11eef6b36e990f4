"""Sound through pygame-ce's mixer. One thread does everything slow; callers only queue tasks."""

import threading
import time
from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from hal.sound_device import SAMPLES_A_SECOND, SoundDevice
from wiring.files.errors import warn_once

if TYPE_CHECKING:
    from pygame.mixer import Sound

CACHED_CLIPS = 32  # at 44 kB for each second of sound
SPEECH, CHANNELS = 0, 6  # the other channels are for chirps

LEAD_IN_SECONDS = 0.3  # of silence after opening, while an amplifier wakes
RETRY_SECONDS = 2.0
CLOSE_SECONDS = 2.0
MOST_LINES = 4  # that wait for a device which has stalled
# How often to look at the device: while a line waits, while it plays, and while it is quiet.
WAITING_POLL, PLAYING_POLL, QUIET_POLL = 0.01, 0.25, 1.0

Task = Callable[[], None]


class SpokenLine(NamedTuple):
    clips: tuple[Path, ...]
    on_said: Callable[[], None] | None = None
    whole: bool = False  # it is not cut off


class MixerSpeaker:
    """A newer task replaces a waiting one of its kind, so nothing stale piles up.

    `outputs` are values of `sound.output`, in order of preference. With none, the default is used.
    """

    def __init__(self, volume: int, outputs: Sequence[str] = ()) -> None:
        self._mixer = _Mixer(volume, SoundDevice(outputs))
        self._tasks: dict[Hashable, Task] = {}
        self._changed = threading.Condition()
        self._closed = False
        self._thread = threading.Thread(target=self._serve, name="speaker", daemon=True)
        self._thread.start()

    def say(self, clips: Sequence[Path], on_said: Callable[[], None] | None = None) -> None:
        """The speaker's thread calls `on_said` if a device plays the clips to their end."""
        self._queue("say", partial(self._mixer.say, SpokenLine(tuple(clips), on_said)))

    def say_next(self, clips: Sequence[Path], whole: bool) -> None:
        self._queue(
            tuple(clips), partial(self._mixer.say_next, SpokenLine(tuple(clips), None, whole))
        )

    def chirp(self, clip: Path) -> None:
        self._queue(clip, partial(self._mixer.chirp, clip))

    def set_volume(self, percent: int) -> None:
        self._queue("volume", partial(self._mixer.set_volume, percent))

    def release(self) -> None:
        """Whatever is playing is finished first."""
        self._queue("release", self._mixer.release)

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify()
        self._thread.join(CLOSE_SECONDS)

    def _queue(self, kind: Hashable, task: Task) -> None:
        with self._changed:
            self._tasks.pop(kind, None)  # so that the new one goes to the back
            self._tasks[kind] = task
            self._changed.notify()

    def _serve(self) -> None:
        while not self._closed:
            wait = self._mixer.play()
            with self._changed:
                self._changed.wait_for(lambda: self._tasks or self._closed, wait)
                tasks, self._tasks = self._tasks, {}
            for task in () if self._closed else tasks.values():
                task()
        self._mixer.shut()


class _Mixer:
    """Tasks only note what is wanted, and `play` brings the device into line with that.

    The latest line is kept until it has been played through, so that a speaker which is plugged
    in late, or plugged in again, says what the players missed.
    """

    def __init__(self, volume: int, device: SoundDevice) -> None:
        self._device = device
        self._volume = volume / 100
        self._lines: list[SpokenLine] = []  # the first is the one being said
        self._chirps: list[Path] = []
        self._speaking = self._leading_in = False
        self._released = True
        self._retry_at = 0.0
        self._clip = lru_cache(CACHED_CLIPS)(self._decode)

    @property
    def is_open(self) -> bool:
        return self._device.is_open

    def say(self, line: SpokenLine) -> None:
        if self._lines and not self._lines[0].whole:
            self._stop_speaking()
        self._lines = [old for old in self._lines if old.whole]
        self.say_next(line)

    def say_next(self, line: SpokenLine) -> None:
        kept = self._lines[:MOST_LINES] if self.is_open else []
        self._lines = [*kept, line] if line.clips else kept
        self._released &= not line.clips

    def chirp(self, clip: Path) -> None:
        self._released = False
        if clip not in self._chirps:
            self._chirps.append(clip)

    def set_volume(self, percent: int) -> None:
        self._volume = percent / 100
        for channel in self._channels() if self.is_open else ():
            for sound in filter(None, (channel.get_sound(), channel.get_queue())):
                sound.set_volume(self._volume)

    def release(self) -> None:
        self._released = True

    def play(self) -> float | None:
        """Returns the seconds until it should be called again, or None to wait for a task."""
        if self.is_open and self._device.needs_reopening:
            self.shut()
        if not self.is_open and (self._lines or self._chirps or not self._released):
            self._open()
        if not self.is_open:
            self._chirps.clear()
            if self._released:
                self._lines = []
                return None
            return max(0, self._retry_at - time.monotonic())

        self._leading_in &= self._busy
        if self._leading_in:
            return WAITING_POLL
        self._play_line()
        self._play_chirps()
        if len(self._lines) > 1:
            return WAITING_POLL
        if self._lines or self._busy:
            return PLAYING_POLL
        if self._released:
            self.shut()
            return None
        return QUIET_POLL

    def shut(self) -> None:
        if self.is_open:
            self._stop_speaking()
            self._clip.cache_clear()
            self._device.close()

    @property
    def _busy(self) -> bool:
        return bool(self._device.mixer.get_busy())

    def _open(self) -> None:
        if time.monotonic() < self._retry_at:
            return
        self._device.open()
        if self.is_open:
            silence = bytes(2 * round(LEAD_IN_SECONDS * SAMPLES_A_SECOND))
            self._start(self._channels()[SPEECH], self._device.mixer.Sound(buffer=silence))
            self._leading_in = True
        else:
            self._retry_at = time.monotonic() + RETRY_SECONDS

    def _play_line(self) -> None:
        channel = self._channels()[SPEECH]
        # pygame never starts a sound that was queued just as the one before it ended.
        if self._speaking and not channel.get_sound() and (left_behind := channel.get_queue()):
            self._start(channel, left_behind)
        # `get_busy` can be false for an instant between two sounds.
        if self._speaking and not channel.get_sound():
            self._speaking = False
            if on_said := self._lines.pop(0).on_said:
                on_said()
        if self._lines and not self._speaking:
            self._speaking = True
            # The first clip covers the decoding of the rest. A channel queues only one sound.
            sounds = filter(None, map(self._clip, self._lines[0].clips))
            if first := next(sounds, None):
                self._start(channel, first)
            if rest := b"".join([sound.get_raw() for sound in sounds]):
                speech = self._device.mixer.Sound(buffer=rest)
                speech.set_volume(self._volume)
                channel.queue(speech)

    def _stop_speaking(self) -> None:
        if self._speaking:
            self._speaking = False
            for _ in ("playing", "queued"):  # stopping one sound starts the next
                self._channels()[SPEECH].stop()

    def _play_chirps(self) -> None:
        free = (channel for channel in self._channels()[SPEECH + 1 :] if not channel.get_busy())
        for sound, channel in zip(filter(None, map(self._clip, self._chirps)), free, strict=False):
            self._start(channel, sound)
        self._chirps.clear()

    def _decode(self, clip: Path) -> "Sound | None":
        try:
            sound: Sound = self._device.mixer.Sound(str(clip))
        except (OSError, RuntimeError) as error:
            warn_once(f"Cannot play {clip.name}; reinstall pickin-chickens ({error}).")
            return None
        return sound

    def _channels(self) -> list[Any]:
        return [self._device.mixer.Channel(number) for number in range(CHANNELS)]

    def _start(self, channel: Any, sound: "Sound") -> None:
        # Playing resets a channel's volume, so the volume is each sound's own.
        sound.set_volume(self._volume)
        channel.play(sound)
