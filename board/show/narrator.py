"""From events to lines: those that every game shares, and each game's own."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from board.games.catalogue import find_game
from board.games.events import Event, Lose, Outcome, Prompt, Recap, ShownAgain, Undone, Win
from board.games.lines import Line, Moved
from board.games.moves import Pick, Spin
from board.games.view import View
from board.table.events import (
    Changed,
    Doubt,
    Doze,
    Fault,
    FoxMissed,
    Hint,
    Joined,
    Leave,
    Left,
    Scene,
    Seated,
    SeatTapped,
    Start,
    SumAsked,
)
from board.table.options import OPTION_VALUES
from wiring.parts import ANIMALS

CALL_SECONDS = 3.5  # from a move until the next player has been called
HINT_SOUNDS = {
    "hello": "hello",
    "holding": "peep",
    "holding-to-play-on": "peep",
    **dict.fromkeys(("taken", "not-mine", "table-full"), "cluck"),
    **dict.fromkeys(("early-spin", "mid-round", "no-angle"), "oops"),
}
WORDLESS_HINTS = {"not-now": "cluck"}
QUIET_FROM = dict(zip(OPTION_VALUES["quiet_hours"], ("off", "seven", "eight", "nine"), strict=True))
CALL_A_GROWN_UP = Line("call-a-grown-up")
CALLS = (CALL_A_GROWN_UP.key, "hint-call-a-grown-up")
SPIN_IF_STUCK = Line("prompt-spin-if-stuck", kind="prompt")


def lines_together(events: Sequence[Event], scene: Scene) -> list[Line]:
    """The lines for one instant. A grown-up is called once, however many events need one.

    A doubt comes straight after that call, since the next pick ends the chance to act on it.
    """
    said = [line for event in events for line in lines(event, scene)]
    calls = [line for line in said if line.key in CALLS]
    doubts = [line for line in said if line.kind == "doubt"]
    if not calls:
        return said
    first = said.index(calls[0])
    call = next((line for line in calls if line.owed), calls[0])
    before, after = (
        [n for n in part if n not in calls + doubts] for part in (said[:first], said[first:])
    )
    return [*before, call, *doubts, *after]


def lines(event: Event, scene: Scene) -> list[Line]:
    view = scene.view
    match event:
        case Prompt():
            return _prompt(event, scene)
        case Hint(kind) if kind in WORDLESS_HINTS:
            return [Line("", sound=WORDLESS_HINTS[kind])]
        case Hint("spin-cancelled"):
            return [Line("undone", kind="hint", sound="rewind")]
        case Hint("last-game"):
            return [Line("hint-last-game", kind="limit", owed=True, later=True, within=30)]
        case Hint("playing-on"):  # it tells of a loose magnet, so no move may cut it off
            return [Line("hint-playing-on", kind="hint", owed=True, within=30)]
        case Hint("press-down"):
            return [Line("hint-press-down", kind="hint", owed=True, later=True, within=30)]
        case SumAsked(number, less):
            return [Line("sum", {"number": number, "less": less}, kind="prompt")]
        case Doubt(seat=seat, move=move):
            what = (
                "pick" if isinstance(move, Pick) else "spin" if isinstance(move, Spin) else "choice"
            )
            return [Line("doubt", {"move": what}, (seat,), "doubt", owed=True, within=30)]
        case Hint(kind):
            return [Line(f"hint-{kind}", kind="hint", sound=HINT_SOUNDS.get(kind, ""))]
        case Start(game, resumed=resumed):
            return list(_welcome(game, resumed, view))
        case Undone():
            undone = Line("undone", kind="undo", owed=True, sound="rewind", within=6)
            return [undone, *own_lines(event, view)]
        case Win(seats):
            own = own_lines(event, view)
            if any(line.kind == "win" for line in own):
                return own
            win = Line("win", seats=seats, kind="win", owed=True, within=4)
            return [win, Line("hooray", sound="tune"), *own]
        case Recap() | ShownAgain() | Moved():
            return own_lines(event, view)
        case Lose():
            return own_lines(event, view) or [Line("lose", kind="lose", owed=True, sound="oops")]
        case Joined(seat, ""):
            joined = Line("joined", seats=(seat,), sound=_call(seat))
            return [joined, Line("prompt-menu-joined", kind="prompt")]
        case Joined(seat, rules):
            return [Line("joined-rules", seats=(seat,)), title(rules)]
        case Seated(seat):
            return [Line("joined", seats=(seat,), sound=_call(seat)), Line("how-to-leave")]
        case SeatTapped(seat, computer=True):
            return [Line("computer", seats=(seat,))]
        case SeatTapped(seat):
            more = [Line("screen-who-else")] if scene.on_screen else []
            return [Line("joined", seats=(seat,), sound=_call(seat)), *more]
        case Left(seat):
            return [Line("left", seats=(seat,))]
        case Changed("quiet_hours", hours):
            return [changed_line(view.game, "quiet_hours", QUIET_FROM.get(hours, "other"))]
        case Changed(option, value):
            return [changed_line(view.game, option, value)]
        case Fault(play_waits=False):
            return [replace(line, kind="fault", owed=True, within=30) for line in _fault(event)]
        case FoxMissed():
            return [Line("", sound="fox")]
        case Doze():
            return [Line("doze", sound="snore")]
        case Leave("shut-down"):
            return [Line("goodbye")]
    return own_lines(event, view) if isinstance(event, Outcome) else []


def own_lines(event: Event, view: View) -> list[Line]:
    return list(find_game(view.game).lines(event, view))


def title(game: str) -> Line:
    return Line(f"{game}-title", words=f"{find_game(game).title}!")


def goal(game: str) -> Line:
    return Line(f"{game}-goal", words=find_game(game).goal)


def option_line(game: str, name: str) -> Line:
    found = find_game(game)
    for option in found.options:
        if option.name == name:
            key = f"{found.folder.name if found.folder else game}-option-{name}"
            return Line(key, kind="prompt", words=f"{option.title}. Hold to change it.")
    return Line(f"option-{name}", kind="prompt")


def changed_line(game: str, name: str, value: int | str) -> Line:
    found = find_game(game)
    for option in found.options:
        if option.name == name:
            key = f"{found.folder.name if found.folder else game}-changed-{name}"
            return Line(key, {"value": value}, words=option.menu.get(value, str(value)))
    return Line(f"changed-{name}", {"value": value})


def _call(seat: int) -> str:
    return ANIMALS[seat - 1]


def _prompt(prompt: Prompt, scene: Scene) -> list[Line]:
    if scene.asks_for_move:
        stuck = prompt.again and prompt.spots and not scene.on_screen
        return [*_turn(prompt, scene), *([SPIN_IF_STUCK] if stuck else [])]
    asks = []
    match prompt.want:
        case "nudge" if prompt.spots:
            asks = [Line("hint-early-spin"), Line("prompt-nudge")]
        case "coops" if prompt.again:
            asks = [Line("prompt-coops-again"), SPIN_IF_STUCK]
        case "coops":
            asks = [Line("prompt-coops", {"gaps": len(prompt.spots)})]
        case "together" if prompt.again:
            asks = [Line("prompt-together"), SPIN_IF_STUCK]
        case "no-magnet":
            asks = [CALL_A_GROWN_UP, Line("fault-no-magnet"), Line("prompt-play-without")]
        case "menu" if scene.on_screen:
            ask = "screen-menu-joined" if scene.view.seats else "screen-menu"
            asks = [title(prompt.subject), goal(prompt.subject), Line(ask)]
        case "resume" | "rematch" if scene.on_screen:
            asks = [Line(f"screen-{prompt.want}")]
        case "menu":
            ask = "prompt-menu-joined" if scene.view.seats else "prompt-menu"
            asks = [title(prompt.subject), Line(ask)]
        case "option":
            asks = [option_line(scene.view.game, prompt.subject)]
        case "dead-spot":
            faults = (Line("fault-dead-spot", {"spot": spot}) for spot in prompt.spots)
            asks = [CALL_A_GROWN_UP, *faults, Line("game-is-safe")]
        case "encoder" | "index" | "link":
            asks = [CALL_A_GROWN_UP, Line(f"fault-{prompt.want}"), Line("game-is-safe")]
        case want if want != "wait":
            asks = [Line(f"prompt-{want}")]
    return [replace(line, kind="prompt") for line in asks]


def _turn(prompt: Prompt, scene: Scene) -> list[Line]:
    """A game's own line of the kind "turn" takes the place of the shared one."""
    own, seats = own_lines(prompt, scene.view), (prompt.seat,)
    if prompt.want not in ("spin", "pick"):
        return own
    if scene.view.seats[prompt.seat - 1].computer:
        key = f"screen-computer-{prompt.want}" if scene.on_screen else f"{prompt.want}-for-computer"
        return [Line(key, seats=seats, kind="turn", within=CALL_SECONDS)]
    lesson = [Line("teach-spin", kind="lesson", teaches=True)] if prompt.want == "spin" else []
    if any(line.kind == "turn" for line in own):
        return [*own, *lesson]
    call = Line(prompt.want, {}, seats, "turn", sound=_call(prompt.seat), within=CALL_SECONDS)
    return [call, *own, *lesson]


def _fault(fault: Fault) -> list[Line]:
    if fault.symptom == "side-lobes":
        return [CALL_A_GROWN_UP, Line("fault-side-lobes")]
    if (spot := fault.part.removeprefix("reed")).isdigit():
        key = "fault-noisy-spot" if fault.symptom == "rattles" else "fault-dead-spot"
        return [CALL_A_GROWN_UP, Line(key, {"spot": int(spot)}), Line("spot-retired")]
    return [CALL_A_GROWN_UP, Line(f"fault-{fault.part}", words=fault.remedy)]


def _welcome(game: str, resumed: bool, view: View) -> Iterator[Line]:
    computers = tuple(n for n, seat in enumerate(view.seats, 1) if seat.computer)
    people = tuple(n for n, seat in enumerate(view.seats, 1) if not seat.computer)
    if resumed:
        yield from (Line("welcome-back", sound="crow"), title(game))
        return
    yield replace(title(game), sound="crow")
    yield goal(game)
    if people:
        yield Line("players", seats=people)
    if computers:
        yield Line("computer", seats=computers)
