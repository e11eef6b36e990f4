"""The step that tests the button."""

from board.selftest import phrases as say
from board.selftest.dialogue import BuilderDialogue
from board.selftest.results import CALIBRATE, Cure, Result
from hal.board import MS
from wiring.parts import BUTTON
from wiring.profile import Profile

BUTTON_SETTLES = 150 * MS
BUTTON_BOUNCE = 20 * MS


def check_button(dialogue: BuilderDialogue) -> Result:
    pin = dialogue.profile.locate("button")
    if BUTTON in dialogue.noisy:
        remedy = f"Resolder its wires, to {pin} and to ground."
        return Result("button", "fail", "changes by itself", remedy, "loose")
    trusted, dialogue.button = dialogue.button, None
    dialogue.measure_afresh()
    line = dialogue.meter.lines[BUTTON]
    dialogue.say(say.PRESS)
    dialogue.wait(
        lambda: dialogue.reply or (line.changes > 1 and dialogue.steady(BUTTON, BUTTON_SETTLES))
    )
    if line.changes > 1 and line.first == line.level == dialogue.active[BUTTON]:
        measured, remedy = "reads pressed when let go", f"{pin} is the other way up: {CALIBRATE}."
        cure: Cure = "calibrate"
    elif dialogue.is_on(BUTTON):
        measured, cure = "always pressed", "stuck"
        remedy = f"Free the button, or look for solder or the wrong legs joining {pin} to ground."
    elif line.changes > 8 or line.longest_bounce > BUTTON_BOUNCE:
        measured, remedy = f"{line.edges} edges", f"Resolder its wires, to {pin} and to ground."
        cure = "loose"
    elif not line.changes and dialogue.reply in ("yes", "done"):
        measured, remedy = "never pressed", f"Check its wires, to {pin} and to ground."
        cure = "dead"
    else:
        dialogue.button = trusted
        if not line.changes:
            return no_press(dialogue.profile)
        return Result("button", "pass", f"bounce {line.longest_bounce / MS:.1f} ms")
    return Result("button", "fail", measured, remedy, cure)


def no_press(profile: Profile) -> Result:
    remedy = f"No press came. If you made one, check {profile.locate('button')} and ground."
    return Result("button", "untested", "", remedy, "unpressed")
