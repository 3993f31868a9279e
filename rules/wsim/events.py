"""The kinds of event in a battle's log, with the data that a chart needs to replay them."""

from rules.core.events import Event
from rules.core.hexes import Hex
from rules.wsim.position import Position
from rules.wsim.tables import Hits
from rules.wsim.terms import Aim, Ammo, Broadside, Sail
from rules.wsim.wind import Wind


class WindRolled(Event, tag="wind"):
    wind: Wind


class Moved(Event):
    tracks: dict[str, list[Position]]


class Drifted(Event):
    tracks: dict[str, list[Position]]


class Collided(Event):
    ships: tuple[str, ...]
    spot: Hex
    fouled: bool


class Unfouling(Event):
    ships: tuple[str, str]
    freed: bool


class Fired(Event):
    ship: str
    side: Broadside
    target: str
    ammo: Ammo
    aim: Aim
    rake: bool
    number: int
    hits: Hits


class Discharged(Event):
    """A broadside was fired into the sea."""

    ship: str
    side: Broadside


class Loaded(Event):
    ship: str
    side: Broadside
    ammo: Ammo
    ready: bool


class SailChanged(Event, tag="sail"):
    ship: str
    sail: Sail


class Crippled(Event):
    """A ship lost a rigging section, or the last of her crew."""

    ship: str


class Struck(Event):
    ship: str


class Surrendered(Event):
    ship: str


class Ended(Event):
    winner: str | None = None
