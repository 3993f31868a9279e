"""What the home page offers: each game's scenarios, and what it takes to show one.

MERGED: The home page's ways to begin, each made of the ordinary commands.
"""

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
from seaboard.web.endpoint import address_of, endpoint, json_response
from seaboard.web.forms import Mode, NewTableForm
from seaboard.web.pages import page, redirect_to_table


@dataclass(frozen=True)
class GameSection:
    game: AnyGame
    lesson: Scenario | None
    scenarios: list[Scenario]
    """The others, smallest first."""

    @property
    def templates(self) -> list[str]:
        """The game's own template if it has one, or else the plain one."""
        return [f"home/games/{self.game.id}.html", "home/game.html"]


@cache
def game_sections() -> list[GameSection]:
    return [_game_section(game) for game in registry.GAMES.values()]


def _game_section(game: AnyGame) -> GameSection:
    shipped = {key: each for key, each in registry.scenarios().items() if each.ruleset == game.id}
    lesson = shipped.pop(f"{game.id}/lesson", None)
    others = sorted(shipped.values(), key=lambda each: (len(game.posts(each)), each.title))
    return GameSection(game, lesson, others)


@cache
def scenario_summaries() -> dict[str, Plain]:
    """By id, all that the form for a new table says of a shipped scenario."""
    measured = msgspec.to_builtins(measured_balances())
    return {
        each.id: summarize_scenario(shipped_preview(each.id)) | {"measure": measured.get(each.id)}
        for section in game_sections()
        for each in section.scenarios
    }


def summarize_scenario(preview: Plain) -> Plain:
    sides = [{key: side[key] for key in ("id", "name", "ships")} for side in preview["sides"]]
    can_edit = bool(registry.GAMES[preview["ruleset"]].editor)
    return {"scenario": preview["scenario"], "sides": sides, "can_edit": can_edit}


@cache
def shipped_preview(scenario_id: str) -> Plain:
    return preview_of(registry.scenario(scenario_id))


def preview_of(scenario: Scenario) -> Plain:
    """As a spectator would find it."""
    table = new_table(scenario, seed=0)
    return view_of(table, table.audience(SPECTATORS))


async def set_up_table(form: NewTableForm, browser: str) -> tuple[str, Seat | None]:
    """The table's id, and the seat to open it at: none if the screen is shared."""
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
    await hub.command(seat, {"id": f"set-up/{hub.cached.version}", "do": do, **fields})


@page
async def home(request: HttpRequest, browser: str) -> HttpResponse:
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
    mine = await my_tables(browser)
    current = [each for each in mine if not each.archived]
    refused = form.chosen if form.errors else None
    context = {
        "form": form,
        "sections": game_sections(),
        "offers": await asyncio.to_thread(scenario_summaries),
        "refused": summarize_scenario(await asyncio.to_thread(preview_of, refused))
        if refused
        else None,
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
