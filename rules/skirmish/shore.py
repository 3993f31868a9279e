"""Coasts and rocks."""

from dataclasses import dataclass
from typing import Annotated

import shapely
from msgspec import Meta, Struct
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from rules.core.structs import once_each
from rules.skirmish.compass import Place

MOST_POINTS = 5000

Outline = Annotated[tuple[Place, ...], Meta(min_length=3, max_length=MOST_POINTS)]


class Shore(Struct, frozen=True, forbid_unknown_fields=True):
    coasts: tuple[Outline, ...] = ()
    rocks: tuple[Outline, ...] = ()
    """They stop a ship, but not her shot."""


@dataclass(frozen=True)
class Shapes:
    coasts: BaseGeometry
    land: BaseGeometry
    """Coasts and rocks."""


@once_each(most=64)
def shapes_of(shore: Shore) -> Shapes:
    coasts = shapely.union_all([Polygon(outline) for outline in shore.coasts])
    land = shapely.union_all([coasts, *map(Polygon, shore.rocks)])
    return Shapes(coasts, land)


def fault_in(shore: Shore) -> str | None:
    if sum(map(len, shore.coasts + shore.rocks)) > MOST_POINTS:
        return f"The shore has more than {MOST_POINTS} points"
    for kind, outlines in (("coasts", shore.coasts), ("rocks", shore.rocks)):
        for index, outline in enumerate(outlines):
            if not Polygon(outline).is_valid:
                return f"The outline `{kind}[{index}]` crosses itself, or encloses nothing"
    return None
