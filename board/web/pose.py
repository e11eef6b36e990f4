"""How the moving parts stand: known exactly in the simulator, and sensed on any other board."""

from msgspec import Struct
from msgspec.structs import replace

from board.table.table import Table
from hal.sim.farmyard import Farmyard
from hal.sim.field import STOP_DEGREES


class Pose(Struct, frozen=True):
    angle: float = 0.0  # of the home mark; with a knob, that is the light on the rim
    coops_off: tuple[int, ...] = ()  # coop N stands over spot N at an angle of 0, or with a knob
    fox_up: bool = False
    pressed: bool = False
    knob: float = 0.0  # its angle, if there is one


def simulated(yard: Farmyard, sensed: Pose) -> Pose:
    """The light that follows a knob is not in the simulator, so its angle is the sensed one."""
    angle = round(yard.field.angle, 1)
    pose = Pose(angle, tuple(sorted(yard.coops_off)), yard.fox_up, yard.pressed)
    return replace(pose, angle=sensed.angle, knob=angle) if yard.built.encoder.knob else pose


def sensed(table: Table) -> Pose:
    """The gaps are those that sensing believes in, and they go round with the field."""
    board = table.board
    angle, knob = round(board.stops_turned * STOP_DEGREES, 1), 0.0
    if table.profile.encoder.knob:
        angle, knob = table.bearing * STOP_DEGREES, angle
    return Pose(angle, tuple(sorted(board.coops_off)), not board.fox_down, board.button_down, knob)
