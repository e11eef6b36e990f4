"""Waiting for the button to be let go before switching off: held down, it wakes a halted Pi."""

from collections.abc import Callable, Sequence

from board.loop.watcher import Watcher
from board.sensing.button import LoneButton
from hal.board import MS, Board, Edge, Notice
from wiring.parts import BUTTON
from wiring.profile import Profile

POLL = 50 * MS
# Far longer than a bounce, or than a finger that slips and presses again.
LET_GO = 300 * MS


def await_release(
    board: Board, profile: Profile, watchers: Sequence[Watcher], stopped: Callable[[], bool]
) -> None:
    pressed = profile.polarity.active[BUTTON]
    button = LoneButton(profile.timings, board.now(), down=True)
    while button.untouched_for(board.now()) < LET_GO and not stopped():
        for signal in board.read(board.now() + POLL):
            if isinstance(signal, Notice) and signal.kind == "link-lost":
                return
            if isinstance(signal, Edge) and signal.line == BUTTON:
                button.follow(signal.time, signal.level == pressed)
        button.follow(board.now(), board.poll().levels[BUTTON] == pressed)
        for watcher in watchers:
            watcher.on_tick(board.now())
