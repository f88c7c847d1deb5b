"""A loopback server whose answers a test can change."""

import ssl
import threading
from functools import partial
from http.server import ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

from tools.web.server import ANY_PORT, LOOPBACK, SiteHandler, address_of

SUB_FOLDER = "/games/dodge/"
SIGN_IN_PAGE = "<!doctype html><h1>Sign in to this network</h1>"
GZIP_MARK = b"\x1f\x8b"


class WebServer:
    """Serves `folder` at `url`, which is in a sub-folder, so that every test covers that too."""

    def __init__(self, folder, certificate=None):
        self.folder = folder
        self.cut = None
        """Files whose name contains this stop half way."""
        self.missing = None
        """Files whose name contains this are not found."""
        self.held = None
        """Files whose name contains this wait for `release()`."""
        self.sign_in = None
        """Files whose name contains this are answered by a Wi-Fi network's sign-in page."""
        self.sign_in_status = 200
        self.revalidates = True
        """Whether a file that is no newer than the browser's copy is said to be unchanged."""
        self.encodes_gzip = False
        """As itch.io does, sends a gzip file with `Content-Encoding`, for the browser to undo."""
        self.pages = {}
        """More HTML to serve, by path."""
        self.requested = []
        self.released = threading.Event()
        self._server = ThreadingHTTPServer((LOOPBACK, ANY_PORT), partial(Handler, self))
        self.origin = address_of(self._server).rstrip("/")
        if certificate:
            tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            tls.load_cert_chain(certificate)
            self._server.socket = tls.wrap_socket(self._server.socket, server_side=True)
            self.origin = self.origin.replace("http", "https")
        self.url = self.origin + SUB_FOLDER
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def release(self):
        self.released.set()

    def stop(self):
        self.release()
        self._server.shutdown()
        self._server.server_close()


class Handler(SiteHandler):
    def __init__(self, settings, *arguments):
        self.settings = settings
        super().__init__(*arguments, directory=str(settings.folder))

    def is_for(self, name):
        return name is not None and name in self.path

    def do_GET(self):
        self.settings.requested.append(urlsplit(self.path).path)
        if self.is_for(self.settings.held):
            self.settings.released.wait()
        if self.path in self.settings.pages:
            self.send_page(self.settings.pages[self.path])
        elif self.is_for(self.settings.missing) or not self.path.startswith(SUB_FOLDER):
            self.send_error(404)
        elif self.is_for(self.settings.sign_in):
            self.send_page(SIGN_IN_PAGE, self.settings.sign_in_status)
        else:
            if not self.settings.revalidates:
                del self.headers["If-Modified-Since"]
            self.path = self.path.replace(SUB_FOLDER, "/", 1)
            super().do_GET()

    def send_page(self, html, status=200):
        self.send_response(status)
        if status == 302:
            self.send_header("Location", "/sign-in")
        self.send_header("Content-Type", "text/html")
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(html.encode())

    def end_headers(self):
        file = Path(self.translate_path(self.path))
        if (
            self.settings.encodes_gzip
            and file.is_file()
            and file.read_bytes().startswith(GZIP_MARK)
        ):
            self.send_header("Content-Encoding", "gzip")
        super().end_headers()

    def copyfile(self, source, destination):
        content = source.read()
        is_cut = self.is_for(self.settings.cut)
        destination.write(content[: len(content) // 2] if is_cut else content)
