"""What opens a table: invites, seats' tokens, and the browsers that hold seats."""

import re
import secrets
from dataclasses import dataclass
from datetime import datetime

import msgspec

from rules import registry
from seaboard.tables.models import Holding, Invite, StoredScene, StoredSeat
from seaboard.tables.refusals import DeadInvite, Unknown
from seaboard.tables.room.table import SCREEN, Role, Room, Seat, Status

BROWSER_COOKIE = "seaboard_browser"

_KEY = re.compile(r"[A-Za-z0-9_-]{1,64}")


def new_key() -> str:
    return secrets.token_urlsafe(18)


def new_table_id() -> str:
    """It opens nothing by itself. In hex, because a leading dash would read as a flag."""
    return secrets.token_hex(8)


def is_key(text: str) -> bool:
    """Whether text could be one of our keys or ids, and so is safe to look up."""
    return bool(_KEY.fullmatch(text))


def issue_token(table_id: str, seat: Seat, browser: str | None) -> str:
    row = StoredSeat.objects.create(
        table_id=table_id, number=seat.number, token=new_key(), name=seat.name, role=seat.role
    )
    if browser:
        Holding.objects.create(browser=browser, seat=row)
    return row.token


def token_of(table_id: str, seat: Seat) -> str:
    return StoredSeat.objects.get(table_id=table_id, number=seat.number).token


def invites(table_id: str, inviter: Role) -> dict[Role, str]:
    """The invites that a host or GM may give out, made when they are first needed."""
    roles = [Role.PLAYER, Role.SPECTATOR] + [Role.GM] * (inviter is Role.GM)
    return {role: _invite(table_id, role) for role in roles}


def _invite(table_id: str, role: Role) -> str:
    invite, _ = Invite.objects.get_or_create(
        table_id=table_id, role=role, defaults={"code": new_key}
    )
    return invite.code


def invitation(code: str) -> tuple[str, Role]:
    """The table that an invite is for, and the role that it offers."""
    invite = Invite.objects.filter(code=code).first() if is_key(code) else None
    if invite is None:
        raise DeadInvite
    return invite.table_id, Role(invite.role)


def screen_for(table_id: str, code: str) -> Seat:
    """The spectators' invite lets a big screen watch, with no seat of its own."""
    if not is_key(code) or not is_key(table_id):
        raise Unknown
    if not Invite.objects.filter(code=code, table_id=table_id, role=Role.SPECTATOR).exists():
        raise Unknown
    return Seat(SCREEN, "Screen", Role.SPECTATOR)


def seat_by_token(token: str) -> tuple[str, Seat]:
    row = StoredSeat.objects.filter(token=token).first() if is_key(token) else None
    if row is None:
        raise Unknown
    return row.table_id, _seat(row)


def hold(browser: str, token: str) -> None:
    Holding.objects.get_or_create(browser=browser, seat=StoredSeat.objects.get(token=token))


def seats_held(table_id: str, browser: str | None) -> list[Seat]:
    if not browser or not is_key(browser) or not is_key(table_id):
        return []
    rows = StoredSeat.objects.filter(table_id=table_id, holding__browser=browser)
    return [_seat(row) for row in rows.order_by("number")]


def identify(table_id: str, token: str | None, browser: str | None, number: int | None) -> Seat:
    """Who is asking: by token if there is one, or else by the browser's cookie."""
    if token is not None:
        opens, seat = seat_by_token(token)
        if opens == table_id:
            return seat
    else:
        for seat in seats_held(table_id, browser):
            if number in (None, seat.number):
                return seat
    raise Unknown


@dataclass(frozen=True)
class MyTable:
    id: str
    title: str
    status: Status
    turn: int
    turn_word: str
    updated: datetime
    """As far as these seats can tell."""
    seats: list[Seat]
    others: list[str]
    archived: bool
    is_our_turn: bool
    deadline: datetime | None
    """For one of these seats."""


def my_tables(browser: str) -> list[MyTable]:
    rows = StoredSeat.objects.filter(holding__browser=browser).select_related("table")
    by_table: dict[str, list[StoredSeat]] = {}
    for row in rows.order_by("number"):
        by_table.setdefault(row.table_id, []).append(row)

    scenes = StoredScene.objects.filter(table__storedseat__holding__browser=browser)
    played: dict[str, dict[int, StoredScene]] = {}
    for scene in scenes.defer("scenario", "state"):
        played.setdefault(scene.table_id, {})[scene.number] = scene
    mine = [_my_table(seats, played[table_id]) for table_id, seats in by_table.items()]
    return sorted(mine, key=lambda table: (table.is_our_turn, table.updated), reverse=True)


def _my_table(rows: list[StoredSeat], scenes: dict[int, StoredScene]) -> MyTable:
    table = rows[0].table
    room = msgspec.json.decode(table.room, type=Room)
    scene = scenes[room.scene or max(scenes)]
    mine, seats = {row.number for row in rows}, [room.current(_seat(row)) for row in rows]
    heard = [room.last_news[seat.audience] for seat in seats if seat.audience in room.last_news]
    due = [seat for seat in seats if seat.number in room.due_seats]
    counts = [room.countdowns.get(seat.side or "") for seat in due]
    return MyTable(
        id=table.id,
        title=scene.title,
        status=Status(scene.status),
        turn=scene.turn,
        turn_word=registry.GAMES[scene.ruleset].turn_word,
        updated=max(map(datetime.fromisoformat, heard), default=table.updated),
        seats=seats,
        others=[seat.name for seat in room.seats.values() if seat.number not in mine],
        archived=room.archived,
        is_our_turn=bool(due),
        deadline=min((each.deadline for each in counts if each and each.asked), default=None),
    )


def _seat(row: StoredSeat) -> Seat:
    return Seat(row.number, row.name, Role(row.role))
