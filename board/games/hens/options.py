"""The settings of Hens and Chickens."""

from pathlib import Path

from board.games import Option
from board.games.hens.kit import Kit, default_kit, load_kit

KIT = Option(
    "kit",
    default_kit(),
    "A file with the deck, dial and purse",
    help="A file with the deck, dial and purse.",
    parse=lambda text: load_kit(Path(text)),
    kind=Kit,
    metavar="PATH",
)
CARDS = Option(
    "cards",
    0,
    "The length of the deal",
    range(101),
    menu={0: "A full deal.", 4: "A short deal, with four cards each."},
    help="A short deal of N cards each.",
)
DEALS = Option("deals", 1, "How many deals", range(1, 21))
FOX_PAYS = Option("fox_pays", "ned", "Who gets the Fox card's forfeits", ("ned", "player"))
