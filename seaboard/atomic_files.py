"""Writes a private file so that it appears whole or not at all, even if the process is killed.

The file is written as a draft in a hidden folder beside its place, and then given its name. The
writer holds a lock in that folder, so a later run can tell an abandoned draft and remove it.
"""

import os
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock

if sys.platform != "win32":
    import fcntl

PRIVATE = 0o600

_PREFIX = ".seaboard-unfinished-"
_PREFIXES = (_PREFIX, ".restoring-")
"""The prefixes of hidden folders. A copy of the database may have been left under either."""
_CONTENTS = {"lock", "draft", "draft-journal", "draft-wal", "draft-shm"}
"""What a draft's folder may hold. One that holds anything else is not ours, whatever its name."""
_SECONDS_TO_TAKE_THE_LOCK = 60


@contextmanager
def new_draft(folder: Path) -> Iterator[Path]:
    """Yield an empty private file, hidden in `folder`.

    It is removed at the end, unless `replace` or `publish` has given it a name.
    """
    remove_abandoned(folder)
    with (
        TemporaryDirectory(prefix=_PREFIX, dir=folder, ignore_cleanup_errors=True) as hidden,
        FileLock(Path(hidden, "lock"), mode=PRIVATE),
    ):
        draft = Path(hidden, "draft")
        draft.touch(PRIVATE)
        yield draft


def remove_abandoned(folder: Path) -> None:
    """Remove the drafts that killed processes have left in a folder."""
    for prefix in _PREFIXES:
        for hidden in folder.glob(f"{prefix}*"):
            with suppress(OSError):  # It is in use, or is another user's, or has just gone.
                if not hidden.is_symlink() and _is_ours_and_was_locked(hidden):
                    with FileLock(hidden / "lock", timeout=0, mode=PRIVATE):
                        pass
                    shutil.rmtree(hidden)


def replace(draft: Path, file: Path) -> None:
    """Give a finished draft its name, in place of any file that has it."""
    _flush(draft)
    draft.replace(file)
    _flush_folder(file.parent)


def publish(draft: Path, file: Path) -> None:
    """Give a finished draft its name, or raise FileExistsError if a file has it already."""
    _flush(draft)
    try:
        os.link(draft, file)  # Unlike a rename, it cannot replace a file that has just appeared.
    except OSError:
        if os.path.lexists(file):
            raise FileExistsError(f"{file} already exists.") from None
        draft.rename(file)  # A memory stick's FAT has no links.
    _flush_folder(file.parent)


def _is_ours_and_was_locked(hidden: Path) -> bool:
    """Return whether it is a draft's folder that its writer has had time to lock.

    The draft itself is made only once the lock is taken.
    """
    names = {path.name for path in hidden.iterdir()}
    is_old = time.time() - hidden.stat().st_mtime > _SECONDS_TO_TAKE_THE_LOCK
    return names <= _CONTENTS and (is_old or bool(names - {"lock"}))


def _flush_folder(folder: Path) -> None:
    """Write a folder's list of files to disk, where the system allows it."""
    with suppress(OSError):  # Windows cannot open a folder, and some file systems cannot flush one.
        _flush(folder, os.O_RDONLY)


def _flush(path: Path, flags: int = os.O_RDWR) -> None:
    """Write a file's data to disk, and wait until it is there."""
    descriptor = os.open(path, flags)
    try:
        os.fsync(descriptor)
        if sys.platform == "darwin":  # There, fsync leaves the data in the drive's own cache.
            with suppress(OSError):  # A network drive does not offer it.
                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    finally:
        os.close(descriptor)
