"""The JSON interface."""

import asyncio
from typing import Literal

from django.http import HttpRequest, HttpResponse
from django.utils.http import http_date
from msgspec import Struct

from rules.core.structs import parse
from seaboard.files import Document, scenario_from
from seaboard.listing import listing
from seaboard.operating import password
from seaboard.tables import database, keys, store, throttle
from seaboard.tables.database import in_database
from seaboard.tables.history import History
from seaboard.tables.links import links_of
from seaboard.tables.live.answers import answer_to
from seaboard.tables.live.frames import You
from seaboard.tables.live.hub import Hub
from seaboard.tables.live.hubs import create_table, hubs
from seaboard.tables.refusals import DeadInvite, NotFound, Unknown
from seaboard.tables.room.forms import forms_of
from seaboard.tables.room.replay import Asker, Frame, replay_for
from seaboard.tables.room.rights import require_sight
from seaboard.tables.room.sheets import battle_forms
from seaboard.tables.room.table import Role, Seat
from seaboard.tables.web import sharing
from seaboard.tables.web.endpoint import (
    address_of,
    body_of,
    body_with_scenario,
    endpoint,
    identified,
    json_response,
    number_in_query,
    signed_in,
)


class NewTable(Struct):
    scenario: str | Document
    name: str
    role: Literal["gm", "player"]
    seed: int | None = None


class Joining(Struct):
    invite: str
    name: str


@endpoint("GET")
async def health(request: HttpRequest) -> HttpResponse:
    """A countdown sets its watch by the date, which Daphne does not send."""
    await in_database(database.ping)
    response = json_response({"ok": True})
    response["Date"] = http_date()
    return response


@endpoint("GET")
async def scenarios(request: HttpRequest) -> HttpResponse:
    return json_response(listing())


@endpoint("POST")
async def tables(request: HttpRequest) -> HttpResponse:
    password.require_of_call(request)
    throttle.NEW_TABLES.spend(address_of(request))
    new = parse(body_with_scenario(request), NewTable)
    given = new.scenario
    scenario = given if isinstance(given, str) else await asyncio.to_thread(scenario_from, given)
    role = Role(new.role)
    table_id, _, token = await in_database(create_table, scenario, new.name, role, new.seed, None)
    invites = await in_database(keys.invites, table_id, role)
    return json_response({"ok": True, "table": table_id, "token": token, "invites": invites}, 201)


@endpoint("POST")
async def join(request: HttpRequest) -> HttpResponse:
    throttle.JOINS.spend(address_of(request))
    joining = parse(body_of(request), Joining)
    table_id, role = await in_database(keys.invitation, joining.invite)
    try:
        hub = await hubs.get(table_id)
        seat, token = await hub.admit(joining.name, role, None, joining.invite)
    except Unknown:
        raise DeadInvite from None
    return json_response({"ok": True, "table": table_id, "token": token, "seat": seat.number})


@endpoint("GET")
async def state(request: HttpRequest, table_id: str) -> HttpResponse:
    hub, seat = await _reader(request, table_id)
    return json_response(hub.ledger.state(_you(request, hub, seat)))


@endpoint("POST")
async def commands(request: HttpRequest, table_id: str) -> HttpResponse:
    seat = await identified(request, table_id)
    message = body_of(request)
    await hubs.command(table_id, seat, message)
    answer = await answer_to(table_id, seat, message)
    if "token" in answer:
        answer["url"] = sharing.seat_url(request, answer["token"])
    return json_response({"ok": True, **answer})


@endpoint("POST")
async def preview(request: HttpRequest, table_id: str) -> HttpResponse:
    hub, seat = await signed_in(request, table_id)
    return json_response({"ok": True, **await hub.preview(seat, body_of(request))})


@endpoint("GET")
async def advice(request: HttpRequest, table_id: str) -> HttpResponse:
    hub, seat = await signed_in(request, table_id)
    return json_response(await hub.advice(seat))


@endpoint("GET")
async def log(request: HttpRequest, table_id: str) -> HttpResponse:
    hub, seat = await _reader(request, table_id)
    audience = _you(request, hub, seat).audience
    before = number_in_query(request, "before")
    if before is None:
        return json_response({"log": hub.ledger.logs[audience]})
    room = hub.ledger.table.room
    page = await in_database(
        keys.read_as, table_id, seat, store.log_page, table_id, room, audience, before
    )
    return json_response({"log": page})


@endpoint("GET")
async def whispers(request: HttpRequest, table_id: str) -> HttpResponse:
    hub, seat = await _reader(request, table_id)
    return json_response({"log": hub.ledger.whispers(seat)})


@endpoint("GET")
async def pieces(request: HttpRequest, table_id: str) -> HttpResponse:
    hub, seat = await _reader(request, table_id)
    table = hub.ledger.table
    require_sight(table.room.current(seat), "overrule")
    return json_response({"pieces": forms_of(table.scene)})


@endpoint("GET")
async def battles(request: HttpRequest, table_id: str) -> HttpResponse:
    hub, seat = await _reader(request, table_id)
    room = hub.ledger.table.room
    require_sight(room.current(seat), "see the crafts' sheets")
    return json_response({"games": battle_forms(room)})


@endpoint("GET")
async def replay(request: HttpRequest, table_id: str) -> HttpResponse:
    hub, seat = await _reader(request, table_id)
    asker, table = Asker(seat.number, _you(request, hub, seat).audience), hub.ledger.table
    scene, turn = number_in_query(request, "scene"), number_in_query(request, "turn") or 0
    everything = bool(number_in_query(request, "all"))

    def frame() -> Frame:
        return replay_for(table, History(table_id), asker, scene, everything).frame(turn)

    return json_response(await in_database(keys.read_as, table_id, seat, frame))


@endpoint("GET")
async def links(request: HttpRequest, table_id: str) -> HttpResponse:
    _, seat = await _reader(request, table_id)
    if (command_id := request.GET.get("relink")) is not None:
        made = await in_database(keys.link_made_by, table_id, seat, command_id)
        if made is None:
            raise NotFound("No command of yours with that id made a link that still works.")
        return json_response(sharing.links(request, made.token, {}))

    token, invites = await in_database(links_of, table_id, seat)
    return json_response(sharing.links(request, token, invites))


async def _reader(request: HttpRequest, table_id: str) -> tuple[Hub, Seat]:
    hub, seat = await signed_in(request, table_id)
    hub.ledger.table.room.current(seat)  # It may have been removed or relinked meanwhile.
    throttle.READS.spend(table_id, seat.number)
    return hub, seat


def _you(request: HttpRequest, hub: Hub, seat: Seat) -> You:
    look_through = request.GET.get("as")
    hub.ledger.check_look_through(seat, look_through)
    return hub.ledger.you(seat, look_through)
