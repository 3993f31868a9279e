"""The tables of the reference page. Every figure is one that the rules read or work out."""

from collections import Counter
from itertools import groupby, pairwise

from rules.core.reference import (
    DASH,
    Provenance,
    Table,
    format_modifier,
    format_range,
    options_table,
)
from rules.scalawag.gunnery import hits
from rules.scalawag.model.design import STOCK, Design, StockShip
from rules.scalawag.model.enums import Ammo, Area, Band, Mode, Mount, Terrain, WordedEnum
from rules.scalawag.model.options import Options
from rules.scalawag.model.tables import ARMOR, COSTS, GRAPESHOT, HULLS, ORDNANCE, RANGES

_TIMES = "\N{NO-BREAK SPACE}\N{MULTIPLICATION SIGN}\N{NO-BREAK SPACE}"
_APOSTROPHE = "\N{RIGHT SINGLE QUOTATION MARK}"
_TOTALS = range(2, 13)


def title_of(word: WordedEnum) -> str:
    """Return an enum's member as a table prints it."""
    return word.words.capitalize()


def tables() -> dict[str, Table]:
    """Return every table, by the name that the page's template uses."""
    return {
        "tonnage": _tonnage_table(),
        "health": _health_table(),
        "armor": _armor_table(),
        "weapons": _weapons_table(),
        "stock": _stock_table(),
        "stock-health": _stock_health_table(),
        "options": options_table(Options()),
        "costs": _costs_table(),
        "ranges": _ranges_table(),
        "to-hit": _to_hit_table(),
        "chances": _chances_table(),
        "areas": _areas_table(),
        "grapeshot": _grapeshot_table(),
    }


def _tonnage_table() -> Table:
    """Return the table of each tonnage's class, budgets and speeds."""
    lines = [
        [
            tons,
            title_of(hull.ship_class),
            hull.armor_limit,
            hull.points[Mount.BOW],
            hull.points[Mount.PORT],
            *hull.speeds.values(),
        ]
        for tons, hull in HULLS.items()
    ]
    columns = ["Tons", "Class", "Armor", "Bow", "Each side", *map(title_of, Mode)]
    groups = [("Hull", 2), ("Weapon points", 2), ("Movement points", len(Mode))]
    note = f"The class at 45 tons is the source{_APOSTROPHE}s."
    return Table("Budgets and speeds", Provenance.GAME, columns, lines, note, groups)


def _health_table() -> Table:
    """Return the table of each tonnage's health without armor."""
    lines = [[tons, *hull.health.values()] for tons, hull in HULLS.items()]
    return Table("Health without armor", Provenance.GAME, ["Tons", *map(title_of, Area)], lines)


def _armor_table() -> Table:
    """Return the table of what a layer of each material costs and adds."""
    lines = [
        [title_of(material), each.cost, format_modifier(each.health)]
        for material, each in ARMOR.items()
    ]
    return Table("A layer of armor", Provenance.SOURCE, ["Material", "Cost", "Health"], lines)


def _weapons_table() -> Table:
    """Return the table of each weapon's points, damage and ammunition."""
    lines = [
        [each.name, each.points, each.damage, ", ".join(each.ammo)] for each in ORDNANCE.values()
    ]
    return Table("The weapons", Provenance.GAME, ["Weapon", "Points", "Damage", "Fires"], lines)


def _stock_table() -> Table:
    """Return the table that describes each stock ship."""
    lines = [[ship.design.name, _describe_stock_ship(ship)] for ship in STOCK.values()]
    return Table("The stock ships", Provenance.RULING, ["Ship", "What she is"], lines, wordy=True)


def _describe_stock_ship(ship: StockShip) -> str:
    """Return a stock ship's size, note, weapons and magazine, on three lines."""
    design = ship.design
    size = f"{title_of(design.hull.ship_class)}, {design.tons} tons."
    rounds = ", ".join(f"{count} {ammo}" for ammo, count in design.magazine.items() if count)
    return f"{size} {ship.note}\n{_describe_armament(design)}\nMagazine: {rounds}."


def _describe_armament(design: Design) -> str:
    """Return a design's weapons by mount, naming the sides together if they are alike."""
    bow, port, starboard = (_describe_mount(design, mount) for mount in Mount)
    sides = {"Each side": port} if port == starboard else {"Port": port, "Starboard": starboard}
    return " ".join(f"{where}: {guns}." for where, guns in (sides | {"Bow": bow}).items() if guns)


def _describe_mount(design: Design, mount: Mount) -> str:
    """Return how many of each weapon a design has on a mount, in words."""
    names = Counter(each.ordnance.name for each in design.weapons if each.mount is mount)
    return ", ".join(f"{count}{_TIMES}{name}" for name, count in names.items())


def _stock_health_table() -> Table:
    """Return the table of each stock ship's health, with her armor."""
    lines = [[ship.design.name, *map(ship.design.health, Area)] for ship in STOCK.values()]
    return Table("Their health", Provenance.RULING, ["Ship", *map(title_of, Area)], lines)


def _costs_table() -> Table:
    """Return the table of what each class pays to turn, and to enter each terrain."""
    lines = [
        [title_of(ship_class), costs.turn, *(costs.entering.get(each, DASH) for each in Terrain)]
        for ship_class, costs in COSTS.items()
    ]
    columns = ["Class", "A turn", *(each.capitalize() for each in Terrain)]
    note = "A dash bars her from that hex."
    return Table("Points for a step", Provenance.GAME, columns, lines, note)


def _ranges_table() -> Table:
    """Return the table of range bands, by poundage and ammunition."""

    def bands(pounds: int, ammo: Ammo) -> list[str]:
        return [
            format_range([inner + 1, last])
            for inner, last in pairwise([0, *RANGES[pounds, ammo].values()])
        ]

    poundages = sorted({pounds for pounds, _ in RANGES})
    lines = [[f"{lb} lb", *(cell for ammo in Ammo for cell in bands(lb, ammo))] for lb in poundages]
    columns = ["Weapon", *(title_of(band) for _ in Ammo for band in Band)]
    groups = [(title_of(ammo), len(Band)) for ammo in Ammo]
    return Table("Range in hexes", Provenance.GAME, columns, lines, groups=groups)


def _to_hit_table() -> Table:
    """Return the table of modifiers to the roll needed to hit."""
    terms = [
        *((f"{title_of(band)} range", number) for band, number in hits.RANGE_MODIFIERS.items()),
        *(
            (f"Firer{_APOSTROPHE}s move: {mode.words if mode else 'none'}", number)
            for mode, number in hits.MODE_MODIFIERS.items()
        ),
        *_movement_modifiers(),
        *((f"Target on {kind.words}", number) for kind, number in hits.COVER_MODIFIERS.items()),
    ]
    lines = [[words, format_modifier(number)] for words, number in terms]
    return Table("Added to the skill", Provenance.GAME, ["For", "Add"], lines)


def _movement_modifiers() -> list[tuple[str, int]]:
    """Return a label and a modifier for each span of hexes that a target may have moved."""
    farthest = hits.HEXES_PER_POINT * hits.MOST_FOR_MOVING
    runs = groupby(range(farthest + 1), lambda moved: hits.evasion_of(moved, Terrain.WATER).total)
    terms = []
    for number, run in runs:
        hexes = list(run)
        more = " or more" if hexes[-1] == farthest else ""
        terms.append((f"Target moved {format_range([hexes[0], hexes[-1]])} hexes{more}", number))
    return terms


def _chances_table() -> Table:
    """Return the table of the chance of making each number on 2d6."""
    numbers = range(hits.CAPTAINS_SKILL, _TOTALS.stop)
    line = ["Chance", *(f"{hits.chance_of(number):.0%}" for number in numbers)]
    return Table("The chance on 2d6", Provenance.GAME, ["Needed", *numbers], [line])


def _areas_table() -> Table:
    """Return the table of the area that each face of the d8 hits."""
    faces = range(1, len(hits.AREAS) + 1)
    return Table("Where it hits", Provenance.GAME, ["d8", *faces], [["Area", *hits.AREAS]])


def _grapeshot_table() -> Table:
    """Return the table of grapeshot's damage, by weapon and roll."""
    lines = [
        [ORDNANCE[key].name, *(damage[total] for total in _TOTALS)]
        for key, damage in GRAPESHOT.items()
    ]
    return Table("Grapeshot damage", Provenance.GAME, ["2d6", *_TOTALS], lines)
