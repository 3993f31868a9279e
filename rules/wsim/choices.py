"""The legal options that a view offers for each ship."""

from msgspec import Struct

from rules.core.refusals import Restriction
from rules.wsim import rulebook
from rules.wsim.anchors import anchor_orders
from rules.wsim.attempts import Attempt
from rules.wsim.following import ship_ahead
from rules.wsim.grappling import grappling_modifier, is_contested
from rules.wsim.gunnery import FACES, Odds, odds, shot_restriction
from rules.wsim.helm import helm_of
from rules.wsim.loading import Charge, Loads, ammo_restriction
from rules.wsim.orders import Fire
from rules.wsim.parties import (
    can_board,
    can_transfer,
    hulk_restriction,
    usual_musters,
    with_parties,
)
from rules.wsim.plotting import Course, courses, hold_course, sail_plot
from rules.wsim.sailing import full_sail_restriction
from rules.wsim.sea import Lookout
from rules.wsim.ship import Ship
from rules.wsim.state import Phase
from rules.wsim.targets import idle_guns_restriction, shot_at, targets
from rules.wsim.terms import Aim, Ammo, AnchorOrder, Broadside


class Mark(Struct, frozen=True, omit_defaults=True):
    """A target and an aim: with its odds if it is allowed, or else with the reason."""

    target: str
    aim: Aim
    range: int
    rake: bool
    odds: Odds | None = None
    bar: Restriction | None = None

    @property
    def worth(self) -> float:
        return self.odds.expected.worth if self.odds else 0


class Gunnery(Struct, frozen=True, omit_defaults=True):
    marks: tuple[Mark, ...]
    bar: Restriction | None = None
    """Why there is nothing to aim at."""


class Neighbour(Struct, frozen=True):
    """A ship alongside, with the chance that one grapple holds, and that one is cut."""

    grapple: float
    cut: float


class Boarding(Struct, frozen=True):
    sections: list[int]
    """The squares of each section that is free to join a party, in the order that they go."""
    board: list[str]
    transfer: list[str]
    defend: bool
    """Whether she has the choice of a defensive party. The men who hold a hulk always form one."""


class Choices(Struct, kw_only=True, omit_defaults=True):
    barred_ammo: dict[Ammo, Restriction] = {}
    full_sail_bar: Restriction | None = None

    courses: list[Course] = []
    held: Restriction | None = None
    hold_course: str | None = None
    """Straight on, as far as the way is clear."""
    same_as_last: str | None = None
    """As much of her last plot as is legal now."""
    ship_ahead: str | None = None
    anchor: list[AnchorOrder] = []

    alongside: dict[str, Neighbour] = {}

    gunnery: dict[Broadside, Gunnery] = {}
    at_will: dict[Broadside, Fire] = {}
    """Each side that can do damage with the usual party away, at whatever promises the most."""
    boarding: Boarding | None = None


def choices_for(
    ship: Ship, loads: Loads, last_plot: str | None, phase: Phase, lookout: Lookout
) -> Choices:
    sea = lookout.sea
    choices = Choices(
        barred_ammo={ammo: bar for ammo in Ammo if (bar := ammo_restriction(ship, ammo, sea))},
        full_sail_bar=hulk_restriction(ship) or full_sail_restriction(ship, sea.wind),
    )
    if phase is Phase.PLOT:
        _offer_plots(choices, ship, last_plot, lookout)
    elif phase is Phase.GRAPPLE:
        choices.alongside = {o.id: _neighbour(ship, o, lookout) for o in lookout.alongside(ship)}
    else:
        _offer_actions(choices, ship, loads, lookout)
    return choices


def empty_guns_restriction(ship: Ship, side: Broadside, charge: Charge) -> Restriction | None:
    if charge.ready:
        return None
    return Restriction(f"{ship.name}'s {side} guns are not loaded.", rulebook.LOADING)


def fire_at_will(ship: Ship, loads: Loads, lookout: Lookout) -> dict[Broadside, Fire]:
    return _at_will({side: _gunnery(ship, side, loads[side], lookout) for side in Broadside})


def _offer_plots(choices: Choices, ship: Ship, last_plot: str | None, lookout: Lookout) -> None:
    helm, land = helm_of(ship, lookout.sea.wind), lookout.land
    ahead = None if ship.anchor else ship_ahead(ship, lookout)
    choices.courses, choices.held = courses(helm, land), helm.held
    choices.hold_course = hold_course(helm, lookout.obstacles).plot
    choices.same_as_last = last_plot and sail_plot(helm, last_plot, land).plot
    choices.ship_ahead = ahead.id if ahead else None
    choices.anchor = anchor_orders(ship, lookout.sea)


def _offer_actions(choices: Choices, ship: Ship, loads: Loads, lookout: Lookout) -> None:
    def gunnery(manned: Ship) -> dict[Broadside, Gunnery]:
        return {side: _gunnery(manned, side, loads[side], lookout) for side in Broadside}

    musters = usual_musters(ship, lookout.sea)
    choices.gunnery = gunnery(ship)
    choices.at_will = _at_will(gunnery(with_parties(ship, musters)) if musters else choices.gunnery)
    choices.boarding = _boarding(ship, lookout)


def _neighbour(ship: Ship, other: Ship, lookout: Lookout) -> Neighbour:
    def chance(attempt: Attempt, modifier: int) -> float:
        return round(sum(attempt.succeeds(die + modifier) for die in FACES) / len(FACES), 2)

    if not is_contested(ship, other):
        return Neighbour(1, 1)
    modifier = grappling_modifier(ship, other, lookout.sea)
    return Neighbour(chance(Attempt.GRAPPLE, modifier), chance(Attempt.UNGRAPPLE, 0))


def _gunnery(ship: Ship, side: Broadside, charge: Charge, lookout: Lookout) -> Gunnery:
    found = (
        idle_guns_restriction(ship)
        or empty_guns_restriction(ship, side, charge)
        or targets(ship, side, lookout)
    )
    if isinstance(found, Restriction):
        return Gunnery((), found)

    aims = [Aim.HULL] if charge.shot is Ammo.GRAPE else list(Aim)
    marks = []
    for target in found:
        for aim in aims:
            shot = shot_at(ship, side, target, aim, charge.shot, lookout.sea)
            bar = shot_restriction(shot)
            marks.append(
                Mark(target.id, aim, shot.range, shot.rake, None if bar else odds(shot), bar)
            )
    return Gunnery(tuple(marks))


def _at_will(gunnery: dict[Broadside, Gunnery]) -> dict[Broadside, Fire]:
    best = {
        side: max(each.marks, key=lambda m: m.worth, default=None) for side, each in gunnery.items()
    }
    return {side: Fire(mark.target, mark.aim) for side, mark in best.items() if mark and mark.worth}


def _boarding(ship: Ship, lookout: Lookout) -> Boarding | None:
    near = lookout.alongside(ship)
    transfer = [other.id for other in near if can_transfer(ship, other)]
    if not ship.fast_to and not transfer:
        return None
    return Boarding(
        sections=ship.free_sections,
        board=[other.id for other in near if ship.able and can_board(ship, other)],
        transfer=transfer,
        defend=ship.able and bool(ship.fast_to),
    )
