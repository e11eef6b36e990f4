"""From gestures to moves: the referee, the menu and the options."""

__all__: list[str] = []
