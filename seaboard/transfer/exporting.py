"""Choosing and building the file that a seat may export."""

from seaboard.tables.database import in_database
from seaboard.tables.live.hubs import hubs
from seaboard.tables.refusals import Damaged
from seaboard.tables.room.table import Seat
from seaboard.transfer.background import in_background
from seaboard.transfer.format import File
from seaboard.transfer.gathering import Gathered, gather
from seaboard.transfer.record import record_of
from seaboard.transfer.stored_rows import DamagedTable
from seaboard.transfer.whole import whole_table


async def export_for(table_id: str, seat: Seat) -> File:
    gathered = await _gathered(table_id, seat)
    if isinstance(gathered, DamagedTable):
        return gathered
    if gathered.outsider and not gathered.is_whole:
        return await record_of(table_id, gathered, seat)
    return await in_background(whole_table, gathered)


async def _gathered(table_id: str, seat: Seat) -> Gathered | DamagedTable:
    """Read a table, and read it once more if that finds damage which its open hub can mend."""
    try:
        gathered = await in_database(gather, table_id, seat)
    except Damaged:
        if not await hubs.store_again(table_id):
            raise
    else:
        if not await hubs.store_again(table_id):
            return gathered
    return await in_database(gather, table_id, seat)
