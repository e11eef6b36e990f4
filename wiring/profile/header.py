"""Where each GPIO is on the Pi's header and on the Pico, and the names that it goes by."""

import re

from wiring.files.errors import BadInputError, excerpt

PI_HEADER = {
    **{2: 3, 3: 5, 4: 7, 14: 8, 15: 10, 17: 11, 18: 12, 27: 13, 22: 15, 23: 16, 24: 18},
    **{10: 19, 9: 21, 25: 22, 11: 23, 8: 24, 7: 26, 0: 27, 1: 28, 5: 29, 6: 31, 12: 32},
    **{13: 33, 19: 35, 16: 36, 26: 37, 20: 38, 21: 40},
}

PICO_HEADER = {
    **{0: 1, 1: 2, 2: 4, 3: 5, 4: 6, 5: 7, 6: 9, 7: 10, 8: 11, 9: 12, 10: 14, 11: 15, 12: 16},
    **{13: 17, 14: 19, 15: 20, 16: 21, 17: 22, 18: 24, 19: 25, 20: 26, 21: 27, 22: 29},
    **{26: 31, 27: 32, 28: 34},
}

# The (data, clock) pairs that the Pico's two SPI ports can drive.
PICO_SPI = {(data, clock): 0 for data in (3, 7, 19) for clock in (2, 6, 18, 22)} | {
    (data, clock): 1 for data in (11, 15, 27) for clock in (10, 14, 26)
}

# WiringPi's own numbers, from 0. It gives 17 to 20 to a header that only the first Pi had.
WIRING_PI = {
    **dict(enumerate((17, 18, 27, 22, 23, 24, 25, 4, 2, 3, 8, 7, 10, 9, 11, 14, 15))),
    **dict(enumerate((5, 6, 13, 19, 26, 12, 16, 20, 21, 0, 1), 21)),
}


def gpio_at(header: dict[int, int], pin: int) -> int | None:
    """The GPIO on a physical pin. None for power and ground."""
    return next((gpio for gpio, place in header.items() if place == pin), None)


def parse_pin(name: str, *, on_pico: bool) -> int:
    """The GPIO that a name stands for, in any of gpiozero's spellings or as a Pico's "GP17"."""
    found = re.fullmatch(r"(gpio|gp|bcm|board|j8:|wpi) ?(-?\d{1,9})", name.strip().lower())
    if not found:
        spellings = '"GP17"' if on_pico else '"GPIO17", "BOARD11" or "J8:11"'
        raise BadInputError(f"'{excerpt(name)}' is not a pin; write it as 17 or {spellings}")
    scheme, number = found[1], int(found[2])
    if scheme in ("gpio", "gp", "bcm"):
        return number
    if on_pico:
        raise BadInputError(f"'{found[0].upper()}' is a Pi's pin; give the Pico's GP number")
    gpio = WIRING_PI.get(number) if scheme == "wpi" else gpio_at(PI_HEADER, number)
    if gpio is None:
        raise BadInputError(f"'{found[0].upper()}' is power, ground or no pin at all; use a GPIO")
    return gpio
