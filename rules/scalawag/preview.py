"""Whether a command is legal, and what it would do, judged on a view."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from rules.core.audience import TABLE_POST, THE_TABLE, Actor
from rules.core.contract import Command
from rules.core.hexes import COMPASS
from rules.core.prose import listed
from rules.core.refusals import Illegal, Rule, enforce, refusals_about
from rules.core.structs import clone
from rules.scalawag import fleets, gunnery, movement, rulebook
from rules.scalawag.aiming import Battery, Gunner, Odds
from rules.scalawag.movement import Passage
from rules.scalawag.orders import Bring, Fire, Move, Plot, Shot
from rules.scalawag.reach import reach_of
from rules.scalawag.ship import Ship
from rules.scalawag.state import Phase
from rules.scalawag.stock import design_of
from rules.scalawag.supply import out_of_shot
from rules.scalawag.terms import Ammo, Area, Mode, Terrain
from rules.scalawag.view import View

_OUT_OF_PHASE = {
    Phase.LOBBY: "The fight has not begun. Wait for the host to start it.",
    Phase.FLEETS: "The captains are choosing their fleets. Bring yours first.",
    Phase.MOVEMENT: "Ships are moving. Move yours, or leave them where they are.",
    Phase.COMBAT: "Ships have moved, and are firing. Fire, or hold your fire.",
}
_SHOT_REMEDIES = {
    rulebook.ARCS: "Choose another target, or hold that weapon's fire.",
    rulebook.RANGE: "Choose a nearer target, or another kind of shot.",
    rulebook.AMMUNITION: "Hold a weapon's fire, or change its shot.",
    rulebook.COMBAT: "Undo that, or hold that weapon's fire.",
}


class Fleet(Struct):
    tons: int


class Course(Struct, omit_defaults=True):
    passage: Passage
    evasion: int
    """What her move and her hex would add to an enemy's roll."""
    batteries: list[Battery]
    """What would bear from there, if nobody else moved."""
    cautions: list[str]
    resupplies: bool = False
    out_of_shot: str = ""
    """The cause and any remedy, if she would have no shot for want of ammunition."""


class Volley(Struct):
    odds: list[Odds]
    """For each shot."""
    magazines: dict[str, dict[Ammo, int]]
    """What each ship that fires would have left."""


class Accepted(Struct):
    pass


class Judged(NamedTuple):
    """A move that is legal."""

    ship: Ship
    passage: Passage
    mode: Mode


def preview(view: View, actor: Actor, command: Command) -> Struct:
    if isinstance(command, Move):
        return _course(view, *moves_in(view, actor, command)[-1])
    if isinstance(command, Bring):
        return _fleet(view, actor, command)
    if isinstance(command, Fire):
        return _volley(view, _acting(view, actor, Phase.COMBAT), command)
    if actor != THE_TABLE or TABLE_POST not in view.awaited:
        _acting(view, actor, Phase.MOVEMENT, Phase.COMBAT)
    return Accepted()


def _check_phase(view: View, *phases: Phase) -> None:
    if view.result:
        raise Illegal("The fight is over.", rulebook.VICTORY)
    if view.phase not in phases:
        raise Illegal(_OUT_OF_PHASE[view.phase], rulebook.INITIATIVE)


def _holds(view: View, actor: Actor, post: str) -> bool:
    return post in actor.posts and post in view.captains and view.captains[post].side == actor.side


def _acting(view: View, actor: Actor, *phases: Phase) -> str:
    _check_phase(view, *phases)
    (post,) = view.awaited
    if post == TABLE_POST:
        raise Illegal("It is the turn of a captain who has no ship.", rulebook.INITIATIVE)
    if not _holds(view, actor, post):
        reason = f"It is the turn of {view.captains[post].name}. Wait for yours."
        raise Illegal(reason, rulebook.INITIATIVE)
    return post


def _commanded(view: View, post: str, ship_id: str) -> Ship:
    ship = view.sheets.get(ship_id)
    if ship is None or ship.post != post:
        cause = f"{view.captains[post].name} has no ship {ship_id!r}"
    elif ship.arrives:
        cause = f"{ship.name} has not arrived yet"
    elif not ship.is_afloat:
        cause = f"{ship.name} has sunk"
    else:
        return ship
    raise Illegal(f"{cause}. Choose another ship.", rulebook.COMMAND)


def _fleet(view: View, actor: Actor, order: Bring) -> Fleet:
    _check_phase(view, Phase.FLEETS)
    if not _holds(view, actor, order.captain):
        raise Illegal(f"You do not command the fleet {order.captain!r}.", rulebook.COMMAND)
    if not order.ships and all(ship.post != order.captain for ship in view.sheets.values()):
        raise Illegal("Bring at least one ship.", rulebook.FLEETS)

    designs = [design_of(pick) for pick in order.ships]
    fleets.check_fleet(designs, view.stations[actor.side], view.options)
    return Fleet(sum(design.tons for design in designs))


def moves_in(view: View, actor: Actor, order: Move) -> list[Judged]:
    """Return an order's moves in turn, each judged as if those before it had been made."""
    post, moves = _acting(view, actor, Phase.MOVEMENT), []
    plots: list[Move | Plot] = [*order.after, order]
    for plot in plots:
        ship = _commanded(view, post, plot.ship)
        with refusals_about(ship.id):
            try:
                passage = _passage(view, ship, plot)
            except Illegal as illegal:
                which = f"The move of {ship.name} cannot be made, so no ship has moved. "
                raise Illegal(which * bool(order.after) + illegal.reason, illegal.rule) from None
        moves.append(Judged(ship, passage, plot.mode))
        view = replace(
            view,
            ships=view.ships | {ship.id: replace(view.ships[ship.id], pose=passage.end)},
            sheets=view.sheets | {ship.id: replace(ship, moved=True)},
        )
    return moves


def _passage(view: View, ship: Ship, move: Move | Plot) -> Passage:
    if ship.moved:
        raise Illegal(f"{ship.name} has moved in this round. Choose another.", rulebook.MODES)
    with _advising(_move_remedies(ship, move)):
        return movement.walk(ship, move.mode, _steps(view, ship, move), view.waters_for(ship))


def _move_remedies(ship: Ship, move: Move | Plot) -> dict[Rule, str]:
    could_turn = Area.RUDDER not in ship.destroyed
    return {
        rulebook.MODES: "Choose a slower mode." if could_turn else "Cruise ahead or astern.",
        rulebook.COSTS: "Choose another course.",
    }


@contextmanager
def _advising(remedies: Mapping[Rule, str]) -> Iterator[None]:
    """Add to a refusal what a captain can do about the rule that it cites."""
    try:
        yield
    except Illegal as illegal:
        remedy = remedies.get(illegal.rule, "")
        raise Illegal(f"{illegal.reason} {remedy}".rstrip(), illegal.rule) from None


def _steps(view: View, ship: Ship, move: Move | Plot) -> str:
    if move.to is None:
        return move.steps

    waters = view.waters_for(ship)
    enforce(movement.mode_restriction(ship, move.mode))
    enforce(movement.entry_restriction(ship, move.to, waters))
    steps = reach_of(ship, move.mode, waters).steps_to(move.to, move.heading)
    if steps is None:
        facing = "" if move.heading is None else f", heading {COMPASS[move.heading]},"
        has = f"her {ship.hull.speeds[move.mode]} points for {move.mode.words}"
        raise Illegal(
            f"{ship.name} cannot reach hex {move.to.label}{facing} with {has}.", rulebook.COSTS
        )
    return steps


def _course(view: View, ship: Ship, passage: Passage, mode: Mode) -> Course:
    there = replace(ship, pose=passage.end, mode=mode if passage.steps else None)
    terrain = view.board.terrain[there.hex]
    if terrain is Terrain.SUPPLY:
        there.magazine = movement.supplied(ship.magazine)
    gunner, seen = Gunner(there, view.board, view.options), view.ships.values()
    return Course(
        passage=passage,
        evasion=gunnery.evasion(there.start.distance(there.hex), terrain).total,
        batteries=gunner.batteries(seen),
        cautions=_left_behind(view, ship),
        resupplies=terrain is Terrain.SUPPLY,
        out_of_shot=out_of_shot(gunner, seen, view.waters_for(ship), can_move=True),
    )


def _left_behind(view: View, ship: Ship) -> list[str]:
    others = [view.sheets[key] for key in view.choices if key != ship.id]
    if ship.hidden or not others or not all(other.hidden for other in others):
        return []
    names = listed(other.name for other in others)
    return [f"This ends your turn, lest the wait give away {names}. Move hidden ships first."]


def _volley(view: View, post: str, order: Fire) -> Volley:
    if order.more and not order.shots:
        raise Illegal("Name a shot, or end your turn.", rulebook.COMBAT)

    ships = {
        key: clone(_commanded(view, post, key))
        for key in dict.fromkeys(s.ship for s in order.shots)
    }
    odds = [_rehearse(view, ships[shot.ship], shot) for shot in order.shots]
    return Volley(odds, {key: ship.magazine for key, ship in ships.items()})


def _rehearse(view: View, ship: Ship, shot: Shot) -> Odds:
    """It spends her weapon and its round."""
    with refusals_about(ship.id), _advising(_SHOT_REMEDIES):
        if shot.weapon >= len(ship.design.weapons):
            raise Illegal(f"{ship.name} has no weapon {shot.weapon}.", rulebook.COMBAT)
        weapon, gunner = ship.design.weapons[shot.weapon], Gunner(ship, view.board, view.options)
        if shot.weapon in ship.fired:
            raise Illegal(f"That {weapon.ordnance.name} fires only once a round.", rulebook.COMBAT)
        if shot.target not in view.ships:
            raise Illegal(f"No ship {shot.target!r} is in sight.", rulebook.COMBAT)

        target = view.ships[shot.target]
        if (had := view.sheets[ship.id].magazine[shot.ammo]) and not gunner.has(shot.ammo):
            reason = f"{ship.name} has {had} {shot.ammo.words}, and more than that is laid."
            raise Illegal(reason, rulebook.AMMUNITION)
        enforce(
            gunner.target_restriction(weapon, shot.ammo, target)
            or gunner.weapon_restriction(weapon)
        )
        gunner.spend(shot.weapon, shot.ammo)
        return gunner.odds(weapon.ordnance, shot.ammo, target)
