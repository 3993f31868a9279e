"""When a ship gives up the fight, and when she rallies."""

from collections.abc import Iterator

from rules.core.events import Event
from rules.wsim.gunnery.hits import Shot
from rules.wsim.model import citations
from rules.wsim.model.enums import Aim, Ammo, Standing
from rules.wsim.model.events import Rallied, Struck, Surrendered
from rules.wsim.model.sea import Sea, SeaIndex
from rules.wsim.model.ship import Ship
from rules.wsim.model.state import Cover
from rules.wsim.visibility.sight import public_sea

SUPPORT_RANGE = 10
RALLY_RANGE = 5


def forces_surrender(firer: Ship, target: Ship, shot: Shot, index: SeaIndex) -> bool:
    """Return whether a shot makes its target surrender.

    She is judged as she stands when the guns are fired, before this turn's hits.
    """
    cannot_answer = target.disarmed and shot.range == 1
    at_her_hull = shot.aim is Aim.HULL and shot.ammo not in (Ammo.CHAIN, Ammo.GRAPE)
    cannot_turn_away = target.dismasted and shot.rake and at_her_hull
    return (cannot_answer or cannot_turn_away) and not _is_supported(target, firer, index)


def _is_supported(target: Ship, firer: Ship, index: SeaIndex) -> bool:
    """Return whether the target has a friend in range whose class is as heavy as the firer's."""
    friends = index.friends_within(target, SUPPORT_RANGE)
    return any(friend.build.ship_class <= firer.build.ship_class for friend in friends)


def strike_or_surrender(ship: Ship, victor: Ship | None) -> Event | None:
    """Strike if her hull is gone, or else surrender to a ship that she cannot resist."""
    if ship.hull == 0:
        ship.standing = Standing.STRUCK
        text = f"{ship.name}'s hull is shattered, and she strikes her colours."
        return Struck(text=text, rule=citations.STRIKING, ship=ship.id)

    if victor:
        ship.standing = Standing.SURRENDERED
        plight = "With no gun to answer" if ship.disarmed else "Dismasted and raked"
        text = f"{plight}, {ship.name} surrenders to {victor.name}."
        return Surrendered(text=text, rule=citations.SURRENDER, ship=ship.id)
    return None


def rally(sea: Sea, cover: Cover) -> Iterator[Event]:
    """Rally each surrendered ship with a friend near, and restore those that rallied before.

    A ship that rallies at the start of one turn acts again in the next.
    """
    for _, ship in sorted(sea.ships.items()):
        if ship.standing is Standing.RALLYING:
            ship.standing = Standing.FIGHTING
            text = f"{ship.name} is back in the fight."
            yield Rallied(text=text, rule=citations.RALLY, ship=ship.id)

    everything, in_sight = SeaIndex(sea), SeaIndex(public_sea(sea, cover))
    for _, ship in sorted(sea.ships.items()):
        # An unseen friend would be betrayed by rallying a ship that the enemy can see.
        index = in_sight if ship.id in in_sight.sea.ships else everything
        can_rally = ship.standing is Standing.SURRENDERED and any(ship.crew)
        if can_rally and any(index.friends_within(ship, RALLY_RANGE)):
            ship.standing = Standing.RALLYING
            text = f"With a friend close by, {ship.name} rallies. She acts again next turn."
            yield Rallied(text=text, rule=citations.RALLY, ship=ship.id)
