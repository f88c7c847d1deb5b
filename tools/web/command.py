"""The command line of build_web.py."""

import argparse
import sys
from pathlib import Path
from typing import NoReturn
from urllib.parse import urlsplit

from tools.web.archive import pack
from tools.web.bytecode import precompile, require_node
from tools.web.output import check_destination, write_folder, write_zip
from tools.web.project import ROOT, BuildError
from tools.web.runtime import Runtime, cached_runtime
from tools.web.server import serve
from tools.web.site import Site, pygbag_site, standalone_site


class OneLineParser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BuildError(message)


def public_address(text: str) -> str:
    """The page's address as links should give it: a folder's ends in a slash."""
    parts = urlsplit(text.strip())
    if parts.scheme not in ("http", "https") or not parts.hostname or " " in text.strip():
        raise argparse.ArgumentTypeError(f"{text!r} is not like https://example.org/dodge/")
    if parts.query or parts.fragment:
        raise argparse.ArgumentTypeError(f"{text!r} must end before its ? or #")
    if parts.path.endswith(("/", ".html")):
        return parts.geturl()
    return parts.geturl() + "/"


def parse(arguments: list[str] | None) -> argparse.Namespace:
    parser = OneLineParser(description="Build the game as a web site, and as a zip for itch.io.")
    parser.add_argument(
        "--standalone",
        action="store_true",
        help="put the runtime beside the page, so that the site needs no other host",
    )
    parser.add_argument(
        "--runtime",
        type=Path,
        metavar="DIR",
        help="with --standalone, a ready runtime (default: build one, once, and cache it)",
    )
    parser.add_argument(
        "--out",
        type=Path,
        metavar="DIR",
        default=ROOT / "build" / "web",
        help="where the site goes; the zip is DIR.zip (default: build/web)",
    )
    parser.add_argument(
        "--address",
        type=public_address,
        metavar="URL",
        help="where the site will be public, for shared links and their preview picture",
    )
    parser.add_argument("--serve", action="store_true", help="then serve it to this computer")
    options = parser.parse_args(arguments)
    if options.runtime and not options.standalone:
        parser.error("--runtime needs --standalone")
    return options


def build_standalone(runtime_folder: Path | None, address: str | None = None) -> Site:
    ready_runtime = Runtime.open(runtime_folder) if runtime_folder else None
    # Whatever can fail quickly comes before the minutes that a new runtime takes.
    require_node()
    archive = pack().archive
    runtime = ready_runtime or cached_runtime()
    return standalone_site(runtime, precompile(runtime, archive), address)


def main(arguments: list[str] | None = None) -> int:
    try:
        options = parse(arguments)
        folder = options.out.resolve()
        zip_path = Path(f"{folder}.zip")
        check_destination(folder)
        if options.standalone:
            site = build_standalone(options.runtime, options.address)
        else:
            site = pygbag_site(pack(), options.address)
        write_folder(site, folder)
        write_zip(site, zip_path)
        print(f"Built {folder} and {zip_path}")
        if options.serve:
            serve(folder)
    except (BuildError, OSError) as error:
        print(f"build_web.py: {error}", file=sys.stderr)
        return 2
    return 0
