"""Reading a seat's links, and taking a seat by one, while commands may be changing them."""

import msgspec
from django.db import transaction

from seaboard.errors import Unknown
from seaboard.tables.domain.room import Role, Room, Seat
from seaboard.tables.models import Holding, Invite, StoredSeat, StoredTable
from seaboard.tables.storage import store, tokens
from seaboard.tables.storage.db import read_snapshot
from seaboard.tables.storage.salvage import readable_room


def links_of(table_id: str, seat: Seat) -> tuple[str, dict[Role, str]]:
    """Return a seat's token, and the invites that it may give out as the table now stands.

    The table is locked only if an invite has yet to be made.
    """
    with read_snapshot():
        token, roles = _token_and_invitable(table_id, seat)
        codes = dict(Invite.objects.filter(table_id=table_id).values_list("role", "code"))
    if codes.keys() >= set(roles):
        return token, {role: codes[role] for role in roles}

    with transaction.atomic():
        store.lock(table_id)
        token, roles = _token_and_invitable(table_id, seat)
        return token, {role: tokens.invite_for(table_id, role) for role in roles}


def _token_and_invitable(table_id: str, seat: Seat) -> tuple[str, list[Role]]:
    tokens.confirm_seat(table_id, seat)
    room = msgspec.json.decode(StoredTable.objects.get(id=table_id).room, type=Room)
    seat = room.current(seat)
    roles = tokens.invitable_roles(seat.role) if room.manages(seat) else []
    return tokens.token_of(table_id, seat.number), roles


@transaction.atomic
def remember_seat(table_id: str, browser: str, token: str) -> None:
    """Have a browser remember a seat. Raise `Unknown` if the token no longer opens it."""
    store.lock(table_id)
    row = StoredSeat.objects.filter(table_id=table_id, token=token).first()
    if row is None:
        raise Unknown
    is_due = row.number in readable_room(row.table).room.due_seats
    Holding.objects.get_or_create({"is_due": is_due}, browser=browser, seat=row)
