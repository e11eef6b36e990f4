"""The rules of Pairs."""

from collections import Counter

from msgspec import Struct
from msgspec.structs import replace

from board.games import (
    BadInputError,
    Due,
    FoxJump,
    Lose,
    Move,
    Option,
    Outcome,
    Pick,
    Seat,
    Settings,
    View,
    Win,
    shuffled,
)
from wiring.parts import COLOURS, SPOTS

PAIRS_TO_FIND = SPOTS // 2
USUAL_PICTURES = (*COLOURS, "farmer", "egg") * 2

FOX_STEPS = Option(
    "fox_steps",
    9,
    "How far away the fox starts",
    range(1, 101),
    menu={
        6: "The fox starts near.",
        9: "The fox starts in the usual place.",
        12: "The fox starts far away.",
    },
    help="The fox jumps at the Nth miss. Default: 9.",
)


class Turned(Outcome, frozen=True, tag="lift"):
    seat: int
    spot: int
    picture: str


class Matched(Outcome, frozen=True, tag="match"):
    seat: int
    spots: tuple[int, int]
    picture: str
    pairs_left: int


class Missed(Outcome, frozen=True, tag="miss"):
    seat: int
    steps_left: int


class Pounce(FoxJump, frozen=True, tag="fox"):
    pass


class PairsView(View, frozen=True):
    found: tuple[tuple[int, str], ...] = ()  # each spot and its picture
    steps: int = 0
    steps_left: int = 0


class Pairs(Struct, frozen=True):
    settings: Settings
    layout: tuple[str, ...]
    seat: int
    steps_left: int
    found: tuple[int, ...] = ()  # spots
    lifted: tuple[int, ...] = ()  # in this turn, or in the last until this one begins
    retired: frozenset[int] = frozenset()

    @property
    def pairs_left(self) -> int:
        return (SPOTS - len(self.found)) // 2

    @property
    def in_hand(self) -> tuple[int, ...]:
        """The first spot of a turn, until the second is lifted."""
        return self.lifted if len(self.lifted) == 1 else ()

    @property
    def due(self) -> Due | None:
        if not (self.pairs_left and self.steps_left):
            return None
        spots = tuple(spot for spot in self._working if spot not in self.in_hand)
        # A found pair's coops go back too: with few coops on, the board cannot find its stops.
        return Due("pick", self.seat, spots, coops_on=not self.in_hand)

    @property
    def view(self) -> PairsView:
        players, found = self.settings.players, PAIRS_TO_FIND - self.pairs_left
        return PairsView(
            self.settings.game,
            (Seat(),) * players,
            winners=() if self.pairs_left else tuple(range(1, players + 1)),
            picked=self._pictures(self.lifted),
            status=f"Pairs found: {found} of {PAIRS_TO_FIND}. Fox's steps left: {self.steps_left}.",
            found=self._pictures(self.found),
            steps=self.settings[FOX_STEPS],
            steps_left=self.steps_left,
        )

    def play(self, move: Move) -> tuple["Pairs", list[Outcome]]:
        assert isinstance(move, Pick)
        picture = self.layout[move.spot - 1]
        outcomes: list[Outcome] = [Turned(self.seat, move.spot, picture)]
        away = (n for n in sorted(self.retired - {*self.found}) if self.layout[n - 1] == picture)
        if not (partner := next(iter(self.in_hand or away), None)):
            return replace(self, lifted=(move.spot,)), outcomes
        spots = (partner, move.spot)
        game = replace(self, lifted=spots, seat=self.settings.seat_after(self.seat))
        if self.layout[spots[0] - 1] == picture:
            game = replace(game, found=(*self.found, *spots))
            if not game._working:  # both halves of any pair that is left have been retired
                game = replace(game, found=tuple(range(1, SPOTS + 1)))
            outcomes.append(Matched(self.seat, spots, picture, game.pairs_left))
        else:
            game = replace(game, steps_left=self.steps_left - 1)
            outcomes.append(Missed(self.seat, game.steps_left))
        if not game.pairs_left:
            outcomes.append(Win(game.view.winners))
        elif not game.steps_left:
            outcomes += Pounce(), Lose()
        return game, outcomes

    def without(self, retired: frozenset[int]) -> "Pairs | None":
        """A picture whose partner is retired makes a pair by itself, as a turn's first lift."""
        game = replace(self, retired=retired)
        if game._working == self.in_hand:  # no second coop is left, so the turn begins again
            game = replace(game, lifted=())
        return game if game._working else None

    @property
    def _working(self) -> tuple[int, ...]:
        return tuple(n for n in range(1, SPOTS + 1) if n not in (*self.found, *self.retired))

    def _pictures(self, spots: tuple[int, ...]) -> tuple[tuple[int, str], ...]:
        return tuple((spot, self.layout[spot - 1]) for spot in spots)


def start(settings: Settings) -> tuple[Pairs, list[Outcome]]:
    layout = settings.layout or tuple(shuffled(USUAL_PICTURES, settings.seed, "layout"))
    if len(layout) != SPOTS:
        raise BadInputError(f"the layout needs {SPOTS} pictures, not {len(layout)}")
    if odd := [picture for picture, count in Counter(layout).items() if count % 2]:
        raise BadInputError(f"Pairs could never be won: one {odd[0]} picture has no partner")
    return Pairs(settings, layout, settings.first_seat, settings[FOX_STEPS]), []
