import os

import pytest
from hypothesis import settings

from wiring.files.errors import warn_once

settings.register_profile(
    "seeded", print_blob=True, derandomize=True, deadline=None, max_examples=40, database=None
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_home(tmp_path_factory, monkeypatch):
    """No test reads the user's profile, writes among their journals or makes a noise."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(home / "config"))
    monkeypatch.setenv("XDG_STATE_HOME", str(home / "state"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(home / "cache"))
    monkeypatch.setattr("platformdirs.user_cache_path", lambda app: home / "cache" / app)
    monkeypatch.setattr("platformdirs.user_config_path", lambda app: home / "config" / app)
    monkeypatch.setattr("platformdirs.user_state_path", lambda app: home / "state" / app)
    monkeypatch.setattr("board.loop.backends.installed", lambda root: None)
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.delenv("SUDO_UID", raising=False)
    return home


@pytest.fixture(autouse=True)
def fresh_warnings():
    warn_once.cache_clear()


@pytest.fixture(scope="session")
def need():
    """`need(found, reason)` skips a test whose outside program is missing, except in CI."""

    def check(found, reason):
        if not found:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
        return found

    return check
