"""The simulator's messy signals, straight into a table."""

from random import Random

from board.people.hands import Hands
from hal.board import MS
from hal.sim.board import SimBoard
from hal.sim.knob import farmyard_for
from tests.rig import PROFILE, Bench


class YardBench(Bench):
    """`board` is the seed of its parts."""

    def __init__(self, board, profile=PROFILE, angle=0.0, index_degrees=None, **options):
        self.yard = farmyard_for(profile, board, angle=angle)
        self.yard.sensors.index_degrees = index_degrees or self.yard.sensors.index_degrees
        self.hands, self.board = Hands(self.yard, Random(board)), SimBoard(profile, self.yard)
        super().__init__(profile=profile, **options)

    def _levels(self):
        return list(self.board.poll().levels)

    def wait(self, ms):
        until = self.now + int(ms * MS)
        while signals := self.board.read(until):
            for signal in signals:
                self.table.feed(signal)
        return super().wait(ms)

    def do(self, script, then=700):
        for microseconds in script:
            self.wait(microseconds / MS)
        return self.wait(then)

    def turn_by(self, degrees, seconds=1.5):
        return self.do(self.yard.turn(degrees, seconds), then=1500)

    def lean(self, degrees):
        self.do(self.yard.guide(lambda part: degrees * part, 0.3), then=1000)
        return self.turn_by(-degrees, 0.3)

    def lift(self, spot, ms=400):
        self.yard.lift(spot)
        return self.wait(ms)

    def cover(self, spot, ms=400):
        self.yard.put_back(spot)
        return self.wait(ms)
