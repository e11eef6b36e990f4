"""What a board is made of: its parts, its profile and the drawings made from them."""

__all__: list[str] = []

RELEASE = "0.3.0"  # journals name it, and pyproject.toml reads it from here
