"""The site's secret key, made once and kept in the data folder."""

from pathlib import Path

from django.core.management.utils import get_random_secret_key
from filelock import FileLock

from seaboard import atomic_files

FILE_NAME = "secret-key"


def ensure_secret_key(folder: Path) -> str:
    """Return the key in a data folder, making the folder and the key if need be."""
    if not read_key(folder):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(folder / f"{FILE_NAME}.lock", mode=atomic_files.PRIVATE):
            if not read_key(folder):  # Two processes may start together.
                write_key(folder, get_random_secret_key())
    return read_key(folder)


def read_key(folder: Path) -> str:
    """Return the key in a data folder, or an empty string if it has none."""
    path = folder / FILE_NAME
    return path.read_text("utf-8") if path.exists() else ""


def write_key(folder: Path, key: str) -> None:
    """Put a key in a data folder, whole or not at all."""
    with atomic_files.new_draft(folder) as draft:
        draft.write_text(key, "utf-8")
        atomic_files.replace(draft, folder / FILE_NAME)
