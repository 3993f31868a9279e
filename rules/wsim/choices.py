"""The legal options that a view offers for each ship."""

from msgspec import Struct

from rules.core.refusals import Bar
from rules.wsim import rulebook
from rules.wsim.gunnery import Odds, odds, shot_bar
from rules.wsim.helm import helm_of
from rules.wsim.loading import Charge, Loads, ammo_bar
from rules.wsim.plotting import Course, courses
from rules.wsim.sailing import full_sail_bar
from rules.wsim.sea import Lookout
from rules.wsim.ship import Ship
from rules.wsim.state import Phase
from rules.wsim.targets import shot_at, targets
from rules.wsim.terms import Aim, Ammo, Broadside


class Mark(Struct, frozen=True, omit_defaults=True):
    """A target and an aim: with its odds if it is allowed, or else with the reason."""

    target: str
    aim: Aim
    range: int
    rake: bool
    odds: Odds | None = None
    bar: Bar | None = None


class Gunnery(Struct, frozen=True, omit_defaults=True):
    marks: tuple[Mark, ...]
    bar: Bar | None = None
    """Why there is nothing to aim at."""


class Choices(Struct, kw_only=True, omit_defaults=True):
    courses: list[Course] = []
    held: Bar | None = None
    gunnery: dict[Broadside, Gunnery] = {}
    barred_ammo: dict[Ammo, Bar] = {}
    full_sail_bar: Bar | None = None


def choices_for(ship: Ship, loads: Loads, phase: Phase, lookout: Lookout) -> Choices:
    sea = lookout.sea
    choices = Choices(
        barred_ammo={ammo: bar for ammo in Ammo if (bar := ammo_bar(ship, ammo, sea))},
        full_sail_bar=full_sail_bar(ship, sea.wind),
    )
    if phase is Phase.PLOT:
        helm = helm_of(ship, sea.wind)
        choices.courses, choices.held = courses(helm, lookout.land), helm.held
    else:
        choices.gunnery = {side: _gunnery(ship, side, loads[side], lookout) for side in Broadside}
    return choices


def empty_guns_bar(ship: Ship, side: Broadside, charge: Charge) -> Bar | None:
    if charge.ready:
        return None
    return Bar(f"{ship.name}'s {side} guns are not loaded.", rulebook.LOADING)


def _gunnery(ship: Ship, side: Broadside, charge: Charge, lookout: Lookout) -> Gunnery:
    found = empty_guns_bar(ship, side, charge) or targets(ship, side, lookout)
    if isinstance(found, Bar):
        return Gunnery((), found)

    aims = [Aim.HULL] if charge.shot is Ammo.GRAPE else list(Aim)
    marks = []
    for target in found:
        for aim in aims:
            shot = shot_at(ship, side, target, aim, charge.shot, lookout.sea)
            bar = shot_bar(shot)
            marks.append(
                Mark(target.id, aim, shot.range, shot.rake, None if bar else odds(shot), bar)
            )
    return Gunnery(tuple(marks))
