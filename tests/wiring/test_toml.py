"""The limits that every TOML file is read under."""

import os
import re
from pathlib import Path

import pytest

from board.games.hens.kit import MAX_CARDS, load_kit
from wiring.files.errors import BadInputError
from wiring.profile import load_profile, reference_profile

SAMPLES = Path(__file__).parents[1] / "samples"
PROFILE, KIT = ((SAMPLES / f"{name}-1.toml").read_text() for name in ("profile", "kit"))

posix = pytest.mark.skipif(os.name != "posix", reason="needs pipes and devices with names")


@pytest.fixture
def saved(tmp_path):
    def save(text):
        (tmp_path / "mine.toml").write_text(text)
        return tmp_path / "mine.toml"

    return save


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a." * 20_000 + "a = 1", "nested more than 8"),
        ('"a" . ' * 20_000 + "a = 1", "nested more than 8"),
        ("[" + "b." * 100_000 + "b]", "nested more than 8"),
        ("[[" + "b." * 100_000 + "b]]", "nested more than 8"),
        ("a = " + "[" * 100_000, "nested more than 8"),
        ("a = " + "{a = " * 40_000, "nested more than 8"),
        ("a = '''#''''\nb = {c = \"\\\"\", " + "d." * 20_000 + "d = 1}", "line 2.*nested"),
        ("a = [" + "1," * 100_000 + "]", "limit of 10,000"),
        ("[[a]]\n" * 40_000, "limit of 10,000"),
        ("\nversion = " + "9" * 5000, r"line 2, `version = 999.*over 100 digits"),
        ("version = -" + "9_" * 5000 + "9", "over 100 digits"),
        *((f"version = 0{base}" + "1" * 99_000, "over 100 digits") for base in "xob"),
        ("version = 1e99999", "`version` must be a whole number, not inf"),
        ("version = 1.0", "`version` must be a whole number, not 1.0"),
        ("k" * 200_000 + " = 1", "unknown key `kkk"),
        (f"[{'k' * 99_000}]\n" * 2, "not valid TOML.*line 2"),
        ('"\\u001b\\n" = 1', "unknown key"),
        ('"' + '\\"' * 100_000, "not valid TOML"),
    ],
    ids=lambda value: ascii(value[:16]),
)
def test_a_costly_file_gets_one_short_message(saved, text, cause):
    path = saved(text)
    with pytest.raises(BadInputError, match=f"mine.toml: .*{cause}") as refusal:
        load_profile(path)
    assert str(refusal.value).isprintable()
    assert len(str(refusal.value)) < len(str(path)) + 200


@pytest.mark.parametrize(
    ("load", "text"), [(load_profile, PROFILE), (load_kit, KIT)], ids=["profile", "kit"]
)
@pytest.mark.parametrize("number", [2**64, -(2**64), "nan"])
def test_every_number_has_a_range(saved, load, text, number):
    firsts = list(re.finditer(r"(?m)^(\w+) = [\[\s]*(\d+)", text))
    assert len(firsts) >= 8
    for found in firsts:
        with pytest.raises(BadInputError, match=found[1]):
            load(saved(f"{text[: found.start(2)]}{number}{text[found.end(2) :]}"))


def test_comments_strings_and_leading_zeros_count_for_nothing(saved):
    noise = "[{.,=" * 3000 + "9" * 200
    text = f"# {noise}\n" + PROFILE.replace("version = 1", "version = 0x" + "0" * 5000 + "1")
    for quote in ('"', "'", '"""', "'''"):
        profile = load_profile(saved(text.replace('port = ""', f"port = {quote}{noise}{quote}")))
        assert (profile.port, profile.pins) == (noise, reference_profile().pins)


def test_the_largest_kit_loads(saved):
    cards = "[1, 2, 3, 4, 5, 6,], " * MAX_CARDS
    text = f"{KIT[: KIT.index('eggs =')]}eggs = [{cards}]\nchicks = []\nhens = []"
    assert len(load_kit(saved(text)).eggs) == MAX_CARDS


@posix
def test_a_pipe_is_read_but_not_waited_for(tmp_path, monkeypatch):
    reader, writer = os.pipe()
    os.write(writer, PROFILE.encode())
    os.close(writer)
    assert load_profile(Path(f"/dev/fd/{reader}")) == reference_profile()
    os.close(reader)
    monkeypatch.setattr("wiring.files.toml.PIPE_SECONDS", 0.01)
    os.mkfifo(tmp_path / "silent")
    with pytest.raises(BadInputError, match="silent: a pipe that gave no whole file"):
        load_profile(tmp_path / "silent")


@posix
def test_a_device_is_refused():
    with pytest.raises(BadInputError, match="/dev/zero: a device"):
        load_kit(Path("/dev/zero"))
