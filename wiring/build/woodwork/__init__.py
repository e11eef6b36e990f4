"""The parts to cut, and how they go together."""

__all__: list[str] = []
