"""Which of a ship's weapons can fire at whom, and with what odds."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from msgspec import Struct

from rules.core.refusals import Restriction
from rules.core.working import Working
from rules.scalawag import gunnery, rulebook
from rules.scalawag.board import Board
from rules.scalawag.design import Weapon
from rules.scalawag.options import Options
from rules.scalawag.ship import Ship, Sighting
from rules.scalawag.tables import Ordnance
from rules.scalawag.terms import Ammo, Band, Kind, Mount


class Odds(Struct, frozen=True, omit_defaults=True):
    band: Band
    needed: Working
    chance: float
    expected: float
    """Damage, counting the misses."""
    is_best_case: bool = False
    """The target's move was not seen, and may make her harder to hit than this."""


class Battery(Struct, omit_defaults=True):
    """Weapons that are alike, on one mount."""

    mount: Mount
    weapon: Kind
    pounds: int
    name: str
    ready: list[int]
    """Those that have not fired in this round, by their place in her design."""
    shots: dict[str, dict[Ammo, Odds]]
    """By target, nearest first."""
    barred: str = ""


@dataclass(frozen=True)
class Gunner:
    """All that it uses of a target is in plain sight."""

    ship: Ship
    board: Board
    options: Options

    def has(self, ammo: Ammo) -> bool:
        return self.options.unlimited_ammunition or self.ship.magazine[ammo] > 0

    def spend(self, number: int, ammo: Ammo) -> Weapon:
        if not self.options.unlimited_ammunition:
            self.ship.magazine[ammo] -= 1
        return self.ship.mark_fired(number)

    def weapon_restriction(self, weapon: Weapon) -> Restriction | None:
        if self.ship.is_silenced(weapon.mount, self.options):
            reason = (
                f"{self.ship.name}'s {weapon.mount} is destroyed, "
                "and with wrecked mounts its weapons cannot fire."
            )
            return Restriction(reason, rulebook.COMBAT)
        if not any(map(self.has, weapon.ordnance.ammo)):
            return Restriction(
                f"She has nothing left for the {weapon.ordnance.name}.", rulebook.AMMUNITION
            )
        return None

    def target_restriction(
        self, weapon: Weapon, ammo: Ammo, target: Sighting
    ) -> Restriction | None:
        if bar := self._aim_restriction(weapon, ammo, target):
            return bar
        if not self.has(ammo):
            return Restriction(f"{self.ship.name} has no {ammo.words} left.", rulebook.AMMUNITION)
        return None

    def _aim_restriction(self, weapon: Weapon, ammo: Ammo, target: Sighting) -> Restriction | None:
        ship = self.ship
        if target.side == ship.side or not target.is_afloat:
            return Restriction(f"{target.name} is not an enemy afloat.", rulebook.COMBAT)
        if gunnery.arc_of(ship.pose, target.hex) is not weapon.mount:
            return Restriction(
                f"{target.name} is not in {ship.name}'s {weapon.mount} arc.", rulebook.ARCS
            )
        return gunnery.shot_restriction(weapon.ordnance, ammo, ship.hex.distance(target.hex))

    def odds(self, ordnance: Ordnance, ammo: Ammo, target: Sighting) -> Odds:
        """Of a shot that is not barred."""
        band = gunnery.band_of(ordnance, ammo, self.ship.hex.distance(target.hex))
        assert band is not None
        moved, cover = target.start.distance(target.hex), self.board.terrain[target.hex]
        needed = gunnery.needed(band, self.ship.mode, moved, cover)
        chance = gunnery.chance_of(needed.total)
        expected = chance * gunnery.mean_damage(ordnance, ammo)
        return Odds(band, needed, chance, expected, target.is_move_unseen)

    def batteries(self, ships: Iterable[Sighting]) -> list[Battery]:
        ship = self.ship
        enemies = [each for each in ships if each.side != ship.side and each.is_afloat]
        enemies.sort(key=lambda each: ship.hex.distance(each.hex))
        alike: dict[tuple[Mount, Ordnance], list[int]] = {}
        for number, weapon in enumerate(ship.design.weapons):
            alike.setdefault((weapon.mount, weapon.ordnance), []).append(number)
        return [self._battery(numbers, enemies) for numbers in alike.values()]

    def _battery(self, numbers: list[int], enemies: list[Sighting]) -> Battery:
        weapon = self.ship.design.weapons[numbers[0]]
        ready = [number for number in numbers if number not in self.ship.fired]
        battery = Battery(
            weapon.mount, weapon.weapon, weapon.pounds, weapon.ordnance.name, ready, {}
        )
        if not ready:
            battery.barred = "Fired in this round."
        elif bar := self.weapon_restriction(weapon):
            battery.barred = bar.reason
        else:
            bearing = [e for e in enemies if gunnery.arc_of(self.ship.pose, e.hex) is weapon.mount]
            battery.shots = {e.id: shots for e in bearing if (shots := self._shots_at(weapon, e))}
            if not battery.shots:
                battery.barred = self._why_idle(weapon, bearing)
        return battery

    def _why_idle(self, weapon: Weapon, in_arc: list[Sighting]) -> str:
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
        return {
            ammo: self.odds(weapon.ordnance, ammo, target)
            for ammo in weapon.ordnance.ammo
            if not self.target_restriction(weapon, ammo, target)
        }
