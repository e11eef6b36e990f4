"""What people at the table can tell from its lights and its voice."""

from board.games.events import Prompt
from board.games.moves import Move, Undo
from board.loop.watcher import Watcher
from board.show.speech import Cue
from board.table.events import Doubt, Hint, Leave, Moment


class Attention(Watcher):
    def __init__(self) -> None:
        self.prompt = Prompt("wait")
        self.offered: tuple[str, ...] = ()  # at the latest question, with the lit answer first
        self.moves: list[Move] = []  # that the board has announced and not taken back
        self.retired: frozenset[int] = frozenset()
        self.doubted: int | None = None  # how many of those came before one that it doubts
        self.asked_to_press_down = self.speaking = self.game_left = False

    def on_moment(self, moment: Moment) -> None:
        if self.game_left:
            return
        self.prompt, self.retired = moment.scene.prompt, frozenset(moment.scene.retired)
        self.offered = self.prompt.answers or self.offered
        doubts = [event for event in moment.events if isinstance(event, Doubt)]
        if doubts:  # it may or may not count the moves of this same moment, so take the earlier
            self.doubted = len(self.moves) - doubts[-1].moves
        for move in moment.moves:
            self.moves = self.moves[:-1] if isinstance(move, Undo) else [*self.moves, move]
        self.asked_to_press_down |= Hint("press-down") in moment.events
        self.game_left = any(isinstance(event, Leave) for event in moment.events)

    def on_cue(self, cue: Cue) -> None:
        self.speaking = cue.speaking
