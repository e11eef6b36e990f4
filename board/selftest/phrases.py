"""Every word said to a builder, in English only. After a change, run `make sounds`."""

from wiring.parts import COLOURS

PRESS = "Press the button."
PRESS_AGAIN = "Press it once more."
HOW_TO_ANSWER = "Tap the button for yes. Hold it down for no."
THEN_TAP = "Then tap the button."
WITHOUT_BUTTON = {HOW_TO_ANSWER: "Answer on the keyboard.", THEN_TAP: "Then press Enter."}
HEARD = "Can you hear me speaking?"

COOPS_OFF = "Take every coop off."
ALL_LIT = {colour: f"Are all the lights {colour}?" for colour in ("white", "red", "green")}
IN_ORDER = "Does one light run clockwise around the spots, then the rim, then the seats?"

COOPS_ON = "Put all the coops on."
GO_HOME = "Turn the home mark to spot one."
WHOLE_TURN = "Turn the field slowly with the arrows, one whole turn."
TURN_BACK = "Turn it slowly back the other way, one whole turn."
LIFT_AT = "Lift the coop from spot"
PUT_BACK = "Put the coop back."

TURN_KNOB = "Turn the knob slowly clockwise, one whole turn."

LATCH = "Press the fox down until he latches."
WARNING = "The fox is about to jump. Keep hands and faces clear."
READY = "Are you ready?"
JUMPED = "Did the fox jump?"
UNLATCH = "Let the fox up by hand."

LIFT_FIRST = "Lift the coop from spot one."
STOP_BY_STOP = "Turn it one stop with the arrows, and so on round, until the mark is home."
RIM_LIT = "Is the whole rim lit?"
LIFT_LIT = "Lift the lit coop, and keep it off."
COVER_LIT = "Put a coop on the lit spot."
AGAIN = "And the next."
RUNS_WITH_ARROWS = "Does the light run with the arrows?"
PRINTED = "Are there pictures printed on the spots?"
COVER = {colour: f"Put a coop on every {colour} chicken." for colour in COLOURS}

PASSED = "Everything works."
FAILED = "Something needs mending. The screen says what."
UNFINISHED = "Some parts were not tested."
LEARNT = "I have learnt your board."
REMARKS = (WARNING, PASSED, FAILED, UNFINISHED, LEARNT)  # these ask for nothing

PHRASES: tuple[str, ...] = (
    *(PRESS, PRESS_AGAIN, HOW_TO_ANSWER, THEN_TAP, HEARD, COOPS_OFF, *ALL_LIT.values(), IN_ORDER),
    *(COOPS_ON, GO_HOME, WHOLE_TURN, LIFT_AT, PUT_BACK, LATCH, READY, LIFT_FIRST),
    *(TURN_BACK, STOP_BY_STOP, RIM_LIT, LIFT_LIT, COVER_LIT, AGAIN, RUNS_WITH_ARROWS, PRINTED),
    *(TURN_KNOB, JUMPED, UNLATCH),
    *(*COVER.values(), *WITHOUT_BUTTON.values(), *REMARKS),
)
