import re
import zlib

import pytest

from board.games.hens.printables import printables as hens
from board.games.pickin.printables import printables as pickin
from board.games.settings import Settings
from wiring.build import documents
from wiring.build.paper import art, board_pages, stickers
from wiring.build.paper.pages import page
from wiring.build.pdf import fits_a_page, to_pdf
from wiring.drawing import Circle, Outline, Sheet, Text
from wiring.profile import reference_profile

POINT = 25.4 / 72


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (215.9, 279.4))])
def test_a_page_is_its_papers_size_and_its_ruler_is_100_mm(paper, size):
    pdf = to_pdf([page("", [])], paper)
    box = re.search(rb"/MediaBox \[0 0 (\S+) (\S+)\]", pdf).groups()
    assert [float(side) * POINT for side in box] == pytest.approx(size, abs=0.1)
    drawn = zlib.decompress(re.search(rb"(?s)\nstream\n(.*?)\nendstream", pdf)[1])
    start, end = map(float, re.search(rb"(\S+) \S+ m\s(\S+) \S+ l", drawn).groups())
    assert (end - start) * POINT == pytest.approx(100, abs=0.02)


@pytest.mark.slow
@pytest.mark.parametrize("board", ["farm", "starter"])
def test_every_picture_lies_within_its_page(board):
    games = pickin(Settings("young")) | hens(Settings("hens"))
    for sheets in documents.books(reference_profile(board), games).values():
        for name, sheet in sheets.items():
            points = [p for x in sheet.shapes if isinstance(x, Outline) for p in x.points]
            for circle in (x for x in sheet.shapes if isinstance(x, Circle)):
                points += [circle.centre + circle.diameter / 2 * 1j**n for n in range(4)]
            assert fits_a_page(sheet), name
            assert all(abs(p.real) <= 93 and -250 <= p.imag <= 0 for p in points), name


@pytest.mark.parametrize(
    "sheet", [Sheet("", 0, 300 + 300j, []), Sheet("", 0, 50 + 50j, [Text(0, "Курица")])]
)
def test_a_sheet_that_a_pdf_would_spoil_is_left_to_its_svg(sheet):
    assert not fits_a_page(sheet)


@pytest.mark.slow
def test_the_picture_sheet_follows_the_profile():
    def fills(printed):
        return {shape.pen.fill for shape in board_pages.either_board(printed)["pictures"].shapes}

    assert {art.FILLS["green"], art.FILLS["blue"]} <= fills(())
    assert art.FILLS["blue"] not in fills(("green", "farmer", "red") * 4)


def test_the_usual_pictures_suit_every_game():
    assert sorted(map(stickers.USUAL_PICTURES.count, {*stickers.USUAL_PICTURES})) == [2, 2, 2, 2, 4]


def test_a_picture_that_the_page_no_longer_has_is_named():
    with pytest.raises(LookupError, match="'dragon'"):
        art.drawn("dragon", 10)
