"""python -m benchmarks [NAME...]"""

import subprocess
import sys

import click

# Those that time things come first, while the machine is quiet.
NAMES = (
    "peers",
    "lift",
    "replay",
    "history",
    "soak",
    "referee",
    "breakdowns",
    "power_cut",
    "selftest",
    "bridge",
    "speech",
    "heard",
)


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(NAMES, case_sensitive=False))
def main(names: tuple[str, ...]) -> None:
    """Run these benchmarks, or all of them. Exits 1 if one fails or misses a target."""
    failed = []
    for name in names or NAMES:
        click.secho(f"\n== {name}", bold=True)
        # A process each, so that none inherits another's memory or threads.
        if subprocess.run([sys.executable, "-m", f"benchmarks.{name}"]).returncode:
            failed.append(name)
    if failed:
        raise click.ClickException(f"failed, or missed a target: {', '.join(failed)}")


if __name__ == "__main__":
    main()
