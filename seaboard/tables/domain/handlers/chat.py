"""Chat and free dice."""

import re
import secrets
from typing import Any

from rules.core.audience import GM, SPECTATORS
from rules.core.events import Event
from rules.core.refusals import Malformed
from seaboard.tables.domain.change import Change
from seaboard.tables.domain.commands import Recipients, RollDice, Say
from seaboard.tables.domain.permissions import require_may_speak
from seaboard.tables.domain.room import Role, Seat, whisper_log
from seaboard.tables.domain.state import Table

MOST_DICE = 100
MOST_SIDES = 1000

_TERM = re.compile(r"([+-]?)(?:([0-9]{0,6})d([0-9]{1,6})|([0-9]{1,6}))")
_SUM = re.compile(rf"{_TERM.pattern}(?:(?=[+-]){_TERM.pattern})*")


class Spoken(Event, kw_only=True, tag="spoken"):
    """What a line of chat and a roll have in common: who sent it, and to whom."""

    seat: int
    name: str
    role: Role
    side: str | None = None
    to: str | None = None
    """The one audience or seat that it was for, besides the GM."""


class Said(Spoken, tag="say", kw_only=True):
    """A line of chat."""


class Rolled(Spoken, tag="roll", kw_only=True):
    """A roll of dice in the chat."""

    dice: str
    faces: list[int]
    total: int


def private_recipient(table: Table, seat: Seat, to: Recipients) -> str | None:
    """Return the one audience or seat that a message is for, or None if it is for everyone."""
    if to not in ("all", "side"):
        logs = *table.audiences, *map(whisper_log, table.room.seats)
        if seat.role is not Role.GM or to not in logs:
            others = "a side, `spectators`, or a seat as in `seat:3`"
            raise Malformed(f"`to` is `all` or `side`. A GM may also name {others}.")
        return to
    if seat.role is Role.SPECTATOR and not table.room.spectators_heard:
        return SPECTATORS
    return None if to == "all" else seat.side or seat.audience


def recipient_logs(table: Table, seat: Seat, to: Recipients) -> list[str]:
    """Return the logs that get a seat's message. Refuse if the seat may not speak."""
    require_may_speak(table.room, seat)
    only = private_recipient(table, seat, to)
    if only is None:
        return table.audiences
    # A GM who plays blind shares a log with teammates, who must not read this.
    return [only, GM] if seat.audience in (only, GM) else [only, GM, whisper_log(seat.number)]


def say(change: Change, seat: Seat, command: Say) -> None:
    """Add a line of chat to its recipients' logs."""
    if not command.text.strip():
        raise Malformed("There is nothing to say: `text` is empty.")

    _emit(change, seat, command.to, Said, text=command.text.strip())


def roll(change: Change, seat: Seat, command: RollDice) -> None:
    """Roll dice such as `2d6+1`, and log the result. They do not use the scene's dice key."""
    dice = re.sub(r"\s*([+-])\s*", r"\1", command.dice.strip().lower())
    faces, bonus = _roll_dice(dice)
    total = sum(faces) + bonus
    shown = f" ({', '.join(map(str, faces))})" if len(faces) > 1 or bonus else ""
    text = f"{seat.name} rolls {dice}: {total}{shown}."
    _emit(change, seat, command.to, Rolled, text=text, dice=dice, faces=faces, total=total)


def _emit(change: Change, seat: Seat, to: Recipients, kind: type[Spoken], **fields: Any) -> None:
    """Add a seat's line of chat or its roll to its recipients' logs."""
    only = private_recipient(change.table, seat, to)
    line = kind(seat=seat.number, name=seat.name, role=seat.role, side=seat.side, to=only, **fields)
    change.emit(line, recipient_logs(change.table, seat, to))


def _roll_dice(dice: str) -> tuple[list[int], int]:
    """Return the faces, negative where they are subtracted, and the sum of the plain numbers."""
    if "d" not in dice or not _SUM.fullmatch(dice):
        raise Malformed("Write dice like d20, 2d6+1 or 3d6-1d4.")

    faces: list[int] = []
    bonus = 0
    for sign, count, sides, number in _TERM.findall(dice):
        factor = -1 if sign == "-" else 1
        if number:
            bonus += factor * int(number)
        elif (
            not 1 <= int(count or 1) <= MOST_DICE - len(faces) or not 2 <= int(sides) <= MOST_SIDES
        ):
            raise Malformed(f"Roll 1 to {MOST_DICE} dice, each of 2 to {MOST_SIDES} sides.")
        else:
            faces += [factor * (secrets.randbelow(int(sides)) + 1) for _ in range(int(count or 1))]
    return faces, bonus
