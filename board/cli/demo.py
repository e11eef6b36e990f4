"""chickens demo"""

from contextlib import ExitStack
from pathlib import Path
from typing import Any

import click

from board.cli.options import json_option, page_options, watch_option
from board.cli.output import never_wait
from board.cli.settings import GameCommand, game_options, make_settings
from board.cli.signals import on_signals
from board.cli.speech import choose_voice, speech_options
from board.cli.terminal import explain_option, terminal
from board.games.blame import mistakes
from board.games.match import Match
from board.journal.store import JournalFile
from board.loop.assembly import choose_simulated_board, open_session
from board.people.demo import seat_family
from board.people.mishaps import MISHAPS
from board.table.playable import check_for_board
from hal.sim.board import Simulated
from wiring.files.errors import BadInputError


@click.command("demo", cls=GameCommand)
@click.option(
    "--board",
    "board_name",
    metavar="sim|starter|sim-bridge|PROFILE.toml",
    help="The board to simulate. Default: your saved profile if there is one, else sim.",
)
@game_options
@click.option("--fast", is_flag=True, help="Do not wait for the clock.")
@click.option("--mishaps", is_flag=True, help="Let the players make every kind of mistake.")
@click.option("--journal", type=click.Path(path_type=Path), help="Record the game here.")
@watch_option
@page_options
@speech_options
@explain_option
@json_option
def command(
    board_name: str | None,
    fast: bool,
    mishaps: bool,
    journal: Path | None,
    watch: bool,
    port: int | None,
    no_browser: bool,
    language: str | None,
    voice_folder: Path | None,
    names: str | None,
    speech: bool,
    explain: bool,
    as_json: bool,
    **options: Any,
) -> None:
    """Simulated people play a whole game on the simulated board."""
    if not fast:
        never_wait()
    choice = choose_simulated_board(board_name)
    watch = watch or port is not None
    if fast and watch:
        raise BadInputError(
            "a --fast demo is too quick to watch; use replay --watch on a --journal"
        )
    settings = make_settings(options, choice.profile)
    check_for_board(settings, choice.profile.parts)
    voice = choose_voice(language, voice_folder, names, choice.profile.sound.language)
    store = JournalFile(journal) if journal else None

    with ExitStack() as stack:
        session = stack.enter_context(
            open_session(choice, settings, store, voice=voice, fast=fast, audible=not watch)
        )
        assert isinstance(session.board, Simulated)
        session.watchers.append(terminal(as_json, explain, speech, voice))
        signalled = stack.enter_context(on_signals(session.stop))
        if watch:
            from board.cli.page import serve_demo

            stack.enter_context(serve_demo(session, port, no_browser, signalled))
        seat_family(session, session.board, Match(settings), MISHAPS if mishaps else ())
        session.run("game")
    if mistakes[settings.game]:
        raise BadInputError(f"the game {settings.game!r} has mistakes; see the warnings above")
