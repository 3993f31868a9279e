from enum import StrEnum
from typing import Annotated, Generic, Literal, NamedTuple, TypeVar

import pytest
from msgspec import Meta, Struct, field

from rules.core.contract import View
from rules.core.events import Event
from tools.script_types import stale_files
from tools.typescript import Declarations


class Rig(StrEnum):
    SQUARE = "square"
    LATEEN = "lateen"


class Place(NamedTuple):
    x: int
    y: float


class Boat(Struct, omit_defaults=True):
    name: Annotated[str, Meta(max_length=5)]
    side: str | None
    sails: dict[Rig, int] = {}
    bound_for: Place | None = field(default=None, name="to")


class Race(Struct, tag="race", tag_field="do"):
    boats: tuple[Boat | Literal[0], ...] = ()
    winner: str | None = None


def declared(kind):
    file = Declarations(lambda kind: "core.Event" if kind is Event else None)
    file.add(kind)
    return " ".join(file.text().split())


def test_a_struct_is_declared_as_its_json_is_sent():
    assert declared(Race) == (
        "export type Boat = { name: string; side: string | null; "
        "sails?: Partial<Record<Rig, number>>; to?: Place }; "
        "export type Place = [number, number]; "
        'export type Race = { do: "race"; boats: (Boat | 0)[]; winner: string | null }; '
        'export type Rig = "square" | "lateen";'
    )


def test_a_view_has_every_field_that_is_not_none():
    class Course(View):
        marks: list[str] = []
        leader: str | None = None

    assert "{ marks: string[]; leader?: string;" in declared(Course)


def test_a_generic_struct_is_written_out_with_the_types_that_it_is_given():
    T = TypeVar("T")

    class Buoy(Struct, Generic[T]):
        at: T

    class Course(Struct):
        start: Buoy[Place]
        finish: Buoy[str]

    assert "Course = { start: { at: Place }; finish: { at: string } };" in declared(Course)


def test_two_classes_with_one_name_are_refused():
    other = type(Struct)("Boat", (Struct,), {"__annotations__": {"oars": int}})
    with pytest.raises(ValueError, match="both have a Boat"):
        declared(tuple[Boat, other])


def test_a_file_is_stale_if_it_differs_is_missing_or_is_left_over(tmp_path):
    for name in ("same", "differs", "left-over"):
        (tmp_path / f"{name}.d.ts").write_text("old")
    texts = {"same.d.ts": "old", "differs.d.ts": "new", "missing.d.ts": "new"}
    assert stale_files(tmp_path, texts) == ["differs.d.ts", "left-over.d.ts", "missing.d.ts"]
