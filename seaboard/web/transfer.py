"""The pages and the API for exporting and importing tables."""

import asyncio
from collections.abc import AsyncIterator
from threading import Event

import msgspec
from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from rules import registry
from seaboard.errors import NotFound
from seaboard.tables import rate_limits
from seaboard.tables.storage import tokens, workers
from seaboard.tables.storage.db import in_database
from seaboard.tables.storage.sizes import LARGEST_TABLE, MEGABYTES
from seaboard.transfer import importer
from seaboard.transfer.export import export_for
from seaboard.transfer.reading import TOO_LARGE, read_export
from seaboard.web import password
from seaboard.web.bodies import BodyLimit, receive_body
from seaboard.web.endpoint import address_of, endpoint, identify_seat, json_response
from seaboard.web.icons import ICONS
from seaboard.web.pages import page
from seaboard.web.sharing import best_address, reach_of

_BYTES_IN_A_CHUNK = 2**18

_one_import = asyncio.Semaphore(1)
"""Lets one file be in memory at a time. The others wait on disk."""


@endpoint("GET")
async def export(request: HttpRequest, table_id: str) -> HttpResponseBase:
    """Send the file that the caller's seat may export, as a download."""
    seat = await identify_seat(request, table_id)
    rate_limits.EXPORTS.spend(address_of(request))
    file = await export_for(table_id, seat)

    name = f"{slugify(file.title) or 'seaboard'}-{file.__struct_config__.tag}.json"
    data = await workers.exports.run(msgspec.json.encode, file)
    await in_database(tokens.confirm_seat, table_id, seat)  # Its link may have been replaced.
    headers = {
        "Content-Disposition": content_disposition_header(True, name),
        "Content-Length": len(data),
    }
    return StreamingHttpResponse(_in_chunks(data), "application/json", headers=headers)


async def _in_chunks(data: bytes) -> AsyncIterator[bytes]:
    """Yield a file a little at a time, so that sending a large one holds up no table."""
    for start in range(0, len(data), _BYTES_IN_A_CHUNK):
        yield data[start : start + _BYTES_IN_A_CHUNK]
        await asyncio.sleep(0)


@endpoint("POST")
async def import_table(request: HttpRequest) -> HttpResponse:
    """Make a new table from an exported one, and answer with its new links."""
    password.check_api_call(request)
    rate_limits.IMPORTS.spend(address_of(request))
    async with receive_body(request, BodyLimit(LARGEST_TABLE, TOO_LARGE)), _one_import:
        imported = await _store(await _read_and_check(request))

    site, answer = best_address(request), msgspec.to_builtins(imported)
    for seat in answer["seats"]:
        seat["url"] = site + reverse("seat", args=[seat["token"]])
    answer["spectators"] = {
        "invite": imported.spectators,
        "url": site + reverse("join", args=[imported.spectators]),
    }
    return password.set_cookie(json_response({"ok": True, **answer, "reach": reach_of(site)}, 201))


async def _read_and_check(request: HttpRequest) -> importer.ValidatedTable:
    """Read and validate the file in a request. That stops if its sender leaves."""
    abandoned = Event()
    try:
        return await workers.imports.run(
            lambda: importer.validate_import(read_export(request.read()), abandoned)
        )
    finally:
        abandoned.set()


async def _store(validated: importer.ValidatedTable) -> importer.Imported:
    """Store a table, leaving the database's thread to other tables between its steps."""
    try:
        for step in importer.storing_steps(validated):
            await in_database(step)
        return await in_database(importer.finish, validated)
    except BaseException:
        await in_database(importer.clean_up, validated)
        raise


@page
async def import_page(request: HttpRequest, browser: str) -> HttpResponse:
    """Render the page that imports a table, or opens a record to be read."""
    boot = {"largest": LARGEST_TABLE, "too_large": TOO_LARGE, "csrf": get_token(request)}
    return render(request, "import.html", {"boot": boot, "megabytes": MEGABYTES})


@page
async def recorded_replay(request: HttpRequest, browser: str, ruleset: str) -> HttpResponse:
    """Render the page that replays a scene from a record.

    The scene comes from the import page that opened it, and never reaches the server.
    """
    if ruleset not in registry.GAMES:
        raise NotFound("This server does not know that record's game.")
    context = {"title": "Replay", "boot": {"ruleset": ruleset}, "icons": ICONS}
    return render(request, "table.html", context | {"script": "transfer/replay"})
