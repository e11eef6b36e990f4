"""Does the self-test name every fault and only that, and does calibration learn any wiring?"""

from collections.abc import Iterable
from random import Random
from statistics import median, quantiles

from msgspec.structs import replace

from benchmarks.virtual import virtual_session
from board.games.events import Outcome
from board.games.match import Match
from board.games.settings import Settings
from board.loop.watcher import Watcher
from board.people.demo import seat_family
from board.selftest.builder import SimulatedBuilder
from board.selftest.calibration import calibrate
from board.selftest.dialogue import BuilderDialogue
from board.selftest.margins import millimetres
from board.selftest.results import REEDS, Result
from board.selftest.steps import check_board
from board.table.events import Moment
from hal.board import SECOND
from hal.sim.board import SimBoard, Simulated
from hal.sim.farmyard import Farmyard
from hal.sim.faults import PLACES, Fault
from hal.sim.knob import farmyard_for
from hal.sim.shuffle import shuffled
from wiring.parts import COLOURS, SPOTS
from wiring.profile import Pictures, Profile, reference_profile

PROFILE = reference_profile()
FAULTS = [Fault(kind, place) for kind, places in PLACES.items() for place in places]
LINE_FAULTS = ("floating", "rattling", "stuck", "dead")
PART_NAMES = {"enc_a": "encoder", "enc_b": "encoder", "fox_down": "fox", "reedall": "reeds"}
# The one part that each kind of fault must fail.
CULPRITS = {
    **dict.fromkeys(LINE_FAULTS, "{}"),
    **dict.fromkeys(("reed-open", "reed-closed", "reed-noisy", "reed-bouncy"), "reed{}"),
    **dict.fromkeys(("reed-weak", "reed-lobes"), "reed{}"),
    **dict.fromkeys(("encoder-dead", "encoder-swapped"), "encoder"),
    **dict.fromkeys(("fox-jammed", "coil-dead", "fox-switch"), "fox"),
    **dict.fromkeys(("button-stuck", "button-dead"), "button"),
    **dict.fromkeys(("led-dead", "leds-swapped", "leds-colours"), "leds"),
    "reeds-swapped": "spot-order",
    "crosstalk": "crosstalk",
    "no-magnet": "coop{}",
    "no-index": "index",
    "speaker-dead": "speaker",
}


def simulated_dialogue(
    seed: int, faults: Iterable[Fault] = (), built: Profile = PROFILE, believed: Profile = PROFILE
) -> BuilderDialogue:
    """A board with its field at any angle, and a builder."""
    board = SimBoard(believed, farmyard_for(built, seed, faults, Random(seed).uniform(0, 360)))
    builder = SimulatedBuilder(board, seed)
    return BuilderDialogue(believed, board, builder, builder)


def failures(results: Iterable[Result]) -> list[str]:
    return [result.part for result in results if result.verdict == "fail"]


def is_named(fault: Fault, seed: int) -> bool:
    named = CULPRITS[fault.kind].format(fault.place)
    culprit = PART_NAMES.get(named, named)
    return failures(check_board(simulated_dialogue(seed, [fault]))) == [culprit]


def passes(dialogue: BuilderDialogue) -> bool:
    return {result.verdict for result in check_board(dialogue)} == {"pass"}


def true_margins(yard: Farmyard, reed: int) -> list[float]:
    """Closing and letting go, clockwise and then anticlockwise, with the weakest magnet."""
    part, weakest = yard.sensors.reeds[reed], min(yard.sensors.magnets)
    closes, lets_go, middle = part.closes * weakest, part.lets_go * weakest, part.middle
    return [closes - middle, lets_go + middle, closes + middle, lets_go - middle]


def margin_errors(yard: Farmyard, results: Iterable[Result]) -> list[float]:
    """How far each figure of each reed is from the truth, in millimetres."""
    return [
        millimetres(abs(measured - true))
        for result in results
        if result.margins
        for measured, true in zip(
            (*result.margins.clockwise, *result.margins.anticlockwise),
            true_margins(yard, REEDS.index(result.part)),
            strict=True,
        )
    ]


class Scorer(Watcher):
    def __init__(self) -> None:
        self.outcomes: list[Outcome] = []

    def on_moment(self, moment: Moment) -> None:
        self.outcomes += [event for event in moment.events if isinstance(event, Outcome)]


def miswired(seed: int) -> Profile:
    """Every fourth board has printed pictures too."""
    pictures = Random(seed).sample((*COLOURS * 2, *["farmer"] * 4), SPOTS)
    built = shuffled(PROFILE, seed)
    return built if seed % 4 else replace(built, pictures=Pictures(printed=tuple(pictures)))


def plays_rightly(built: Profile, learnt: Profile, seed: int) -> bool:
    """The family keeps its own account, from the board as it was really built."""
    game = ("young", "older", "hens")[seed % 3]
    truth = Settings(game=game, seed=seed, cards=4, layout=built.pictures.printed)
    board, scorer = SimBoard(learnt, farmyard_for(built, seed)), Scorer()
    settings = truth.replace(layout=learnt.pictures.printed)
    session = virtual_session(learnt, board, settings)
    session.watchers.append(scorer)
    family = seat_family(session, board, Match(truth), polite=False)
    session.run("game")
    return bool(scorer.outcomes) and scorer.outcomes == family.outcomes


def measure_faults() -> None:
    missed = [str(f) for seed, f in enumerate(FAULTS) if not is_named(f, seed)]
    print(f"Faults named exactly: {len(FAULTS) - len(missed)} of {len(FAULTS)}", *missed)


def measure_sound_boards() -> None:
    times, errors, warned = [], [], 0
    for seed in range(200):
        dialogue = simulated_dialogue(seed)
        results = list(check_board(dialogue))
        assert isinstance(dialogue.board, Simulated)
        errors += margin_errors(dialogue.board.yard, results)
        warned += any(result.warning for result in results)
        if all(result.verdict == "pass" for result in results):
            times.append(dialogue.now / SECOND)
    print(f"Sound boards that pass: {len(times)} of 200, and {warned} get a warning")
    print(f"  median {median(times):.0f} s, longest {max(times):.0f} s")
    print(
        f"  error of {len(errors)} margins: median {median(errors):.2f} mm, "
        f"99th percentile {quantiles(errors, n=100)[-1]:.2f} mm, worst {max(errors):.2f} mm"
    )


def measure_calibration() -> None:
    times, tested, played = [], 0, 0
    for seed in range(100):
        built = miswired(seed)
        dialogue = simulated_dialogue(seed, built=built)
        learnt, _ = calibrate(dialogue)
        times.append(dialogue.now / SECOND)
        tested += passes(simulated_dialogue(seed, built=built, believed=learnt))
        played += plays_rightly(built, learnt, seed)
    print(f"Of 100 boards wired at random and calibrated, {tested} pass and {played} play rightly")
    print(f"  median {median(times):.0f} s, longest {max(times):.0f} s")


def main() -> None:
    measure_faults()
    measure_sound_boards()
    measure_calibration()


if __name__ == "__main__":
    main()
