"""Taking a port and serving on it until Ctrl-C."""

import os
import socket

import uvicorn
from starlette.types import ASGIApp

DEFAULT_PORT = 8642
_PORTS_TO_TRY = 10


def listen(address: str, port: int | None) -> socket.socket:
    """A port that was asked for is taken or refused. Otherwise the first free one from the default on."""
    # Nearby ports come before "any", because the browser keeps the editor's draft by address.
    for each in [*range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TO_TRY), 0] if port is None else [port]:
        try:
            listener = socket.create_server((address, each))
        except OSError as error:
            reason = os.strerror(error.errno or 0).lower()
        else:
            # Headers and body are written apart; without this, the body waits 40 ms for an acknowledgement.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise OSError(f"Port {each} cannot be used ({reason}); choose another with --port.")


def serve(app: ASGIApp, listener: socket.socket) -> None:
    config = uvicorn.Config(
        app,
        log_level="warning",
        access_log=False,
        lifespan="off",
        ws="none",
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=2,
    )
    uvicorn.Server(config).run([listener])
