"""chickens voice --make"""

from collections import Counter
from collections.abc import Iterable
from functools import cache

import click

from board.cli.advice import install_extra
from board.show.wanted_clips import Wanted
from board.show.workshop import Workshop
from wiring.files.errors import BadInputError


def make(wanted: list[Wanted], workshop: Workshop) -> None:
    if not wanted:
        click.echo("No clip is missing.")
        return
    try:
        from board.show.reading.kokoro import Reader
        from board.show.reading.library import add_clip
    except ImportError:
        _make_with_espeak(wanted, workshop)
        return
    reader = cache(Reader)
    for each in _with_progress(wanted):
        try:
            add_clip(each.folder, each.words, reader(each.language).clip(each.words))
        except OSError as error:
            raise BadInputError(f"cannot make the clips for {each.folder}: {error}") from None
    for folder, count in Counter(each.folder for each in wanted).items():
        click.echo(f"{folder} has {count} more.")


def _make_with_espeak(wanted: list[Wanted], workshop: Workshop) -> None:
    """These stay in the cache, so that no game is shipped with a robot's voice by mistake."""
    made = sum(
        bool(workshop.speak(each.language, each.words, private=each.is_name))
        for each in _with_progress(wanted)
    )
    install = install_extra("voice")
    if not made:
        raise BadInputError(f"no clip could be made; for the board's own voice, {install}")
    click.echo(f"espeak-ng has made {made}, for this computer only.")
    click.echo(f"For the board's own voice, {install} and try again.")


def _with_progress(wanted: list[Wanted]) -> Iterable[Wanted]:
    from rich.console import Console
    from rich.progress import track

    return track(wanted, f"Making {len(wanted)} clips", console=Console(stderr=True))
