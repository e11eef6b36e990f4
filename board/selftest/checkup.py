"""Calibration and the self-test with no terminal: by the board's voice and its button alone."""

import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from board.household.household import Household
from board.selftest import first_boot
from board.selftest import phrases as say
from board.selftest.button import no_press
from board.selftest.calibration import calibrate
from board.selftest.dialogue import BuilderDialogue, StepLostError
from board.selftest.host import hidden_faults
from board.selftest.learn_inputs import NoPressError
from board.selftest.results import BOARD, Result, lacking, untested
from board.selftest.steps import check_board
from board.selftest.verdict import keep, last_verdict, verdict_on
from board.table.options import VOLUMES
from wiring.profile import Profile

log = logging.getLogger(__name__)

FIRST_VOLUME = 25


def learn_wiring(
    dialogue: BuilderDialogue, household: Household, save: Callable[[Profile], object]
) -> bool:
    """Returns whether a self-test should follow: at the first boot, or if anything is amiss."""
    is_first = first_boot.is_due()
    try:
        if is_first and first_boot.begin():
            _set_volume(dialogue, household, FIRST_VOLUME)
        dialogue.remark(say.HELLO if is_first else say.WILL_CALIBRATE)
        choose_volume = partial(_choose_volume, dialogue, household)
        profile, notes = calibrate(dialogue, choose_volume if is_first else lambda: None)
        save(profile)
    except NoPressError:
        _give_verdict(dialogue, [*_host_faults(dialogue), no_press(dialogue.profile)])
        return False
    except (StepLostError, OSError) as trouble:
        log.warning("nothing was learnt: %s", trouble)
        with suppress(StepLostError):
            dialogue.remark(say.NOT_LEARNT)
        return True
    for note in notes:
        log.warning("%s", note)
    with suppress(StepLostError):
        dialogue.remark(say.LEARNT)
    return is_first or bool((verdict := last_verdict()) and verdict.faults)


def test_parts(dialogue: BuilderDialogue) -> None:
    results = _host_faults(dialogue)
    with suppress(StepLostError):
        dialogue.remark(say.WILL_TEST)
    steps = check_board(dialogue)
    results.append(button := next(steps))
    if button.verdict == "pass":
        results += steps
    else:
        rest = (part for part in BOARD if part not in ("button", *lacking(dialogue.profile)))
        results += untested(rest, "Mend the button first, since it gives the answers.")
    if button.verdict == "pass" and not (dialogue.is_stopped() or dialogue.is_deserted):
        first_boot.finish()  # the builder can reach the options from here on
    _give_verdict(dialogue, results, may_repeat=button.verdict == "pass")


def _host_faults(dialogue: BuilderDialogue) -> list[Result]:
    """With no speaker nobody hears what to do, which must not be blamed on the button."""
    return hidden_faults(dialogue.profile, sound=True)


def _choose_volume(dialogue: BuilderDialogue, household: Household) -> None:
    chosen, loudest = household.rules.preferences.volume, household.rules.loudest(dialogue.profile)
    for louder in sorted(volume for volume in VOLUMES if chosen < volume <= loudest):
        if dialogue.ask(say.LOUD_ENOUGH, say.HOW_TO_ANSWER):
            break
        _set_volume(dialogue, household, louder)
    dialogue.remark(say.WILL_CALIBRATE)


def _set_volume(dialogue: BuilderDialogue, household: Household, volume: int) -> None:
    household.choose("volume", volume)
    dialogue.speaker.set_volume(household.volume)


def _give_verdict(
    dialogue: BuilderDialogue, results: list[Result], *, may_repeat: bool = False
) -> None:
    if dialogue.is_stopped():
        return
    keep(verdict := verdict_on(results, knob=dialogue.profile.encoder.knob))
    for fault in verdict.faults:
        log.warning("the self-test says: %s", " ".join(fault.remedies))
    with suppress(StepLostError):
        again = True
        while again:
            dialogue.remark(*verdict.spoken)
            again = may_repeat and bool(verdict.faults) and not dialogue.ask(say.HEAR_AGAIN)
