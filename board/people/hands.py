"""What a hand can do at a simulated board. Each script yields the time that it takes."""

import math
from functools import partial
from random import Random

from hal.board import MS, SECOND
from hal.sim.farmyard import Farmyard
from hal.sim.field import STOP_DEGREES, off_stop
from hal.sim.scheduler import Script
from wiring.parts import SPOTS

GLANCE = 20 * MS
CATCHABLE = 90.0  # degrees a second
KNOB_DEGREES = 400  # for each turn a second that a field would be given


class Hands:
    def __init__(self, yard: Farmyard, random: Random) -> None:
        self.yard = yard
        self._random = random
        self.has_knob = yard.built.encoder.knob

    @property
    def home_mark(self) -> int:
        return round(self.yard.field.angle / STOP_DEGREES) % SPOTS + 1

    @property
    def lined_up(self) -> bool:
        return self.has_knob or abs(off_stop(self.yard.field.angle)) < 2.0

    def pause(self, shortest: float, longest: float) -> int:
        return int(self._random.uniform(shortest, longest) * SECOND)

    def watch_it_slow(self) -> Script:
        while abs(self.yard.field.speed) > CATCHABLE:
            yield GLANCE

    def watch_it_stop(self) -> Script:
        while not self.yard.field.still:
            yield GLANCE

    def spin(self, turns_a_second: float) -> Script:
        """A knob does not coast, so it is twisted about as far as the field would have gone."""
        if self.has_knob:
            yield from self.twist(KNOB_DEGREES * turns_a_second)
        else:
            self.yard.flick(turns_a_second)
        yield from self.watch_it_stop()

    def twist(self, degrees: float) -> Script:
        """A wrist turns only so far, so fingers let go of a knob and take a new grip."""
        left = abs(degrees)
        while left:
            part = min(left, self._random.uniform(60, 150))
            left -= part
            seconds = part / self._random.uniform(150, 700)
            yield from self.yard.turn(math.copysign(part, degrees), seconds)
            yield from self.watch_it_stop()
            yield self.pause(0.2, 0.8) if left else 0

    def turn_to(self, degrees_past_a_stop: float, stops: int = 0, seconds: float = 0.4) -> Script:
        way = stops * STOP_DEGREES + degrees_past_a_stop - off_stop(self.yard.field.angle)
        yield from self.yard.turn(way, seconds)
        yield from self.watch_it_stop()

    def line_up(self) -> Script:
        """Notice that the field is between stops, and nudge it in."""
        if not self.lined_up:
            yield self.pause(1.0, 2.0)
            yield from self.turn_to(0)

    def centre(self) -> Script:
        """Do as the board asks, though the field looks lined up: rock it until it clicks."""
        yield from self.turn_to(self._sway(2.0, 3.0), seconds=0.2)
        yield from self.turn_to(0, seconds=0.2)
        yield SECOND

    def wobble(self, spot: int) -> Script:
        """Rock a coop on or off its spot, leaving it as it was."""
        yard = self.yard
        there, back = (
            (yard.put_back, yard.lift) if spot in yard.gaps else (yard.lift, yard.put_back)
        )
        for _ in range(self._random.randint(1, 4)):
            there(spot)
            yield self.pause(0.003, 0.04)
            back(spot)
            yield self.pause(0.003, 0.03)

    def put_back(self, spots: list[int], wobbly: bool = False, hesitant: bool = False) -> Script:
        for spot in spots:
            yield self.pause(0.3, 0.8)
            if hesitant:
                self.yard.put_back(spot)
                yield self.pause(0.2, 0.45)
                self.yard.lift(spot)
                yield self.pause(0.05, 0.195)
            elif wobbly:
                yield from self.wobble(spot)
            self.yard.put_back(spot)

    def take_off(self, spots: list[int]) -> Script:
        for spot in self._random.sample(spots, len(spots)):
            self.yard.lift(spot)
            yield self.pause(0.1, 0.8)

    def peek(self, spot: int) -> Script:
        self.yard.lift(spot)
        yield self.pause(0.3, 1.0)
        self.yard.put_back(spot)
        yield self.pause(0.4, 0.8)

    def press(self, seconds: float) -> Script:
        self.yard.press(True)
        yield int(seconds * SECOND)
        self.yard.press(False)

    # Hands that move the field without meaning to.

    def lean(self) -> Script:
        degrees, ease = self._sway(1.0, 5.0), self._random.uniform(0.1, 1.0)
        yield from self.yard.guide(lambda part: degrees * part, ease)
        yield self.pause(0.2, 2.5)
        if self._random.random() < 0.5:
            yield from self.yard.guide(lambda part: -degrees * part, ease)
        yield from self.let_go()

    def rock(self) -> Script:
        degrees, swings = self._sway(1.5, 5.0), self._random.randint(1, 4)
        seconds = swings * self._random.uniform(0.4, 2.0)
        yield from self.yard.guide(lambda t: degrees * math.sin(math.tau * swings * t), seconds)
        yield from self.let_go()

    def wiggle(self) -> Script:
        degrees, times = self._sway(6.0, 22.0), self._random.randint(2, 7)
        seconds = times * self._random.uniform(0.25, 1.2)
        yield from self.yard.guide(lambda t: degrees * math.sin(math.pi * times * t) ** 2, seconds)
        yield from self.let_go()

    def turn_slowly(self) -> Script:
        yield from self.turn_to(0, self._random.choice((-1, 1)), self._random.uniform(2, 8))

    def bump_table(self) -> Script:
        """Some coops hop, and the field jerks."""
        yard, random = self.yard, self._random
        covered = [spot for spot in range(1, SPOTS + 1) if spot not in yard.gaps]
        for spot in random.sample(covered, random.randint(1, len(covered))):
            up = random.randint(0, 10 * MS)
            yard.scheduler.after(up, partial(yard.lift, spot))
            yard.scheduler.after(
                up + random.randint(20 * MS, 80 * MS), partial(yard.put_back, spot)
            )
        yield self.pause(0, 0.015)
        degrees = self._sway(0.0, 3.0)
        yield from yard.guide(lambda part: degrees * part, 0.02)
        yield from self.let_go()
        yield 100 * MS

    def drag_off(self, spot: int) -> Script:
        """Lift a coop, and pull the field along with it."""
        degrees = self._sway(1.0, 4.0)
        self.yard.scheduler.after(self.pause(0, 0.15), partial(self.yard.lift, spot))
        yield self.pause(0, 0.05)
        yield from self.yard.guide(lambda part: degrees * part, 0.1)
        yield self.pause(0.05, 0.3)
        yield from self.let_go()

    def push_round(self, way: int) -> Script:
        """A small child's spin: pushes of under half a turn, with a pause for a new grip."""
        gone, aim = 0.0, self._random.uniform(220, 420)
        while gone < aim:
            if gone:
                self.yard.hold(self.yard.field.angle)
                yield self.pause(0.2, 1.1)
            push = self._random.uniform(40, 130)
            yield from self.yard.turn(way * push, self._random.uniform(0.3, 0.9))
            gone += push

    def let_go(self) -> Script:
        self.yard.flick(0)
        yield from self.watch_it_stop()

    def _sway(self, least: float, most: float) -> float:
        return self._random.choice((-1, 1)) * self._random.uniform(least, most)
