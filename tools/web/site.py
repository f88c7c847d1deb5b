"""The two sites, as files by name."""

import hashlib
import json
from pathlib import Path

from tools.web.archive import Packed
from tools.web.bytecode import Bytecode
from tools.web.page import fill, render_manifest, render_page, render_service_worker
from tools.web.project import ASSETS, ICON, NAME, ROOT, WEB_ASSETS
from tools.web.runtime import INTERPRETER_FILES, Runtime

Site = dict[str, bytes]


def pygbag_site(packed: Packed) -> Site:
    site: Site = {}
    icon = add_hashed(site, "icon.png", ICON.read_bytes())
    archive = add_hashed(site, f"{NAME}.tar.gz", packed.archive)
    build = {"standalone": False, "files": downloads(site, archive=archive)}
    loader = fill(packed.loader, archive=archive)
    site["index.html"] = render_page(build, ("pygbag",), icon, loader=loader).encode()
    site["licences.txt"] = joined_licences(game_licences())
    return site


def standalone_site(archive: bytes, runtime: Runtime, bytecode: Bytecode) -> Site:
    site: Site = {}
    runtime_folder = add_runtime(site, runtime)
    icon = add_hashed(site, "icon.png", ICON.read_bytes())
    manifest = add_hashed(site, "manifest.json", render_manifest(icon).encode())
    files = downloads(
        site,
        interpreter=runtime_folder + "pyodide.asm.wasm",
        library=add_hashed(site, "python-library.zip", bytecode.library),
        pygame=runtime_folder + runtime.wheel.name,
        archive=add_hashed(site, f"{NAME}.tar.gz", archive),
        bytecode=add_hashed(site, "bytecode.zip", bytecode.caches),
    )
    # The rest of Pyodide's lock file lists packages that the site does not have.
    lock = json.loads((runtime.folder / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    build = {"standalone": True, "runtime": runtime_folder, "files": files, "lock": lock}
    head = f'<link rel="manifest" href="{manifest}">'
    page = render_page(build, ("painter", "standalone"), icon, head=head)

    # The page names every other file by its hash, so its own hash stands for the whole build.
    build_id = short_hash(page.encode())
    site["service-worker.js"] = render_service_worker(build_id, list(site)).encode()
    site["index.html"] = f"{page}<!-- build {build_id} -->\n".encode()
    runtime_licences = sorted((WEB_ASSETS / "licences").glob("*.txt"))
    site["licences.txt"] = joined_licences(game_licences() + runtime_licences)
    return site


def short_hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:10]


def add_hashed(site: Site, name: str, content: bytes) -> str:
    """Add a file under a name that changes with its content, so no cache can serve a stale one."""
    stem, suffixes = name.split(".", 1)
    hashed_name = f"{stem}-{short_hash(content)}.{suffixes}"
    site[hashed_name] = content
    return hashed_name


def add_runtime(site: Site, runtime: Runtime) -> str:
    """Pyodide needs its files' own names, so here the folder carries the hash."""
    names = (*INTERPRETER_FILES, runtime.wheel.name)
    files = {name: (runtime.folder / name).read_bytes() for name in names}
    folder = f"runtime-{short_hash(b''.join(files.values()))}/"
    site.update({folder + name: content for name, content in files.items()})
    return folder


def downloads(site: Site, **names: str) -> dict[str, dict[str, str | int]]:
    return {role: {"url": name, "size": len(site[name])} for role, name in names.items()}


def game_licences() -> list[Path]:
    return [*sorted(ROOT.glob("LICEN[CS]E*")), *sorted((ASSETS / "fonts").glob("*.txt"))]


def joined_licences(files: list[Path]) -> bytes:
    rule = "=" * 80
    texts = (f"{rule}\n{file.stem}\n{rule}\n\n{file.read_text('utf-8')}\n" for file in files)
    # The mark tells browsers the encoding of a plain text file.
    return "".join(texts).encode("utf-8-sig")
