"""Where Seaboard's files and database are, and how the files are kept private and tidy."""

import logging
from contextlib import suppress
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import connection

from seaboard import atomic_files
from seaboard.config import secret_key

COPY_NAME = "%Y-%m-%d-%H%M%S.sqlite3"
"""The name of a copy from before an upgrade, for `strftime`."""
_ANY_COPY = "????-??-??-??????.sqlite3"

_logger = logging.getLogger(__name__)


def backups_folder() -> Path:
    """Return the folder for the copies from before upgrades."""
    return settings.SEABOARD_DATA / "backups"


def prepare_files() -> None:
    """Make the data folder and any SQLite file, remove abandoned drafts, and make all private.

    Call it before the database is opened. A folder that the user made keeps its permissions.
    """
    data = settings.SEABOARD_DATA
    data.mkdir(mode=0o700, parents=True, exist_ok=True)
    for folder in (data, backups_folder()):
        atomic_files.remove_abandoned(folder)

    ours = [*data.glob(f"{secret_key.FILE_NAME}*"), *_backups()]
    if connection.vendor == "sqlite":
        # SQLite gives the database's own permissions to the files that it makes beside it.
        file = sqlite_file()
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with suppress(FileExistsError):
            file.touch(atomic_files.PRIVATE, exist_ok=False)
        ours += [Path(f"{file}{ending}") for ending in ("", "-wal", "-shm", "-journal", ".lock")]

    for path in ours:
        _make_private(path)


def _backups() -> list[Path]:
    """Return the copies from before upgrades, and their folder unless it is the user's own."""
    folder = backups_folder()
    copies = list(folder.glob(f"{_ANY_COPY}*"))
    is_ours = copies and not folder.is_symlink() and len(copies) == len(list(folder.iterdir()))
    return [folder, *copies] if is_ours else copies


def _make_private(path: Path) -> None:
    """Take away all permissions on a path but its owner's, or log a warning if that fails."""
    try:
        if (mode := path.stat().st_mode) & 0o077:
            path.chmod(mode & 0o700)
    except FileNotFoundError:
        pass
    except OSError as error:  # It may be another user's, or on a disk that has no permissions.
        _logger.warning("Cannot make %s private to its owner: %s.", path, error.strerror)


def sqlite_file() -> Path:
    """Return the SQLite database's real path, beside which SQLite keeps its other files."""
    return Path(connection.settings_dict["NAME"]).resolve()


def describe_database() -> str:
    """Return where the tables are kept, in words that include no password."""
    database = connection.settings_dict
    if connection.vendor == "sqlite":
        return str(sqlite_file())

    host = database["HOST"] or database["OPTIONS"].get("host") or "this computer"
    port = f":{database['PORT']}" if database["PORT"] else ""
    return f"the PostgreSQL database {database['NAME']} on {host}{port}"


def require_database() -> None:
    """Fail if Seaboard has never stored anything in the database.

    It is for commands that must not take a mistyped `--data` for a server with no tables.
    """
    is_missing = connection.vendor == "sqlite" and not sqlite_file().exists()
    if is_missing or "django_migrations" not in connection.introspection.table_names():
        raise CommandError(
            f"Seaboard has stored nothing in {describe_database()}. "
            "Give the same --data and DATABASE_URL as the server has."
        )
