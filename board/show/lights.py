"""From a scene to the 48 LEDs. Nothing flashes more than twice a second."""

from collections.abc import Mapping, Sequence
from functools import cache

from board.games.catalogue import find_game
from board.games.lights import (
    FOX_ORANGE,
    OFF,
    PICTURE_LIGHT,
    STRAW,
    WHITE,
    Lights,
    Now,
    Rgb,
    breath,
    dim,
)
from board.table.events import Scene
from hal.board import MS, SECOND, Frame
from wiring.parts import COLOURS, LAMP_SEATS, SEAT_LAMPS, SPOTS

BEAT = 125 * MS

AMBER, ALARM = (255, 140, 0), (255, 0, 120)
RETIRED = dim(ALARM, 0.3)
PARTY = tuple(PICTURE_LIGHT[colour] for colour in COLOURS)
COMET = (1.0, 0.35, 0.1)
EVERY_SPOT = range(1, SPOTS + 1)


def paint(scene: Scene, beat: int, bearing: int, clockwise: bool, fox: bool) -> Frame:
    """`bearing` is the rim LED that the turning field has reached."""
    own = _games_own(scene, beat)
    if scene.dozing:
        return (OFF,) * 2 * SPOTS + _seats(scene, own.seats, dim(WHITE, 0.05))
    strength = breath(beat * BEAT / SECOND)
    if scene.prompt.want == "wait":
        rim = _comet(bearing, clockwise, STRAW)
    elif fox:
        rim = _blink(EVERY_SPOT, FOX_ORANGE, beat)
    else:
        rim = _rim(scene, beat, strength)
        if scene.asks_for_move and own.rim:
            rim = tuple(map(own.rim.get, EVERY_SPOT, rim))
        # A spot may be retired, and its light spoken of, while a spin is due.
        want = scene.prompt.want
        if scene.retired and (want in ("pick", "menu") or (want == "spin" and not own.rim)):
            rim = tuple(RETIRED if spot in scene.retired else rim[spot - 1] for spot in EVERY_SPOT)
    return _spots(scene, own.spots) + rim + _seats(scene, own.seats, dim(WHITE, strength))


def _games_own(scene: Scene, beat: int) -> Lights:
    if scene.at_menu:
        return Lights()
    seconds = max(0, beat * BEAT - (scene.timer_began or 0)) / SECOND
    now = Now(scene.view, scene.prompt, seconds, scene.home_mark)
    return find_game(scene.view.game).lights(now)


def _spots(scene: Scene, own: Mapping[int, Rgb]) -> Frame:
    lit = dict.fromkeys(EVERY_SPOT, OFF) | dict(own)
    for spot, picture in scene.showing:
        lit[spot] = find_game(scene.view.game).pictures.get(picture, WHITE)
    return tuple(map(lit.__getitem__, EVERY_SPOT))


def _rim(scene: Scene, beat: int, strength: float) -> Frame:
    prompt = scene.prompt
    match prompt.want:
        case "spin" | "menu" | "resume":
            return _comet(beat % SPOTS, True, dim(STRAW, 0.5))
        case "pick" if not prompt.spots:
            glow = dim(STRAW, 0.35 * strength)
            return _ring(scene.open_spots, glow)
        case "pick":
            return _blink(prompt.spots, WHITE, beat)
        case "coops" | "together":
            return _blink(prompt.spots, AMBER, beat)
        case "nudge":
            return _blink(EVERY_SPOT[::3], AMBER, beat)
        case "rematch" if scene.view.winners:
            return tuple(PARTY[(led - beat // 4) % len(PARTY)] for led in range(SPOTS))
        case "rematch":
            return (dim(FOX_ORANGE, 0.35 * strength),) * SPOTS
        case "rest":
            return (dim(STRAW, 0.1),) * SPOTS
        case "option" | "sum":
            return (dim(WHITE, 0.15),) * SPOTS
    if scene.asks_for_move:
        return (OFF,) * SPOTS
    return _blink(prompt.spots or EVERY_SPOT, ALARM, beat)


def _seats(scene: Scene, own: Mapping[int, Sequence[Rgb]], turn_light: Rgb) -> Frame:
    view, each = scene.view, len(SEAT_LAMPS)
    lamps = [OFF] * LAMP_SEATS * each
    for seat in range(1, min(len(view.seats), LAMP_SEATS) + 1):
        called = seat == scene.prompt.seat or seat in view.winners
        lit = (turn_light if called else dim(WHITE, 0.04), *own.get(seat, ()))[:each]
        first = (seat - 1) * each
        lamps[first : first + len(lit)] = lit
    return tuple(lamps)


def _blink(spots: range | tuple[int, ...], colour: Rgb, beat: int) -> Frame:
    return _ring(spots, colour if beat % 4 < 2 else dim(colour, 0.12))


def _ring(spots: range | tuple[int, ...], colour: Rgb) -> Frame:
    return tuple([colour if spot in spots else OFF for spot in EVERY_SPOT])


@cache
def _comet(head: int, clockwise: bool, colour: Rgb) -> Frame:
    rim = [OFF] * SPOTS
    for behind, strength in enumerate(COMET):
        rim[(head - behind if clockwise else head + behind) % SPOTS] = dim(colour, strength)
    return tuple(rim)
