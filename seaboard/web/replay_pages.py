"""The pages of the big screen, of a scene's replay, and of its report."""

from functools import partial

import msgspec
from django.core.signing import Signer
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.crypto import constant_time_compare

from rules.core.audience import SPECTATORS
from seaboard.errors import NotFound, Unknown
from seaboard.tables import rate_limits
from seaboard.tables.domain.replay import Replay, Viewer, replay_for
from seaboard.tables.domain.room import SCREEN, Role
from seaboard.tables.domain.state import Table
from seaboard.tables.live.hubs import hubs
from seaboard.tables.storage import tokens, workers
from seaboard.tables.storage.db import in_database
from seaboard.tables.storage.history import History
from seaboard.transfer.dice_audit import check_dice
from seaboard.web.endpoint import address_of, number_in_query
from seaboard.web.pages import COOKIE_LIFETIME, browser_seats, page, table_page
from seaboard.web.sharing import best_address

_INVITE_COOKIE = "seaboard_screen"


@page
async def watch(request: HttpRequest, browser: str, invite: str) -> HttpResponse:
    """Move a spectators' invite into a cookie, and redirect to the big screen.

    The screen's address bar then does not show the invite.
    """
    rate_limits.JOINS.spend(address_of(request))
    table_id, role = await in_database(tokens.resolve_invite, invite)
    if role is not Role.SPECTATOR:
        raise NotFound("A big screen needs the spectators' invite.")

    path = reverse("screen", args=[table_id])
    response = redirect(path)
    response.set_cookie(
        _INVITE_COOKIE, invite, COOKIE_LIFETIME, path=path, httponly=True, samesite="Lax"
    )
    return response


@page
async def screen(request: HttpRequest, browser: str, table_id: str) -> HttpResponse:
    """Show the big screen, to a browser whose cookie holds the spectators' invite."""
    invite = request.COOKIES.get(_INVITE_COOKIE, "")
    try:
        seat = await in_database(tokens.screen_seat, table_id, invite)
    except Unknown:
        raise NotFound("Open the big screen's link again. Its host can give it to you.") from None

    scene = (await hubs.get(table_id)).cached.table.scene
    seats = msgspec.to_builtins([seat])
    boot = {"table": table_id, "seats": seats, "invite": invite}
    return table_page(request, scene, boot)


@page
async def replay(request: HttpRequest, browser: str, table_id: str) -> HttpResponse:
    """Show the replay of a scene, as the browser's seat may see it."""
    table, viewer = await _table_and_viewer(request, browser, table_id)
    scene = (await _load_replay(table_id, table, viewer, number_in_query(request, "scene"))).scene
    boot = {"table": table_id, "seat": viewer.seat, "scene": scene.number}
    return table_page(request, scene, boot, "replay")


@page
async def report(request: HttpRequest, browser: str, table_id: str) -> HttpResponse:
    """Show the report of a scene, as the browser's seat may see it."""
    table, viewer = await _table_and_viewer(request, browser, table_id)
    return await _render_report(request, table_id, table, viewer, number_in_query(request, "scene"))


@page
async def shared_report(
    request: HttpRequest, browser: str, table_id: str, number: int, code: str
) -> HttpResponse:
    """Show a report by its signed link, which needs no seat, as spectators may see it."""
    if not constant_time_compare(code, _report_code(table_id, number)):
        raise NotFound("That link does not open any report. Check that it was copied whole.")
    try:
        table = (await hubs.get(table_id)).cached.table
        viewer = Viewer(SCREEN, SPECTATORS, is_invited=False)
        return await _render_report(request, table_id, table, viewer, number)
    except Unknown:
        raise NotFound("That report's table has been deleted.") from None


def _report_code(table_id: str, number: int) -> str:
    """Return the signature in the link to a scene's shared report."""
    return Signer(salt="report").signature(f"{table_id}/{number}")


async def _table_and_viewer(
    request: HttpRequest, browser: str, table_id: str
) -> tuple[Table, Viewer]:
    """Return a table, and the viewer for the first seat that the browser holds at it."""
    seat, *_ = await browser_seats(request, browser, table_id)
    cached = (await hubs.get(table_id)).cached
    return cached.table, Viewer(seat.number, cached.you(seat).audience)


async def _load_replay(
    table_id: str, table: Table, viewer: Viewer, number: int | None, everything: bool = False
) -> Replay:
    """Return the replay of a scene for a viewer, read on the database's thread."""
    read = partial(replay_for, table, History(table_id), viewer, number, everything)
    return await in_database(tokens.read_as, table_id, None, read)


async def _render_report(
    request: HttpRequest, table_id: str, table: Table, viewer: Viewer, number: int | None
) -> HttpResponse:
    """Render a report, with everything shown if that is allowed, and any check of its dice."""
    rate_limits.REPORTS.spend(address_of(request))
    seen = await _load_replay(table_id, table, viewer, number)
    if seen.can_show_all:
        seen = await _load_replay(table_id, table, viewer, number, everything=True)

    checks_dice = seen.can_show_all and "hash" in request.GET
    if checks_dice:
        rate_limits.DICE_CHECKS.spend(address_of(request))
    return await workers.reports.run(_write_report, request, table_id, seen, checks_dice)


def _write_report(
    request: HttpRequest, table_id: str, seen: Replay, checks_dice: bool
) -> HttpResponse:
    """Read and render a report, which for a long scene takes seconds."""
    written, scene = tokens.read_as(table_id, None, seen.report), seen.scene
    path = reverse(
        "shared-report", args=[table_id, scene.number, _report_code(table_id, scene.number)]
    )
    boot = msgspec.to_builtins(written, str_keys=True) | {"link": best_address(request) + path}
    context = {"scene": scene, "boot": boot, "log": written.log, "sees_all": seen.audience.sees_all}
    if checks_dice:
        context["dice"] = check_dice(table_id, scene, request.GET["hash"])
    context |= {"can_check": seen.can_show_all, "query": request.GET}
    return render(request, "report.html", context | {"result": written.view["game"]["result"]})
