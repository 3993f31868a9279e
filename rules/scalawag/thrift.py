"""Whether a ship's rounds are worth saving. The default order and the captains both ask."""

from rules.scalawag.ship import Ship
from rules.scalawag.view import View


def has_rounds_to_spare(view: View, ship: Ship) -> bool:
    """Return whether a ship has nothing to save her rounds for, so that any shot is worth one."""
    return (
        view.options.unlimited_ammunition
        or ship.is_sinking
        or view.turn >= view.options.round_limit
        or _is_every_enemy_doomed(view, ship)
    )


def _is_every_enemy_doomed(view: View, ship: Ship) -> bool:
    """Return whether each enemy side is seen to be lost. Fog may always hide another ship."""
    enemies = [each for each in view.ships.values() if each.side != ship.side]
    sides = {view.captains[post].side for post in view.order} - {ship.side}
    return (
        not view.fog
        and any(each.is_sinking for each in enemies)
        and all(each.is_doomed for each in enemies)
        and sides <= {each.side for each in enemies}
    )
