"""`ontogrow serve`: checks the address, listens, and leaves the ontology up to date when it stops."""

import mimetypes
import os
import signal
import socket
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

import uvicorn
from starlette.types import ASGIApp

from ontogrow.errors import InputError
from ontogrow.sparql.endpoint import Endpoint, Limits
from ontogrow.web.app import create_app
from ontogrow.web.guard import is_loopback
from ontogrow.web.session import Session


def serve(path: Path, *, host: str, port: int, announce: Callable[[str], None]) -> None:
    """Serve until interrupted."""
    token = os.environ.get("ONTOGROW_TOKEN", "").strip() or None
    if not is_loopback(host) and token is None:
        raise InputError(
            f"Other machines could reach {host or 'that address'}. Set ONTOGROW_TOKEN to a long secret, "
            "which they must then give, or leave --host out."
        )
    names = [host, *os.environ.get("ONTOGROW_HOSTS", "").replace(",", " ").split()]
    names += [] if is_loopback(host) else [socket.gethostname()]
    mimetypes.add_type("text/javascript", ".js")  # Windows may say otherwise, and modules would not load.
    with _listen(host, port) as listener, closing(Session(path)) as session:
        with closing(Endpoint(Limits())) as endpoint, suppress(KeyboardInterrupt):
            signal.signal(signal.SIGTERM, signal.default_int_handler)
            url = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
            announce(f"Workbench: {url}/\nSPARQL endpoint: {url}/sparql\nCtrl-C stops the server.")
            if token:
                announce("Sign in with any user name, and ONTOGROW_TOKEN as the password.")
            app = create_app(session, endpoint, token=token, names=names)
            _Server(app, endpoint).run([listener])
        if not session.project.is_current():
            announce("Writing the last decisions into the ontology.")
            session.ontology()


class _Server(uvicorn.Server):
    """Lets requests finish when it stops, but waits for no query."""

    def __init__(self, app: ASGIApp, endpoint: Endpoint) -> None:
        super().__init__(uvicorn.Config(app, log_level="error", ws="none", lifespan="off"))
        self._endpoint = endpoint

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._endpoint.close()
        await super().shutdown(sockets)


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such host"
        raise InputError(
            f"Cannot listen on {host}:{port}: {cause}. Choose another --port or --host."
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # Or each reply would wait 40 ms.
    return listener
