"""Fills in the templates of assets/web."""

import base64
import html
import json
import re
import tomllib
from typing import Any
from urllib.parse import urljoin

from game.formats.storage import MAX_FILE_BYTES
from tools.web.project import ASSETS, TITLE, WEB_ASSETS

BACKGROUND = "#070b1e"
SHARED_SCRIPTS = (
    *("inputs", "address", "orbit", "cover", "downloads", "keyboard", "pointers"),
    *("gamepads", "sharing", "requests", "outline", "storage", "audio", "music", "display"),
    *("painter", "painter-thread", "fonts", "host"),
)


def fill(template: str, **values: str) -> str:
    return re.sub(r"\{\{(\w+)\}\}", lambda placeholder: values[placeholder[1]], template)


def web_asset(name: str) -> str:
    return (WEB_ASSETS / name).read_text("utf-8")


def page_strings() -> dict[str, dict[str, str]]:
    """The [page] table of each language."""
    files = sorted((ASSETS / "languages").glob("*/page.toml"))
    return {file.parent.name: tomllib.loads(file.read_text("utf-8"))["page"] for file in files}


def script_literal(value: object) -> str:
    """JSON that cannot end the <script> element it stands in."""
    return json.dumps(value, ensure_ascii=False).replace("<", "\\u003c")


def link_preview(address: str | None, icon: str) -> str:
    """Chat programs take only absolute addresses, so without the site's there is no picture."""
    if address is None:
        return ""
    values = {"og:url": address, "og:image": urljoin(address, icon)}
    return "".join(f'<meta property="{k}" content="{html.escape(v)}">\n' for k, v in values.items())


def style_sheet() -> str:
    font = base64.b64encode((ASSETS / "fonts" / "display.ttf").read_bytes()).decode()
    return web_asset("page.css") + fill(web_asset("cover.css"), font=font)


def render_page(
    build: dict[str, Any], scripts: tuple[str, ...], icon: str, head: str = "", loader: str = ""
) -> str:
    """One file with its style and scripts inside, so that it shows after a single request."""
    strings = page_strings()
    return fill(
        web_asset("page.html"),
        title=TITLE,
        description=html.escape(strings["en"]["description"]),
        background=BACKGROUND,
        icon=icon,
        head=head,
        style=style_sheet(),
        too_old=script_literal({code: words["old_browser"] for code, words in strings.items()}),
        browser_check=web_asset("browser-check.js"),
        build=script_literal({**build, "strings": strings, "maxFileBytes": MAX_FILE_BYTES}),
        scripts="\n".join(web_asset(f"scripts/{name}.js") for name in SHARED_SCRIPTS + scripts),
        loader=loader,
    )


def render_manifest(icon: str) -> str:
    manifest = {
        "name": TITLE,
        "short_name": TITLE,
        "description": page_strings()["en"]["description"],
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": BACKGROUND,
        "theme_color": BACKGROUND,
        "icons": [{"src": icon, "sizes": "512x512", "type": "image/png"}],
    }
    return json.dumps(manifest, indent=2)


def render_service_worker(build_id: str, files: list[str]) -> str:
    build = script_literal({"id": build_id, "files": files})
    return f"const build = {build};\n{web_asset('service-worker.js')}"
