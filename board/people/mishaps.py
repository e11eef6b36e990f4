"""What can go wrong in a game on a sound board."""

from collections.abc import Collection

from wiring.parts import Part

MISHAPS = {
    "wobble": "a coop rocks on its way up or down",
    "brief": "a coop is knocked, and falls straight back",
    "spikes": "electrical noise on the lines",
    "jitter": "an encoder channel flickers on a slot's edge",
    "feeble": "a spin of under half a turn",
    "backwards": "a spin against the arrows",
    "wild": "a spin of up to five turns a second, stopped by hand",
    "between": "the field stops between spots",
    "flyoff": "a coop flies off in mid-spin",
    "eager": "a lift 300 ms after the field stops",
    "double": "two coops rise together",
    "quick": "a lift 400 ms after the last, or a spin as the last coop lands",
    "peek": "a lift when no pick is due",
    "relift": "a picked spot is covered and lifted again",
    "nudge": "the field is nudged in mid-round",
    "respin": "the field is spun in mid-round",
    "early-spin": "a spin before the coops are back",
    "all-off": "every coop is taken off between rounds, and the bare field may be spun",
    "lost-edges": "encoder edges never arrive",
    "creep": "the field creeps until the weakest reed lets go",
    "lean": "a hand leans on the field",
    "rock": "a hand rocks the field to and fro",
    "wiggle": "a hand works the field well off its stop and back, again and again",
    "slow-turn": "the field is turned one stop, very slowly",
    "bump": "the table is bumped",
    "drag": "the lifting hand drags the field",
    "hover": "a coop is put back hesitantly",
    "half-seated": "a coop is left sitting high in its hole",
    "pushes": "the field is turned in several small pushes",
    "index-blink": "the index blinks",
    "fox-jam": "the fox does not rise",
    "fox-left-up": "nobody pushes the fox back",
    "fox-unbidden": "the fox rises by himself",
    "idle": "nobody moves until the board dozes",
}

# The mishaps that cannot happen without a certain part.
NEED: dict[Part, set[str]] = {
    "field": {"between", "flyoff", "creep", "drag", "half-seated"},
    "index": {"index-blink"},
    "solenoid": {"fox-jam"},
    "fox-switch": {"fox-unbidden"},
}


def possible(mishaps: Collection[str], parts: Collection[Part]) -> set[str]:
    return set(mishaps).difference(*(NEED[part] for part in NEED if part not in parts))
