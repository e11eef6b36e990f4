"""Checks the reference board's mechanism, then writes its solids and pictures."""

import sys
from collections.abc import Iterator

import click
import msgspec

from wiring.build.documents import PICTURES
from wiring.build.solids import export, fit, forces, magnet, sight
from wiring.build.solids.assembly import assembly
from wiring.build.solids.illustrate import illustrate
from wiring.build.solids.record import (
    RECORD,
    REFERENCE,
    Check,
    Record,
    digest,
    fingerprint,
)
from wiring.build.solids.views import VIEWS
from wiring.build.woodwork.clashes import check_dimensions, check_sheets
from wiring.build.woodwork.cuts import cut_sheets
from wiring.files.errors import BadInputError
from wiring.profile import Encoder, reference_profile


def _checks(settings: Encoder, printed: dict[str, bytes]) -> Iterator[Check]:
    pieces = assembly(settings)
    yield from magnet.checks()
    yield from forces.latch(pieces)
    yield from forces.coops()
    yield from forces.inertia(pieces)
    yield from sight.checks(settings)
    yield from fit.checks(settings)
    yield from export.checks(printed)


@click.command()
@click.option("--check", "check_only", is_flag=True, help="Run the checks, and write nothing.")
def main(check_only: bool) -> None:
    """Check the mechanism. If it passes, write its STL and STEP files and its pictures."""
    settings = reference_profile().encoder
    try:
        check_dimensions()
        check_sheets(cut_sheets(settings))
    except BadInputError as error:
        sys.exit(str(error))
    printed, checks = export.printed_parts(settings), []
    for check in _checks(settings, printed):
        click.echo(f"{'ok  ' if check.passes else 'FAIL'} {check}")
        checks.append(check)
    if not all(check.passes for check in checks):
        sys.exit("The design fails a check, so nothing was written. Mend its dimensions.py.")
    if check_only:
        return

    files = {REFERENCE / name: stl for name, stl in printed.items()}
    files[REFERENCE / "board.step.zip"] = export.zipped_step(settings)
    for name, view in VIEWS.items():
        files[PICTURES / f"{name}.svg"] = illustrate(view, settings).encode()
    digests = {path.name: digest(data) for path, data in files.items()}
    record = Record(1, fingerprint(settings), checks, digests)
    files[RECORD] = msgspec.json.format(msgspec.json.encode(record, enc_hook=float)) + b"\n"
    for path, data in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    click.echo(f"Wrote {len(files)} files in {REFERENCE} and {PICTURES}.")


if __name__ == "__main__":
    main()
