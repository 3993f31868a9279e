"""JSON Schemas of the files that people write, made from the structs that read them."""

from functools import cache
from typing import Any

import msgspec
from msgspec import Struct, inspect

from rules import registry

Schema = dict[str, Any]

_DIALECT = "https://json-schema.org/draft/2020-12/schema"
_END_OF_TEXT = r"$(?!\n)"
r"""JavaScript has no `\Z`, and Python's `$` alone lets a line break by."""


@cache
def schemas() -> dict[str, Schema]:
    """Each game's scenarios by its id, and `design`."""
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
    (reference,), definitions = msgspec.json.schema_components([kind])
    for definition in definitions.values():
        definition.pop("description", None)  # A docstring, which is about the code.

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
    """Such as by day or by round. msgspec's schema lets any key by."""
    struct = inspect.type_info(kind)
    assert isinstance(struct, inspect.StructType)
    return [
        field.encode_name
        for field in struct.fields
        if isinstance(field.type, inspect.DictType)
        and isinstance(field.type.key_type, inspect.IntType)
    ]


def _make_portable(part: Any, name: str = "") -> Any:
    """With patterns that mean the same in every language."""
    if isinstance(part, dict):
        return {key: _make_portable(each, key) for key, each in part.items()}
    if isinstance(part, list | tuple):
        return [_make_portable(each) for each in part]
    if name == "pattern" and isinstance(part, str):
        return part.replace(r"\Z", _END_OF_TEXT)
    return part
