"""The scenario editor's page and its API. They store nothing, so they need no login."""

import asyncio
from collections.abc import Callable

import msgspec
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from rules import registry
from rules.core.dice import KeyedDice, new_key
from rules.core.refusals import Malformed
from rules.core.scenario import Scenario, fault_in_names
from seaboard.library.files import LARGEST_FILE, read_scenario
from seaboard.tables import rate_limits
from seaboard.web.endpoint import address_of, endpoint, json_response
from seaboard.web.forms import NewTableForm
from seaboard.web.home import preview_of
from seaboard.web.icons import ICONS
from seaboard.web.pages import page


@page
async def editor(request: HttpRequest, browser: str) -> HttpResponse:
    """Render the editor's page, with each game's forms and shipped scenarios."""
    games = {
        game.id: {
            "title": game.title,
            "kit": game.editor.kit(),
            "shipped": _shipped_titles(game.id),
        }
        for game in registry.GAMES.values()
        if game.editor
    }
    context = {"games": msgspec.to_builtins(games), "icons": ICONS, "form": NewTableForm()}
    return render(request, "editor.html", context)


def _shipped_titles(ruleset: str) -> dict[str, str]:
    """Return the titles of one game's shipped scenarios, by their ids."""
    return {
        key: each.title for key, each in registry.scenarios().items() if each.ruleset == ruleset
    }


@endpoint("GET")
async def shipped_scenario(request: HttpRequest, scenario_id: str) -> HttpResponse:
    """Answer with a shipped scenario, to begin a draft from."""
    return json_response({"scenario": registry.scenario(scenario_id)})


@endpoint("POST")
async def check_draft(request: HttpRequest) -> HttpResponse:
    """Answer with the draft as it is understood. One that can be read may still have a fault."""

    def check(scenario: Scenario) -> dict[str, object]:
        fault = fault_in_names(scenario)
        return {"scenario": scenario} | ({"fault": fault} if fault else {})

    return await _answer_about_draft(request, rate_limits.CHECKS, check)


@endpoint("POST")
async def lay_out_draft(request: HttpRequest) -> HttpResponse:
    """Answer with the draft, with any map that would be generated drawn out in full."""

    def draw(scenario: Scenario) -> dict[str, object]:
        editor = registry.GAMES[scenario.ruleset].editor
        return {"scenario": editor.drawn(scenario, KeyedDice(new_key())) if editor else scenario}

    return await _answer_about_draft(request, rate_limits.LAYOUTS, draw)


@endpoint("POST")
async def preview_draft(request: HttpRequest) -> HttpResponse:
    """Answer with the view that a spectator would have of the draft in its lobby."""
    return await _answer_about_draft(
        request, rate_limits.LAYOUTS, lambda scenario: {"view": preview_of(scenario)}
    )


async def _answer_about_draft(
    request: HttpRequest,
    rate: rate_limits.RateLimit,
    answer: Callable[[Scenario], dict[str, object]],
) -> HttpResponse:
    """Read the draft in a request on another thread, and respond with what `answer` returns.

    A draft is often wrong for a while, so its `fault` is an ordinary answer and not a refusal.
    """
    rate.spend(address_of(request))

    def read_and_answer() -> dict[str, object]:
        try:
            return answer(read_scenario(request.read(LARGEST_FILE + 1)))
        except Malformed as fault:
            return {"fault": str(fault)}

    return json_response(await asyncio.to_thread(read_and_answer))
