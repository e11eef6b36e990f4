"""How long `chickens history` takes, from start to exit, with a full folder and a long history."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from datetime import UTC, datetime
from itertools import cycle
from pathlib import Path

import msgspec

from board.household.history_file import NAME, VERSION, Entry
from board.household.places import journals_folder, state_folder
from board.journal.store import MAX_JOURNALS

SEEDS = sorted((Path(__file__).parents[1] / "seeds").glob("*.journal"))
HISTORY_BYTES = 2**20  # about 5,000 games
COMMAND = [sys.executable, "-c", "from board.cli import main; main()", "history", "--json"]


def fill_history() -> None:
    """With games whose journals have been pruned."""
    with (state_folder() / NAME).open("wb") as file:
        while file.tell() < HISTORY_BYTES:
            entry = Entry(
                version=VERSION,
                when=datetime.now(UTC),
                game="young",
                players=2,
                names=("Ada", "Ben"),
                result="won",
                winners=(1,),
                seed=file.tell(),
                journal=None,
            )
            file.write(msgspec.json.encode(entry) + b"\n")


def measure() -> None:
    start, before = time.perf_counter(), os.times()
    games = len(subprocess.run(COMMAND, capture_output=True, check=True).stdout.splitlines())
    seconds, after = time.perf_counter() - start, os.times()
    busy = sum(after[2:4]) - sum(before[2:4])
    print(f"{games} games: {seconds:.2f} s, of which {busy:.2f} s on the processor")


def main() -> None:
    with tempfile.TemporaryDirectory() as state:
        os.environ["XDG_STATE_HOME"] = state
        if not journals_folder().is_relative_to(state):
            sys.exit("This system ignores XDG_STATE_HOME, and your own games must be left alone.")
        journals_folder().mkdir(parents=True)
        for number, journal in zip(range(1, MAX_JOURNALS + 1), cycle(SEEDS)):
            shutil.copy(journal, journals_folder() / f"{number:06}.journal")
        measure()
        fill_history()
        measure()


if __name__ == "__main__":
    main()
