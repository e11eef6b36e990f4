"""A browser's hands on the simulated board. They reach the game only as raw edges."""

from collections.abc import Callable, Collection
from concurrent.futures import Future
from functools import partial
from random import Random

from board.people.hands import Hands
from board.people.robot import good_spin
from board.web.requests import Coop, Drag, Flick, Hand, HandRequest
from hal.board import MS, SECOND
from hal.sim.board import Simulated
from hal.sim.scheduler import Script

LOOKS_STOPPED = 45.0  # degrees a second
# A click takes no time, but sensing must see a coop stay on, or off, for this long to believe it.
SETTLE = 300 * MS
LONGEST_QUEUE = 3 * SECOND
# A trackpad's tap is so short that the table would take it for contact bounce.
SHORTEST_TAP = 60 * MS


class BrowserHands:
    """May be called from any thread."""

    def __init__(self, board: Simulated, random: Random) -> None:
        self._yard = board.yard
        self._board, self._random = board, random
        self._hands = Hands(board.yard, self._random)
        self._grabbed_at: float | None = None
        self._pressed_at = 0
        self._ready_at = 0  # when sensing will have caught up with the moves so far
        self._spinning = False
        # A field that starts beside the bottom of its notch must roll in, or it is never still.
        board.call_soon(partial(self._yard.flick, 0))

    def obey(self, request: HandRequest) -> None:
        self._run(self._carry_out(request))

    def let_go(self) -> None:
        """A browser that has gone must not keep hold of the field or the button."""
        self.obey(Flick(0))
        self.obey(Hand("release"))

    def tidy(self, leave_open: Collection[int] = ()) -> Future[None]:
        """Puts the coops back and the fox down. It is done once sensing has seen them."""
        done: Future[None] = Future()
        done.set_running_or_notify_cancel()

        def tidying() -> Script:
            if set(self._yard.gaps).difference(leave_open):
                yield from self._take_turn(partial(self._put_all_back, leave_open))
            yield from self._carry_out(Hand("fox-down"))
            yield max(0, self._ready_at - self._yard.scheduler.now)
            done.set_result(None)

        self._run(tidying())
        return done

    def _run(self, script: Script) -> None:
        self._board.call_soon(partial(self._yard.scheduler.run, script))

    def _carry_out(self, request: HandRequest) -> Script:
        yard, hands = self._yard, self._hands
        match request:
            case Drag(degrees):
                if self._grabbed_at is None:
                    self._grabbed_at = yard.field.angle
                yard.hold(self._grabbed_at + degrees)
            case Flick(speed) if self._grabbed_at is not None:
                self._grabbed_at = None
                yield from hands.watch_it_stop()  # it may still be on its way to the pointer
                if self._grabbed_at is None:
                    yard.flick(speed)
                    yield from self._let_it_stop()
            case Coop(spot, off) if self._looks_stopped:
                if not yard.field.still:
                    yield from self._let_it_stop()
                yield from self._take_turn(partial(yard.lift if off else yard.put_back, spot))
            case Hand("spin") if yard.field.still and not self._spinning:
                self._spinning = True  # fingers leave a knob still while they take a new grip
                yield max(0, self._ready_at - yard.scheduler.now)
                yield from good_spin(hands, self._random)
                self._spinning = False
                yield from self._let_it_stop()
            case Hand("nudge") if yard.field.still:
                yield from hands.centre() if hands.lined_up else hands.turn_to(0)
                yield from self._let_it_stop()
            case Hand("all-back"):
                yield from self._take_turn(self._put_all_back)
            case Hand("fox-down"):
                yard.set_fox(False)
            case Hand("press"):
                self._pressed_at = yard.scheduler.now
                yard.press(True)
            case Hand("release"):
                yield max(0, self._pressed_at + SHORTEST_TAP - yard.scheduler.now)
                yard.press(False)

    @property
    def _looks_stopped(self) -> bool:
        twisting = self._spinning and self._hands.has_knob
        return abs(self._yard.field.speed) < LOOKS_STOPPED and not twisting

    def _let_it_stop(self) -> Script:
        yield from self._hands.watch_it_stop()
        self._ready_at = max(self._ready_at, self._yard.scheduler.now + SETTLE)

    def _take_turn(self, move_coops: Callable[[], None]) -> Script:
        """Quick clicks are carried out in order, at the pace of a hand."""
        now = self._yard.scheduler.now
        wait = max(0, self._ready_at - now)
        if wait < LONGEST_QUEUE:
            self._ready_at = now + wait + SETTLE
            yield wait
            move_coops()

    def _put_all_back(self, leave_open: Collection[int] = ()) -> None:
        for spot in self._yard.gaps:
            if spot not in leave_open:
                self._yard.put_back(spot)
