"""What is believed about the board. The field, or a knob in its place, keeps it up to date."""

from typing import NamedTuple

from board.sensing.coops import Coops
from board.sensing.count import Count
from board.sensing.home import Home
from board.sensing.pushes import Pushes
from board.sensing.reeds import Reeds
from board.sensing.stops import Stops


class Beliefs(NamedTuple):
    encoder_count: Count  # how far the field has turned
    stops: Stops  # where on that count it can rest
    reeds: Reeds  # how far from a stop each one feels a magnet
    home: Home  # which stop is home
    coops: Coops  # which are on
    pushes: Pushes  # how much of a spin has been made
