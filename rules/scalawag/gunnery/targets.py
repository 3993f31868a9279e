"""Which of a ship's weapons can fire at whom and with what odds, and their fields of fire."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from msgspec import Struct

from rules.core.hexes import ORIGIN, region_of
from rules.core.refusals import Restriction
from rules.core.working import Working
from rules.scalawag.gunnery import hits
from rules.scalawag.model import citations
from rules.scalawag.model.design import Weapon
from rules.scalawag.model.enums import Ammo, Band, Kind, Mount
from rules.scalawag.model.options import Options
from rules.scalawag.model.sea import Board, hexes_within
from rules.scalawag.model.ship import Pose, Ship, Sighting
from rules.scalawag.model.tables import RANGES, Ordnance

_LONGEST_ROUND_SHOT = max(RANGES[pounds, Ammo.ROUND][Band.LONG] for pounds, _ in RANGES)
_IN_RANGE = hexes_within(ORIGIN, _LONGEST_ROUND_SHOT)

ARCS = {
    mount: region_of(place for place in _IN_RANGE if hits.arc_of(Pose(ORIGIN, 0), place) is mount)
    for mount in Mount
}
"""The hexes of each arc for the chart to draw, for a ship at the origin heading north."""


class Odds(Struct, frozen=True, omit_defaults=True):
    """The odds of one shot."""

    band: Band
    needed: Working
    chance: float
    expected: float
    """The mean damage, counting misses as 0."""
    is_best_case: bool = False
    """The target's move was not seen, and may make her harder to hit than this."""


class Battery(Struct, omit_defaults=True):
    """A ship's weapons of one kind on one mount, and the shots that they have."""

    mount: Mount
    weapon: Kind
    pounds: int
    name: str
    ready: list[int]
    """Those that have not fired in this round, by their index in her design."""
    shots: dict[str, dict[Ammo, Odds]]
    """The odds for each target and ammunition, with the nearest target first."""
    barred: str = ""
    """Why it has no shot, if it has none."""


@dataclass(frozen=True)
class Gunner:
    """Works out one ship's shots. It uses nothing of a target that is not in plain sight."""

    ship: Ship
    board: Board
    options: Options

    def has_ammo(self, ammo: Ammo) -> bool:
        """Return whether she has a round of some kind to fire."""
        return self.options.unlimited_ammunition or self.ship.magazine[ammo] > 0

    def spend_shot(self, number: int, ammo: Ammo) -> Weapon:
        """Take a round from the magazine and mark a weapon as fired. Return the weapon."""
        if not self.options.unlimited_ammunition:
            self.ship.magazine[ammo] -= 1
        return self.ship.mark_fired(number)

    def weapon_restriction(self, weapon: Weapon) -> Restriction | None:
        """Return why a weapon cannot fire at anything, or None if it can."""
        if self.ship.is_silenced(weapon.mount, self.options):
            reason = (
                f"{self.ship.name}'s {weapon.mount} is destroyed, "
                "and with wrecked mounts its weapons cannot fire."
            )
            return Restriction(reason, citations.COMBAT)
        if not any(map(self.has_ammo, weapon.ordnance.ammo)):
            reason = f"She has nothing left for the {weapon.ordnance.name}."
            return Restriction(reason, citations.AMMUNITION)
        return None

    def target_restriction(
        self, weapon: Weapon, ammo: Ammo, target: Sighting
    ) -> Restriction | None:
        """Return why a weapon cannot fire an ammunition at a target, or None if it can."""
        if restriction := self._aim_restriction(weapon, ammo, target):
            return restriction
        if not self.has_ammo(ammo):
            return Restriction(f"{self.ship.name} has no {ammo.words} left.", citations.AMMUNITION)
        return None

    def _aim_restriction(self, weapon: Weapon, ammo: Ammo, target: Sighting) -> Restriction | None:
        """Return why a shot could not be fired even with a full magazine, or None if it could."""
        ship = self.ship
        if target.side == ship.side or not target.is_afloat:
            return Restriction(f"{target.name} is not an enemy afloat.", citations.COMBAT)
        if hits.arc_of(ship.pose, target.hex) is not weapon.mount:
            reason = f"{target.name} is not in {ship.name}'s {weapon.mount} arc."
            return Restriction(reason, citations.ARCS)
        return hits.shot_restriction(weapon.ordnance, ammo, ship.hex.distance(target.hex))

    def odds(self, ordnance: Ordnance, ammo: Ammo, target: Sighting) -> Odds:
        """Return the odds of a shot, which must be a legal one."""
        band = hits.band_of(ordnance, ammo, self.ship.hex.distance(target.hex))
        assert band is not None
        moved, cover = target.start.distance(target.hex), self.board.terrain[target.hex]
        needed = hits.roll_needed(band, self.ship.mode, moved, cover)
        chance = hits.chance_of(needed.total)
        expected = chance * hits.mean_damage(ordnance, ammo)
        return Odds(band, needed, chance, expected, target.is_move_unseen)

    def batteries(self, ships: Iterable[Sighting]) -> list[Battery]:
        """Return her batteries, each with its shots at the enemies among some ships."""
        ship = self.ship
        enemies = [each for each in ships if each.side != ship.side and each.is_afloat]
        enemies.sort(key=lambda each: ship.hex.distance(each.hex))
        alike: dict[tuple[Mount, Ordnance], list[int]] = {}
        for number, weapon in enumerate(ship.design.weapons):
            alike.setdefault((weapon.mount, weapon.ordnance), []).append(number)
        return [self._battery(numbers, enemies) for numbers in alike.values()]

    def _battery(self, numbers: list[int], enemies: list[Sighting]) -> Battery:
        """Return the battery that some like weapons make, given their indexes in her design."""
        weapon = self.ship.design.weapons[numbers[0]]
        ready = [number for number in numbers if number not in self.ship.fired]
        battery = Battery(
            weapon.mount, weapon.weapon, weapon.pounds, weapon.ordnance.name, ready, {}
        )
        if not ready:
            battery.barred = "Fired in this round."
        elif restriction := self.weapon_restriction(weapon):
            battery.barred = restriction.reason
        else:
            bearing = [e for e in enemies if hits.arc_of(self.ship.pose, e.hex) is weapon.mount]
            battery.shots = {e.id: shots for e in bearing if (shots := self._shots_at(weapon, e))}
            if not battery.shots:
                battery.barred = self._idle_reason(weapon, bearing)
        return battery

    def _idle_reason(self, weapon: Weapon, in_arc: list[Sighting]) -> str:
        """Return why a loaded weapon has no shot at the enemies in its arc."""
        if not in_arc:
            return "No enemy is in its arc."
        if self.ammo_that_reaches(weapon, in_arc):
            return "She has no shot left that would reach."
        return "No enemy is in range."

    def ammo_that_reaches(self, weapon: Weapon, ships: Collection[Sighting]) -> list[Ammo]:
        """Return the kinds that a weapon could fire at any of some ships, if she had them."""
        return [
            ammo
            for ammo in weapon.ordnance.ammo
            if any(not self._aim_restriction(weapon, ammo, each) for each in ships)
        ]

    def _shots_at(self, weapon: Weapon, target: Sighting) -> dict[Ammo, Odds]:
        """Return the odds for each ammunition that a weapon can fire at a target now."""
        return {
            ammo: self.odds(weapon.ordnance, ammo, target)
            for ammo in weapon.ordnance.ammo
            if not self.target_restriction(weapon, ammo, target)
        }


def bands_of(ship: Ship, options: Options) -> dict[Mount, list[int]]:
    """Return the last hex of each band, for round shot from each mount's hardest hitter."""
    weakest_first = sorted(ship.working_weapons(options), key=lambda weapon: weapon.ordnance.damage)
    return {
        weapon.mount: list(RANGES[weapon.pounds, Ammo.ROUND].values()) for weapon in weakest_first
    }
