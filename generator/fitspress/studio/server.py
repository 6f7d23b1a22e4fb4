"""Listening on loopback until Ctrl-C."""

import errno
import os
import socket
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from types import FrameType
from typing import Any

import uvicorn

from fitspress.problems import refusal
from fitspress.products.editing import Workspace
from fitspress.studio.analysing import warm_up
from fitspress.studio.app import make_app

LOOPBACK = "127.0.0.1"


def serve(
    file: str | None,
    port: int,
    settings: Mapping[str, Any],
    ready: Callable[[str], None],
    flags: Sequence[str] = (),
    game: str | None = None,
) -> None:
    """Serve until interrupted. `settings` are the config file's, and `ready` is given the address.

    `flags` are those that it must be given again to carry on the same. `game` is for a FILE that names none.
    """
    workspace = Workspace(file, game)
    with _listen(port) as listener, suppress(KeyboardInterrupt):
        host, port = listener.getsockname()
        stopping = threading.Event()
        config = uvicorn.Config(
            make_app(workspace, settings, port, stopping, flags),
            log_level="error",
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=3,
        )
        warm_up()
        ready(f"http://{host}:{port}/")
        _Server(config, stopping).run([listener])


class _Server(uvicorn.Server):
    """Tells long work to give up, since uvicorn waits for every open request before it stops."""

    def __init__(self, config: uvicorn.Config, stopping: threading.Event) -> None:
        super().__init__(config)
        self._stopping = stopping

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self._stopping.set()
        super().handle_exit(sig, frame)


def _listen(port: int) -> socket.socket:
    # Naming the protocol makes asyncio turn off Nagle's delay, which would add 40 ms to each answer.
    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if os.name == "posix":  # to restart at once; on Windows it would let two servers share the port
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((LOOPBACK, port))
        listener.listen()
    except OSError as error:
        listener.close()
        other = "choose another with --port NUMBER (0 takes any free one)."
        if error.errno == errno.EADDRINUSE:
            hint = f"If a studio is running there, open http://{LOOPBACK}:{port}/. Otherwise {other}"
            raise refusal("cannot-listen", f"Port {port} is in use.", hint) from None
        raise refusal(
            "cannot-listen", f"Cannot listen on port {port}: {error.strerror}.", f"Please {other}"
        ) from None
    return listener
