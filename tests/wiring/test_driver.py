import re
import shutil
import subprocess

import pytest

from wiring.build.electrics import driver
from wiring.profile import reference_profile

NETLIST = driver.netlist(reference_profile())


@pytest.fixture
def simulate(need, tmp_path):
    ngspice = need(shutil.which("ngspice"), "ngspice is not installed")

    def run(netlist):
        (tmp_path / "driver.cir").write_text(netlist)
        out = subprocess.run([ngspice, "-b", "driver.cir"], cwd=tmp_path, capture_output=True)
        measures = {}
        for kind, corner, value in re.findall(
            r"(?m)^([a-z]+)_(\w+) += +(\S+)", out.stdout.decode()
        ):
            measures.setdefault(kind, {})[corner] = float(value)
        return measures

    return run


def test_a_pulse_is_strong_and_a_stuck_pin_is_cut_off_at_every_corner(simulate):
    measured = simulate(NETLIST)
    assert [len(measured[kind]) for kind in ("pulse", "after", "cutoff")] == [17] * 3
    assert measured["pulse"]["usual"] == pytest.approx(1.0, abs=0.03)
    assert all(0.7 < amps <= driver.PEAK_AMPS for amps in measured["pulse"].values())
    assert all(abs(amps) < 0.01 for amps in measured["after"].values())
    assert all(0.060 < seconds < 0.300 for seconds in measured["cutoff"].values())
    assert measured["drain"]["volts"] < 6


def test_the_simulation_notices_a_cut_off_that_is_too_slow(simulate):
    measured = simulate(NETLIST.replace("{1u*c}", "{2.2u*c}"))
    assert max(measured["cutoff"].values()) > 0.300
