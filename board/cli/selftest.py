"""chickens selftest"""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress

import click
import rich
from rich.live import Live

from board.cli.advice import as_typed, wrapped
from board.cli.family import family_voice
from board.cli.options import board_option, json_option
from board.cli.signals import on_signals
from board.cli.terminal import say_simulated, write_json
from board.games.lines import Line
from board.household.clock import WallClock
from board.household.household import Household
from board.household.places import state_folder
from board.loop.backends import ChosenBoard, build_farmyard, choose_board, open_board, open_speaker
from board.selftest.builder import SimulatedBuilder
from board.selftest.console import Console
from board.selftest.dialogue import STEP_TIMEOUT, BuilderDialogue, StepLostError
from board.selftest.host import check_host
from board.selftest.live import watch
from board.selftest.margins import Window, millimetres
from board.selftest.results import BOARD, CALIBRATE, HOST, Result, choose_parts, lacking, untested
from board.selftest.steps import check_board
from board.selftest.tables import live_table, margins_table, remedies, results_table, warnings
from board.selftest.verdict import keep, verdict_on
from hal.board import SECOND, HardwareError
from hal.pi.host import named_library
from hal.sim.board import Simulated
from hal.sim.farmyard import Farmyard
from wiring.files.errors import BadInputError
from wiring.parts import LINES
from wiring.setup.overlay import forgets

# So many failures at once are more likely wires in another order than broken parts.
MANY_FAILURES = 4

timeout_option = click.option(
    "--timeout",
    type=click.IntRange(1, 600),
    default=STEP_TIMEOUT // SECOND,
    show_default=True,
    metavar="SECONDS",
    help="How long to wait for each step.",
)
seed_option = click.option(
    "--seed", type=int, default=0, help="Varies a simulated board and its builder."
)


@click.command("selftest")
@board_option
@click.option(
    "--only",
    multiple=True,
    metavar="PART",
    help="One part, such as reed4, or host, reeds, coops, encoder, index, button, leds, speaker "
    "or fox. Repeatable.",
)
@click.option("--live", is_flag=True, help="Show every input as it changes, until Ctrl-C.")
@click.option(
    "--fault",
    "faults",
    multiple=True,
    metavar="NAME",
    help="Break a part of a simulated board, such as reed-open:4. Repeatable.",
)
@seed_option
@timeout_option
@json_option
def command(
    board_name: str | None,
    only: tuple[str, ...],
    live: bool,
    faults: tuple[str, ...],
    seed: int,
    timeout: int,
    as_json: bool,
) -> None:
    """Test the hardware, and name each faulty part and its cure.

    The exit status is 0 only if every part passed.
    """
    choice = choose_board(board_name)
    wanted = choose_parts(only, choice.profile)
    if faults and not choice.simulated:
        raise BadInputError("--fault breaks only a simulated board; add --board sim")
    if live and only:
        raise BadInputError("--live shows every input; leave out --only")
    yard = build_farmyard(choice, seed, faults) if choice.simulated else None
    if live:
        with open_dialogue(choice, yard, seed, timeout, live=True) as dialogue:
            _show_live(dialogue, as_json)
        return

    results = []
    for result in _check(
        choice, wanted or _all_parts(choice) - lacking(choice.profile), yard, seed, timeout
    ):
        results.append(result)
        if as_json:
            write_json(_as_record(result))
    if not results:
        click.echo("A board behind a Pico or a plug-in does not need that of its host.", err=True)
    elif not as_json:
        _report(results)
    if choice.simulated:
        say_simulated()  # again, since the first time has scrolled away
    elif not only:
        keep(verdict_on(results, knob=choice.profile.encoder.knob))
    if any(result.verdict != "pass" for result in results):
        raise click.exceptions.Exit(1)


@contextmanager
def open_dialogue(
    choice: ChosenBoard, yard: Farmyard | None, seed: int, timeout: int, *, live: bool = False
) -> Iterator[BuilderDialogue]:
    """A simulated board comes with a builder, and runs in real time only for the live view."""
    with ExitStack() as stack:
        # Entered first, so that no signal can cut short the opening or closing of the board.
        signalled = stack.enter_context(on_signals())
        board = stack.enter_context(open_board(choice, yard=yard, real_time=live))
        if yard:
            say_simulated()
            assert isinstance(board, Simulated)
            builder = SimulatedBuilder(board, seed)
            if live:
                builder.tinker()
            dialogue = BuilderDialogue(
                choice.profile, board, builder, Console(builder), timeout * SECOND
            )
        else:
            profile, speaker = choice.profile, stack.enter_context(open_speaker(choice))
            with closing(Household(profile, state_folder(), WallClock())) as household:
                speaker.set_volume(household.volume)
                voice = family_voice(household, profile)
            dialogue = BuilderDialogue(profile, board, speaker, Console(), timeout * SECOND, voice)
        dialogue.is_stopped = signalled
        yield dialogue


def say_last_words(dialogue: BuilderDialogue, *lines: Line) -> None:
    with suppress(StepLostError):
        dialogue.remark(*lines)


def _all_parts(choice: ChosenBoard) -> set[str]:
    """A board that is not on a Pi's header hears of its host only if that would forget games."""
    if choice.backend == "pi" and named_library() != "mock":
        return {*HOST, *BOARD}
    return {*BOARD, *["storage"] * (not choice.simulated and forgets(state_folder()))}


def _check(
    choice: ChosenBoard, wanted: set[str], yard: Farmyard | None, seed: int, timeout: int
) -> Iterator[Result]:
    results = []
    if wanted & set(HOST):
        for result in check_host(choice.profile):
            if result.part in wanted:
                results.append(result)
                yield result
    if not (parts := [part for part in BOARD if part in wanted]):
        return
    with ExitStack() as stack:
        try:
            dialogue = stack.enter_context(open_dialogue(choice, yard, seed, timeout))
        except HardwareError as error:
            remedy = f"The board did not open: {error}."
            if not any(result.cure for result in results):  # or else that is the likely cause
                yield Result("connection", "fail", "no board", remedy, "install")
            yield from untested(parts, remedy)
            return
        for result in check_board(dialogue, parts):
            results.append(result)
            yield result
        say_last_words(dialogue, *verdict_on(results, knob=choice.profile.encoder.knob).spoken)


def _as_record(result: Result) -> dict[str, object]:
    record = result._replace(remedy=as_typed(result.remedy))._asdict()
    del record["cure"]
    warning, margins = record.pop("warning"), record.pop("margins")
    if warning:
        record["warning"] = warning
    if margins:
        record["clockwise"] = _window_record(margins.clockwise)
        record["anticlockwise"] = _window_record(margins.anticlockwise)
    return record


def _window_record(window: Window) -> dict[str, float]:
    record = {}
    for name, degrees in window._asdict().items():
        record[f"{name}_degrees"] = round(degrees, 2)
        record[f"{name}_mm"] = round(millimetres(degrees), 1)
    return record


def _report(results: Sequence[Result]) -> None:
    rich.print(results_table(results))
    if any(result.margins for result in results):
        rich.print("", margins_table(results))
    for advice in (*remedies(results), *warnings(results)):
        click.echo(f"\n{wrapped(advice)}")
    count = Counter(result.verdict for result in results)
    click.echo(f"\n{count['pass']} passed, {count['fail']} failed, {count['untested']} untested.")
    if sum(r.verdict == "fail" and r.part in BOARD for r in results) >= MANY_FAILURES:
        click.echo(wrapped(f"If the board is not wired as its profile says, {CALIBRATE} first."))


def _show_live(dialogue: BuilderDialogue, as_json: bool) -> None:
    if as_json:
        levels = {LINES[line]: dialogue.start.levels[line] for line in dialogue.profile.pins.wired}
        write_json({"levels": levels})
        for changes in watch(dialogue):
            for time, line, level, count in changes:
                change = {"input": LINES[line], "level": level, "count": count}
                write_json({"time": time / SECOND, **change})
        return
    with Live(live_table(dialogue), auto_refresh=False) as screen:
        for changes in watch(dialogue):
            if changes:
                screen.update(live_table(dialogue), refresh=True)
