"""A ship's figures as they now stand, for her own side's sheet."""

from msgspec import Struct

from rules.skirmish.gunnery import saves, volleys
from rules.skirmish.model.checks import Odds
from rules.skirmish.model.compass import HEADINGS
from rules.skirmish.model.enums import Arc, Crew, Job
from rules.skirmish.model.options import Options
from rules.skirmish.model.ship import Ship
from rules.skirmish.model.tables import GUNS
from rules.skirmish.model.wind import Wind
from rules.skirmish.movement import helm
from rules.skirmish.play import jobs


class BatteryFigures(Struct):
    """The guns that are left in one arc, with their range increment and longest range."""

    guns: int
    kind: str
    increment: int
    range: int


class JobFigures(Struct, omit_defaults=True):
    """One job, as the party's form offers it."""

    title: str
    odds: dict[str, Odds]
    """The odds for each of the party, by their id."""
    idle: str = ""
    """Why the job would do no good just now."""


class Figures(Struct, kw_only=True, omit_defaults=True):
    """A ship's figures after damage, casualties and the wind."""

    crew: Crew
    maneuverability: int
    toughness: int
    defense: int
    will: int
    reload: int
    silent: bool = False
    speeds: list[float]
    """The feet that she would make in a whole round on each heading."""
    batteries: dict[Arc, BatteryFigures]
    jobs: dict[Job, JobFigures]
    warning: str | None = None


def figures_of(ship: Ship, wind: Wind, options: Options) -> Figures:
    """Return a ship's figures as they now stand."""
    speed = 0 if ship.is_crippled else ship.design.speed
    return Figures(
        crew=ship.crew,
        maneuverability=ship.maneuverability,
        toughness=saves.toughness(ship).total,
        defense=volleys.defense(ship).total,
        will=saves.will(ship).total,
        reload=volleys.reload_time(ship, options),
        silent=ship.guns_are_silent,
        speeds=[helm.reduced(speed, helm.penalty_on(each, ship, wind)) for each in range(HEADINGS)],
        batteries={arc: _battery(ship, arc) for arc in Arc if ship.design.guns(arc)},
        jobs={job: _job(ship, job, options) for job in Job} if ship.hands else {},
        warning=helm.maneuverability_warning(ship),
    )


def _battery(ship: Ship, arc: Arc) -> BatteryFigures:
    gun = ship.design.kind(arc)
    kind = GUNS[gun]
    return BatteryFigures(ship.guns(arc), kind.name, kind.increment, volleys.longest_range(gun))


def _job(ship: Ship, job: Job, options: Options) -> JobFigures:
    hands = ship.hands.items()
    odds = {key: Odds.of(jobs.job_check(ship, hand, job, options)) for key, hand in hands}
    idle = jobs.job_restriction(ship, job)
    return JobFigures(jobs.TITLES[job], odds, idle.reason if idle else "")
