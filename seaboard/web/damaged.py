"""The page of a damaged table, and its forms to rewind or delete it."""

from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from seaboard.errors import Damaged
from seaboard.tables import rate_limits
from seaboard.tables.domain.room import Seat
from seaboard.tables.live import repair
from seaboard.tables.live.hubs import hubs
from seaboard.tables.models import StoredTable
from seaboard.tables.storage import salvage, store, tokens
from seaboard.tables.storage.db import in_database
from seaboard.web.endpoint import address_of


@dataclass(frozen=True)
class Choices:
    """What a seat can do about a damaged table."""

    title: str
    seat: Seat
    rights: repair.RepairRights
    may_export: bool
    is_too_new: bool
    """Whether a newer Seaboard saved it, in which case nothing need be wrong with it."""
    has_whole_room: bool
    rewinders: list[str]
    turn: int | None
    """The last sound turn, if there is any. It is 0 in the lobby."""
    turn_word: str


async def page(
    request: HttpRequest, table_id: str, seats: list[Seat], cause: Damaged
) -> HttpResponse:
    """Show a seat its choices. The page's own `poll` gets only the refusal, which costs less."""
    if "poll" in request.GET:
        raise cause
    rate_limits.REPORTS.spend(address_of(request))
    choices = await in_database(tokens.read_as, table_id, None, _read_choices, table_id, seats)
    context = {"message": cause, "choices": choices, "table_id": table_id, "id": tokens.new_token()}
    return render(request, "problems/damaged.html", context)


async def handle_form(request: HttpRequest, table_id: str, seats: list[Seat]) -> HttpResponse:
    """Carry out a form's command, unless somebody has repaired the table since it was shown."""
    message = {name: request.POST[name] for name in ("id", "do", "turn") if name in request.POST}
    seat = next((each for each in seats if str(each.number) == request.POST.get("seat")), seats[0])
    if await hubs.repair(table_id, seat, message) and message["do"] == "delete_table":
        return redirect("home")
    return redirect(request.get_full_path())


def _read_choices(table_id: str, seats: list[Seat]) -> Choices:
    """Return what a browser can do about a damaged table.

    If it holds several seats, the one with the most rights acts.
    """
    row = StoredTable.objects.get(id=table_id)
    readable = salvage.readable_room(row)
    rights = {seat.number: repair.rights_of(table_id, seat, readable) for seat in seats}
    seat = max(seats, key=lambda each: (rights[each.number].rewind, rights[each.number].delete))
    sound = salvage.last_sound_turn(table_id, readable.room) if readable.is_whole else None
    return Choices(
        title=salvage.title_of(table_id),
        seat=seat,
        rights=rights[seat.number],
        may_export=readable.may_be_exported_by(seat),
        is_too_new=row.format > store.FORMAT,
        has_whole_room=readable.is_whole,
        rewinders=[each.name for each in repair.rewinders(readable.room)] if sound else [],
        turn=sound.turn if sound else None,
        turn_word=sound.table.scene.game.turn_word if sound else "",
    )
