# /// script
# dependencies = ["pygame-ce"]
# ///
import asyncio

from game.host.browser import BrowserHost, crash_shown
from game.ui.shell.app import App


async def main() -> None:
    global app, host  # for the browser's console and the tests
    with crash_shown():
        host = BrowserHost()
        app = App(host)
        await app.run()


asyncio.run(main())
