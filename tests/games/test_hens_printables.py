from msgspec.structs import replace

from board.games.hens.kit import default_kit
from board.games.hens.printables import printables, purse
from board.games.settings import Settings
from wiring.drawing import Text
from wiring.parts import ANIMALS


def words(kit, prefix):
    sheets = printables(Settings("hens", kit=kit))
    shapes = [shape for name in sheets if name.startswith(prefix) for shape in sheets[name].shapes]
    return [shape.words for shape in shapes if isinstance(shape, Text)]


def numbers(kit, prefix):
    return [int(word) for word in words(kit, prefix) if word.isdigit()]


def test_the_49_cards_the_track_and_the_other_seats_are_printed():
    names = words(default_kit(), "hens")
    counts = [names.count(name) for name in ("Uncle Ned", "The Fox", "Egg", "Chick", "Hen")]
    assert counts == [1, 1, 8, 25, 14]
    assert numbers(default_kit(), "hens-track") == list(range(1, 16))
    assert {f"{n}: {ANIMALS[n - 1]}" for n in range(5, 13)} <= set(words(default_kit(), "seats"))


def test_the_cards_and_counters_follow_the_kit():
    kit = replace(default_kit(), purse=23, eggs=((14, 2),), chicks=(), hens=((1, 2, 3, 4, 5, 6),))
    assert numbers(kit, "hens-cards") == [14, 2, 1, 2, 3, 4, 5, 6]
    assert sum(numbers(kit, "hens-counters")) == 2 * 23


def test_the_counters_make_up_any_purse():
    assert all(sum(purse(total)) == total for total in range(1001))
