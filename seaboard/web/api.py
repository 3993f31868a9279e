"""The JSON API for tables and for the referee, and the published schemas."""

import asyncio
from typing import Literal

import msgspec
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.http import http_date
from django.views.decorators.http import require_safe
from msgspec import Struct

from rules import referee
from rules.core.structs import parse
from seaboard.errors import DeadInvite, NotFound, Unknown
from seaboard.library.catalogue import list_scenarios
from seaboard.library.files import Document, scenario_from
from seaboard.library.schemas import schemas
from seaboard.tables import rate_limits
from seaboard.tables.domain.handlers.gm import control_forms
from seaboard.tables.domain.handlers.sheets import battle_forms
from seaboard.tables.domain.permissions import require_all_seeing_gm
from seaboard.tables.domain.replay import ReplayFrame, Viewer, replay_for
from seaboard.tables.domain.room import Role, Seat
from seaboard.tables.live.hub import Hub
from seaboard.tables.live.hubs import create_table, hubs, result_fields
from seaboard.tables.live.protocol import You
from seaboard.tables.storage import db, store, tokens
from seaboard.tables.storage.db import in_database
from seaboard.tables.storage.history import History
from seaboard.tables.storage.links import links_of
from seaboard.web import password, sharing
from seaboard.web.endpoint import (
    address_of,
    endpoint,
    identify_seat,
    json_response,
    number_in_query,
    read_body,
    read_body_with_scenario,
    sign_in,
)


class NewTable(Struct):
    """The body of a request to create a table."""

    scenario: str | Document
    name: str
    role: Literal["gm", "player"]
    seed: int | None = None


class JoinRequest(Struct):
    """The body of a request to join a table."""

    invite: str
    name: str


@endpoint("GET")
async def health(request: HttpRequest) -> HttpResponse:
    """Answer `ok` if the database responds.

    A countdown on the page corrects its clock by the `Date` header, which Daphne does not send
    itself.
    """
    await in_database(db.ping)
    response = json_response({"ok": True})
    response["Date"] = http_date()
    return response


@endpoint("GET")
async def scenarios(request: HttpRequest) -> HttpResponse:
    """List the shipped scenarios."""
    return json_response(list_scenarios())


@endpoint("POST")
async def ask(request: HttpRequest) -> HttpResponse:
    """Answer one rules question. It changes nothing, so it needs no login."""
    rate_limits.QUESTIONS.spend(address_of(request))
    return json_response(referee.answer(read_body(request)))


@endpoint("POST")
async def tables(request: HttpRequest) -> HttpResponse:
    """Create a table, and answer with its id, its host's token and its invites."""
    password.check_api_call(request)
    rate_limits.NEW_TABLES.spend(address_of(request))
    new = parse(read_body_with_scenario(request), NewTable)
    given = new.scenario
    scenario = given if isinstance(given, str) else await asyncio.to_thread(scenario_from, given)
    role = Role(new.role)
    table_id, _, token = await in_database(create_table, scenario, new.name, role, new.seed, None)
    invites = await in_database(tokens.invites, table_id, role)
    return json_response({"ok": True, "table": table_id, "token": token, "invites": invites}, 201)


@endpoint("POST")
async def join(request: HttpRequest) -> HttpResponse:
    """Take a new seat by an invite, and answer with its token."""
    rate_limits.JOINS.spend(address_of(request))
    joining = parse(read_body(request), JoinRequest)
    table_id, role = await in_database(tokens.resolve_invite, joining.invite)
    try:
        hub = await hubs.get(table_id)
        seat, token = await hub.admit(joining.name, role, None, joining.invite)
    except Unknown:
        raise DeadInvite from None
    return json_response({"ok": True, "table": table_id, "token": token, "seat": seat.number})


@endpoint("GET")
async def state(request: HttpRequest, table_id: str) -> HttpResponse:
    """Answer with the table as the caller's seat sees it."""
    hub, seat = await _sign_in_to_read(request, table_id)
    return json_response(hub.cached.state(_viewer(request, hub, seat)))


@endpoint("POST")
async def commands(request: HttpRequest, table_id: str) -> HttpResponse:
    """Carry out a command for the caller's seat."""
    seat = await identify_seat(request, table_id)
    message = read_body(request)
    await hubs.command(table_id, seat, message)
    answer = await result_fields(table_id, seat, message)
    if "token" in answer:
        answer["url"] = sharing.seat_url(request, answer["token"])
    return json_response({"ok": True, **answer})


@endpoint("POST")
async def preview(request: HttpRequest, table_id: str) -> HttpResponse:
    """Answer with what an order would do, without carrying it out."""
    hub, seat = await sign_in(request, table_id)
    return json_response({"ok": True, **await hub.preview(seat, read_body(request))})


@endpoint("GET")
async def advice(request: HttpRequest, table_id: str) -> HttpResponse:
    """Answer with the order that the computer would give in the caller's place."""
    hub, seat = await sign_in(request, table_id)
    return json_response(await hub.advice(seat))


@endpoint("GET")
async def log(request: HttpRequest, table_id: str) -> HttpResponse:
    """Answer with the latest entries of the caller's log, or the page `before` a given entry."""
    hub, seat = await _sign_in_to_read(request, table_id)
    audience = _viewer(request, hub, seat).audience
    before = number_in_query(request, "before")
    if before is None:
        return json_response({"log": hub.cached.logs[audience]})
    room = hub.cached.table.room
    page = await in_database(
        tokens.read_as, table_id, seat, store.log_page, table_id, room, audience, before
    )
    return json_response({"log": page})


@endpoint("GET")
async def whispers(request: HttpRequest, table_id: str) -> HttpResponse:
    """Answer with the latest whispers of the caller's seat."""
    hub, seat = await _sign_in_to_read(request, table_id)
    return json_response({"log": hub.cached.whispers(seat)})


@endpoint("GET")
async def gm_controls(request: HttpRequest, table_id: str) -> HttpResponse:
    """Answer with the forms of the GM's controls. Only a GM who sees everything may ask."""
    hub, seat = await _sign_in_to_read(request, table_id)
    table = hub.cached.table
    require_all_seeing_gm(table.room.current(seat), "overrule")
    return json_response({"pieces": control_forms(table.scene)})


@endpoint("GET")
async def battles(request: HttpRequest, table_id: str) -> HttpResponse:
    """Answer with the forms for the crafts' sheets. Only a GM who sees everything may ask."""
    hub, seat = await _sign_in_to_read(request, table_id)
    room = hub.cached.table.room
    require_all_seeing_gm(room.current(seat), "see the crafts' sheets")
    return json_response({"games": battle_forms(room)})


@endpoint("GET")
async def replay(request: HttpRequest, table_id: str) -> HttpResponse:
    """Answer with one turn of a scene, as the caller may see it."""
    hub, seat = await _sign_in_to_read(request, table_id)
    viewer, table = Viewer(seat.number, _viewer(request, hub, seat).audience), hub.cached.table
    scene, turn = number_in_query(request, "scene"), number_in_query(request, "turn") or 0
    everything = bool(number_in_query(request, "all"))

    def frame() -> ReplayFrame:
        return replay_for(table, History(table_id), viewer, scene, everything).frame(turn)

    return json_response(await in_database(tokens.read_as, table_id, seat, frame))


@endpoint("GET")
async def links(request: HttpRequest, table_id: str) -> HttpResponse:
    """Answer with the caller's own link and invites, or the link that their `relink` made."""
    _, seat = await _sign_in_to_read(request, table_id)
    if (command_id := request.GET.get("relink")) is not None:
        made = await in_database(tokens.link_made_by, table_id, seat, command_id)
        if made is None:
            raise NotFound("No command of yours with that id made a link that still works.")
        return json_response(sharing.links(request, made.token, {}))

    token, invites = await in_database(links_of, table_id, seat)
    return json_response(sharing.links(request, token, invites))


async def _sign_in_to_read(request: HttpRequest, table_id: str) -> tuple[Hub, Seat]:
    """Return the table's hub and the caller's seat, counting the request as a read."""
    hub, seat = await sign_in(request, table_id)
    hub.cached.table.room.current(seat)  # It may have been removed or relinked meanwhile.
    rate_limits.READS.spend(table_id, seat.number)
    return hub, seat


def _viewer(request: HttpRequest, hub: Hub, seat: Seat) -> You:
    """Return who the caller is at the table, looking through any audience that `as` names."""
    look_through = request.GET.get("as")
    hub.cached.check_look_through(seat, look_through)
    return hub.cached.you(seat, look_through)


@require_safe
def schema(request: HttpRequest, name: str) -> HttpResponse:
    """Serve the JSON Schema of one game's scenarios, or of a ship design."""
    if name not in schemas():
        raise Http404
    text = msgspec.json.format(msgspec.json.encode(schemas()[name]))
    return HttpResponse(text, content_type="application/json")
