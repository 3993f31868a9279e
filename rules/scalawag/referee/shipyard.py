"""The referee's question on whether a design can be built, and what she would be."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, field

from rules.core.dice import Dice
from rules.core.prose import counted, listed
from rules.core.referee import Answer, Question
from rules.scalawag.model.design import MOST_WEAPONS, Design, Layers, Weapon, hull_of
from rules.scalawag.model.enums import Ammo, Area, Material, Mode, Mount, ShipClass
from rules.scalawag.referee.inputs import SHIP_NAME
from rules.scalawag.shipyard.budgets import check_designs


class ShipAnswer(Answer, kw_only=True):
    """The figures of a design that can be built."""

    ship_class: ShipClass = field(name="class")
    health: dict[Area, int]
    armor_left: int
    points_left: dict[Mount, int]
    speeds: dict[Mode, int]
    ammo: dict[Ammo, int]


class AskShip(Question, kw_only=True, tag="scalawag.ship"):
    """Asks whether a design can be built, and what her figures are."""

    tons: int
    armor: dict[Area, dict[Material, Layers]] = {}
    weapons: Annotated[tuple[Weapon, ...], Meta(max_length=MOST_WEAPONS)] = ()

    def __post_init__(self) -> None:
        hull_of(self.tons)

    def answer(self, dice: Dice) -> ShipAnswer:
        design = Design(name=SHIP_NAME, tons=self.tons, armor=self.armor, weapons=self.weapons)
        check_designs(design)

        hull = design.hull
        return ShipAnswer(
            ship_class=hull.ship_class,
            health={area: design.health(area) for area in Area},
            armor_left=hull.armor_limit - design.armor_spent,
            points_left={mount: hull.points[mount] - design.points_spent(mount) for mount in Mount},
            speeds=hull.speeds,
            ammo=design.magazine,
            why=tuple(_explain_design(design)),
        )


def _explain_design(design: Design) -> Iterator[str]:
    """Yield the sentences that show how a design's figures are worked out."""
    hull = design.hull
    speeds = listed(f"{points} for {mode.words}" for mode, points in hull.speeds.items())
    yield f"At {hull.tons} tons she is a {hull.ship_class}. Her movement points are {speeds}."

    yield f"Her armor costs {design.armor_spent}, of a limit of {hull.armor_limit}."
    for area in Area:
        bare, armored = hull.health[area], design.health(area)
        if armored > bare:
            yield f"Armor takes her {area} from {bare} to {armored}."

    for mount, points in hull.points.items():
        if spent := design.points_spent(mount):
            yield f"The {mount} weapons cost {spent} of her {counted(points, 'point')} there."

    rounds = [f"{count} {ammo.words}" for ammo, count in design.magazine.items() if count]
    yield f"Her weapons bring {listed(rounds)}." if rounds else "She is unarmed."
