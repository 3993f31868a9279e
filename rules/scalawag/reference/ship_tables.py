"""The tables for building, bringing and moving a ship. Every figure is one that the rules read."""

from collections import Counter

from rules.core.reference import DASH, Provenance, Table, format_modifier, options_table
from rules.scalawag.design import Design
from rules.scalawag.options import Options
from rules.scalawag.reference.cells import title
from rules.scalawag.stock import STOCK, StockShip
from rules.scalawag.tables import ARMOR, COSTS, HULLS, ORDNANCE
from rules.scalawag.terms import Ammo, Area, Mode, Mount, Terrain

_TIMES = "\N{NO-BREAK SPACE}\N{MULTIPLICATION SIGN}\N{NO-BREAK SPACE}"


def tables() -> dict[str, Table]:
    return {
        "tonnage": _tonnage(),
        "health": _health(),
        "armor": _armor(),
        "weapons": _weapons(),
        "stock": _stock(),
        "stock-health": _stock_health(),
        "options": options_table(Options()),
        "costs": _costs(),
    }


def _tonnage() -> Table:
    lines = [
        [
            tons,
            title(hull.ship_class),
            hull.armor_limit,
            hull.points[Mount.BOW],
            hull.points[Mount.PORT],
            *hull.speeds.values(),
        ]
        for tons, hull in HULLS.items()
    ]
    columns = ["Tons", "Class", "Armor", "Bow", "Each side", *map(title, Mode)]
    groups = [("Hull", 2), ("Weapon points", 2), ("Movement points", len(Mode))]
    note = "The class at 45 tons is the source\N{RIGHT SINGLE QUOTATION MARK}s."
    return Table("Budgets and speeds", Provenance.GAME, columns, lines, note, groups)


def _health() -> Table:
    lines = [[tons, *hull.health.values()] for tons, hull in HULLS.items()]
    return Table("Health without armor", Provenance.GAME, ["Tons", *map(title, Area)], lines)


def _armor() -> Table:
    lines = [
        [title(material), each.cost, format_modifier(each.health)]
        for material, each in ARMOR.items()
    ]
    return Table("A layer of armor", Provenance.SOURCE, ["Material", "Cost", "Health"], lines)


def _weapons() -> Table:
    lines = [
        [each.name, each.points, each.damage, ", ".join(each.ammo)] for each in ORDNANCE.values()
    ]
    return Table("The weapons", Provenance.GAME, ["Weapon", "Points", "Damage", "Fires"], lines)


def _stock() -> Table:
    lines = [[ship.design.name, _described(ship)] for ship in STOCK.values()]
    return Table("The stock ships", Provenance.RULING, ["Ship", "What she is"], lines, wordy=True)


def _described(ship: StockShip) -> str:
    design = ship.design
    size = f"{title(design.hull.ship_class)}, {design.tons} tons."
    return f"{size} {ship.note}\n{_armament(design)}\nMagazine: {_magazine(design)}."


def _armament(design: Design) -> str:
    bow, port, starboard = (_battery(design, mount) for mount in Mount)
    sides = {"Each side": port} if port == starboard else {"Port": port, "Starboard": starboard}
    return " ".join(f"{where}: {guns}." for where, guns in (sides | {"Bow": bow}).items() if guns)


def _battery(design: Design, mount: Mount) -> str:
    names = Counter(each.ordnance.name for each in design.weapons if each.mount is mount)
    return ", ".join(f"{count}{_TIMES}{name}" for name, count in names.items())


def _magazine(design: Design) -> str:
    return ", ".join(f"{design.magazine[ammo]} {ammo}" for ammo in Ammo if design.magazine[ammo])


def _stock_health() -> Table:
    lines = [[ship.design.name, *map(ship.design.health, Area)] for ship in STOCK.values()]
    return Table("Their health", Provenance.RULING, ["Ship", *map(title, Area)], lines)


def _costs() -> Table:
    lines = [
        [title(ship_class), costs.turn, *(costs.entering.get(each, DASH) for each in Terrain)]
        for ship_class, costs in COSTS.items()
    ]
    columns = ["Class", "A turn", *(each.capitalize() for each in Terrain)]
    return Table(
        "Points for a step", Provenance.GAME, columns, lines, "A dash bars her from that hex."
    )
