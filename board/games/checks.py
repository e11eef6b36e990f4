"""Every call to a game's code, and the check of what comes back.

Nothing that a game returns reaches the rest of the program except through this file. A fault in
the rules raises `BrokenGameError`. One in the lines or the lights is noted, and costs only those.
"""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cache, partial, update_wrapper
from itertools import islice
from pathlib import Path
from pkgutil import resolve_name
from random import Random
from reprlib import repr as short
from typing import Annotated, Any, NamedTuple, TypeVar

import msgspec
from msgspec import Meta, Struct

from board.games.blame import BrokenGameError, WrongValueError, note, place_of, run
from board.games.events import Event, Lose, Outcome, Undone, Win
from board.games.game import Game, Player, Position
from board.games.lights import PICTURE_LIGHT, Lights, Now
from board.games.lines import Line
from board.games.moves import Due, Move
from board.games.settings import Option, Settings
from board.games.view import Seat, View
from wiring.drawing import Shape, Sheet
from wiring.files.errors import BadInputError
from wiring.parts import LAMP_SEATS, SPOTS, Part

T = TypeVar("T")

MOST_OUTCOMES, MOST_LINES = 1000, 100  # from one call, so that an endless generator is cut off
MOST_TIMERS = 1000  # in a row, with no chance for a player to move
SHORTEST_CHANCE = 0.2  # seconds; no hand can beat a shorter timer

# The types below say what a game's values must be like, and msgspec checks them against these.
Spot = Annotated[int, Meta(ge=1, le=SPOTS)]
Seconds = Annotated[float, Meta(ge=0, le=10**9)]  # the limits refuse NaN and infinity too
Words = Annotated[str, Meta(max_length=1000)]
Strength = Annotated[int, Meta(ge=0, le=255)]
Colour = tuple[Strength, Strength, Strength]


class _Option(Struct):
    title: str
    menu: dict[int | str, str]
    help: str
    metavar: str


class _Game(Struct):
    title: str
    goal: str
    needs: frozenset[Part]
    cover: str
    printables: str
    seat_rules: tuple[str, ...]


class _Due(Struct):
    action: Annotated[str, Meta(min_length=1)]
    seat: int
    spots: tuple[Spot, ...]
    answers: tuple[str, ...]
    seconds: Seconds | None


class _Seat(Struct):
    score: str | float
    holds: tuple[str, ...]


class _View(Struct):
    seats: tuple[_Seat, ...]
    winners: tuple[int, ...]
    picked: tuple[tuple[Spot, str], ...]
    status: str


class _Line(Struct):
    key: Words
    args: dict[str, Words | int | float | bool | tuple[int | str, ...] | None]
    seats: tuple[int, ...]
    kind: str
    owed: bool | int
    sound: str
    teaches: bool | int
    later: bool | int
    within: Seconds
    also: str
    words: Words


class _Lights(Struct):
    rim: dict[Spot, Colour]
    spots: dict[Spot, Colour]
    seats: dict[int, tuple[Colour, ...]]


class Step(NamedTuple):
    """A position, with what it asks and shows, and the outcomes that led to it."""

    position: Position
    due: Due | None
    view: View
    outcomes: list[Outcome]


def load_game(name: str, target: str) -> Game:
    """Import a game. In the one that is returned, `lines`, `lights` and `player` are checked."""
    game = run(name, target, lambda: _check_game(resolve_name(target)))
    try:
        pictures = run(name, target, _convert, game.pictures, dict[str, Colour], "pictures")
    except BrokenGameError as error:
        note(name, error.place, error.cause)
        pictures = dict(PICTURE_LIGHT)

    def checked(call: Callable[..., Any], function: Any) -> Any:
        return update_wrapper(partial(call, name, function), function, updated=())

    return game._replace(
        pictures=pictures,
        lines=checked(_call_lines, game.lines),
        lights=checked(_call_lights, game.lights),
        player=game.player and checked(_call_player, game.player),
    )


def first_step(game: Game, settings: Settings) -> Step:
    result = run(settings.game, game.start, game.start, settings, refusal=BadInputError)
    return _check_step(settings, game.start, result, ())


def step_without(
    game: Game, settings: Settings, step: Step, retired: frozenset[int]
) -> Step | None:
    """No retired spot is offered, whether or not the game has its own way of doing without."""
    if game.without:
        position = run(settings.game, game.without, game.without, step.position, retired)
        if position is None:
            return None
        step = _check_step(settings, game.without, (position, step.outcomes), ())
    if not step.due or not step.due.spots:
        return step
    spots = tuple(spot for spot in step.due.spots if spot not in retired)
    return step._replace(due=step.due._replace(spots=spots)) if spots else None


def next_step(settings: Settings, steps: Sequence[Step], position: Position, move: Move) -> Step:
    play = getattr(type(position), "play", position)
    return _check_step(settings, play, run(settings.game, play, lambda: position.play(move)), steps)


def printed_sheets(game: Game, settings: Settings) -> dict[str, Sheet]:
    """What a game wants printed, by the name of each file."""
    function = run(settings.game, game.printables, resolve_name, game.printables)
    sheets = run(settings.game, function, function, settings, refusal=BadInputError)
    return run(settings.game, function, _check_sheets, sheets)


def parse_option(game: str, option: Option[T], text: str) -> T:
    """Raises ValueError if the game's own `parse` refuses the text."""
    assert option.parse
    return option.check(run(game, option.parse, option.parse, text, refusal=ValueError))


def _check_game(game: object) -> Game:
    if not isinstance(game, Game):
        raise WrongValueError("it is not a board.games.Game")
    _convert(game._asdict(), _Game, "Game")
    if not isinstance(game.players, range) or not game.players or game.players[0] < 1:
        raise WrongValueError("`players` must be a range from 1 or more")
    if not isinstance(game.folder, Path | None):
        raise WrongValueError("`folder` must be a pathlib.Path")
    options = tuple(_items(game.options, Option, "`options`", 100))
    for option in options:
        if option.name in Settings().common or not re.fullmatch("[a-z][a-z0-9_]*", option.name):
            raise WrongValueError(f"an option cannot be called {option.name!r}")
        _convert(option, _Option, "Option")
        if not isinstance(option.values, range):
            _convert(option.values, tuple[str, ...], "Option.values")
        for value in (option.default, *option.menu):
            _check_encodes(option.check(value))
    return game._replace(options=options)


def _check_step(settings: Settings, rules: object, result: object, steps: Sequence[Step]) -> Step:
    """`rules` is the function that gave the result, which also answers for any plain attribute."""
    name = settings.game
    position, outcomes = run(name, rules, _check_result, result, settings)
    due_author = getattr(type(position), "due", None)
    view_author = getattr(type(position), "view", None)
    due_author = due_author if isinstance(due_author, property) else rules
    view_author = view_author if isinstance(view_author, property) else rules
    due = run(name, due_author, _check_due, position, settings, steps)
    view = run(name, view_author, _check_view, position, settings)
    ends = [outcome for outcome in outcomes if isinstance(outcome, Win | Lose)]
    if ends or not due:
        # The game can still be played, but its history and its last words would be wrong.
        winners = {seat for end in ends if isinstance(end, Win) for seat in end.seats}
        if due or not ends or winners != set(view.winners):
            cause = "a game ends with a Win or a Lose, nothing due, and its winners in the view"
            note(name, place_of(rules), cause)
    return Step(position, due, view, outcomes)


def _check_result(result: Any, settings: Settings) -> tuple[Position, list[Outcome]]:
    if not isinstance(result, tuple | list) or len(result) != 2 or not hasattr(result[0], "play"):
        raise WrongValueError(f"it must return a position and its outcomes, not {short(result)}")
    outcomes = _items(result[1], Outcome, "the outcomes", MOST_OUTCOMES)
    for outcome in outcomes:
        _check_tag(type(outcome))
        if isinstance(outcome, Win):
            if not _convert(outcome.seats, tuple[int, ...], "Win.seats"):
                raise WrongValueError("a Win must name a seat; if nobody has won, give Lose()")
            _check_seats(outcome.seats, settings.players, "Win.seats")
        stored = _check_encodes(outcome)
        # A replay compares the outcomes with those recorded, and NaN does not equal itself.
        if msgspec.msgpack.decode(stored) != msgspec.msgpack.decode(stored):
            raise WrongValueError(f"{type(outcome).__name__} holds a NaN")
    return result[0], outcomes


@cache
def _check_tag(kind: type[Outcome]) -> None:
    config = kind.__struct_config__
    if config.tag_field != "event" or not isinstance(config.tag, str) or config.array_like:
        raise WrongValueError(f"{kind.__name__} must have a word as its `tag`, and the usual form")
    boards_own: list[type[Event]] = [Win, Lose, Undone, *Event.__subclasses__()]
    for own in boards_own:
        same_tag = own is not Outcome and config.tag == own.__struct_config__.tag
        if same_tag and (own is Undone or not issubclass(kind, own)):
            raise WrongValueError(f"the tag {config.tag!r} belongs to the board's own event")


def _check_due(position: Position, settings: Settings, steps: Sequence[Step]) -> Due | None:
    due = position.due
    if due is None:
        return None
    if not isinstance(due, Due):
        raise WrongValueError(f"`due` must be a Due or None, not {short(due)}")
    action, seat, spots, answers, needs_angle, coops_on, seconds = due
    spots = tuple(spots) if isinstance(spots, range) else spots
    fields = {"action": action, "seat": seat, "spots": spots, "answers": answers}
    plain = _convert({**fields, "seconds": seconds}, _Due, "Due")
    _check_seats((seat,), settings.players, "Due.seat")
    if action == "pick" and not spots:
        raise WrongValueError('a "pick" needs `spots`')
    if answers and action in ("spin", "pick", "watch"):
        raise WrongValueError(f'a "{action}" cannot have `answers`')
    if action not in ("spin", "pick") and not answers and seconds is None:
        raise WrongValueError(f"{action!r} can never be met without `answers` or `seconds`")
    if seconds is not None and len(steps) >= MOST_TIMERS:
        dues = (due, *(step.due for step in steps[-MOST_TIMERS:]))
        if all(map(_only_time_passes, dues)):
            raise WrongValueError(f"{MOST_TIMERS} timers in a row have given no player a move")
    return Due(action, seat, plain.spots, plain.answers, needs_angle, coops_on, seconds)


def _only_time_passes(due: Due | None) -> bool:
    if not due or due.seconds is None:
        return False
    return due.seconds < SHORTEST_CHANCE or not (due.action in ("spin", "pick") or due.answers)


def _check_view(position: Position, settings: Settings) -> View:
    view = position.view
    if not isinstance(view, View):
        raise WrongValueError(f"`view` must be a View, not {short(view)}")
    _convert(view, _View, "View")
    if view.game != settings.game:
        raise WrongValueError(f"View.game must be `settings.game`, not {short(view.game)}")
    if [isinstance(seat, Seat) for seat in view.seats] != [True] * settings.players:
        raise WrongValueError(f"View.seats must have a Seat for each of {settings.players} players")
    _check_seats(view.winners, settings.players, "View.winners")
    _check_encodes(view)
    return view


def _call_lines(name: str, lines: Callable[..., object], event: Event, view: View) -> list[Line]:
    try:
        return run(name, lines, lambda: _check_lines(lines(event, view), view))
    except BrokenGameError as error:
        note(name, error.place, error.cause)
        return []


def _check_lines(given: object, view: View) -> list[Line]:
    lines = []
    for line in _items(given, Line, "the lines", MOST_LINES):
        plain = _convert(line, _Line, "Line")
        _check_seats(plain.seats, len(view.seats), "Line.seats")
        lines.append(Line(**msgspec.structs.asdict(plain)))
        _check_encodes(lines[-1])
    return lines


def _call_lights(name: str, lights: Callable[[Now], object], now: Now) -> Lights:
    try:
        return run(name, lights, lambda: _check_lights(lights(now), now.view))
    except BrokenGameError as error:
        note(name, error.place, error.cause)
        return Lights()


def _check_lights(lights: object, view: View) -> Lights:
    if not isinstance(lights, Lights):
        raise WrongValueError(f"it must return Lights, not {short(lights)}")
    try:
        plain = _convert(lights._asdict(), _Lights, "Lights")
    except WrongValueError as error:
        rule = f"spots are 1 to {SPOTS}, and a colour is three whole numbers up to 255"
        raise WrongValueError(f"{error} ({rule})") from None
    _check_seats(plain.seats, max(len(view.seats), LAMP_SEATS), "Lights.seats")
    return Lights(plain.rim, plain.spots, plain.seats)


def _call_player(name: str, player: Player, seen: Sequence[View], due: Due, random: Random) -> int:
    spot = run(name, player, player, seen, due, random)
    if type(spot) is not int or spot not in due.spots:
        cause = f"it must return one of the spots {due.spots}, not {short(spot)}"
        raise BrokenGameError(name, place_of(player), cause)
    return spot


def _check_sheets(sheets: object) -> dict[str, Sheet]:
    if not isinstance(sheets, Mapping):
        raise WrongValueError(f"it must return Sheets by name, not {short(sheets)}")
    for name, sheet in sheets.items():
        if not isinstance(name, str) or not re.fullmatch(r"\w[\w .-]*", name):
            raise WrongValueError(f"a sheet's name must be a plain file name, not {short(name)}")
        if not isinstance(sheet, Sheet):
            raise WrongValueError(f"{name!r} must be a wiring.drawing.Sheet, not {short(sheet)}")
        shapes = sheet.shapes
        if not isinstance(shapes, Sequence) or not all(isinstance(each, Shape) for each in shapes):
            raise WrongValueError(f"{name!r} may hold only Outlines, Circles and Texts")
    return dict(sheets)


def _items(given: object, kind: type[T], what: str, most: int) -> list[T]:
    if not isinstance(given, Iterable):
        raise WrongValueError(f"{what} must be a list, not {short(given)}")
    items = list(islice(given, most + 1))
    if len(items) > most:
        raise WrongValueError(f"{what} must come to an end, after {most} at most")
    for item in items:
        if not isinstance(item, kind):
            raise WrongValueError(f"each of {what} must be of type {kind.__name__}: {short(item)}")
    return items


def _check_seats(seats: Collection[int], players: int, what: str) -> None:
    for seat in seats:
        if not 1 <= seat <= players:
            raise WrongValueError(f"{what}: there is no seat {seat}; they run from 1 to {players}")


def _check_encodes(value: object) -> bytes:
    """Gives the value as a journal would keep it. The page and --json need it as JSON too."""
    try:
        msgspec.json.encode(value)
        return msgspec.msgpack.encode(value)
    except (TypeError, ValueError, OverflowError, RecursionError) as error:
        raise WrongValueError(f"{type(value).__name__} cannot be recorded: {error}") from None


def _convert(value: object, kind: type[T], what: str) -> T:
    try:
        return msgspec.convert(value, kind, from_attributes=True)
    except msgspec.ValidationError as error:
        complaint, _, path = str(error).partition(" - at ")
        within = path.rpartition("`$")[2].rstrip("`").replace("[...]", "")
        raise WrongValueError(f"{what}{within}: {complaint}") from None
