"""How late edges reach the host in a spin, when the Pico's work takes as long as on an RP2040."""

from collections import deque
from contextlib import closing
from statistics import median
from typing import NamedTuple

from msgspec.structs import replace

from benchmarks.measure import Row, report
from firmware_bridge.emulator.pico import Pico
from firmware_bridge.firmware import codec
from firmware_bridge.sim import SimBridge
from hal.board import DARK, MS, SECOND, Edge, Notice
from hal.sim.farmyard import Farmyard
from wiring.parts import ENC_A, ENC_B, SPOTS
from wiring.profile import Encoder, reference_profile

PROFILE = reference_profile("bridge")
SPEEDS = (1.5, 5)  # turns a second: a child's fastest, and what the design allows for
TARGET = 30 * MS


class Lag(NamedTuple):
    worst: int  # from an edge on a pin to the read that returns it
    frame: float  # the median time that a light frame takes
    resends: int
    lost: bool  # edges, or the link; the spin is followed no further


def spin(turns_a_second: float, seconds: float, counts: int = 240) -> Lag:
    """As in a game, the lights change whenever the field has passed a spot."""
    profile = replace(PROFILE, encoder=Encoder(counts_per_turn=counts))
    yard = Farmyard(profile, seed=1)
    pico = Pico(profile, yard, timed=True)
    with closing(SimBridge(profile, yard, pico=pico)) as board:
        made: deque[int] = deque()  # the true time of each encoder edge that has yet to arrive
        requests: list[tuple[int, int, bytes]] = []
        to_pico = yard.on_pin
        channels = {gpio: yard.pins[gpio] for gpio in (PROFILE.pins.enc_a, PROFILE.pins.enc_b)}

        def on_pin(time: int, gpio: int, level: int) -> None:
            if channels.get(gpio, level) != level:
                channels[gpio] = level
                made.append(time)
            to_pico(time, gpio, level)

        def on_cable(data: bytes) -> bytes:
            requests.extend(codec.Parser().feed(data))
            return data

        yard.on_pin, board.cable.to_pico = on_pin, on_cable
        yard.scheduler.run(yard.turn(360 * turns_a_second * seconds, seconds))
        end = yard.scheduler.now + int(seconds * SECOND)
        lags, frames, lit, lost = [], [], 0, False
        while (yard.scheduler.now < end or made) and not lost:
            for signal in board.read(board.now() + SECOND):
                lost |= isinstance(signal, Notice)
                if isinstance(signal, Edge) and signal.line in (ENC_A, ENC_B):
                    lags.append(yard.scheduler.now - made.popleft())
            if (spot := len(lags) * SPOTS // counts) != lit:
                lit, began = spot, yard.scheduler.now
                board.show(((255 * (len(frames) % 2), 99, 0),) * len(DARK))
                frames.append(yard.scheduler.now - began)
        return Lag(
            max(lags, default=0), median(frames or [0]), len(requests) - len(set(requests)), lost
        )


def _worst(lag: Lag) -> str:
    return "lost" if lag.lost else f"{lag.worst / MS:.0f} ms"


def main() -> None:
    usual = [spin(speed, 3) for speed in SPEEDS]
    met = all(lag.worst <= TARGET and not lag.lost for lag in usual)
    rows = [
        Row("Worst lag of an edge", [*map(_worst, usual)], f"{TARGET // MS} ms", met),
        Row("A light frame", [f"{lag.frame / MS:.1f} ms" for lag in usual]),
        Row("Requests sent again", [str(lag.resends) for lag in usual]),
    ]
    for counts in (48, 600, 1024, 2400, 4096):
        worst = [_worst(spin(speed, 3, counts)) for speed in SPEEDS]
        rows.append(Row(f"Worst lag of an edge, with {counts} counts", worst))
    report([f"{speed} turns a second" for speed in SPEEDS], rows)


if __name__ == "__main__":
    main()
