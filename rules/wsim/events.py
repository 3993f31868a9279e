"""The kinds of event in a battle's log, with the data that a chart needs to replay them."""

from rules.core.events import Event
from rules.core.hexes import Hex
from rules.wsim.melee import Victor
from rules.wsim.position import Position
from rules.wsim.tables import Hits
from rules.wsim.terms import Aim, Ammo, Anchor, Broadside, Duty, Sail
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


class Rallied(Event):
    ship: str


class Released(Event):
    """A ship has stopped following."""

    ship: str


class Straying(Event):
    """A ship is on the way to withdrawing."""

    ship: str


class Withdrew(Event):
    ship: str


class AnchorWorked(Event, tag="anchor"):
    ship: str
    anchor: Anchor | None = None


class Grappled(Event):
    """An attempt, whether or not it held."""

    ship: str
    target: str
    held: bool


class Ungrappled(Event):
    ships: tuple[str, str]
    grapples_left: int


class Mustered(Event):
    ship: str
    duty: Duty
    squares: int
    target: str | None = None


class Transferred(Event):
    ship: str
    target: str
    squares: int


class Stayed(Event):
    """A transfer that was ordered did not go."""

    ship: str
    target: str | None = None


class HeldFire(Event):
    """A sealed broadside was not fired, because the rules forbid it."""

    ship: str


class Fought(Event, tag="melee"):
    """One round."""

    attackers: tuple[str, ...]
    defenders: tuple[str, ...]
    victor: Victor | None = None


class Crossed(Event):
    """Defenders who have won go over to the attack."""

    ship: str
    target: str


class Captured(Event):
    ship: str
    captor: str
    side: str


class Retaken(Event):
    """A prize is back with her own side."""

    ship: str


class Sighted(Event):
    ship: str


class Arrived(Event):
    ship: str


class Masked(Event):
    """A broadside was held, for an unseen ship was in the way."""

    ships: tuple[str, str]


class Recalled(Event):
    """A ruling has spoiled a ship's sealed orders."""

    ship: str


class Ended(Event):
    winner: str | None = None
