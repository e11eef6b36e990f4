"""The rules of Hens and Chickens."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from board.games import (
    BadInputError,
    Due,
    FoxJump,
    Move,
    Outcome,
    Seat,
    Settings,
    Spin,
    View,
    Win,
    shuffled,
)
from board.games.hens.kit import Kit
from board.games.hens.options import CARDS, DEALS, FOX_PAYS, KIT
from wiring.parts import SPOTS

TOP_NUMBER = 15
PRIZE = 5
FORFEIT = 2


class Card(Struct, frozen=True):
    kind: Literal["egg", "chick", "hen", "fox"]
    numbers: tuple[int, ...] = ()


FOX = Card("fox")


class HensSeat(Seat, frozen=True):
    purse: int = 0
    card: Card | None = None
    cards_left: int = 0


class HensView(View, frozen=True):
    seats: tuple[HensSeat, ...]
    dial: tuple[int, ...] = ()
    arrows: tuple[int, ...] = ()  # how many spots clockwise of the home mark each stands
    number: int = 0
    ned: int = 0


class Dealt(Outcome, frozen=True, tag="deal"):
    deal: int
    cards: int
    purses: tuple[int, ...]
    ned: int


class Turn(Outcome, frozen=True, tag="turn"):
    seat: int
    arrows: tuple[int, int]
    number: int
    card: tuple[int, ...]
    purses: tuple[int, ...]
    ned: int
    home_mark: int
    before: int  # the running number
    won: int  # negative if the player paid


class FoxCard(FoxJump, frozen=True, tag="fox"):
    seat: int
    purses: tuple[int, ...]
    ned: int


class Hens(Struct, frozen=True):
    settings: Settings
    kit: Kit
    purses: tuple[int, ...]
    ned: int
    deal: int = 0
    cards: tuple[Card, ...] = ()  # still to come, in the order of play
    number: int = 0

    @property
    def seat(self) -> int:
        # All seats get the same number of cards, so those left show whose turn it is.
        return self.settings.seat_after(self.settings.first_seat, -len(self.cards))

    @property
    def winners(self) -> tuple[int, ...]:
        fullest = max(self.purses)
        seats = (seat for seat, purse in enumerate(self.purses, 1) if purse == fullest)
        return () if self.cards else tuple(seats)

    @property
    def due(self) -> Due | None:
        return Due("spin", self.seat, needs_angle=True) if self.cards else None

    @property
    def view(self) -> HensView:
        settings, seats = self.settings, []
        for seat, purse in enumerate(self.purses, 1):
            stack = self.cards[(seat - self.seat) % settings.players :: settings.players]
            top = stack[0] if stack else None
            computer = seat in settings.computer_seats
            seats.append(
                HensSeat(computer, str(purse), purse=purse, card=top, cards_left=len(stack))
            )
        return HensView(
            settings.game,
            tuple(seats),
            self.winners,
            dial=self.kit.dial,
            arrows=(0, self.kit.second_arrow),
            number=self.number,
            ned=self.ned,
        )

    def play(self, move: Move) -> tuple["Hens", list[Outcome]]:
        assert isinstance(move, Spin)
        assert move.home_mark is not None
        dial, card, seat = self.kit.dial, self.cards[0].numbers, self.seat
        arrows = (
            dial[move.home_mark - 1],
            dial[(move.home_mark - 1 + self.kit.second_arrow) % SPOTS],
        )
        number = (self.number + sum(arrows) - 1) % TOP_NUMBER + 1
        won = PRIZE if number in (*card, TOP_NUMBER) else -min(FORFEIT, self.purses[seat - 1])
        game = replace(self._ned_pays(seat, won), cards=self.cards[1:], number=number)
        turn = Turn(
            seat, arrows, number, card, game.purses, game.ned, move.home_mark, self.number, won
        )
        return game.carry_on([turn])

    def carry_on(self, outcomes: list[Outcome]) -> tuple["Hens", list[Outcome]]:
        """Do whatever needs no spin: a new deal, the Fox card, the win."""
        game = self
        while not game.cards or game.cards[0] == FOX:
            if game.cards:
                seat, game = game.seat, game._fox()
                outcomes.append(FoxCard(seat, game.purses, game.ned))
            elif game.deal < game.settings[DEALS]:
                game = game._deal()
                each = len(game.cards) // game.settings.players
                outcomes.append(Dealt(game.deal, each, game.purses, game.ned))
            else:
                return game, [*outcomes, Win(game.winners)]
        return game, outcomes

    def _deal(self) -> "Hens":
        settings, deal, pack = self.settings, self.deal + 1, deck(self.kit)
        each = settings[CARDS] or (len(pack) + 1) // settings.players
        kept = shuffled(pack, settings.seed, f"cut {deal}")[: each * settings.players - 1]
        cards = shuffled([*kept, FOX], settings.seed, f"deal {deal}")
        return replace(self, deal=deal, cards=tuple(cards), number=0)

    def _fox(self) -> "Hens":
        game = self._ned_pays(self.seat, PRIZE)
        for other, purse in enumerate(self.purses, 1):
            if other != self.seat:
                game = game._ned_pays(other, -min(FORFEIT, purse))
                if self.settings[FOX_PAYS] == "player":
                    game = game._ned_pays(self.seat, min(FORFEIT, purse))
        return replace(game, cards=self.cards[1:])

    def _ned_pays(self, seat: int, amount: int) -> "Hens":
        purses = list(self.purses)
        purses[seat - 1] += amount
        return replace(self, purses=tuple(purses), ned=self.ned - amount)


def deck(kit: Kit) -> list[Card]:
    return [
        *(Card("egg", numbers) for numbers in kit.eggs),
        *(Card("chick", numbers) for numbers in kit.chicks),
        *(Card("hen", numbers) for numbers in kit.hens),
    ]


def start(settings: Settings) -> tuple[Hens, list[Outcome]]:
    kit, players = settings[KIT], settings.players
    size, each = len(deck(kit)) + 1, max(1, settings[CARDS])
    if each * players > size:
        raise BadInputError(f"a deck of {size} cards cannot give {players} players {each} each")
    purses = (kit.purse - kit.stake,) * players
    return Hens(settings, kit, purses, kit.stake * players).carry_on([])
