"""A ship's figures as they now stand, for her own side's sheet."""

from msgspec import Struct

from rules.skirmish import gunnery, helm, jobs, saves
from rules.skirmish.checks import Odds
from rules.skirmish.compass import HEADINGS
from rules.skirmish.options import Options
from rules.skirmish.ship import Job, Ship
from rules.skirmish.tables import GUNS, Arc, Crew
from rules.skirmish.wind import Wind


class BatteryFigures(Struct):
    guns: int
    kind: str
    increment: int
    range: int


class JobFigures(Struct, omit_defaults=True):
    title: str
    odds: dict[str, Odds]
    """By hand."""
    idle: str = ""
    """Why there is no call for it just now."""


class Figures(Struct, kw_only=True, omit_defaults=True):
    crew: Crew
    maneuverability: int
    toughness: int
    defense: int
    will: int
    reload: int
    silent: bool = False
    speeds: list[float]
    """For a whole round on each heading."""
    batteries: dict[Arc, BatteryFigures]
    jobs: dict[Job, JobFigures]
    warning: str | None = None


def figures_of(ship: Ship, wind: Wind, options: Options) -> Figures:
    speed = 0 if ship.is_crippled else ship.design.speed
    return Figures(
        crew=ship.crew,
        maneuverability=ship.maneuverability,
        toughness=saves.toughness(ship).total,
        defense=gunnery.defense(ship).total,
        will=saves.will(ship).total,
        reload=gunnery.reload_time(ship, options),
        silent=ship.guns_are_silent,
        speeds=[helm.reduced(speed, helm.penalty_on(each, ship, wind)) for each in range(HEADINGS)],
        batteries={arc: _battery(ship, arc) for arc in Arc if ship.design.guns(arc)},
        jobs={job: _job(ship, job, options) for job in Job} if ship.hands else {},
        warning=helm.warning_for(ship),
    )


def _battery(ship: Ship, arc: Arc) -> BatteryFigures:
    gun = ship.design.kind(arc)
    return BatteryFigures(
        ship.guns(arc), GUNS[gun].name, GUNS[gun].increment, gunnery.longest_range(gun)
    )


def _job(ship: Ship, job: Job, options: Options) -> JobFigures:
    odds = {
        key: Odds.of(jobs.job_check(ship, hand, job, options)) for key, hand in ship.hands.items()
    }
    idle = jobs.no_call_for(ship, job)
    return JobFigures(jobs.TITLES[job], odds, idle.reason if idle else "")
