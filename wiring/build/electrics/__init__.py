"""The wires, the circuits and the parts to buy."""

__all__: list[str] = []
