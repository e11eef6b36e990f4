import shutil
import threading
import time
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from firmware_bridge.emulator.cable import Cable
from firmware_bridge.emulator.pico import Pico
from firmware_bridge.sim import SimBridge
from hal.board import SECOND
from hal.sim.farmyard import Farmyard
from wiring.profile import reference_profile

TOOLS = Path(__file__).parents[2] / ".tools/micropython/bin"


@pytest.fixture(scope="session")
def micropython(need):
    found = shutil.which("micropython", path=TOOLS) or shutil.which("micropython")
    return Path(need(found, "needs MicroPython's unix port; see docs/dev/hardware.md"))


@pytest.fixture
def profile():
    return reference_profile("bridge")


@pytest.fixture
def yard(profile):
    return Farmyard(profile, seed=1)


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def pico(profile, yard, micropython, stack):
    """Not yet powered."""
    return stack.enter_context(closing(Pico(profile, yard, micropython)))


@pytest.fixture
def board(profile, yard, stack):
    return stack.enter_context(closing(SimBridge(profile, yard)))


@pytest.fixture
def plug_in(yard, stack):
    """Run a Pico on the real clock, in a thread, for a host that is no part of the simulator."""

    def plug_in(pico):
        cable, done = Cable(pico), threading.Event()
        cable.plug_in()

        def serve():
            start = time.monotonic() - yard.scheduler.now / SECOND
            while not done.wait(0.002):
                yard.scheduler.advance(int((time.monotonic() - start) * SECOND))
                cable.carry()

        thread = threading.Thread(target=serve)
        thread.start()
        for clean_up in (cable.unplug, thread.join, done.set):
            stack.callback(clean_up)
        return cable

    return plug_in
