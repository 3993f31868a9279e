"""From a message and who sent it, to the change that it makes."""

from collections.abc import Callable
from difflib import get_close_matches
from typing import Any

import msgspec

from rules.core.audience import Actor
from rules.core.contract import Command, by_name
from rules.core.refusals import Malformed
from rules.core.structs import parse
from seaboard.tables.room import commands, consent, play, posts, seating, talk
from seaboard.tables.room.change import Change
from seaboard.tables.room.table import Seat, Table
from seaboard.tables.room.view import Plain
from seaboard.tables.wire import Message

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
}
TABLE_COMMANDS = by_name(*_HANDLERS)


def carry_out(change: Change, seat: Seat, message: Message) -> None:
    seat = change.room.current(seat)
    command, step = read_command(change.table, message)
    if handler := _HANDLERS.get(type(command)):
        handler(change, seat, command)
    else:
        play.order(change, _actor(change.table, seat, command, step), command)


def preview(table: Table, seat: Seat, message: Message) -> Plain:
    """What an order would do. Of the table's own commands, only whether they would be accepted."""
    command, step = read_command(table, message)
    if type(command) in _HANDLERS:
        carry_out(Change(table), seat, message)
        return {}

    actor = _actor(table, table.room.current(seat), command, step)
    plain: Plain = msgspec.to_builtins(play.preview(table, actor, command), str_keys=True)
    return plain


def _actor(table: Table, seat: Seat, command: Command, step: str | None) -> Actor:
    actor = play.actor_for(table, seat, command)
    if not command.any_time:
        play.check_step(table, seat, actor, step)
    return actor


def read_command(table: Table, message: Message) -> tuple[Command, str | None]:
    envelope = parse(message, commands.Envelope)
    known = {**table.scene.game.commands, **TABLE_COMMANDS}
    if envelope.do not in known:
        raise Malformed(f"There is no command {envelope.do!r}: `do` is one of {', '.join(known)}.")

    _check_spelling(message, known[envelope.do])
    return parse(message, known[envelope.do]), envelope.step


def _check_spelling(message: Message, kind: type[Command]) -> None:
    """Unknown fields are ignored, but a misspelt `to` would tell the enemy."""
    missing = [name for name in kind.__struct_fields__ if name not in message]
    for key in message.keys() - kind.__struct_fields__:
        if meant := get_close_matches(key.lower()[:40], missing, n=1, cutoff=0.8):
            raise Malformed(f"There is no field {key[:40]!r}. Did you mean `{meant[0]}`?")
