"""The shipyard's page, and the readers of ships' files. They store nothing, and need no login."""

import asyncio

import msgspec
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rules import registry
from seaboard.library.files import LARGEST_FILE, read_design, read_fleet_list
from seaboard.tables import rate_limits
from seaboard.web.endpoint import address_of, endpoint, json_response


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    """Render the shipyard's page, with its catalogue of parts."""
    catalogue = registry.SHIPYARDS[registry.FIRST_SHIPYARD].catalogue()
    context = {
        "game": registry.GAMES[registry.FIRST_SHIPYARD],
        "catalogue": msgspec.to_builtins(catalogue),
    }
    return render(request, "shipyard.html", context)


@endpoint("POST")
async def designs(request: HttpRequest) -> HttpResponse:
    """Answer with a ship design as it is understood, and its survey."""
    rate_limits.SURVEYS.spend(address_of(request))
    shipyard, design = await asyncio.to_thread(read_design, request.read(LARGEST_FILE + 1))
    return json_response({"design": design, "survey": shipyard.survey(design)})


@endpoint("POST")
async def fleets(request: HttpRequest) -> HttpResponse:
    """Answer with the ships in a fleet list."""
    rate_limits.FLEET_LISTS.spend(address_of(request))
    fleet = await asyncio.to_thread(read_fleet_list, request.read(LARGEST_FILE + 1))
    return json_response({"ships": fleet.ships})
