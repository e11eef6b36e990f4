"""From contacts to pins: bounce, electrical noise, and wires that have come loose."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from hal.board import MS
from hal.sim.faults import Damage
from hal.sim.scheduler import Scheduler, Script
from wiring.parts import ENC_A, ENC_B, INDEX
from wiring.profile import Profile

OPTICAL = (ENC_A, ENC_B, INDEX)
BOUNCE_CHANCE = 0.3
WORN_REED_BOUNCES = 9
# A Pi or a Pico reads a pin after its interrupt, by when a bounce may be over.
READ_TOO_LATE = 0.25
# A knob's wipers and a lever switch bounce at every change, for up to about 5 ms.
MOST_SWITCH_BOUNCES, WORN_SWITCH_BOUNCES = 5, 200
# How long a floating input stays at one level: mains hum, a slow drift, and one in between.
FLOATS = ((9 * MS, 11 * MS), (20 * MS, 400 * MS), (100, 80 * MS))


class Wires:
    """`contacts` is whether each line is active, once it has stopped bouncing."""

    def __init__(
        self, built: Profile, scheduler: Scheduler, random: Random, contacts: Sequence[bool]
    ) -> None:
        self.contacts = list(contacts)
        self.on_pin: Callable[[int, int, int], None] = lambda time, gpio, level: None
        self._scheduler, self._random, self._latency = scheduler, random, Random(0)
        self._gpios, self._active = built.pins.wired, built.polarity.active
        self._damage, self._mechanical = Damage(), built.encoder.knob
        self.pins = {
            gpio: int(contacts[line] == self._active[line]) for line, gpio in self._gpios.items()
        }

    def switch(self, line: int, contact: bool) -> None:
        if contact == self.contacts[line]:
            return
        self.contacts[line] = contact
        self._steady(line)
        worn = line in self._damage.bouncy
        if self._mechanical:
            self._bounce(
                line, WORN_SWITCH_BOUNCES if worn else self._random.randint(1, MOST_SWITCH_BOUNCES)
            )
        elif worn or (line not in OPTICAL and self._random.random() < BOUNCE_CHANCE):
            self._bounce(line, WORN_REED_BOUNCES if worn else 1)

    def _bounce(self, line: int, times: int) -> None:
        gap = self._random.randint(50, 450)
        for bounce in range(times):
            seen = self._repeat if self._latency.random() < READ_TOO_LATE else self._upset
            self._scheduler.after((2 * bounce + 1) * gap, partial(seen, line))
            self._scheduler.after((2 * bounce + 2) * gap, partial(self._steady, line))

    def flip(self, line: int, length: int) -> None:
        """The line shows the wrong level for a moment."""
        self._upset(line)
        self._scheduler.after(length, partial(self._steady, line))

    def spoil(self, damage: Damage) -> None:
        before, self._damage = self._damage, damage
        for line in range(len(self.contacts)):
            for lines, lines_before, noise in (
                (damage.floating, before.floating, self._float),
                (damage.rattling, before.rattling, self._rattle),
            ):
                if line in lines - lines_before:
                    self._scheduler.run(noise(line))
            self._steady(line)

    def _float(self, line: int) -> Script:
        dwell, level = self._random.choice(FLOATS), self.contacts[line]
        while line in self._damage.floating:
            level = not level
            self._drive(line, level)
            yield self._random.randint(*dwell)

    def _rattle(self, line: int) -> Script:
        while line in self._damage.rattling:
            self.flip(line, length := self._random.randint(2 * MS, 20 * MS))
            yield length + self._random.randint(10 * MS, 120 * MS)

    def _repeat(self, line: int) -> None:
        """An edge is reported, with the level that the line already had."""
        if (gpio := self._gpios.get(line)) is not None and line not in self._damage.stuck:
            self.on_pin(self._scheduler.now, gpio, self.pins[gpio])

    def _upset(self, line: int) -> None:
        if line not in self._damage.stuck and line not in self._damage.floating:
            self._drive(line, not self.contacts[line])

    def _steady(self, line: int) -> None:
        if line not in self._damage.floating:
            self._drive(line, self._damage.stuck.get(line, self.contacts[line]))

    def _drive(self, line: int, contact: bool) -> None:
        gpio, level = self._gpios.get(line), int(contact == self._active[line])
        if gpio is not None and self.pins[gpio] != level:
            self.pins[gpio] = level
            self.on_pin(self._scheduler.now, gpio, level)
