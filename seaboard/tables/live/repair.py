"""Rewinds, deletes or relinks a damaged table, which has no hub, by writing straight to storage."""

from dataclasses import dataclass

from django.db import transaction

from rules.core.structs import parse
from seaboard.errors import Damaged, Forbidden
from seaboard.tables.domain.change import Change
from seaboard.tables.domain.commands import DeleteTable, Envelope, Rewind
from seaboard.tables.domain.dispatch import TABLE_COMMANDS, read_command
from seaboard.tables.domain.handlers import gm
from seaboard.tables.domain.handlers.relinking import relink_as_operator
from seaboard.tables.domain.room import Role, Room, Seat
from seaboard.tables.domain.state import Table
from seaboard.tables.domain.updates import build_notice_updates
from seaboard.tables.domain.views import views_of
from seaboard.tables.live.cached_table import CachedTable, timestamp
from seaboard.tables.models import StoredSeat, StoredTable
from seaboard.tables.storage import salvage, saving, states, store, tokens
from seaboard.tables.storage.salvage import ReadableRoom
from seaboard.tables.storage.store import Receipt


@dataclass(frozen=True)
class RepairRights:
    """What a seat may do to a damaged table."""

    rewind: bool
    delete: bool


def rewinders(room: Room) -> list[Seat]:
    """Return the GMs or, if there is none, the host."""
    return room.gms or [room.seats[room.host]]


def rights_of(table_id: str, seat: Seat, readable: ReadableRoom) -> RepairRights:
    """Return what a seat may do. If the room's seats are lost, it goes by how each one joined."""
    room = readable.room
    if readable.has_seats:
        seat = room.current(seat)
        return RepairRights(rewind=seat in rewinders(room), delete=room.manages(seat))

    seats = StoredSeat.objects.filter(table_id=table_id).exclude(role=Role.SPECTATOR)
    first = seats.order_by("number").values_list("number", flat=True).first()
    manages = seat.role is Role.GM or seat.number == first
    return RepairRights(rewind=manages, delete=manages)


@transaction.atomic
def run_command(table_id: str, seat: Seat, receipt: Receipt) -> bool:
    """Rewind or delete a damaged table. Return False, and do nothing, if it loads after all."""
    version = store.lock(table_id)
    tokens.confirm_seat(table_id, seat)
    if store.was_accepted(table_id, receipt):
        return True
    try:
        CachedTable.open(table_id)
    except Damaged as damaged:
        kind = TABLE_COMMANDS.get(parse(receipt.message, Envelope).do)
        readable = salvage.readable_room(StoredTable.objects.get(id=table_id))
        rights = rights_of(table_id, seat, readable)
        if kind is DeleteTable:
            _delete(table_id, rights)
        elif kind is not Rewind:
            raise
        elif not rights.rewind:
            raise Forbidden("Only the GM may rewind, or the host if there is none.") from None
        elif readable.is_whole:
            _rewind(table_id, version, readable.room, seat, receipt, damaged)
        else:
            ending = "A rewind cannot mend that, so it can only be exported or deleted."
            raise Damaged(f"{damaged} {ending}") from None
        return True
    return False


def relink(table_id: str, version: int, table: Table, number: int) -> None:
    """Give a seat of a locked table a new link, and leave its damaged scene as it is stored."""
    change = Change(table)
    relink_as_operator(change, number)
    updates = build_notice_updates(change, timestamp())
    saving.save(saving.encode(table_id, version + 1, change, updates))


def _delete(table_id: str, rights: RepairRights) -> None:
    if not rights.delete:
        raise Forbidden("Only the host or the GM may delete the table.")
    StoredTable.objects.filter(id=table_id).delete()


def _rewind(
    table_id: str, version: int, room: Room, seat: Seat, receipt: Receipt, damaged: Damaged
) -> None:
    """Go back to the turn that is asked for. A host who is no GM has no choice of turn."""
    last = salvage.last_sound_turn(table_id, room)
    if last is None:
        raise Damaged(f"{damaged} No sound turn was found, so it can only be exported or deleted.")

    command, _ = read_command(last.table, receipt.message)
    assert isinstance(command, Rewind)
    sound, turn = last, command.turn
    if room.gms and 0 < turn < last.turn:
        sound = salvage.last_sound_turn(table_id, room, turn) or last
    if sound.turn not in (0, turn):
        word = sound.table.scene.game.turn_word
        raise Damaged(
            f"This table is damaged, and cannot be rewound to {word} {turn}. "
            f"It can be rewound to {word} {sound.turn}.",
            sound_turn=sound.turn,
        )

    def work(change: Change) -> None:
        gm.rewind_damaged(change, room.current(seat))

    states.restore_parts(table_id, sound.history.spare_parts)
    CachedTable(table_id, version, sound.table, views_of(sound.table), {}).commit(work, receipt)
    CachedTable.open(table_id)
