"""The solids take minutes to check, so these tests hold the design to what was last checked."""

import subprocess
import sys

import msgspec
import pytest

from wiring.build import dimensions as d
from wiring.build.documents import PICTURES
from wiring.build.electrics import driver
from wiring.build.solids import ratings
from wiring.build.solids.record import (
    RECORD,
    REFERENCE,
    Check,
    Record,
    digest,
    fingerprint,
)
from wiring.build.woodwork import encoder
from wiring.profile import Encoder, reference_profile

RECORDED = msgspec.json.decode(RECORD.read_bytes(), type=Record)
SETTINGS = reference_profile().encoder
REPOSITORY = REFERENCE.parents[2]


def test_the_committed_solids_are_of_this_design():
    assert RECORDED.fingerprint == fingerprint(SETTINGS), "run `make solids`"


def test_the_fingerprint_follows_the_profile():
    assert fingerprint(Encoder(home_offset=3)) != fingerprint(SETTINGS)


@pytest.mark.parametrize(
    ("module", "name"),
    [(d, "DETENT_SPRING"), (ratings, "SWITCH_NEWTONS"), (encoder, "HEAD_DEGREES")],
)
def test_the_fingerprint_follows_dimensions_ratings_and_outlines(module, name, monkeypatch):
    monkeypatch.setattr(module, name, getattr(module, name) + 0.1)
    assert fingerprint(SETTINGS) != RECORDED.fingerprint


def test_the_committed_files_are_the_ones_that_were_made():
    paths = {*REFERENCE.iterdir(), *PICTURES.iterdir()} - {RECORD}
    assert {path.name: digest(path.read_bytes()) for path in paths} == RECORDED.files


def test_every_part_of_the_mechanism_passed_its_checks():
    assert [str(check) for check in RECORDED.checks if not check.passes] == []
    parts = {check.name.partition(":")[0] for check in RECORDED.checks}
    assert parts == {"Reed", "Detent", "Sight", "Latch", "Coops", "Fit", "Print"}


@pytest.mark.parametrize(("value", "passes"), [(0.9, 0), (1, 1), (2.1, 0), (float("nan"), 0)])
def test_a_check_passes_only_within_its_limits(value, passes):
    assert Check("", value, at_least=1, at_most=2).passes == passes


def test_the_latch_was_checked_at_the_drivers_lowest_current():
    switch_ohms = 0.1
    ohms = driver.COIL_OHMS * (1 + driver.COIL_TOLERANCE) + max(driver.FUSE_OHMS) + switch_ohms
    assert min(driver.SUPPLY_VOLTS) / ohms >= ratings.LOWEST_COIL_AMPS


def test_drawing_needs_neither_the_solid_model_nor_its_extra():
    blocked = dict.fromkeys(
        ("build123d", "magpylib", "trimesh", "scipy", "PIL", "wiring.build.solids")
    )
    code = f"import sys; sys.modules.update({blocked}); import wiring.build.documents"
    subprocess.run([sys.executable, "-c", code], check=True, cwd=REPOSITORY)
