"""Everything to buy, with makers' numbers and rough prices."""
