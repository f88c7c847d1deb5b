"""What the browser benchmarks share: the standalone site beside the release, in Chromium."""

import sys
import threading
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

from tools.release import unpack_release
from tools.web.chromium import find_chromium, launch_chromium
from tools.web.command import build_standalone
from tools.web.output import write_folder
from tools.web.project import run_quietly
from tools.web.runtime import Runtime, cached_runtime
from tools.web.server import address_of, open_server


def benchmark_parser(description: str) -> ArgumentParser:
    parser = ArgumentParser(description=description.splitlines()[0])
    parser.add_argument("--runtime", type=Path, metavar="DIR", help="default: the cached one")
    return parser


def build_release(runtime: Runtime, out: Path) -> None:
    """Build the release from git's history, with its own build_web.py and today's runtime."""
    with TemporaryDirectory() as scratch:
        source = Path(scratch)
        unpack_release(source)
        flags: list[str | Path] = ["--standalone", "--runtime", runtime.folder, "--out", out]
        run_quietly("the release's build", [sys.executable, "build_web.py", *flags], source)


@contextmanager
def both_pages(runtime_folder: Path | None) -> Iterator[tuple[Browser, str]]:
    """A browser, and the address under which "game/" and "release/" are served."""
    if not find_chromium():
        raise SystemExit("Chromium is not on PATH (apt install chromium)")
    runtime = Runtime.open(runtime_folder) if runtime_folder else cached_runtime()
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        write_folder(build_standalone(runtime.folder), folder / "game")
        build_release(runtime, folder / "release")
        with open_server(folder) as server, sync_playwright() as playwright:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            yield launch_chromium(playwright), address_of(server)
            server.shutdown()
