"""Playing a replay. The playhead is kept here, so a reload does not lose the place."""

import time
from collections.abc import Callable

from board.games.settings import Settings
from board.web import requests
from board.web.chooser import catalogue
from board.web.page_state import State
from board.web.replay_timeline import ReplayTimeline
from board.web.words import page_words
from hal.board import SECOND
from wiring.files.errors import BadInputError


class ReplayPlayer:
    def __init__(
        self, timeline: ReplayTimeline, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._timeline, self._clock = timeline, clock
        self._at, self._since = 0, clock()
        self._playing, self._speed = False, 1.0
        self._fixed: State = {
            "mode": "replay",
            "began": 0,
            "games": catalogue(Settings(), timeline.voice),
            "words": page_words(timeline.voice.language),
            "reel": {
                "length": timeline.length,
                "marks": timeline.marks,
                "problem": timeline.problem,
            },
        }

    def state(self) -> State:
        self._advance()
        playhead = {"time": self._at, "playing": self._playing, "speed": self._speed}
        return self._timeline.state(self._at) | self._fixed | {"playhead": playhead}

    async def obey(self, request: requests.Request) -> State:
        return self.steer(request)

    def steer(self, request: requests.Request) -> State:
        self._advance()
        timeline = self._timeline
        match request:
            case requests.GetChart():
                return timeline.chart(self._at)
            case requests.Play(playing, speed):
                self._playing, self._speed = playing, speed
                if playing and self._at == timeline.length:
                    self._at = 0
            case requests.Seek(seconds):
                self._at = min(timeline.length, round(seconds * SECOND))
            case requests.Step(way):
                ahead = [at for at, _ in timeline.marks[::way] if (at - self._at) * way > 0]
                self._at, self._playing = ahead[0] if ahead else timeline.length * (way > 0), False
            case _:
                raise BadInputError("a replay can only be watched")
        return {}

    def left(self) -> None:
        pass

    def _advance(self) -> None:
        since, self._since = self._since, self._clock()
        if self._playing:
            passed = round((self._since - since) * self._speed * SECOND)
            self._at = min(self._timeline.length, self._at + passed)
            self._playing = self._at < self._timeline.length
