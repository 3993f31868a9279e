"""The secret key travels with a backup, because it signs the links to shared reports."""

from django.conf import settings
from django.db.backends.base.base import BaseDatabaseWrapper as Database
from django.utils import timezone

from seaboard import secret_key

_TABLE = "seaboard_backup"


def in_force() -> str | None:
    """Return the server's key, if there is one. A new key would not be the server's."""
    return settings.SEABOARD_SECRET_KEY or secret_key.read_key(settings.SEABOARD_DATA) or None


def write(backup: Database, key: str | None) -> None:
    with backup.cursor() as cursor:
        cursor.execute(f"DROP TABLE IF EXISTS {_TABLE}")
        cursor.execute(f"CREATE TABLE {_TABLE} (secret_key TEXT)")
        cursor.execute(f"INSERT INTO {_TABLE} VALUES (%s)", [key])


def read(backup: Database) -> str | None:
    """Return a backup's key. A plain copy of the database has none."""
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

    file, remarks = settings.SEABOARD_DATA / secret_key.FILE_NAME, []
    if key != secret_key.read_key(settings.SEABOARD_DATA):
        if file.exists():
            aside = file.rename(f"{file}-until-{timezone.now():%Y-%m-%d-%H%M%S}")
            remarks.append(f"The backup's secret key replaces this folder's, which is now {aside}.")
        secret_key.write_key(settings.SEABOARD_DATA, key)

    if settings.SEABOARD_SECRET_KEY:
        remarks.append(
            "SEABOARD_SECRET_KEY is not the backup's key. Links to shared reports will open "
            f"only if you set it to the one in {file}."
        )
    return remarks
