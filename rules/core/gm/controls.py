"""An overrule replaces one piece of a game, such as a ship or the wind, with a validated struct."""

import re
import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Meta, Struct

from rules.core.dice import Dice
from rules.core.events import Event, Ruled
from rules.core.refusals import Malformed, Rule
from rules.core.structs import parse

StateT = TypeVar("StateT")
FormT = TypeVar("FormT", bound="Form")

ON_THE_CHART = Meta(extra_json_schema={"spot": True})
"""For a field that is a pair of coordinates. The page lets the GM tap the place."""


def number_labels(*labels: str) -> Meta:
    """For a number that people know by a name. The first label is that of its least value."""
    return Meta(extra_json_schema={"labels": list(labels)})


class Form(Struct, kw_only=True, forbid_unknown_fields=True):
    """The page draws it from its schema, so each field has a `title`.

    A field is a number, a flag, text, a choice, a list of numbers or a place on the chart.
    """


@dataclass(frozen=True, kw_only=True)
class GmControl(Generic[StateT, FormT]):
    """A kind of thing that the GM can change. Each function leaves the given state as it was.

    They refuse an impossible value with `impossible`. Their events are the ruling, as each
    audience can see it.
    """

    title: str
    form: type[FormT]
    read: Callable[[StateT], Mapping[str, FormT]]
    """Those that there are, by key. One with a `name` goes by it."""
    change: Callable[[StateT, str, FormT, Dice], tuple[StateT, list[Event]]]
    blank: Callable[[StateT], FormT] | None = None
    """What a new one starts as, if any can be added."""
    add: Callable[[StateT, FormT, Dice], tuple[StateT, list[Event]]] | None = None
    remove: Callable[[StateT, str, Dice], tuple[StateT, list[Event]]] | None = None
    choices: Callable[[StateT], Mapping[str, Mapping[str, str]]] | None = None
    """For text fields whose choices the schema cannot list: by field, each value with its name."""


def invalid_field(field: str, reason: str) -> Malformed:
    return Malformed(f"{reason} - at `{field}`.")


def id_from_name(name: str) -> str:
    """For a new ship. It has no number, which would tell of ships that are unseen."""
    words = "-".join(re.findall(r"[a-z0-9]+", name.lower()))[:30].strip("-")
    return words if words and name.isascii() else f"ship-{zlib.crc32(name.encode()):x}"


def with_changes(form: FormT, changes: Mapping[str, Any]) -> FormT:
    return parse(msgspec.to_builtins(form) | dict(changes), type(form))


OVERRULING = Rule("overruling", "The GM's rulings")


def ruling(words: str) -> Ruled:
    return Ruled(text=f"The GM rules that {words}.", rule=OVERRULING)
