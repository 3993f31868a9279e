"""The checks that several handlers share.

Each `require_` function raises a refusal or returns nothing. Its `action` completes the refusal's
sentence, as in "Only the GM may rewind."
"""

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


def find_player(room: Room, number: int) -> Seat:
    """Return the player's or GM's seat with a number. Refuse if there is none."""
    if number not in room.seats:
        raise Conflict(f"There is no player in seat {number}.")
    return room.seats[number]


def require_manager(change: Change, seat: Seat, action: str) -> None:
    """Refuse anyone but the host or a GM."""
    if not change.room.manages(seat):
        raise Forbidden(f"Only the host or the GM may {action}.")


def require_gm(seat: Seat, action: str) -> None:
    """Refuse anyone but a GM, who may be playing blind."""
    if seat.role is not Role.GM:
        raise Forbidden(f"Only the GM may {action}.")


def require_all_seeing_gm(seat: Seat, action: str) -> None:
    """Refuse anyone but a GM who is not playing blind."""
    require_gm(seat, action)
    if seat.audience != GM:
        raise Forbidden(f"A GM who plays blind cannot {action}.")


def require_may_speak(room: Room, seat: Seat) -> None:
    """Refuse a big screen or a muted seat."""
    if seat.number == SCREEN:
        raise Forbidden("A big screen only watches.")
    if seat.number in room.muted:
        raise Forbidden("You have been muted.")


def require_playing(scene: Scene) -> None:
    """Refuse unless the scene has started and is not over. A paused scene passes."""
    if scene.status is Status.LOBBY:
        raise Conflict("The game has not started.")
    if scene.status is Status.OVER:
        raise Conflict("The game is over.")


def require_player(seat: Seat, action: str) -> None:
    """Refuse a spectator."""
    if seat.role is Role.SPECTATOR:
        raise Forbidden(f"A spectator cannot {action}.")


def require_lobby(change: Change, action: str) -> None:
    """Refuse once the scene has started."""
    if change.scene.started:
        raise Conflict(f"Play has begun, so it is too late to {action}.")


def require_free_to_join(change: Change, seat: Seat, side: str) -> None:
    """Refuse a side that takes no part, or a player's change of sides once play has begun."""
    require_side_in_play(change.scene, side)
    if change.scene.started and seat.role is Role.PLAYER and seat.side not in (None, side):
        raise Conflict("A player cannot change sides once play has begun.")


def require_side_in_play(scene: Scene, side: str) -> None:
    """Refuse a side that takes no part in the scene."""
    if side not in scene.sides:
        raise Conflict(f"The game began without {scene.side_name(side)}.")
