"""The legal options that a view offers for each ship."""

from msgspec import Struct

from rules.core.refusals import Restriction
from rules.wsim.boarding.grapples import grappling_modifier, is_contested
from rules.wsim.boarding.parties import (
    can_board,
    can_transfer,
    hulk_restriction,
    usual_musters,
    with_parties,
)
from rules.wsim.gunnery.hits import Odds, odds, shot_restriction
from rules.wsim.gunnery.loading import ammo_restriction, empty_guns_restriction
from rules.wsim.gunnery.targets import idle_guns_restriction, legal_targets, shot_at
from rules.wsim.model.enums import Aim, Ammo, AnchorOrder, Broadside
from rules.wsim.model.orders import Fire
from rules.wsim.model.sea import SeaIndex
from rules.wsim.model.ship import Charge, Loads, Ship
from rules.wsim.model.state import Phase
from rules.wsim.model.tables import Attempt
from rules.wsim.movement.anchors import legal_anchor_orders
from rules.wsim.movement.fleet import ship_ahead
from rules.wsim.movement.plots import Course, courses, hold_course, sail_plot
from rules.wsim.movement.speed import full_sail_restriction, helm_of


class TargetChoice(Struct, frozen=True, omit_defaults=True):
    """A target and an aim, with its odds if it is allowed, or else with the reason why not."""

    target: str
    aim: Aim
    range: int
    rake: bool
    odds: Odds | None = None
    bar: Restriction | None = None

    @property
    def worth(self) -> float:
        """Return the worth of the hits to be expected, or 0 if the shot is not allowed."""
        return self.odds.expected.worth if self.odds else 0


class Gunnery(Struct, frozen=True, omit_defaults=True):
    """What one broadside can be aimed at."""

    marks: tuple[TargetChoice, ...]
    bar: Restriction | None = None
    """Why there is nothing to aim at."""


class Neighbour(Struct, frozen=True):
    """A ship alongside, with the chance that one grapple holds, and that one is cut."""

    grapple: float
    cut: float


class Boarding(Struct, frozen=True):
    """The parties that a ship can form."""

    sections: list[int]
    """The squares of each section that is free to join a party, in the order that they go."""
    board: list[str]
    transfer: list[str]
    defend: bool
    """Whether she has the choice of a defensive party. The men who hold a hulk always form one."""


class Choices(Struct, kw_only=True, omit_defaults=True):
    """What one ship can be ordered to do. Only the fields for the present step are filled."""

    barred_ammo: dict[Ammo, Restriction] = {}
    full_sail_bar: Restriction | None = None

    courses: list[Course] = []
    held: Restriction | None = None
    """Why she can neither move nor turn."""
    hold_course: str | None = None
    """The plot that goes straight on, as far as the way is clear."""
    same_as_last: str | None = None
    """As much of her last plot as is legal now."""
    ship_ahead: str | None = None
    anchor: list[AnchorOrder] = []

    alongside: dict[str, Neighbour] = {}

    gunnery: dict[Broadside, Gunnery] = {}
    at_will: dict[Broadside, Fire] = {}
    """The most promising fire for each side that can do damage with the usual party away."""
    boarding: Boarding | None = None


def choices_for(
    ship: Ship, loads: Loads, last_plot: str | None, phase: Phase, index: SeaIndex
) -> Choices:
    """Return the orders that a ship can be given in that step."""
    sea = index.sea
    choices = Choices(
        barred_ammo={ammo: why for ammo in Ammo if (why := ammo_restriction(ship, ammo, sea))},
        full_sail_bar=hulk_restriction(ship) or full_sail_restriction(ship, sea.wind),
    )
    if phase is Phase.PLOT:
        _offer_plots(choices, ship, last_plot, index)
    elif phase is Phase.GRAPPLE:
        choices.alongside = {o.id: _grapple_chances(ship, o, index) for o in index.alongside(ship)}
    else:
        _offer_actions(choices, ship, loads, index)
    return choices


def fire_at_will(ship: Ship, loads: Loads, index: SeaIndex) -> dict[Broadside, Fire]:
    """Return the most promising target and aim for each side that can do damage."""
    return _best_fire(_gunnery_by_side(ship, loads, index))


def _offer_plots(choices: Choices, ship: Ship, last_plot: str | None, index: SeaIndex) -> None:
    helm, land = helm_of(ship, index.sea.wind), index.land
    ahead = None if ship.anchor else ship_ahead(ship, index)
    choices.courses, choices.held = courses(helm, land), helm.held
    choices.hold_course = hold_course(helm, index.obstacles).plot
    choices.same_as_last = last_plot and sail_plot(helm, last_plot, land).plot
    choices.ship_ahead = ahead.id if ahead else None
    choices.anchor = legal_anchor_orders(ship, index.sea)


def _offer_actions(choices: Choices, ship: Ship, loads: Loads, index: SeaIndex) -> None:
    choices.gunnery = _gunnery_by_side(ship, loads, index)
    if musters := usual_musters(ship, index.sea):
        choices.at_will = fire_at_will(with_parties(ship, musters), loads, index)
    else:
        choices.at_will = _best_fire(choices.gunnery)
    choices.boarding = _boarding_choices(ship, index)


def _grapple_chances(ship: Ship, other: Ship, index: SeaIndex) -> Neighbour:
    if not is_contested(ship, other):
        return Neighbour(1, 1)
    holds = Attempt.GRAPPLE.chance(grappling_modifier(ship, other, index.sea))
    return Neighbour(round(holds, 2), round(Attempt.UNGRAPPLE.chance(), 2))


def _gunnery_by_side(ship: Ship, loads: Loads, index: SeaIndex) -> dict[Broadside, Gunnery]:
    return {side: _gunnery_choices(ship, side, loads[side], index) for side in Broadside}


def _gunnery_choices(ship: Ship, side: Broadside, charge: Charge, index: SeaIndex) -> Gunnery:
    found = (
        idle_guns_restriction(ship)
        or empty_guns_restriction(ship, side, charge)
        or legal_targets(ship, side, index)
    )
    if isinstance(found, Restriction):
        return Gunnery((), found)

    aims = [Aim.HULL] if charge.shot is Ammo.GRAPE else list(Aim)
    marks = []
    for target in found:
        for aim in aims:
            shot = shot_at(ship, side, target, aim, charge.shot, index.sea)
            restriction = shot_restriction(shot)
            chances = None if restriction else odds(shot)
            marks.append(TargetChoice(target.id, aim, shot.range, shot.rake, chances, restriction))
    return Gunnery(tuple(marks))


def _best_fire(gunnery: dict[Broadside, Gunnery]) -> dict[Broadside, Fire]:
    best = {
        side: max(each.marks, key=lambda m: m.worth, default=None) for side, each in gunnery.items()
    }
    return {side: Fire(mark.target, mark.aim) for side, mark in best.items() if mark and mark.worth}


def _boarding_choices(ship: Ship, index: SeaIndex) -> Boarding | None:
    near = index.alongside(ship)
    transfer = [other.id for other in near if can_transfer(ship, other)]
    if not ship.fast_to and not transfer:
        return None
    return Boarding(
        sections=ship.free_sections,
        board=[other.id for other in near if ship.able and can_board(ship, other)],
        transfer=transfer,
        defend=ship.able and bool(ship.fast_to),
    )
