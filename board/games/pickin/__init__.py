"""Pickin' Chickens, for Young and Older Chicks. The rulebook is seeds/pickin-chickens.md."""

from pathlib import Path

from board.games import Game
from board.games.pickin.lights import lights
from board.games.pickin.lines import lines
from board.games.pickin.options import FOX_EVERY, FOX_SLEEPS_AFTER, FOX_TAKES, MEMORY
from board.games.pickin.player import child
from board.games.pickin.rules import Pickin, start

YOUNG = Game(
    "Young Chicks",
    "Find four chickens to win!",
    start,
    players=range(2, 5),
    options=(FOX_EVERY, FOX_SLEEPS_AFTER, MEMORY, FOX_TAKES),
    folder=Path(__file__).parent,
    lines=lines,
    lights=lights,
    printables="board.games.pickin.printables:printables",
    cover="chick",
    player=child,
    balance_at_random=True,
    computer=True,
    seat_rules=("young", "older"),
    without=Pickin.without,
)
OLDER = YOUNG._replace(
    title="Older Chicks", goal="Find four different colours to win!", cover="red"
)
