"""The home page: the scenarios that it offers, and the new tables that its form sets up."""

import asyncio
from dataclasses import dataclass
from functools import cache
from typing import Any

import msgspec
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.gzip import gzip_page

from rules import registry
from rules.core.audience import SPECTATORS
from rules.core.contract import AnyGame
from rules.core.refusals import Refusal
from rules.core.scenario import Scenario
from seaboard.errors import HTTP_STATUS
from seaboard.library.catalogue import measured_balances
from seaboard.tables import rate_limits
from seaboard.tables.domain.room import Role, Seat
from seaboard.tables.domain.scenes import new_table
from seaboard.tables.domain.state import Plain
from seaboard.tables.domain.views import view_of
from seaboard.tables.live.hub import Hub
from seaboard.tables.live.hubs import create_table, hubs
from seaboard.tables.my_tables import my_tables
from seaboard.tables.storage.db import in_database
from seaboard.web import password
from seaboard.web.endpoint import address_of, endpoint, json_response, number_in_query
from seaboard.web.forms import Mode, NewTableForm
from seaboard.web.pages import page, redirect_to_table


@dataclass(frozen=True)
class GameSection:
    """One game's section of the home page."""

    game: AnyGame
    lesson: Scenario | None
    scenarios: list[Scenario]
    """The scenarios other than the lesson, smallest first."""

    @property
    def templates(self) -> list[str]:
        """Return the templates to try: the game's own, and then the plain one."""
        return [f"home/games/{self.game.id}.html", "home/game.html"]


@cache
def game_sections() -> list[GameSection]:
    """Return the home page's section for each game."""
    return [_game_section(game) for game in registry.GAMES.values()]


def _game_section(game: AnyGame) -> GameSection:
    """Return a game's section, with its lesson apart from its other scenarios."""
    shipped = {key: each for key, each in registry.scenarios().items() if each.ruleset == game.id}
    lesson = shipped.pop(f"{game.id}/lesson", None)
    others = sorted(shipped.values(), key=lambda each: (len(game.posts(each)), each.title))
    return GameSection(game, lesson, others)


@cache
def scenario_summaries() -> dict[str, Plain]:
    """Return what the form for a new table says of each shipped scenario, by its id."""
    measured = msgspec.to_builtins(measured_balances())
    return {
        each.id: summarize_scenario(shipped_preview(each.id)) | {"measure": measured.get(each.id)}
        for section in game_sections()
        for each in section.scenarios
    }


def summarize_scenario(preview: Plain) -> Plain:
    """Return the description and sides in a scenario's preview, and whether it can be edited."""
    sides = [{key: side[key] for key in ("id", "name", "ships")} for side in preview["sides"]]
    can_edit = bool(registry.GAMES[preview["ruleset"]].editor)
    return {"scenario": preview["scenario"], "sides": sides, "can_edit": can_edit}


@cache
def shipped_preview(scenario_id: str) -> Plain:
    """Return the preview of a shipped scenario, which is worked out only once."""
    return preview_of(registry.scenario(scenario_id))


def preview_of(scenario: Scenario) -> Plain:
    """Return the view that a spectator would have of a new table with this scenario."""
    table = new_table(scenario, seed=0)
    return view_of(table, table.audience(SPECTATORS))


async def set_up_table(form: NewTableForm, browser: str) -> tuple[str, Seat | None]:
    """Create the table that a valid form asks for, and set it up by ordinary commands.

    It returns the table's id and the seat to open it at, which is None if the screen is shared.
    """
    data, mode = form.cleaned_data, Mode(form.cleaned_data["mode"])
    role = Role.GM if mode is Mode.GM else Role.PLAYER
    table_id, host, _ = await in_database(
        create_table, data["document"] or data["scenario"], data["name"], role, None, browser
    )
    if mode is Mode.GM:
        return table_id, host

    hub = await hubs.get(table_id)
    others = [side for side in hub.cached.table.scene.scenario.side_ids if side != data["side"]]
    await _send_command(hub, host, "take_side", side=data["side"])

    if mode is Mode.COMPUTER:
        for side in others:
            await _send_command(
                hub, host, "give_side", side=side, to="computer", level=data["level"] or "novice"
            )
        if not data["lobby"]:
            await _send_command(hub, host, "start")
    elif mode is Mode.ONE_SCREEN:
        companion, _ = await hub.admit(data["companion"] or "Second captain", Role.PLAYER, browser)
        await _send_command(hub, companion, "take_side", side=(others or [data["side"]])[0])
        return table_id, None
    return table_id, host


async def _send_command(hub: Hub, seat: Seat, do: str, **fields: Any) -> None:
    """Carry out one command for a seat, as if its page had sent it."""
    await hub.command(seat, {"id": f"set-up/{hub.cached.version}", "do": do, **fields})


@page
async def home(request: HttpRequest, browser: str) -> HttpResponse:
    """Show the home page, or create the table that its form asks for."""
    if request.method != "POST":
        return await _home_page(request, browser, NewTableForm(), 200)

    rate_limits.NEW_TABLES.spend(address_of(request))
    form = NewTableForm(request.POST)
    is_valid = await asyncio.to_thread(form.is_valid)
    try:
        password.check_form(request)
    except Refusal as refusal:
        form.add_error("password", str(refusal))
        return await _home_page(request, browser, form, HTTP_STATUS[type(refusal)])

    if not is_valid:
        return await _home_page(request, browser, form, 400)
    table_id, host = await set_up_table(form, browser)
    inviting = form.cleaned_data["mode"] in (Mode.FRIENDS, Mode.GM)
    return password.set_cookie(redirect_to_table(table_id, host, "invite" if inviting else None))


async def _home_page(
    request: HttpRequest, browser: str, form: NewTableForm, status: int
) -> HttpResponse:
    """Render the home page, with the browser's own tables and any errors in the form."""
    number = number_in_query(request, "page") or 1
    mine = await my_tables(browser, number)
    current = [each for each in mine.tables if not each.archived]
    refused = None
    if form.errors and form.chosen:
        refused = summarize_scenario(await asyncio.to_thread(preview_of, form.chosen))
    context = {
        "form": form,
        "sections": game_sections(),
        "offers": await asyncio.to_thread(scenario_summaries),
        "refused": refused,
        "my_tables": current,
        "due": sum(each.is_our_turn for each in current),
        "archived": [each for each in mine.tables if each.archived],
        "newer_page": number - 1 if mine.tables else min(number - 1, 1),
        "older_page": number + 1 if mine.has_more else 0,
    }
    return render(request, "home.html", context, status=status)


@gzip_page
@endpoint("GET")
async def preview(request: HttpRequest, scenario_id: str) -> HttpResponse:
    """Answer with the view from which a shipped scenario's picture is drawn."""
    return json_response({"view": await asyncio.to_thread(shipped_preview, scenario_id)})
