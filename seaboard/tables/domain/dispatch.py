"""Reading a message as a command, and passing it to its handler or to the game."""

import re
from collections.abc import Callable
from difflib import get_close_matches
from functools import cache
from typing import Any, TypeVar

import msgspec
import msgspec.inspect
from msgspec import Struct

from rules.core.audience import THE_GM, Actor, Audience
from rules.core.contract import Command, by_tag
from rules.core.events import Ruled
from rules.core.refusals import Malformed
from rules.core.structs import parse
from seaboard.errors import Conflict
from seaboard.library.messages import Message
from seaboard.tables.domain import commands
from seaboard.tables.domain.change import Archive, Change
from seaboard.tables.domain.handlers import (
    admin,
    campaign,
    chat,
    clocks,
    consent,
    gm,
    play,
    posts,
    relinking,
    seats,
    sheets,
)
from seaboard.tables.domain.room import Room, Seat
from seaboard.tables.domain.state import Plain, Status, Table, to_plain

StructT = TypeVar("StructT", bound=Struct)

_HANDLERS: dict[type[Command], Callable[[Change, Seat, Any], None]] = {
    commands.TakeSide: seats.take_side,
    commands.LeaveSide: seats.leave_side,
    commands.GiveSide: seats.give_side,
    commands.Deal: posts.deal,
    commands.PassPosts: posts.pass_posts,
    commands.BecomeGm: seats.become_gm,
    commands.SetBlind: seats.set_blind,
    commands.SetSpectators: seats.set_spectators,
    commands.Answer: consent.answer,
    commands.SetOptions: play.set_options,
    commands.Start: play.start,
    commands.Say: chat.say,
    commands.RollDice: chat.roll,
    commands.Overrule: gm.overrule,
    commands.Pause: gm.pause,
    commands.EndScene: gm.end_scene,
    commands.Rewind: gm.rewind,
    commands.ShowAll: gm.show_all,
    commands.SetNotes: gm.set_notes,
    commands.RenameSeat: admin.rename_seat,
    commands.MuteSeat: admin.mute_seat,
    commands.RemoveSeat: admin.remove_seat,
    commands.RelinkSeat: relinking.relink_seat,
    commands.ReplaceSeat: admin.replace_seat,
    commands.SkipSeat: clocks.skip_seat,
    commands.Nudge: clocks.nudge,
    commands.SetPace: clocks.set_pace,
    commands.Resign: play.resign,
    commands.OfferDraw: play.offer_draw,
    commands.RenewInvite: admin.renew_invite,
    commands.HandOver: admin.hand_over,
    commands.NewScene: admin.new_scene,
    commands.OpenBattle: campaign.open_battle,
    commands.CarryBack: campaign.carry_back,
    commands.SetSheet: sheets.set_sheet,
    commands.ArchiveTable: admin.archive_table,
    commands.DeleteTable: admin.delete_table,
}
TABLE_COMMANDS = by_tag(*_HANDLERS)
_WHEN_ARCHIVED = (
    commands.ArchiveTable,
    commands.DeleteTable,
    commands.RelinkSeat,
    commands.RemoveSeat,
    commands.RenewInvite,
)
_WHEN_FULL = (
    *_WHEN_ARCHIVED,
    commands.SetSpectators,
    commands.EndScene,
    commands.Resign,
    commands.ShowAll,
)
"""A full table cannot be reopened to withdraw a grant, or to end its game and show its secrets."""


def run_command(change: Change, seat: Seat, message: Message) -> None:
    """Apply a seat's message to a change, or raise a `Refusal`."""
    seat = change.room.current(seat)
    command, envelope = read_command(change.table, message)
    change.command = command
    if change.room.archived:
        _check_allowed_in_archive(change.room, command)

    if handler := _HANDLERS.get(type(command)):
        handler(change, seat, command)
        relinking.warn_of_shared_links(change)
    else:
        _run_order(change, seat, command, envelope)


def _check_allowed_in_archive(room: Room, command: Command) -> None:
    if room.is_full and not isinstance(command, _WHEN_FULL):
        raise Conflict("This table is full, and has been archived. Play on at a new table.")
    if not room.is_full and not isinstance(command, _WHEN_ARCHIVED):
        raise Conflict("This table is archived. Its host or GM can reopen it.")


def _run_order(change: Change, seat: Seat, command: Command, envelope: commands.Envelope) -> None:
    actor = _resolve_actor(change.table, seat, command, envelope)
    if change.table.status is Status.PAUSED and actor != THE_GM and not command.any_time:
        raise Conflict("The GM has paused the game.")

    if envelope.for_seat is not None:
        text = f"{seat.name}, the GM, acts for {change.room.seats[envelope.for_seat].name}."
        change.emit_game_events([Ruled(text=text, secret_to=(actor.side,))])
    play.apply_order(change, actor, command)


def is_table_command(message: Message) -> bool:
    """Return whether a message is one of the table's own commands, and not a game's order."""
    return isinstance(name := message.get("do"), str) and name in TABLE_COMMANDS


def preview(table: Table, seat: Seat, message: Message, archive: Archive | None = None) -> Plain:
    """Return what an order would do, or raise the refusal that it would get.

    For the table's own commands the result is empty, and only shows that they would be accepted.
    """
    command, envelope = read_command(table, message)
    if type(command) in _HANDLERS:
        run_command(Change(table, archive), seat, message)
        return {}

    actor = _resolve_actor(table, table.room.current(seat), command, envelope)
    view = table.scene.view(Audience(actor.side))  # An order is judged on its side's view.
    return to_plain(table.scene.game.preview(view, actor, command))


def _resolve_actor(
    table: Table, seat: Seat, command: Command, envelope: commands.Envelope
) -> Actor:
    if envelope.for_seat is None:
        actor = play.actor_for(table, seat, command)
    else:
        actor = play.actor_for_other_seat(table, seat, envelope.for_seat)
    if not command.any_time:
        play.check_step(table, seat, actor, envelope.step)
    return actor


def read_command(table: Table, message: Message) -> tuple[Command, commands.Envelope]:
    """Parse a message as a command of the table or of its game, and return it with its envelope."""
    envelope = _parse_with_numeric_text(message, commands.Envelope)
    orders = table.scene.game.commands
    if not (kind := TABLE_COMMANDS.get(envelope.do) or orders.get(envelope.do)):
        known = ", ".join({**orders, **TABLE_COMMANDS})
        raise Malformed(f"There is no command {envelope.do!r}: `do` is one of {known}.")

    _check_spelling(message, kind)
    return _parse_with_numeric_text(message, kind), envelope


def _parse_with_numeric_text(message: Message, kind: type[StructT]) -> StructT:
    """Parse a message, accepting digits as text in any field that takes a whole number.

    A view's keys are text, and a client may send a seat's or a request's number back as it got it.
    msgspec's lax mode would also accept text for booleans, floats and null.
    """
    numbers = {
        name: int(text)
        for name in _whole_number_fields(kind)
        if isinstance(text := message.get(name), str) and re.fullmatch("[0-9]{1,9}", text)
    }
    return parse(message | numbers, kind)


@cache
def _whole_number_fields(kind: type[Struct]) -> list[str]:
    """Return the names of the fields that take a whole number, and not any text as well."""
    info = msgspec.inspect.type_info(kind)
    assert isinstance(info, msgspec.inspect.StructType)
    names = []
    for field in info.fields:
        kinds = {type(each) for each in getattr(field.type, "types", [field.type])}
        if msgspec.inspect.IntType in kinds and msgspec.inspect.StrType not in kinds:
            names.append(field.encode_name)
    return names


def _check_spelling(message: Message, kind: type[Command]) -> None:
    """Refuse an unknown field whose name is close to that of a missing one.

    Other unknown fields are ignored, but a misspelt `to` would send a private line to the enemy.
    """
    missing = [name for name in kind.__struct_encode_fields__ if name not in message]
    known = {*kind.__struct_encode_fields__, *commands.Envelope.__struct_fields__, "type", "id"}
    for key in message.keys() - known:
        if meant := get_close_matches(key.lower()[:40], missing, n=1, cutoff=0.8):
            raise Malformed(f"There is no field {key[:40]!r}. Did you mean `{meant[0]}`?")
