"""An earlier release of Seaboard, taken from git's history, to compare this one with."""

import subprocess
import sys
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.crowd.processes import ROOT, note
from benchmarks.crowd.script import Failed
from tests.support.server import environment

NAME = "the release"
COMMIT = "c5ac9b4"

_PRINT_ORIGINS = "import rules, seaboard; print(*rules.__path__, *seaboard.__path__, sep='\\n')"


def is_known(commit: str, repository: Path = ROOT) -> bool:
    """Return whether git is installed, and finds a commit in the repository's history."""
    try:
        _git(repository, "rev-parse", "--verify", "--end-of-options", f"{commit}^{{commit}}")
    except (OSError, subprocess.CalledProcessError):
        return False
    return True


@contextmanager
def unpacked(commit: str, repository: Path = ROOT) -> Iterator[Path | None]:
    """Yield a temporary folder with a commit's files, or None if git does not have the commit."""
    if not is_known(commit, repository):
        note(f"  The release is left out, because git has no commit {commit} here.")
        yield None
        return

    with TemporaryDirectory(prefix="seaboard-release-") as name:
        folder = Path(name).resolve()
        with tarfile.open(fileobj=BytesIO(_git(repository, "archive", commit))) as archive:
            archive.extractall(folder, filter="data")
        _check_origins(commit, folder)
        note(f"  The release is {commit}, and its code is imported from {folder}")
        yield folder


def _check_origins(commit: str, folder: Path) -> None:
    """Fail unless a program in the folder imports the packages beside it, and no other copy."""
    program = folder / "print_origins.py"
    program.write_text(_PRINT_ORIGINS)
    done = subprocess.run(
        [sys.executable, program], env=environment(), capture_output=True, text=True
    )
    if done.stdout.splitlines() != [str(folder / "rules"), str(folder / "seaboard")]:
        raise Failed(f"{commit} would not run its own code: {done.stdout or done.stderr[-200:]}")


def _git(repository: Path, *arguments: str) -> bytes:
    return subprocess.run(
        ["git", *arguments], cwd=repository, capture_output=True, check=True
    ).stdout
