"""From a message and who sent it, to the change that it makes."""

import re
from collections.abc import Callable
from difflib import get_close_matches
from functools import cache
from typing import Any, TypeVar

import msgspec
import msgspec.inspect
from msgspec import Struct

from rules.core.audience import THE_GM, Actor
from rules.core.contract import Command, by_tag
from rules.core.events import Ruled
from rules.core.refusals import Malformed
from rules.core.structs import parse
from seaboard.tables.refusals import Conflict
from seaboard.tables.room import (
    campaign,
    clocks,
    commands,
    consent,
    managing,
    overruling,
    play,
    posts,
    relinking,
    seating,
    sheets,
    talk,
    yielding,
)
from seaboard.tables.room.archive import Archive
from seaboard.tables.room.change import Change
from seaboard.tables.room.table import Seat, Status, Table
from seaboard.tables.room.view import Plain
from seaboard.tables.wire import Message

StructT = TypeVar("StructT", bound=Struct)

_HANDLERS: dict[type[Command], Callable[[Change, Seat, Any], None]] = {
    commands.TakeSide: seating.take_side,
    commands.LeaveSide: seating.leave_side,
    commands.GiveSide: seating.give_side,
    commands.Deal: posts.deal,
    commands.PassPosts: posts.pass_posts,
    commands.BecomeGm: seating.become_gm,
    commands.SetBlind: seating.set_blind,
    commands.SetSpectators: seating.set_spectators,
    commands.Answer: consent.answer,
    commands.SetOptions: play.set_options,
    commands.Start: play.start,
    commands.Say: talk.say,
    commands.RollDice: talk.roll,
    commands.Overrule: overruling.overrule,
    commands.Pause: overruling.pause,
    commands.EndScene: overruling.end_scene,
    commands.Rewind: overruling.rewind,
    commands.ShowAll: overruling.show_all,
    commands.SetNotes: overruling.set_notes,
    commands.RenameSeat: managing.rename_seat,
    commands.MuteSeat: managing.mute_seat,
    commands.RemoveSeat: managing.remove_seat,
    commands.RelinkSeat: relinking.relink_seat,
    commands.ReplaceSeat: managing.replace_seat,
    commands.SkipSeat: clocks.skip_seat,
    commands.Nudge: clocks.nudge,
    commands.SetPace: clocks.set_pace,
    commands.Resign: yielding.resign,
    commands.OfferDraw: yielding.offer_draw,
    commands.RenewInvite: managing.renew_invite,
    commands.HandOver: managing.hand_over,
    commands.NewScene: managing.new_scene,
    commands.OpenBattle: campaign.open_battle,
    commands.CarryBack: campaign.carry_back,
    commands.SetSheet: sheets.set_sheet,
    commands.ArchiveTable: managing.archive_table,
    commands.DeleteTable: managing.delete_table,
}
TABLE_COMMANDS = by_tag(*_HANDLERS)
_WHEN_ARCHIVED = (
    commands.ArchiveTable,
    commands.DeleteTable,
    commands.RelinkSeat,
    commands.RemoveSeat,
    commands.RenewInvite,
)


def carry_out(change: Change, seat: Seat, message: Message) -> None:
    seat = change.room.current(seat)
    command, envelope = read_command(change.table, message)
    if change.room.archived and not isinstance(command, _WHEN_ARCHIVED):
        raise Conflict("This table is archived. Its host or GM can reopen it.")

    if handler := _HANDLERS.get(type(command)):
        handler(change, seat, command)
        relinking.warn_of_shared_links(change)
    else:
        _order(change, seat, command, envelope)


def _order(change: Change, seat: Seat, command: Command, envelope: commands.Envelope) -> None:
    actor = _actor(change.table, seat, command, envelope)
    if change.table.status is Status.PAUSED and actor != THE_GM and not command.any_time:
        raise Conflict("The GM has paused the game.")

    if envelope.for_seat is not None:
        text = f"{seat.name}, the GM, acts for {change.room.seats[envelope.for_seat].name}."
        change.report([Ruled(text=text, secret_to=(actor.side,))])
    play.order(change, actor, command)


def is_the_tables(message: Message) -> bool:
    return _parse(message, commands.Envelope).do in TABLE_COMMANDS


def preview(table: Table, seat: Seat, message: Message, archive: Archive | None = None) -> Plain:
    """What an order would do. Of the table's own commands, only whether they would be accepted."""
    command, envelope = read_command(table, message)
    if type(command) in _HANDLERS:
        carry_out(Change(table, archive), seat, message)
        return {}

    actor = _actor(table, table.room.current(seat), command, envelope)
    plain: Plain = msgspec.to_builtins(play.preview(table, actor, command), str_keys=True)
    return plain


def _actor(table: Table, seat: Seat, command: Command, envelope: commands.Envelope) -> Actor:
    if envelope.for_seat is None:
        actor = play.actor_for(table, seat, command)
    else:
        actor = play.actor_behind(table, seat, envelope.for_seat)
    if not command.any_time:
        play.check_step(table, seat, actor, envelope.step)
    return actor


def read_command(table: Table, message: Message) -> tuple[Command, commands.Envelope]:
    envelope = _parse(message, commands.Envelope)
    known = {**table.scene.game.commands, **TABLE_COMMANDS}
    if envelope.do not in known:
        raise Malformed(f"There is no command {envelope.do!r}: `do` is one of {', '.join(known)}.")

    _check_spelling(message, known[envelope.do])
    return _parse(message, known[envelope.do]), envelope


def _parse(message: Message, kind: type[StructT]) -> StructT:
    """Read a message, in which a number may be text, as it is where a view uses it as a key."""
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
    """Unknown fields are ignored, but a misspelt `to` would tell the enemy."""
    missing = [name for name in kind.__struct_encode_fields__ if name not in message]
    for key in message.keys() - {
        *kind.__struct_encode_fields__,
        *commands.Envelope.__struct_fields__,
    }:
        if meant := get_close_matches(key.lower()[:40], missing, n=1, cutoff=0.8):
            raise Malformed(f"There is no field {key[:40]!r}. Did you mean `{meant[0]}`?")
