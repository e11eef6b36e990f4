"""A session served with --host on loopback, and the lines that its board says."""

import threading
from contextlib import contextmanager
from types import SimpleNamespace

from benchmarks.virtual import virtual_session
from board.cli.page import serve_to_phones
from board.games.settings import Settings
from board.loop.watcher import Watcher
from hal.board import SECOND
from tests.web.rig import LAYOUT, PROFILE, HastyBoard, Record, until


class SpeechLog(Watcher):
    def __init__(self):
        self.said, self.ended = [], []

    def on_cue(self, cue):
        if cue.begins:
            self.said.append(cue.begins.text)
        if cue.ended:
            self.ended.append(cue.ended)


class NetworkedFarm(SimpleNamespace):
    def hear_code(self):
        """As a parent would, from the speaker."""

        def spoken():
            self.board.call_soon(lambda: None)  # its clock runs only when it is prodded
            return [text for text in self.speech.said if "The code is" in text]

        text = until(spoken)[-1]
        self.speech.said.clear()
        return "".join(filter(str.isdigit, text))

    def run(self, script):
        done = []

        def whole():
            yield from script
            yield SECOND
            done.append(True)

        self.board.call_soon(lambda: self.board.yard.scheduler.run(whole()))
        until(lambda: done)

    def hold_button(self):
        def hold():
            yield SECOND
            self.board.yard.press(True)
            yield 2 * SECOND
            self.board.yard.press(False)

        self.run(hold())


@contextmanager
def networked_farm(host="127.0.0.1", profile=PROFILE, store=None):
    board, record, speech = HastyBoard(profile), Record(), SpeechLog()
    settings = Settings(layout=LAYOUT, seed=1)
    session = virtual_session(profile, board, settings, store)
    session.watchers += [record, speech]
    with serve_to_phones(session, host, 0) as address:
        loop = threading.Thread(target=session.run, args=["game"])
        loop.start()
        try:
            yield NetworkedFarm(
                address=address, board=board, session=session, record=record, speech=speech
            )
        finally:
            session.stop()
            loop.join()
