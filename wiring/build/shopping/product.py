"""One thing that can be bought."""

from typing import NamedTuple


class Product(NamedTuple):
    name: str
    rating: str
    price: float  # of one, in US dollars, estimated
    maker: str = ""
    number: str = ""  # empty where any make will do
    # The number was seen in a data sheet or a public parts list.
    confirmed: bool = True


Item = tuple[int, Product]  # how many
