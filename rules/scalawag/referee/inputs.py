"""The types and limits that the referee's questions share."""

from typing import Annotated

from msgspec import Meta

MOST_HEXES = 1_000_000
"""This is beyond any map, so that what is merely too far off is refused by its rule."""
SHIP_NAME = "The ship"
"""What an answer calls the ship in a question."""

_Coordinate = Annotated[int, Meta(ge=-MOST_HEXES, le=MOST_HEXES)]
HexInput = tuple[_Coordinate, _Coordinate]
