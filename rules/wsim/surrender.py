"""When a ship gives up the fight."""

from collections.abc import Iterator

from rules.core.events import Event
from rules.wsim import rulebook
from rules.wsim.cover import Cover
from rules.wsim.events import Rallied, Struck, Surrendered
from rules.wsim.gunnery import Shot
from rules.wsim.sea import Lookout, Sea
from rules.wsim.ship import Ship
from rules.wsim.sight import open_sea
from rules.wsim.terms import Aim, Ammo, Standing

SUPPORT_RANGE = 10
RALLY_RANGE = 5


def forces_surrender(firer: Ship, target: Ship, shot: Shot, lookout: Lookout) -> bool:
    """Judged as she stands when the guns are fired, before this turn's hits."""
    cannot_answer = target.disarmed and shot.range == 1
    at_her_hull = shot.aim is Aim.HULL and shot.ammo not in (Ammo.CHAIN, Ammo.GRAPE)
    cannot_turn_away = target.dismasted and shot.rake and at_her_hull
    return (cannot_answer or cannot_turn_away) and not _is_supported(target, firer, lookout)


def _is_supported(target: Ship, firer: Ship, lookout: Lookout) -> bool:
    friends = lookout.friends_within(target, SUPPORT_RANGE)
    return any(friend.build.ship_class <= firer.build.ship_class for friend in friends)


def give_up(ship: Ship, at_the_mercy_of: Ship | None) -> Event | None:
    """Strike if her hull is gone, or else surrender to a ship that she cannot resist."""
    if ship.hull == 0:
        ship.standing = Standing.STRUCK
        text = f"{ship.name}'s hull is shattered, and she strikes her colours."
        return Struck(text=text, rule=rulebook.STRIKING, ship=ship.id)

    if at_the_mercy_of:
        ship.standing = Standing.SURRENDERED
        plight = "With no gun to answer" if ship.disarmed else "Dismasted and raked"
        text = f"{plight}, {ship.name} surrenders to {at_the_mercy_of.name}."
        return Surrendered(text=text, rule=rulebook.SURRENDER, ship=ship.id)
    return None


def rally(sea: Sea, cover: Cover) -> Iterator[Event]:
    """A ship that rallies at the start of one turn acts again in the next."""
    for _, ship in sorted(sea.ships.items()):
        if ship.standing is Standing.RALLYING:
            ship.standing = Standing.FIGHTING
            yield Rallied(
                text=f"{ship.name} is back in the fight.", rule=rulebook.RALLY, ship=ship.id
            )

    everything, in_sight = Lookout(sea), Lookout(open_sea(sea, cover))
    for _, ship in sorted(sea.ships.items()):
        # An unseen friend would be betrayed by rallying a ship that the enemy can see.
        lookout = in_sight if ship.id in in_sight.sea.ships else everything
        heartened = ship.standing is Standing.SURRENDERED and any(ship.crew)
        if heartened and any(lookout.friends_within(ship, RALLY_RANGE)):
            ship.standing = Standing.RALLYING
            text = f"With a friend close by, {ship.name} rallies. She acts again next turn."
            yield Rallied(text=text, rule=rulebook.RALLY, ship=ship.id)
