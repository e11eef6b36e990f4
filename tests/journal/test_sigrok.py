import shutil
import subprocess
import zipfile
from contextlib import suppress

import pytest

from tests.journal.captures import EDGES, read_encoder
from wiring.files.errors import BadInputError

METADATA = """[device 1]
capturefile=logic-1
samplerate=100 kHz
probe1=50% clock
probe2=enc_a
probe18=enc_b
unitsize=3
"""
A, B = 1 << 1, 1 << 17
LEVELS = [A] * 10 + [0] * 15 + [B] * 65
SAMPLES = b"".join((level | n % 2).to_bytes(3, "little") for n, level in enumerate(LEVELS))


@pytest.fixture
def save(tmp_path):
    def as_zip(parts, metadata=METADATA, method=zipfile.ZIP_DEFLATED):
        with zipfile.ZipFile(tmp_path / "c.sr", "w", method) as file:
            for name, data in ({"metadata": metadata} | parts).items():
                file.writestr(name, data)
        return tmp_path / "c.sr"

    return as_zip


@pytest.mark.parametrize("size", [1, 7, 30, 1000])
def test_samples_are_joined_in_the_order_of_their_parts(save, size):
    starts = range(0, len(SAMPLES), size)
    parts = {f"logic-1-{n + 1}": SAMPLES[start : start + size] for n, start in enumerate(starts)}
    assert read_encoder(save(dict(sorted(parts.items())))) == ((1, 0), EDGES, 900)


def test_the_oldest_files_have_one_part(save):
    assert read_encoder(save({"logic-1": SAMPLES})) == ((1, 0), EDGES, 900)


def test_sigroks_own_file_reads_as_its_own_vcd_does(tmp_path, need):
    sigrok = need(shutil.which("sigrok-cli"), "sigrok-cli is not installed")
    sr, vcd = tmp_path / "c.sr", tmp_path / "c.vcd"
    subprocess.run(
        [sigrok, "-d", "demo:analog_channels=0", "--samples", "5000", "-o", sr], check=True
    )
    subprocess.run([sigrok, "-i", sr, "-O", "vcd", "-o", vcd], check=True)
    from_sr, from_vcd = (read_encoder(path, "enc_a=D1", "enc_b=D6") for path in (sr, vcd))
    assert from_sr == from_vcd
    assert len(from_sr[1]) > 1000


@pytest.mark.parametrize(
    ("parts", "metadata", "cause"),
    [
        ({"analog-1-1-1": b"1234"}, METADATA, "no samples of logic channels"),
        ({"logic-1-1": b""}, METADATA, "cut off before its first values"),
        ({"logic-1-1": SAMPLES, "logic-1-3": SAMPLES}, METADATA, "'logic-1-2' is missing"),
        ({"logic-1": SAMPLES}, "nonsense", r"\[device 1\]"),
        ({"logic-1": SAMPLES}, METADATA + " " * 70_000, "limit of 64 kB"),
        ({"logic-1": SAMPLES}, METADATA.replace("100 kHz", "0 Hz"), "`samplerate`"),
        ({"logic-1": SAMPLES}, METADATA.replace("unitsize=3", "unitsize=0"), "`unitsize`"),
    ],
    ids=range(7),
)
def test_a_bad_sr_says_what_is_wrong(save, parts, metadata, cause):
    with pytest.raises(BadInputError, match=f"c.sr: .*{cause}"):
        read_encoder(save(parts, metadata))


def test_nothing_is_unpacked_past_the_limit(save, monkeypatch):
    with pytest.raises(BadInputError, match="not compressed as sigrok does it"):
        read_encoder(save({"logic-1": SAMPLES}, method=zipfile.ZIP_BZIP2))
    monkeypatch.setattr("board.journal.captures.sigrok.MAX_SAMPLES_GB", 1e-7)
    with pytest.raises(BadInputError, match="unpacks to more than the limit"):
        read_encoder(save({"logic-1": SAMPLES}))


def test_damage_anywhere_is_refused_or_harmless(save):
    whole = (path := save({"logic-1-1": SAMPLES})).read_bytes()
    results = []
    for place in range(0, len(whole), 2):
        path.write_bytes(whole[:place] + bytes([whole[place] ^ 0x41]) + whole[place + 1 :])
        with suppress(BadInputError):
            results.append(read_encoder(path))
    assert 0 < len(results) < len(whole) / 2
    assert all(result == ((1, 0), EDGES, 900) for result in results)
