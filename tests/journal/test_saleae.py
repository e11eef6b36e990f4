import pytest

from tests.journal.captures import EDGES, read_encoder
from wiring.files.errors import BadInputError

TEXT = "Time [s],enc_a,enc_b\n0.000000,1,0\n0.000100,0,0\n0.000250,0,1\n0.000900,0,1\n"
NUMBERED = ("enc_a=channel 0", "enc_b=Channel 1")


@pytest.fixture
def read(tmp_path):
    def from_text(text, *channels, name="c.csv"):
        (tmp_path / name).write_bytes(text.encode())
        return read_encoder(tmp_path / name, *channels)

    return from_text


@pytest.mark.parametrize(
    "text",
    [
        TEXT,
        "\ufeff\r\n" + TEXT.upper().replace("\n", "\r\n,,\r\n"),
        TEXT.replace(" [", "[").replace(",", ", ").replace("\n", ", \n"),  # Logic 1
        TEXT.replace(",1", ",1.0").replace(",0", ",0.0"),
        TEXT.replace(",", ";").replace(".", ","),
        TEXT.replace(",", "\t").replace("0.000100", "1E-04"),
        "\n".join('"' + row.replace(",", '","') + '"' for row in TEXT.splitlines()),
        "Time [s],enc_a,enc_b\n-0.0002,1,0\n-0.0001,0,0\n0.00005,0,1\n0.0007,0,1\n",
        "Time [s],V,enc_a,enc_b\n0,3.3,1,X\n.00005,0.2,1,0\n.0001,,0,0\n.00025,,X,1\n.0009,,0,1",
        "Time [s],enc_a,enc_b\n"
        + "".join(
            f"2024-05-01T10:20:30.{row[2:8]}000+00:00{row[8:]}\n" for row in TEXT.split()[2:]
        ),
    ],
)
def test_a_csv_as_logic_and_spreadsheets_save_it(read, text):
    assert read(text) == read(text, name="no-suffix") == ((1, 0), EDGES, 900)


def test_logic_1_can_pack_the_channels_into_one_number(read):
    text = "Time[s], Data[Hex]\n0.0, F1\n0.0001, 0xA0\n0.00025, 2\n"
    assert read(text, *NUMBERED) == ((1, 0), EDGES, 250)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        (TEXT[:21], "cut off before its first values"),
        (TEXT[21:], r"line 1: .*not `Time \[s\]`"),
        (TEXT.replace("Time [s]", "Sample"), "with times and column headers"),
        (TEXT.replace(",enc_b", ",Time [s],enc_b"), "several time columns"),
        (TEXT[:-3], "line 5: the row has 1 values, for 2 channels"),
        (TEXT.replace(".", ","), "line 2: the row has 3 values"),
        (TEXT.replace("0.000250", "0.000050"), "line 4: .* is before that of the row above"),
        (TEXT.replace("0.000250", "nan"), "line 4: 'nan' is not a time"),
        (TEXT.replace("0.000900", "1e300"), "line 5"),
        (TEXT.replace("0.000900", "1e9"), "limit of 30 days"),
        (TEXT.replace(",1,0", ",3.3,0"), "line 2: enc_a is '3.3'.*digital"),
        (TEXT + "9" * 200_000, "line 6: not valid CSV"),
        (TEXT + "," * 2_000_000, "over 1 MB"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_bad_csv_says_what_is_wrong(read, text, cause):
    with pytest.raises(BadInputError, match=f"c.csv.*{cause}"):
        read(text)
