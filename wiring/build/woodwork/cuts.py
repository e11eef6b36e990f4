"""Every part to cut, as many times as it is needed, on sheets no larger than the base."""

from wiring.build import dimensions as d
from wiring.build.woodwork import base, encoder, field, fox
from wiring.drawing import Shape, Sheet, grid, place
from wiring.parts import SPOTS
from wiring.profile import Encoder

HALF = d.BASE_SIDE / 2 + 2
SPACING = 3.0


def _coops(names: tuple[str, ...], first: complex, columns: int) -> list[Shape]:
    layers = [layer for layer in field.COOP if layer.name in names]
    pitch = max(layer.diameter for layer in layers) + SPACING
    parts = [layer.part for layer in layers for _ in range(SPOTS)]
    return grid(parts, first, complex(pitch, pitch), columns)


def _thick_parts(settings: Encoder, with_fox: bool, index: bool) -> list[Shape]:
    bushes = [field.bush()] * (len(base.DIAGONALS) * field.BUSH_LAYERS)
    trunk = place(fox.core(), 55 + 80j) + place(fox.fox(), 125 + 70j) + place(fox.hook(), 55)
    return [
        *place(encoder.cradle(settings, index), -105 + 105j),
        *place(encoder.lamp_plate(settings, index), 65 + 105j),
        *place(encoder.spacer(), 165 + 105j),
        *place(base.detent_arm(), 185 + 120j, turn=90),
        *grid([field.cap_ring()] * field.CAP_LAYERS, -185 - 45j, 60, field.CAP_LAYERS),
        *grid(bushes, -185 - 105j, (d.BUSH_DIAMETER + SPACING) * (1 + 1j), 4),
        *(trunk if with_fox else []),
    ]


def _thin_parts(settings: Encoder, with_fox: bool, index: bool) -> list[Shape]:
    return [
        *_coops(("sole", "pocket"), -190 + 190j, 8),
        *_coops(("flange",), -185 + 28j, 7),
        *place(field.cap_lid(), 45 - 110j),
        *place(encoder.mask(settings, index), 150 - 190j),
        *grid([fox.cheek()] * 2 * with_fox, -180 - 125j, 96, 2),
    ]


def cut_sheets(settings: Encoder, with_fox: bool = True, index: bool = True) -> dict[str, Sheet]:
    """By file name, which ends with the thickness."""
    sheets = (
        ("base", d.THICK, base.base(with_fox)),
        ("skin", d.SKIN, base.skin(with_fox)),
        ("floor", d.THICK, base.floor()),
        ("field-and-kerb", d.THICK, field.field() + base.kerb()),
        ("field-top", d.THIN, field.field_top()),
        ("ring", d.THIN, encoder.ring(settings, index)),
        ("coops", d.THICK, _coops(("wall", "roof"), -92.5 + 55.5j, 6) + base.fence()),
        ("parts", d.THICK, _thick_parts(settings, with_fox, index)),
        ("parts", d.THIN, _thin_parts(settings, with_fox, index)),
    )
    corner = complex(HALF, HALF)
    return {
        f"{name}-{thickness:g}mm": Sheet(f"{name}: cut red, engrave blue", -corner, corner, shapes)
        for name, thickness, shapes in sheets
    }
