"""The secret key travels with a backup, because it signs the links to shared reports."""

from pathlib import Path

from django.conf import settings
from django.db.backends.base.base import BaseDatabaseWrapper as Database
from django.utils import timezone

_TABLE = "seaboard_backup"


def in_force() -> str | None:
    """It makes none: a new key would not be the server's."""
    kept = _key_file().read_text("ascii") if _key_file().exists() else ""
    return settings.SEABOARD_SECRET_KEY or kept or None


def write(backup: Database, key: str | None) -> None:
    with backup.cursor() as cursor:
        cursor.execute(f"DROP TABLE IF EXISTS {_TABLE}")
        cursor.execute(f"CREATE TABLE {_TABLE} (secret_key TEXT)")
        cursor.execute(f"INSERT INTO {_TABLE} VALUES (%s)", [key])


def read(backup: Database) -> str | None:
    """The copies that are made before an upgrade have none."""
    if _TABLE not in backup.introspection.table_names():
        return None
    with backup.cursor() as cursor:
        cursor.execute(f"SELECT max(secret_key) FROM {_TABLE}")
        key: str | None = cursor.fetchone()[0]
    return key


def adopt(key: str | None) -> list[str]:
    """Put a backup's key in the data folder, and say what the operator needs to know of it."""
    if key is None:
        return ["The backup has no secret key. Links to shared reports need the old server's."]
    if key == in_force():
        return []
    if not key.isascii():  # It came from the environment, and the key's file cannot hold it.
        return ["Links to shared reports need the old server's SEABOARD_SECRET_KEY."]

    remarks = _set_aside_old_key()
    _key_file().touch(mode=0o600)
    _key_file().write_text(key, "ascii")
    if settings.SEABOARD_SECRET_KEY:
        remarks.append(
            "SEABOARD_SECRET_KEY is not the backup's key. Links to shared reports will open "
            f"only if you set it to the one in {_key_file()}."
        )
    return remarks


def _set_aside_old_key() -> list[str]:
    if not _key_file().exists():
        return []
    aside = _key_file().with_name(f"secret-key-until-{timezone.now():%Y-%m-%d-%H%M%S}")
    _key_file().rename(aside)
    return [f"The backup's secret key replaces this folder's, which is now {aside}."]


def _key_file() -> Path:
    return settings.SEABOARD_DATA / "secret-key"
