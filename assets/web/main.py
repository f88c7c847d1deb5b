# /// script
# dependencies = ["pygame-ce"]
# ///
import asyncio

import js

try:
    from game.host.browser import BrowserHost, crash_shown
    from game.ui.shell.app import App
except Exception:
    js.gamePage.showFailure()  # pygbag would only print it, and the page would load for ever
    raise


async def main() -> None:
    global app, host  # for the browser's console and the tests
    with crash_shown():
        host = BrowserHost()
        app = App(host)
        await app.run()


asyncio.run(main())
