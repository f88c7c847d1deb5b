"""An earlier revision of the game, from git's history, for benchmarks to run beside today's."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.web.project import ROOT, run_quietly

RELEASE = "f5157e4"


def unpack_release(folder: Path) -> None:
    unpack_revision(RELEASE, folder)


def unpack_revision(revision: str, folder: Path) -> None:
    with TemporaryDirectory() as scratch:
        packed = Path(scratch, "revision.zip")
        run_quietly("git archive", ["git", "archive", "--output", packed, revision], ROOT)
        shutil.unpack_archive(packed, folder)
