"""The game's tables, laid out for reading. Every figure comes from what the rules read."""

from itertools import groupby

from msgspec.structs import replace

from rules.core import reference
from rules.core.reference import DASH, Provenance, Table, format_modifier, format_range
from rules.skirmish.gunnery import saves, volleys
from rules.skirmish.model import tables as printed
from rules.skirmish.model.checks import D20
from rules.skirmish.model.compass import Pose, turn_between
from rules.skirmish.model.damage import harm_for
from rules.skirmish.model.design import BEST_COMMANDER, STOCK, Design
from rules.skirmish.model.enums import Arc, Crew, Job, Leak, Part, Strength, Thickness
from rules.skirmish.model.options import Options
from rules.skirmish.model.ship import Ship
from rules.skirmish.model.wind import STRENGTHS, Wind, drift_in, shifted
from rules.skirmish.movement import tacking
from rules.skirmish.play import jobs
from rules.skirmish.reference.drawing import NORTHERLY, SAMPLE, ship_at

_FACES = range(1, 7)
_RATINGS = range(2, 9)
_GUNS_LOST = {0: DASH, 50: "half", 100: "all"}


def tables() -> dict[str, Table]:
    """Return the tables, by the names that the page's templates use."""
    return {
        "crews": _crews(),
        "hulls": _hulls(),
        "stock": _stock(),
        "stock-guns": _stock_guns(),
        "options": reference.options_table(Options()),
        "penalties": _penalties(),
        "drift": _drift(),
        "tack-odds": _tack_odds(),
        "wind-change": _wind_change(),
        "guns": _guns(),
        "reloading": _reloading(),
        "harms": _harms(),
        "hull-damage": _effects(Part.HULL),
        "rigging-damage": _effects(Part.RIGGING),
        "jobs": _jobs(),
    }


def _title(term: str) -> str:
    return term.replace("_", " ").capitalize()


def _ship_of(design: Design) -> Ship:
    return ship_at(Pose(0, 0, 0), design)


def _crews() -> Table:
    lines = [[_title(crew), format_modifier(quality)] for crew, quality in printed.QUALITY.items()]
    return Table("Crew quality", Provenance.GAME, ["Crew", "Quality"], lines)


def _hulls() -> Table:
    lines = [
        [_title(hull), *(base + bonus for bonus in printed.HULL_BONUS.values())]
        for hull, base in printed.TOUGHNESS.items()
    ]
    columns = ["Hull", *map(_title, printed.HULL_BONUS)]
    note = "The plain figure is her base Toughness. What planking adds is her hull bonus."
    return Table("Toughness", Provenance.GAME, columns, lines, note)


def _stock() -> Table:
    columns = ["Ship", "Toughness", "Speed", "Base Man.", "Crew", "Commander"]
    lines = [[stock.name, *_figures(stock.design)] for stock in STOCK.values()]
    note = "Toughness is the base, plus any hull bonus. Base Man. is base Maneuverability."
    return Table("Their figures", Provenance.RULING, columns, lines, note)


def _figures(design: Design) -> list[object]:
    is_plain = design.thickness is Thickness.PLAIN
    return [
        design.base_toughness if is_plain else f"{design.base_toughness} + {design.hull_bonus}",
        f"{design.speed}, oared" if design.oared else design.speed,
        design.maneuverability,
        design.crew,
        format_modifier(design.commander),
    ]


def _stock_guns() -> Table:
    def battery(design: Design, arc: Arc) -> str:
        return f"{design.guns(arc)} {design.kind(arc)}" if design.guns(arc) else DASH

    def cells(design: Design) -> list[str]:
        size = f"{design.length} \N{MULTIPLICATION SIGN} {design.beam}"
        return [*(battery(design, arc) for arc in Arc), size]

    lines = [[stock.name, *cells(stock.design)] for stock in STOCK.values()]
    return Table("Guns and size", Provenance.RULING, ["Ship", *map(_title, Arc), "Size, ft"], lines)


def _penalties() -> Table:
    lines = [
        [_title(each.name), format_range([each.least, each.most]), f"{each.penalty}%"]
        for each in printed.ATTITUDES
    ]
    note = "The penalties are the source\N{RIGHT SINGLE QUOTATION MARK}s, and the headings ours."
    columns = ["Wind", "Headings off", "Penalty"]
    return Table("The wind penalty", Provenance.SOURCE, columns, lines, note)


def _drift() -> Table:
    lines = [[_title(each), drift_in(Wind(0, each), Options())] for each in Strength]
    return Table("How far she drifts", Provenance.RULING, ["Wind", "Feet a round"], lines)


def _tack_odds() -> Table:
    def chance(rating: int, commander: int) -> str:
        design = replace(SAMPLE, maneuverability=rating, crew=Crew.AVERAGE, commander=commander)
        return f"{tacking.tack_check(_ship_of(design), NORTHERLY, Options()).chance():.0%}"

    commanders = range(BEST_COMMANDER + 1)
    return Table(
        "The chance of a tack",
        Provenance.SOURCE,
        ["Rating", *map(format_modifier, commanders)],
        [[rating, *(chance(rating, each) for each in commanders)] for rating in _RATINGS],
        note="At the first attempt, in ordinary conditions. The rating is her Maneuverability.",
        groups=[("Commander Bonus", len(commanders))],
    )


def _wind_change() -> Table:
    lines = [[face, _describe_shift(shifted(NORTHERLY, face))] for face in _FACES]
    note = "A roll never brings a calm, and nothing is stronger than a gale."
    return Table("A rolled change", Provenance.RULING, ["d6", "The wind"], lines, note, wordy=True)


def _describe_shift(wind: Wind) -> str:
    if turn := turn_between(NORTHERLY.source, wind.source):
        return "veers one heading, clockwise" if turn > 0 else "backs one heading, anticlockwise"
    if step := STRENGTHS.index(wind.strength) - STRENGTHS.index(NORTHERLY.strength):
        return f"is one step {'stronger' if step > 0 else 'weaker'}"
    return "holds"


def _guns() -> Table:
    lines = [
        [_title(each.name), each.damage, each.increment, f"{volleys.longest_range(gun):,}"]
        for gun, each in printed.GUNS.items()
    ]
    note = "The range increment and the reach are in feet."
    return Table("The guns", Provenance.GAME, ["Gun", "Damage", "Increment", "Reach"], lines, note)


def _reloading() -> Table:
    def quickly(crew: Crew) -> int:
        return volleys.reload_time(_ship_of(replace(SAMPLE, crew=crew)), Options(quick_reload=True))

    lines = [[_title(crew), rounds, quickly(crew)] for crew, rounds in printed.RELOAD.items()]
    columns = ["Crew", "Rounds", "With quick reload"]
    return Table("Rounds to reload", Provenance.GAME, columns, lines)


def _harms() -> Table:
    *bounded, (worst, rest) = (
        (harm, list(margins)) for harm, margins in groupby(range(1, D20), harm_for)
    )
    lines = [[format_range(margins), harm] for harm, margins in bounded]
    lines.append([f"{rest[0]} or more", worst])
    return Table("A failed save", Provenance.GAME, ["Short by", "Box"], lines)


def _effects(part: Part) -> Table:
    by_harm = {
        harm: _costs(effect) for (each, harm), effect in printed.EFFECTS.items() if each is part
    }
    lines = [
        [cost, *cells]
        for cost in _costs(printed.Effect())
        if set(cells := [costs[cost] for costs in by_harm.values()]) != {DASH}
    ]
    return Table(f"Damage to the {part}", Provenance.GAME, ["Cost", *map(_title, by_harm)], lines)


def _costs(effect: printed.Effect) -> dict[str, object]:
    return {
        "Saves": _modifier_or_dash(effect.saves),
        "Maneuverability": _modifier_or_dash(effect.maneuverability),
        "Casualties": f"{effect.casualties}%" if effect.casualties else DASH,
        "Guns lost": _GUNS_LOST[effect.guns],
        "Leak": effect.leak or DASH,
        "Morale roll": effect.morale or DASH,
    }


def _modifier_or_dash(modifier: int) -> str:
    return format_modifier(modifier) if modifier else DASH


def _jobs() -> Table:
    minor, major = (jobs.CARPENTRY_DIFFICULTY[leak] for leak in Leak)
    laid, plugged = format_modifier(volleys.WELL_LAID), format_modifier(saves.PLUGGED)
    work = {
        Job.SPEECH: (jobs.SPEECH_DIFFICULTY, "The crew is one step better."),
        Job.LAYING: (jobs.LAYING_DIFFICULTY, f"{laid} to her next volley."),
        Job.CARPENTRY: (
            f"{minor}, or {major} for a major leak",
            f"{plugged} to her next save against the leak.",
        ),
        Job.SEA_LORE: (Options().sea_lore, "Her side learns what the wind will do."),
    }
    lines = [[jobs.TITLES[job], *work[job]] for job in Job]
    return Table("The jobs", Provenance.GAME, ["Job", "Difficulty", "Success"], lines, wordy=True)
