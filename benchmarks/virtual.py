"""A session on a board that a test or a benchmark has built itself, perhaps a faulty one."""

from board.games.settings import Settings
from board.household.household import Household
from board.journal.store import JournalStore
from board.loop.session import Session
from hal.board import Board, Silence, Speaker
from wiring.profile import Profile


def virtual_session(
    profile: Profile,
    board: Board,
    settings: Settings,
    store: JournalStore | None = None,
    *,
    speaker: Speaker | None = None,
    household: Household | None = None,
    background_sync: bool = False,
) -> Session:
    """With `background_sync`, another thread syncs the journal, as it does in real time."""
    household, speaker = household or Household(profile), speaker or Silence()
    return Session(
        profile, board, speaker, settings, household, None, store, real_time=background_sync
    )
