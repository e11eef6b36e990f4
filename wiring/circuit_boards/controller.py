"""The controller board: the circuits of the schematics, and a socket for each lead.

A net that reaches the Pi or the Pico has the name of its signal in the profile.
"""

from collections.abc import Sequence

from wiring.build.electrics import cables, driver, power
from wiring.circuit_boards import components as c
from wiring.circuit_boards.design import GROUND, Component, Design, Label, Placed
from wiring.circuit_boards.sockets import SUPPLY, chain, ring_lead, socket
from wiring.parts import LINES, SPOTS
from wiring.profile import Profile

WIDTH, HEIGHT, SCREW_INSET = 100, 80, 4
PICO_ROWS_APART = 17.78
SOCKET_PITCH = 2
LOGIC = "3V3"
POWER_NETS = frozenset((GROUND, SUPPLY, "jack", "coil", "drain"))

Items = list[Placed | Label]


def _between(
    reference: str, component: Component, at: complex, *nets: str, turn: float = 0
) -> Placed:
    """A part whose nets are given in the order of its pads."""
    return Placed(reference, component, at, dict(zip(component.pins, nets, strict=True)), turn)


def _powered(part: Placed) -> Placed:
    return part._replace(carries_power=True)


def _named_socket(
    reference: str, at: complex, title: str, nets: Sequence[str], legend: Sequence[str] = ()
) -> Items:
    """The legend names each pin, for a lead that is soldered at its other end."""
    first = at - SOCKET_PITCH * (len(nets) - 1) / 2 - 5.5j
    pins = (Label(first + SOCKET_PITCH * n, words, 90) for n, words in enumerate(legend) if words)
    return [socket(reference, at, nets), Label(at + 5.6j, title), *pins]


def _header(profile: Profile) -> Items:
    rails = {GROUND: GROUND, "3V3": LOGIC}
    gpios = profile.gpios
    if cables.has_amplifier(profile):
        # Only the amplifier draws on the Pi's 5 V, which never meets the board's own supply.
        rails, gpios = rails | {"5V": "pi_5V"}, gpios | cables.I2S
    nets = {pin: net for rail, net in rails.items() for pin in cables.rails(profile)[rail]}
    nets |= {profile.header[gpio]: signal for signal, gpio in gpios.items()}
    if profile.board != "bridge":
        wired = {str(pin): net for pin, net in sorted(nets.items())}
        return [
            Placed("J1", c.RIBBON_HEADER, 32 + 48j, wired, turn=90),
            Label(16 + 39.5j, "RED STRIPE: THE PI'S PIN 1"),
        ]
    # The Pico lies with its USB socket to the left, so its pins 1 to 20 are the nearer row.
    middle, half = 28 + 44.2j, 0.5j * PICO_ROWS_APART
    near = {str(pin): net for pin, net in sorted(nets.items()) if pin <= 20}
    far = {str(pin - 20): net for pin, net in sorted(nets.items()) if pin > 20}
    return [
        Placed("J1", c.PICO_SOCKET, middle - half, near, turn=90),
        Placed("J2", c.PICO_SOCKET, middle + half, far, turn=-90),
        Label(middle - 12, "< THE PICO'S USB SOCKET"),
    ]


def _switches(profile: Profile) -> Items:
    titles = {reed: f"REED {n}" for n, reed in enumerate(LINES[:SPOTS], 1)}
    items: Items = []
    for n, (signal, title) in enumerate((titles | {"fox_down": "FOX", "button": "BUTTON"}).items()):
        row, column = divmod(n, 7)
        if signal in profile.gpios:
            at = complex(15.5 + 11.5 * column, 72.5 - 11.5 * row)
            items += _named_socket(f"J{11 + n}", at, title, (signal, GROUND))
    return items


def _sensors(profile: Profile) -> Items:
    gates = {"GND": GROUND, "VCC": LOGIC} | {f"{n}A": GROUND for n in range(1, 7)}
    lamps, eyes = ["", "", ""], ["", "", ""]
    items: Items = []
    for n, (beam, signal) in enumerate(power.beams(profile).items()):
        lamp, eye = lamps[n], eyes[n] = f"lamp_{beam}", f"eye_{beam}"
        net = eye
        for gate in range(2 * n + 1, 2 * n + 1 + power.inverters(profile, signal)):
            gates[f"{gate}A"] = net
            gates[f"{gate}Y"] = net = f"inverter{gate}"
        y = 39j - 3.7j * n
        items += [
            _between(f"R{11 + n}", c.resistor(power.BEAM_OHMS), 94 + y, lamp, LOGIC),
            _between(f"R{14 + n}", c.resistor(power.COLLECTOR_OHMS), 87 + y, eye, LOGIC),
            _between(f"R{17 + n}", c.resistor(power.OUTPUT_OHMS), 65 + y + 4j, signal, net),
        ]
    legend = ("TA", "TB", eyes[2] and "TI", "GND", "LA", "LB", lamps[2] and "LI")
    return [
        *items,
        Placed("U2", c.INVERTERS, 73 + 41j, gates),
        _between("C5", c.DECOUPLING, 73 + 50j, GROUND, LOGIC),
        *_named_socket("J4", 88.5 + 50j, "BEAMS", (*eyes, GROUND, *lamps), legend),
    ]


def _driver() -> Items:
    """The nets are the nodes of `driver.netlist`."""
    return [
        _between("R1", c.resistor(driver.PULL_DOWN_OHMS), 54 + 27j, GROUND, "solenoid"),
        _between("R2", c.resistor(driver.SERIES_OHMS), 54 + 23j, "series", "solenoid"),
        _between("C1", c.TIMING_CAPACITOR, 54 + 19j, "timer", "series"),
        _between("R3", c.resistor(driver.BLEED_OHMS), 48 + 27j, GROUND, "timer"),
        _between("D1", c.SMALL_SCHOTTKY, 48 + 23j, "timer", GROUND),
        _between("R4", c.resistor(driver.GATE_OHMS), 48 + 19j, "gate", "timer"),
        _powered(_between("Q1", c.MOSFET, 42.5 + 19.5j, "gate", GROUND, "drain", turn=180)),
        _powered(_between("D2", c.POWER_SCHOTTKY, 35.5 + 18.5j, "coil", "drain")),
        _powered(_between("F1", c.RESETTABLE_FUSE, 27 + 18.5j, SUPPLY, "coil")),
        _powered(_between("C2", c.COIL_RESERVOIR, 33 + 27j, SUPPLY, GROUND)),
        *_named_socket("J5", 26 + 9j, "COIL", ("coil", "", "drain"), ("+", "", "-")),
    ]


def _lights(profile: Profile) -> Items:
    """The chain runs round the ring under the spots, round again on the rim, then to the seats."""
    spots, rim, seats = (chain(profile, place) for place in ("spots", "rim", "seats"))
    gates = {"GND": GROUND, "VCC": SUPPLY}
    gates |= {f"{n}A": GROUND for n in range(1, 5)} | {f"{n}OE": SUPPLY for n in range(1, 5)}
    items: Items = []
    for n, (signal, output) in enumerate(zip(("led_data", "led_clock"), spots, strict=True), 1):
        if output:
            gates |= {f"{n}OE": GROUND, f"{n}A": signal, f"{n}Y": f"buffer{n}"}
            pull_down, series = c.resistor(driver.PULL_DOWN_OHMS), c.resistor(power.SHIFTER_OHMS)
            items += [
                _between(f"R{4 + n}", pull_down, 62 + 31j - 4j * n, GROUND, signal),
                _between(f"R{6 + n}", series, 67.5 + 27j - 4j * n, output, f"buffer{n}"),
            ]
    seat_legend = ("5V", "DI", seats[1] and "CI", "GND")
    return [
        *items,
        Placed("U1", c.BUFFERS, 76 + 23j, gates),
        _between("C4", c.DECOUPLING, 82.5 + 26j, SUPPLY, GROUND, turn=-90),
        _powered(_between("C3", c.LIGHTS_RESERVOIR, 92 + 23j, SUPPLY, GROUND)),
        *_named_socket("J6", 43 + 9j, "TO SEGMENT 1: IN", ring_lead(spots, rim)),
        *_named_socket("J7", 65 + 9j, f"FROM SEGMENT {SPOTS}: OUT", ring_lead(rim, seats)),
        *_named_socket("J8", 83 + 9j, "SEATS", (SUPPLY, *seats, GROUND), seat_legend),
    ]


def _supply(amps: int) -> Items:
    return [
        _powered(_between("J3", c.POWER_JACK, 10.6 + 19j, "jack", GROUND, GROUND, turn=-90)),
        _powered(_between("F2", c.main_fuse(amps), 23.5 + 26j, "jack", SUPPLY, turn=90)),
        Label(10 + 29.5j, "5 V ONLY, CENTRE +"),
    ]


def controller(profile: Profile) -> Design:
    items = _header(profile) + _switches(profile) + _sensors(profile)
    if amps := power.supply_amps(profile):
        items += _supply(amps)
    if "solenoid" in profile.parts:
        items += _driver()
    if "lights" in profile.parts:
        items += _lights(profile)
    if cables.has_amplifier(profile):
        nets = (*cables.I2S, GROUND, "pi_5V")
        items += [
            socket("J9", 52 + 35.5j, nets),
            Label(30 + 35j, "AMP: BCLK LRC DIN GND 5V >"),
        ]
    xs, ys = (SCREW_INSET, WIDTH - SCREW_INSET), (SCREW_INSET, HEIGHT - SCREW_INSET)
    return Design(
        "controller-pico" if profile.board == "bridge" else "controller-pi",
        0j,
        complex(WIDTH, HEIGHT),
        tuple(complex(x, y) for x in xs for y in ys),
        [item for item in items if isinstance(item, Placed)],
        [item for item in items if isinstance(item, Label)],
        POWER_NETS,
    )
