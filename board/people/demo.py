"""A family sits down at a simulated board, plays one game and stops the program."""

from collections.abc import Collection

from board.games.match import Match
from board.loop.session import Session
from board.people.attention import Attention
from board.people.family import Family
from hal.sim.board import Simulated
from hal.sim.scheduler import Script


def seat_family(
    session: Session,
    board: Simulated,
    match: Match,
    mishaps: Collection[str] = (),
    *,
    polite: bool = True,
    hears_the_end: bool = False,
    plays_again: bool = False,
) -> Family:
    """A polite family lets the board finish its sentences. Another may do so once it is over."""
    attention = Attention()
    session.watchers.append(attention)

    def listening() -> bool:
        return attention.speaking and (polite or (hears_the_end and not match.due))

    family = Family(board.yard, match, match.settings.seed, attention, mishaps, listening)

    def visit() -> Script:
        yield from family.play(plays_again)
        session.stop()

    board.call_soon(lambda: board.yard.scheduler.run(visit()))
    return family
