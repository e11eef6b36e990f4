"""Between a journal's records and the live types. A renamed live field is mapped here."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from board import deprecated
from board.games.catalogue import find_game
from board.games.events import Event, Outcome
from board.games.moves import Choose, Move, Pick, Spin, TimeUp, Undo
from board.games.settings import Settings
from board.journal import records
from board.journal.records import Plain
from board.table.events import InForce, Preferences
from board.table.table import Command, Input, Moment, Setup
from hal.board import Levels, Notice
from wiring.files.errors import BadInputError
from wiring.profile import Profile

T = TypeVar("T")


def store_setup(setup: Setup) -> records.Setup:
    # A journal may go with a bug report, so it holds no path or address of the user's machine.
    profile = msgspec.to_builtins(replace(setup.profile, port=""))
    del profile["page"]
    return records.Setup(
        profile=profile,
        settings=_store_settings(setup.settings),
        comfort=_recast(setup.preferences, records.Preferences),
        start=records.Levels(*setup.start),
        home_mark=setup.home_mark,
        resumed=None if setup.resumed is None else tuple(map(_store_move, setup.resumed)),
        in_force=_recast(setup.in_force, records.InForce),
        languages=setup.languages,
        controls=1 if setup.first_controls else 2,
    )


def load_setup(stored: records.Setup) -> Setup:
    return Setup(
        profile=_recast(stored.profile, Profile),
        settings=load_settings(stored.settings),
        preferences=_recast(stored.comfort, Preferences),
        start=Levels(*stored.start),
        home_mark=stored.home_mark,
        resumed=None if stored.resumed is None else tuple(map(load_move, stored.resumed)),
        in_force=_recast(stored.in_force, InForce),
        languages=stored.languages,
        first_controls=stored.controls == 1,
    )


def _store_settings(settings: Settings) -> records.Settings:
    """Defaults are stored too, because a later release may change them."""
    own = {option.name: settings[option] for option in find_game(settings.game).options}
    if settings.game in deprecated.FIRST_GAMES:
        fields = deprecated.store_first_options({**settings.options, **own})
    else:
        # As they will be read back, so that the same settings compare equal.
        fields = {
            **deprecated.FIRST_OPTIONS,
            "options": msgspec.msgpack.decode(records.encode(own)),
        }
    return _recast(settings.common | fields, records.Settings)


def load_settings(stored: records.Settings) -> Settings:
    fields = msgspec.structs.asdict(stored)
    first = stored.game in deprecated.FIRST_GAMES
    options = deprecated.load_first_options(fields) if first else stored.options
    return Settings(**options | {name: fields[name] for name in Settings().common})


def _store_move(move: Move) -> records.Move:
    match move:
        case Spin(home_mark):
            return records.Spin(home_mark)
        case Pick(spot):
            return records.Pick(spot)
        case Choose(answer):
            return records.Give(answer)
        case TimeUp():
            return records.TimeUp()


def load_move(stored: records.Move) -> Move:
    match stored:
        case records.Spin(home_mark):
            return Spin(home_mark)
        case records.Pick(spot):
            return Pick(spot)
        case records.Give(answer):
            return Choose(answer)
        case records.TimeUp():
            return TimeUp()


def load_move_or_undo(stored: records.Move | records.Undo) -> Move | Undo:
    return Undo() if isinstance(stored, records.Undo) else load_move(stored)


def store_moment(moment: Moment) -> records.Decided:
    return records.Decided(
        moment.time,
        [records.Undo() if isinstance(move, Undo) else _store_move(move) for move in moment.moves],
        [msgspec.Raw(records.encode(event)) for event in moment.events],
    )


def store_input(batch: records.Batch, other: Input | None) -> None:
    """Put an input that is not an edge into its batch."""
    match other:
        case Levels(time, levels):
            batch.levels = records.Levels(time, levels)
        case Notice(time, kind):
            batch.notice = records.Notice(time, kind)
        case Command(time, name, value):
            batch.command = records.Command(time, name, value)


def load_input(batch: records.Batch) -> Levels | Notice | Command | None:
    if batch.levels:
        return Levels(*batch.levels)
    if batch.notice:
        return Notice(*batch.notice)
    return Command(*batch.command) if batch.command else None


def load_events(decided: records.Decided, made: Iterable[Outcome] = ()) -> list[Event]:
    """The recorded events that have a type. Games may share a tag, so the rules' own come first."""
    events: list[Event] = []
    kinds: list[type[Event]] = [*(type(outcome) for outcome in made), *_family(Event)]
    for plain in decided.plain_events():
        for kind in kinds:
            if kind.__struct_config__.tag == plain.get("event"):
                with suppress(msgspec.ValidationError):
                    events.append(msgspec.convert(plain, kind))
                    break
    return events


def recorded_outcomes(decided: records.Decided) -> list[Plain]:
    """An undo's `view` is left out: it follows from the moves, and its shape may change."""
    tags = {kind.__struct_config__.tag for kind in _family(Outcome)}
    outcomes = [event for event in decided.plain_events() if event.get("event") in tags]
    for outcome in outcomes:
        if outcome["event"] == "undo":
            outcome.pop("view", None)
    return outcomes


def as_plain(value: msgspec.Struct) -> Plain:
    plain: Plain = msgspec.msgpack.decode(records.encode(value))
    return plain


def agrees(new: object, recorded: object) -> bool:
    """A later release may add fields to an event, but not change those that were there."""
    if isinstance(new, dict) and isinstance(recorded, dict):
        return all(key in new and agrees(new[key], value) for key, value in recorded.items())
    if isinstance(new, list) and isinstance(recorded, list):
        return len(new) == len(recorded) and all(map(agrees, new, recorded))
    return new == recorded


def _family(kind: type[Event]) -> Iterator[type[Event]]:
    for child in kind.__subclasses__():
        yield child
        yield from _family(child)


def _recast(value: Any, kind: type[T]) -> T:
    """Copy field by field. A field that only one of the types has is an error."""
    try:
        return msgspec.convert(msgspec.to_builtins(value), kind)
    except msgspec.ValidationError as error:
        raise BadInputError(str(error).replace("`$.", "`")) from None
