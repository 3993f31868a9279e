"""Checks that several commands share."""

from rules.core.audience import GM
from seaboard.errors import Conflict, Forbidden
from seaboard.tables.domain.change import Change
from seaboard.tables.domain.room import SCREEN, Role, Room, Seat
from seaboard.tables.domain.state import Scene, Status


def find_seat(room: Room, number: int) -> Seat | None:
    """Return the seat with a number, or None for a spectator's. Refuse if there is no such seat."""
    if not 1 <= number <= room.seats_given or number in room.removed:
        raise Conflict(f"There is no seat {number}.")
    return room.seats.get(number)


def require_manager(change: Change, seat: Seat, deed: str) -> None:
    if not change.room.manages(seat):
        raise Forbidden(f"Only the host or the GM may {deed}.")


def require_gm(seat: Seat, deed: str) -> None:
    if seat.role is not Role.GM:
        raise Forbidden(f"Only the GM may {deed}.")


def require_all_seeing_gm(seat: Seat, deed: str) -> None:
    require_gm(seat, deed)
    if seat.audience != GM:
        raise Forbidden(f"A GM who plays blind cannot {deed}.")


def require_may_speak(room: Room, seat: Seat) -> None:
    if seat.number == SCREEN:
        raise Forbidden("A big screen only watches.")
    if seat.number in room.muted:
        raise Forbidden("You have been muted.")


def require_playing(scene: Scene) -> None:
    if scene.status is Status.LOBBY:
        raise Conflict("The game has not started.")
    if scene.status is Status.OVER:
        raise Conflict("The game is over.")


def require_player(seat: Seat, deed: str) -> None:
    if seat.role is Role.SPECTATOR:
        raise Forbidden(f"A spectator cannot {deed}.")


def require_lobby(change: Change, deed: str) -> None:
    if change.scene.started:
        raise Conflict(f"Play has begun, so it is too late to {deed}.")


def require_free_to_join(change: Change, seat: Seat, side: str) -> None:
    require_side_in_play(change.scene, side)
    if change.scene.started and seat.role is Role.PLAYER and seat.side not in (None, side):
        raise Conflict("A player cannot change sides once play has begun.")


def require_side_in_play(scene: Scene, side: str) -> None:
    if side not in scene.sides:
        raise Conflict(f"The game began without {scene.side_name(side)}.")
