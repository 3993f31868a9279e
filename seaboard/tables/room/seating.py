"""The commands that choose sides, and settle who sees what."""

from rules.core.prose import counted
from rules.core.refusals import Malformed
from seaboard.tables.refusals import Conflict, Forbidden
from seaboard.tables.room import consent
from seaboard.tables.room.change import Change
from seaboard.tables.room.commands import (
    BecomeGm,
    GiveSide,
    LeaveSide,
    SetBlind,
    SetSpectators,
    TakeSide,
)
from seaboard.tables.room.rights import (
    require_free_to_join,
    require_in_play,
    require_lobby,
    require_manager,
    require_player,
)
from seaboard.tables.room.sides import hand_to_computer, quit_side
from seaboard.tables.room.table import COMPUTER, Request, Role, Seat, Wish


def take_side(change: Change, seat: Seat, command: TakeSide) -> None:
    require_player(seat, "take a side")
    _put_on_side(change, seat, command.side, asker=seat)


def give_side(change: Change, seat: Seat, command: GiveSide) -> None:
    require_manager(change, seat, "give a side away")
    require_in_play(change.scene, command.side)
    name = change.scene.side_name(command.side)
    if command.to == "computer":
        if seat.side == command.side and not change.scene.started:
            quit_side(change, seat)
        hand_to_computer(change, command.side)
        change.room.captains[command.side] = command.level
        change.announce(f"{seat.name} gives {name} to the computer ({command.level}).")
    elif command.to in change.room.seats:
        _put_on_side(change, change.room.seats[command.to], command.side, asker=seat)
    else:
        raise Conflict(f"There is no player in seat {command.to}.")


def _put_on_side(change: Change, seat: Seat, side: str, asker: Seat) -> None:
    change.scene.side_name(side)
    require_free_to_join(change, seat, side)
    if seat.side == side:
        if change.table.actor(COMPUTER, side).posts:
            consent.seat_on_side(change, seat, side)
    elif seat.side and asker is not seat and asker.role is not Role.GM:
        raise Forbidden(f"Only {seat.name} or a GM may move {seat.name} to another side.")
    elif change.scene.started or change.room.crew(side):
        consent.ask(change, Request(seat.number, Wish.TAKE_SIDE, side), asker)
    else:
        consent.seat_on_side(change, seat, side)


def leave_side(change: Change, seat: Seat, command: LeaveSide) -> None:
    require_player(seat, "leave a side")
    if not seat.side:
        raise Conflict("You have no side to leave.")
    if seat.role is not Role.GM:
        require_lobby(change, "leave a side")

    change.announce(f"{seat.name} leaves {change.scene.side_name(seat.side)}.")
    quit_side(change, seat)


def become_gm(change: Change, seat: Seat, command: BecomeGm) -> None:
    if seat.number != change.room.host:
        raise Forbidden("Only the host may ask to become the GM.")
    if change.room.gms:
        raise Conflict("This table already has a GM.")
    consent.ask(change, Request(seat.number, Wish.BECOME_GM), seat)


def set_blind(change: Change, seat: Seat, command: SetBlind) -> None:
    if seat.role is not Role.GM:
        raise Forbidden("Only the GM has sight to give up.")
    if not (seat.side or seat.blind):
        raise Conflict("Take a side first: a GM who plays blind sees what that side sees.")
    if seat.blind == command.blind:
        return

    seat.blind = command.blind
    side = change.scene.side_name(seat.side) if seat.side else ""
    sight = f"only what {side} sees" if seat.blind else "everything"
    change.announce(f"{seat.name}, the GM, now sees {sight}.")


def set_spectators(change: Change, seat: Seat, command: SetSpectators) -> None:
    require_manager(change, seat, "set what spectators can do")
    if command.see_all is None and command.heard is None and command.delay is None:
        raise Malformed("Give `see_all`, `heard` or `delay`.")

    room = change.room
    if command.delay is not None and command.delay != room.spectators_delay:
        _set_delay(change, seat, command.delay)
    if command.heard not in (None, room.spectators_heard):
        room.spectators_heard = not room.spectators_heard
        change.announce(f"Players can {'now' if command.heard else 'no longer'} hear spectators.")

    if command.see_all and not room.spectators_see_all:
        consent.ask(change, Request(seat.number, Wish.SHOW_SPECTATORS), seat)
    elif command.see_all is False:
        consent.withdraw(change, seat.number, Wish.SHOW_SPECTATORS)
        if room.spectators_see_all:
            room.spectators_see_all = False
            change.announce("Spectators no longer see everything.")


def _set_delay(change: Change, seat: Seat, turns: int) -> None:
    """A shorter delay shows more than was agreed to, so unless the GM sets it the grant lapses."""
    room = change.room
    if turns < room.spectators_delay and seat.role is not Role.GM:
        consent.forget_wishes_to_see(change)
        if room.spectators_see_all:
            room.spectators_see_all = False
            change.announce("Spectators no longer see everything, because the delay is shorter.")

    room.spectators_delay = turns
    lag = f"{counted(turns, 'turn')} behind" if turns else "live"
    change.announce(f"When spectators see everything, it is now {lag}.")
