"""The code behind the names that `board` offers. Import them from there."""

from board.api.board import Board, open_board
from board.api.games import read_events, simulate_game
from hal.board import HardwareError
from wiring.files.errors import BadInputError

__all__ = ["BadInputError", "Board", "HardwareError", "open_board", "read_events", "simulate_game"]
