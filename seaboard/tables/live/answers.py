"""What the answer to an accepted command holds, besides `ok`."""

import msgspec

from seaboard.tables import keys
from seaboard.tables.database import in_database
from seaboard.tables.room.commands import RelinkSeat
from seaboard.tables.room.table import Seat
from seaboard.tables.room.view import Plain
from seaboard.tables.wire import Message


async def answer_to(table_id: str, seat: Seat, message: Message) -> Plain:
    """Return the `seat` and `token` of the link that a command made, if it made one that works."""
    if message.get("do") != RelinkSeat.__struct_config__.tag:
        return {}
    link = await in_database(keys.link_made_by, table_id, seat, message["id"])
    return msgspec.structs.asdict(link) if link else {}
