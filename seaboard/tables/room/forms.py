"""What a GM can overrule, described for the page's one form."""

from functools import cache
from typing import Any, Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from rules.core.overrules import Form, Piece
from seaboard.tables.room.table import Scene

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


class PieceForms(Struct, omit_defaults=True):
    title: str
    fields: list[Field]
    present: dict[str, Form]
    blank: Form | None = None
    removable: bool = False


def forms_of(scene: Scene) -> dict[str, PieceForms]:
    return {name: _forms(piece, scene.state) for name, piece in scene.game.pieces.items()}


def _forms(piece: Piece[Struct, Form], state: Struct) -> PieceForms:
    listed = piece.choices(state) if piece.choices else {}
    fields = [
        replace(field, kind="choice", choices=tuple(listed[field.name].items()))
        if field.name in listed
        else field
        for field in _fields(piece.form)
    ]
    blank = piece.blank(state) if piece.blank else None
    return PieceForms(piece.title, fields, dict(piece.read(state)), blank, bool(piece.remove))


@cache
def _fields(form: type[Form]) -> list[Field]:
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
