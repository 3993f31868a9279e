"""The pages. None of them holds anything of a game: the table page gets that from its socket."""

import asyncio
from collections.abc import Callable, Coroutine
from datetime import timedelta
from functools import wraps
from typing import Any

import msgspec
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_http_methods

from rules.core.refusals import Refusal
from seaboard.operating import password
from seaboard.tables import headcounts, keys, links, throttle
from seaboard.tables.database import in_database
from seaboard.tables.live.hubs import hubs
from seaboard.tables.my_tables import my_tables
from seaboard.tables.refusals import STATUS, Conflict, Damaged, DeadInvite, Unknown
from seaboard.tables.room.table import Role, Room, Scene, Seat
from seaboard.tables.salvage import title_of
from seaboard.tables.web import damaged
from seaboard.tables.web.endpoint import address_of, endpoint, json_response, number_in_query
from seaboard.tables.web.errors import DeadSeatLink, NoSeat, page_for
from seaboard.tables.web.forms import JoinForm, Mode, NewTableForm
from seaboard.tables.web.icons import ICONS
from seaboard.tables.web.setting_up import set_up_table
from seaboard.tables.web.shelves import offer_of, offers, preview_of, shelves, shipped_preview

COOKIE_LIFE = timedelta(days=400)
_DEAD_LINKS = {"invite": DeadInvite, "token": DeadSeatLink}

Page = Callable[..., Coroutine[Any, Any, HttpResponse]]


def page(view: Page) -> Page:
    """Gives the view the browser's id, renews its cookie, and shows a refusal as a page."""

    @require_http_methods(["GET", "HEAD", "POST"])
    @never_cache
    @gzip_page
    @wraps(view)
    async def wrapped(request: HttpRequest, **arguments: Any) -> HttpResponse:
        cookie = request.COOKIES.get(keys.BROWSER_COOKIE, "")
        browser = cookie if keys.is_key(cookie) else keys.new_key()
        try:
            response = await view(request, browser, **arguments)
        except Unknown:  # The seat or the table may also go while the page is being made.
            dead = next((kind for name, kind in _DEAD_LINKS.items() if name in arguments), NoSeat)
            return page_for(request, dead())
        except Damaged as cause:
            return render(request, "problems/damaged.html", {"message": cause}, status=409)
        except Refusal as refusal:
            return page_for(request, refusal)

        response.set_cookie(
            keys.BROWSER_COOKIE, browser, COOKIE_LIFE, httponly=True, samesite="Lax"
        )
        return response

    return wrapped


@page
async def home(request: HttpRequest, browser: str) -> HttpResponse:
    if request.method != "POST":
        return await _home_page(request, browser, NewTableForm(), 200)

    throttle.NEW_TABLES.spend(address_of(request))
    form = NewTableForm(request.POST)
    is_valid = await asyncio.to_thread(form.is_valid)
    try:
        password.require_of_form(request)
    except Refusal as refusal:
        form.add_error("password", str(refusal))
        return await _home_page(request, browser, form, STATUS[type(refusal)])

    if not is_valid:
        return await _home_page(request, browser, form, 400)
    table_id, host = await set_up_table(form, browser)
    inviting = form.cleaned_data["mode"] in (Mode.FRIENDS, Mode.GM)
    return password.remember(_to_table(table_id, host, "invite" if inviting else None))


async def _home_page(
    request: HttpRequest, browser: str, form: NewTableForm, status: int
) -> HttpResponse:
    mine = await my_tables(browser)
    current = [each for each in mine if not each.archived]
    refused = form.chosen if form.errors else None
    context = {
        "form": form,
        "shelves": shelves(),
        "offers": await asyncio.to_thread(offers),
        "refused": offer_of(await asyncio.to_thread(preview_of, refused)) if refused else None,
        "my_tables": current,
        "due": sum(each.is_our_turn for each in current),
        "archived": [each for each in mine if each.archived],
    }
    return render(request, "home.html", context, status=status)


@gzip_page
@endpoint("GET")
async def preview(request: HttpRequest, scenario_id: str) -> HttpResponse:
    """For a shipped scenario's picture."""
    return json_response({"view": await asyncio.to_thread(shipped_preview, scenario_id)})


async def seats_here(request: HttpRequest, browser: str, table_id: str) -> list[Seat]:
    held = await in_database(keys.seats_held, table_id, browser)
    number = number_in_query(request, "seat")
    seats = [seat for seat in held if number in (None, seat.number)]
    if not seats:
        raise NoSeat
    return seats


@page
async def table(request: HttpRequest, browser: str, table_id: str) -> HttpResponse:
    seats = await seats_here(request, browser, table_id)
    if request.method == "POST":
        return await damaged.act(request, table_id, seats)
    try:
        scene = (await hubs.get(table_id)).ledger.table.scene
    except Damaged as cause:
        return await damaged.page(request, table_id, seats, cause)
    return table_page(request, scene, {"table": table_id, "seats": msgspec.to_builtins(seats)})


def table_page(
    request: HttpRequest, scene: Scene, boot: dict[str, Any], script: str = "table"
) -> HttpResponse:
    boot = boot | {"ruleset": scene.game.id}
    context = {"title": scene.scenario.title, "boot": boot, "icons": ICONS, "script": script}
    return render(request, "table.html", context)


@page
async def join(request: HttpRequest, browser: str, invite: str) -> HttpResponse:
    throttle.JOINS.spend(address_of(request))
    table_id, role = await in_database(keys.invitation, invite)
    hub = await hubs.get(table_id)

    room, scene = hub.ledger.table.room, hub.ledger.table.scene
    is_full = not (room.archived or _has_room(room, role))

    form = JoinForm(request.POST if request.method == "POST" else None)
    if form.is_valid() and not is_full:
        seat, _ = await hub.admit(form.cleaned_data["name"], role, browser, invite)
        return _to_table(table_id, None if "one_screen" in request.POST else seat)

    held = [room.current(seat) for seat in await in_database(keys.seats_held, table_id, browser)]
    context = {
        "form": form,
        "table_id": table_id,
        "role": role,
        "scene": scene,
        "host": room.seats[room.host].name,
        "held": held,
        "can_share_screen": role is Role.PLAYER and any(s.role is not Role.SPECTATOR for s in held),
    }
    if is_full:
        return render(request, "problems/full.html", context, status=409)
    return render(request, "join.html", context, status=400 if form.errors else 200)


def _has_room(room: Room, role: Role) -> bool:
    try:
        headcounts.check_room_for_a_seat(room, role)
    except Conflict:
        return False
    return True


@page
async def seat(request: HttpRequest, browser: str, token: str) -> HttpResponse:
    """It takes a click, so that a chat app which previews the link does not take the seat."""
    throttle.JOINS.spend(address_of(request))
    table_id, found = await in_database(keys.seat_by_token, token)
    if request.method == "POST":
        await in_database(links.hold, table_id, browser, token)
        return _to_table(table_id, found)

    try:
        table = (await hubs.get(table_id)).ledger.table
        found, title = table.room.current(found), table.scene.scenario.title
    except Damaged:  # Its seats can still be taken, to deal with it.
        title = await in_database(title_of, table_id)
    return render(request, "seat.html", {"seat": found, "title": title})


def _to_table(table_id: str, seat: Seat | None, dialog: str | None = None) -> HttpResponse:
    """With no seat named, all those that the browser holds take turns at the screen."""
    query = {"seat": seat.number} if seat else None
    return redirect(reverse("table", args=[table_id], query=query, fragment=dialog))
