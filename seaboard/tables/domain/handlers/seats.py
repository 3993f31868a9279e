"""Seating new people, and the commands that choose sides and decide who sees what."""

import unicodedata

from rules.core.prose import counted
from rules.core.refusals import Malformed
from seaboard.errors import Conflict, Forbidden
from seaboard.tables.domain import commands, permissions
from seaboard.tables.domain.change import Change
from seaboard.tables.domain.handlers import consent
from seaboard.tables.domain.handlers.posts import hand_to_computer, quit_side
from seaboard.tables.domain.room import COMPUTER, Request, RequestKind, Role, Room, Seat

LONGEST_NAME = 40


def admit(change: Change, name: str, role: Role) -> Seat:
    """Add a seat for a newcomer, and return it. A spectator's is not kept in the room."""
    if change.room.archived and role is not Role.SPECTATOR:
        raise Conflict("This table is archived. Its host or GM can reopen it.")

    change.room.seats_given += 1
    seat = Seat(change.room.seats_given, _distinct_name(clean_name(name), change.room), role)
    if role is not Role.SPECTATOR:
        change.room.seats[seat.number] = seat
        change.announce(f"{seat.name} joins the table{' as GM' if role is Role.GM else ''}.")
    return seat


def _distinct_name(name: str, room: Room) -> str:
    """Add the seat's number to a name that a player already has, so nobody passes for another."""
    taken = {seat.name.casefold() for seat in room.seats.values()}
    suffix = f" ({room.seats_given})"
    return name[: LONGEST_NAME - len(suffix)] + suffix if name.casefold() in taken else name


def clean_name(typed: str) -> str:
    """Return a typed name with its spaces tidied. Refuse one that is empty, long or unprintable."""
    name = " ".join(typed.split())
    if not any(unicodedata.category(letter)[0] in "LNPS" for letter in name):
        raise Malformed("A `name` cannot be empty.")
    if len(name) > LONGEST_NAME:
        raise Malformed(f"A `name` has at most {LONGEST_NAME} characters.")
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise Malformed("A `name` cannot hold control characters.")
    return name


def take_side(change: Change, seat: Seat, command: commands.TakeSide) -> None:
    """Put the sender on a side, or ask for the consent that it needs."""
    permissions.require_player(seat, "take a side")
    _put_on_side(change, seat, command.side, asker=seat)


def give_side(change: Change, seat: Seat, command: commands.GiveSide) -> None:
    """Give a side to the computer or to a player, or ask for the consent that it needs."""
    permissions.require_manager(change, seat, "give a side away")
    permissions.require_side_in_play(change.scene, command.side)
    name = change.scene.side_name(command.side)
    if command.to == "computer":
        if seat.side == command.side and not change.scene.started:
            quit_side(change, seat)
        hand_to_computer(change, command.side)
        change.room.captains[command.side] = command.level
        change.announce(f"{seat.name} gives {name} to the computer ({command.level}).")
    else:
        _put_on_side(
            change, permissions.find_player(change.room, command.to), command.side, asker=seat
        )


def _put_on_side(change: Change, seat: Seat, side: str, asker: Seat) -> None:
    change.scene.side_name(side)
    permissions.require_free_to_join(change, seat, side)
    if seat.side == side:
        if change.table.actor(COMPUTER, side).posts:
            consent.seat_on_side(change, seat, side)
    elif seat.side and asker is not seat and asker.role is not Role.GM:
        raise Forbidden(f"Only {seat.name} or a GM may move {seat.name} to another side.")
    elif change.scene.started or change.room.players_on(side):
        consent.ask(change, Request(seat.number, RequestKind.TAKE_SIDE, side), asker)
    else:
        consent.seat_on_side(change, seat, side)


def leave_side(change: Change, seat: Seat, command: commands.LeaveSide) -> None:
    """Take the sender off their side. Only a GM may leave once play has begun."""
    permissions.require_player(seat, "leave a side")
    if not seat.side:
        raise Conflict("You have no side to leave.")
    if seat.role is not Role.GM:
        permissions.require_lobby(change, "leave a side")

    change.announce(f"{seat.name} leaves {change.scene.side_name(seat.side)}.")
    quit_side(change, seat)


def become_gm(change: Change, seat: Seat, command: commands.BecomeGm) -> None:
    """Ask the players to let the host become the GM of a table that has none."""
    if seat.number != change.room.host:
        raise Forbidden("Only the host may ask to become the GM.")
    if change.room.gms:
        raise Conflict("This table already has a GM.")
    consent.ask(change, Request(seat.number, RequestKind.BECOME_GM), seat)


def set_blind(change: Change, seat: Seat, command: commands.SetBlind) -> None:
    """Limit a GM to what their side sees, or let them see everything again."""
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


def set_spectators(change: Change, seat: Seat, command: commands.SetSpectators) -> None:
    """Set whether spectators see everything, how far behind, and whether players hear them."""
    permissions.require_manager(change, seat, "set what spectators can do")
    if command.see_all is None and command.heard is None and command.delay is None:
        raise Malformed("Give `see_all`, `heard` or `delay`.")

    room = change.room
    if command.delay is not None and command.delay != room.spectators_delay:
        _set_delay(change, seat, command.delay)
    if command.heard not in (None, room.spectators_heard):
        room.spectators_heard = not room.spectators_heard
        change.announce(f"Players can {'now' if command.heard else 'no longer'} hear spectators.")

    if command.see_all and not room.spectators_see_all:
        consent.ask(change, Request(seat.number, RequestKind.SHOW_SPECTATORS), seat)
    elif command.see_all is False:
        consent.withdraw(change, seat.number, RequestKind.SHOW_SPECTATORS)
        if room.spectators_see_all:
            room.spectators_see_all = False
            change.announce("Spectators no longer see everything.")


def _set_delay(change: Change, seat: Seat, turns: int) -> None:
    """Set how many turns behind spectators are kept.

    A shorter delay shows more than was agreed to, so it ends the grant unless the GM sets it.
    """
    room = change.room
    if turns < room.spectators_delay and seat.role is not Role.GM:
        consent.drop_requests_to_see(change)
        if room.spectators_see_all:
            room.spectators_see_all = False
            change.announce("Spectators no longer see everything, because the delay is shorter.")

    room.spectators_delay = turns
    lag = f"{counted(turns, 'turn')} behind" if turns else "live"
    change.announce(f"When spectators see everything, it is now {lag}.")
