"""The one owner of all that outlasts a game. It follows the table's events, and tells it the rules.

Only what somebody chooses is remembered: not what a resumed game had, nor what a command line gave
for one run.
"""

import logging
from collections.abc import Mapping, Sequence
from datetime import datetime
from functools import partial
from pathlib import Path

from msgspec.structs import asdict, replace

from board.games.events import Lose, Undone, Win
from board.games.settings import Settings
from board.household import history_file
from board.household.choices import VERSION, Choices, ChoicesFile, FamilyRecord, LastGame
from board.household.clock import WallClock
from board.household.history_file import Entry
from board.household.limits import LimitKeeper
from board.household.saver import Saver, Saving
from board.table.events import Changed, Moment, Scene, Start
from board.table.house_rules import HouseRules, Preferences
from board.table.options import ACTIONS
from board.table.playable import check_for_board, switched
from hal.board import SECOND
from wiring.files.errors import BadInputError
from wiring.profile import Profile

log = logging.getLogger(__name__)


class Household:
    def __init__(
        self,
        profile: Profile,
        folder: Path | None = None,
        clock: WallClock | None = None,
        *,
        guest: bool = False,
    ) -> None:
        """With no `folder` it keeps nothing, and with no `clock` it never knows the time.

        A `guest` profile, such as the simulator's, is not the family's own. Where it differs from
        theirs, nobody has edited anything.
        """
        self._profile, self._clock, self._folder = profile, clock, folder
        self._usual = Preferences.of(profile)
        self._file = ChoicesFile(folder / "choices.toml", self._usual) if folder else None
        self._saver = Saver(folder)
        self.saving: Saving | None = None  # the latest save of the choices
        # Whether something that a person chose, or a game's line in the history, has been lost.
        self.cannot_save = self.cannot_record = False
        self._stored = stored = self._file and self._file.stored
        if stored and guest:
            self._usual = stored.profile
        self._preferences = _with_edits(stored, self._usual) if stored else self._usual
        self._family = stored.family if stored else FamilyRecord()
        self._options = dict(stored.last.options) if stored else {}  # of every game, as chosen
        # These three may differ from what is stored, for this run.
        self.last = _playable(stored.last) if stored else Settings()
        self.names, self.language = self._family.names, self._preferences.language
        self._languages: tuple[str, ...] = (self.language,)
        self._offers_checkups = False
        self._limits = LimitKeeper(profile.limits, self._family.tally)
        self._limits.update(0, self._preferences, None, self._time_of_day())
        self._scene: Scene | None = None
        self._looked_at: int | None = None
        self._entry: Entry | None = None
        self._make_rules()

    @property
    def volume(self) -> int:
        """As the limits leave it."""
        return self.rules.limited(self._profile).volume

    @property
    def game_in_hand(self) -> bool:
        """Whether a game was under way when play time was last counted."""
        return self._limits.game_in_hand

    @property
    def minutes_left(self) -> int | None:
        """Of play time, or None if there is no limit."""
        return self._limits.minutes_left(self._preferences)

    def has_learnt(self, game: str) -> bool:
        return game in self._family.learnt

    def speak_for_now(self, language: str, languages: Sequence[str], names: Sequence[str]) -> None:
        self.language, self._languages, self.names = language, tuple(languages), tuple(names)
        self._make_rules()

    def offer_checkups(self) -> None:
        self._offers_checkups = True
        self._make_rules()

    def choose(self, option: str, value: int | str) -> None:
        """For a choice that is made while no table is open."""
        self._change(option, value)
        self._make_rules()
        self._save(chosen=True)

    def check_change(self, option: str, value: int | str) -> None:
        if option == "language" and value not in self._languages:
            raise BadInputError(f"`language` must be one of {', '.join(self._languages)}")
        if option in Preferences.__struct_fields__:
            self._preferences.changed(option, value)
        elif option not in ACTIONS:
            raise BadInputError(f"there is no setting `{option}`")

    def start_from(self, settings: Settings) -> None:
        """A command line may change the game's settings, for this run."""
        self.last = settings.replace(**{**self.last.options, **settings.options})

    def next_game(self, latest: Settings) -> Settings:
        """The latest game and its players. Its own options and pictures may be an older game's."""
        return self.last.replace(**latest.common | {"layout": self.last.layout})

    def choose_options(self, options: Mapping[str, int | str]) -> None:
        """Somebody has set these options of a game, with the button or on the page."""
        self._options |= options
        self.last = self.last.replace(**options)

    def play(self, settings: Settings) -> None:
        """A new game has been set up. It and its players will be offered next time."""
        self.last = self.next_game(settings)
        self._save()

    def tell_time(self, now: datetime) -> None:
        if self._clock:
            self._clock.tell(now)

    def rename(self, names: Sequence[str]) -> None:
        self.names = tuple(names)
        self._family = replace(self._family, names=self.names)
        self._save(chosen=True)

    def on_moment(self, moment: Moment, settings: Settings, journal: Path | None) -> None:
        """`settings` are those of the game or menu, and `journal` is where it is recorded."""
        entry, self._scene = self._entry, moment.scene
        for event in moment.events:
            if isinstance(event, Start):
                entry = history_file.new_entry(settings, journal)
            elif isinstance(event, Changed):
                self._change(event.option, event.value)
            elif entry and isinstance(event, Undone):
                entry = replace(entry, result="unfinished", winners=())
            elif entry and isinstance(event, Win | Lose):
                seats = event.seats if isinstance(event, Win) else ()
                entry = replace(entry, result="won" if seats else "lost", winners=seats)
                learnt = tuple(sorted({*self._family.learnt, settings.game}))
                self._family = replace(self._family, learnt=learnt)
            if isinstance(event, Start | Changed | Win | Lose):
                self.look(moment.time)
            if isinstance(event, Changed | Win | Lose):
                self._save(chosen=isinstance(event, Changed))
        # Names that are changed after the end are for the next game.
        if entry and (moment.moves or moment.begins):
            entry = replace(entry, names=self.names[: entry.players])
            if self._folder and (entry != self._entry or moment.begins):
                dated = replace(entry, when=self._time_of_day())
                append = partial(history_file.append_entry, self._folder, dated)
                self._saver.write(append, self._note_unrecorded)
            self._entry = entry

    def on_tick(self, time: int) -> None:
        self._saver.check()
        if self._looked_at is None or time >= self._looked_at + SECOND:
            self.look(time)

    def look(self, time: int) -> None:
        """Brings the limits up to date."""
        seconds = 0 if self._looked_at is None else max(0, time - self._looked_at) / SECOND
        self._looked_at = time
        self._limits.update(seconds, self._preferences, self._scene, self._time_of_day())
        self._make_rules()
        if (tally := self._limits.tally) != self._family.tally:
            self._family = replace(self._family, tally=tally)
            self._save()

    def close(self) -> None:
        self._saver.close()

    def _time_of_day(self) -> datetime | None:
        return self._clock.now() if self._clock else None

    def _make_rules(self) -> None:
        preferences = replace(self._preferences, language=self.language)
        self.rules = HouseRules(
            preferences, self._limits.in_force, self._languages, self._offers_checkups
        )

    def _change(self, option: str, value: int | str) -> None:
        if option == "volume" and self._limits.in_force.quiet:
            option = "quiet_volume"  # the daytime volume comes back in the morning
        if option == "teach":
            self._family = replace(self._family, learnt=())
        elif option == "more_time":
            self._limits.start_afresh()
        elif option in Preferences.__struct_fields__:
            self._preferences = self._preferences.changed(option, value)
        else:
            self.choose_options({option: value})
        if option == "language":
            self.language = str(value)

    @property
    def _choices(self) -> Choices:
        last, options = self.last, dict(self._options)
        game = LastGame(last.game, last.players, last.computer_seats, last.seat_rules, options)
        return Choices(VERSION, self._usual, self._preferences, game, self._family)

    def _save(self, chosen: bool = False) -> None:
        """What a person has `chosen` is always written, so that they learn whether it is kept."""
        if not self._file:
            return
        choices = self._choices
        if chosen or choices != self._stored:
            self._stored, if_failed = choices, self._note_unsaved if chosen else None
            self.saving = self._saver.write(partial(self._file.save, choices), if_failed)

    def _note_unsaved(self) -> None:
        self.cannot_save = True

    def _note_unrecorded(self) -> None:
        self.cannot_record = True


def _with_edits(stored: Choices, usual: Preferences) -> Preferences:
    """A setting that has been edited in the profile since it was chosen takes the new value."""
    before = asdict(stored.profile)
    edited = {name: value for name, value in asdict(usual).items() if value != before[name]}
    return replace(stored.preferences, **edited)


def _playable(last: LastGame) -> Settings:
    try:
        check_for_board(settings := switched(last.applied_to(Settings()), last.game))
    except BadInputError as error:
        log.warning("the last game cannot be offered: %s; starting from the usual game", error)
        return Settings()
    return settings
