"""Breaking off from play for calibration or the self-test, which the board then conducts."""

from functools import partial

from board.cli.calibrate import save_calibration
from board.cli.service import Service, StoppedError, connect
from board.cli.signals import on_signals
from board.household.household import Household
from board.loop.backends import ChosenBoard, open_speaker
from board.selftest.checkup import learn_wiring, test_parts
from board.selftest.console import Console
from board.selftest.dialogue import BuilderDialogue
from board.show.voice import Voice
from board.table.events import Checkup
from hal.board import SECOND

# Whoever has no screen to glance at needs longer for a step.
UNATTENDED_TIMEOUT = 60 * SECOND


def run_checkup(
    checkup: Checkup,
    choice: ChosenBoard,
    household: Household,
    voice: Voice,
    service: Service | None,
) -> Checkup | None:
    """Returns the one that must follow it, on a board that is opened afresh from its profile."""
    with open_speaker(choice) as speaker:
        speaker.set_volume(household.volume)
        with connect(service, choice, speaker) as board, on_signals() as signalled:
            terminal = Console(typing=False)
            dialogue = BuilderDialogue(
                choice.profile, board, speaker, terminal, UNATTENDED_TIMEOUT, voice
            )
            dialogue.is_stopped = signalled
            if service:
                dialogue.on_tick = service.watchdog.on_tick
            if checkup == "calibrate":
                test_next = learn_wiring(dialogue, household, partial(save_calibration, choice))
            else:
                test_parts(dialogue)
                test_next = False
            if signalled():
                raise StoppedError
    return "selftest" if test_next else None
