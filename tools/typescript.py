"""Writes TypeScript declarations for the JSON form of msgspec structs."""

import json
import re
import textwrap
from collections.abc import Callable, Iterable
from enum import Enum
from typing import Any, get_origin

from msgspec import Struct, inspect
from msgspec.structs import replace

from rules.core.contract import View
from rules.core.events import Event

Named = inspect.StructType | inspect.NamedTupleType | inspect.EnumType
"""A type that gets a declaration of its own, under its class's name."""

_SIMPLE: dict[type[inspect.Type], str] = {
    inspect.AnyType: "any",
    inspect.RawType: "any",
    inspect.NoneType: "null",
    inspect.BoolType: "boolean",
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.StrType: "string",
}
_WIDTH = 100


class Declarations:
    """The declarations of one file, which grow to include every type that they mention."""

    def __init__(self, imported_as: Callable[[type], str | None]) -> None:
        """Start an empty file.

        `imported_as` returns how to refer to a class that another file declares, or else None.
        """
        self._imported_as = imported_as
        self._classes: dict[str, type] = {}
        self._bodies: dict[str, str] = {}

    def add(self, kind: Any) -> str:
        """Declare all that a Python type needs, and return its TypeScript expression."""
        return self._expression(inspect.type_info(kind))

    def add_union(self, name: str, kinds: Iterable[Any]) -> None:
        """Declare `name` as any one of the types."""
        self._bodies[name] = " | ".join(sorted({self.add(kind) for kind in kinds}))

    def text(self) -> str:
        """Return the declarations in alphabetical order."""
        lines = (f"export type {name} = {body};" for name, body in sorted(self._bodies.items()))
        return "".join(f"{_wrapped(line)}\n" for line in lines)

    def _expression(self, info: inspect.Type) -> str:
        match info:
            case inspect.Metadata():
                return self._expression(info.type)
            case inspect.StructType() if not (info.fields or info.tag_field):
                return "Record<string, any>"  # A base class stands for any of its subclasses.
            case inspect.StructType() | inspect.NamedTupleType() | inspect.EnumType():
                return self._declare(info)
            case inspect.UnionType():
                return " | ".join(dict.fromkeys(map(self._expression, info.types)))
            case inspect.LiteralType():
                return " | ".join(map(json.dumps, info.values))
            case inspect.TupleType():
                return f"[{', '.join(map(self._expression, info.item_types))}]"
            case inspect.CollectionType():
                item = self._expression(info.item_type)
                return f"({item})[]" if " | " in item else f"{item}[]"
            case inspect.DictType():
                return self._record(info)
            case inspect.CustomType() if info.cls is object:
                return "unknown"
        return _SIMPLE[type(info)]

    def _record(self, info: inspect.DictType) -> str:
        """Return a dict's type. One whose keys are an enum's values need not have them all."""
        value = self._expression(info.value_type)
        if isinstance(info.key_type, inspect.EnumType | inspect.LiteralType):
            return f"Partial<Record<{self._expression(info.key_type)}, {value}>>"
        return f"Record<string, {value}>"

    def _declare(self, info: Named) -> str:
        """Declare a class and return its name. A generic struct is written out where it is used."""
        if isinstance(info, inspect.StructType) and (generic := get_origin(info.cls)):
            return self._object(replace(info, cls=generic))
        if imported := self._imported_as(info.cls):
            return imported
        name = info.cls.__name__
        if name not in self._classes:
            self._classes[name] = info.cls
            self._bodies[name] = self._body(info)
        elif (other := self._classes[name]) is not info.cls:
            raise ValueError(f"{other.__module__} and {info.cls.__module__} both have a {name}.")
        return name

    def _body(self, info: Named) -> str:
        if isinstance(info, inspect.EnumType):
            members: Iterable[Enum] = info.cls
            return " | ".join(json.dumps(member.value) for member in members)
        if isinstance(info, inspect.NamedTupleType) or info.array_like:
            return f"[{', '.join(self._expression(field.type) for field in info.fields)}]"
        return self._object(info)

    def _object(self, info: inspect.StructType) -> str:
        """Return a struct's type. The fields that all events share are declared once."""
        is_an_event = Event in info.cls.__mro__[1:]
        shared = Event.__struct_fields__ if is_an_event else ()
        fields = [self._field(each, info.cls) for each in info.fields if each.name not in shared]
        if info.tag_field:
            tag = "string" if info.cls is Event else json.dumps(info.tag)
            fields.insert(0, f"{info.tag_field}: {tag}")
        own = f"{{ {'; '.join(fields)} }}"
        return f"{self.add(Event)} & {own}" if is_an_event else own

    def _field(self, field: inspect.Field, owner: type[Struct]) -> str:
        """Return a field's declaration. One that is left out when it is None is never null."""
        kind = self._expression(field.type)
        # A view's own fields are sent whatever their defaults, unless they are None.
        may_be_omitted = field.default is None or not issubclass(owner, View)
        if field.required or not (may_be_omitted and owner.__struct_config__.omit_defaults):
            return f"{field.encode_name}: {kind}"
        present = kind.removesuffix(" | null") if field.default is None else kind
        return f"{field.encode_name}?: {present}"


def _wrapped(line: str) -> str:
    """Return a declaration broken into lines, between its fields or alternatives."""
    glued = re.sub(r"(?<=[:,]) | (?=[|}])", "\N{NO-BREAK SPACE}", line)
    wrapped = textwrap.fill(
        glued, _WIDTH, subsequent_indent="  ", break_long_words=False, break_on_hyphens=False
    )
    return wrapped.replace("\N{NO-BREAK SPACE}", " ")
