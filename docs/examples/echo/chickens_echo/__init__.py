"""Echo: lift the coops in the order that the lights showed. Each round is one light longer."""

from pathlib import Path
from typing import NamedTuple

from board.games import (
    Due,
    Game,
    Lights,
    Line,
    Lose,
    Option,
    Outcome,
    Prompt,
    Seat,
    Settings,
    TimeUp,
    View,
    Win,
    draw,
)

SPOTS = tuple(range(1, 13))
TRIES = 3
PAUSE = 4  # seconds before the lights, for the voice to finish
LIT = 0.7  # of each light's second; the gap shows when a spot comes twice
WHITE, GREEN = (255, 255, 255), (0, 220, 20)

LENGTH = Option(
    "length",
    5,
    "How many lights it takes to win",
    values=range(1, 9),
    menu={3: "Three lights.", 5: "Five lights.", 8: "Eight lights."},
)


class Echoed(Outcome, frozen=True, tag="echo"):
    seat: int
    spot: int
    to_go: int


class Slipped(Outcome, frozen=True, tag="slip"):
    seat: int
    spot: int
    tries: int


class EchoView(View, frozen=True):
    showing: tuple[int, ...] = ()  # empty while it has to be remembered
    echoed: int = 0
    tries: int = 0


class Echo(NamedTuple):
    """The rules. A move never changes a position, but returns the next one."""

    settings: Settings
    seat: int
    round: int = 1
    watching: bool = True
    echoed: int = 0
    tries: int = TRIES
    retired: frozenset[int] = frozenset()

    @property
    def order(self):
        """The next spot clockwise stands in for one that is retired."""
        places = (draw(self.settings.seed, "echo", n) % 12 for n in range(self.round))
        rounds = (SPOTS[place:] + SPOTS[:place] for place in places)
        return tuple(next(spot for spot in spots if spot not in self.retired) for spots in rounds)

    def without(self, retired):
        return self._replace(retired=retired) if len(retired) < 12 else None

    @property
    def won(self):
        return self.round > self.settings[LENGTH]

    @property
    def due(self):
        if self.won or not self.tries:
            return None
        if self.watching:
            return Due("watch", self.seat, coops_on=True, seconds=PAUSE + self.round)
        return Due("pick", self.seat, SPOTS)

    @property
    def view(self):
        players, length = self.settings.players, self.settings[LENGTH]
        return EchoView(
            self.settings.game,
            seats=(Seat(),) * players,
            winners=tuple(range(1, players + 1)) if self.won else (),
            status=f"Rounds won: {self.round - 1} of {length}. Tries left: {self.tries}.",
            showing=self.order if self.due and self.watching else (),
            echoed=self.echoed,
            tries=self.tries,
        )

    def play(self, move):
        if isinstance(move, TimeUp):
            return self._replace(watching=False), []
        next_turn = self._replace(seat=self.settings.seat_after(self.seat), watching=True, echoed=0)
        if move.spot != self.order[self.echoed]:
            game = next_turn._replace(tries=self.tries - 1)
            slipped = Slipped(self.seat, move.spot, game.tries)
            return game, [slipped] if game.tries else [slipped, Lose()]
        echoed = Echoed(self.seat, move.spot, to_go=self.round - self.echoed - 1)
        if echoed.to_go:
            return self._replace(echoed=self.echoed + 1), [echoed]
        game = next_turn._replace(round=self.round + 1)
        return game, [echoed, Win(game.view.winners)] if game.won else [echoed]


def start(settings):
    return Echo(settings, settings.first_seat), []


def lines(event, view):
    match event:
        case Prompt("watch", seat):
            yield Line("echo-watch", seats=(seat,), kind="turn")
        case Prompt("pick") if view.echoed:
            yield Line("echo-next", kind="turn")
        case Echoed(to_go=0):
            yield Line("echo-right", kind="award", owed=True, sound="coins")
        case Echoed():
            yield Line("", sound="peep")
        case Slipped():
            yield Line("echo-slip", owed=True, sound="oops")


def lights(now):
    tries = {seat: [GREEN] * now.view.tries for seat in range(1, len(now.view.seats) + 1)}
    number, part = divmod(now.seconds - PAUSE, 1)
    if now.prompt.want == "watch" and 0 <= number < len(now.view.showing) and part < LIT:
        lit = {now.view.showing[int(number)]: WHITE}
        return Lights(rim=lit, spots=lit, seats=tries)
    return Lights(seats=tries)


def player(seen, due, random):
    """The simulated player never forgets what was last shown."""
    shown = next(view.showing for view in reversed(seen) if view.showing)
    return shown[seen[-1].echoed]


ECHO = Game(
    "Echo",
    "Lift the coops in the order of the lights!",
    start,
    players=range(1, 5),
    options=(LENGTH,),
    needs={"lights"},
    folder=Path(__file__).parent,
    lines=lines,
    lights=lights,
    player=player,
    without=Echo.without,
)
