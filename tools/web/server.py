"""Serves a folder to this computer only."""

from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8000
ANY_PORT = 0


class SiteHandler(SimpleHTTPRequestHandler):
    # Browsers insist on these types, and Python takes its own from the system's tables.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
    }

    def handle(self) -> None:
        with suppress(ConnectionError):  # a tab closed in mid-download
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """Say nothing, so that the address stays in sight."""


def open_server(folder: Path, port: int = ANY_PORT) -> ThreadingHTTPServer:
    return ThreadingHTTPServer((LOOPBACK, port), partial(SiteHandler, directory=str(folder)))


def address_of(server: ThreadingHTTPServer) -> str:
    return f"http://{LOOPBACK}:{server.server_port}/"


def serve(folder: Path) -> None:
    # Saves belong to an address, so the port is the same each time unless it is taken.
    try:
        server = open_server(folder, USUAL_PORT)
    except OSError:
        server = open_server(folder)
    with server, suppress(KeyboardInterrupt):
        print(f"Play at {address_of(server)} (Ctrl+C stops the server)", flush=True)
        server.serve_forever()
