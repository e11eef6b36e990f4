"""The whole game beside the Mission Pinball Framework and bare gpiozero, in one run."""

import json
import math
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory, mkdtemp
from typing import NamedTuple

from benchmarks.contenders.stopwatch import PREFIX
from benchmarks.measure import (
    CHICKENS,
    ROOT,
    Row,
    environment,
    report,
    resident_mib,
    status,
    threads,
)

MPF = "mpf==0.81.0"
MPF_HOME = ROOT / ".tools" / "mpf"
PLAY = ("play", "--board", "pi", "--game", "young", "--players", "2", "--json")
MENU = ("play", "--board", "pi", "--json")  # this finds and imports every installed game

STARTS = 21
MEMORY_TARGET = 1.15  # times MPF's, which has no sound
SPOKEN_SECONDS = 3  # by when the speaker has loaded and begun the game's first words
PLAY_SECONDS = 70  # longer than it takes a board that is left alone to doze
DOZE_SECONDS = 10


class Contender(NamedTuple):
    name: str
    plain: Sequence[str]  # as its users start it
    timed: Sequence[str]  # with a thread that works an input, and prints each latency
    ready: str  # in its output


class Footprint(NamedTuple):
    mib: float
    audio: bool
    wakes: int


def install_mpf() -> tuple[str, str]:
    """Its command. The script's own first line would break if the checkout were moved."""
    command = MPF_HOME / "bin" / "mpf"
    if not command.exists():
        print(f"Installing {MPF} in {MPF_HOME.relative_to(ROOT)}")
        subprocess.run([sys.executable, "-m", "venv", MPF_HOME], check=True)
        subprocess.run([command.with_name("pip"), "install", "--quiet", MPF], check=True)
    return str(command.with_name("python")), str(command)


def build_pinball_machine(folder: Path) -> None:
    # MPF at its best: as it comes it logs each switch and event, which slows its rules.
    quiet = dict.fromkeys(("switch_controller", "event_manager", "config_players"), "none")
    machine = {
        "hardware": {"platform": "virtual"},
        "logging": {"console": quiet, "file": quiet},
        # Left to itself it would listen on a port, call a display and offer to upload crashes.
        "bcp": {"servers": {"_overwrite": True}, "connections": {"_overwrite": True}},
        "mpf": {"report_crashes": "never"},
        "playfields": {"playfield": {"tags": "default", "default_source_device": "None"}},
        "switches": {f"s{n}": {"number": n} for n in range(1, 13)}
        | {"s2": {"number": 2, "events_when_activated": "s2_held|100ms"}},
        "coils": {"fox": {"number": 1, "default_pulse_ms": 40}},
        "lights": {f"l{n}": {"number": n, "subtype": "led"} for n in range(1, 25)},
        "light_player": {
            "s1_active": {"l1": "red"},
            "s1_inactive": {"l1": "off"},
            "s2_held": {"l2": "red"},
            "s2_inactive": {"l2": "off"},
        },
    }
    configs = {"config": machine} | {
        name: machine | {"custom_code": [f"benchmarks.contenders.pinball.{name}"]}
        for name in ("Timed", "Filtered")
    }
    (folder / "config").mkdir(parents=True)
    for name, config in configs.items():
        (folder / "config" / f"{name}.yaml").write_text(f"#config_version=6\n{json.dumps(config)}")


def line_up(folder: Path) -> list[Contender]:
    build_pinball_machine(folder / "machine")
    mpf = (*install_mpf(), "game", str(folder / "machine"), "-t", "-b")
    bare = (sys.executable, "-m", "benchmarks.contenders.bare")
    ours = (sys.executable, "-m", "benchmarks.contenders.chickens", *PLAY)
    return [
        Contender("chickens", (CHICKENS, *PLAY), ours, '"start"'),
        Contender("MPF", mpf, (*mpf, "-c", "Timed"), "Starting the main run loop"),
        Contender("gpiozero", bare, (*bare, "--timed"), "ready"),
    ]


@contextmanager
def running(command: Sequence[str], ready: str, folder: Path) -> Iterator[subprocess.Popen[str]]:
    """Entered when the program is ready. Each has a state folder of its own, and shares caches."""
    own = {"XDG_STATE_HOME": mkdtemp(dir=folder), "PYTHONPATH": str(ROOT)}
    with subprocess.Popen(
        command,
        cwd=folder,
        env=environment(folder) | own,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as process:
        try:
            said = ""
            while ready not in (line := process.stdout.readline()):
                said += line
                if not line:
                    sys.exit(f"{' '.join(command)} ended before it was ready:\n{said}")
            yield process
        finally:
            process.kill()


def start_seconds(contender: Contender, folder: Path) -> float:
    began = time.monotonic()
    with running(contender.plain, contender.ready, folder):
        return time.monotonic() - began


def footprint(pid: int) -> Footprint:
    tasks = threads(pid)
    return Footprint(
        resident_mib(pid),
        any((task / "comm").read_text().startswith("SDLAudio") for task in tasks),
        sum(status(task, "voluntary_ctxt_switches") for task in tasks),
    )


def latencies(output: str) -> list[float]:
    """In order of size. A pick that was announced but never lit counts as endless."""
    lines = output.splitlines()
    found = [float(line.removeprefix(PREFIX)) for line in lines if line.startswith(PREFIX)]
    if not found:
        sys.exit(f"no input reached a light:\n{output}")
    return sorted(found + [math.inf] * (output.count('"event":"pick"') - len(found)))


def watch(contenders: Sequence[Contender], folder: Path) -> list[Row]:
    """One of each is played with and one is left alone, all at once, under the same noise.

    The contenders are in the order of `line_up`: ours, then MPF.
    """
    with ThreadPoolExecutor() as readers, ExitStack() as stack:
        idle = [stack.enter_context(running(c.plain, c.ready, folder)) for c in contenders]
        time.sleep(SPOKEN_SECONDS)
        awake = [footprint(process.pid) for process in idle]
        busy = [stack.enter_context(running(c.timed, c.ready, folder)) for c in contenders]
        mpf = contenders[1]
        busy.append(stack.enter_context(running((*mpf.plain, "-c", "Filtered"), mpf.ready, folder)))
        outputs = [readers.submit(process.stdout.read) for process in busy]
        time.sleep(PLAY_SECONDS - DOZE_SECONDS)
        before = [footprint(process.pid) for process in idle]
        time.sleep(DOZE_SECONDS)
        after = [footprint(process.pid) for process in idle]
        for process in busy:
            process.kill()
        *samples, filtered = [latencies(output.result()) for output in outputs]
    if not awake[0].audio:
        sys.exit("the game never opened its audio device, so its memory would be too low")

    ours, theirs = median(samples[0]) * 1e6, median(filtered) * 1e6
    unfiltered = [median(each) * 1e6 for each in samples[1:]]
    tail = [each[math.ceil(0.99 * len(each)) - 1] * 1e6 for each in (samples[0], filtered)]
    wakes = [(b.wakes - a.wakes) / DOZE_SECONDS for a, b in zip(before, after, strict=True)]
    audio = "held" if after[0].audio else "released"
    return [
        Row(
            "Input to light, both filtering, median",
            [f"{ours:.0f} µs ({ours / theirs:.2f}x)", f"{theirs:.0f} µs", ""],
        ),
        Row("The same, p99", [*(f"{t:.0f} µs" for t in tail), ""]),
        Row("Inputs timed", [str(len(samples[0])), str(len(filtered)), ""]),
        Row(
            "Median, when only we filter",
            [f"{ours:.0f} µs ({ours / unfiltered[0]:.2f}x)", *(f"{t:.0f} µs" for t in unfiltered)],
        ),
        against_mpf("Resident memory", [each.mib for each in awake], "{:.1f} MiB", MEMORY_TARGET),
        Row("Wakes a second, dozing", [f"{w:.1f}" for w in wakes], "at most 5", wakes[0] <= 5),
        Row("Audio device, dozing", [audio, "", ""], "released", audio == "released"),
    ]


def against_mpf(figure: str, values: Sequence[float], style: str, limit: float) -> Row:
    ours, *others = map(style.format, values)
    ratio = values[0] / values[1]
    return Row(figure, [f"{ours} ({ratio:.2f}x)", *others], f"at most {limit}x MPF", ratio <= limit)


def main() -> None:
    with TemporaryDirectory() as name:
        folder = Path(name)
        contenders = line_up(folder)
        menu = contenders[0]._replace(plain=(CHICKENS, *MENU), ready='"menu"')
        starters = [*contenders, menu]
        rounds = [[start_seconds(c, folder) * 1000 for c in starters] for _ in range(1 + STARTS)]
        # The first round only fills the caches of bytecode and of MPF's configuration.
        ours, mpf, bare, to_menu = [median(each) for each in zip(*rounds[1:], strict=True)]
        rows = [
            against_mpf("Start to ready", [ours, mpf, bare], "{:.0f} ms", 1),
            against_mpf("Start to the menu", [to_menu, mpf, bare], "{:.0f} ms", 1),
            Row("Start to ready, against gpiozero", [f"{ours / bare:.2f}x", "", ""]),
            *watch(contenders, folder),
        ]
    report([contender.name for contender in contenders], rows)


if __name__ == "__main__":
    main()
