"""What a ship's broadside may be fired at, and the shot that she would make."""

from rules.core.refusals import Restriction
from rules.wsim import rulebook
from rules.wsim.boarding import in_melee
from rules.wsim.fields import Closest, bearing, closest_in_field, in_field, rakes
from rules.wsim.gunnery import Shot
from rules.wsim.parties import hulk_restriction
from rules.wsim.sea import Lookout, Sea
from rules.wsim.ship import Ship
from rules.wsim.tables import HEAVY_WEATHER
from rules.wsim.terms import Aim, Ammo, Anchor, Broadside, Sail


def idle_guns_restriction(ship: Ship) -> Restriction | None:
    """Why she can neither fire nor load this turn, if she cannot."""
    if bar := hulk_restriction(ship):
        return bar
    if ship.pivoted:
        return Restriction(
            f"{ship.name} pivots this turn, so neither fires nor loads.", rulebook.SPRINGS
        )
    if ship.anchor in (Anchor.WEIGHING, Anchor.AWEIGH):
        return Restriction(
            f"{ship.name} is weighing anchor, so neither fires nor loads.", rulebook.ANCHORS
        )
    if not ship.sections_at_guns:
        reason = f"{ship.name} has nobody at the guns: all her crew are in boarding parties."
        return Restriction(reason, rulebook.PARTIES)
    return None


def is_fair_game(ship: Ship, other: Ship) -> bool:
    return other.side != ship.side and not other.surrendered


def targets(ship: Ship, side: Broadside, lookout: Lookout) -> list[Ship] | Restriction:
    """The enemies that a broadside may choose among, or why there are none."""
    closest = closest_in_field(ship, side, lookout)
    enemies = [other for other in closest.ships if is_fair_game(ship, other)] if closest else []
    if enemies:
        return enemies

    if closest and any(is_fair_game(ship, other) for other in in_field(ship, side, lookout)[0]):
        return _blocked_by(closest, ship, side)
    return Restriction(
        f"No enemy is in {ship.name}'s {side} field of fire.", rulebook.FIELD_OF_FIRE
    )


def target_restriction(
    ship: Ship, side: Broadside, target: Ship, lookout: Lookout
) -> Restriction | None:
    """Why that broadside cannot be fired at that ship, if it cannot."""
    if target.side == ship.side:
        return Restriction(f"{target.name} is a friend.", rulebook.CLOSEST_SHIP)
    if target.surrendered:
        return Restriction(
            f"{target.name} has surrendered, and cannot be fired on.", rulebook.STRIKING
        )

    closest = closest_in_field(ship, side, lookout)
    if closest is None or bearing(ship.position, target.position) is not side:
        reason = f"{target.name} is not in {ship.name}'s {side} field of fire."
        return Restriction(reason, rulebook.FIELD_OF_FIRE)
    if target not in closest.ships:
        return _blocked_by(closest, ship, side)
    return None


def _blocked_by(closest: Closest, ship: Ship, side: Broadside) -> Restriction:
    blocker = f"The shore at hex {closest.land.label}" if closest.land else closest.ships[0].name
    reason = f"{blocker} is closer, and blocks {ship.name}'s {side} broadside."
    return Restriction(reason, rulebook.CLOSEST_SHIP)


def shot_at(ship: Ship, side: Broadside, target: Ship, aim: Aim, ammo: Ammo, sea: Sea) -> Shot:
    battery = ship.batteries[side]
    return Shot(
        guns=battery.guns,
        carronades=battery.carronades,
        range=ship.position.range_to(target.position),
        crew=ship.quality,
        aim=aim,
        ammo=ammo,
        sections_lost=len(ship.crew) - len(ship.sections_at_guns),
        initial=battery.initial,
        rake=rakes(ship.position, target.position),
        captured=ship.prisoners is not None,
        anchored=ship.at_anchor,
        heavy_weather=_heavy_weather(ship, sea),
        made_fast=target.id in ship.fast_to,
        target_full_sail=target.sail is Sail.FULL,
        target_has_party=bool(target.parties),
        in_melee=ammo is Ammo.GRAPE and in_melee(ship, target, sea),
    )


def _heavy_weather(ship: Ship, sea: Sea) -> int:
    if not sea.options.heavy_weather:
        return 0
    return HEAVY_WEATHER.get((sea.wind.velocity, ship.build.ship_class), 0)
