"""What a profile needs bought, cut and printed, by the name of each file."""

from collections.abc import Mapping

from wiring.build import parts_list, starter
from wiring.build.farm import cutting, model
from wiring.build.farm.sizes import Stock
from wiring.build.paper import board_pages, grown_ups
from wiring.build.pdf import PAPERS, fits_a_page, to_pdf
from wiring.build.render import to_dxf, to_svg
from wiring.build.spreadsheet import to_csv
from wiring.drawing import Sheet
from wiring.profile import Profile


def mechanism(profile: Profile, stock: Stock) -> dict[str, str]:
    """What to buy and to cut. A turning field that is not the farm's is its maker's own design."""
    if profile.encoder.knob:
        return {"parts.csv": to_csv(parts_list.starter(len(profile.unfitted_spots)))}
    if profile.design != "farm":
        return {}
    farm = model.build(stock, profile.lights)
    sheets = cutting.sheets(farm, stock)
    files = {"parts.csv": to_csv(parts_list.farm(farm, sheets))}
    for name, sheet in sheets.items():
        files |= {f"cut/{name}.svg": to_svg(sheet, paper=False), f"cut/{name}.dxf": to_dxf(sheet)}
    return files


def books(profile: Profile, games_own: Mapping[str, Sheet]) -> dict[str, dict[str, Sheet]]:
    """The sheets of each PDF."""
    board = board_pages.either_board(profile.pictures.printed)
    if profile.encoder.knob:
        board = starter.pages(profile) | board
    elif profile.design == "farm":
        board |= board_pages.farm()
    return {"board": board, "games": {**games_own, "grown-ups": grown_ups.card(profile)}}


def paper(profile: Profile, games_own: Mapping[str, Sheet]) -> dict[str, str | bytes]:
    files: dict[str, str | bytes] = {}
    for book, sheets in books(profile, games_own).items():
        files |= {f"print/{name}.svg": to_svg(sheet) for name, sheet in sheets.items()}
        for size in PAPERS:
            files[f"print/{book}-{size}.pdf"] = to_pdf(filter(fits_a_page, sheets.values()), size)
    return files
