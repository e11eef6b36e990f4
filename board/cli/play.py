"""chickens play"""

import logging
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any, Literal

import click

from board.cli.journal_notice import JournalNotice
from board.cli.options import board_option, choose_host, host_option, json_option, page_options
from board.cli.output import never_wait
from board.cli.service import WaitEndedError, as_service
from board.cli.settings import GameCommand, game_options, given, make_settings
from board.cli.signals import on_signals
from board.cli.speech import choose_voice, speech_options
from board.cli.terminal import explain_option, say_simulated, terminal
from board.games.settings import Settings
from board.household.clock import WallClock
from board.household.household import Household
from board.household.places import journals_folder, state_folder
from board.journal.resume import game_to_offer, game_to_resume
from board.journal.saved import SavedGame
from board.journal.store import JournalFile, JournalFolder, JournalStore
from board.loop.assembly import open_session
from board.loop.backends import choose_board
from board.loop.button_release import await_release
from board.selftest.host import host_warnings
from board.table.playable import check_for_board
from wiring.files.errors import BadInputError
from wiring.profile import Profile

log = logging.getLogger(__name__)


class PlayCommand(GameCommand):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Under the service, a mistake in the options is said aloud too."""
        with as_service():
            return super().parse_args(ctx, args)


@click.command("play", cls=PlayCommand)
@board_option
@game_options
@click.option("--resume", is_flag=True, help="Take up the last unfinished game.")
@click.option("--journal", type=click.Path(path_type=Path), help="Default: in your state folder.")
@page_options
@host_option
@speech_options
@explain_option
@json_option
def command(
    board_name: str | None,
    resume: bool,
    journal: Path | None,
    port: int | None,
    no_browser: bool,
    host: str | None,
    language: str | None,
    voice_folder: Path | None,
    names: str | None,
    speech: bool,
    explain: bool,
    as_json: bool,
    **options: Any,
) -> None:
    """Play. With --game or --players the game starts at once; otherwise at the menu."""
    never_wait()
    with as_service() as service, ExitStack() as stack:
        choice = choose_board(board_name)
        profile = choice.profile
        host = choose_host(host, profile)
        household = stack.enter_context(closing(Household(profile, state_folder(), WallClock())))
        if service:
            service.voice.choice = choice
            service.voice.volume = household.rules.limited(profile).volume
        voice = choose_voice(language, voice_folder, names, profile.sound.language)
        chosen = household.language
        if not language and chosen != profile.sound.language and chosen in voice.languages:
            voice.language = chosen
        if names is None:
            voice.rename(household.names)
        if service:
            service.voice.voice = voice
        store: JournalStore = JournalFile(journal) if journal else JournalFolder(journals_folder())
        first, settings, saved = _first_table(resume, options, profile, household.last, store)
        if resume and not saved:
            raise BadInputError(f"{journal or state_folder()}: there is no unfinished game here")

        opening = open_session(
            choice,
            settings,
            store,
            household=household,
            voice=voice,
            # A simulated board's sound comes from its page, unless that is on a phone.
            audible=bool(host) or not choice.simulated,
            connect=service.wait_for_pico if service and choice.backend == "bridge" else None,
        )
        try:
            session = stack.enter_context(opening)
        except WaitEndedError:
            return
        if choice.simulated:
            say_simulated()
        else:
            for warning in host_warnings(profile):
                log.warning("%s", warning)
        if household.rules.in_force.time_up:
            log.warning("play time is over; hold the button for the options, to give more")
        service_watchers = [service.watchdog, service.voice] if service else []
        session.watchers.append(JournalNotice(session))
        session.watchers += [terminal(as_json, explain, speech, voice), *service_watchers]
        signalled = stack.enter_context(on_signals(session.stop))
        if host:
            if choice.simulated:
                log.warning("with --host, the page cannot turn the field or lift a coop")
            from board.cli.page import serve_to_phones

            stack.enter_context(serve_to_phones(session, host, port, unattended=bool(service)))
        elif choice.simulated or port is not None:
            from board.cli.page import serve_game

            stack.enter_context(serve_game(session, port, no_browser))
        if session.run(first, saved) == "shut-down":
            await_release(session.board, profile, service_watchers, signalled)
            stack.close()
            # Only the toy switches its computer off: at a terminal, the program just ends.
            if service and not choice.simulated and not signalled():
                service.power_off()


def _first_table(
    resume: bool, options: dict[str, Any], profile: Profile, last: Settings, store: JournalStore
) -> tuple[Literal["game", "menu", "resume"], Settings, SavedGame | None]:
    """Where play begins, with what settings, and the game that it resumes or offers."""
    if resume:
        parameters = (context := click.get_current_context()).command.get_params(context)
        if ignored := [option.opts[0] for option in parameters if option.name in given(options)]:
            log.warning("a resumed game keeps its own settings; ignored: %s", ", ".join(ignored))
        return "resume", make_settings({}, profile), game_to_resume(store, profile)
    defaults = make_settings(options, profile)
    if given(options).keys() & {"game", "players"}:
        check_for_board(defaults, profile.parts)
        return "game", defaults, None
    settings = _for_menu(make_settings(options, profile, last), defaults)
    return "menu", settings, game_to_offer(store, profile)


def _for_menu(remembered: Settings, defaults: Settings) -> Settings:
    """Last time's choices may not fit today's options, and must not stop the board starting."""
    try:
        check_for_board(remembered)
    except BadInputError:
        check_for_board(defaults)
        return defaults
    return remembered
