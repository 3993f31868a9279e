"""How a GM overrules a game: by replacing a part of it, such as a ship, with a validated form."""

import re
import zlib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Meta, Struct

from rules.core.dice import Dice
from rules.core.events import Event, Ruled
from rules.core.refusals import Malformed, Rule
from rules.core.structs import parse

StateT = TypeVar("StateT")
ContextT = TypeVar("ContextT")
FormT = TypeVar("FormT", bound="Form")

ON_THE_CHART = Meta(extra_json_schema={"spot": True})
"""Marks a field as a pair of coordinates, which the GM can give by tapping the chart."""


def number_labels(*labels: str) -> Meta:
    """Return an annotation that names a number's values, beginning with the least."""
    return Meta(extra_json_schema={"labels": list(labels)})


def compass_labels(points: Iterable[str]) -> Meta:
    """Return an annotation that names a heading's values after the points of a compass."""
    return number_labels(*(point.capitalize() for point in points))


class Form(Struct, kw_only=True, forbid_unknown_fields=True):
    """The values that a GM can set. The page draws it from its schema, so fields need titles.

    A field is a number, a flag, text, a choice, a list of numbers or a place on the chart.
    """


@dataclass(frozen=True, kw_only=True)
class GmControl(Generic[StateT, FormT]):
    """A kind of thing that the GM can change, with the functions that change it.

    Each function leaves the given state as it was, and refuses an impossible value with
    `invalid_field`. It returns the new state, and the ruling as each audience may see it.
    """

    title: str
    form: type[FormT]
    read: Callable[[StateT], Mapping[str, FormT]]
    """Return a filled-in form for each one that there is, by key. A `name` field labels it."""
    change: Callable[[StateT, str, FormT, Dice], tuple[StateT, list[Event]]]
    blank: Callable[[StateT], FormT] | None = None
    """Return the form that a new one starts as, if any can be added."""
    add: Callable[[StateT, FormT, Dice], tuple[StateT, list[Event]]] | None = None
    remove: Callable[[StateT, str, Dice], tuple[StateT, list[Event]]] | None = None
    choices: Callable[[StateT], Mapping[str, Mapping[str, str]]] | None = None
    """Return the choices that the schema cannot list: by field, each value with its name."""


def reconciling(
    begin: Callable[[StateT, Dice], ContextT],
    finish: Callable[[ContextT, StateT], tuple[StateT, list[Event]]],
) -> Callable[[Callable[..., None]], Callable[..., tuple[StateT, list[Event]]]]:
    """Return a decorator that turns a function which changes a context into one for a `GmControl`.

    The decorated function takes a state first and the dice last. It makes a context with `begin`
    and changes it. Then `finish`, which is also given the old state, brings the rest into line.
    """

    def decorate(change: Callable[..., None]) -> Callable[..., tuple[StateT, list[Event]]]:
        def overrule(state: StateT, *arguments: Any) -> tuple[StateT, list[Event]]:
            context = begin(state, arguments[-1])
            change(context, *arguments[:-1])
            return finish(context, state)

        return overrule

    return decorate


def invalid_field(field: str, reason: str) -> Malformed:
    """Return a refusal that the page shows beside the named field."""
    return Malformed(f"{reason} - at `{field}`.")


def id_from_name(name: str) -> str:
    """Return an id for a new ship. It is not numbered, since that would betray unseen ships."""
    words = "-".join(re.findall(r"[a-z0-9]+", name.lower()))[:30].strip("-")
    return words if words and name.isascii() else f"ship-{zlib.crc32(name.encode()):x}"


def with_changes(form: FormT, changes: Mapping[str, Any]) -> FormT:
    """Return a form with some values replaced, or raise `Malformed` if one is not valid."""
    return parse(msgspec.to_builtins(form) | dict(changes), type(form))


OVERRULING = Rule("overruling", "The GM's rulings")


def ruling(words: str) -> Ruled:
    """Return the event that announces a GM's ruling."""
    return Ruled(text=f"The GM rules that {words}.", rule=OVERRULING)


def fog_ruling(distance: str | None) -> Ruled:
    """Return the event that announces how far lookouts see, or with None that the fog lifts."""
    return ruling(f"fog hides all beyond {distance}" if distance else "the fog lifts")
