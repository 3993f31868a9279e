"""The site's secret key, made once and kept in the data folder."""

from pathlib import Path

from django.core.management.utils import get_random_secret_key
from filelock import FileLock


def kept_secret_key(folder: Path) -> str:
    path = folder / "secret-key"
    if not _read(path):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(folder / "secret-key.lock"):  # Two processes may start together.
            if not _read(path):
                path.touch(mode=0o600)
                path.write_text(get_random_secret_key(), "ascii")
    return _read(path)


def _read(path: Path) -> str:
    return path.read_text("ascii") if path.exists() else ""
