"""JSON Schemas of the files that people write, made from the structs that read them."""

from functools import cache
from typing import Any

import msgspec
from msgspec import Struct, inspect

from rules import registry

Schema = dict[str, Any]

_DIALECT = "https://json-schema.org/draft/2020-12/schema"
_END_OF_TEXT = r"$(?!\n)"
r"""A portable `\Z`. JavaScript has none, and Python's `$` alone also matches before a newline."""


@cache
def schemas() -> dict[str, Schema]:
    """Return the schema of each game's scenarios by the game's id, and that of a `design`."""
    by_name = {
        game.id: _build_schema(game.scenario_type, game.id, f"A scenario of {game.title}")
        for game in registry.GAMES.values()
    }
    game = registry.GAMES[registry.FIRST_SHIPYARD]
    design_type = registry.SHIPYARDS[game.id].design_type
    return by_name | {
        "design": _build_schema(design_type, game.id, f"A ship design for {game.title}")
    }


def _build_schema(kind: type[Struct], ruleset: str, title: str) -> Schema:
    """Return the JSON Schema for a file that holds a `kind`."""
    (reference,), definitions = msgspec.json.schema_components([kind])
    for definition in definitions.values():
        definition.pop("description", None)  # It is a docstring, which is about the code.

    root = definitions.pop(reference["$ref"].rpartition("/")[2])
    fields = root["properties"]
    fields |= {"$schema": {"type": "string"}, "ruleset": {"const": ruleset}}
    for name in _fields_keyed_by_number(kind):
        fields[name]["propertyNames"] = {"pattern": r"^(0|[1-9][0-9]*)\Z"}
    schema: Schema = _make_portable(
        {"$schema": _DIALECT, **root, "title": title, "$defs": definitions}
    )
    return schema


def _fields_keyed_by_number(kind: type[Struct]) -> list[str]:
    """Return the fields that are dicts with whole numbers for keys, such as days or rounds.

    msgspec's own schema would allow any key in them.
    """
    struct = inspect.type_info(kind)
    assert isinstance(struct, inspect.StructType)
    return [
        field.encode_name
        for field in struct.fields
        if isinstance(field.type, inspect.DictType)
        and isinstance(field.type.key_type, inspect.IntType)
    ]


def _make_portable(part: Any, name: str = "") -> Any:
    """Return a part of a schema, with patterns that mean the same in every language."""
    if isinstance(part, dict):
        return {key: _make_portable(each, key) for key, each in part.items()}
    if isinstance(part, list | tuple):
        return [_make_portable(each) for each in part]
    if name == "pattern" and isinstance(part, str):
        return part.replace(r"\Z", _END_OF_TEXT)
    return part
