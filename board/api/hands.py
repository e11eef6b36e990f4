"""The hands with which a script plays on a simulated board."""

from collections import deque
from random import Random

from board.people.hands import Hands
from hal.board import SECOND
from hal.sim.board import Simulated
from hal.sim.scheduler import Script
from wiring.files.errors import BadInputError
from wiring.parts import SPOTS

# Around each action, so that the board has sensed it before the next begins.
PAUSE = 1 * SECOND
TURNS_A_SECOND = 1.0, 2.0
TAP_SECONDS, LONGEST_PRESS_SECONDS = 0.1, 3600


class ScriptedHands:
    """Each call queues an action. They are done in order, while the script waits."""

    def __init__(self, board: Simulated, seed: int) -> None:
        self._board, self._random = board, Random(seed)
        self._hands = Hands(board.yard, self._random)
        self._actions: deque[Script] = deque()

    @property
    def busy(self) -> bool:
        return bool(self._actions)

    def spin(self) -> None:
        """Spin the field, and nudge it until it clicks into line."""
        self._queue(self._spin())

    def lift(self, spot: int | None = None) -> None:
        """Lift the coop at a spot, or any coop, and put it back."""
        if spot is not None and not (isinstance(spot, int) and 1 <= spot <= SPOTS):
            raise BadInputError(f"there is no spot {spot!r}; they run from 1 to {SPOTS}")
        fitted = self._board.yard.built.fitted_reeds
        self._queue(self._hands.peek(spot or self._random.choice(fitted) + 1))

    def press(self, seconds: float = TAP_SECONDS) -> None:
        """Press the button, and let go after this many seconds."""
        if not 0 < seconds <= LONGEST_PRESS_SECONDS:
            raise BadInputError(f"cannot press for {seconds} seconds")
        self._queue(self._hands.press(seconds))

    def latch_fox(self) -> None:
        """Press the fox back into his trunk."""
        self._queue(self._latch_fox())

    def _latch_fox(self) -> Script:
        self._board.yard.set_fox(False)
        yield 0

    def _spin(self) -> Script:
        yield from self._hands.spin(self._random.uniform(*TURNS_A_SECOND))
        yield from self._hands.centre()

    def _queue(self, action: Script) -> None:
        self._actions.append(action)
        if len(self._actions) == 1:
            self._board.call_soon(lambda: self._board.yard.scheduler.run(self._do_all()))

    def _do_all(self) -> Script:
        while self._actions:
            yield PAUSE
            yield from self._actions[0]
            yield PAUSE
            self._actions.popleft()
