"""Ships that anyone may bring."""

import msgspec
from msgspec import Struct

from rules.core.scenario import Id
from rules.scalawag.design import Design
from rules.scalawag.tables import DATA

Pick = Design | Id
"""A design, or the id of a stock ship."""


class StockShip(Struct, frozen=True):
    note: str
    design: Design


STOCK = msgspec.json.decode((DATA / "stock.json").read_bytes(), type=dict[str, StockShip])


def design_of(pick: Pick) -> Design:
    """Raises what a struct's validation reports."""
    if isinstance(pick, Design):
        return pick
    if pick not in STOCK:
        raise ValueError(f"There is no stock ship `{pick}`. They are {', '.join(STOCK)}")
    return STOCK[pick].design
