"""Resigning, and agreeing a draw."""

from dataclasses import replace

from rules.core.audience import GM, Audience
from rules.core.contract import Result
from rules.core.dice import KeyedDice
from rules.core.prose import listed
from seaboard.tables.refusals import Conflict, Forbidden
from seaboard.tables.room.change import Change
from seaboard.tables.room.commands import OfferDraw, Resign
from seaboard.tables.room.play import conclude
from seaboard.tables.room.rights import require_play
from seaboard.tables.room.table import Scene, Seat, Table


def resign(change: Change, seat: Seat, command: Resign) -> None:
    """A side resigns with the last of its people who command anything."""
    side, room = _side_of(change, seat, "resign"), change.room
    mates = [s for s in room.crew(side) if s is not seat and s.number in room.holders.values()]
    if not mates:
        _give_up(change, seat, side)
        return

    posts = change.table.actor(seat.number, side).posts
    if not posts:
        raise Conflict(f"You command nothing. {listed(s.name for s in mates)} can resign the side.")
    room.holders |= dict.fromkeys(sorted(posts), mates[0].number)
    change.announce(f"{seat.name} resigns, and {mates[0].name} takes over.")


def _give_up(change: Change, seat: Seat, side: str) -> None:
    scene = change.scene
    others = [each for each in scene.sides if each != side]
    if len(others) > 1 and scene.game.give_up:
        state, events = scene.game.give_up(scene.state, side, KeyedDice(scene.dice_key))
        change.scene = replace(scene, state=state)
        change.announce(f"{seat.name} resigns for {scene.side_name(side)}.")
        change.report(events)
    elif others:
        text = f"{seat.name} resigns. Victory to {scene.side_name(others[0])}."
        conclude(change, Result(text, others[0]))
    else:
        conclude(change, Result(f"{seat.name} gives up.", title="Given up"))


def offer_draw(change: Change, seat: Seat, command: OfferDraw) -> None:
    """Anyone may speak for their side. The computer goes along with the people."""
    side, room = _side_of(change, seat, "offer a draw"), change.room
    offers = standing_offers(change.table)
    if not command.agree:
        if not offers:
            raise Conflict("No draw is on offer.")
        room.draw_offers = {}
        change.announce(f"{seat.name} {'withdraws' if side in offers else 'declines'} the draw.")
        return

    parties = {each for each in _still_in(change.scene) if room.crew(each)}
    if len(parties) < 2:
        raise Conflict("There is nobody to agree with: the computer fights on. You can resign.")
    room.draw_offers = {each: room.draw_offers[each] for each in offers} | {side: change.scene.turn}
    if parties <= room.draw_offers.keys():
        conclude(change, Result("The sides agree to a draw.", title="A draw"))
    elif side not in offers:
        change.announce(f"{seat.name} {'agrees to' if offers else 'offers'} a draw.")


def standing_offers(table: Table) -> list[str]:
    """One lapses once the turn after it is over, for by then the game is another."""
    turn = table.scene.turn
    return [side for side, made in table.room.draw_offers.items() if made <= turn <= made + 1]


def _side_of(change: Change, seat: Seat, deed: str) -> str:
    if not seat.side:
        raise Forbidden(f"Only a player with a side may {deed}.")
    require_play(change.scene)
    if seat.side not in _still_in(change.scene):
        raise Conflict("Your side is already out of the game.")
    return seat.side


def _still_in(scene: Scene) -> list[str]:
    """One that has no ships yet is about to choose them."""
    ships = scene.game.conditions(scene.view(Audience(GM))).values()
    afloat = {ship.side for ship in ships if not ship.fate}
    beaten = {ship.side for ship in ships} - afloat if len(scene.sides) > 2 else set()
    return [side for side in scene.sides if side not in beaten]
