"""The two sites, as files by name."""

import hashlib
import json

import deflate

from tools.web.archive import Packed
from tools.web.bytecode import Bytecode
from tools.web.licences import game_licences, joined, runtime_licences
from tools.web.page import fill, link_preview, render_manifest, render_page, render_service_worker
from tools.web.project import ICON, MUSIC, NAME
from tools.web.runtime import Runtime

Site = dict[str, bytes]
Download = dict[str, str | int]

COMPRESSION_LEVEL = 10
"""libdeflate's quickest level that searches for the best encoding: 5% under zlib's best."""


def pygbag_site(packed: Packed, address: str | None = None) -> Site:
    site: Site = {}
    icon = add_hashed(site, "icon.png", ICON.read_bytes())
    archive = add_hashed(site, f"{NAME}.tar.gz", packed.archive)
    build = {
        "standalone": False,
        "publicAddress": address,
        "files": {"archive": {"url": archive, "size": len(packed.archive)}},
        "music": add_music(site),
    }
    head, loader = link_preview(address, icon), fill(packed.loader, archive=archive)
    site["index.html"] = marked(render_page(build, ("pygbag",), icon, head, loader))
    site["licences.txt"] = joined(game_licences())
    return site


def standalone_site(runtime: Runtime, bytecode: Bytecode, address: str | None = None) -> Site:
    site: Site = {}
    icon = add_hashed(site, "icon.png", ICON.read_bytes())
    manifest = add_hashed(site, "manifest.json", render_manifest(icon).encode())
    runtime_parts = {
        "loader": runtime.read("pyodide.mjs"),
        "glue": runtime.read("pyodide.asm.js"),
        "interpreter": runtime.read("pyodide.asm.wasm"),
        "library": bytecode.library,
        "pygame": bytecode.pygame,
    }
    files = {
        role: add_packed(site, f"runtime-{role}", part) for role, part in runtime_parts.items()
    }
    build = {
        "standalone": True,
        "publicAddress": address,
        "files": files | {"game": add_packed(site, NAME, bytecode.game)},
        "music": add_music(site),
        # The rest of Pyodide's lock file lists packages that the site does not have.
        "lock": json.loads(runtime.read("pyodide-lock.json")) | {"packages": {}},
    }
    head = f'{link_preview(address, icon)}<link rel="manifest" href="{manifest}">'
    page = render_page(build, ("standalone",), icon, head)

    # The page names every other file by its hash, so its own hash stands for the whole build.
    site["service-worker.js"] = render_service_worker(
        short_hash(page.encode()), list(site)
    ).encode()
    site["index.html"] = marked(page)
    site["licences.txt"] = joined(game_licences() + runtime_licences())
    site.update({path.name: path.read_bytes() for path in runtime.sources})
    return site


def marked(page: str) -> bytes:
    """Every service worker that visitors may have, however old, knows the game's page by this."""
    return f"{page}<!-- build {short_hash(page.encode())} -->\n".encode()


def short_hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:10]


def add_hashed(site: Site, name: str, content: bytes) -> str:
    """Add a file under a name that changes with its content, so no cache can serve a stale one."""
    stem, suffixes = name.split(".", 1)
    hashed_name = f"{stem}-{short_hash(content)}.{suffixes}"
    site[hashed_name] = content
    return hashed_name


def add_packed(site: Site, stem: str, content: bytes) -> Download:
    """Add a file for the page to decompress, since many hosts compress nothing.

    The format is zlib's and not gzip's, which some hosts would have the browser undo on the way.
    """
    packed = bytes(deflate.zlib_compress(content, COMPRESSION_LEVEL))
    return {"url": add_hashed(site, f"{stem}.bin", packed), "size": len(packed)}


def add_music(site: Site) -> dict[str, str]:
    """Each tune's address by its name. The page fetches one when the game asks for it."""
    files = sorted(MUSIC.glob("*.ogg"))
    return {path.stem: add_hashed(site, f"music-{path.name}", path.read_bytes()) for path in files}
