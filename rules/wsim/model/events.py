"""The kinds of event in a battle's log, with the data that a chart needs to replay them."""

from rules.core.events import Event
from rules.core.hexes import Hex
from rules.wsim.model.enums import Aim, Ammo, Anchor, Broadside, Duty, Sail, Victor
from rules.wsim.model.position import Position
from rules.wsim.model.sea import Wind
from rules.wsim.model.tables import Hits


class WindRolled(Event, tag="wind"):
    wind: Wind


class Moved(Event, tag="moved"):
    tracks: dict[str, list[Position]]


class Drifted(Event, tag="drifted"):
    tracks: dict[str, list[Position]]


class Collided(Event, tag="collided"):
    ships: tuple[str, ...]
    spot: Hex
    fouled: bool


class Unfouling(Event, tag="unfouling"):
    ships: tuple[str, str]
    freed: bool


class Fired(Event, tag="fired"):
    ship: str
    side: Broadside
    target: str
    ammo: Ammo
    aim: Aim
    rake: bool
    number: int
    hits: Hits


class Discharged(Event, tag="discharged"):
    """A broadside was fired into the sea."""

    ship: str
    side: Broadside


class Loaded(Event, tag="loaded"):
    ship: str
    side: Broadside
    ammo: Ammo
    ready: bool


class SailChanged(Event, tag="sail"):
    ship: str
    sail: Sail


class Crippled(Event, tag="crippled"):
    """A ship lost a rigging section, or the last of her crew."""

    ship: str


class Struck(Event, tag="struck"):
    ship: str


class Surrendered(Event, tag="surrendered"):
    ship: str


class Rallied(Event, tag="rallied"):
    ship: str


class Released(Event, tag="released"):
    """A ship has stopped following."""

    ship: str


class Straying(Event, tag="straying"):
    """A ship is on the way to withdrawing."""

    ship: str


class Withdrew(Event, tag="withdrew"):
    ship: str


class AnchorWorked(Event, tag="anchor"):
    ship: str
    anchor: Anchor | None = None


class Grappled(Event, tag="grappled"):
    """An attempt to grapple, whether or not it held."""

    ship: str
    target: str
    held: bool


class Ungrappled(Event, tag="ungrappled"):
    ships: tuple[str, str]
    grapples_left: int


class Mustered(Event, tag="mustered"):
    ship: str
    duty: Duty
    squares: int
    target: str | None = None


class Transferred(Event, tag="transferred"):
    ship: str
    target: str
    squares: int


class Stayed(Event, tag="stayed"):
    """A transfer that was ordered did not go."""

    ship: str
    target: str | None = None


class HeldFire(Event, tag="heldfire"):
    """A sealed broadside was not fired, because the rules forbid it."""

    ship: str


class Fought(Event, tag="melee"):
    """One round of a melee."""

    attackers: tuple[str, ...]
    defenders: tuple[str, ...]
    victor: Victor | None = None


class Crossed(Event, tag="crossed"):
    """Defenders who have won go over to the attack."""

    ship: str
    target: str


class Captured(Event, tag="captured"):
    ship: str
    captor: str
    side: str


class Retaken(Event, tag="retaken"):
    """A prize is back with her own side."""

    ship: str


class Sighted(Event, tag="sighted"):
    ship: str


class Arrived(Event, tag="arrived"):
    ship: str


class Masked(Event, tag="masked"):
    """A broadside was not fired, because an unseen ship was in the way."""

    ships: tuple[str, str]


class Recalled(Event, tag="recalled"):
    """A GM's ruling has made a ship's sealed orders invalid, and she needs new ones."""

    ship: str


class Ended(Event, tag="ended"):
    winner: str | None = None
