"""All that a game needs. A game is pure: it has no clock, files or hardware.

docs/games.md explains how to write one. Seats and spots count from 1.
"""

from board.games.chance import draw, shuffled
from board.games.events import Event, FoxJump, Lose, Outcome, Prompt, Recap, ShownAgain, Undone, Win
from board.games.game import Game, Position
from board.games.lights import Lights, Now
from board.games.lines import Line, Moved
from board.games.moves import Choose, Due, Move, Pick, Spin, TimeUp
from board.games.settings import Option, Settings
from board.games.view import Seat, View
from wiring.files.errors import BadInputError

__all__ = [
    "BadInputError",
    "Choose",
    "Due",
    "Event",
    "FoxJump",
    "Game",
    "Lights",
    "Line",
    "Lose",
    "Move",
    "Moved",
    "Now",
    "Option",
    "Outcome",
    "Pick",
    "Position",
    "Prompt",
    "Recap",
    "Seat",
    "Settings",
    "ShownAgain",
    "Spin",
    "TimeUp",
    "Undone",
    "View",
    "Win",
    "draw",
    "shuffled",
]
