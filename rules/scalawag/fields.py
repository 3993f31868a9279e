"""Fields of fire, for the chart to draw."""

from rules.core.hexes import ORIGIN, region_of
from rules.scalawag.board import within
from rules.scalawag.gunnery import arc_of
from rules.scalawag.options import Options
from rules.scalawag.ship import Pose, Ship
from rules.scalawag.tables import RANGES
from rules.scalawag.terms import Ammo, Band, Mount

_FURTHEST = max(bands[Band.LONG] for (_, ammo), bands in RANGES.items() if ammo is Ammo.ROUND)

ARCS = {
    mount: region_of(
        place for place in within(ORIGIN, _FURTHEST) if arc_of(Pose(ORIGIN, 0), place) is mount
    )
    for mount in Mount
}
"""For a ship at the origin, heading north."""


def bands_of(ship: Ship, options: Options) -> dict[Mount, list[int]]:
    """Return the last hex of each band, for round shot from each mount's hardest hitter."""
    weakest_first = sorted(ship.working_weapons(options), key=lambda weapon: weapon.ordnance.damage)
    return {
        weapon.mount: list(RANGES[weapon.pounds, Ammo.ROUND].values()) for weapon in weakest_first
    }
