"""Coasts and rocks."""

from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import Annotated

import shapely
from msgspec import Meta, Struct
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from rules.core.structs import cache_by_identity
from rules.skirmish.model.compass import Place

MOST_POINTS = MOST_CROSSINGS = 5000
_EDGES_AT_ONCE = 100

Outline = Annotated[tuple[Place, ...], Meta(min_length=3, max_length=MOST_POINTS)]


class Shore(Struct, frozen=True, forbid_unknown_fields=True):
    """The land, as the outlines of coasts and rocks."""

    coasts: tuple[Outline, ...] = ()
    rocks: tuple[Outline, ...] = ()
    """Rocks stop a ship, but not her shot."""


@dataclass(frozen=True)
class Shapes:
    """A shore as Shapely geometry."""

    coasts: BaseGeometry
    land: BaseGeometry
    """The coasts and the rocks together."""


@cache_by_identity(most=64)
def shapes_of(shore: Shore) -> Shapes:
    """Return a shore's outlines, joined into shapes."""
    coasts = shapely.union_all([Polygon(outline) for outline in shore.coasts])
    land = shapely.union_all([coasts, *map(Polygon, shore.rocks)])
    return Shapes(coasts, land)


def fault_in_shore(shore: Shore) -> str | None:
    """Return why a shore cannot be used, or None if it can."""
    if sum(map(len, shore.coasts + shore.rocks)) > MOST_POINTS:
        return f"The shore has more than {MOST_POINTS} points"
    for kind, outlines in (("coasts", shore.coasts), ("rocks", shore.rocks)):
        for index, outline in enumerate(outlines):
            if not Polygon(outline).is_valid:
                return f"The outline `{kind}[{index}]` crosses itself, or encloses nothing"
    if _is_tangled(shore.coasts + shore.rocks):
        return f"The shore's outlines cross each other more than {MOST_CROSSINGS} times"
    return None


def _is_tangled(outlines: tuple[Outline, ...]) -> bool:
    """Return whether the outlines cross each other too often.

    Joining them costs time and memory for each crossing, so the count stops at the limit.
    """
    edges = [LineString(ends) for each in outlines for ends in pairwise((*each, each[0]))]
    tree, starts = shapely.STRtree(edges), range(0, len(edges), _EDGES_AT_ONCE)
    found = (tree.query(edges[at : at + _EDGES_AT_ONCE], predicate="crosses") for at in starts)
    return any(twice > 2 * MOST_CROSSINGS for twice in accumulate(len(each[0]) for each in found))
