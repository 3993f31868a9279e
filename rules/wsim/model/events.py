"""The kinds of event in a battle's log, with the data that a chart needs to replay them."""

from rules.core.events import Event
from rules.core.hexes import Hex
from rules.wsim.model.enums import Aim, Ammo, Anchor, Broadside, Duty, Sail, Victor
from rules.wsim.model.position import Position
from rules.wsim.model.sea import Wind
from rules.wsim.model.tables import Hits


class WindRolled(Event, tag="wind"):
    """The wind was rolled for, whether or not it changed."""

    wind: Wind


class Moved(Event, tag="moved"):
    """The ships sailed their plots."""

    tracks: dict[str, list[Position]]


class Drifted(Event, tag="drifted"):
    """Ships were carried a hex downwind."""

    tracks: dict[str, list[Position]]


class Collided(Event, tag="collided"):
    """Ships wanted the same hex."""

    ships: tuple[str, ...]
    spot: Hex
    fouled: bool


class Unfouling(Event, tag="unfouling"):
    """An attempt to clear a foul, whether or not it succeeded."""

    ships: tuple[str, str]
    freed: bool


class Fired(Event, tag="fired"):
    """A broadside was fired at a ship."""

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
    """A ship loaded one side, or began to."""

    ship: str
    side: Broadside
    ammo: Ammo
    ready: bool


class SailChanged(Event, tag="sail"):
    """A ship set full sail, or took it in."""

    ship: str
    sail: Sail


class Crippled(Event, tag="crippled"):
    """A ship lost a rigging section, or the last of her crew."""

    ship: str


class Struck(Event, tag="struck"):
    """A ship lost the last of her hull, and struck."""

    ship: str


class Surrendered(Event, tag="surrendered"):
    """A ship gave up to fire that she could not answer."""

    ship: str


class Rallied(Event, tag="rallied"):
    """A ship that had surrendered began to rally, or is back in the fight."""

    ship: str


class Released(Event, tag="released"):
    """A ship has stopped following."""

    ship: str


class Straying(Event, tag="straying"):
    """A ship is on the way to withdrawing."""

    ship: str


class Withdrew(Event, tag="withdrew"):
    """A ship left the battle."""

    ship: str


class AnchorWorked(Event, tag="anchor"):
    """A ship began work on her anchor, or is under way again."""

    ship: str
    anchor: Anchor | None = None


class Grappled(Event, tag="grappled"):
    """An attempt to grapple, whether or not it held."""

    ship: str
    target: str
    held: bool


class Ungrappled(Event, tag="ungrappled"):
    """An attempt to cut the grapples between two ships."""

    ships: tuple[str, str]
    grapples_left: int


class Mustered(Event, tag="mustered"):
    """A boarding party was formed or reinforced."""

    ship: str
    duty: Duty
    squares: int
    target: str | None = None


class Transferred(Event, tag="transferred"):
    """Men were sent to another ship."""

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
    """A ship was taken as a prize."""

    ship: str
    captor: str
    side: str


class Retaken(Event, tag="retaken"):
    """A prize is back with her own side."""

    ship: str


class Sighted(Event, tag="sighted"):
    """A ship came into sight."""

    ship: str


class Arrived(Event, tag="arrived"):
    """A reinforcement joined the battle."""

    ship: str


class Masked(Event, tag="masked"):
    """A broadside was not fired, because an unseen ship was in the way."""

    ships: tuple[str, str]


class Recalled(Event, tag="recalled"):
    """A GM's ruling has made a ship's sealed orders invalid, and she needs new ones."""

    ship: str


class Ended(Event, tag="ended"):
    """The battle is over."""

    winner: str | None = None
