"""What a game offers its reference page: all that is read from its data or worked out by its rules.

The prose is in templates/reference/<game>/.

MERGED: What the reference's figures share, in any game that is played on hexes.
"""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from types import ModuleType

from msgspec import Struct

from rules.core.forms import option_fields
from rules.core.hexes import Hex
from rules.core.refusals import Rule

DASH = "\N{EN DASH}"


class Provenance(StrEnum):
    """Where a rule comes from."""

    SOURCE = "source"
    GAME = "game"
    RULING = "ruling"


class Table(Struct, frozen=True):
    title: str
    mark: Provenance
    columns: Sequence[object]
    rows: Sequence[Sequence[object]]
    """The first cell of each is its heading."""
    note: str = ""
    groups: Sequence[tuple[str, int]] = ()
    """Headings above the columns after the first, each with the number that it spans."""
    wordy: bool = False
    """Its cells are phrases, which may wrap."""


class Panel(Struct, frozen=True):
    caption: str
    description: str
    """What it shows, for those who cannot see it."""
    scene: Struct
    """What the game's script draws."""


class Diagram(Struct, frozen=True):
    caption: str
    panels: Sequence[Panel]


class Reference(Struct, frozen=True, kw_only=True):
    rules: Mapping[str, Rule]
    tables: Mapping[str, Table] = {}
    diagrams: Mapping[str, Diagram] = {}
    numbers: Mapping[str, object] = {}
    """Figures that the prose quotes."""
    kit: Struct | None = None
    """Whatever else the game's script needs, for its drawings and forms."""


def rules_in(rulebook: ModuleType, uncited: Sequence[Rule] = ()) -> dict[str, Rule]:
    """By id: all that the module defines, and those that no refusal or log line cites."""
    cited = (rule for rule in vars(rulebook).values() if isinstance(rule, Rule))
    return {rule.id: rule for rule in (*uncited, *cited)}


def options_table(usual: Struct) -> Table:
    lines = [[each.title, each.value_in_words, each.description] for each in option_fields(usual)]
    return Table(
        "The options", Provenance.RULING, ["Option", "Usually", "Meaning"], lines, wordy=True
    )


def format_range(numbers: Sequence[int]) -> str:
    """From the least to the greatest, as a table prints it. A dash alone is none."""
    return DASH.join(map(str, sorted({min(numbers), max(numbers)}))) if numbers else DASH


def format_modifier(number: int) -> str:
    """A modifier as a table prints it, with a true minus sign."""
    return f"{number:+}".replace("-", "\N{MINUS SIGN}") if number else "0"


class Shading(Struct, frozen=True):
    hexes: Sequence[Hex]
    tint: str


class HexLabel(Struct, frozen=True):
    at: Hex
    text: str
    kind: str = "label"
