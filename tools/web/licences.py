"""The licences.txt of a site."""

from pathlib import Path

from tools.web.project import ASSETS, ROOT, WEB_ASSETS


def game_licences() -> list[Path]:
    return [*sorted(ROOT.glob("LICEN[CS]E*")), *sorted((ASSETS / "fonts").glob("*.txt"))]


def runtime_licences() -> list[Path]:
    return sorted((WEB_ASSETS / "licences").glob("*.txt"))


def joined(files: list[Path]) -> bytes:
    rule = "=" * 80
    texts = (f"{rule}\n{file.stem}\n{rule}\n\n{file.read_text('utf-8')}\n" for file in files)
    # The mark tells browsers the encoding of a plain text file.
    return "".join(texts).encode("utf-8-sig")
