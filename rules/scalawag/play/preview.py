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
from rules.scalawag.gunnery.hits import evasion_of
from rules.scalawag.gunnery.out_of_shot import out_of_shot_message
from rules.scalawag.gunnery.targets import Battery, Gunner, Odds
from rules.scalawag.model import citations
from rules.scalawag.model.design import design_of
from rules.scalawag.model.enums import Ammo, Area, Mode, Terrain
from rules.scalawag.model.orders import Bring, Fire, Move, Plot, Shot
from rules.scalawag.model.ship import Ship
from rules.scalawag.model.state import Phase
from rules.scalawag.movement.reach import reach_of
from rules.scalawag.movement.steps import Passage, entry_restriction, mode_restriction, trace_move
from rules.scalawag.movement.supply import resupplied
from rules.scalawag.play.view import View
from rules.scalawag.shipyard.fleets import check_fleet

_OUT_OF_PHASE = {
    Phase.LOBBY: "The fight has not begun. Wait for the host to start it.",
    Phase.FLEETS: "The captains are choosing their fleets. Bring yours first.",
    Phase.MOVEMENT: "Ships are moving. Move yours, or leave them where they are.",
    Phase.COMBAT: "Ships have moved, and are firing. Fire, or hold your fire.",
}
_SHOT_REMEDIES = {
    citations.ARCS: "Choose another target, or hold that weapon's fire.",
    citations.RANGE: "Choose a nearer target, or another kind of shot.",
    citations.AMMUNITION: "Hold a weapon's fire, or change its shot.",
    citations.COMBAT: "Undo that, or hold that weapon's fire.",
}


class FleetPreview(Struct):
    """The tonnage of a fleet that may be brought."""

    tons: int


class MovePreview(Struct, omit_defaults=True):
    """What a legal move would do."""

    passage: Passage
    evasion: int
    """What her move and her hex would add to an enemy's roll."""
    batteries: list[Battery]
    """What would bear from there, if nobody else moved."""
    cautions: list[str]
    resupplies: bool = False
    out_of_shot: str = ""
    """The cause and any remedy, if she would have no shot for want of ammunition."""


class VolleyPreview(Struct):
    """What a legal volley could be expected to do."""

    odds: list[Odds]
    """The odds of each shot, in the order given."""
    magazines: dict[str, dict[Ammo, int]]
    """What each ship that fires would have left."""


class SkipPreview(Struct):
    """The preview of a legal `skip`, which has nothing to show."""


Preview = FleetPreview | MovePreview | VolleyPreview | SkipPreview


class LegalMove(NamedTuple):
    """One ship's move, once it has been found legal."""

    ship: Ship
    passage: Passage
    mode: Mode


def preview(view: View, actor: Actor, command: Command) -> Preview:
    """Return what a command would do, or raise `Illegal` if the rules forbid it."""
    if isinstance(command, Move):
        return _preview_move(view, *validate_moves(view, actor, command)[-1])
    if isinstance(command, Bring):
        return _preview_fleet(view, actor, command)
    if isinstance(command, Fire):
        return _preview_volley(view, _require_turn(view, actor, Phase.COMBAT), command)
    if actor != THE_TABLE or TABLE_POST not in view.awaited:
        _require_turn(view, actor, Phase.MOVEMENT, Phase.COMBAT)
    return SkipPreview()


def _check_phase(view: View, *phases: Phase) -> None:
    """Raise `Illegal` unless the fight is still going on, and is in one of some phases."""
    if view.result:
        raise Illegal("The fight is over.", citations.VICTORY)
    if view.phase not in phases:
        raise Illegal(_OUT_OF_PHASE[view.phase], citations.INITIATIVE)


def _holds_post(view: View, actor: Actor, post: str) -> bool:
    """Return whether an actor holds a post of its own side that takes part."""
    return post in actor.posts and post in view.captains and view.captains[post].side == actor.side


def _require_turn(view: View, actor: Actor, *phases: Phase) -> str:
    """Return the post whose turn it is. Raise `Illegal` unless the phase and the actor suit."""
    _check_phase(view, *phases)
    (post,) = view.awaited
    if post == TABLE_POST:
        raise Illegal("It is the turn of a captain who has no ship.", citations.INITIATIVE)
    if not _holds_post(view, actor, post):
        reason = f"It is the turn of {view.captains[post].name}. Wait for yours."
        raise Illegal(reason, citations.INITIATIVE)
    return post


def _require_ship(view: View, post: str, ship_id: str) -> Ship:
    """Return a captain's ship, or raise `Illegal` if the captain cannot give her orders."""
    ship = view.sheets.get(ship_id)
    if ship is None or ship.post != post:
        cause = f"{view.captains[post].name} has no ship {ship_id!r}"
    elif ship.arrives:
        cause = f"{ship.name} has not arrived yet"
    elif not ship.is_afloat:
        cause = f"{ship.name} has sunk"
    else:
        return ship
    raise Illegal(f"{cause}. Choose another ship.", citations.COMMAND)


def _preview_fleet(view: View, actor: Actor, order: Bring) -> FleetPreview:
    """Return a fleet's tonnage, or raise `Illegal` if the actor may not bring it."""
    _check_phase(view, Phase.FLEETS)
    if not _holds_post(view, actor, order.captain):
        raise Illegal(f"You do not command the fleet {order.captain!r}.", citations.COMMAND)
    if not order.ships and all(ship.post != order.captain for ship in view.sheets.values()):
        raise Illegal("Bring at least one ship.", citations.FLEETS)

    designs = [design_of(pick) for pick in order.ships]
    check_fleet(designs, view.stations[actor.side], view.options)
    return FleetPreview(sum(design.tons for design in designs))


def validate_moves(view: View, actor: Actor, order: Move) -> list[LegalMove]:
    """Return an order's moves in turn, each judged as if those before it had been made.

    It raises `Illegal` if any of them cannot be made.
    """
    post, moves = _require_turn(view, actor, Phase.MOVEMENT), []
    plots: list[Move | Plot] = [*order.after, order]
    for plot in plots:
        ship = _require_ship(view, post, plot.ship)
        with refusals_about(ship.id):
            try:
                passage = _validate_passage(view, ship, plot)
            except Illegal as illegal:
                which = f"The move of {ship.name} cannot be made, so no ship has moved. "
                raise Illegal(which * bool(order.after) + illegal.reason, illegal.rule) from None
        moves.append(LegalMove(ship, passage, plot.mode))
        view = replace(
            view,
            ships=view.ships | {ship.id: replace(view.ships[ship.id], pose=passage.end)},
            sheets=view.sheets | {ship.id: replace(ship, moved=True)},
        )
    return moves


def _validate_passage(view: View, ship: Ship, move: Move | Plot) -> Passage:
    """Return the passage of one ship's move, or raise `Illegal` with a remedy."""
    if ship.moved:
        raise Illegal(f"{ship.name} has moved in this round. Choose another.", citations.MODES)
    with _with_remedies(_move_remedies(ship)):
        return trace_move(ship, move.mode, _steps_for(view, ship, move), view.waters_for(ship))


def _move_remedies(ship: Ship) -> dict[Rule, str]:
    """Return what a captain can do about a refused move, by the rule that it breaks."""
    could_turn = Area.RUDDER not in ship.destroyed
    return {
        citations.MODES: "Choose a slower mode." if could_turn else "Cruise ahead or astern.",
        citations.COSTS: "Choose another course.",
    }


@contextmanager
def _with_remedies(remedies: Mapping[Rule, str]) -> Iterator[None]:
    """Add to a refusal what a captain can do about the rule that it cites."""
    try:
        yield
    except Illegal as illegal:
        remedy = remedies.get(illegal.rule, "")
        raise Illegal(f"{illegal.reason} {remedy}".rstrip(), illegal.rule) from None


def _steps_for(view: View, ship: Ship, move: Move | Plot) -> str:
    """Return a move's own steps, or the cheapest to its hex. Raise `Illegal` if there are none."""
    if move.to is None:
        return move.steps

    waters = view.waters_for(ship)
    enforce(mode_restriction(ship, move.mode))
    enforce(entry_restriction(ship, move.to, waters))
    steps = reach_of(ship, move.mode, waters).steps_to(move.to, move.heading)
    if steps is None:
        facing = "" if move.heading is None else f", heading {COMPASS[move.heading]},"
        has = f"her {ship.hull.speeds[move.mode]} points for {move.mode.words}"
        raise Illegal(
            f"{ship.name} cannot reach hex {move.to.label}{facing} with {has}.", citations.COSTS
        )
    return steps


def ship_after(view: View, ship: Ship, passage: Passage, mode: Mode) -> Ship:
    """Return a copy of a ship as a legal move would leave her, with any supplies taken on."""
    there = replace(ship, pose=passage.end, mode=mode if passage.steps else None)
    if view.board.terrain[there.hex] is Terrain.SUPPLY:
        there.magazine = resupplied(ship.magazine)
    return there


def _preview_move(view: View, ship: Ship, passage: Passage, mode: Mode) -> MovePreview:
    """Return how a ship would stand after a legal move, and what she could fire from there."""
    there, terrain = ship_after(view, ship, passage, mode), view.board.terrain[passage.end.hex]
    gunner, seen = Gunner(there, view.board, view.options), view.ships.values()
    return MovePreview(
        passage=passage,
        evasion=evasion_of(there.start.distance(there.hex), terrain).total,
        batteries=gunner.batteries(seen),
        cautions=_hidden_ship_cautions(view, ship),
        resupplies=terrain is Terrain.SUPPLY,
        out_of_shot=out_of_shot_message(gunner, seen, view.waters_for(ship), can_move=True),
    )


def _hidden_ship_cautions(view: View, ship: Ship) -> list[str]:
    """Return a warning if this move would end the turn before hidden ships have moved."""
    others = [view.sheets[key] for key in view.choices if key != ship.id]
    if ship.hidden or not others or not all(other.hidden for other in others):
        return []
    names = listed(other.name for other in others)
    return [f"This ends your turn, lest the wait give away {names}. Move hidden ships first."]


def _preview_volley(view: View, post: str, order: Fire) -> VolleyPreview:
    """Return a volley's odds and what it leaves, or raise `Illegal` if any shot is refused."""
    if order.more and not order.shots:
        raise Illegal("Name a shot, or end your turn.", citations.COMBAT)

    firing = dict.fromkeys(shot.ship for shot in order.shots)
    ships = {key: clone(_require_ship(view, post, key)) for key in firing}
    odds = [_preview_shot(view, ships[shot.ship], shot) for shot in order.shots]
    return VolleyPreview(odds, {key: ship.magazine for key, ship in ships.items()})


def _preview_shot(view: View, ship: Ship, shot: Shot) -> Odds:
    """Return a shot's odds, or raise `Illegal`.

    It spends the weapon and its round, so `ship` must be a copy.
    """
    with refusals_about(ship.id), _with_remedies(_SHOT_REMEDIES):
        if shot.weapon >= len(ship.design.weapons):
            raise Illegal(f"{ship.name} has no weapon {shot.weapon}.", citations.COMBAT)
        weapon, gunner = ship.design.weapons[shot.weapon], Gunner(ship, view.board, view.options)
        if shot.weapon in ship.fired:
            raise Illegal(f"That {weapon.ordnance.name} fires only once a round.", citations.COMBAT)
        if shot.target not in view.ships:
            raise Illegal(f"No ship {shot.target!r} is in sight.", citations.COMBAT)

        target = view.ships[shot.target]
        if (had := view.sheets[ship.id].magazine[shot.ammo]) and not gunner.has_ammo(shot.ammo):
            reason = f"{ship.name} has {had} {shot.ammo.words}, and more than that is laid."
            raise Illegal(reason, citations.AMMUNITION)
        enforce(
            gunner.target_restriction(weapon, shot.ammo, target)
            or gunner.weapon_restriction(weapon)
        )
        gunner.spend_shot(shot.weapon, shot.ammo)
        return gunner.odds(weapon.ordnance, shot.ammo, target)
