from tests.games.conftest import echo, install

__all__ = ["echo", "install"]  # the fixtures that install a plug-in
