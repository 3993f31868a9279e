"""Storing and reading the state with which each turn began. Most are stored as patches."""

from seaboard.tables.models import Snapshot
from seaboard.tables.storage.db import execute, fetch_rows
from seaboard.tables.storage.patches import Base, TurnPacker, is_always_whole, patched

_SNAPSHOTS = Snapshot._meta.db_table


def save(
    table_id: str, version: int, *, scene: int, turn: int, resumed: bool, state: str, parts: str
) -> str:
    """Store the state with which a turn begins, and return the text that was stored for it."""
    base = None if is_always_whole(state) else _latest_base(table_id, scene)
    packed = TurnPacker(base).pack(version, turn, state)
    execute(
        f"INSERT INTO {_SNAPSHOTS} (table_id, version, scene, turn, resumed, parts, base, state) "
        "VALUES (%s, %s, %s, %s, %s, %s, %s, %s)",
        *(table_id, version, scene, turn, resumed, parts, packed.base, packed.text),
    )
    return packed.text


def _latest_base(table_id: str, scene: int) -> Base | None:
    """Return the table's latest whole snapshot, unless it is of another scene or is missing."""
    rows = fetch_rows(
        f"SELECT version, turn, state FROM {_SNAPSHOTS} WHERE table_id = %s AND version = "
        f"(SELECT COALESCE(base, version) FROM {_SNAPSHOTS} WHERE table_id = %s "
        "ORDER BY version DESC LIMIT 1) AND scene = %s",
        *(table_id, table_id, scene),
    )
    return Base(*rows[0]) if rows else None


def state_of(row: Snapshot) -> str:
    """Return the JSON of a snapshot's state. It may raise anything if that cannot be read."""
    if row.base is None:
        return row.state
    return patched(Snapshot.objects.get(table_id=row.table_id, version=row.base).state, row.state)
