"""Assembly drawings from above, made of the same shapes as the cut files."""

from wiring.build import dimensions as d
from wiring.build.woodwork import base, encoder, field
from wiring.build.woodwork.style import (
    ELECTRIC,
    STEEL,
    STILL,
    TURNING,
    label_column,
    spring,
    titled,
)
from wiring.drawing import (
    HIDDEN,
    INK,
    Circle,
    Sheet,
    Text,
    around,
    callout,
    paint,
    place,
    polar,
    solid,
)
from wiring.parts import ANIMALS, LAMP_SEATS, SEAT_LAMPS
from wiring.profile import Encoder, Profile


def layout(profile: Profile) -> Sheet:
    has_fox = profile.pins.solenoid is not None
    arm = place(base.detent_arm()[:1], base.ROLLER_AT, d.DETENT_BEARING)
    hidden = (field.field()[0], *base.fence()[:2], *arm)
    shapes = paint(base.base(has_fox), STILL) + [shape._replace(pen=HIDDEN) for shape in hidden]
    roller = polar(base.ROLLER_RADIUS - d.DETENT_NOTCH_DEPTH / 2, d.DETENT_BEARING)
    shapes += [spring(base.SPRING_ANCHORS[1], roller, 5)]
    shapes += [Circle(roller, d.ROLLER_DIAMETER, solid(STEEL))]
    places = base.led_places()
    for at, position in zip(places.values(), profile.lights.order, strict=True):
        shapes += [Circle(at, 11, solid(ELECTRIC)), Text(at, str(position), 6)]
    for lamp in SEAT_LAMPS:
        shapes.append(Text(places[f"seat3.{lamp}"] - 10j, lamp, 5))
    for n, side in enumerate(around(LAMP_SEATS)):
        words = f"seat {n + 1}: {ANIMALS[n]}"
        shapes.append(Text(polar(d.BASE_SIDE / 2 + 7, side), words, 7, turn=side % 180))
    shapes += [Text(d.BUTTON_AT + 24j, "button", 7), Text(d.SPEAKER_AT + 33j, "speaker", 7)]
    if has_fox:
        shapes.append(Text(d.TRUNK_AT + 15j, "fox", 7))
    shapes += callout(roller, 150 - 140j, "detent's roller", 6)
    shapes += callout(base.ARM_PIVOT_AT, 110 - 178j, "its arm's pivot", 6)
    shapes += callout(polar(d.REED_RADIUS, 60), 70 + 20j, "reed 3", 6)
    shapes += callout(base.TIMING_HOLE.centre, -10 + 60j, "timing hole", 6)
    return titled(
        "The base, from above",
        -240 - 262j,
        240 + 252j,
        shapes,
        "Black numbers are spots, each with its well. Blue circles are LEDs, numbered along "
        "the chain from the controller.",
        "Dashed: the notched field and the fence above the base, and the detent's arm below it.",
        "You wire it from underneath, where the spots run anticlockwise: copy the numbers through.",
    )


def spinning_field() -> Sheet:
    bushes = [bush[0]._replace(pen=solid("#5c9e4a")) for bush in field.bushes()]
    shapes = [*paint(field.field_top(), "#9ccb7e"), *paint(field.field(), TURNING)]
    shapes += [field.field_top()[1]._replace(pen=INK), *bushes, *paint(field.cap_lid(), STILL)]
    shapes += [field.field_top()[2]._replace(pen=INK)]
    labels = (
        (polar(d.FIELD_TOP_RADIUS - 9, 0), "home mark"),
        (polar(d.COOP_CIRCLE_RADIUS, 30), "window for a coop"),
        (polar(d.BUSH_CIRCLE_RADIUS, 45), "bush, to spin it by"),
        (polar(81, 90), "arrow"),
        (polar(20, 135), "cap over the hub"),
        (polar(d.FIELD_RADIUS - d.DETENT_NOTCH_DEPTH, 135), "notch, under the top"),
    )
    shapes += label_column(labels, 1, 172 + 160j, -55j)
    note = (
        "Glue the top on with its home mark facing the engraved line. Screw the bushes from below."
    )
    return titled("The field, from above", -172 - 182j, 230 + 188j, shapes, note)


def beams(settings: Encoder, index: bool) -> Sheet:
    shapes = paint(encoder.cradle(settings, index), STILL)
    shapes += paint(encoder.ring(settings, index), TURNING)
    shapes += [encoder.lamp_plate(settings)[0]._replace(pen=HIDDEN)]
    labels = []
    for name, (radius, bearing) in encoder.beams(settings, index).items():
        labels.append((polar(radius, bearing), f"{name}: {bearing:+.2f}°, {radius:g} mm out"))
        shapes.append(Circle(polar(radius, bearing), d.SENSOR_DIAMETER, solid(ELECTRIC)))
    labels.sort(key=lambda label: label[0].real)
    shapes = place(shapes, scale=1.5)
    places = (-75 + 170j, 15 + 178j, 75 + 170j)[:: 1 if index else 2]
    for (target, words), at in zip(labels, places, strict=True):
        shapes += callout(1.5 * target, at, words, 5)
    shapes += callout(1.5 * base.TIMING_HOLE.centre, 20 + 50j, "timing hole", 5)
    return titled(
        "The ring over the cradle, from above, with the field at home",
        -175 - 195j,
        175 + 205j,
        shapes,
        "Spot 1 is at the top. Dashed: the mask and the lamp plate." + " I is the index." * index,
        "A and B stand an odd number of quarter pitches apart, which is what gives the direction.",
    )
