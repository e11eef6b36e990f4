"""A Pico that still has the firmware of release 0.1.0."""

import shutil
from pathlib import Path

import pytest

from firmware_bridge.emulator.pico import Pico
from firmware_bridge.sim import SimBridge
from hal.board import HardwareError

FLASH = Path(__file__).parents[1] / "samples" / "firmware-1.zip"


def test_the_first_firmware_is_told_to_update_and_fires_nothing(profile, yard):
    pico = Pico(profile, yard)
    shutil.rmtree(pico.flash)
    shutil.unpack_archive(FLASH, pico.flash)
    with pytest.raises(HardwareError, match=r"out of date; hold .* run `chickens firmware`"):
        SimBridge(profile, yard, pico=pico)
    assert yard.pulses == []
