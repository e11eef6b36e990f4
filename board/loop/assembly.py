"""Building a session: the one place where a board, a speaker and a journal are joined."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager

from board.games.settings import Settings
from board.household.household import Household
from board.journal.store import JournalStore
from board.loop.backends import ChosenBoard, build_farmyard, choose_board, open_board, open_speaker
from board.loop.session import Session
from board.show.voice import Voice
from hal.board import Board, Speaker
from wiring.files.errors import BadInputError

# Opens a board, and has the speaker for saying why that is taking so long.
Connect = Callable[[ChosenBoard, Speaker], AbstractContextManager[Board]]


def choose_simulated_board(name: str | None) -> ChosenBoard:
    """A real board's profile gives a simulated copy of that board."""
    if name and name.lower() in ("pi", "bridge"):
        raise BadInputError(f"--board {name}: a demo needs sim, starter, sim-bridge or a profile")
    choice = choose_board(name)
    return choice if choice.simulated else choice._replace(backend="sim")


@contextmanager
def open_session(
    choice: ChosenBoard,
    settings: Settings,
    store: JournalStore | None = None,
    *,
    household: Household | None = None,
    voice: Voice | None = None,
    fast: bool = False,
    audible: bool = True,
    connect: Connect | None = None,
) -> Iterator[Session]:
    """`fast` runs a simulated board in silence, on the virtual clock."""
    household = household or Household(choice.profile)
    with open_speaker(choice, audible=audible and not fast) as speaker:
        speaker.set_volume(household.volume)
        if connect:
            opening = connect(choice, speaker)
        else:
            yard = build_farmyard(choice, settings.seed) if choice.simulated else None
            opening = open_board(choice, yard=yard, real_time=not fast)
        with opening as board:
            yield Session(
                choice.profile,
                board,
                speaker,
                settings,
                household,
                voice,
                store,
                real_time=not fast,
            )
