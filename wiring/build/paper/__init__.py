"""The pictures, cards and chickens to print."""

__all__: list[str] = []
