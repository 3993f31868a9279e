"""Requests that would show somebody a secret, which wait for those whose secret it is."""

from rules.core.prose import counted
from seaboard.errors import Conflict, Forbidden
from seaboard.tables.domain import commands, permissions
from seaboard.tables.domain.change import Change
from seaboard.tables.domain.handlers.posts import join_side
from seaboard.tables.domain.room import Request, RequestKind, Role, Room, Seat
from seaboard.tables.domain.state import Table


def ask(change: Change, request: Request, asker: Seat) -> None:
    """Grant a request if the asker's own consent is enough, or else put it to the table."""
    room = change.room
    withdraw(change, request.seat, request.wish)
    request.asker = asker.number if asker.number != request.seat else None
    if asker.number in deciders(change.table, request) and _record_consent(change, request, asker):
        _grant(change, request)
        return

    room.requests_made += 1
    room.requests[room.requests_made] = request
    change.announce(describe(change.table, request))


def answer(change: Change, seat: Seat, command: commands.Answer) -> None:
    """Agree to an open request, turn it down, or withdraw it."""
    request = change.room.requests.get(command.request)
    if request is None:
        raise Conflict("That request is no longer open.")

    withdraws = seat.number in (request.seat, request.asker) and not command.agree
    if not withdraws and seat.number not in deciders(change.table, request):
        raise Forbidden("That request is not yours to answer.")

    if not command.agree:
        del change.room.requests[command.request]
        whose = "the" if withdraws else f"{change.room.seats[request.seat].name}'s"
        change.announce(
            f"{seat.name} {'withdraws' if withdraws else 'turns down'} {whose} request."
        )
    elif _record_consent(change, request, seat):
        del change.room.requests[command.request]
        _grant(change, request)


def withdraw(change: Change, seat_number: int, wish: RequestKind) -> None:
    """Drop a seat's open request of one kind, if it has one."""
    change.room.requests = {
        number: request
        for number, request in change.room.requests.items()
        if (request.seat, request.wish) != (seat_number, wish)
    }


def drop_requests_of(change: Change, seat_number: int) -> None:
    """Drop every request that a seat made, or is the subject of."""
    requests = change.room.requests.items()
    change.room.requests = {n: r for n, r in requests if seat_number not in (r.seat, r.asker)}


def drop_consent_of(change: Change, seat_number: int) -> None:
    """Take back a seat's consent to every open request."""
    for request in change.room.requests.values():
        request.agreed = [agreed for agreed in request.agreed if agreed != seat_number]


def drop_requests_to_see(change: Change) -> None:
    """Drop the requests to see everything, when what they would grant has changed."""
    requests = change.room.requests.items()
    change.room.requests = {n: r for n, r in requests if r.wish is RequestKind.TAKE_SIDE}


def deciders(table: Table, request: Request) -> list[int]:
    """Return the seats whose answer to a request counts now."""
    room = table.room
    if room.gms:
        return [gm.number for gm in room.gms]
    if request.side:
        return [seat.number for seat in room.players_on(request.side)] or [room.host]

    waiting = _yet_to_agree(table, request)
    return [seat.number for group in waiting for seat in group] if waiting else [room.host]


def describe(table: Table, request: Request) -> str:
    """Return the sentence that puts a request to the table."""
    name = table.room.seats[request.seat].name
    if request.side and request.asker:
        asker, side = table.room.seats[request.asker].name, table.scene.side_name(request.side)
        return f"{asker} asks to put {name} on the side of {side}."
    if request.side:
        return f"{name} asks to join {table.scene.side_name(request.side)}."
    if request.wish is RequestKind.BECOME_GM:
        return f"{name} asks to become the GM, and see everything."
    return f"{name} asks to let spectators see everything{_describe_delay(table.room)}."


def _describe_delay(room: Room) -> str:
    return f", {counted(room.spectators_delay, 'turn')} behind" if room.spectators_delay else ""


def _record_consent(change: Change, request: Request, seat: Seat) -> bool:
    """Count one decider's consent, and return whether that is enough."""
    if seat.role is Role.GM or request.side:
        return True
    request.agreed.append(seat.number)
    return not _yet_to_agree(change.table, request)


def _yet_to_agree(table: Table, request: Request) -> list[list[Seat]]:
    """Return the groups that have yet to agree. In each, one seat can answer for all.

    An empty side is waited for if somebody was put out of it, or if it is not the computer's and
    the game has too few sides to start.
    """
    room = table.room
    unfilled = [] if table.has_enough_sides else table.empty_sides
    groups = [
        room.players_on(side)
        for side in table.scene.sides
        if room.players_on(side) or side in room.ousted or side in unfilled
    ]
    if not table.scene.started:
        # Sides may still change, so everyone answers for themselves.
        empty = [players for players in groups if not players]
        groups = empty + [[seat] for seat in room.seats.values()]
    return [group for group in groups if not any(seat.number in request.agreed for seat in group)]


def _grant(change: Change, request: Request) -> None:
    seat = change.room.seats[request.seat]
    if request.side:
        seat_on_side(change, seat, request.side)
    elif request.wish is RequestKind.BECOME_GM:
        seat.role = Role.GM
        change.announce(f"{seat.name} is now the GM, and sees everything.")
    else:
        change.room.spectators_see_all = True
        change.announce(f"Spectators now see everything{_describe_delay(change.room)}.")


def seat_on_side(change: Change, seat: Seat, side: str) -> None:
    """Put a seat on a side, with no further need of consent.

    A seat consents for the side that it is on, so after it moves it is asked again.
    """
    permissions.require_free_to_join(change, seat, side)
    withdraw(change, seat.number, RequestKind.TAKE_SIDE)
    drop_consent_of(change, seat.number)
    join_side(change, seat, side)
