"""chickens play"""

import logging
from contextlib import ExitStack, closing, suppress
from functools import partial
from pathlib import Path
from typing import Any, Literal, NamedTuple

import click

from board.cli.family import family_voice
from board.cli.journal_notice import JournalNotice
from board.cli.options import board_option, choose_host, host_option, json_option, page_options
from board.cli.output import never_wait
from board.cli.page_later import PageAfterWelcome
from board.cli.service import Service, StoppedError, as_service, connect
from board.cli.settings import GameCommand, game_options, given, make_settings
from board.cli.signals import on_signals
from board.cli.speech import speech_options
from board.cli.terminal import explain_option, say_simulated, terminal
from board.games.settings import Settings
from board.household.clock import WallClock
from board.household.household import Household
from board.household.places import journals_folder, state_folder
from board.journal.resume import game_to_offer, game_to_resume
from board.journal.saved import SavedGame
from board.journal.store import JournalFile, JournalFolder, JournalStore, is_numbered
from board.loop.assembly import open_session
from board.loop.backends import ChosenBoard, choose_board
from board.loop.button_release import await_release
from board.loop.session import Ending, Session
from board.loop.watcher import Watcher
from board.selftest import first_boot
from board.selftest.host import hidden_faults
from board.show.voice import Voice
from board.table.events import Checkup
from board.table.playable import check_for_board
from wiring.files.errors import BadInputError
from wiring.profile import Profile

log = logging.getLogger(__name__)


class FirstTable(NamedTuple):
    where: Literal["game", "menu", "resume"]
    settings: Settings
    saved: SavedGame | None  # the game that it resumes or offers


class PageOptions(NamedTuple):
    host: str | None
    port: int | None
    no_browser: bool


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
    with as_service() as service, suppress(StoppedError):
        checkup: Checkup | None = "calibrate" if service and first_boot.is_due() else None
        clock = WallClock()
        # A checkup may change the profile, so everything is opened afresh after each.
        while True:
            choice = choose_board(board_name)
            guest = choice.simulated and not choice.path
            household = Household(choice.profile, state_folder(), clock, guest=guest)
            with closing(household):
                voice = _voice(choice, household, service, language, voice_folder, names)
                if checkup:
                    from board.cli.checkup import run_checkup  # it loads all of the self-test

                    checkup = run_checkup(checkup, choice, household, voice, service)
                    continue
                page = PageOptions(choose_host(host, choice.profile), port, no_browser)
                store = _store_for(journal)
                if resume:
                    start = _resumed_table(options, choice.profile, household.last, journal)
                else:
                    start = _first_table(options, choice.profile, household.last, store)
                watcher = terminal(as_json, explain, speech, voice)
                ending = _play(choice, household, voice, store, start, page, watcher, service)
            if ending not in ("selftest", "calibrate"):
                break
            checkup, resume, no_browser = ending, False, True
            options |= {"game": None, "players": None}  # so that it comes back at the menu
        # Only the toy switches its computer off: at a terminal, the program just ends.
        if ending == "shut-down" and service and not choice.simulated:
            service.power_off()


def _voice(
    choice: ChosenBoard,
    household: Household,
    service: Service | None,
    language: str | None,
    folder: Path | None,
    names: str | None,
) -> Voice:
    """The service is told of the speaker first, so that it can say what is wrong with a voice."""
    if service:
        service.voice.choice = choice
        service.voice.volume = household.volume
    voice = family_voice(household, choice.profile, language, folder, names)
    if service:
        service.voice.voice = voice
    return voice


def _play(
    choice: ChosenBoard,
    household: Household,
    voice: Voice,
    store: JournalStore,
    start: FirstTable,
    page: PageOptions,
    terminal: Watcher,
    service: Service | None,
) -> Ending:
    if not choice.simulated:
        household.offer_checkups()
    opening = open_session(
        choice,
        start.settings,
        store,
        household=household,
        voice=voice,
        # A simulated board's sound comes from its page, unless that is on a phone.
        audible=bool(page.host) or not choice.simulated,
        connect=None if choice.simulated else partial(connect, service),
    )
    with opening as session, on_signals(session.stop) as signalled, ExitStack() as stack:
        _say_what_is_amiss(session, choice)
        service_watchers = [service.watchdog, service.voice] if service else []
        session.watchers += [JournalNotice(session), terminal, *service_watchers]
        if page.host:
            if choice.simulated:
                log.warning("with --host, the page cannot turn the field or lift a coop")
            serve = partial(_serve_to_phones, stack, session, page.host, page.port, bool(service))
            if service:
                session.watchers.append(PageAfterWelcome(session, serve))
            else:
                serve()
        elif choice.simulated or page.port is not None:
            from board.cli.page import serve_game

            stack.enter_context(serve_game(session, page.port, page.no_browser))
        ending = session.run(start.where, start.saved)
        if ending == "shut-down":
            await_release(session.board, choice.profile, service_watchers, signalled)
        if not signalled():
            return ending
    return "stopped"


def _serve_to_phones(
    stack: ExitStack, session: Session, host: str, port: int | None, unattended: bool
) -> None:
    from board.cli.page import serve_to_phones

    stack.enter_context(serve_to_phones(session, host, port, unattended=unattended))


def _say_what_is_amiss(session: Session, choice: ChosenBoard) -> None:
    if choice.simulated:
        say_simulated()
    for fault in () if choice.simulated else hidden_faults(choice.profile):
        log.warning("%s%s. %s", fault.measured[0].upper(), fault.measured[1:], fault.remedy)
        if fault.part == "storage":
            session.ask(partial(session.say_once, "forgets"))
    if session.household.rules.in_force.time_up:
        log.warning("play time is over; hold the button for the options, to give more")


def _store_for(journal: Path | None) -> JournalStore:
    """Where new games are recorded. A file in the usual folder holds one game and no more."""
    if journal and not is_numbered(journal.resolve(), journals_folder().resolve()):
        return JournalFile(journal)
    return JournalFolder(journals_folder())


def _resumed_table(
    options: dict[str, Any], profile: Profile, last: Settings, journal: Path | None
) -> FirstTable:
    parameters = (context := click.get_current_context()).command.get_params(context)
    if ignored := [option.opts[0] for option in parameters if option.name in given(options)]:
        log.warning("a resumed game keeps its own settings; ignored: %s", ", ".join(ignored))
    store = JournalFile(journal) if journal else JournalFolder(journals_folder())
    if not (saved := game_to_resume(store, profile)):
        raise BadInputError(f"{journal or state_folder()}: there is no unfinished game here")
    return FirstTable("resume", _for_menu({}, profile, last), saved)


def _first_table(
    options: dict[str, Any], profile: Profile, last: Settings, store: JournalStore
) -> FirstTable:
    if not given(options).keys() & {"game", "players"}:
        return FirstTable("menu", _for_menu(options, profile, last), game_to_offer(store, profile))
    check_for_board(settings := make_settings(options, profile), profile.parts)
    return FirstTable("game", settings, None)


def _for_menu(options: dict[str, Any], profile: Profile, last: Settings) -> Settings:
    """Last time's choices may not fit today's options, and must not stop the board starting."""
    try:
        check_for_board(settings := make_settings(options, profile, last))
    except BadInputError:
        check_for_board(settings := make_settings(options, profile))
    return settings
