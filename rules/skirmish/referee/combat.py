"""The referee's questions about a volley, and the save against it."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from rules.core.dice import Dice
from rules.core.referee import Answer, Question
from rules.core.refusals import Malformed, enforce
from rules.skirmish.gunnery import saves, volleys
from rules.skirmish.model.checks import Check
from rules.skirmish.model.compass import FURTHEST, Pose
from rules.skirmish.model.damage import HARMS, Damage, harm_for
from rules.skirmish.model.design import CommanderBonus
from rules.skirmish.model.enums import Arc, Crew, Gun, Harm, Hull, Part, Thickness
from rules.skirmish.model.ship import Ship, new_ship
from rules.skirmish.model.wind import Wind
from rules.skirmish.referee.inputs import PLAIN, Company, open_sea, our_ship, round_off

MOST_GUNS = 60
MOST_DAMAGE = 100


class VolleyAnswer(Answer, kw_only=True):
    """How the roll to hit went, and the damage of a hit."""

    total: int
    defense: int
    hit: bool
    damage: int
    chance: float
    """The chance of a hit, before the die was rolled."""


class AskVolley(Question, kw_only=True, tag="skirmish.volley"):
    """The question of whether a volley hits."""

    guns: Annotated[int, Meta(ge=1, le=MOST_GUNS)]
    gun: Gun
    range: Annotated[float, Meta(ge=0, le=FURTHEST)]
    crew: Crew
    commander: CommanderBonus
    target: Company
    laid: bool = False

    def answer(self, dice: Dice) -> VolleyAnswer:
        """Roll to hit, or raise `Illegal` if the target is out of range."""
        ship, target = self._ship(), self._target()
        enforce(volleys.target_restriction(ship, Arc.STARBOARD, target, open_sea(Wind(0))))

        bonus = volleys.attack_bonus(ship, Arc.STARBOARD, self.range)
        defense = volleys.defense(target)
        outcome = Check(bonus, defense.total).roll(dice, "volley")
        hit, damage = volleys.is_a_hit(outcome), volleys.volley_damage(self.gun, outcome.margin)

        why = [f"Defense: {defense}.", f"To hit: {outcome}."]
        if hit != outcome.success:
            why.append(f"A natural {outcome.roll.face} settles it, whatever the total.")
        why.append(f"A hit. Damage: {damage}." if hit else "A miss.")
        return VolleyAnswer(
            total=outcome.total,
            defense=defense.total,
            hit=hit,
            damage=damage.total if hit else 0,
            chance=round_off(volleys.chance_to_hit(bonus, defense.total)),
            why=tuple(why),
        )

    def _ship(self) -> Ship:
        design = replace(PLAIN, crew=self.crew, commander=self.commander)
        design = replace(design, starboard_guns=self.guns, starboard_kind=self.gun)
        return replace(our_ship(design), laid=self.laid)

    def _target(self) -> Ship:
        """Return the target, abeam to starboard with `range` feet between the hulls."""
        design = replace(PLAIN, crew=self.target.crew, commander=self.target.commander)
        pose = Pose(PLAIN.beam + self.range, 0, 0)
        return new_ship("target", "The target", "theirs", design, pose)


class SaveAnswer(Answer, kw_only=True):
    """How a Toughness save went."""

    total: int
    difficulty: int
    success: bool
    harm: Harm | None
    """The box that is crossed off."""
    chance: float
    """The chance of saving, before the die was rolled."""


class AskSave(Question, kw_only=True, tag="skirmish.save"):
    """The question of what some damage does to a ship."""

    hull: Hull
    damage: Annotated[int, Meta(ge=0, le=MOST_DAMAGE)]
    thickness: Thickness = Thickness.PLAIN
    aim: Part = Part.HULL
    raked: bool = False
    hull_boxes: tuple[Harm, ...] = ()
    """The boxes that are crossed off already."""
    rigging_boxes: tuple[Harm, ...] = ()

    def answer(self, dice: Dice) -> SaveAnswer:
        """Roll her save, and find the box that it costs."""
        design = replace(PLAIN, hull=self.hull, thickness=self.thickness)
        ship = replace(our_ship(design), damage=self._tracks())

        check = saves.save_against(ship, self.damage, self.raked)
        outcome = check.roll(dice, "save")
        harm = harm_for(-outcome.margin)
        box = ship.damage.mark(self.aim, harm) if harm else None
        return SaveAnswer(
            total=outcome.total,
            difficulty=outcome.difficulty,
            success=outcome.success,
            harm=box,
            chance=round_off(check.chance()),
            why=(f"Her save: {outcome}.", *self._describe_result(-outcome.margin, harm, box)),
        )

    def _tracks(self) -> Damage:
        if Harm.DEAD in self.hull_boxes:
            raise Malformed("A ship whose hull is dead has sunk - at `hull_boxes`.")

        tracks = Damage()
        for part, boxes in ((Part.HULL, self.hull_boxes), (Part.RIGGING, self.rigging_boxes)):
            for box in sorted(boxes, key=HARMS.index):
                if tracks.mark(part, box) is not box:
                    raise Malformed(f"There are not so many {box} boxes - at `{part}_boxes`.")
        return tracks

    def _describe_result(self, missed_by: int, harm: Harm | None, box: Harm | None) -> list[str]:
        if harm is None:
            return [f"Her {self.aim} holds."]

        result = [f"Short by {missed_by}, her {self.aim} is {harm}."]
        if box is None:
            result.append("It is dead already, so nothing changes.")
        elif box is not harm:
            result.append(f"No such box is free, so that moves up to {box}.")
        return result
