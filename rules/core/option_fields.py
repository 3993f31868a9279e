"""A game's options as form fields, read from their struct's annotations."""

from functools import cache
from typing import Any

import msgspec
from msgspec import Struct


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
