"""An earlier revision of the game, from git's history, for benchmarks to run beside today's."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.web.project import ROOT, run_quietly


def unpack_revision(revision: str, folder: Path) -> None:
    with TemporaryDirectory() as scratch:
        packed = Path(scratch, "revision.zip")
        run_quietly("git archive", ["git", "archive", "--output", packed, revision], ROOT)
        shutil.unpack_archive(packed, folder)
