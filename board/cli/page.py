"""Starting the page's server. This loads aiohttp, so a command imports it only to show a page."""

import io
import logging
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from random import Random

import click
import segno

from board.cli.signals import on_signals
from board.loop.session import Session
from board.people.robot import Robot
from board.show.voice import Voice
from board.web.checkups import Checkups
from board.web.history import History
from board.web.live import Live
from board.web.pairing.announcer import Announcer
from board.web.pairing.codes import Codes
from board.web.pairing.gate import Gate
from board.web.pairing.store import PairingStore
from board.web.recorder import Recorder
from board.web.replay_player import ReplayPlayer
from board.web.replay_timeline import Replay, ReplayTimeline
from board.web.server import Network, Panel, Source, serve
from hal.sim.board import Simulated
from wiring.files.errors import BadInputError

log = logging.getLogger(__name__)


@contextmanager
def serve_game(
    session: Session, port: int | None, no_browser: bool, *, hands_off: bool = False
) -> Iterator[str]:
    live = Live(session, hands_off=hands_off)
    session.watchers.append(live)
    if isinstance(session.board, Simulated) and not hands_off:
        session.on_screen = True
        session.watchers.append(Robot(session.board, Random(session.settings.seed)))
    with _serve(
        live, port, no_browser, History(session.speech.voice), [Recorder(session)]
    ) as address:
        yield address


@contextmanager
def serve_to_phones(
    session: Session, host: str, port: int | None, *, unattended: bool = False
) -> Iterator[str | None]:
    """An `unattended` board waits for its address, and plays on if it can have no page."""
    live = Live(session, networked=True)
    announcer = Announcer(session, live, partial(click.echo, err=True))
    gate = Gate(PairingStore(), Codes(), announcer)
    network = Network(host, gate, may_come_later=unattended, names=session.profile.page.names)
    history = History(session.speech.voice)
    with ExitStack() as stack:
        try:
            address = stack.enter_context(
                serve(
                    live,
                    port,
                    network,
                    history=history,
                    panels=[Checkups(session), Recorder(session)],
                )
            )
        except BadInputError as error:
            if not unattended:
                raise
            log.warning("%s. Play goes on without the page.", error)
            yield None
        else:
            session.watchers.append(live)
            click.echo(f"The page is at {address} (each browser must pair first)", err=True)
            if not unattended:
                click.echo(qr_code(address), err=True)
            yield address


def qr_code(address: str) -> str:
    """White on black, whatever the terminal's own colours: some cameras cannot read a negative."""
    segno.make_qr(address).terminal(drawing := io.StringIO(), compact=True)
    rows = drawing.getvalue().splitlines()
    return "\n".join(click.style(row, fg="bright_white", bg="black") for row in rows)


@contextmanager
def serve_demo(
    session: Session, port: int | None, no_browser: bool, signalled: Callable[[], bool]
) -> Iterator[None]:
    """The game begins once the page is open, and its end stays in view until a signal."""
    live = Live(session, hands_off=True)
    session.watchers.append(live)
    with _serve(live, port, no_browser):
        click.echo("The game starts when the page is open.", err=True)
        _wait_until(lambda: live.opened or signalled())
        yield
        _wait_until(signalled)


def serve_replay(replay: Replay, voice: Voice, port: int | None, no_browser: bool) -> None:
    """Serves until a signal."""
    timeline = ReplayTimeline(replay, voice)
    with on_signals() as signalled, _serve(ReplayPlayer(timeline), port, no_browser):
        _wait_until(signalled)
    if timeline.diverged:
        raise timeline.diverged


@contextmanager
def _serve(
    source: Source,
    port: int | None,
    no_browser: bool,
    history: History | None = None,
    panels: Sequence[Panel] = (),
) -> Iterator[str]:
    with serve(source, port, history=history, panels=panels) as address:
        click.echo(f"The page is at {address} (Ctrl-C stops it)", err=True)
        if not no_browser:
            _open(address)
        yield address


def _wait_until(condition: Callable[[], bool]) -> None:
    while not condition():
        time.sleep(0.1)


def _open(address: str) -> None:
    """Use a separate process, so that the browser cannot write to our output or die with us."""
    nowhere = subprocess.DEVNULL
    run = partial(
        subprocess.run,
        [sys.executable, "-m", "webbrowser", "-t", address],
        stdin=nowhere,
        stdout=nowhere,
        stderr=nowhere,
        start_new_session=True,
    )
    threading.Thread(target=run, name="browser", daemon=True).start()
