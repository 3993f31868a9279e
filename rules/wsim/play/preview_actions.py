"""Validating and previewing one ship's parties, fire, load and sail."""

from msgspec import Struct
from msgspec.structs import replace

from rules.core.prose import listed
from rules.core.refusals import Illegal, Restriction, enforce
from rules.wsim.boarding.melee import Band, chances
from rules.wsim.boarding.parties import (
    hulk_restriction,
    muster_restriction,
    musters_of,
    party_squares,
    plotted_transfer_restriction,
    threats,
    usual_musters,
    with_parties,
)
from rules.wsim.boarding.prizes import can_guard, can_hold
from rules.wsim.gunnery.hits import Odds, odds, shot_restriction
from rules.wsim.gunnery.loading import (
    ammo_restriction,
    empty_guns_restriction,
    load_restriction,
    loadable_sides,
    usual_load,
)
from rules.wsim.gunnery.targets import idle_guns_restriction, shot_at, target_restriction
from rules.wsim.model import citations
from rules.wsim.model.enums import Ammo, Broadside, Duty, Sail
from rules.wsim.model.orders import THE_SEA, Action, Fire, Load, Muster
from rules.wsim.model.sea import Sea, SeaIndex
from rules.wsim.model.ship import Loads, Party, Ship
from rules.wsim.model.state import Secrets
from rules.wsim.movement.anchors import ANCHOR_AFTER_ORDER
from rules.wsim.movement.plots import Run
from rules.wsim.movement.speed import full_sail_restriction
from rules.wsim.play.choices import Boarding


class Forecast(Struct, frozen=True):
    """A party's chances this turn against so many of an enemy's crew."""

    enemy: str
    squares: int
    win: float
    lose: float


class PartyPreview(Struct, frozen=True):
    """A party as it would be formed, with its chances in a melee."""

    party: Party
    squares: int
    strength: int
    forecasts: list[Forecast]


class ActionPreview(Struct, frozen=True, omit_defaults=True):
    """What one ship's orders for the action step would do."""

    odds: dict[Broadside, Odds]
    loadable: list[Broadside]
    load: Load | None = None
    idle_guns: Restriction | None = None
    musters: list[Muster] = []
    parties: list[PartyPreview] = []
    warnings: list[str] = []
    boarding: Boarding | None = None
    """The transfers that can go with her plot."""


def preview_plotted_action(ship: Ship, orders: Secrets, run: Run, index: SeaIndex) -> ActionPreview:
    """Return the preview of the orders that go with her plot, or raise Illegal.

    They are for a turn that proves to have no action step.
    """
    action = orders.action or Action()
    musters = action.parties or []
    fights = any(muster.duty is not Duty.TRANSFER for muster in musters)
    if fights or any(order.target != THE_SEA for order in action.fire.values()):
        reason = "Targets, and parties other than a transfer, are chosen after the move."
        raise Illegal(reason, citations.SEQUENCE)
    enforce(plotted_transfer_restriction(ship, musters, index.sea))

    anchor = ANCHOR_AFTER_ORDER[orders.anchor] if orders.anchor else ship.anchor
    after = replace(ship, anchor=anchor, pivoted=ship.at_anchor and run.moves)
    if not musters:
        return _preview_guns_and_sail(after, orders.loads, action, index)
    return _preview_with_parties(after, orders.loads, action, musters, index)


def preview_action(ship: Ship, loads: Loads, action: Action, index: SeaIndex) -> ActionPreview:
    """Return the preview of her orders for the action step, or raise Illegal."""
    if action.at_will:
        raise Illegal("In the action step, each broadside is given its target.", citations.SEQUENCE)

    musters = musters_of(ship, action, index.sea)
    enforce(muster_restriction(ship, musters, index.sea))
    return _preview_with_parties(ship, loads, action, musters, index)


def _preview_with_parties(
    ship: Ship, loads: Loads, action: Action, musters: list[Muster], index: SeaIndex
) -> ActionPreview:
    ship = with_parties(ship, musters)
    return replace(
        _preview_guns_and_sail(ship, loads, action, index),
        musters=musters,
        parties=[_preview_party(ship, party, index.sea) for party in ship.parties],
        warnings=_party_warnings(ship, index.sea),
    )


def _preview_guns_and_sail(
    ship: Ship, loads: Loads, action: Action, index: SeaIndex
) -> ActionPreview:
    if action.sail is Sail.FULL:
        enforce(hulk_restriction(ship) or full_sail_restriction(ship, index.sea.wind))
    if idle := idle_guns_restriction(ship):
        enforce(idle if action.fire or action.load else None)
        return ActionPreview({}, [], idle_guns=idle)

    shots = {}
    for side, order in action.fire.items():
        enforce(empty_guns_restriction(ship, side, loads[side]))
        if order.target != THE_SEA:
            shots[side] = _preview_fire(ship, side, order, loads[side].shot, index)

    if action.load:
        enforce(load_restriction(ship, loads, action.load, action.fire))
        enforce(ammo_restriction(ship, action.load.shot, index.sea))
    load = action.load or usual_load(ship, loads, action.fire)
    return ActionPreview(shots, loadable_sides(loads, action.fire), load)


def _preview_fire(ship: Ship, side: Broadside, order: Fire, ammo: Ammo, index: SeaIndex) -> Odds:
    target = index.sea.ships.get(order.target)
    if target is None:
        reason = f"There is no ship {order.target[:40]!r} in sight. Choose another, or hold fire."
        raise Illegal(reason, citations.FIELD_OF_FIRE)

    enforce(target_restriction(ship, side, target, index))
    shot = shot_at(ship, side, target, order.aim, ammo, index.sea)
    enforce(shot_restriction(shot))
    return odds(shot)


def _preview_party(ship: Ship, party: Party, sea: Sea) -> PartyPreview:
    band = Band(party_squares(ship, party), ship.quality)
    foes = _foes(ship, party, sea)
    forecasts = [
        Forecast(enemy.id, men, *(round(p, 2) for p in chances(band, Band(men, enemy.quality))))
        for enemy in foes
        for men in _likely_numbers(enemy, sea)
    ]
    return PartyPreview(party, band.squares, band.strength, forecasts)


def _foes(ship: Ship, party: Party, sea: Sea) -> list[Ship]:
    """Return the ships whose men a party may have to fight."""
    if party.duty is Duty.TRANSFER:
        return []
    if party.target:
        return [target] if (target := sea.ships[party.target]).resists else []
    return threats(ship, sea)


def _likely_numbers(enemy: Ship, sea: Sea) -> list[int]:
    """Return the squares in an enemy's usual party, and in her whole crew.

    Her real orders are secret.
    """
    usual = with_parties(enemy, usual_musters(enemy, sea))
    return sorted(
        {sum(party_squares(usual, party) for party in usual.parties), sum(enemy.crew)} - {0}
    )


def _party_warnings(ship: Ship, sea: Sea) -> list[str]:
    warnings = []
    enemies = [enemy.name for enemy in threats(ship, sea)]
    if enemies and all(party.duty is Duty.TRANSFER for party in ship.parties):
        danger = f"boarders from {listed(enemies)} would take {ship.name} without a fight"
        warnings.append(f"With no party to meet them, {danger}.")

    if ship.able and ship.parties and not ship.sections_at_guns:
        warnings.append("With every section in a party, she cannot fire now or move next turn.")
        if all(party.duty is not Duty.DEFENSIVE or party.crosses for party in ship.parties):
            warnings.append("If they all stay on the other ship, she is left with no crew.")
    return warnings + _prisoner_warnings(ship, sea)


def _prisoner_warnings(ship: Ship, sea: Sea) -> list[str]:
    leaving = [(party, sea.ships[party.target]) for party in ship.parties if party.target]
    warnings = [
        f"So few could not hold {hulk.name}: her prisoners would take her back."
        for party, hulk in leaving
        if hulk.side != ship.side
        and not hulk.able
        and not can_hold(party_squares(ship, party), hulk)
    ]
    guards = sum(ship.crew) - sum(party_squares(ship, party) for party, _ in leaving)
    if leaving and ship.prisoners and not can_guard(guards, sum(ship.prisoners.crew)):
        warnings.append(f"If they go, the prisoners will take {ship.name} back.")
    return warnings
