import gzip

import pytest

from hal.board import Edge
from tests.journal.captures import EDGES, read_encoder
from wiring.files.errors import BadInputError
from wiring.parts import ENC_A, ENC_B

HEAD = """$timescale 1 us $end
$scope module board $end
$var wire 1 ! enc_a $end
$var wire 1 " enc_b $end
$var wire 8 # bus $end
$upscope $end
$enddefinitions $end
"""
TEXT = HEAD + '#0\n1!\n0"\n#100\n0!\n#250\n1"\n'


@pytest.fixture
def read(tmp_path):
    def from_text(text, *channels):
        (tmp_path / "c.vcd").write_bytes(text.encode())
        return read_encoder(tmp_path / "c.vcd", *channels)[:2]

    return from_text


@pytest.mark.parametrize(
    "text",
    [
        TEXT,
        "\ufeff" + TEXT.replace("\n", "\r\n\r\n"),
        TEXT.replace("\n", " ").strip(),
        TEXT.replace("enc_", "ENC_"),
        TEXT.replace("1 us", "10ns").replace("#100", "#10000").replace("#250", "#25000"),
        TEXT.replace('#0\n1!\n0"', '$dumpvars b1 ! 0" b1010 # $end\n#0'),
        TEXT.replace("#100", "$comment #1 1! $end #50 1! x! #100"),
        TEXT.replace("$upscope", "$var wire 1 c D7 $end $upscope") + "Uc Wc Hc Lc -c zc",
        TEXT.replace("1!", "H!").replace("0!", "L!"),
        TEXT.replace("!\n", " !\n"),
        TEXT.replace("#100", "#100.0").replace("#250", "#2.5e2"),
        TEXT.replace("1 us", "1.0 ms").replace("#100", "#0.1").replace("#250", "#0.25"),
        TEXT.replace("1 us", "0.5 us").replace("#100", "#200").replace("#250", "#500"),
        TEXT.replace("enc_a", "enc_a [0]"),
        TEXT.replace("$upscope", "$scope module in $end $var wire 1 ! enc_a $end $upscope"),
        "META samplerate: 1000000\n" + TEXT,
    ],
)
def test_a_capture_as_tools_write_it(read, text):
    assert read(text) == ((1, 0), EDGES)


@pytest.mark.parametrize(
    ("body", "start", "edges"),
    [
        ('#0 1! #100 0! #250 1"', (1, 0), EDGES),
        ('#0 #100 0! #250 1"', (1, 0), EDGES),
        ('#0 1! x" #100 0! #150 0" #250 1"', (1, 0), EDGES),
        ('#0 x! U" #50 1! 0" #100 0! #200 z! #250 1" 0!', (1, 0), EDGES),
        ('#0 #50 $dumpvars 1! 0" $end #100 0! #250 1"', (1, 0), EDGES),
        ('#0 x! 0" 1! #100 0!', (1, 0), EDGES[:1]),
    ],
)
def test_starting_levels(read, body, start, edges):
    assert read(HEAD + body) == (start, edges)


def test_a_line_that_never_has_a_value_is_low_from_pigpio_and_else_warned_of(read, caplog):
    body = HEAD + "#0 1! #100 0!"
    assert (read("$version pig2vcd V1 $end " + body), caplog.text) == (((1, 0), EDGES[:1]), "")
    assert read(body) == ((1, 1), EDGES[:1])
    assert "no level for enc_b" in caplog.text


def test_reading_far_ahead_for_a_first_level_loses_no_edge(read, monkeypatch):
    monkeypatch.setattr("board.journal.captures.capture.MAX_HELD_IN_MEMORY", 100)
    edges = [Edge(time, ENC_A, time % 2) for time in range(1, 3000)]
    body = "".join(f"#{time} {level}!\n" for time, _, level in edges)
    assert read(HEAD + "#0 0!\n" + body + '1"') == ((0, 0), [*edges, Edge(2999, ENC_B, 1)])


def test_a_name_in_two_scopes_is_chosen_as_the_message_says(read):
    other = "$scope module b $end $var wire 1 c enc_a $end $var wire 1 d enc_b $end $upscope $end "
    text = "$scope module top $end " + other + TEXT.replace("#0", "#0 0c 1d")
    with pytest.raises(
        BadInputError, match=r"enc_a=top.b.enc_a or --channel enc_a=top.board.enc_a"
    ):
        read(text)
    assert read(text, "enc_a=top.board.enc_a") == read(text, "enc_b=Board.enc_b") == read(TEXT)
    assert read(text, "enc_a=b.enc_a") == ((0, 1), [])


def test_one_name_twice_in_a_scope_is_chosen_by_number(read):
    text = TEXT.replace("enc_b", "enc_a")
    with pytest.raises(BadInputError, match="--channel 'enc_a=enc_a#2'"):
        read(text)
    assert read(text, "enc_a=enc_a#1", "enc_b=enc_a#2") == read(TEXT)


def test_a_gzipped_capture_is_read_up_to_a_limit(tmp_path, monkeypatch):
    (path := tmp_path / "c.vcd.gz").write_bytes(packed := gzip.compress(TEXT.encode() + b"#900"))
    assert read_encoder(path) == ((1, 0), EDGES, 900)
    path.write_bytes(packed[:-9])
    with pytest.raises(BadInputError, match=r"c.vcd.gz: .*cut off"):
        read_encoder(path)
    monkeypatch.setattr("board.journal.captures.formats.MAX_GUNZIPPED_MB", 1)
    blanks = b" \n" * 500_001
    # Refused unread, by its declared size; and once read, when the last part declares less.
    for data in (gzip.compress(b"oops" + blanks), gzip.compress(blanks) + packed):
        path.write_bytes(data)
        with pytest.raises(BadInputError, match="limit of 1 MB"):
            read_encoder(path)


def test_channels_can_be_named(read):
    assert read(TEXT.replace("enc_a", "D0"), "ENC_A=d0") == read(TEXT)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        ("Dear maker,\n", "line 1: not a VCD"),
        ("CHICKENS\x01\x00", "cannot be read from a pipe"),
        (HEAD[:60], "cut off"),
        (HEAD[:71], "cut off inside its header"),
        (HEAD, "cut off before its first values"),
        (TEXT[:-2], "line 14: the capture is cut off"),
        (TEXT[:-5], "line 13: the capture is cut off"),
        (TEXT.replace("#250", "#25"), "line 13: '#25' is not a time after #100"),
        (TEXT.replace("enc_b", "D1"), "no channel for enc_b.*--channel enc_b=NAME"),
        (TEXT.replace("enc_b", "enc_a"), "two channels are called enc_a"),
        (TEXT.replace("1 us", "1 week"), "not a timescale"),
        (TEXT.replace("1 us", "0.0 us"), "not a timescale"),
        ("$scope module abc $end " * 300, "scope's full name is over"),
        (TEXT + "#" + "9" * 20 + "\n", "limit of 30 days"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_bad_capture_says_what_is_wrong(read, text, cause):
    with pytest.raises(BadInputError, match=f"c.vcd.*{cause}"):
        read(text)
