"""Where the page is served, and the names under which it answers."""

import errno
import logging
import re
import socket
import sys
from contextlib import suppress

from wiring.files.errors import BadInputError

LOOPBACK = "127.0.0.1"
EVERY_ADDRESS = ("0.0.0.0", "::")
USUAL_PORT = 8642
LOOPBACK_NAMES: tuple[str, ...] = ("localhost", LOOPBACK, "[::1]")
IP_FREEBIND = 15  # Linux's number for it, which Python 3.11 does not name

log = logging.getLogger(__name__)


def listen(host: str, port: int | None, *, may_come_later: bool = False) -> socket.socket:
    """With no port, it takes the usual one or else any that is free.

    `may_come_later` allows an address that this computer does not have yet, as at boot.
    """
    if port is None:
        with suppress(OSError):
            return _bind(host, USUAL_PORT, may_come_later)
    try:
        return _bind(host, port or 0, may_come_later)
    except OSError as error:
        if error.errno == errno.EADDRNOTAVAIL:
            raise BadInputError(
                f"--host {host}: this computer does not have that address; "
                "use one that it has, or 0.0.0.0 for all of them"
            ) from None
        if not isinstance(error, PermissionError) and error.errno != errno.EADDRINUSE:
            raise BadInputError(f"the page cannot be served at {host}: {error.strerror}") from None
        cause = "is not ours to use" if isinstance(error, PermissionError) else "is taken"
        raise BadInputError(
            f"--port {port}: that port {cause}; choose another, or --port 0 for any free one"
        ) from None


def _bind(host: str, port: int, may_come_later: bool) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except OSError as error:
        if not (may_come_later and error.errno == errno.EADDRNOTAVAIL and sys.platform == "linux"):
            raise
    listener = socket.socket(family)
    try:
        listener.setsockopt(socket.SOL_IP, IP_FREEBIND, 1)
        listener.bind((host, port))
        listener.listen()
    except OSError:
        listener.close()
        raise
    log.warning("this computer does not have the address %s; the page waits until it does", host)
    return listener


def url(host: str, port: int) -> str:
    """If it listens on every address, use the computer's name, since addresses change."""
    name = f"{_own_name()}.local" if host in EVERY_ADDRESS else _bracketed(host)
    return f"http://{name}:{port}/"


def network_names(reached_at: str) -> tuple[str, ...]:
    """What a browser on the home network may call this computer, which it reached at an address."""
    return _bracketed(reached_at), _own_name(), f"{_own_name()}.local"


def names_one_of(host_header: str, names: tuple[str, ...]) -> bool:
    """Any port will do: a tunnel may have changed it."""
    return re.sub(r":\d+$", "", host_header).lower() in names


def _own_name() -> str:
    return socket.gethostname().partition(".")[0].lower()


def _bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host
