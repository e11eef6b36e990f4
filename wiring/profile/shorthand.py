"""Spelling out the short ways in which a person may write a profile, before it is checked."""

from typing import Any

from wiring.files.errors import BadInputError, excerpt
from wiring.parts import LEDS, SPOTS
from wiring.profile.header import parse_pin
from wiring.profile.lights import LEFT_OUT

NOT_FITTED = "none"  # TOML has no null
SWITCHES = ("reeds", "index", "fox_down", "button")  # the keys of [polarity]
SAME_STRIPS = dict.fromkeys(("ws2811", "ws2812b", "ws2813", "sk6812", "neopixel"), "ws2812")
SAME_STRIPS |= dict.fromkeys(("sk9822", "dotstar"), "apa102")

Table = dict[str, Any]


def spell_out(tables: Table) -> None:
    """Whatever is not understood here is left as it is, for the checks to name."""
    if isinstance(lights := tables.get("lights"), dict):
        _spell_out_lights(lights)
    if isinstance(sound := tables.get("sound"), dict) and (code := _word(sound.get("language"))):
        sound["language"] = code.replace("_", "-")
    pins, polarity = tables.get("pins"), tables.setdefault("polarity", {})
    if not (isinstance(pins, dict) and isinstance(polarity, dict)):
        return
    _number_pins(pins, on_pico=tables.get("board") == "bridge")
    if isinstance(reeds := pins.get("reeds"), list):
        reeds += [None] * (SPOTS - len(reeds))
        _spell_out_polarity(polarity, pins)
        _fill_unfitted(polarity, "reeds", reeds, "low")
        # A game that needs a colour is then refused unless a fitted spot has that colour.
        _fill_unfitted(tables.get("pictures"), "printed", reeds, "farmer")


def spell_out_strip(lights: Table) -> None:
    """LEDs are sold under many names, which share two ways of being driven."""
    if (name := _word(lights.get("strip"))) in SAME_STRIPS:
        lights["strip"] = SAME_STRIPS[name]


def _as_list(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _word(value: object) -> str:
    return value.strip().lower() if isinstance(value, str) else ""


def _spell_out_lights(lights: Table) -> None:
    if colours := _word(lights.get("colour_order")):
        lights["colour_order"] = colours
    if lights.get("strip") == "ws2812":
        lights.setdefault("colour_order", "grb")
    if isinstance(length := lights.get("length"), int) and 0 < length < len(LEDS):
        lights.setdefault("order", list(range(1, length + 1)))
    if isinstance(order := lights.get("order"), list):
        places = [LEFT_OUT if _word(place) == NOT_FITTED else place for place in order]
        lights["order"] = places + [LEFT_OUT] * (len(LEDS) - len(places))


def _number_pins(pins: Table, *, on_pico: bool) -> None:
    """Turn each pin's name into its GPIO number."""

    def number(key: str, pin: object) -> object:
        if _word(pin) == NOT_FITTED:
            return None
        try:
            return parse_pin(pin, on_pico=on_pico) if isinstance(pin, str) else pin
        except BadInputError as error:
            raise BadInputError(f"`pins.{key}`: {error}") from None

    wanted = _as_list(pins.pop("pull_down", []))
    for key, value in pins.items():
        pins[key] = [number(key, p) for p in value] if type(value) is list else number(key, value)
    # A pull belongs to a pin and not to a part, so that it stays when calibration sorts the parts.
    pulled = []
    for item in wanted:
        if (key := _word(item)) in pins:
            pulled += _as_list(pins[key])
        elif isinstance(item, bool) or (key.replace("_", "").isalpha() and key != NOT_FITTED):
            raise BadInputError(
                f"`pins.pull_down` cannot hold '{excerpt(str(item).lower())}'; list pins, or keys "
                'that [pins] has, such as ["reeds", "button", 21]'
            )
        else:
            pulled.append(number("pull_down", item))
    pins["pull_down"] = [pin for pin in pulled if pin is not None]


def _fill_unfitted(table: object, key: str, reeds: list[object], filler: str) -> None:
    """A list may have a value for every spot, or only for those that are fitted."""
    if not isinstance(table, dict) or not isinstance(values := table.get(key), list):
        return
    if len(values) == len(reeds):
        values = [value for value, pin in zip(values, reeds, strict=True) if pin is not None]
    if len(values) == len(reeds) - reeds.count(None):
        table[key] = [filler if pin is None else values.pop(0) for pin in reeds]


def _spell_out_polarity(polarity: Table, pins: Table) -> None:
    """A switch on a pin that is pulled down is wired to 3.3 V, so it reads high when closed."""
    for key in SWITCHES:
        levels = ["high" if pin in pins["pull_down"] else "low" for pin in _as_list(pins.get(key))]
        polarity.setdefault(key, levels[:SPOTS] if key == "reeds" else next(iter(levels), "low"))
    if isinstance(polarity["reeds"], bool):
        raise BadInputError('`polarity.reeds` must be "low" or "high", or a list of those')
    if len(levels := _as_list(polarity["reeds"])) == 1:
        polarity["reeds"] = levels * SPOTS
