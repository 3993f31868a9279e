"""The pages of a table, an invite and a seat's link, and the decorator that every page uses.

None of them holds anything of a game. The table's page gets that from its socket.
"""

from datetime import timedelta
from functools import wraps
from typing import Any

import msgspec
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_http_methods

from rules.core.refusals import Refusal
from seaboard.errors import Conflict, Damaged, DeadInvite, Unknown
from seaboard.tables import rate_limits
from seaboard.tables.domain.room import Role, Room, Seat
from seaboard.tables.domain.state import Scene
from seaboard.tables.live.hubs import hubs
from seaboard.tables.storage import links, quotas, tokens
from seaboard.tables.storage.db import in_database
from seaboard.tables.storage.salvage import title_of
from seaboard.web import damaged
from seaboard.web.endpoint import View, address_of, number_in_query
from seaboard.web.error_pages import DeadSeatLink, NoSeat, refusal_page
from seaboard.web.forms import JoinForm
from seaboard.web.icons import ICONS

COOKIE_LIFETIME = timedelta(days=400)
_DEAD_LINKS = {"invite": DeadInvite, "token": DeadSeatLink}


def page(view: View) -> View:
    """Wrap a view to pass it the browser's id, renew that cookie, and show a refusal as a page."""

    @require_http_methods(["GET", "HEAD", "POST"])
    @never_cache
    @gzip_page
    @wraps(view)
    async def wrapped(request: HttpRequest, **arguments: Any) -> HttpResponseBase:
        cookie = request.COOKIES.get(tokens.BROWSER_COOKIE, "")
        browser = cookie if tokens.looks_like_token(cookie) else tokens.new_token()
        try:
            response = await view(request, browser, **arguments)
        except Unknown:  # The seat or the table may also go while the page is being made.
            dead = next((kind for name, kind in _DEAD_LINKS.items() if name in arguments), NoSeat)
            return refusal_page(request, dead())
        except Damaged as cause:
            return render(request, "problems/damaged.html", {"message": cause}, status=409)
        except Refusal as refusal:
            return refusal_page(request, refusal)

        response.set_cookie(
            tokens.BROWSER_COOKIE, browser, COOKIE_LIFETIME, httponly=True, samesite="Lax"
        )
        return response

    return wrapped


async def browser_seats(request: HttpRequest, browser: str, table_id: str) -> list[Seat]:
    """Return the seats that a browser holds at a table, or only the one that `seat` names.

    It raises `NoSeat` if there is none.
    """
    held = await in_database(tokens.seats_held, table_id, browser)
    number = number_in_query(request, "seat")
    seats = [seat for seat in held if number in (None, seat.number)]
    if not seats:
        raise NoSeat
    return seats


@page
async def table(request: HttpRequest, browser: str, table_id: str) -> HttpResponse:
    """Show a table's page, or if it is damaged, the page and the forms that deal with that."""
    seats = await browser_seats(request, browser, table_id)
    if request.method == "POST":
        return await damaged.handle_form(request, table_id, seats)
    try:
        scene = (await hubs.get(table_id)).cached.table.scene
    except Damaged as cause:
        return await damaged.page(request, table_id, seats, cause)
    return table_page(request, scene, {"table": table_id, "seats": msgspec.to_builtins(seats)})


def table_page(
    request: HttpRequest, scene: Scene, boot: dict[str, Any], script: str = "table"
) -> HttpResponse:
    """Render the table's template for a scene. `boot` is the data that its script starts from."""
    boot = boot | {"ruleset": scene.game.id}
    context = {"title": scene.scenario.title, "boot": boot, "icons": ICONS, "script": script}
    return render(request, "table.html", context)


@page
async def join(request: HttpRequest, browser: str, invite: str) -> HttpResponse:
    """Show an invite's page, or give the browser a seat when its form is sent."""
    rate_limits.JOINS.spend(address_of(request))
    table_id, role = await in_database(tokens.resolve_invite, invite)
    hub = await hubs.get(table_id)

    room, scene = hub.cached.table.room, hub.cached.table.scene
    is_full = not (room.archived or _has_free_seat(room, role))

    form = JoinForm(request.POST if request.method == "POST" else None)
    if form.is_valid() and not is_full:
        seat, _ = await hub.admit(form.cleaned_data["name"], role, browser, invite)
        return redirect_to_table(table_id, None if "one_screen" in request.POST else seat)

    held = [room.current(seat) for seat in await in_database(tokens.seats_held, table_id, browser)]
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


def _has_free_seat(room: Room, role: Role) -> bool:
    """Return whether the table's quotas allow another seat with this role."""
    try:
        quotas.check_seat_quota(room, role)
    except Conflict:
        return False
    return True


@page
async def seat(request: HttpRequest, browser: str, token: str) -> HttpResponse:
    """Show the page of a seat's link, or give the browser that seat when its form is sent.

    It takes a click, so that a chat app which previews the link does not take the seat.
    """
    rate_limits.JOINS.spend(address_of(request))
    table_id, found = await in_database(tokens.seat_by_token, token)
    if request.method == "POST":
        await in_database(links.remember_seat, table_id, browser, token)
        return redirect_to_table(table_id, found)

    try:
        table = (await hubs.get(table_id)).cached.table
        found, title = table.room.current(found), table.scene.scenario.title
    except Damaged:  # A seat at a damaged table can still be taken, to repair it.
        title = await in_database(title_of, table_id)
    return render(request, "seat.html", {"seat": found, "title": title})


def redirect_to_table(table_id: str, seat: Seat | None, dialog: str | None = None) -> HttpResponse:
    """Return a redirect to a table's page, which opens `dialog` if one is named.

    With no seat named, all those that the browser holds take turns at the screen.
    """
    query = {"seat": seat.number} if seat else None
    return redirect(reverse("table", args=[table_id], query=query, fragment=dialog))
