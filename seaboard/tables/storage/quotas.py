"""Limits on how many tables, seats, sockets and uploads there are. Rates are in `rate_limits`."""

from django.conf import settings

from seaboard.errors import Conflict, TooFast
from seaboard.tables.domain.room import SCREEN, Role, Room, Seat
from seaboard.tables.models import StoredTable

MOST_TABLES = 100_000

# At each table
MOST_PLAYERS = 64
MOST_SEATS = 20_000

# In each process
MOST_SOCKETS = 10_000
MOST_SOCKETS_PER_ADDRESS = 2000
MOST_SOCKETS_PER_SEAT = 20
MOST_SCREENS = 200
MOST_UPLOADED_MB = 1024
MOST_UPLOADED_MB_PER_ADDRESS = 256


def check_table_quota() -> None:
    """Refuse if the server can keep no more tables."""
    if settings.SEABOARD_LIMITS and StoredTable.objects.count() >= MOST_TABLES:
        raise Conflict(
            f"This server is full: it keeps {MOST_TABLES:,} tables. "
            "Delete one, or ask whoever runs it to remove old ones."
        )


def check_seat_quota(room: Room, role: Role) -> None:
    """Refuse if a table can seat nobody else in a role."""
    if role is Role.SPECTATOR and _is_reached(MOST_SEATS, room.seats_given):
        raise Conflict(f"This table is full: it has given out {MOST_SEATS:,} seats.")
    if role is not Role.SPECTATOR and _is_reached(MOST_PLAYERS, len(room.seats)):
        raise Conflict(f"This table is full: it seats {MOST_PLAYERS} players. You can still watch.")


def check_socket_quota(in_all: int, from_its_address: int, file_limit: int) -> None:
    """Refuse if this process can hold no more sockets, in all or from one address."""
    most = min(MOST_SOCKETS, file_limit)
    if _is_reached(most, in_all):
        raise TooFast(f"This server is full: it holds {most:,} sockets. Try again in a moment.")
    if _is_reached(MOST_SOCKETS_PER_ADDRESS, from_its_address):
        raise TooFast(f"Too many sockets: one address may have {MOST_SOCKETS_PER_ADDRESS:,} open.")


def check_subscriber_quota(seat: Seat, open_already: int) -> None:
    """Refuse if a seat, or a table's big screens, may open no more sockets."""
    if seat.number == SCREEN and _is_reached(MOST_SCREENS, open_already):
        raise TooFast(f"Too many big screens: a table may have {MOST_SCREENS} open.")
    if seat.number != SCREEN and _is_reached(MOST_SOCKETS_PER_SEAT, open_already):
        raise TooFast(f"Too many sockets: one seat may have {MOST_SOCKETS_PER_SEAT} open.")


def check_upload_quota(in_all: int, from_its_address: int) -> None:
    """Refuse if the bytes of the uploads that are arriving or waiting have reached a limit."""
    if _is_reached(MOST_UPLOADED_MB_PER_ADDRESS, from_its_address // 2**20):
        limit = f"one address may send {MOST_UPLOADED_MB_PER_ADDRESS} MB at once"
        raise TooFast(f"Too many uploads: {limit}. Try again in a moment.")
    if _is_reached(MOST_UPLOADED_MB, in_all // 2**20):
        limit = f"it takes {MOST_UPLOADED_MB:,} MB of uploads at once"
        raise TooFast(f"This server is busy: {limit}. Try again in a moment.")


def _is_reached(limit: int, count: int) -> bool:
    return bool(settings.SEABOARD_LIMITS) and count >= limit
