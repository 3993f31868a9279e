"""Checks that several commands share."""

from seaboard.tables.refusals import Conflict, Forbidden
from seaboard.tables.room.change import Change
from seaboard.tables.room.table import Role, Seat


def require_manager(change: Change, seat: Seat, deed: str) -> None:
    if not change.room.manages(seat):
        raise Forbidden(f"Only the host or the GM may {deed}.")


def require_player(seat: Seat, deed: str) -> None:
    if seat.role is Role.SPECTATOR:
        raise Forbidden(f"A spectator cannot {deed}.")


def require_lobby(change: Change, deed: str) -> None:
    if change.scene.started:
        raise Conflict(f"Play has begun, so it is too late to {deed}.")


def require_free_to_join(change: Change, seat: Seat, side: str) -> None:
    if change.scene.started and seat.role is Role.PLAYER and seat.side not in (None, side):
        raise Conflict("A player cannot change sides once play has begun.")
