"""A backend from another package, with our guard in front of its solenoid."""

from collections.abc import Callable

from hal.board import Board, Signal
from hal.frame_sender import FrameSender
from hal.guard import Guard
from hal.pulse_history import PulseHistory
from wiring.profile import Profile

__all__ = ["PluginBoard"]


class PluginBoard:
    """The backend's own `fire` gives one pulse of `coil.pulse_ms` whenever it is called."""

    def __init__(
        self,
        backend: Callable[[Profile], Board],
        profile: Profile,
        history: PulseHistory | None = None,
    ) -> None:
        board = self._board = backend(profile)
        self._lights = FrameSender(board.show, board.now)
        self.now, self.wake, self.poll = board.now, board.wake, board.poll
        self.show = self._lights.show
        self._guard = Guard(profile.coil, board.now(), history)
        self._may_fire = "solenoid" in profile.parts

    def read(self, until: int | None) -> list[Signal]:
        return self._board.read(self._lights.catch_up(until))

    def fire(self) -> bool:
        if not self._may_fire or self._guard.grant(self.now()) is None:
            return False
        fired = self._board.fire()
        self._guard.ended(self.now())
        return fired

    def close(self) -> None:
        self._may_fire = False
        self._board.close()
