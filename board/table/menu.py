"""Choosing a game with no screen: a tap changes it, a lifted coop joins, a spin starts."""

from collections.abc import Collection
from typing import NamedTuple

from board.games.catalogue import all_games, find_game
from board.games.events import Prompt
from board.games.settings import Settings
from board.games.view import Seat, View
from board.sensing.gestures import Covered, Gesture, Lifted, Moved, Pressed, Spun, Stopped
from board.table.events import Announce, Hint, Joined, Leave, Left, Seated
from board.table.playable import playable, switched
from wiring.parts import SPOTS, Part


class Player(NamedTuple):
    coop: int  # the spot where it stood when the menu began
    rules: str | None = None  # if this seat has asked for its own


class Menu:
    def __init__(
        self, last: Settings, parts: Collection[Part], can_resume: bool, announce: Announce
    ) -> None:
        self._last = last
        self._announce = announce
        games = [game for game in all_games() if playable(_fewest(last, game), parts)]
        first = games.index(last.game) if last.game in games else 0
        self._offers: list[str | None] = [None] * can_resume + [*games[first:], *games[:first]]
        self._joined: list[Player] = []
        self._seats = 0  # how many of them the game on offer has room for
        self._turned = 0  # stops
        self._leaving: int | None = None  # the coop of a player who is holding it up again

    @property
    def settings(self) -> Settings:
        """The game on offer, for those who have joined or else for the last game's players."""
        return self._settings(self._joined[: self._seats])

    @property
    def view(self) -> View:
        return View(self.settings.game, (Seat(),) * self._seats)

    @property
    def prompt(self) -> Prompt:
        game = self._offers[0]
        return Prompt("menu", subject=game) if game else Prompt("resume")

    def on_gesture(self, gesture: Gesture) -> None:
        game = self._offers[0]
        match gesture:
            case Pressed("tap") if self._leaving is not None:
                self._leave()
            case Pressed("tap"):
                self._next_offer()
            case Pressed("hold") if game and self._seats:
                self._change_rules(game)
            case Lifted(spots) if game:
                for spot in spots:
                    self._join(self._coop(spot))
            case Lifted():
                self._announce(Hint("not-now"))
            case Covered(spot) if self._coop(spot) == self._leaving:
                self._leaving = None
            case Moved():
                self._leaving = None
            case Stopped(stops):
                self._turned += stops
            case Spun():
                self._announce(Leave("game" if game else "resume"))

    def set_option(self, name: str, value: int | str) -> None:
        self._last = self._last.replace(**{name: value})

    def clear_seats(self) -> None:
        self._joined, self._seats, self._leaving = [], 0, None

    def offer_to_resume(self) -> None:
        while None in self._offers[1:]:
            self._offers.append(self._offers.pop(0))

    def _coop(self, spot: int) -> int:
        return (spot - 1 - self._turned) % SPOTS + 1

    def _next_offer(self) -> None:
        """Players who did not fit in one game get their seats back in the next that has room."""
        self._offers.append(self._offers.pop(0))
        self._joined = [Player(player.coop) for player in self._joined]
        self._fill_seats()
        if self._offers[0] and self._seats < len(self._joined):
            self._announce(Hint("table-full"))

    def _fill_seats(self) -> None:
        self._seats = len(self._joined)
        while self._seats and not playable(self.settings):
            self._seats -= 1

    def _join(self, coop: int) -> None:
        seated = self._joined[: self._seats]
        if coop in (coops := [player.coop for player in seated]):
            self._leaving = coop
            self._announce(Seated(coops.index(coop) + 1))
        elif playable(self._settings(joined := [*seated, Player(coop)])):
            self._joined, self._seats = joined, len(joined)
            self._announce(Joined(len(joined)))
        else:
            self._announce(Hint("table-full"))

    def _leave(self) -> None:
        place = [player.coop for player in self._joined].index(self._leaving or 0)
        del self._joined[place]
        self._leaving = None
        self._fill_seats()
        self._announce(Left(place + 1))
        if place < self._seats:
            self._announce(Hint("seats-moved"))

    def _change_rules(self, game: str) -> None:
        """A hold gives the newest seat the next set of rules that can share this table."""
        if kinds := find_game(game).seat_rules:
            *others, newest = self._joined[: self._seats]
            rules = kinds[(kinds.index(newest.rules or game) + 1) % len(kinds)]
            newest = newest._replace(rules=rules)
            if playable(self._settings([*others, newest])):
                self._joined[len(others)] = newest
                self._announce(Joined(self._seats, rules))

    def _settings(self, joined: list[Player]) -> Settings:
        last, game = self._last, self._offers[0] or self._last.game
        if joined:
            return _seated(last, game, [player.rules or game for player in joined])
        as_before = switched(last, game).replace(seat_rules=last.seat_rules * (game == last.game))
        if not find_game(game).computer:
            people = max(1, last.players - len(last.computer_seats))
            as_before = as_before.replace(players=people, first_seat=1, computer_seats=())
        return as_before if playable(as_before) else _fewest(last, game)


def _fewest(last: Settings, game: str) -> Settings:
    return _seated(last, game, [game] * find_game(game).players[0])


def _seated(last: Settings, name: str, rules: list[str]) -> Settings:
    """The computer takes any seats that the game still needs."""
    game = find_game(name)
    spare = tuple(range(len(rules) + 1, game.players[0] + 1))
    rules = rules + [name] * len(spare)
    return switched(last, name).replace(
        players=len(rules),
        first_seat=1,
        computer_seats=spare if game.computer else (),
        seat_rules=() if set(rules) == {name} else tuple(rules),
    )
