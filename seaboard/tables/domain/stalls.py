"""Records a fault in the rules that holds up the computer or the clock, and says who is told."""

from datetime import datetime
from typing import Literal

from msgspec import Struct

from rules.core.audience import GM, Audience
from seaboard.errors import TableChanged
from seaboard.tables.domain.change import Change
from seaboard.tables.domain.computer import DueOrder, next_due
from seaboard.tables.domain.handlers import clocks
from seaboard.tables.domain.room import COMPUTER, Stall
from seaboard.tables.domain.state import Table


class StallView(Struct, omit_defaults=True):
    """What an audience is told of a fault that holds up the game."""

    cause: Literal["computer", "clock"]
    side: str | None = None


def record_computer_stall(change: Change, due: DueOrder, now: datetime) -> None:
    """Record that an order failed. Raise `TableChanged` if that is known, or no longer matters."""
    if computer_stall(change.table) or not due.still_stands(change.table):
        raise TableChanged
    change.room.computer_stall = Stall(due.actor.side, due.step, now)


def record_clock_stall(change: Change, now: datetime) -> None:
    """Record that applying timeouts failed. Raise `TableChanged` if nobody is newly held up."""
    if clocks.overdue_seats(change.table, now) == _late_seats(change.table):
        raise TableChanged
    change.room.clock_stall = now


def computer_stall(table: Table) -> Stall | None:
    """Return the computer's last failure, if the order that failed is still due."""
    stall = table.room.computer_stall
    due = next_due(table) if stall else None
    is_still_due = stall and due and (due.actor.side, due.step) == (stall.side, stall.step)
    return stall if is_still_due else None


def stall_for(table: Table, audience: Audience) -> StallView | None:
    """Return what an audience may know of a fault that holds up the game.

    It may be a secret that a side has orders due. So others are never told whose order failed, and
    are told nothing while any person is awaited, until when they expect the game to stand still.
    """
    if table.is_delayed(audience):
        return None

    if stall := computer_stall(table):
        if stall.side != GM and audience.name in (GM, stall.side):
            return StallView("computer", stall.side)
        if audience.name == GM or table.awaited_seats(Audience(GM)) <= {COMPUTER}:
            return StallView("computer")

    late = _late_seats(table)
    return StallView("clock") if late and table.awaited_holders(audience) & set(late) else None


def _late_seats(table: Table) -> list[int]:
    return clocks.overdue_seats(table, table.room.clock_stall) if table.room.clock_stall else []
