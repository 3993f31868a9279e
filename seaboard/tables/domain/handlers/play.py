"""Starting a scene, passing orders to its game, resigning, and agreeing a draw."""

import re
from dataclasses import replace

import msgspec

from rules.core.audience import GM, THE_GM, Actor, Audience
from rules.core.contract import Command, Result, Sender
from rules.core.forms import option_fields
from rules.core.prose import listed
from rules.core.refusals import Malformed
from rules.core.structs import parse
from seaboard.errors import Conflict, Forbidden
from seaboard.tables.domain import commands, permissions
from seaboard.tables.domain.change import Change
from seaboard.tables.domain.handlers import posts
from seaboard.tables.domain.room import Seat
from seaboard.tables.domain.state import Status, Table


def set_options(change: Change, seat: Seat, command: commands.SetOptions) -> None:
    """Change some of the game's options in the lobby, and announce each change."""
    permissions.require_manager(change, seat, "set the options")
    permissions.require_lobby(change, "change the options")

    scene = change.scene
    before = msgspec.to_builtins(scene.options)
    options = parse(before | command.options, scene.game.options_type)
    state = scene.game.set_options(scene.state, options)
    change.scene = replace(scene, options=options, state=state)

    for field in option_fields(options):
        if field.value != before[field.name]:
            change.announce(f"{seat.name} sets {field.title.lower()} to {field.value_in_words}.")


def start(change: Change, seat: Seat, command: commands.Start) -> None:
    """Start the game, if enough of its sides are commanded."""
    permissions.require_manager(change, seat, "start the game")
    permissions.require_lobby(change, "start it")

    scene = change.scene
    _require_enough_sides(change.table)
    if change.room.all_seeing_gms:
        scene = replace(scene, state=scene.game.with_a_gm(scene.state))

    muster = scene.game.muster
    lobby = muster.call(scene.state, change.room.holders) if muster else scene.state
    state, events = scene.game.begin(lobby, scene.new_dice())
    change.scene = replace(scene, state=state, started=True)
    change.room.first_turn = change.scene.turn
    posts.drop_vacant_posts(change)
    change.publish_key()
    change.announce(f"{seat.name} starts the game.")
    change.emit_game_events(events)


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
    """Return the actor as which a seat gives an order. Refuse if it may not give it."""
    permissions.require_player(seat, "give orders")
    if Sender.GM in command.senders and seat.audience == GM:
        return THE_GM
    if Sender.SIDE not in command.senders:
        return _gm_actor(table, seat)

    actor = table.actor(seat.number, seat.side) if seat.side else None
    if not actor or not (actor.posts or command.any_time):
        raise Forbidden("You hold no post, so you cannot give orders.")
    return actor


def _gm_actor(table: Table, seat: Seat) -> Actor:
    """Return the GM's actor, or refuse a seat that may not use it.

    With no GM, the host may use it once the game is over, since somebody must be able to say what
    may be shown.
    """
    if table.room.gms or seat.number != table.room.host or table.scene.status is not Status.OVER:
        permissions.require_all_seeing_gm(seat, "do that")
    return THE_GM


def actor_for_other_seat(table: Table, gm: Seat, seat_number: int) -> Actor:
    """Return the actor of a seat whose order the GM is giving."""
    permissions.require_all_seeing_gm(gm, "act for another seat")
    seat = table.room.seats.get(seat_number)
    if seat is None or seat.side is None:
        raise Conflict(f"There is no player with a side in seat {seat_number}.")
    return table.actor(seat.number, seat.side)


def check_step(table: Table, seat: Seat, actor: Actor, step: str | None) -> None:
    """Refuse an order that does not quote the present step.

    A GM who commands a side may quote that side's step, or their own.
    """
    permissions.require_playing(table.scene)
    if step is None:
        raise Malformed("An order must quote the `step` that it is for.")

    now = table.scene.step(Audience(actor.side))
    if step not in (now, table.scene.step(Audience(seat.audience))):
        raise Conflict(_stale_step_message(step, now))


def _stale_step_message(step: str, now: str) -> str:
    """Explain why an order's step is not the present one.

    A step is its scene, rewind, turn and name, joined by dots.
    """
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


def conclude(change: Change, result: Result) -> None:
    """End the game with a result that does not come from its rules."""
    scene, room = change.scene, change.room
    state, events = scene.game.conclude(scene.state, result, scene.new_dice())
    room.paused, room.draw_offers = False, {}
    change.advance(state, events)


def apply_order(change: Change, actor: Actor, command: Command) -> None:
    """Have the game apply an order, and emit the events that follow."""
    scene = change.scene
    state, events = scene.game.apply(scene.state, actor, command, scene.new_dice())
    change.advance(state, events)


def resign(change: Change, seat: Seat, command: commands.Resign) -> None:
    """Give a player's posts to a teammate who holds any, or else resign for the whole side."""
    side, room = _require_active_side(change, seat, "resign"), change.room
    table, players = change.table, room.players_on(side)
    held = {*table.actor(seat.number, side).posts, *posts.posts_lent_to_computer(table, seat)}
    if not held and len(players) > 1:
        raise Conflict("You command nothing, so it is for your teammates to resign.")

    successor = next(
        (s for s in players if s is not seat and s.number in room.holders.values()), None
    )
    if successor:
        posts.lend_posts(change, held, successor.number)
        change.announce(f"{seat.name} resigns, and {successor.name} takes over.")
    else:
        _give_up(change, seat, side)


def _give_up(change: Change, seat: Seat, side: str) -> None:
    change.room.resigned.append(side)
    scene, others = change.scene, _active_sides(change.table)
    if len(others) > 1 and scene.game.give_up:
        state, events = scene.game.give_up(scene.state, side, scene.new_dice())
        change.announce(f"{seat.name} resigns for {scene.side_name(side)}.")
        change.advance(state, events)
        _draw_if_agreed(change)
    elif others:
        text = f"{seat.name} resigns. Victory to {scene.side_name(others[0])}."
        conclude(change, Result(text, others[0]))
    else:
        conclude(change, Result(f"{seat.name} gives up.", title="Given up"))


def offer_draw(change: Change, seat: Seat, command: commands.OfferDraw) -> None:
    """Offer, accept, decline or withdraw a draw.

    Any player may speak for their side. The computer goes along with the people.
    """
    side, room = _require_active_side(change, seat, "offer a draw"), change.room
    offers = standing_offers(change.table)
    if not command.agree:
        if not offers:
            raise Conflict("No draw is on offer.")
        room.draw_offers = {}
        change.announce(f"{seat.name} {'withdraws' if side in offers else 'declines'} the draw.")
        return

    if len(_sides_with_players(change.table)) < 2:
        raise Conflict("There is nobody to agree with: the computer fights on. You can resign.")
    room.draw_offers[side] = change.scene.turn
    if side not in offers:
        change.announce(f"{seat.name} {'agrees to' if offers else 'offers'} a draw.")
    _draw_if_agreed(change)


def _draw_if_agreed(change: Change) -> None:
    parties, is_on = _sides_with_players(change.table), change.scene.status is Status.PLAYING
    if is_on and len(parties) > 1 and parties <= set(standing_offers(change.table)):
        conclude(change, Result("The sides agree to a draw.", title="A draw"))


def standing_offers(table: Table) -> list[str]:
    """Return the sides that offer a draw.

    An offer lapses once the turn after it is over, since by then the position has changed.
    """
    turn = table.scene.turn
    return [side for side, made in table.room.draw_offers.items() if made <= turn <= made + 1]


def _require_active_side(change: Change, seat: Seat, action: str) -> str:
    if not seat.side:
        raise Forbidden(f"Only a player with a side may {action}.")
    permissions.require_playing(change.scene)
    if seat.side not in _active_sides(change.table):
        raise Conflict("Your side has resigned.")
    return seat.side


def _active_sides(table: Table) -> list[str]:
    """Return the sides that have not resigned.

    One that has lost every ship counts too, since that may be a secret.
    """
    return [side for side in table.scene.sides if side not in table.room.resigned]


def _sides_with_players(table: Table) -> set[str]:
    return {side for side in _active_sides(table) if table.room.players_on(side)}
