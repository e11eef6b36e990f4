"""The computer's own hands. At a real board a child spins and lifts for it."""

from random import Random

from board.people.attention import Attention
from board.people.hands import GLANCE, Hands
from board.table.events import Moment, Scene
from hal.board import SECOND
from hal.sim.board import Simulated
from hal.sim.scheduler import Script

# Turns a second: enough to pass the index, and varied enough to end on any stop.
GOOD_SPIN = (0.62, 0.9)


def good_spin(hands: Hands, random: Random) -> Script:
    """A spin that counts, and is helped into its stop."""
    yield from hands.spin(random.uniform(*GOOD_SPIN))
    if not hands.lined_up and hands.yard.field.held_at is None:
        yield from hands.turn_to(0)


class Robot(Attention):
    """Does what the table asks of a computer seat, once the table has finished asking."""

    def __init__(self, board: Simulated, random: Random) -> None:
        super().__init__()
        self._yard, self._random = board.yard, random
        self._hands = Hands(board.yard, random)
        self._scene: Scene | None = None
        self._lifted: set[int] = set()  # the coops that it must put back
        self._busy = False

    def on_moment(self, moment: Moment) -> None:
        self._scene = moment.scene
        self._lifted &= self._yard.coops_off
        if not self._busy and self._job():
            self._busy = True
            self._yard.scheduler.run(self._work())

    def _work(self) -> Script:
        while self._job():
            yield SECOND // 2
            while self.speaking:
                yield 5 * GLANCE
            if self._yard.field.still and (job := self._job()):
                yield from job
                yield SECOND  # for the table to notice
        self._busy = False

    def _job(self) -> Script | None:
        assert self._scene
        prompt, seats = self._scene.prompt, self._scene.view.seats
        if prompt.want == "coops":
            own = [spot for spot in prompt.spots if self._yard.coop_at(spot) in self._lifted]
            return self._hands.put_back(own) if own else None
        if not (prompt.seat and seats[prompt.seat - 1].computer):
            return None
        if prompt.want == "spin":
            return good_spin(self._hands, self._random)
        return self._lift(prompt.spots[0]) if prompt.want == "pick" and prompt.spots else None

    def _lift(self, spot: int) -> Script:
        self._yard.lift(spot)
        self._lifted.add(self._yard.coop_at(spot))
        yield GLANCE
