"""What the browser benchmarks share: the standalone site beside another revision's, in Chromium."""

import sys
import threading
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

from tools.release import unpack_revision
from tools.web.chromium import find_chromium, launch_chromium
from tools.web.command import build_standalone
from tools.web.output import write_folder
from tools.web.project import run_quietly
from tools.web.runtime import Runtime, cached_runtime
from tools.web.server import address_of, open_server


def benchmark_parser(description: str, compares: bool = True) -> ArgumentParser:
    parser = ArgumentParser(description=description.splitlines()[0])
    if compares:
        parser.add_argument("--against", required=True, metavar="REV", help="174a81f or later")
    parser.add_argument("--runtime", type=Path, metavar="DIR", help="default: the cached one")
    return parser


def build_revision(revision: str, runtime: Runtime, out: Path) -> None:
    """Build it from git's history, with its own build_web.py and today's runtime."""
    with TemporaryDirectory() as scratch:
        source = Path(scratch)
        unpack_revision(revision, source)
        flags: list[str | Path] = ["--standalone", "--runtime", runtime.folder, "--out", out]
        run_quietly(f"the build of {revision}", [sys.executable, "build_web.py", *flags], source)


@contextmanager
def served(runtime_folder: Path | None, revision: str = "") -> Iterator[tuple[Browser, str, str]]:
    """A browser, the address of this tree's site, and that of `revision`'s if one is named."""
    if not find_chromium():
        raise SystemExit("Chromium is not on PATH (apt install chromium)")
    runtime = Runtime.open(runtime_folder) if runtime_folder else cached_runtime()
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        write_folder(build_standalone(runtime.folder), folder / "ours")
        if revision:
            build_revision(revision, runtime, folder / "theirs")
        with open_server(folder) as server, sync_playwright() as playwright:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            address = address_of(server)
            yield launch_chromium(playwright), f"{address}ours/", f"{address}theirs/"
            server.shutdown()
