"""Invites, seats' tokens, and the cookies by which browsers hold seats."""

import re
import secrets
from base64 import urlsafe_b64encode
from collections.abc import Callable
from typing import ParamSpec, TypeVar

from django.utils.crypto import salted_hmac
from msgspec import Struct

from seaboard.errors import Conflict, DeadInvite, Unknown
from seaboard.tables.domain.change import Change
from seaboard.tables.domain.room import SCREEN, Role, Seat, SignedInSeat
from seaboard.tables.models import Holding, Invite, StoredSeat, StoredTable
from seaboard.tables.storage.db import read_snapshot

P = ParamSpec("P")
T = TypeVar("T")

BROWSER_COOKIE = "seaboard_browser"

_TOKEN_BYTES = 18
_TOKEN = re.compile(r"[A-Za-z0-9_-]{1,64}")


def new_token() -> str:
    """Return a random secret, for a seat's token, an invite or a browser's cookie."""
    return secrets.token_urlsafe(_TOKEN_BYTES)


def new_table_id() -> str:
    """Return a random id for a table, which opens nothing by itself.

    It is in hex, because a leading dash would read as a flag on the command line.
    """
    return secrets.token_hex(8)


def looks_like_token(text: str) -> bool:
    """Return whether text could be one of our tokens or ids, and so is safe to look up."""
    return bool(_TOKEN.fullmatch(text))


def issue_token(table_id: str, seat: Seat, browser: str | None) -> str:
    """Store a new seat and return its token. A browser, if one is given, holds the seat."""
    row = StoredSeat.objects.create(
        table_id=table_id, number=seat.number, token=new_token(), name=seat.name, role=seat.role
    )
    if browser:
        Holding.objects.create(browser=browser, seat=row)
    return row.token


def token_of(table_id: str, seat_number: int) -> str:
    """Return a seat's present token."""
    return StoredSeat.objects.get(table_id=table_id, number=seat_number).token


def invites(table_id: str, inviter: Role) -> dict[Role, str]:
    """Return the invites that a host or GM may give out, making any that does not exist yet."""
    return {role: invite_for(table_id, role) for role in invitable_roles(inviter)}


def invitable_roles(inviter: Role) -> list[Role]:
    """Return the roles to which a host or GM may invite. Only a GM may invite a GM."""
    return [Role.PLAYER, Role.SPECTATOR] + [Role.GM] * (inviter is Role.GM)


def invite_for(table_id: str, role: Role) -> str:
    """Return a table's invite for a role, making it if it does not exist yet."""
    invite, _ = Invite.objects.get_or_create(
        table_id=table_id, role=role, defaults={"code": new_token}
    )
    return invite.code


def resolve_invite(code: str) -> tuple[str, Role]:
    """Return the table that an invite is for and the role that it offers, or raise `DeadInvite`."""
    invite = Invite.objects.filter(code=code).first() if looks_like_token(code) else None
    if invite is None:
        raise DeadInvite
    return invite.table_id, Role(invite.role)


def screen_seat(table_id: str, code: str) -> Seat:
    """Return the seat of a big screen, or raise `Unknown` if the code does not allow one.

    The spectators' invite lets a big screen watch, with no stored seat of its own.
    """
    if not looks_like_token(code) or not looks_like_token(table_id):
        raise Unknown
    if not Invite.objects.filter(code=code, table_id=table_id, role=Role.SPECTATOR).exists():
        raise Unknown
    return Seat(SCREEN, "Screen", Role.SPECTATOR)


def seat_by_token(token: str) -> tuple[str, Seat]:
    """Return the id of the table that a token opens and its seat, or raise `Unknown`."""
    row = StoredSeat.objects.filter(token=token).first() if looks_like_token(token) else None
    if row is None:
        raise Unknown
    return row.table_id, seat_of(row)


def seats_held(table_id: str, browser: str | None) -> list[Seat]:
    """Return the seats that a browser holds at a table, in order."""
    if not browser or not looks_like_token(browser) or not looks_like_token(table_id):
        return []
    rows = StoredSeat.objects.filter(table_id=table_id, holding__browser=browser)
    return [seat_of(row) for row in rows.order_by("number")]


def identify(table_id: str, token: str | None, browser: str | None, number: int | None) -> Seat:
    """Return the seat that is asking, by its token or else by the browser's cookie.

    `number` chooses among a browser's seats. It raises `Unknown` if no seat matches.
    """
    if token is not None:
        opens, seat = seat_by_token(token)
        if opens == table_id:
            return seat
    else:
        for seat in seats_held(table_id, browser):
            if number in (None, seat.number):
                return seat
    raise Unknown


def seat_of(row: StoredSeat) -> SignedInSeat:
    """Return a row's seat, with the name and role that it joined with."""
    return SignedInSeat(row.number, row.name, Role(row.role), relinks=row.relinks)


def confirm_seat(table_id: str, seat: Seat | None) -> None:
    """Raise `Unknown` if the table has gone, or the seat has since been removed or relinked."""
    if isinstance(seat, SignedInSeat):
        same = StoredSeat.objects.filter(table_id=table_id, number=seat.number)
        is_there = same.filter(relinks=seat.relinks).exists()
    else:
        is_there = StoredTable.objects.filter(id=table_id).exists()
    if not is_there:
        raise Unknown


def read_as(
    table_id: str, seat: Seat | None, read: Callable[P, T], *args: P.args, **kwargs: P.kwargs
) -> T:
    """Read a table's rows as of a moment at which it is there, and the seat's link opens it."""
    with read_snapshot():
        confirm_seat(table_id, seat)
        return read(*args, **kwargs)


def replace_tokens(table_id: str, change: Change, command_id: str | None) -> None:
    """Give a new token to each seat that a change relinks, and drop it from every browser."""
    for number, link in change.room.relinks.items():
        if link.count != change.before.room.link_of(number).count:
            token = new_token()
            if link.maker and command_id:
                token = _derive_token(table_id, link.maker, command_id)
            seat = StoredSeat.objects.filter(table_id=table_id, number=number)
            if not seat.update(token=token, relinks=link.count):  # An import has no spectators.
                raise Conflict(f"There is no seat {number}.")
            Holding.objects.filter(seat__in=seat).delete()


class NewLink(Struct):
    """The token that a `relink_seat` command gave to a seat."""

    seat: int
    token: str


def link_made_by(table_id: str, maker: Seat, command_id: str) -> NewLink | None:
    """Return the link that a seat's `relink_seat` made, unless it has been replaced since."""
    with read_snapshot():
        confirm_seat(table_id, maker)
        token = _derive_token(table_id, maker.number, command_id)
        row = StoredSeat.objects.filter(token=token).first()
    return NewLink(row.number, token) if row else None


def _derive_token(table_id: str, maker: int, command_id: str) -> str:
    """Derive a token from the command that asks for it, so that a repeat can be answered alike.

    Nothing else is stored. It takes the maker's own token and the server's secret key to derive it.
    """
    asked = f"{token_of(table_id, maker)} {command_id}"
    digest = salted_hmac("relink", asked, algorithm="sha256").digest()
    return urlsafe_b64encode(digest[:_TOKEN_BYTES]).decode()
