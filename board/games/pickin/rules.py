"""The rules of Pickin' Chickens."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from board.games import (
    BadInputError,
    Choose,
    Due,
    FoxJump,
    Move,
    Outcome,
    Pick,
    Seat,
    Settings,
    View,
    Win,
    draw,
    shuffled,
)
from board.games.pickin.computer import choose_spot
from board.games.pickin.options import FOX_EVERY, FOX_SLEEPS_AFTER, FOX_TAKES
from wiring.parts import COLOURS, PICTURES, SPOTS, Colour, Picture

CHICKENS_A_COLOUR = 4
TO_WIN = 4
FARMER: Picture = "farmer"
USUAL_PICTURES = (*COLOURS, *COLOURS, FARMER, FARMER, FARMER, FARMER)

Hands = tuple[tuple[Colour, ...], ...]


class Spun(Outcome, frozen=True, tag="spin"):
    seat: int


class Picked(Outcome, frozen=True, tag="pick"):
    seat: int
    spot: int
    picture: Picture
    hands: Hands
    farmer: int | None
    gained: bool
    had_one: bool  # for an Older Chick, why nothing was gained


class Raid(FoxJump, frozen=True, tag="fox"):
    hands: Hands
    farmer: int | None
    taken: tuple[tuple[int, Colour], ...]
    spared: int | None


class Given(Outcome, frozen=True, tag="give"):
    seat: int
    colour: Colour
    hands: Hands


class PickinSeat(Seat, frozen=True):
    rules: str = ""
    chickens: tuple[Colour, ...] = ()
    farmer: bool = False


class PickinView(View, frozen=True):
    seats: tuple[PickinSeat, ...]


class Pickin(Struct, frozen=True):
    settings: Settings
    layout: tuple[Picture, ...]
    hands: Hands
    fox_spin: int  # the spin on which he next jumps
    jumps: int = 0
    spins: int = 0
    farmer: int | None = None
    to_pick: tuple[int, ...] = ()
    to_give: tuple[int, ...] = ()
    picked: tuple[int, ...] = ()  # spots, in this round
    revealed: tuple[int, ...] = ()  # spots, in the whole game
    winner: int | None = None
    retired: frozenset[int] = frozenset()

    @property
    def pile(self) -> dict[Colour, int]:
        held = sum(self.hands, ())
        return {colour: CHICKENS_A_COLOUR - held.count(colour) for colour in COLOURS}

    @property
    def due(self) -> Due | None:
        if self.winner:
            return None
        if self.to_give:
            seat = self.to_give[0]
            return Due("give", seat, answers=tuple(dict.fromkeys(reversed(self.hands[seat - 1]))))
        if not self.to_pick:
            return Due("spin", self.settings.seat_after(self.settings.first_seat, self.spins))
        seat = self.to_pick[0]
        spots = self._open_spots
        if seat in self.settings.computer_seats:
            known = {spot: self.layout[spot - 1] for spot in self.revealed}
            wanted = self._wanted(seat)
            spots = (choose_spot(self.settings, len(self.revealed), known, spots, wanted),)
        return Due("pick", seat, spots)

    @property
    def view(self) -> PickinView:
        settings = self.settings
        seats = tuple(map(self._seat, range(1, settings.players + 1)))
        picked = tuple((spot, self.layout[spot - 1]) for spot in self.picked)
        return PickinView(settings.game, seats, (self.winner,) if self.winner else (), picked)

    def play(self, move: Move) -> tuple["Pickin", list[Outcome]]:
        match move:
            case Pick(spot):
                return self._pick(spot)
            case Choose(answer):
                seat = self.to_give[0]
                colour = next(colour for colour in COLOURS if colour == answer)
                game = replace(self._giving_back(seat, colour), to_give=self.to_give[1:])
                return game, [Given(seat, colour, game.hands)]
        return self._spin()

    def without(self, retired: frozenset[int]) -> "Pickin | None":
        """Nobody picks a retired spot. The pictures that are left must still allow a win."""
        game = replace(self, retired=retired)
        left = [picture for spot, picture in enumerate(self.layout, 1) if spot not in retired]
        stuck = _why_endless(self.settings, left) or len(game._open_spots) < len(self.to_pick)
        return None if stuck else game

    @property
    def _open_spots(self) -> tuple[int, ...]:
        return tuple(n for n in range(1, SPOTS + 1) if n not in (*self.picked, *self.retired))

    def _seat(self, seat: int) -> PickinSeat:
        hand, farmer = self.hands[seat - 1], seat == self.farmer
        return PickinSeat(
            computer=seat in self.settings.computer_seats,
            score=" ".join((*hand, *["Farmer"] * farmer)) or "-",
            holds=(*hand, *[FARMER] * farmer),
            rules=_rules(self.settings)[seat - 1],
            chickens=hand,
            farmer=farmer,
        )

    def _spin(self) -> tuple["Pickin", list[Outcome]]:
        settings = self.settings
        spinner = settings.seat_after(settings.first_seat, self.spins)
        seats = tuple(settings.seat_after(spinner, n) for n in range(settings.players))
        game = replace(self, spins=self.spins + 1, picked=())
        asleep = 0 < settings[FOX_SLEEPS_AFTER] < game.spins
        if game.spins != self.fox_spin or asleep:
            return replace(game, to_pick=seats), [Spun(spinner)]
        game, raid = game._raid(seats)
        return game, [Spun(spinner), raid]

    def _raid(self, seats: tuple[int, ...]) -> tuple["Pickin", Raid]:
        game, taken, to_give = self, [], []
        for seat in seats:
            hand = self.hands[seat - 1]
            if not hand or seat == self.farmer:
                continue
            chooses = self.settings[FOX_TAKES] == "chosen" and len(set(hand)) > 1
            if chooses and seat not in self.settings.computer_seats:
                to_give.append(seat)
            else:
                taken.append((seat, hand[-1]))
                game = game._giving_back(seat, hand[-1])
        jumps = self.jumps + 1
        fox_spin = self.spins + _fox_wait(self.settings, jumps)
        game = replace(game, farmer=None, to_give=tuple(to_give), jumps=jumps, fox_spin=fox_spin)
        return game, Raid(game.hands, None, tuple(taken), self.farmer)

    def _pick(self, spot: int) -> tuple["Pickin", list[Outcome]]:
        seat, picture = self.to_pick[0], self.layout[spot - 1]
        hand = self.hands[seat - 1]
        game = replace(
            self,
            to_pick=self.to_pick[1:],
            picked=(*self.picked, spot),
            revealed=(*self.revealed, spot),
        )
        if picture == "farmer":
            game = replace(game, farmer=seat)
        elif picture in self._wanted(seat):
            game = game._holding(seat, (*hand, picture))
        gained = picture == "farmer" or game.hands != self.hands
        had_one = self._older(seat) and picture in hand
        picked = Picked(seat, spot, picture, game.hands, game.farmer, gained, had_one)
        if len(game.hands[seat - 1]) == TO_WIN:
            return replace(game, winner=seat), [picked, Win((seat,))]
        return game, [picked]

    def _older(self, seat: int) -> bool:
        return _rules(self.settings)[seat - 1] == "older"

    def _wanted(self, seat: int) -> set[Colour]:
        """The colours for which a picture would give this seat a chicken."""
        spurned = self.hands[seat - 1] if self._older(seat) else ()
        return {colour for colour, left in self.pile.items() if left and colour not in spurned}

    def _holding(self, seat: int, hand: tuple[Colour, ...]) -> "Pickin":
        return replace(self, hands=(*self.hands[: seat - 1], hand, *self.hands[seat:]))

    def _giving_back(self, seat: int, colour: Colour) -> "Pickin":
        newest_first = list(reversed(self.hands[seat - 1]))
        newest_first.remove(colour)
        return self._holding(seat, tuple(reversed(newest_first)))


def _rules(settings: Settings) -> tuple[str, ...]:
    return settings.seat_rules or (settings.game,) * settings.players


def _fox_wait(settings: Settings, jumps: int) -> int:
    soonest, latest = settings[FOX_EVERY]
    return soonest + draw(settings.seed, "fox", jumps) % (latest - soonest + 1)


def _check(settings: Settings, layout: tuple[Picture, ...]) -> None:
    rules = _rules(settings)
    soonest, latest = settings[FOX_EVERY]
    if len(layout) != SPOTS:
        raise BadInputError(f"the layout needs {SPOTS} pictures, not {len(layout)}")
    if len(rules) != settings.players or not set(rules) <= {"young", "older"}:
        raise BadInputError(f"give young or older rules for each of the {settings.players} seats")
    if not 1 <= soonest <= latest:
        raise BadInputError("the fox's count must be 1 or more, and a range must rise, as in 3-4")
    if latest <= 2 and not settings[FOX_SLEEPS_AFTER]:
        raise BadInputError(
            "the game could never end: a fox that often, who never sleeps, takes every chicken "
            "that is won; let him sleep, or come every 3 spins"
        )
    if reason := _why_endless(settings, layout):
        raise BadInputError(reason)


def _why_endless(settings: Settings, pictures: Iterable[Picture]) -> str:
    colours = set(pictures) - {FARMER}
    if "older" in _rules(settings) and (lacking := [c for c in COLOURS if c not in colours]):
        return f"Older Chicks could never end: the layout has no {' or '.join(lacking)} chicken"
    if len(colours) * CHICKENS_A_COLOUR <= (TO_WIN - 1) * settings.players:
        return (
            f"the game might never end: {settings.players} players could share out all of the "
            "layout's chickens with nobody reaching four; add another colour"
        )
    return ""


def start(settings: Settings) -> tuple[Pickin, list[Outcome]]:
    given = tuple(picture for name in settings.layout for picture in PICTURES if picture == name)
    if given != settings.layout:
        raise BadInputError(f"the layout's pictures must be among {', '.join(PICTURES)}")
    layout = given or tuple(shuffled(USUAL_PICTURES, settings.seed, "layout"))
    _check(settings, layout)
    return Pickin(settings, layout, ((),) * settings.players, _fox_wait(settings, 0)), []
