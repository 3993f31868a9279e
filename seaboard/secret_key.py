"""The site's secret key, made once and kept in the data folder."""

import contextlib
from pathlib import Path

from django.core.management.utils import get_random_secret_key


def kept_secret_key(folder: Path) -> str:
    path = folder / "secret-key"
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with contextlib.suppress(FileExistsError):
        path.touch(mode=0o600, exist_ok=False)
    if not path.read_text("ascii"):
        path.write_text(get_random_secret_key(), "ascii")
    return path.read_text("ascii")
