"""The step that tests the switches under coops that do not move: each coop is lifted in turn."""

from collections.abc import Collection

from board.selftest import phrases as say
from board.selftest.dialogue import BuilderDialogue, StepLostError
from board.selftest.meter import LineStats
from board.selftest.reeds import GapPath, judge_order
from board.selftest.results import CALIBRATE, REEDS, Cure, Result, untested
from hal.board import MS

LIFTED = 200 * MS
LONGEST_SWITCH_BOUNCE = 20 * MS


def lift_in_turn(dialogue: BuilderDialogue, lines: Collection[int]) -> dict[int, set[int]]:
    """By spot from 0, the lines that changed when its coop came off. The coops are left off."""
    dialogue.measure_afresh()
    found: dict[int, set[int]] = {}

    def changed() -> set[int]:
        meter = dialogue.meter.lines
        moved = {n for n in lines if meter[n].level != meter[n].first}
        return {n for n in moved.difference(*found.values()) if dialogue.steady(n, LIFTED)}

    for spot in (reed + 1 for reed in dialogue.profile.fitted_reeds):
        dialogue.say(say.lift(spot))
        if not dialogue.wait(lambda: changed() or dialogue.reply) or dialogue.reply == "no":
            raise StepLostError(f"The coop at spot {spot} was not seen to lift. If it was, tap.")
        dialogue.pause(dialogue.now + LIFTED)
        found[spot - 1] = changed()
    return found


def check_switches(dialogue: BuilderDialogue) -> list[Result]:
    """The switches, their order, and whether any two are joined."""
    profile = dialogue.profile
    dialogue.request(say.COOPS_ON, say.THEN_TAP)
    reeds = profile.fitted_reeds
    noisy = dialogue.changing_lines(reeds)
    found = lift_in_turn(dialogue, set(reeds) - noisy)
    results = [_judge(dialogue, n, dialogue.meter.lines[n], noisy=n in noisy) for n in reeds]
    dialogue.request(say.COOPS_ON, say.THEN_TAP)
    if not any(found.values()):
        return results + untested(("spot-order", "crosstalk"), "Mend the switches first.")
    spots: dict[int, int | None] = {
        min(lines): spot for spot, lines in found.items() if len(lines) == 1
    }
    order = judge_order(GapPath(spots, None), profile)
    if order.verdict == "pass":
        order = order._replace(measured=f"{len(spots)} switches in order")
    if joined := [REEDS[n] for lines in found.values() if len(lines) > 1 for n in sorted(lines)]:
        pins = " and ".join(map(profile.locate, joined))
        remedy = f"If you lifted one coop at a time, look for bare wire joining {pins}."
        measured = f"{' and '.join(joined)} moved together"
        crosstalk = Result("crosstalk", "fail", measured, remedy, "touching")
    else:
        crosstalk = Result("crosstalk", "pass", "each switch moves alone")
    return [*results, order, crosstalk]


def _judge(dialogue: BuilderDialogue, number: int, line: LineStats, *, noisy: bool) -> Result:
    part = REEDS[number]
    pin, closed_at_first = dialogue.profile.locate(part), line.first == dialogue.active[number]
    if noisy:
        cure: Cure = "loose"
        measured, remedy = "changes by itself", f"Push its wires home, at {pin} and at ground."
    elif not closed_at_first and line.changes:
        measured, cure = "closes when its coop is lifted", "calibrate"
        remedy = f"Move the wire for {pin} to the switch's NO leg, or {CALIBRATE}."
    elif not closed_at_first:
        measured, cure = "never closed", "dead"
        remedy = f"See that its coop presses it, and check its wires, to {pin} and to ground."
    elif line.level == line.first:
        measured, cure = "always closed", "stuck"
        remedy = f"Free the switch, or look for bare wire joining {pin} to ground."
    elif line.longest_bounce > LONGEST_SWITCH_BOUNCE:
        measured, cure = f"bounces for {line.longest_bounce / MS:.1f} ms", "worn"
        remedy = f"Replace the switch on {pin}: a sound one settles in about 5 ms."
    else:
        return Result(part, "pass", f"bounce {line.longest_bounce / MS:.1f} ms")
    return Result(part, "fail", measured, remedy, cure)
