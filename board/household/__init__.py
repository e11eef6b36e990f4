"""What outlasts a game: preferences, names, lessons, limits and past games.

`Household` is their only writer.
"""

__all__: list[str] = []
