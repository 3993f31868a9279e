"""Starting a scene, and passing orders to its game."""

import re
from dataclasses import replace

import msgspec
from msgspec import Struct

from rules.core.audience import GM, THE_GM, Actor, Audience
from rules.core.contract import Command, Result, Sender
from rules.core.dice import KeyedDice
from rules.core.forms import option_fields
from rules.core.prose import listed
from rules.core.refusals import Malformed
from rules.core.structs import parse
from seaboard.tables.refusals import Conflict, Forbidden
from seaboard.tables.room.change import Change
from seaboard.tables.room.commands import SetOptions, Start
from seaboard.tables.room.posts import drop_vacant_posts
from seaboard.tables.room.rights import (
    require_lobby,
    require_manager,
    require_play,
    require_player,
    require_sight,
)
from seaboard.tables.room.table import Seat, Status, Table


def set_options(change: Change, seat: Seat, command: SetOptions) -> None:
    require_manager(change, seat, "set the options")
    require_lobby(change, "change the options")

    scene = change.scene
    before = msgspec.to_builtins(scene.options)
    options = parse(before | command.options, scene.game.options_type)
    state = scene.game.set_options(scene.state, options)
    change.scene = replace(scene, options=options, state=state)

    for field in option_fields(options):
        if field.value != before[field.name]:
            change.announce(f"{seat.name} sets {field.title.lower()} to {field.value_in_words}.")


def start(change: Change, seat: Seat, command: Start) -> None:
    require_manager(change, seat, "start the game")
    require_lobby(change, "start it")

    scene = change.scene
    _require_enough_sides(change.table)
    if change.room.sighted_gms:
        scene = replace(scene, state=scene.game.with_a_gm(scene.state))

    muster = scene.game.muster
    lobby = muster.call(scene.state, change.room.holders) if muster else scene.state
    state, events = scene.game.begin(lobby, KeyedDice(scene.dice_key))
    change.scene = replace(scene, state=state, started=True)
    change.room.first_turn = change.scene.turn
    drop_vacant_posts(change)
    change.publish_key()
    change.announce(f"{seat.name} starts the game.")
    change.report(events)


def _require_enough_sides(table: Table) -> None:
    scene = table.scene
    if table.has_enough_sides:
        return

    if scene.fewest_sides < len(scene.sides):
        want = f"It takes {scene.fewest_sides} sides to play. Take a side, or give one"
    else:
        names = listed(map(scene.side_name, table.empty_sides))
        want = f"Nobody commands {names} yet. Take the side, or give it"
    raise Conflict(f"{want} to the computer.")


def actor_for(table: Table, seat: Seat, command: Command) -> Actor:
    require_player(seat, "give orders")
    if Sender.GM in command.senders and seat.audience == GM:
        return THE_GM
    if Sender.SIDE not in command.senders:
        return _stand_in_for_the_gm(table, seat)

    actor = table.actor(seat.number, seat.side) if seat.side else None
    if not actor or not (actor.posts or command.any_time):
        raise Forbidden("You hold no post, so you cannot give orders.")
    return actor


def _stand_in_for_the_gm(table: Table, seat: Seat) -> Actor:
    """Once the game is over, somebody must be able to say what may be shown."""
    if table.room.gms or seat.number != table.room.host or table.scene.status is not Status.OVER:
        require_sight(seat, "do that")
    return THE_GM


def actor_behind(table: Table, gm: Seat, seat_number: int) -> Actor:
    """The posts of a seat that the GM acts for."""
    require_sight(gm, "act for another seat")
    seat = table.room.seats.get(seat_number)
    if seat is None or seat.side is None:
        raise Conflict(f"There is no player with a side in seat {seat_number}.")
    return table.actor(seat.number, seat.side)


def check_step(table: Table, seat: Seat, actor: Actor, step: str | None) -> None:
    """A GM who commands a side may quote its step, or their own."""
    require_play(table.scene)
    if step is None:
        raise Malformed("An order must quote the `step` that it is for.")

    now = table.scene.step(Audience(actor.side))
    if step not in (now, table.scene.step(Audience(seat.audience))):
        raise Conflict(_why_too_late(step, now))


def _why_too_late(step: str, now: str) -> str:
    """Say what has overtaken an order. A step is its scene, rewind, turn and name, with dots."""
    quoted, present = step.split("."), now.split(".")
    if not re.match(r"\d+\.\d+\.\d+\.", step):
        return "There is no such step. Quote the `step` of your view, or of your prompt's default."
    if quoted[0] != present[0]:
        return "That order was for an earlier scene, so it was not used."
    if quoted[1] != present[1]:
        return (
            "The game has been rewound, or has broken off for a battle, since that order was "
            "written, so it was not used. Give your order again."
        )
    return (
        "That order came too late, because the game has already moved on. "
        "Any order that you had sealed before it was used instead."
    )


def preview(table: Table, actor: Actor, command: Command) -> Struct:
    return table.scene.game.preview(table.scene.view(Audience(actor.side)), actor, command)


def conclude(change: Change, result: Result) -> None:
    scene, room = change.scene, change.room
    state, events = scene.game.conclude(scene.state, result, KeyedDice(scene.dice_key))
    change.scene, room.paused, room.draw_offers = replace(scene, state=state), False, {}
    change.report(events)


def order(change: Change, actor: Actor, command: Command) -> None:
    scene = change.scene
    state, events = scene.game.apply(scene.state, actor, command, KeyedDice(scene.dice_key))
    change.scene = replace(scene, state=state)
    change.report(events)
