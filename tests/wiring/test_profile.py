import copy
import json
import re
import tomllib
from pathlib import Path

import msgspec
import pytest
from msgspec import msgpack

from wiring.files.errors import BadInputError
from wiring.files.schema import convert_tables
from wiring.parts import FOX_DOWN, INDEX, LEDS
from wiring.profile import (
    REFERENCE_FOLDER,
    Profile,
    _respell,
    load_profile,
    reference_profile,
    save_profile,
)
from wiring.profile.header import parse_pin

TEXT = (REFERENCE_FOLDER / "pi.toml").read_text()


@pytest.fixture
def load(tmp_path):
    def from_text(text):
        (tmp_path / "board.toml").write_bytes(text.encode())
        return load_profile(tmp_path / "board.toml")

    return from_text


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + TEXT,
        TEXT.replace("\n", "\r\n\r\n"),
        TEXT.replace("solenoid = 26", 'Solenoid = "GPIO26"').replace("[4, 5,", '["gpio4", "5",'),
        TEXT.replace("= 26", '= "BOARD37"').replace("[4, 5, 6,", '["j8:7", "WPI21", "BCM6",'),
        TEXT.replace("[pins]", "[PINS]").replace('"usb"', '"USB"'),
    ],
)
def test_a_profile_as_people_type_it(load, text):
    assert load(text) == reference_profile()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("solenoid =", "solenoyd =", "`pins.solenoyd`; did you mean `solenoid`"),
        ("index = 21", "index = 4", r"`pins.reeds` \(reed1\).*also used by `pins.index`.*free pin"),
        ("index = 21", "index = 9", "`pins.index`: GPIO9 is claimed by SPI"),
        ("index = 21", "index = 10", "`pins.index`: GPIO10 is claimed by SPI"),
        ("index = 21", "index = 39", "GPIO39 is not on the header; use a free pin"),
        ("solenoid = 26", "solenoid = 37", r"`pins.solenoid`.*did you mean GPIO26\?"),
        ("[4, 5,", "[7, 29,", r"\(reed2\).*did you mean GPIO5\?"),
        ("index = 21", 'index = "BOARD39"', "`pins.index`: 'BOARD39' is power, ground"),
        ("index = 21", 'index = "pin 40"', "`pins.index`: 'pin 40' is not a pin"),
        ("lift_ms = 100", f"remind_ms = [{2**64}]", f"remind_ms` must be from 2000 to {2**64 - 1}"),
        ("lift_ms = 100", "remind_ms = [1999]", "remind_ms` must be from 2000"),
        ("home_offset = 0", "home_offset = -240", "from -239 to 239"),
        ('"usb"', '"i2s"', "`pins.enc_a`: GPIO19 is claimed by I2S"),
        ("solenoid = 26", "solenoid = 14", "high while the Pi boots.*use one of 12"),
        ("pulse_ms = 40", "pulse_ms = 101", "`coil.pulse_ms` must be from 5 to 100"),
        ("rest_ms = 2000", "rest_ms = 1999", "`coil.rest_ms`"),
        ("pulses_a_minute = 10", "pulses_a_minute = 13", "`coil.pulses_a_minute`"),
        ("= 240", "= 44", "`encoder.counts_per_turn` must be a whole number from 48 to 4096"),
        ("reversed", "knob = true\nreversed", "a knob has no home mark; remove `pins.index`"),
        ("[lights]", '[lights]\nstrip = "ws2821"', "cannot be 'ws2821'; use apa102, ws2812, none"),
        ('"pi"', '"pie"', "`board` cannot be 'pie'; use pi, bridge, sim"),
        ("version = 1", "version = 3", "upgrade"),
        ("version = 1", "", "`version` is missing; add it, as a whole number"),
        ("button = 3", "", "`pins.button` is missing; add it"),
        ("= 240", "= 250", "`encoder.counts_per_turn` must be a multiple of 4, such as 248 or 252"),
        ("reversed = false", "reversed = 0", "`encoder.reversed` must be true or false.*, not 0"),
        ("lift_ms = 100", "remind_ms = 5000", r"must be a list in \[square brackets\], not 5000"),
        ("[sound]", '[polarity]\nreeds = ["low", "low"]\n[sound]', "12 values, not 2; add 10"),
        ("[sound]", "[polarity]\nreeds = true\n[sound]", 'must be "low" or "high"'),
        ("enc_a", "pull_down = true\nenc_a", r'cannot hold \'true\'.*such as \["reeds"'),
        ("enc_a", 'pull_down = ["encoder"]\nenc_a', r"cannot hold 'encoder'; list pins, or keys"),
        ("[4, 5, 6, 12, 13,", "[", "`pins.reeds` lists 7 pins; give 8 to 12"),
        ("[4, 5,", "[18, 4, 5,", "`pins.reeds` lists 13 spots; give 8 to 12"),
        ("volume = 70", "volume = 170", "`sound.volume` must be a whole number from 0 to 100"),
        ("[lights]", "[lights]\norder = [3, 1, 3]", "LED 3 to both spot1 and spot3; give one"),
        ("[lights]", "[lights]\norder = [301]", r"order\[0\]` must be .* from 0 to 300"),
        ("[lights]", "[lights]\norder = [51]\nlength = 50", "spot1 at LED 51.*raise that"),
        ("[lights]", "[lights]\norder = []", 'set `lights.strip` to "none"'),
        ("[lights]", f"[lights]\norder = {[*range(1, 51)]}", "50 places.*do not list"),
        ("amps = 500", "amps = 300\nlength = 300", "raise `lights.max_milliamps` to at least 350"),
        ("[lights]", '[lights]\ncolour_order = "rgg"', "use r, g and b once each"),
        ("[lights]", '[lights]\ncolour_order = "grbw"', 'set `lights.strip` to "ws2812"'),
        ("enc_a", 'pull_down = "button"\nenc_a', "GPIO3 is pulled up by the Pi itself; wire"),
        ("enc_a", "pull_down = [26]\nenc_a", "GPIO26 is not one of the board's inputs; take"),
        (
            "\n[pins]",
            'design = "farm"\n[pins]\npull_down = 4 #',
            "pulled up by the farm's",
        ),
        ("[sound]", "[sound", "not valid TOML.*line"),
        ("[sound]", '[pictures]\nprinted = ["red"]\n[sound]', "needs 12 pictures"),
        ("[sound]", "#" * 300_000, "limit of 256 kB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_profile_names_the_file_the_key_and_the_cure(load, old, new, message):
    with pytest.raises(BadInputError, match=f"board.toml: .*{message}"):
        load(TEXT.replace(old, new))


def test_every_name_that_gpiozero_has_for_a_pin_means_the_same_pin():
    from gpiozero.pins.pi import PiBoardInfo

    pins = PiBoardInfo.from_revision(0xC03114).headers["J8"].pins.values()
    gpios = [pin for pin in pins if pin.name.startswith("GPIO")]
    assert len(gpios) == 28
    for pin in gpios:
        names = [name for name in pin.names if not str(name).isdigit()]
        assert {parse_pin(name, on_pico=False) for name in names} == {int(pin.name[4:])}


def test_a_pico_has_no_pi_header(load):
    text = (REFERENCE_FOLDER / "bridge.toml").read_text()
    assert load(text.replace("= 22", '= "gp22"')) == reference_profile("bridge")
    with pytest.raises(BadInputError, match="'BOARD15' is a Pi's pin"):
        load(text.replace("= 22", '= "BOARD15"'))
    with pytest.raises(BadInputError, match=r"did you mean GP22\?"):
        load(text.replace("= 22", "= 29"))


def test_the_longest_reminder_that_a_journal_holds_loads(load):
    profile = load(TEXT.replace("lift_ms = 100", f"remind_ms = [{2**64 - 1}]"))
    assert msgpack.decode(msgpack.encode(profile), type=type(profile)) == profile


def with_reeds(first):
    return f"{TEXT}\n[reeds]\ncloses_degrees = [{first}{', 2.1' * 11}]"


@pytest.mark.parametrize(("typed", "meant"), [("1.37", 1.37), ("2", 2), ('" 1.5"', 1.5), ("0", 0)])
def test_measured_reeds_survive_saving_and_a_journal(load, tmp_path, typed, meant):
    profile = load(with_reeds(typed))
    assert profile.reeds.closes_degrees == (meant, *[2.1] * 11)
    save_profile(profile, tmp_path / "saved.toml")
    assert load_profile(tmp_path / "saved.toml") == profile
    assert msgpack.decode(msgpack.encode(profile), type=type(profile)) == profile


@pytest.mark.parametrize("first", ["-0.1", "15.1", "nan", "inf", "9" * 99, "true", '"far"', "1, 1"])
def test_measured_reeds_are_twelve_numbers_in_range(load, first):
    with pytest.raises(BadInputError, match=r"board\.toml: .*`reeds\.closes_degrees"):
        load(with_reeds(first))


@pytest.mark.parametrize(
    ("key", "part", "lines"),
    [
        ("index", "index", {INDEX}),
        ("fox_down", "fox-switch", {FOX_DOWN}),
        ("solenoid", "solenoid", set()),
    ],
)
def test_a_part_may_be_left_out(load, tmp_path, key, part, lines):
    profile = load(TEXT.replace(f"\n{key} =", "\n#"))
    assert reference_profile().parts - profile.parts == {part}
    assert profile.absent_lines == lines
    assert key not in profile.gpios
    save_profile(profile, tmp_path / "saved.toml")
    assert load_profile(tmp_path / "saved.toml") == profile


def test_the_strip_decides_the_colour_order_and_the_pins_that_are_taken(load):
    def with_strip(name, index=21):
        text = TEXT.replace("[lights]", f'[lights]\nstrip = "{name}"')
        return load(text.replace("index = 21", f"index = {index}"))

    assert with_strip(" WS2812").lights.colour_order == "grb"
    assert "led_clock" not in with_strip("ws2812").gpios
    with pytest.raises(BadInputError, match="GPIO11 is claimed by SPI"):
        with_strip("ws2812", index=11)
    assert with_strip("none", index=10).gpios["index"] == 10


def test_the_starter_board_has_a_knob_and_lights_only():
    assert reference_profile("starter").parts == {"knob", "lights"}


def test_saving_keeps_the_old_profile(tmp_path):
    path = tmp_path / "board.toml"
    path.write_text("mine")
    kept = save_profile(reference_profile("bridge"), path)
    assert (kept.read_text(), load_profile(path)) == ("mine", reference_profile("bridge"))
    assert sorted(tmp_path.iterdir()) == [kept, path]


@pytest.mark.parametrize("name", ["WS2811", "ws2812b", "SK6812"])
def test_a_strip_may_be_named_as_it_was_sold(load, name):
    lights = load(TEXT.replace("[lights]", f'[lights]\nstrip = "{name}"')).lights
    assert (lights.strip, lights.colour_order) == ("ws2812", "grb")


def test_one_polarity_serves_all_the_reeds(load):
    assert load(f'{TEXT}\n[polarity]\nreeds = " High"').polarity.reeds == ("high",) * 12


def test_a_switch_that_is_pulled_down_reads_high_unless_the_profile_says_otherwise(load, tmp_path):
    text = TEXT.replace("enc_a", 'pull_down = ["Reeds", "GPIO21", 19]\nenc_a')
    profile = load(text)
    assert profile.pins.pull_down == (*profile.pins.reeds, 21, 19)
    assert profile.polarity.active == (1,) * 15 + (0, 0)
    assert load(f'{text}\n[polarity]\nreeds = "low"').polarity.reeds == ("low",) * 12
    save_profile(profile, tmp_path / "saved.toml")
    assert load_profile(tmp_path / "saved.toml") == profile


@pytest.mark.parametrize(
    ("keys", "count", "fitted"),
    [
        ("length = 60", 60, {light: light + 1 for light in range(len(LEDS))}),
        ("length = 2", 2, {0: 1, 1: 2}),
        ('order = [300, "None", 0, 7]', 300, {0: 300, 3: 7}),
    ],
)
def test_a_chain_may_skip_leds_and_lack_lights(load, tmp_path, keys, count, fitted):
    profile = load(TEXT.replace("[lights]", f"[lights]\n{keys}"))
    assert (profile.lights.count, profile.lights.fitted) == (count, fitted)
    save_profile(profile, tmp_path / "saved.toml")
    assert load_profile(tmp_path / "saved.toml") == profile


@pytest.mark.parametrize(
    "value", ["true", "1.5", "-1", "7777", '"what"', "[]", "[[1]]", '["x"]', "{}", "2020-01-01"]
)
def test_no_value_of_any_key_is_refused_in_a_librarys_words(value):
    whole = msgspec.to_builtins(reference_profile())
    whole = json.loads(json.dumps(whole))
    places = [(None, key) for key in whole]
    places += [(name, key) for name in whole if type(whole[name]) is dict for key in whole[name]]
    refusals = []
    for table, key in places:
        tables = copy.deepcopy(whole)
        (tables[table] if table else tables)[key] = tomllib.loads(f"a = {value}")["a"]
        try:
            convert_tables(tables, Profile, _respell)
        except BadInputError as error:
            refusals.append(str(error))
    assert len(refusals) > 25
    assert [text for text in refusals if re.search("Expected|Object|Invalid| - at ", text)] == []


def test_a_board_may_have_eight_spots_anywhere(load, tmp_path):
    text = TEXT.replace("[4, 5, 6,", '["None", 5, "none",').replace(", 25, 27]", "]")
    pictures = json.dumps(["red", "blue", "green", "yellow"] * 2)
    profile = load(f'{text}\n[pictures]\nprinted = {pictures}\n[polarity]\nreeds = "high"')
    assert profile.unfitted_spots == {1, 3, 11, 12}
    assert profile.absent_lines == {0, 2, 10, 11}
    assert profile.pictures.printed[:5] == ("farmer", "red", "farmer", "blue", "green")
    assert profile.polarity.reeds[1] == "high"
    assert msgpack.decode(msgpack.encode(profile), type=Profile) == profile
    save_profile(profile, tmp_path / "saved.toml")
    assert load_profile(tmp_path / "saved.toml") == profile


def test_the_sample_of_version_2_opens():
    profile = load_profile(Path(__file__).parents[1] / "samples/profile-2.toml")
    assert (profile.unfitted_spots, profile.pins.pull_down) == ({2, 12}, (4, 6))
    assert (profile.lights.count, profile.lights.colour_order) == (60, "grbw")
    assert len(profile.lights.fitted) == 24
