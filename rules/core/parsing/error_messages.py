"""Rewords msgspec's errors for people: what is wrong, what to give instead, and where."""

import re
from collections.abc import Iterable, Mapping, Sized
from difflib import get_close_matches
from enum import EnumType
from types import UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

import msgspec
from msgspec import Meta, Struct

from rules.core.prose import counted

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
_LENGTH = re.compile(r"Expected `(?P<type>\w+)` of length (?:(?P<sign>[<>]=) )?(?P<limit>\d+).*")
_BOUND = re.compile(r"Expected `(?P<types>[a-z| ]+)` (?P<sign>[<>]=?) (?P<limit>\S+)")
_WRONG_TYPE = re.compile(r"Expected `(?P<types>[a-z| ]+)`, got `(?P<given>\w+)`")
_OWNED_FIELD = re.compile(r"(?:.*\.(?P<owner>\w+)s(?:\[\d+\]|\.[^.]+))?\.(?P<field>\w+)")
"""A field of the whole, or of one member of a collection whose name is a plural."""
_BARE_VALUE = re.compile(r"-?[0-9]+(?:\.[0-9]+)?|true|false")
_BLANK = "This cannot be left blank"


class _Wording(NamedTuple):
    """What is wrong with a value, and what to give instead."""

    cause: str
    remedy: str = ""


class _Spot(NamedTuple):
    """A place in the data, and the type that belongs there."""

    path: str
    value: Any
    kind: Any


def printable(text: str) -> str:
    """Return text with its control characters escaped, so that it is safe in a terminal."""
    return "".join(
        each if each.isprintable() or each in _HARMLESS else ascii(each)[1:-1] for each in text
    )


def quoted(text: str) -> str:
    """Return a user's text in quotation marks, cut short for a message."""
    return f"“{printable(text[:_LONGEST_QUOTATION])}{'…' * (len(text) > _LONGEST_QUOTATION)}”"


def describe_error(error: msgspec.ValidationError, data: object, kind: Any, file: str = "") -> str:
    """Return why `data` is not a `kind`, and then the path to the fault, with no full stop.

    `file` is what to call the data if it is a file, such as "scenario". Its paths begin with `$`.
    """
    fault, spot, is_key = _located(error, _Spot("", data, kind))
    path = f"${spot.path}" if file else spot.path.removeprefix(".")
    place = f" - at {'a key of ' * is_key}`{path}`" if spot.path else ""
    is_empty = spot.value == "" and _LENGTH.fullmatch(fault)
    need = _need(spot.path, file) if is_empty else None
    return (need or ". ".join(filter(None, _reworded(fault, spot)))) + place


def remedy_for(error: msgspec.ValidationError, data: object, kind: Any) -> str:
    """Return only what to give instead, for a caller that quotes the value and its place itself."""
    fault, spot, _ = _located(error, _Spot("", data, kind))
    if choices := _choices(spot.kind):
        return f"Choose {_one_of(choices)}"
    wording = _reworded(fault, spot)
    return wording.remedy or wording.cause


def _located(error: msgspec.ValidationError, whole: _Spot) -> tuple[str, _Spot, bool]:
    """Return msgspec's complaint, the spot that it is about, and whether it means a key there."""
    parts = _ERROR.fullmatch(str(error))
    assert parts
    spot = _follow(parts["path"] or "", whole)
    if parts["key"]:
        keyed = _option(spot.kind, dict)
        spot = spot._replace(value=None, kind=get_args(keyed)[0] if keyed else None)
    return parts["fault"], spot, bool(parts["key"])


def _need(path: str, file: str) -> str | None:
    """Return "The ship needs a name" for `.ships[2].name`, or None if the path names no owner."""
    found = _OWNED_FIELD.fullmatch(path)
    if not found or not (owner := found["owner"] or file):
        return None
    article = "an" if found["field"][0] in "aeiou" else "a"
    return f"The {owner} needs {article} {found['field']}".replace("_", " ")


def _reworded(fault: str, spot: _Spot) -> _Wording:
    if found := re.fullmatch(r"Invalid (?:enum )?value (.*)", fault, re.DOTALL):
        choices = _choices(spot.kind)
        given = quoted(found[1][1:-1]) if found[1][0] in "'\"" else found[1][:_LONGEST_QUOTATION]
        return _Wording(f"Expected {_one_of(choices)}, got {given}" if choices else fault)
    if found := re.fullmatch(r"Object contains unknown field `(.*)`", fault, re.DOTALL):
        return _Wording(_unknown_field(found[1], _fields(spot.kind)))
    if found := re.fullmatch(r"Object missing required field (`.*`)", fault):
        return _Wording(f"The required field {found[1]} is missing")
    if "matching regex" in fault and (form := _form_of(spot.kind)):
        return _Wording(f"{_shown(spot.value)} will not do", f"Give {form}")
    if found := _LENGTH.fullmatch(fault):
        return _wrong_length(found, spot.value)
    if found := _BOUND.fullmatch(fault):
        cause = f"{_shown(spot.value)} is too {'small' if '>' in found['sign'] else 'large'}"
        bound = f"{_SIGNS[found['sign']]} {found['limit'].removesuffix('.0')}"
        return _Wording(cause, f"Give {_types_in_words(found['types'])} of {bound}")
    if found := _WRONG_TYPE.fullmatch(fault):
        cause = _BLANK if found["given"] == "null" else f"{_shown(spot.value)} will not do"
        choices = _choices(spot.kind)
        wanted = _one_of(choices) if choices else _types_in_words(found["types"])
        if isinstance(spot.value, str) and _BARE_VALUE.fullmatch(spot.value):
            return _Wording(
                f"{quoted(spot.value)} is text", f"Give {wanted}, with no quotation marks"
            )
        return _Wording(cause, f"Give {wanted}")
    return _Wording(fault[:_LONGEST_CAUSE])


def _wrong_length(found: re.Match[str], value: object) -> _Wording:
    is_text, sign, limit = found["type"] == "str", found["sign"], found["limit"]
    size = len(value) if isinstance(value, Sized) else None
    if size is None:
        cause = "This is the wrong length"
    elif size == 0:
        cause = _BLANK if is_text else "This cannot be empty"
    elif is_text:
        cause = f"This has {counted(size, 'character')}"
    else:
        cause = f"This has {size} {'entry' if size == 1 else 'entries'}"

    if sign == "<=":
        return _Wording(cause, f"{'Shorten it to' if is_text else 'Keep'} at most {limit}")
    if is_text and limit == "1":
        return _Wording(cause, "Fill it in")
    return _Wording(cause, f"Give {'at least' if sign else 'exactly'} {limit}")


def _shown(value: object) -> str:
    """Return a value as the subject of a sentence."""
    if isinstance(value, str):
        return quoted(value)
    if isinstance(value, bool):
        return f"`{str(value).lower()}`"
    if isinstance(value, int | float) and abs(value) < 10**_LONGEST_QUOTATION:
        return str(value)
    return "A list" if isinstance(value, list | tuple) else "This"


def _types_in_words(types: str) -> str:
    names = [name for name in types.split(" | ") if name != "null"] or ["null"]
    return " or ".join(_TYPES.get(name, name) for name in names)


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
    """Return the spot at the end of a path, finding each key that msgspec wrote as `[...]`."""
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
    """Return the members of a union, or else the type itself, with no annotations."""
    if get_origin(kind) is Annotated:
        return _options(get_args(kind)[0])
    if get_origin(kind) in (Union, UnionType):
        return [option for member in get_args(kind) for option in _options(member)]
    return [kind]


def _option(kind: Any, origin: type) -> Any:
    return next((each for each in _options(kind) if get_origin(each) is origin), None)


def _fields(kind: Any) -> dict[str, Any]:
    """Return a struct's field types by their JSON names, or none unless `kind` is one struct."""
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
    """Return the words that describe a pattern, if its annotation gives them as `form`."""
    if isinstance(kind, Meta):
        return (kind.extra or {}).get("form")
    return next(filter(None, map(_form_of, get_args(kind))), None)
