"""Make the circuit boards of a profile with KiCad 6: a folder of order files for each."""

import argparse
from pathlib import Path

from wiring.circuit_boards.designs import designs, hand_joints
from wiring.circuit_boards.order_files import order_files
from wiring.files.errors import BadInputError
from wiring.profile import load_profile


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m wiring.circuit_boards", description=__doc__)
    parser.add_argument("profile", type=Path, help="the board's TOML file")
    parser.add_argument("out", type=Path, help="where the folders go; earlier files are replaced")
    options = parser.parse_args()
    try:
        profile = load_profile(options.profile)
        made = [(count, design.name, order_files(design)) for count, design in designs(profile)]
        for count, name, files in made:
            folder = options.out / name
            folder.mkdir(parents=True, exist_ok=True)
            for file, content in files.items():
                (folder / file).write_bytes(content)
            print(f"{folder}: passes the design rules; you need {count}.")
    except (BadInputError, OSError) as error:
        parser.exit(2, f"Error: {error}\n")
    print(f"{sum(hand_joints(profile).values())} joints are left to solder by hand.")


if __name__ == "__main__":
    main()
