"""Which presses of the button act. One that was probably meant for something else does not."""

from board.sensing.gestures import NEVER, Pressed
from board.table.events import Announce, Hint
from hal.board import MS, SECOND
from wiring.profile import Timings

DOUBLE_TAP = 500 * MS
# A hold that is let go this close to opening the options was meant to open them.
NEARLY_LONG = 800 * MS
# For this long after the options have closed, a press may still be meant for them.
AFTER_LAST_OPTION, AFTER_PLAY = 3 * SECOND, 10 * SECOND


class PressFilter:
    def __init__(self, timings: Timings, announce: Announce) -> None:
        self._announce = announce
        between = (timings.long_hold_ms - timings.hold_ms) * MS
        self._time_to_let_go = max(between - NEARLY_LONG, between // 2)
        self.deadline = NEVER  # after this, letting go of the hold in progress does nothing
        self._hold_acts = True
        self._late_until = 0
        self._tap_may_double = False

    def doubles_a_tap(self, press: Pressed, dozing: bool, at_a_question: bool) -> bool:
        """A small child taps twice for once. Where quick taps step through a list, each counts."""
        if self._tap_may_double and press.kind == "tap" and press.since_press <= DOUBLE_TAP:
            return True
        self._tap_may_double = press.kind == "tap" and (dozing or at_a_question)
        return False

    def acts(self, press: Pressed, now: int, dozing: bool) -> bool:
        """For a press while the options are closed."""
        late, self.deadline = now < self._late_until, NEVER
        match press.kind:
            case "tap":
                self._late_until = 0
                return not (dozing or late)
            case "holding":
                self._hold_acts = not (dozing or late or press.mashed)
                if self._hold_acts:
                    self.deadline = now + self._time_to_let_go
                return self._hold_acts
            case "hold" if late and not press.mashed:
                self._announce(Hint("late-hold"))
        return press.kind == "long-hold" or self._hold_acts

    def wake(self) -> None:
        self.deadline, self._hold_acts = NEVER, False
        self._announce(Hint("keep-holding"))

    def options_closed(self, now: int, late_for: int) -> None:
        """A hold that is in progress began in the options, so it must not end as an undo."""
        self._late_until, self._hold_acts = min(NEVER, now + late_for), False
        self._announce(Hint("options-closed"))

    def play_goes_on(self, now: int) -> None:
        self._late_until = min(self._late_until, now + AFTER_PLAY)
