"""A form's fields, as the page draws them, read from its struct's schema."""

from functools import cache
from typing import Any, Literal

import msgspec
from msgspec import Struct

from rules.core.overrules import Form

Kind = Literal["number", "flag", "text", "choice", "numbers", "spot"]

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


@cache
def fields_of(form: type[Form]) -> list[Field]:
    definitions = msgspec.json.schema(form)["$defs"]
    properties = definitions[form.__name__]["properties"]
    return [_field(name, schema, definitions) for name, schema in properties.items()]


def _field(name: str, given: dict[str, Any], definitions: dict[str, Any]) -> Field:
    """An optional field's own schema is one of two, and an enum's is kept apart."""
    options = (each for each in given.get("anyOf", ()) if each.get("type") != "null")
    inner: dict[str, Any] = next(options, {})
    reference = (inner | given).get("$ref", "").rpartition("/")[2]
    named = {key: value for key, value in definitions.get(reference, {}).items() if key == "enum"}
    schema = named | inner | given

    choices = [(each, str(each).replace("_", " ").capitalize()) for each in schema.get("enum", ())]
    choices += enumerate(schema.get("labels", ()), schema.get("minimum", 0))
    kind: Kind = "spot" if schema.get("spot") else "choice" if choices else _KINDS[schema["type"]]
    description = schema.get("description", "")
    return Field(name, schema["title"], kind, description, bool(inner), tuple(choices))
