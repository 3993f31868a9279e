"""Reads CSV: the spreadsheets that people save, and the games' own printed tables."""

import csv
import re
from collections.abc import Iterator, Mapping
from io import StringIO
from itertools import islice
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple
from unicodedata import category, normalize

import webencodings

from rules.core.parsing.error_messages import quoted
from rules.core.prose import listed
from rules.core.refusals import Malformed

LAST_HEADER_ROW = 100
MOST_COLUMNS = 100

_LONGEST_CELL = 200
_DELIMITERS = ",;\t"
_DECLARED_DELIMITER = re.compile(r'"?sep=([,;\t|])"?[,;\t ]*(?:\r\n?|\n)', re.IGNORECASE)
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u2060\ufeff]")
_SAVE_AS = "Save the sheet as “CSV UTF-8”."
_OPEN_QUOTE = "a cell opens a quotation mark, and does not close it."


class Cell(NamedTuple):
    """One cell of a spreadsheet, which can say where it is."""

    row: int
    """The row's number, counted from 1 as the spreadsheet does."""
    position: int
    column: str
    raw: str

    @property
    def place(self) -> str:
        return f"Row {self.row}, column {_letters(self.position)} (`{self.column}`)"

    def text(self) -> str:
        """Return the text without stray spaces, or raise `ValueError` if it cannot be read."""
        text = _tidy(self.raw)
        if len(text) > _LONGEST_CELL:
            raise ValueError(f"{quoted(text)} is far too long.")
        if "\N{REPLACEMENT CHARACTER}" in text:
            raise ValueError(f"{quoted(text)} has a letter that is not in Unicode. {_SAVE_AS}")
        if any(category(each) == "Cc" for each in set(text)):
            raise ValueError(f"{quoted(text)} holds a control character.")
        return normalize("NFC", text)


class Columns:
    """The columns that a sheet must or may have, and the other headings that they go by."""

    def __init__(
        self, required: tuple[str, ...], optional: tuple[str, ...], aliases: Mapping[str, str]
    ) -> None:
        self.required = required
        names = {name: name for name in required + optional} | dict(aliases)
        self._names = {_bare(heading): name for heading, name in names.items()}

    def named(self, heading: str) -> str | None:
        """Return the column that a heading means, ignoring case, spaces and punctuation."""
        return self._names.get(_bare(heading))

    def among(self, cells: list[str]) -> set[str]:
        """Return the columns that some cells name."""
        return {name for cell in cells[:MOST_COLUMNS] if cell and (name := self.named(cell))}


class Sheet(NamedTuple):
    """What was read from a spreadsheet."""

    rows: Iterator[dict[str, Cell]]
    """The rows under the header that fill a known column, each read as it is asked for."""
    ignored: list[str]
    """The headings that name no known column."""


class _Line(NamedTuple):
    number: int
    cells: list[str]
    delimiter: str

    def fault(self, position: int, cause: str) -> Malformed:
        return Malformed(f"Row {self.number}, column {_letters(position)}: {cause}")


def read_sheet(data: bytes, columns: Columns) -> Sheet:
    """Read a CSV file as a spreadsheet saved it, or raise `Malformed`, naming the row."""
    # A code page could only be guessed at, so its letters are marked here and refused by the cell.
    text, _ = webencodings.decode(data, "utf-8", errors="replace")
    if not text.strip():
        raise Malformed("That file is empty.")
    delimiters = _DELIMITERS
    if declared := _DECLARED_DELIMITER.match(text):  # Excel does not count this line as a row.
        text, delimiters = text[declared.end() :], declared[1]

    header = _find_header(text, delimiters, columns)
    headings = map(_tidy, header.cells[:MOST_COLUMNS])
    ignored = [heading for heading in headings if heading and not columns.named(heading)]
    return Sheet(_rows(_from_header(text, header, columns), columns), ignored)


def _lines(text: str, delimiter: str) -> Iterator[_Line]:
    """Yield the rows that are not blank."""
    reader = csv.reader(StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            if cells and _tidy("".join(cells)):
                yield _Line(number, cells, delimiter)
    except csv.Error as error:
        cause = f"Row {number + 1} has a cell that is far too long. Perhaps {_OPEN_QUOTE}"
        raise Malformed(cause) from error


def _find_header(text: str, delimiters: str, columns: Columns) -> _Line:
    """Return the first row that names the columns, under whichever delimiter splits it so."""
    top = "".join(islice(StringIO(text, newline=""), LAST_HEADER_ROW))[: csv.field_size_limit()]
    lines = sorted(line for delimiter in delimiters for line in _lines(top, delimiter))
    if header := next((line for line in lines if _is_header(line, columns)), None):
        return header

    if "\0" in top:
        raise Malformed(f"That file is not text, or is UTF-16 with no byte-order mark. {_SAVE_AS}")
    for line in lines:
        _check_quotes(line, columns)
    raise Malformed(
        f"No header was found in the first {LAST_HEADER_ROW} rows. One row must name the columns "
        f"{listed(columns.required)}, with commas, semicolons or tabs between them."
    )


def _is_header(line: _Line, columns: Columns) -> bool:
    """Return whether a row names so many columns that it cannot be a title or a ship."""
    return len(columns.among(line.cells)) >= len(columns.required) // 3


def _from_header(text: str, header: _Line, columns: Columns) -> Iterator[_Line]:
    """Yield the header and the rows below it.

    A title above it is passed over, but rows of figures that sorting has put there are refused.
    """
    for line in _lines(text, header.delimiter):
        if line.number >= header.number:
            yield line
        elif sum(cell[:1].isdigit() for cell in line.cells) > len(columns.required) // 2:
            cause = f"Row {line.number} has figures, but is above the header"
            raise Malformed(f"{cause}, which is row {header.number}. Move the header up.")


def _rows(lines: Iterator[_Line], columns: Columns) -> Iterator[dict[str, Cell]]:
    """Yield each row's cells by column. Where lists were pasted together, each has its header."""
    positions: dict[str, int] = {}
    header: list[str] = []
    for line in lines:
        if line.cells == header:
            continue
        _check_quotes(line, columns)
        if _is_header(line, columns):
            positions, header = _positions(line, columns), line.cells
            continue

        _check_width(line, len(header))
        cells = line.cells + [""] * (len(header) - len(line.cells))
        if _tidy("".join(cells[at] for at in positions.values())):
            yield {name: Cell(line.number, at, name, cells[at]) for name, at in positions.items()}


def _positions(header: _Line, columns: Columns) -> dict[str, int]:
    if _tidy("".join(header.cells[MOST_COLUMNS:])):
        raise Malformed(f"Row {header.number} names more than {MOST_COLUMNS} columns.")

    positions: dict[str, int] = {}
    for position, heading in enumerate(header.cells[:MOST_COLUMNS]):
        if (name := columns.named(heading)) in positions:
            first = _letters(positions[name])
            raise header.fault(position, f"`{name}` is column {first} already. Keep one.")
        if name:
            positions[name] = position

    if missing := [f"`{name}`" for name in columns.required if name not in positions]:
        raise Malformed(f"Row {header.number} is the header, and it lacks {listed(missing)}.")
    return positions


def _check_quotes(line: _Line, columns: Columns) -> None:
    """Refuse an unclosed quotation mark, which would silently swallow the rows below it."""
    for position, cell in enumerate(line.cells):
        has_rows = cell.count(line.delimiter) >= len(columns.required) - 1
        if has_rows and ("\n" in cell or "\r" in cell):
            raise line.fault(position, _OPEN_QUOTE)


def _check_width(line: _Line, width: int) -> None:
    for position, cell in enumerate(line.cells[width:], width):
        if cell and _tidy(cell):
            cause = f"{quoted(cell)} is beyond the header's last column."
            advice = f"A cell that holds {line.delimiter!r} needs quotation marks round it."
            raise line.fault(position, f"{cause} {advice}")


def _tidy(text: str) -> str:
    return " ".join(_INVISIBLE.sub("", text).split())


def _bare(heading: str) -> str:
    """Return a heading's letters and digits in small letters.

    NUL characters are kept, so that UTF-16 which was read as UTF-8 has no header.
    """
    return re.sub(r"[^\w\0]|_", "", heading).casefold()


def _letters(position: int) -> str:
    """Return a column's name: A to Z, then AA."""
    before, last = divmod(position, len(ascii_uppercase))
    return (_letters(before - 1) if before else "") + ascii_uppercase[last]


def read_rows(file: Path) -> list[dict[str, str]]:
    """Return the rows of one of a game's own data files."""
    with file.open(encoding="utf-8", newline="") as lines:
        return list(csv.DictReader(lines))
