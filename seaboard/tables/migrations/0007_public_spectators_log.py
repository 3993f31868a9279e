"""Moves what spectators were granted out of their own log, which is then wholly public."""

from contextlib import suppress

import msgspec
from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from seaboard.tables.storage.upgrades import PUBLIC, Json, split_spectators_log


def decoded(text: str) -> Json | None:
    """Return a stored object, or None if it is damaged, which must not stop the upgrade."""
    with suppress(msgspec.DecodeError):
        return msgspec.json.decode(text, type=Json)
    return None


def split_logs(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    """Split each table's spectators' log into a public one and a granted one."""
    database, entry_model = editor.connection.alias, apps.get_model("tables", "LogEntry")
    tables = apps.get_model("tables", "StoredTable").objects.using(database)
    entries, names = entry_model.objects.using(database), ("spectators", PUBLIC)

    for table_id in list(tables.values_list("id", flat=True)):
        table, rows = tables.get(id=table_id), entries.filter(table_id=table_id)
        if (room := decoded(table.room)) is None:
            continue
        logs = {
            name: [
                (row.version, entry)
                for row in rows.filter(audience=name).order_by("position")
                if (entry := decoded(row.body))
            ]
            for name in names
        }
        if split := split_spectators_log(room, logs):
            rows.filter(audience__in=names).delete()
            entries.bulk_create(
                entry_model(
                    table_id=table_id,
                    version=version,
                    audience=name,
                    position=entry["n"],
                    body=msgspec.json.encode(entry).decode(),
                )
                for name, log in split.items()
                for version, entry in log
            )
            tables.filter(id=table_id).update(room=msgspec.json.encode(room).decode())


class Migration(migrations.Migration):
    dependencies = [("tables", "0006_deadlines")]

    operations = [migrations.RunPython(split_logs)]
