"""msgspec's errors in a player's words, with the choices that would have been accepted."""

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from enum import EnumType
from types import UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

import msgspec
from msgspec import Meta, Struct

_LONGEST_QUOTATION = 40
_LONGEST_CAUSE = 600
_HARMLESS = "\xa0\u202f\u3000\u200c\u200d"
"""Spaces, and the joiners that emoji and some scripts need."""
_TYPES = {
    "int": "a whole number",
    "float": "a number",
    "str": "text",
    "bool": "true or false",
    "array": "a list",
    "object": "an object",
    "null": "nothing",
}
_SIGNS = {">=": "at least", "<=": "at most", ">": "more than", "<": "less than"}
_ERROR = re.compile(r"(?s)(?P<fault>.*?)(?: - at (?P<key>`key` in )?`\$(?P<path>[^`]{0,300})`)?")
_STEP = re.compile(r"\.([^.\[]+)|\[(\d+|\.\.\.)\]")


class _Spot(NamedTuple):
    """A place in the data, and the type that belongs there."""

    path: str
    value: Any
    kind: Any


def printable(text: str) -> str:
    """A name from a file must neither break a line nor command a terminal."""
    return "".join(
        each if each.isprintable() or each in _HARMLESS else ascii(each)[1:-1] for each in text
    )


def quoted(text: str) -> str:
    """Somebody's own text, cut short for a message."""
    return f"“{printable(text[:_LONGEST_QUOTATION])}{'…' * (len(text) > _LONGEST_QUOTATION)}”"


def in_plain_words(error: msgspec.ValidationError, data: object, kind: Any, root: str = "") -> str:
    """Why `data` is no `kind`, with no full stop. The path to the fault begins with `root`."""
    parts = _ERROR.fullmatch(str(error))
    assert parts
    spot = _follow(parts["path"] or "", _Spot("", data, kind))
    if parts["key"]:
        keyed = _option(spot.kind, dict)
        spot = spot._replace(value=None, kind=get_args(keyed)[0] if keyed else None)

    path = root + spot.path if root else spot.path.removeprefix(".")
    place = f" - at {'a key of ' if parts['key'] else ''}`{path}`" if spot.path else ""
    return _reworded(parts["fault"], spot) + place


def _reworded(fault: str, spot: _Spot) -> str:
    if found := re.fullmatch(r"Invalid (?:enum )?value (.*)", fault, re.DOTALL):
        choices = _choices(spot.kind)
        given = quoted(found[1][1:-1]) if found[1][0] in "'\"" else found[1][:_LONGEST_QUOTATION]
        return f"Expected {_one_of(choices)}, got {given}" if choices else fault
    if found := re.fullmatch(r"Object contains unknown field `(.*)`", fault, re.DOTALL):
        return _unknown_field(found[1], _fields(spot.kind))
    if found := re.fullmatch(r"Object missing required field (`.*`)", fault):
        return f"The required field {found[1]} is missing"
    if "matching regex" in fault and (form := _form_of(spot.kind)):
        return f"Expected {form}"
    return _expectation(fault) if fault.startswith("Expected `") else fault[:_LONGEST_CAUSE]


def _expectation(fault: str) -> str:
    fault = re.sub(r"`([a-z| ]+)`", _types_in_words, fault)
    fault = re.sub(r" of length ([<>]=)", r" whose length is\1", fault)
    for sign, words in _SIGNS.items():
        fault = fault.replace(f"is{sign}", f"is {words}").replace(f" {sign} ", f" of {words} ")
    return fault


def _types_in_words(types: re.Match[str]) -> str:
    return " or ".join(_TYPES.get(name, name) for name in types[1].split(" | "))


def _one_of(choices: Iterable[object]) -> str:
    *others, last = (f"`{choice}`" for choice in choices)
    return f"{', '.join(others)} or {last}" if others else last


def _unknown_field(name: str, fields: Mapping[str, Any]) -> str:
    name = name[:_LONGEST_QUOTATION]
    fault = f"There is an unknown field `{name}`"
    if meant := get_close_matches(name.strip().lower(), fields, n=1, cutoff=0.7):
        return f"{fault} (try `{meant[0]}`)"
    return f"{fault} (a field is {_one_of(fields)})" if fields else fault


def _follow(path: str, spot: _Spot) -> _Spot:
    """msgspec writes `[...]` for a key, so the key is found again."""
    for name, index in _STEP.findall(path):
        if name:
            value = spot.value.get(name) if isinstance(spot.value, Mapping) else None
            spot = _Spot(f"{spot.path}.{name}", value, _fields(spot.kind).get(name))
        elif index == "...":
            spot = _faulty_entry(spot)
        else:
            spot = _item(spot, int(index))
    return spot


def _item(spot: _Spot, index: int) -> _Spot:
    kinds = get_args(_option(spot.kind, tuple) or _option(spot.kind, list))
    kind = kinds[0] if ... in kinds or len(kinds) == 1 else dict(enumerate(kinds)).get(index)
    value = dict(enumerate(spot.value)).get(index) if isinstance(spot.value, list | tuple) else None
    return _Spot(f"{spot.path}[{index}]", value, kind)


def _faulty_entry(spot: _Spot) -> _Spot:
    keyed = _option(spot.kind, dict)
    kind = get_args(keyed)[1] if keyed else None
    for key, value in spot.value.items() if keyed and isinstance(spot.value, Mapping) else ():
        try:
            msgspec.convert(value, kind, str_keys=True)
        except msgspec.ValidationError:
            return _Spot(f"{spot.path}.{str(key)[:_LONGEST_QUOTATION]}", value, kind)
    return _Spot(f"{spot.path}[...]", None, kind)


def _options(kind: Any) -> list[Any]:
    """The members of a union, or else the type itself, with no annotations."""
    if get_origin(kind) is Annotated:
        return _options(get_args(kind)[0])
    if get_origin(kind) in (Union, UnionType):
        return [option for member in get_args(kind) for option in _options(member)]
    return [kind]


def _option(kind: Any, origin: type) -> Any:
    return next((each for each in _options(kind) if get_origin(each) is origin), None)


def _fields(kind: Any) -> dict[str, Any]:
    """By the names that they have in JSON. Empty unless exactly one struct belongs here."""
    kinds = [each for each in _options(kind) if isinstance(each, type) and issubclass(each, Struct)]
    if len(kinds) != 1:
        return {}
    return {field.encode_name: field.type for field in msgspec.structs.fields(kinds[0])}


def _choices(kind: Any) -> list[object]:
    choices: list[object] = []
    for option in _options(kind):
        if isinstance(option, EnumType):
            choices += [each.value for each in option]  # type: ignore[var-annotated]
        elif get_origin(option) is Literal:
            choices += get_args(option)
    return choices


def _form_of(kind: Any) -> str | None:
    """A pattern may come with a `form`, which says in words what matches it."""
    if isinstance(kind, Meta):
        return (kind.extra or {}).get("form")
    return next(filter(None, map(_form_of, get_args(kind))), None)
