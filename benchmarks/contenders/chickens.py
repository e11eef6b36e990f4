"""`chickens` itself, with a thread that plays game after game on its mock pins."""

import itertools
import threading
import time

from gpiozero import Device
from gpiozero.pins.mock import MockFactory

from benchmarks.contenders.stopwatch import Stopwatch, pause
from board.cli import main
from hal.board import SECOND
from hal.pi.spi import MockSpiPort
from hal.sim.farmyard import Farmyard
from hal.strips.apa102 import START
from wiring.parts import SPOTS
from wiring.profile import reference_profile

PROFILE = reference_profile()
LED_BYTES = 4  # brightness, then three colours
pins = Device.pin_factory = MockFactory()
stopwatches = [Stopwatch() for _ in range(SPOTS)]
playing = threading.Event()


def drive(gpio: int, level: int) -> None:
    (pins.pin(gpio).drive_high if level else pins.pin(gpio).drive_low)()


def wired_farmyard() -> Farmyard:
    """A simulated board with the listed magnets, whose edges go to the mock pins."""
    yard = Farmyard(PROFILE, seed=2)
    yard.on_pin = lambda at, gpio, level: drive(gpio, level)
    for pin in yard.pins.items():
        drive(*pin)
    return yard


def is_lit(frame: bytes, spot: int) -> bool:
    led = len(START) + spot * LED_BYTES
    return any(frame[led + 1 : led + LED_BYTES])


def write(strip: MockSpiPort, data: bytes) -> None:
    now = time.monotonic()
    playing.set()
    for spot, stopwatch in enumerate(stopwatches):
        if is_lit(data, spot):
            stopwatch.stop(now)


def spin(yard: Farmyard) -> None:
    scheduler = yard.scheduler
    scheduler.run(yard.turn(210, seconds=0.5))
    epoch = time.monotonic() - scheduler.now / SECOND
    while scheduler.next_time is not None:
        time.sleep(max(0, epoch + scheduler.next_time / SECOND - time.monotonic()))
        scheduler.step()
    time.sleep(PROFILE.timings.rest_ms / 1000)


def play(yard: Farmyard) -> None:
    """It needs no eyes: after a fox or a win its lifts light nothing, and it just spins again."""
    playing.wait()
    for first in itertools.cycle(range(0, SPOTS, 2)):
        spin(yard)
        for spot in (first, first + 1):
            stopwatches[spot].start(PROFILE.timings.lift_ms / 1000)
            drive(PROFILE.pins.reeds[spot], 1)
            pause()
        for spot in (first, first + 1):
            drive(PROFILE.pins.reeds[spot], 0)
        time.sleep(0.02)


if __name__ == "__main__":
    MockSpiPort.write = write
    threading.Thread(target=play, args=(wired_farmyard(),), daemon=True).start()
    main()
