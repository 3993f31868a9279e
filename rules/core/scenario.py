"""What the scenarios of every game have in common: sides, posts and values drawn at random."""

from collections.abc import Sequence
from typing import Annotated, Literal, TypeVar
from unicodedata import normalize

from msgspec import Meta, Struct

from rules.core.audience import GM, SPECTATORS
from rules.core.dice import Dice
from rules.core.parsing.error_messages import quoted

_ID_FORM = {"form": "an id of small letters, digits and hyphens, such as `royal-oak`"}

Id = Annotated[str, Meta(pattern=r"^[a-z0-9][a-z0-9-]*\Z", max_length=40, extra=_ID_FORM)]
Name = Annotated[str, Meta(min_length=1, max_length=80)]

_RESERVED = (GM, SPECTATORS, "all", "side")


class Side(Struct, frozen=True, forbid_unknown_fields=True):
    """One of the parties to a game."""

    id: Id
    name: Name

    def __post_init__(self) -> None:
        if self.id in _RESERVED:
            raise ValueError(f"A side cannot be called `{self.id}`")


class Post(Struct, frozen=True):
    """A ship, or a job aboard: the least that one person can be given to command."""

    id: str
    name: str
    side: str
    ship: str
    """The name of its ship, or empty for a fleet's post. A ship's first post is her captain's."""


def fleet_post(side: str) -> Post:
    """Return the nameless post of a side whose ships are all concealed."""
    return Post(f"{side}/fleet", "The fleet", side, "")


class Scenario(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The fields that every game's scenario file has."""

    format: Literal[1]
    ruleset: str
    id: Annotated[str, Meta(max_length=80)]
    title: Name
    dateline: Annotated[str, Meta(max_length=80)] = ""
    briefing: Annotated[str, Meta(max_length=2000)] = ""
    sides: Annotated[tuple[Side, ...], Meta(min_length=1, max_length=8)]

    def __post_init__(self) -> None:
        if len(self.side_ids) != len(set(self.side_ids)):
            raise ValueError("Two sides have the same id")

    @property
    def side_ids(self) -> list[str]:
        return [side.id for side in self.sides]


def fault_in_names(scenario: Scenario) -> str | None:
    """Return why players could not tell the sides apart by name, with the field's path, or None.

    The editor will not save such a scenario. Reading one does not check this, so that a file or a
    table that already has one still opens.
    """
    seen: set[str] = set()
    for index, side in enumerate(scenario.sides):
        name = " ".join(normalize("NFKC", side.name).casefold().split())
        if name in seen:
            cause = f"Two sides are called {quoted(side.name)}. Give one of them another name"
            return f"{cause} - at `$.sides[{index}].name`."
        seen.add(name)
    return None


T = TypeVar("T")
Others = Annotated[tuple[T, ...], Meta(max_length=100)]
"""Values of which one is drawn in secret, so that reading the file gives little away."""


def draw(values: Sequence[T], dice: Dice, *label: str | int) -> T:
    """Return one of the values, each as likely as the rest. A single value needs no roll."""
    return values[dice.roll(*label, sides=len(values)).face - 1 if len(values) > 1 else 0]
