"""A board with hysteresis, moved an eighth of a count at a time."""

from msgspec.structs import replace

from tests.rig import PROFILE, Bench
from wiring.parts import ENC_A, ENC_B, QUADRATURE

WEAK, STRONG = 1, 7
# Where each reed closes and lets go, in counts. The weakest lets go inside the next count.
REACH = {WEAK: (1.1, 1.3), STRONG: (2.4, 4.2)}
USUAL = (1.7, 2.4)
HIGH = 0.32  # the share of its reach that is left to a coop that sits high
LOBE = (3.5, 5.5)


def every_reed(closes, lets_go):
    return dict.fromkeys(range(1, 13), (closes, lets_go))


class RealBench(Bench):
    """`reach` overrides `REACH`, and `misplaced` moves a spot's reed clockwise.

    Every distance is in 240ths of a turn, however many `counts` the ring has.
    """

    def __init__(self, lobed=(), reach=(), misplaced=(), counts=240, profile=PROFILE, **options):
        self.lobed, self.closed, self.high = lobed, set(), set()
        self.reach, self.misplaced, self.counts = dict(reach), dict(misplaced), counts
        encoder = replace(profile.encoder, counts_per_turn=counts)
        super().__init__(profile=replace(profile, encoder=encoder), **options)

    def _levels(self):
        levels, reaches = super()._levels(), REACH | self.reach
        for spot in range(1, 13):
            away = abs((self.position - self.misplaced.get(spot, 0) + 10) % 20 - 10)
            reach = reaches.get(spot, USUAL)[spot in self.closed]
            near = away < reach * (HIGH if self._coop(spot) in self.high else 1)
            lobe = spot in self.lobed and LOBE[0] < away < LOBE[1]
            on = (near or lobe) and self._coop(spot) not in self.off
            (self.closed.add if on else self.closed.discard)(spot)
            levels[spot - 1] = int(self.stuck.get(spot - 1, not on))
        return levels

    def _quadrature(self):
        return QUADRATURE[int(self.position * self.counts / 240 + 0.5 + 4000) % 4]

    def turn(self, counts, ms_a_count=4, unseen=False):
        step = 1 / 2 if abs(counts) > 20 else 1 / 8
        for _ in range(round(abs(counts) / step)):
            self.wait(ms_a_count * step)
            self.position += step if counts > 0 else -step
            self._emit((ENC_A, ENC_B) if unseen else ())
        return self

    def to(self, position, ms_a_count=4):
        return self.turn(position - self.position, ms_a_count)

    def lose(self, counts):
        """The field turns this far, and the encoder's edges never arrive."""
        return self.turn(counts, unseen=True)

    def chatter(self, line, low_ms, high_ms, seconds):
        """The line follows noise, whatever its part is doing."""
        for _ in range(round(seconds * 1000 / (low_ms + high_ms))):
            self.set(stuck={line: 0}).wait(low_ms).set(stuck={line: 1}).wait(high_ms)
        return self.set(stuck={})

    def spike_reeds(self):
        """The coil's switching reaches all twelve at once."""
        flipped = {line: 1 - self.levels[line] for line in range(12)}
        return self.set(stuck=flipped).wait(0.5).set(stuck={})


def picking(counts_past=0, **options):
    """A spin has counted, and the field has rested this far past a stop."""
    return RealBench(players=4, **options).spin(140 + counts_past).wait(1000)


def hens(position=0, **options):
    return RealBench(position=position, game="hens", **options)
