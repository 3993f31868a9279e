"""What the questions have in common."""

from typing import Annotated

from msgspec import Meta

FAR = 1_000_000
"""Beyond any map, so that what is merely too far off is refused by its rule."""
THE_SHIP = "The ship"

_Coordinate = Annotated[int, Meta(ge=-FAR, le=FAR)]
GivenHex = tuple[_Coordinate, _Coordinate]
