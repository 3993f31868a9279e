"""Brings tables to format 2: their turns become patches, and each room counts its table's size.

It also marks the holdings whose seats are awaited. Whatever is damaged is left as it is.
"""

from contextlib import suppress
from typing import Any

import msgspec
from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from seaboard.tables.storage.holdings import ARCHIVED
from seaboard.tables.storage.patches import TurnPacker
from seaboard.tables.storage.sizes import size_of_column

COUNTED = {
    "StoredScene": ("title", "scenario", "options", "state", "spent_keys", "key_notes"),
    "Snapshot": ("state", "parts"),
    "StoredPart": ("body",),
    "StoredCommand": ("body",),
    "LogEntry": ("body",),
}


class Standing(msgspec.Struct):
    """What decides a table's place in "My tables"."""

    archived: bool = False
    due_seats: list[int] = []


def pack_turns(snapshots: Any) -> None:
    """Store as many of one table's snapshots as is worthwhile as patches."""
    packers: dict[int, TurnPacker] = {}
    for key in list(snapshots.order_by("version").values_list("id", flat=True)):
        row = snapshots.get(id=key)
        packed = packers.setdefault(row.scene, TurnPacker()).pack(row.version, row.turn, row.state)
        if packed.base is not None:
            snapshots.filter(id=key).update(base=packed.base, state=packed.text)


def upgrade_tables(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    """Upgrade each table that is in format 1."""

    def rows(model: str, **where: object) -> Any:
        return (
            apps.get_model("tables", model).objects.using(editor.connection.alias).filter(**where)
        )

    for table_id in list(rows("StoredTable", format=1).values_list("id", flat=True)):
        pack_turns(rows("Snapshot", table_id=table_id))
        size = sum(
            size_of_column(rows(model, table_id=table_id), column)
            for model, columns in COUNTED.items()
            for column in columns
        )

        table, holdings = rows("StoredTable", id=table_id), rows("Holding", seat__table_id=table_id)
        room = table.get().room
        day = table.get().updated.replace(hour=0, minute=0, second=0, microsecond=0)
        holdings.update(active=day)  # The time could be that of a secret command.
        with suppress(msgspec.DecodeError):
            standing = msgspec.json.decode(room, type=Standing)
            holdings.filter(seat__number__in=standing.due_seats).update(is_due=True)
            if standing.archived:
                holdings.update(active=ARCHIVED)
            room = msgspec.json.encode(msgspec.json.decode(room) | {"size": size}).decode()
        table.update(format=2, room=room)


class Migration(migrations.Migration):
    dependencies = [("tables", "0011_patches_and_holdings")]

    operations = [migrations.RunPython(upgrade_tables)]
