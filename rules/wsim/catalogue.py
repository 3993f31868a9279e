"""Fleet lists, which are spreadsheets with a ship in each row, and the catalogue of ships.

The catalogue is the fleet list in data/ships.csv. Scenarios name their ships' builds from it.
"""

import re
from collections.abc import Callable
from decimal import Decimal
from itertools import islice
from typing import Annotated, Any, NamedTuple
from unicodedata import normalize

import msgspec
from msgspec import Meta, Struct

from rules.core.parsing.error_messages import quoted, remedy_for
from rules.core.parsing.spreadsheet import Cell, Columns, read_sheet
from rules.core.prose import counted
from rules.core.refusals import Malformed
from rules.core.scenario import Name
from rules.wsim.model.ship import Build
from rules.wsim.model.tables import DATA

MOST_SHIPS = 300

_MOST_COLUMNS_NAMED = 3
_Label = Annotated[str, Meta(max_length=80)]

_WHOLE_NUMBER = re.compile(r"([+-]?[0-9]{1,9})(?:[.,](?:0{1,2}|0{4,}))?")
"""Matches `74.0` and `74,00` as 74, but not `1,000`, which may be a thousand."""
_SCIENTIFIC = re.compile(r"[0-9](?:[.,][0-9]+)?[eE]\+?0?[0-9]")
_BETWEEN_SECTIONS = re.compile(r" ?[-+\u2010-\u2015\u2212] ?| ")
_KEPT_AS_TEXT = re.compile(r"""'(.*)|="(.*)\"""")
"""Matches the two ways to stop a spreadsheet from making a date."""
_DATE = re.compile(
    r"""
      \d+ \s? [-/.:] \s? \d+ \s? [/.:] \s? \d.*     # 3/3/2002, 03.03.02
    | \d{1,4} / \d+ | \d\d? \. \d\d? \.             # 3/3, 3.3.
    | (\d+ \D+)* (0\d | \d{4}) (\D.*)?              # 03-03-02, 2002-03-03
    | \d{5} ([.,]\d+)?                              # 37318, the days since 1900
    | \d\d? [-./ ]+ [^\W\d]{3,} \.? ([-./ ]+ \d+)?  # 3-Mar-02
    | [^\W\d]{3,} \.? [-./ ]+ \d\d?                 # Mar-03
    | \D+ \d\d? \D+ \d{4}                           # March 3, 2002
    """,
    re.VERBOSE,
)


class ListedShip(Struct, frozen=True):
    """One row of a fleet list."""

    name: Name
    nation: _Label
    engagement: _Label
    build: Build


class FleetList(Struct, frozen=True):
    """The ships that were read from a spreadsheet."""

    ships: list[ListedShip]
    ignored: list[str]
    """The headings of the columns that were not read."""


def _normalize(text: str) -> str:
    """Return a cell's plain text, without any marks that kept it from becoming a date."""
    kept = _KEPT_AS_TEXT.fullmatch(text)
    return normalize("NFKC", (kept[1] or kept[2] or "") if kept else text).strip()


def _read_keyword(text: str) -> str:
    return _normalize(text).casefold()


def _read_number(text: str) -> int:
    figure = _normalize(text)
    if _SCIENTIFIC.fullmatch(figure):
        figure = f"{Decimal(figure.replace(',', '.')).normalize():f}"
    if not (found := _WHOLE_NUMBER.fullmatch(figure)):
        raise ValueError(f"{quoted(text)} is not a plain whole number.")
    return int(found[1])


def _read_sections(text: str) -> list[int]:
    """Return the squares in each section of a cell such as `3-3-2`, or raise ValueError."""
    figure = _normalize(text)
    if _DATE.fullmatch(figure):
        raise ValueError(
            f"{quoted(text)} looks like a date: a spreadsheet turns sections such as 3-3-2 into "
            "one. Format the column as text and type them again, or write 3+3+2."
        )
    sections = [_WHOLE_NUMBER.fullmatch(each) for each in _BETWEEN_SECTIONS.split(figure)]
    if not all(sections):
        raise ValueError(f"{quoted(text)} is not the squares in each section, such as 3-3-2.")
    return [int(each[1]) for each in sections if each]


class _Column(NamedTuple):
    """The struct field that a column fills, and the function that reads its cells."""

    field: str
    read: Callable[[str], object]


_COLUMNS = {
    "engagement": _Column("engagement", str),
    "name": _Column("name", str),
    "nation": _Column("nation", str),
    "rate": _Column("rate", _read_number),
    "class": _Column("ship_class", _read_number),
    "crew_quality": _Column("quality", _read_keyword),
    "battle_speed": _Column("battle_speed", _read_number),
    "full_speed": _Column("full_speed", _read_number),
    "turning": _Column("turning", _read_number),
    "hull": _Column("hull", _read_number),
    "crew": _Column("crew", _read_sections),
    "guns": _Column("guns", _read_number),
    "carronades": _Column("carronades", _read_number),
    "rigging": _Column("rigging", _read_sections),
    "points": _Column("points", _read_number),
}
_OPTIONAL = "engagement", "nation"
_HEADER = Columns(
    required=tuple(name for name in _COLUMNS if name not in _OPTIONAL),
    optional=_OPTIONAL,
    aliases={column.field: name for name, column in _COLUMNS.items()},
)
_FIELD_TYPES = {
    field.name: field.type for kind in (ListedShip, Build) for field in msgspec.structs.fields(kind)
}


def read_fleet_list(data: bytes) -> FleetList:
    """Return the ships in a CSV file, or raise Malformed with the rows and columns at fault."""
    sheet = read_sheet(data, _HEADER)
    rows = list(islice(sheet.rows, MOST_SHIPS + 1))
    if not rows:
        raise Malformed("There are no ships under the header.")
    if len(rows) > MOST_SHIPS:
        last = rows[-1]["name"].row
        raise Malformed(f"Row {last} is one ship too many: the limit is {MOST_SHIPS}.")

    faults: dict[str, list[str]] = {}
    figures = [_read_row(row, faults) for row in rows]
    if faults:
        raise Malformed(_summarize_faults(list(faults.values())))

    ships = [_listed_ship(**each) for each in figures]
    _check_names(ships, [row["name"] for row in rows])
    return FleetList(ships, sheet.ignored)


def is_fleet_list(data: bytes) -> bool:
    """Return whether the file has a fleet list's header, whatever is wrong with its rows."""
    try:
        read_sheet(data, _HEADER)
    except Malformed:
        return False
    return True


def _read_row(row: dict[str, Cell], faults: dict[str, list[str]]) -> dict[str, Any]:
    """Return a row's values by field, and add each bad cell to `faults`.

    The faults are collected by column, so that one message can name all that needs mending.
    """
    filled = [cell for cell in row.values() if cell.raw.strip()]
    if len(filled) == 1:
        cause = (
            f"{quoted(filled[0].raw)} is alone in its row. Give a whole ship, or delete the row."
        )
        raise Malformed(f"{filled[0].place}: {cause}")

    figures = {}
    for name, cell in row.items():
        try:
            figures[_COLUMNS[name].field] = _read_cell(cell)
        except ValueError as fault:
            faults.setdefault(name, []).append(f"{cell.place}: {fault}")
    return figures


def _read_cell(cell: Cell) -> object:
    """Return a cell's value, checked against the limits of the struct's own field."""
    column, text = _COLUMNS[cell.column], cell.text()
    if not text and cell.column not in _OPTIONAL:
        raise ValueError("the cell is empty.")

    value, kind = column.read(text), _FIELD_TYPES[column.field]
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        remedy = remedy_for(error, value, kind)
        raise ValueError(f"{quoted(text)} will not do. {remedy}.") from error


def _summarize_faults(by_column: list[list[str]]) -> str:
    named, others = by_column[:_MOST_COLUMNS_NAMED], by_column[_MOST_COLUMNS_NAMED:]
    more = f" There are faults in {counted(len(others), 'more column')}."
    return " ".join(map(_summarize_column, named)) + more * bool(others)


def _summarize_column(faults: list[str]) -> str:
    others = f" That column has {counted(len(faults) - 1, 'more fault')}."
    return faults[0] + others * (len(faults) > 1)


def _listed_ship(name: str, nation: str = "", engagement: str = "", **build: Any) -> ListedShip:
    return ListedShip(name, nation, engagement, Build(**build))


def _check_names(ships: list[ListedShip], cells: list[Cell]) -> None:
    """Raise Malformed if a name is repeated for the same nation and engagement.

    Two nations may each have a Neptune, and a ship may be in two engagements.
    """
    rows: dict[tuple[str, ...], int] = {}
    for ship, cell in zip(ships, cells, strict=True):
        key = tuple(each.casefold() for each in (ship.engagement, ship.nation, ship.name))
        if rows.setdefault(key, cell.row) != cell.row:
            cause = f"{quoted(ship.name)} is in row {rows[key]} already. Rename or delete one."
            raise Malformed(f"{cell.place}: {cause}")


def describe_fleet_list(fleet: FleetList) -> list[str]:
    """Return lines of text that give each ship's figures, and any columns that were not read."""
    lines = [f"A fleet list of {counted(len(fleet.ships), 'ship')}:"]
    lines += (f"  {_describe_ship(ship)}" for ship in fleet.ships)
    return lines + [f"Columns that were not read: {', '.join(fleet.ignored)}"] * bool(fleet.ignored)


def _describe_ship(ship: ListedShip) -> str:
    origin = ", ".join(filter(None, (ship.nation, ship.engagement)))
    build = msgspec.structs.asdict(ship.build)
    figures = ", ".join(
        f"{name.replace('_', ' ')} {_format_figure(build[column.field])}"
        for name, column in _COLUMNS.items()
        if column.field in build
    )
    return f"{ship.name} ({origin}): {figures}" if origin else f"{ship.name}: {figures}"


def _format_figure(figure: object) -> str:
    return "-".join(map(str, figure)) if isinstance(figure, tuple) else str(figure)


SHIPS = read_fleet_list((DATA / "ships.csv").read_bytes()).ships
CATALOGUE = {f"{ship.engagement}/{ship.name}": ship.build for ship in SHIPS}
"""Each build, by `engagement/name`."""
