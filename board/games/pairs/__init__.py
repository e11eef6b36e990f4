"""Pairs, which everybody wins or loses together. The rulebook is seeds/pairs.md."""

from pathlib import Path

from board.games import Game
from board.games.pairs.lights import PICTURES, lights
from board.games.pairs.lines import lines
from board.games.pairs.player import forgetful_child
from board.games.pairs.rules import FOX_STEPS, Pairs, start

PAIRS = Game(
    "Pairs",
    "Find every pair before the fox comes!",
    start,
    players=range(1, 5),
    options=(FOX_STEPS,),
    folder=Path(__file__).parent,
    lines=lines,
    lights=lights,
    pictures=PICTURES,
    cover="fox",
    player=forgetful_child,
    without=Pairs.without,
)
