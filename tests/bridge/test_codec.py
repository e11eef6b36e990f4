import subprocess
from pathlib import Path
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from firmware_bridge.firmware import codec
from firmware_bridge.firmware.codec import Parser, encode

frames = st.tuples(st.integers(0, 255), st.integers(0, codec.WRAP), st.binary(max_size=700))


def test_the_manuals_example_is_what_goes_on_the_wire():
    manual = (Path(__file__).parents[2] / "docs/dev/hardware.md").read_text()
    assert encode(codec.POLL, 7) == b"\nUAcAAABvAOZj\n"
    assert "`UAcAAABvAOZj`" in manual


@given(st.lists(st.tuples(st.binary(), frames), max_size=4), st.sampled_from([1, 7, 10_000]))
def test_frames_are_found_among_junk_however_the_bytes_are_cut(stream, size):
    data = b"".join(junk + encode(*frame) for junk, frame in stream) + b"trailing"
    parser = Parser()
    found = [f for at in range(0, len(data), size) for f in parser.feed(data[at : at + size])]
    assert found == [frame for _, frame in stream]


def test_the_fullest_report_fits_a_line():
    body = codec.pack_report(0, 0, 0, bytes(codec.MAX_EDGES * codec.EDGE_SIZE))
    assert Parser().feed(encode(codec.REPORT, 1, body)) == [(codec.REPORT, 1, body)]


def test_no_flipped_bit_or_lost_byte_makes_another_frame():
    frame = (codec.FIRE, 123_456, b"abc")
    sound = encode(*frame)
    for at in range(1, len(sound) - 1):
        for middle in (b"", *(bytes([sound[at] ^ 1 << bit]) for bit in range(8))):
            assert Parser().feed(sound[:at] + middle + sound[at + 1 :]) == []


def test_the_parser_survives_fuzzing_in_a_heap_far_smaller_than_its_input(micropython, tmp_path):
    random, sound = Random(7), encode(codec.SHOW, 5, bytes(range(200)))
    pieces = [
        lambda: random.randbytes(random.randrange(2000)),
        lambda: sound[: random.randrange(len(sound) - 4)] + b"\n",
        lambda: b"A" * random.randrange(20_000),
        lambda: b"\n=" * random.randrange(300),
    ]
    fuzz = b"".join(random.choice(pieces)() + sound for _ in range(600)) + b"A" * 500_000 + sound
    (tmp_path / "fuzz").write_bytes(fuzz)
    script = f"""
from firmware_bridge.firmware.codec import Parser
parser, count, file = Parser(), 0, open({str(tmp_path / "fuzz")!r}, "rb")
while data := file.read(512):
    count += len(parser.feed(data))
print(count)
"""
    command = [micropython, "-X", "heapsize=96k", "-c", script]
    assert len(fuzz) > 2_000_000
    assert subprocess.check_output(command, cwd=Path(__file__).parents[2]) == b"601\n"
