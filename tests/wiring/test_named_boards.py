"""A real board that is chosen by name keeps what is in the saved profile."""

from contextlib import contextmanager
from types import SimpleNamespace

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from board import open_board
from board.cli import calibrate, main
from board.household.places import saved_profile
from board.loop.backends import build_farmyard, choose_board
from hal.board import Silence
from wiring.files.errors import BadInputError
from wiring.profile import Reeds, Sound, Timings, load_profile, reference_profile, save_profile
from wiring.profile.limits import Limits
from wiring.profile.page import Page

NAMES = ("farm", "pi", "starter", "bridge")


def as_a_parent_set_it(name):
    profile = reference_profile(name)
    return replace(
        profile,
        sound=Sound(volume=50, max_volume=30, language="es", output="jack"),
        limits=Limits(play_minutes=20, quiet_hours="19:30-07:00"),
        timings=Timings(min_spin_degrees=90),
        lights=replace(profile.lights, brightness=15),
        page=Page("0.0.0.0"),
    )


def with_reeds_reversed(profile):
    return replace(profile, pins=replace(profile.pins, reeds=profile.pins.reeds[::-1]))


@pytest.mark.parametrize("named", NAMES)
@pytest.mark.parametrize("saved", NAMES)
def test_a_parents_settings_reach_every_board_and_a_calibration_only_its_own(saved, named):
    calibrated = with_reeds_reversed(as_a_parent_set_it(saved))
    save_profile(calibrated, saved_profile())
    expected = calibrated if named == saved else as_a_parent_set_it(named)
    assert choose_board(named).profile == expected


def test_an_i2s_amplifier_is_not_carried_to_a_board_that_uses_its_pins():
    sound = Sound(max_volume=30, output="i2s")
    save_profile(replace(reference_profile("bridge"), sound=sound), saved_profile())
    assert choose_board("pi").profile.sound == Sound(max_volume=30)


def test_a_spoilt_saved_profile_stops_a_real_board_but_not_a_simulated_one():
    saved_profile().parent.mkdir(parents=True)
    saved_profile().write_text("max_volume = ")
    with pytest.raises(BadInputError, match=r"board\.toml: not valid TOML"):
        choose_board("starter")
    assert choose_board("sim").profile == reference_profile()


def test_a_script_that_opens_the_starter_keeps_under_the_volume_ceiling(monkeypatch):
    volumes = []
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
    monkeypatch.setattr("gpiozero.Device.pin_factory", None)
    monkeypatch.setattr(
        "board.loop.backends.MixerSpeaker", lambda v, _: volumes.append(v) or Silence()
    )
    save_profile(as_a_parent_set_it("starter"), saved_profile())
    open_board("starter").close()
    assert volumes == [30]


@pytest.fixture
def simulated_builder(monkeypatch):
    """`calibrate` takes the board for a real one, which was soldered with its reeds reversed."""
    open_dialogue = calibrate.open_dialogue

    @contextmanager
    def open_simulated(choice, yard, *rest):
        built = choice._replace(profile=with_reeds_reversed(reference_profile(choice.name)))
        with open_dialogue(choice._replace(backend="sim"), build_farmyard(built), *rest) as opened:
            yield opened

    monkeypatch.setattr(calibrate, "open_dialogue", open_simulated)


@pytest.mark.parametrize(("saved", "named"), [("starter", "starter"), ("starter", "pi")])
def test_calibrating_by_name_changes_only_what_it_measured(simulated_builder, saved, named):
    save_profile(as_a_parent_set_it(saved), saved_profile())
    assert CliRunner().invoke(main, ["calibrate", "--board", named]).exit_code == 0
    learnt = replace(load_profile(saved_profile()), reeds=Reeds())
    assert learnt == with_reeds_reversed(as_a_parent_set_it(named))


def test_calibrating_a_simulated_board_again_keeps_the_settings_in_its_own_file():
    profile = replace(as_a_parent_set_it("starter"), board="sim")
    save_profile(profile, path := saved_profile().with_stem("sim-starter"))
    assert CliRunner().invoke(main, ["calibrate", "--board", "sim-starter"]).exit_code == 0
    assert load_profile(path) == profile


def test_reeds_that_were_not_measured_keep_their_last_measurement(simulated_builder, monkeypatch):
    def skip_the_turns(dialogue, profile):
        return replace(profile, reeds=Reeds()), []

    monkeypatch.setattr("board.selftest.learn_inputs._measure_reeds", skip_the_turns)
    measured = replace(with_reeds_reversed(reference_profile()), reeds=Reeds((3.0,) * 12))
    save_profile(measured, saved_profile())
    assert CliRunner().invoke(main, ["calibrate", "--board", "pi"]).exit_code == 0
    assert load_profile(saved_profile()).reeds == measured.reeds


def test_a_name_draws_the_published_design_whatever_is_saved(tmp_path):
    def pin_table():
        words = ["wiring", "--board", "starter", "--electrics-only", "--out", str(tmp_path)]
        assert CliRunner().invoke(main, words).exit_code == 0
        return (tmp_path / "pins.md").read_text()

    published = pin_table()
    save_profile(with_reeds_reversed(reference_profile("starter")), saved_profile())
    assert pin_table() == published


def test_with_no_saved_profile_the_board_that_starts_at_boot_is_the_usual_one(monkeypatch):
    monkeypatch.setattr("board.loop.backends.installed", lambda root: SimpleNamespace(board="farm"))
    assert choose_board(None).profile == reference_profile("farm")
