"""The home page's ways to begin, each made of the ordinary commands."""

from typing import Any

from seaboard.tables.database import in_database
from seaboard.tables.live.hub import Hub
from seaboard.tables.live.hubs import create_table, hubs
from seaboard.tables.room.table import Role, Seat
from seaboard.tables.web.forms import Mode, NewTableForm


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
    others = [side for side in hub.ledger.table.scene.scenario.side_ids if side != data["side"]]
    await _do(hub, host, "take_side", side=data["side"])

    if mode is Mode.COMPUTER:
        for side in others:
            await _do(
                hub, host, "give_side", side=side, to="computer", level=data["level"] or "novice"
            )
        if not data["lobby"]:
            await _do(hub, host, "start")
    elif mode is Mode.ONE_SCREEN:
        companion, _ = await hub.admit(data["companion"] or "Second captain", Role.PLAYER, browser)
        await _do(hub, companion, "take_side", side=(others or [data["side"]])[0])
        return table_id, None
    return table_id, host


async def _do(hub: Hub, seat: Seat, do: str, **fields: Any) -> None:
    await hub.command(seat, {"id": f"set-up/{hub.ledger.version}", "do": do, **fields})
