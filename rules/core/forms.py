"""A form's fields, as the page draws them, read from its struct's schema.

MERGED: A game's options as form fields, read from their struct's annotations.
"""

from enum import Enum
from functools import cache
from typing import Any, Literal, get_args, get_type_hints

import msgspec
from msgspec import Struct
from msgspec.structs import replace

Kind = Literal["number", "flag", "text", "choice", "numbers", "spot", "choices", "lines"]

_KINDS: dict[str, Kind] = {
    "integer": "number",
    "boolean": "flag",
    "string": "text",
    "array": "numbers",
}


class Field(Struct, frozen=True, omit_defaults=True):
    name: str
    title: str
    kind: Kind
    description: str = ""
    optional: bool = False
    choices: tuple[tuple[str | int, str], ...] = ()
    least: int | None = None
    most: int | None = None
    """Of a number, or of the letters in a text."""
    default: Any = None


@cache
def fields_of(form: type[Struct]) -> list[Field]:
    return [_field(form, name) for name in _definitions(form)[form.__name__]["properties"]]


def pick_fields(form: type[Struct], /, *names: str, **renamed: str) -> list[Field]:
    """Some of a form's fields. `toward="direction"` is its `direction`, under another name."""
    wanted = {name: name for name in names} | renamed
    return [replace(_field(form, own), name=name) for name, own in wanted.items()]


def fields_with_titles(kind: type[Struct], /, **words: str) -> list[Field]:
    """Some fields of a struct that has no titles, each given as `Title` or `Title: description`."""
    parts = {name: text.partition(": ") for name, text in words.items()}
    return [
        replace(_field(kind, name), title=title, description=description)
        for name, (title, _, description) in parts.items()
    ]


@cache
def _definitions(kind: type[Struct]) -> dict[str, Any]:
    definitions: dict[str, Any] = msgspec.json.schema(kind)["$defs"]
    return definitions


def _field(form: type[Struct], name: str) -> Field:
    definitions = _definitions(form)
    given = definitions[form.__name__]["properties"][name]
    schema = _resolved(given, definitions)
    items = _resolved(schema.get("items") or {}, definitions)

    words = _members(get_type_hints(form)[name]) or schema.get("enum") or items.get("enum", ())
    choices = [(each, str(each).replace("_", " ").capitalize()) for each in words]
    choices += enumerate(schema.get("labels", ()), schema.get("minimum", 0))
    return Field(
        name=name,
        title=schema.get("title", name),
        kind=_kind(schema, items),
        description=schema.get("description", ""),
        optional="anyOf" in given,
        choices=tuple(choices),
        least=schema.get("minimum"),
        most=schema.get("maximum", schema.get("maxLength")),
        default=schema.get("default"),
    )


def _members(hint: object) -> list[Any]:
    """An enum's values as they rank, where its schema has them by the alphabet."""
    if isinstance(hint, type) and issubclass(hint, Enum):
        return [member.value for member in hint]
    return [value for inner in get_args(hint) for value in _members(inner)]


def _resolved(given: dict[str, Any], definitions: dict[str, Any]) -> dict[str, Any]:
    """An optional field's own schema is one of two, and an enum's is kept apart."""
    options = (each for each in given.get("anyOf", ()) if each.get("type") != "null")
    inner: dict[str, Any] = next(options, {})
    reference = (inner | given).get("$ref", "").rpartition("/")[2]
    named = {key: value for key, value in definitions.get(reference, {}).items() if key == "enum"}
    return named | inner | given


def _kind(schema: dict[str, Any], items: dict[str, Any]) -> Kind:
    if schema.get("spot"):
        return "spot"
    if "enum" in schema or "labels" in schema:
        return "choice"
    if "enum" in items:
        return "choices"
    return "lines" if items.get("type") == "string" else _KINDS[schema["type"]]


class OptionField(Struct, omit_defaults=True):
    name: str
    title: str
    description: str
    value: bool | int
    least: int | None = None
    most: int | None = None

    @property
    def value_in_words(self) -> str:
        if isinstance(self.value, bool):
            return "on" if self.value else "off"
        return str(self.value)


def option_fields(options: Struct) -> list[OptionField]:
    return [
        OptionField(
            name=name,
            title=schema["title"],
            description=schema["description"],
            value=getattr(options, name),
            least=schema.get("minimum"),
            most=schema.get("maximum"),
        )
        for name, schema in _properties(type(options)).items()
    ]


@cache
def _properties(kind: type) -> dict[str, Any]:
    properties: dict[str, Any] = msgspec.json.schema(kind)["$defs"][kind.__name__]["properties"]
    return properties
