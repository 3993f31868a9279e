"""What a game offers its rule pages: the tables, diagrams and figures that its rules work out.

The prose is in templates/reference/<game>/.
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
    """A table on a rule page."""

    title: str
    mark: Provenance
    columns: Sequence[object]
    rows: Sequence[Sequence[object]]
    """The first cell of each is its heading."""
    note: str = ""
    groups: Sequence[tuple[str, int]] = ()
    """Headings above the columns after the first, each with the number that it spans."""
    wordy: bool = False
    """Whether its cells are phrases, which may wrap."""


class Panel(Struct, frozen=True):
    """One picture in a diagram."""

    caption: str
    description: str
    """What it shows, for those who cannot see it."""
    scene: Struct
    """What the game's script draws."""


class Diagram(Struct, frozen=True):
    caption: str
    panels: Sequence[Panel]


class Reference(Struct, frozen=True, kw_only=True):
    """All that a game's rule pages read from its code."""

    rules: Mapping[str, Rule]
    tables: Mapping[str, Table] = {}
    diagrams: Mapping[str, Diagram] = {}
    numbers: Mapping[str, object] = {}
    """Figures that the prose quotes."""
    kit: Struct | None = None
    """Whatever else the game's script needs, for its drawings and forms."""


def rules_in(rulebook: ModuleType, uncited: Sequence[Rule] = ()) -> dict[str, Rule]:
    """Return, by id, every rule that a module defines and those that nothing cites."""
    cited = (rule for rule in vars(rulebook).values() if isinstance(rule, Rule))
    return {rule.id: rule for rule in (*uncited, *cited)}


def options_table(usual: Struct) -> Table:
    """Return a table of a game's options, with their usual values and meanings."""
    lines = [[each.title, each.value_in_words, each.description] for each in option_fields(usual)]
    return Table(
        "The options", Provenance.RULING, ["Option", "Usually", "Meaning"], lines, wordy=True
    )


def format_range(numbers: Sequence[int]) -> str:
    """Return the least and greatest numbers joined by a dash, or a dash alone for none."""
    return DASH.join(map(str, sorted({min(numbers), max(numbers)}))) if numbers else DASH


def format_modifier(number: int) -> str:
    """Return a modifier with its sign, using a true minus sign."""
    return f"{number:+}".replace("-", "\N{MINUS SIGN}") if number else "0"


class Shading(Struct, frozen=True):
    """Hexes that are tinted in a diagram."""

    hexes: Sequence[Hex]
    tint: str


class HexLabel(Struct, frozen=True):
    """Text that is written on a hex in a diagram."""

    at: Hex
    text: str
    kind: str = "label"
