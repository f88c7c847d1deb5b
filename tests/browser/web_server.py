"""A loopback server whose answers a test can change."""

import threading
from functools import partial
from http.server import ThreadingHTTPServer
from urllib.parse import urlsplit

from tools.web.server import ANY_PORT, LOOPBACK, SiteHandler, address_of

SUB_FOLDER = "/games/dodge/"


class WebServer:
    """Serves `folder` at `url`, which is in a sub-folder, so that every test covers that too."""

    def __init__(self, folder):
        self.folder = folder
        self.cut = None
        """Files whose name contains this stop half way."""
        self.missing = None
        """Files whose name contains this are not found."""
        self.held = None
        """Files whose name contains this wait for `release()`."""
        self.requested = []
        self.released = threading.Event()
        self._server = ThreadingHTTPServer((LOOPBACK, ANY_PORT), partial(Handler, self))
        self.origin = address_of(self._server).rstrip("/")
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
        if self.is_for(self.settings.missing) or not self.path.startswith(SUB_FOLDER):
            self.send_error(404)
        else:
            self.path = self.path.replace(SUB_FOLDER, "/", 1)
            super().do_GET()

    def copyfile(self, source, destination):
        content = source.read()
        is_cut = self.is_for(self.settings.cut)
        destination.write(content[: len(content) // 2] if is_cut else content)
