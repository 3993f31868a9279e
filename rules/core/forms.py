"""The fields of the page's forms, which are read from the annotations of structs."""

from enum import Enum
from functools import cache
from typing import Any, Literal, get_args, get_type_hints

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from rules.core.structs import cache_by_identity

Kind = Literal["number", "flag", "text", "choice", "numbers", "spot", "choices", "lines"]

_KINDS: dict[str, Kind] = {
    "integer": "number",
    "boolean": "flag",
    "string": "text",
    "array": "numbers",
}


class Field(Struct, frozen=True, omit_defaults=True):
    """One field of a form, with all that the page needs in order to draw it."""

    name: str
    title: str
    kind: Kind
    description: str = ""
    optional: bool = False
    choices: tuple[tuple[str | int, str], ...] = ()
    least: int | None = None
    most: int | None = None
    """The greatest value of a number, or the greatest length of a text."""
    default: Any = None


@cache
def fields_of(form: type[Struct]) -> list[Field]:
    """Return a field for each of a struct's own, in order."""
    return [_field(form, name) for name in _definitions(form)[form.__name__]["properties"]]


def pick_fields(form: type[Struct], /, *names: str, **renamed: str) -> list[Field]:
    """Return some of a form's fields. `toward="direction"` renames `direction` to `toward`."""
    wanted = {name: name for name in names} | renamed
    return [replace(_field(form, own), name=name) for name, own in wanted.items()]


def fields_with_titles(kind: type[Struct], /, **words: str) -> list[Field]:
    """Return some fields of an untitled struct, each given as `Title` or `Title: description`."""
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
    """Return an enum's values in their declared order, since its schema sorts them."""
    if isinstance(hint, type) and issubclass(hint, Enum):
        return [member.value for member in hint]
    return [value for inner in get_args(hint) for value in _members(inner)]


def _resolved(given: dict[str, Any], definitions: dict[str, Any]) -> dict[str, Any]:
    """Return a field's schema, with its non-null alternative and its enum's values merged in."""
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
    """One of a game's options with its present value, in the shape that `view.options` has."""

    name: str
    title: str
    description: str
    value: bool | int | str
    least: int | None = None
    most: int | None = None
    choices: tuple[tuple[str | int, str], ...] = ()
    """Each value that may be chosen, with its name."""

    @property
    def value_in_words(self) -> str:
        """Return the value as the log and the rule pages print it."""
        if isinstance(self.value, bool):
            return "on" if self.value else "off"
        return dict(self.choices).get(self.value, str(self.value))


@cache_by_identity(most=512)
def option_fields(options: Struct) -> list[OptionField]:
    """Return the form for a game's options, each of which is a flag, a number or a choice."""
    return [
        OptionField(
            name=field.name,
            title=field.title,
            description=field.description,
            value=getattr(options, field.name),
            least=field.least,
            most=field.most,
            choices=field.choices,
        )
        for field in fields_of(type(options))
    ]
