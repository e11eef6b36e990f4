"""The grown-up's options, behind a long hold: a tap moves on, and a hold changes."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec
from msgspec.structs import asdict

from board.games.catalogue import find_game
from board.games.events import Prompt
from board.games.settings import Option
from board.sensing.gestures import Pressed
from board.table.events import Announce, Changed, Hint, Leave, Preferences, Setup
from board.table.limits import limited, loudest
from board.table.menu import Menu
from wiring.files.errors import BadInputError

Values = Sequence[int | str]

VOLUMES = (100, 70, 45, 25, 12, 6, 3)
FIRST_VOLUMES = (20, 45, 70, 100)
OPTION_VALUES: Mapping[str, Values] = {
    "fox": ("jumps", "sound-only"),
    "play_minutes": (0, 15, 30, 45, 60, 90),
    "quiet_hours": ("off", "19:00-07:00", "20:00-07:00", "21:00-07:00"),
}
# These have no value to keep. The loop acts on their `Changed`.
REQUESTS = ("teach", "more_time")


def with_preference(preferences: Preferences, name: str, value: int | str) -> Preferences:
    try:
        return msgspec.convert(asdict(preferences) | {name: value}, Preferences)
    except msgspec.ValidationError as error:
        raise BadInputError(f"`{name}`: {str(error).partition(' - at')[0]}") from None


class Options:
    def __init__(self, setup: Setup, menu: Menu | None, announce: Announce) -> None:
        """At the menu, the game on offer has options too."""
        self.preferences, self.in_force = setup.preferences, setup.in_force
        self._setup, self._menu, self._announce = setup, menu, announce
        self._offers: tuple[str, ...] = ()
        self._last_hold_acted = False  # and there has been no tap since

    @property
    def prompt(self) -> Prompt | None:
        """None while they are closed."""
        return Prompt("option", subject=self._offers[0]) if self._offers else None

    @property
    def limited(self) -> Preferences:
        return limited(self._setup.profile, self.preferences, self.in_force)

    def open(self) -> None:
        self._offers = ("volume", "fox", *self._games_own(), "new-game", "shut-down")
        self._last_hold_acted = True
        if not self._setup.first_controls:
            self._offers += ("more_time",) * self.in_force.time_up
            self._offers += ("language", "teach", "play_minutes", "quiet_hours")

    def close(self) -> None:
        self._offers = ()

    def on_press(self, press: Pressed) -> None:
        if press.kind == "tap":
            self._offers, self._last_hold_acted = self._offers[1:], False
        elif press.kind != "holding":  # a hold acts before it is let go, so it needs no timing
            pass
        elif press.mashed and not (self._last_hold_acted or self._setup.first_controls):
            self._announce(Hint("wait-then-hold"))
        else:
            self._last_hold_acted = True
            self._change(self._offers[0])

    def set(self, name: str, value: int | str) -> None:
        """A value that the preference cannot have is ignored."""
        if name == "volume" and isinstance(value, int) and value <= 100:
            value = min(value, self._loudest)
        if name not in REQUESTS:
            try:
                self.preferences = with_preference(self.preferences, name, value)
            except BadInputError:
                return
        self._announce(Changed(name, value))
        if name == "quiet_hours" and value != "off" and self.in_force.time_unknown:
            self._announce(Hint("time-unknown"))

    @property
    def _loudest(self) -> int:
        return loudest(self._setup.profile, self.preferences, self.in_force)

    def _games_own(self) -> dict[str, Option[Any]]:
        options = find_game(self._menu.settings.game).options if self._menu else ()
        taken = (*Preferences.__struct_fields__, *REQUESTS)
        return {each.name: each for each in options if each.menu and each.name not in taken}

    def _change(self, name: str) -> None:
        if self._menu and (option := self._games_own().get(name)):
            value = _after(self._menu.settings[option], tuple(option.menu))
            self._menu.last = self._menu.last.replace(**{name: value})
            self._announce(Changed(name, value))
        elif name in ("new-game", "shut-down"):
            self._announce(Leave("menu" if name == "new-game" else "shut-down"))
        elif name in REQUESTS:
            self.set(name, "on")
        elif name == "volume":
            self._change_volume()
        else:
            values = self._setup.languages if name == "language" else OPTION_VALUES[name]
            self.set(name, _after(getattr(self.preferences, name), values))

    def _change_volume(self) -> None:
        """Each hold is a step quieter. After the quietest comes the loudest that is allowed."""
        now = self.limited.volume
        if self._setup.first_controls:
            self.set("volume", _after(now, FIRST_VOLUMES))
            return
        self.set("volume", next((step for step in VOLUMES if step < now), self._loudest))
        if self.limited.volume == VOLUMES[-1] < self._loudest:
            self._announce(Hint("quietest"))


def _after(now: int | str, values: Values) -> Any:
    """An option's next value. One that is not in the list goes to the first."""
    return values[(values.index(now) + 1) % len(values) if now in values else 0]
