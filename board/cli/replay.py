"""chickens replay"""

import logging
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any

import click
from msgspec.structs import replace

from board.cli.options import board_option, channel_option, json_option, page_options, watch_option
from board.cli.settings import GameCommand, game_options, given, make_settings
from board.cli.speech import choose_voice, speech_options
from board.cli.terminal import explain_option, terminal
from board.games.events import Lose, Win
from board.household.history import PastGame, names_in, past_games
from board.household.places import journals_folder
from board.journal.captures.channels import parse_channels
from board.journal.captures.export import export_vcd
from board.journal.captures.formats import open_capture
from board.journal.captures.notes import Note, decode_notes, store_note
from board.journal.captures.replay import needed_lines, replay_capture
from board.journal.reader import Signals, is_journal
from board.journal.replay import DivergedError, Explain, Trace, replay_journal
from board.loop.backends import choose_board
from board.loop.watcher import Watcher
from board.sensing.gestures import NEVER
from board.show.show import Show
from board.show.speech import Cue, SpeechScheduler
from board.show.voice import Voice
from board.table.events import Moment
from board.table.house_rules import HouseRules
from board.table.inputs import Setup
from board.table.playable import check_for_board
from hal.board import Levels
from wiring.files.errors import BadInputError

log = logging.getLogger(__name__)


@click.command("replay", cls=GameCommand)
@click.argument("file", type=click.Path(path_type=Path), required=False)
@board_option
@game_options
@channel_option
@click.option("--vcd", type=click.Path(path_type=Path), help="Export the signals for PulseView.")
@watch_option
@page_options
@speech_options
@explain_option
@json_option
def command(
    file: Path | None,
    board_name: str | None,
    channel: tuple[str, ...],
    vcd: Path | None,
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
    """Run a journal or a capture (VCD, .sr or Saleae CSV) through the sensing and the rules.

    With no FILE, it takes the game that was played last. A journal holds its own board and
    settings, and so does a VCD made by --vcd. Any other capture takes them from the options.
    """
    voice = choose_voice(language, voice_folder, names)
    seed = None
    if file is None:
        file, newest = _newest_game()
        seed = newest.seed
        if names is None:
            voice.rename(newest.names)
        click.echo(f"Replaying {file}", err=True)
    elif names is None and is_journal(file):
        voice.rename(names_in(file))
    replay: Callable[[Explain, Trace], Iterator[Moment]]
    if is_journal(file):
        if given(options) or channel or board_name:
            log.warning("%s holds its own board and settings, so those options are ignored", file)
        if vcd:
            journal = Signals(file)
            export_vcd(journal, journal.notes, vcd)
        replay = partial(replay_journal, file, seed=seed)
    else:
        replay = partial(_replay_capture, file, parse_channels(channel), board_name, options, vcd)
    try:
        if watch or port is not None:
            from board.cli.page import serve_replay

            serve_replay(replay, voice, port, no_browser)
        else:
            watcher = terminal(as_json, explain, speech, voice)
            moments = replay(watcher.on_reason if explain else None, None)
            if speech or not as_json:
                moments = _with_speech(moments, watcher, voice)
            if not _tell(moments, watcher):
                log.warning("%s ends before the game does: it was stopped, or cut off", file)
    except DivergedError as error:
        raise click.ClickException(f"{file}: {error}") from None


def _newest_game() -> tuple[Path, PastGame]:
    for game in past_games():
        if game.journal:
            return game.journal, game
    raise BadInputError(
        f"{journals_folder()}: there is no game to replay; play one, or give a FILE"
    )


def _replay_capture(
    file: Path,
    channels: Mapping[str, str],
    board_name: str | None,
    options: dict[str, Any],
    vcd: Path | None,
    explain: Explain,
    trace: Trace,
) -> Iterator[Moment]:
    with open_capture(file, channels) as capture:
        if notes := decode_notes(capture.comments, file):
            setup, later = _overrule(file, notes, board_name, options)
        else:
            setup, later = _plain_setup(board_name, options), []
        capture.resting = setup.profile.polarity.idle
        if vcd:
            export_vcd(capture, [store_note(note) for note in (setup, *later)], vcd)
        capture.require(needed_lines(setup))
        if not vcd:
            yield from replay_capture(capture, setup, later, explain, trace)
            return
    # The capture has been read, and may have been a pipe.
    with open_capture(vcd, {}) as capture:
        yield from replay_capture(capture, setup, later, explain, trace)


def _plain_setup(board_name: str | None, options: dict[str, Any]) -> Setup:
    profile = choose_board(board_name).profile
    settings = make_settings({"seed": 0} | given(options), profile)
    check_for_board(settings)
    return Setup(profile, settings, HouseRules(), Levels(0, profile.polarity.idle))


def _overrule(
    file: Path, notes: list[Note], board_name: str | None, options: dict[str, Any]
) -> tuple[Setup, list[Note]]:
    """Apply the command line's options to the settings that an export holds."""
    if board_name:
        profile = choose_board(board_name).profile
        notes = [replace(n, profile=profile) if isinstance(n, Setup) else n for n in notes]
    setup, *later = notes
    assert isinstance(setup, Setup)
    base = setup.settings
    if options["game"] not in (None, base.game):
        base = base.replace(seat_rules=())
    if options["players"] not in (None, base.players):
        base = base.replace(seat_rules=(), computer_seats=(), first_seat=1)
    try:
        settings = make_settings({"seed": base.seed} | given(options), setup.profile, base)
        check_for_board(settings)
    except BadInputError as error:
        raise BadInputError(f"{file}: {error}") from None
    if settings == setup.settings:
        return setup, later
    # This is another game, to which the recorded resumptions and rematches do not belong.
    inputs: list[Note] = [note for note in later if not isinstance(note, Setup)]
    return replace(setup, settings=settings, resumed=None), inputs


def _tell(moments: Iterable[Moment], watcher: Watcher) -> bool:
    """Returns whether a game was played to its end."""
    over = False
    for moment in moments:
        watcher.on_moment(moment)
        over |= any(isinstance(event, Win | Lose) for event in moment.events)
    return over


def _with_speech(moments: Iterable[Moment], watcher: Watcher, voice: Voice) -> Iterator[Moment]:
    """Between the moments, the watcher is given what would have been said."""
    speech, show, now = SpeechScheduler(voice), None, 0

    def tell(cues: list[Cue]) -> None:
        for cue in cues:
            watcher.on_cue(cue)

    for moment in moments:
        if moment.time < now:  # resumed after a restart, on a new clock
            tell(speech.stop(now))
            speech = SpeechScheduler(voice)
        if show is None or moment.begins:
            show = Show(moment.scene, speech)
        tell(speech.advance(now := moment.time))
        yield moment
        tell(show.cue(moment))
    tell(speech.advance(NEVER))
